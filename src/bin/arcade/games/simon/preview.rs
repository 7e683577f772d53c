//! Simon dancing in the launcher.

use arcade::Canvas;

use super::acts::{self, Act};
use super::figure::Figure;
use crate::shell::game_entry::Preview;

/// A dance that has gone on for so many ticks.
pub struct Dancing(pub u32);

impl Preview for Dancing {
    fn draw(&self, canvas: &mut Canvas) {
        let figure = Figure::fitting(canvas.width(), canvas.height() - 1);
        let top = (canvas.height() + 1 - figure.height()) / 2;
        figure.draw(canvas, top, Act::shown_by(acts::dance).pose_at(self.0));
    }

    fn tick(&mut self) -> bool {
        self.0 += 1;
        true
    }
}
