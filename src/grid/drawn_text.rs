//! A record of the text in a frame, by which a test finds what cannot be read.

use super::rect::Rect;
use super::{Frame, Glyph, pieces};

/// One line of text, and where it was drawn.
pub(crate) struct DrawnText {
    pub text: String,
    /// The column and row of the window at which it starts.
    pub(super) start: (i32, i32),
    pub(super) clip: Rect,
}

impl DrawnText {
    /// Whether every character but the spaces is still in the frame.
    pub fn is_whole_in(&self, frame: &Frame) -> bool {
        let (mut next, y) = self.start;
        pieces(&self.text).all(|piece| {
            let x = next;
            next = x.saturating_add(piece.width as i32);
            let is_there = |c| {
                frame.row(y as usize).cell(x as usize).glyph
                    == Glyph::narrow(c).spanning(piece.width)
            };
            piece.width == 0
                || piece.shown == Some(' ')
                || self.clip.contains(x, y) && piece.shown.is_none_or(is_there)
        })
    }
}
