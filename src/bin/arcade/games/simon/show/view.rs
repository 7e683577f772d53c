//! How the show looks.

use arcade::ui::Hint;
use arcade::{Canvas, Key};

use crate::games::simon::command_view::CommandView;
use crate::shell::view::{hints, page};

const HINTS: [Hint; 6] = [
    Hint::new("Space", "skip").presses(Key::Char(' ')),
    Hint::new("Esc", "stop").presses(Key::Esc),
    hints::PAUSE,
    hints::LEAVE,
    hints::SOUND,
    hints::HELP,
];

/// Draws Simon at command `number` of `total`, under a count of how far he has got.
pub fn draw(canvas: &mut Canvas, number: usize, total: usize, command_view: &CommandView) {
    page::draw(canvas, format_args!("Command {number} of {total}"), &HINTS);
    command_view.draw(&mut canvas.inset(0, 1));
}
