//! A room's waiting notice and confirmation prompt.

use arcade::{Canvas, Event, Key};

use super::Viewer;
use crate::party::keys;
use crate::shell::theme::{self, Role};
use crate::shell::view::page;

/// The rows of a question and its answers.
const QUESTION_ROWS: i32 = 3;

/// Draws the notice for a guest who joined between questions, rounds or games.
pub fn draw_waiting(canvas: &mut Canvas, viewer: &Viewer, is_game_on: bool) {
    let mut form = page::form();
    form.paragraph("You are in.", theme::BANNER);
    match is_game_on {
        true => form.paragraph("You play as soon as the game goes on.", theme::TEXT),
        false => form.paragraph("A game has just ended, and you play in the next.", theme::TEXT),
    };
    viewer.show(canvas, "Waiting", "WELCOME", form);
}

/// Draws a yes/no prompt above the footer, so that a double click on the footer cannot answer it.
pub fn draw_question(canvas: &mut Canvas, question: &str) {
    let mut form = page::form();
    form.paragraph(question, Role::Notice.filled().bold());
    form.button("", "Yes", Role::Bad.filled(), Event::Key(keys::YES));
    form.button("", "No", Role::Accent.filled(), Event::Key(Key::Esc));
    let top = canvas.height() - 1 - QUESTION_ROWS;
    form.show(&mut canvas.region(0, top, canvas.width(), QUESTION_ROWS));
}
