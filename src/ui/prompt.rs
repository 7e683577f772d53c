//! A line of typed text.

use unicode_segmentation::UnicodeSegmentation;

use crate::grid::{Canvas, Style, text_width};
use crate::input::{Event, Key};

/// The most bytes that a line holds, which is the longest path on Linux.
const MAX_LINE_LENGTH: usize = 4096;

/// A text field of one line.
///
/// It takes characters and pasted text, Backspace, Delete, Left, Right, Home, End and Ctrl-U.
///
/// ```
/// use arcade::{Event, Key, ui::Prompt};
///
/// let mut prompt = Prompt::new();
/// assert!(prompt.handle(&Event::Key(Key::Char('7'))).is_empty());
/// assert_eq!(prompt.handle(&Event::Key(Key::Enter)), ["7"]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Prompt {
    text: String,
    /// The caret's byte offset in `text`.
    caret: usize,
    /// The most characters that the line holds.
    limit: Option<usize>,
}

impl Prompt {
    /// An empty field.
    pub fn new() -> Self {
        Self::default()
    }

    /// Holding this text, with the caret after it. Line breaks are left out.
    #[must_use]
    pub fn with_text(self, text: &str) -> Self {
        let mut prompt = Self { limit: self.limit, ..Self::default() };
        text.chars().filter(|&c| c != '\n').for_each(|c| _ = prompt.take(c));
        prompt
    }

    /// Limits the text to this many grapheme clusters. Any further ones are dropped.
    #[must_use]
    pub fn with_limit(self, characters: usize) -> Self {
        Self { limit: Some(characters), ..Self::default() }.with_text(&self.text)
    }

    /// What has been typed so far.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Handles an event, and returns the lines that it finished: one for Enter, and one for each
    /// line break in pasted text. A line from a form's field replaces what was typed.
    pub fn handle(&mut self, event: &Event) -> Vec<String> {
        match *event {
            Event::Paste(ref text) => return text.chars().filter_map(|c| self.take(c)).collect(),
            Event::Text(ref line) => {
                self.take('\n');
                return line.chars().chain(['\n']).filter_map(|c| self.take(c)).collect();
            }
            Event::Key(Key::Enter) => return self.take('\n').into_iter().collect(),
            Event::Key(Key::Char(c)) => return self.take(c).into_iter().collect(),
            Event::Key(key) => self.edit(key),
            _ => {}
        }
        Vec::new()
    }

    /// Draws the text and its caret in the canvas's first row, sliding to keep the caret in view.
    pub fn draw(&self, canvas: &mut Canvas, style: Style) {
        let (before, after) = self.text.split_at(self.caret);
        let caret = text_width(before);
        let left = (canvas.width() - 2 - caret).min(0);
        canvas.text(left, 0, &self.text, style);
        canvas.text(left + caret, 0, after.graphemes(true).next().unwrap_or(" "), style.reverse());
    }

    /// Inserts one character. For `\n`, returns the finished line instead.
    fn take(&mut self, c: char) -> Option<String> {
        if c == '\n' {
            self.caret = 0;
            return Some(std::mem::take(&mut self.text));
        }
        if self.text.len() < MAX_LINE_LENGTH {
            self.text.insert(self.caret, c);
            // An accent that joins the last character does not count as another.
            match self.limit {
                Some(limit) if self.text.graphemes(true).count() > limit => {
                    self.text.remove(self.caret);
                }
                _ => self.caret += c.len_utf8(),
            }
        }
        None
    }

    /// Moves the caret or deletes, by whole grapheme clusters.
    fn edit(&mut self, key: Key) {
        let (before, after) = self.text.split_at(self.caret);
        let back = self.caret - before.graphemes(true).next_back().map_or(0, str::len);
        let ahead = self.caret + after.graphemes(true).next().map_or(0, str::len);
        let deleted = match key {
            Key::Left => back..back,
            Key::Right => ahead..ahead,
            Key::Home | Key::Ctrl('a') => 0..0,
            Key::End | Key::Ctrl('e') => self.text.len()..self.text.len(),
            Key::Backspace => back..self.caret,
            Key::Delete => self.caret..ahead,
            Key::Ctrl('u') => 0..self.caret,
            _ => return,
        };
        self.caret = deleted.start;
        self.text.drain(deleted);
    }
}

#[cfg(test)]
mod tests;
