//! Drawing lines of text.

use std::fmt::{Display, Write};

use super::Canvas;
use crate::grid::{Style, text};

impl Canvas<'_> {
    /// Draws one line of text, and returns the column after it.
    ///
    /// Pass `format_args!` to format without allocating.
    pub fn text(&mut self, x: i32, y: i32, text: impl Display, style: Style) -> i32 {
        self.with_formatted(text, |canvas, text| canvas.put_str(x, y, text, style))
    }

    /// Draws one line of text in the middle of a row.
    pub fn text_centered(&mut self, y: i32, text: impl Display, style: Style) {
        self.with_formatted(text, |canvas, text| {
            canvas.put_str((canvas.width() - text::text_width(text)) / 2, y, text, style)
        });
    }

    /// Draws one line of text that ends just before column `end`, and returns its first column.
    pub fn text_right(&mut self, end: i32, y: i32, text: impl Display, style: Style) -> i32 {
        self.with_formatted(text, |canvas, text| {
            let x = end.saturating_sub(text::text_width(text));
            canvas.put_str(x, y, text, style);
            x
        })
    }

    /// Formats `text` in the reused buffer, so that a cluster may span several arguments.
    #[inline]
    fn with_formatted(
        &mut self,
        text: impl Display,
        draw: impl FnOnce(&mut Self, &str) -> i32,
    ) -> i32 {
        let mut scratch = std::mem::take(&mut self.state.scratch);
        scratch.clear();
        // If a `Display` gives up half way, what it wrote until then is drawn.
        let _ = write!(scratch, "{text}");
        let column = draw(self, &scratch);
        self.state.scratch = scratch;
        column
    }
}
