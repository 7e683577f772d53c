//! The picture that playing and the challenge share: a command, Simon, and what he did.

use arcade::{Canvas, Style, text_width, ui};

use super::command::Command;
use super::figure::{Figure, Pose};
use crate::shell::theme::{self, Role};
use crate::shell::view::text;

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
        let (width, height) = (canvas.width(), canvas.height());
        let figure = Figure::fitting(width, height - ROWS_ABOVE - ROWS_BELOW);
        let is_roomy = height >= ROWS_ABOVE + figure.height() + ROWS_BELOW;
        let (above, below) = if is_roomy { (ROWS_ABOVE, ROWS_BELOW) } else { (1, 1) };
        let top = (height - above - figure.height() - below) / 2;
        let floor = top + above + figure.height();
        figure.draw(canvas, top + above, self.pose);
        if let Some(command) = self.command {
            draw_command(&mut canvas.region(0, top, width, above.min(3)), command);
        }
        if is_roomy {
            canvas
                .region(0, floor, width, 1)
                .centered(figure.height() * 2 + 9, 1)
                .fill('▀', theme::FRAME);
        }
        canvas.text_centered(floor + below - 1, self.caption, self.caption_style);
        floor + below - 1
    }
}

/// Draws a command, in a box if there is room. Both prefixes look alike, so that the challenge has
/// to be read.
fn draw_command(canvas: &mut Canvas, command: &Command) {
    let words = command.to_string();
    let height = canvas.height();
    let mut place =
        canvas.centered((text_width(&words) + 6).max(BOX_WIDTH).min(canvas.width()), height);
    theme::on(&mut place, Role::Surface, |place| {
        let mut inside =
            if height > 1 { ui::panel(place, "", theme::FRAME) } else { place.inset(0, 0) };
        inside.text_centered(0, text::shortened(&words, inside.width()), theme::STRONG);
    });
}
