//! The picture that playing and the challenge share: a command, Simon, and what he did.

use arcade::{Canvas, Style, ui};

use super::command::Command;
use super::figure::{Figure, Pose};
use crate::shell::theme;

/// The rows above Simon: the command's box, and room to jump.
const ROWS_ABOVE: i32 = 4;
/// The rows below Simon: the floor, a gap and the caption.
const ROWS_BELOW: i32 = 3;
/// The columns of the command's box, unless the command needs more.
const BOX_WIDTH: i32 = 44;

/// A command, Simon's pose and a caption.
pub struct CommandView<'a> {
    pub command: Option<&'a Command>,
    pub pose: Pose,
    pub caption: &'a str,
    pub caption_style: Style,
}

impl CommandView<'_> {
    /// Draws it as large as fits, and returns the row of the caption.
    pub fn draw(&self, canvas: &mut Canvas) -> i32 {
        let figure = Figure::fitting(canvas.width(), canvas.height() - ROWS_ABOVE - ROWS_BELOW);
        let top = (canvas.height() - ROWS_ABOVE - figure.height() - ROWS_BELOW) / 2;
        let floor = top + ROWS_ABOVE + figure.height();
        if let Some(command) = self.command {
            draw_command(&mut canvas.region(0, top, canvas.width(), 3), command);
        }
        figure.draw(canvas, top + ROWS_ABOVE, self.pose);
        let mut floor_row = canvas.region(0, floor, canvas.width(), 1);
        floor_row.centered(figure.height() * 2 + 9, 1).fill('▀', theme::FRAME);
        canvas.text_centered(floor + 2, self.caption, self.caption_style);
        floor + 2
    }
}

/// Draws a command in a box. Both prefixes look alike, so that the challenge has to be read.
fn draw_command(canvas: &mut Canvas, command: &Command) {
    let needed = command.width() + 6;
    let mut place = canvas.centered(needed.max(BOX_WIDTH).min(canvas.width()), 3);
    let mut inside = ui::panel(&mut place, "", theme::FRAME);
    let x = ((inside.width() - command.width()) / 2).max(0);
    draw_line(&mut inside.region(x, 0, inside.width() - x, 1), command, theme::STRONG);
}

/// Draws a command in the canvas's first row, with a mark if it does not fit.
pub fn draw_line(canvas: &mut Canvas, command: &Command, style: Style) {
    if canvas.text(0, 0, command, style) > canvas.width() {
        canvas.text_right(canvas.width(), 0, "...", style);
    }
}
