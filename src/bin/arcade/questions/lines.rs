//! The lines of a text, and their numbers.

/// How much of a text is looked at to tell its format, however long its lines are.
const SAMPLE_BYTES: usize = 2 << 20;

/// The start of a text, from which its format is told.
pub fn sample_text(text: &str) -> &str {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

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
}
