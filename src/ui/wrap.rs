//! Text broken into lines.

use crate::grid::{Canvas, Style, is_printable_ascii, pieces, widths};

/// Breaks text into lines of at most `width` columns, without allocating.
///
/// Lines break at `\n`, at spaces, and beside wide characters, since Chinese and Japanese have no
/// spaces. A word that is longer than a line is cut between its characters.
///
/// ```
/// let lines: Vec<_> = arcade::ui::wrap("one two three\nfour", 8).collect();
/// assert_eq!(lines, ["one two", "three", "four"]);
/// ```
pub fn wrap(text: &str, width: i32) -> impl Iterator<Item = &str> {
    let width = width.max(1) as usize;
    text.lines().flat_map(move |line| {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let (first, after) = rest?.split_at(break_point(rest?, width));
            rest = Some(after.trim_start_matches(' ')).filter(|rest| !rest.is_empty());
            Some(first.trim_end_matches(' '))
        })
    })
}

/// Draws wrapped text from the top of the canvas, and returns how many rows it needs.
pub fn paragraph(canvas: &mut Canvas, text: &str, style: Style) -> i32 {
    wrap(text, canvas.width()).fold(0, |y, line| {
        canvas.put_str(0, y, line, style);
        y + 1
    })
}

/// The byte at which the first line of `text` ends. That line holds at least one glyph.
fn break_point(text: &str, width: usize) -> usize {
    plain_break_point(text, width).unwrap_or_else(|| break_point_by_pieces(text, width))
}

/// The same, if the line and the two characters after it are all [plain](widths). The line is
/// measured first, and then searched from its end for a place to break.
fn plain_break_point(text: &str, width: usize) -> Option<usize> {
    let plain_width = |c| Some(widths::look_up(c)).filter(|&width| width != 0);
    let ahead = &text.as_bytes()[..text.len().min(width)];
    let mut columns = if is_printable_ascii(ahead) { ahead.len() } else { 0 };
    let mut chars = text[columns..].chars();
    while columns <= width {
        let Some(c) = chars.next() else { return Some(text.len()) };
        columns += plain_width(c)?;
    }
    let mut line = text[..text.len() - chars.as_str().len()].char_indices().rev().peekable();
    // A mark could change the width of the character that does not fit.
    chars.next().map_or(Some(1), plain_width)?;
    let overflow = line.peek().map(|&(at, _)| at).filter(|&at| at > 0)?;
    let is_wide = |c| widths::recall(c) == 2;
    while let Some(((at, c), &(_, before))) = line.next().zip(line.peek()) {
        if may_start_line(Some(c), is_wide(c) || is_wide(before)) {
            return Some(at);
        }
    }
    Some(overflow)
}

/// The same for any text.
fn break_point_by_pieces(text: &str, width: usize) -> usize {
    let mut at = 0;
    let mut columns = 0;
    let mut last_break = None;
    let mut after_wide = false;
    for piece in pieces(text) {
        let written = piece.shown.filter(|&c| piece.text.starts_with(c));
        if at > 0 && may_start_line(written, after_wide || piece.width == 2) {
            last_break = Some(at);
        }
        columns += piece.width;
        if columns > width && at > 0 {
            return last_break.unwrap_or(at);
        }
        (at, after_wide) = (at + piece.text.len(), piece.width == 2);
    }
    at
}

/// Whether a line may break before a character or a cluster, which may be or follow a wide one.
fn may_start_line(c: Option<char>, beside_wide: bool) -> bool {
    c == Some(' ') || beside_wide && !c.is_some_and(is_closer)
}

/// Whether a character is wide punctuation that may not start a line.
fn is_closer(c: char) -> bool {
    matches!(c, '、' | '。' | '，' | '．' | '？' | '！' | '：' | '；' | '）' | '」' | '』' | '】')
}

#[cfg(test)]
mod tests;
