//! The line numbers of a text.

/// A text's lines, each with its number from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

/// Finds the lines of places that come in order, so that the text is counted only once.
pub struct LineCounter<'a> {
    text: &'a str,
    /// The last offset that was asked for, and its line.
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    /// Starts at the top of a text.
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    /// The line of a byte offset.
    pub fn line_at(&mut self, offset: usize) -> usize {
        if let Some(passed) = self.text.as_bytes().get(self.offset..offset) {
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            self.offset = offset;
        }
        self.line
    }

    /// The line on which a slice of the text starts.
    pub fn line_of(&mut self, slice: &str) -> usize {
        self.line_at(slice.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()))
    }
}
