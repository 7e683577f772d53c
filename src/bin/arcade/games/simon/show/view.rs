//! How the show looks.

use arcade::ui::Hint;
use arcade::{Canvas, Key};

use super::ShowScene;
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

/// Draws Simon at his command, under a count of how far he has got.
pub fn draw(show: &ShowScene, canvas: &mut Canvas) {
    let mut page = theme::page(canvas, TITLE, &HINTS);
    let total = show.begun + show.session.queue.len();
    page.text_centered(0, format_args!("Command {} of {total}", show.begun.max(1)), theme::FAINT);
    let command_view = CommandView {
        command: show.command.as_ref(),
        pose: show.act.pose_at(show.age),
        caption: show.act.caption,
        caption_style: theme::NOTICE,
    };
    command_view.draw(&mut page.region(0, 1, page.width(), page.height() - 1));
}
