//! How the show looks.

use arcade::ui::Hint;
use arcade::{Canvas, Key};

use crate::games::simon::TITLE;
use crate::games::simon::command_view::CommandView;
use crate::shell::theme;

const HINTS: [Hint; 5] = [
    Hint::new("Space", "skip").presses(Key::Char(' ')),
    Hint::new("Esc", "stop").presses(Key::Esc),
    Hint::new("p", "pause").presses(Key::Char('p')),
    theme::SOUND,
    theme::QUIT,
];

/// Draws Simon at command `number` of `total`, under a count of how far he has got.
pub fn draw(canvas: &mut Canvas, number: usize, total: usize, command_view: &CommandView) {
    let mut page = theme::page(canvas, TITLE, &HINTS);
    page.text_centered(0, format_args!("Command {number} of {total}"), theme::FAINT);
    command_view.draw(&mut page.region(0, 1, page.width(), page.height() - 1));
}
