//! The screen of a guest who has joined between two questions, rounds or games.

use arcade::Canvas;

use super::Viewer;
use crate::shell::theme;
use crate::shell::view::{logo, text};

/// Says what the guest is waiting for.
pub fn draw(canvas: &mut Canvas, viewer: &Viewer, is_game_on: bool) {
    let words = match is_game_on {
        true => "You are in. You play as soon as the game goes on.",
        false => "You are in. A game has just ended, and you play in the next.",
    };
    let mut body = viewer.page(canvas, "Waiting");
    text::centered(&mut logo::above(&mut body, "WELCOME", 2), words, theme::NOTICE);
}
