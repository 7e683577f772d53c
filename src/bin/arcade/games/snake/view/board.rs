//! What a board shows at one moment, whatever it is drawn with.

use arcade::{Canvas, ColorDepth};

use super::motion::{Motion, Movement};
use super::pose::{Pose, Segment};
use super::skin::{self, Scenery, Skin, has_blocks};
use super::{Layout, effects, glyphs, packed, pairs, pixels, race};
use crate::games::snake::best_run::BestRun;
use crate::games::snake::map::{Cell, Heading, Tile};
use crate::games::snake::rules::{Game, Item, Snake, Turns};
use crate::games::snake::turns::Plan;
use crate::shell::theme::Role;

/// The ticks that a crash's effect takes.
pub const CRASH_TICKS: u32 = 30;
/// The ticks for which a crashed head is lit, and then not.
const FLASH_TICKS: u32 = 8;
/// The steps for which a crashed snake stays in view while the others play on.
const CRASH_VISIBLE_STEPS: usize = 4;

/// A cell's terrain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    /// A gap in the border that leads into a wall on the far side, in this direction.
    Closed(Heading),
    Wall,
    Edge,
    Portal(char),
    Unseen,
}

/// A round, and how it is to be shown.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub game: &'a Game,
    /// If `None`, the snakes are drawn where the last step left them.
    pub motion: Option<Motion>,
    /// The ticks since a crash that has stopped play.
    pub since_crash: Option<u32>,
    /// The radius in cells that is visible round the team's heads. `None` if unlimited.
    pub sight: Option<i32>,
    pub scenery: Scenery,
    /// A run whose snakes are shown faintly, under everything else.
    pub best_run: Option<&'a BestRun>,
}

impl<'a> Board<'a> {
    /// A board on which nothing moves between steps.
    pub fn still(game: &'a Game) -> Self {
        Self {
            game,
            motion: None,
            since_crash: None,
            sight: None,
            scenery: Scenery::USUAL,
            best_run: None,
        }
    }

    /// Whether this terminal and layout can show movement between steps.
    pub fn can_glide(canvas: &Canvas, layout: Layout) -> bool {
        skin::has_pictures(canvas.profile()) && layout.cell_width >= 2
    }

    /// Draws the map and all that is on it.
    pub fn draw(mut self, canvas: &mut Canvas, layout: Layout) {
        if let Some(motion) = self.motion.as_mut().filter(|_| !Self::can_glide(canvas, layout)) {
            motion.movement = Movement::Stepping;
        }
        if self.sight.is_some() {
            self.scenery.floors = [Role::LitFloor; 2];
        }
        // In 16 colours all floors look alike, and the theme detects a board by the usual roles.
        if canvas.profile().colors() < ColorDepth::Ansi256 {
            self.scenery.floors = Scenery::USUAL.floors;
        }
        let poses = self.poses();
        let canvas = &mut layout.board(canvas);
        match (layout.cell_width, layout.cell_height) {
            (_, 1) => packed::draw(canvas, layout, &self, &poses),
            _ if !has_blocks(canvas.profile()) => glyphs::draw(canvas, layout, &self, &poses),
            (2, _) => pairs::draw(canvas, &self, &poses),
            _ => pixels::draw(canvas, layout, &self, &poses),
        }
        effects::draw(canvas, layout, &self, &poses);
        race::draw(canvas, layout, &self, poses);
    }

    /// The terrain at a column and row.
    pub(super) fn ground(&self, x: i32, y: i32) -> Ground {
        let map = self.game.map();
        let cell = (y * map.width() + x) as Cell;
        let outwards = [y == 0, x == 0, y == map.height() - 1, x == map.width() - 1];
        let mut ways_out = Heading::ALL.into_iter().filter(|&heading| outwards[heading as usize]);
        match map.tile(cell) {
            _ if !outwards.contains(&true) && self.is_unseen(x, y) => Ground::Unseen,
            Tile::Wall => Ground::Wall,
            Tile::Portal(letter) => Ground::Portal(letter),
            Tile::Floor => ways_out
                .find(|&way| map.is_wall(map.next(cell, way)))
                .map_or(Ground::Floor, Ground::Closed),
            Tile::Edge => {
                let kills = |way: Heading| {
                    let inside = map.cell_at(x - way.offset().0, y - way.offset().1);
                    map.is_wall(map.next(inside, way))
                };
                if ways_out.any(kills) { Ground::Wall } else { Ground::Edge }
            }
        }
    }

    /// Whether the cell at a column and row is too far from the team's heads to be seen.
    fn is_unseen(&self, x: i32, y: i32) -> bool {
        self.sight.is_some_and(|sight| {
            let team = self.game.sides().0.iter();
            let mut heads = team.map(|snake| self.game.map().position(snake.head()));
            heads.all(|(head_x, head_y)| {
                (x - head_x).pow(2) + (y - head_y).pow(2) > sight * (sight + 1)
            })
        })
    }

