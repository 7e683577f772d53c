//! Bots playing in the launcher.

use std::path::Path;

use arcade::Canvas;

use crate::games::snake::level::Level;
use crate::games::snake::map::file;
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::Rules;
use crate::games::snake::view::{Board, Layout, Motion};
use crate::shell::game_entry::Preview;

/// A map that has full-size cells in the launcher of a standard window.
const MAP: &str = "grid
########################
#......................#
#.....1>...............#
#......................#
#......................#
#..........##..........#
#..........##..........#
#......................#
#......................#
#...............<2.....#
#......................#
########################
end";

/// One round after another.
pub struct Demo(Round);

impl Demo {
    /// The first round.
    pub fn new() -> Self {
        let map = file::parse(MAP, Path::new("demo")).expect("a test shows the demo").map.into();
        let rules = Rules { foods: 2, ..Rules::CLASSIC };
        Self(Round::new(Setup {
            map,
            level: Level::Moderate,
            seed: 1,
            roles: vec![Controller::Bot; 2],
            rules,
        }))
    }
}

impl Preview for Demo {
    fn draw(&self, canvas: &mut Canvas) {
        let board = Board { motion: Some(Motion::of(&self.0)), ..Board::still(self.0.game()) };
        board.draw(canvas, Layout::alone(canvas, self.0.game().map()));
    }

    fn tick(&mut self) -> bool {
        self.0.tick();
        if self.0.game().outcome().is_some() {
            let setup = self.0.setup();
            self.0 = Round::new(Setup { seed: setup.seed + 1, ..setup.clone() });
        }
        true
    }
}
