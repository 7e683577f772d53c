//! How the show looks.

use arcade::ui::Hint;
use arcade::{Canvas, Key};

use super::Afterwards;
use crate::games::simon::command_view::CommandView;
use crate::games::simon::help::CHALLENGE;
use crate::shell::view::{hints, page};

const SKIP: Hint = Hint::new("Space", "skip").presses(Key::Char(' '));
const STOP: Hint = Hint::new("Esc", "stop").presses(Key::Esc);
const MENU: Hint = Hint::new("Esc", "menu").presses(Key::Esc);

/// Draws Simon at command `number` of `total`, under a count of how far he has got.
pub fn draw(
    canvas: &mut Canvas,
    number: usize,
    total: usize,
    afterwards: Afterwards,
    command_view: &CommandView,
) {
    let mut hints = match afterwards {
        Afterwards::Menu => vec![MENU, CHALLENGE, SKIP],
        Afterwards::Leave => vec![SKIP, STOP],
    };
    hints.extend([hints::PAUSE, hints::LEAVE, hints::SOUND, hints::HELP]);
    page::draw(canvas, format_args!("Command {number} of {total}"), &hints);
    command_view.draw(&mut canvas.inset(0, 1));
}