    /// The colour of the floor at a column and row.
    pub(super) fn floor(&self, x: i32, y: i32) -> Role {
        if self.is_unseen(x, y) {
            Role::Darkness
        } else {
            self.scenery.floors[(x + y) as usize % 2]
        }
    }

    /// The progress of a snake's crash effect, which ends at 1. `None` if it has not crashed.
    pub(super) fn crash_share(&self, snake: &Snake) -> Option<f32> {
        let steps = self.game.steps() - snake.crash?.step;
        Some(match (self.since_crash, self.motion) {
            (Some(ticks), _) if steps == 0 => ticks as f32 / CRASH_TICKS as f32,
            (_, Some(motion)) => (steps as f32 + motion.progress) / CRASH_VISIBLE_STEPS as f32,
            (_, None) => 1.0,
        })
    }

    /// The team's snakes in the best run, if one is shown.
    pub(super) fn best_run_poses(&self) -> Vec<Pose> {
        let next = self.best_run.and_then(|run| Some((run.game(), run.next_turns()?)));
        let Some((game, turns)) = next else { return Vec::new() };
        let motion = self.motion.map(|motion| {
            let turns = if motion.progress >= 0.5 { turns } else { Turns::default() };
            Motion { plans: turns.map(Plan::of), ..motion }
        });
        let board = Board { motion, ..Board::still(game) };
        let team = game.living().filter(|&(id, _)| id < game.rules().team);
        team.map(|(id, _)| Pose::new(&board, id, Skin::of_best_run(id)).without_meals()).collect()
    }

    /// Every cell's column, row and ground.
    pub(super) fn grounds(&self) -> impl Iterator<Item = (i32, i32, Ground)> {
        let map = self.game.map();
        (0..map.height())
            .flat_map(move |y| (0..map.width()).map(move |x| (x, y, self.ground(x, y))))
    }

    /// The snakes to draw: the newly crashed, and over them the living.
    fn poses(&self) -> Vec<Pose> {
        let game = self.game;
        let is_flashing = self
            .since_crash
            .is_some_and(|t| t < CRASH_TICKS && (t / FLASH_TICKS).is_multiple_of(2));
        let is_fresh = |snake: &Snake| {
            snake.crash.is_some_and(|c| game.steps() < c.step + CRASH_VISIBLE_STEPS)
        };
        let crashed = game.snakes().iter().enumerate().filter(|(_, snake)| is_fresh(snake));
        let pose = |(id, snake)| Pose::new(self, id, Skin::of(id, snake, is_flashing));
        crashed.chain(game.living()).map(pose).collect()
    }

    /// The foods to draw. One stays until the rules say that it is eaten, even under a snake that
    /// is shown ahead, but it never hides a face.
    pub(super) fn foods(&self, poses: &[Pose]) -> impl Iterator<Item = Cell> {
        self.game.foods().iter().copied().filter(|&cell| !has_face(poses, cell))
    }

    /// The item to draw, unless it would hide a face.
    pub(super) fn item(&self, poses: &[Pose]) -> Option<Item> {
        self.game.item().filter(|item| !has_face(poses, item.cell))
    }

    /// Whether a cell is floor with nothing on it.
    pub(super) fn is_empty(&self, poses: &[Pose], cell: Cell) -> bool {
        let (x, y) = self.game.map().position(cell);
        self.ground(x, y) == Ground::Floor
            && !self.game.foods().contains(&cell)
            && self.game.item().is_none_or(|item| item.cell != cell)
            && !poses.iter().any(|pose| pose.covers(cell))
    }

    /// The colour of a pair of portals, which is stronger just after a head has glided through.
    pub(super) fn portal(&self, poses: &[Pose], letter: char) -> Role {
        let map = self.game.map();
        let follows_portal = |Segment { cell, entry, place, .. }| {
            let (x, y) = map.position(cell);
            let (dx, dy) = entry.offset();
            place < 3 && map.tile(map.cell_at(x - dx, y - dy)) == Tile::Portal(letter)
        };
        let has_passed =
            |pose: &Pose| pose.phase.is_some() && pose.segments(map).any(follows_portal);
        if self.game.steps() > 0 && poses.iter().any(has_passed) {
            Role::Notice
        } else {
            skin::portal(letter)
        }
    }
}

/// Whether a living snake's face is drawn in a cell.
fn has_face(poses: &[Pose], cell: Cell) -> bool {
    poses.iter().any(|pose| pose.is_alive && pose.face() == cell)
}
