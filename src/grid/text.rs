//! How text falls into cells.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::widths;

/// The most bytes kept of one cluster. The longest emoji has 35.
const MAX_CLUSTER_BYTES: usize = 48;

/// The columns from one tab stop to the next.
const TAB_WIDTH: usize = 8;

/// The columns that text takes on a canvas. A tab goes to the next multiple of eight from its start.
///
/// ```
/// assert_eq!(arcade::text_width("café"), 4);
/// assert_eq!(arcade::text_width("東京"), 4);
/// ```
pub fn text_width(text: &str) -> i32 {
    let columns = if is_printable_ascii(text.as_bytes()) {
        text.len()
    } else {
        let plain = text.chars().map(|c| Some(widths::look_up(c)).filter(|&width| width != 0));
        plain.sum::<Option<usize>>().unwrap_or_else(|| pieces(text).map(|piece| piece.width).sum())
    };
    i32::try_from(columns).unwrap_or(i32::MAX)
}

/// Whether the text is one byte to a column throughout.
#[inline]
pub(crate) fn is_printable_ascii(bytes: &[u8]) -> bool {
    // With no early exit, this becomes vector code.
    bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'))
}

/// The character to draw for `c`, and its width. Control characters get a harmless stand-in.
#[inline]
pub(super) fn displayed(c: char) -> (char, usize) {
    match c.width() {
        _ if matches!(c, '\u{2028}' | '\u{2029}') => (' ', 1),
        Some(width @ 0..=2) => (c, width),
        Some(_) => (c, 1),
        None if c.is_whitespace() => (' ', 1),
        None => (char::REPLACEMENT_CHARACTER, 1),
    }
}

/// The part of a text that fills one glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece<'a> {
    pub text: &'a str,
    /// The character to draw, unless the piece has to be kept as a cluster.
    pub shown: Option<char>,
    /// 0, 1 or 2.
    pub width: usize,
}

/// Cuts text into the pieces that each fill one glyph. The spaces of a tab after its first have no text.
pub(crate) fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = text;
    let mut left_of_cluster = 0;
    let mut column = 0;
    let mut is_in_tab = false;
    std::iter::from_fn(move || {
        if is_in_tab && column % TAB_WIDTH != 0 {
            column += 1;
            return Some(Piece { text: "", shown: Some(' '), width: 1 });
        }
        let mut widths = rest.chars().map(|c| (c, widths::look_up(c)));
        let (c, width) = widths.next()?;
        // A cluster always ends between two plain characters, so most text needs no segmenting.
        let piece =
            if left_of_cluster == 0 && width != 0 && widths.next().is_none_or(|next| next.1 != 0) {
                Piece { text: &rest[..c.len_utf8()], shown: Some(c), width }
            } else {
                if left_of_cluster == 0 {
                    left_of_cluster = rest.graphemes(true).next()?.len();
                }
                let piece = first_piece(&rest[..left_of_cluster]);
                left_of_cluster -= piece.text.len();
                piece
            };
        rest = &rest[piece.text.len()..];
        (column, is_in_tab) = (column + piece.width, piece.text == "\t");
        Some(piece)
    })
}

/// The first piece of a cluster, or of what is left of one.
fn first_piece(cluster: &str) -> Piece<'_> {
    let text = &cluster[..first_piece_length(cluster)];
    match lone_char(text).map(displayed) {
        Some((c, width)) => Piece { text, shown: Some(c), width },
        None => Piece { text, shown: None, width: text.width().min(2) },
    }
}

/// The length of a cluster's first piece.
///
/// An Indic conjunct can be wider than a cell pair. Terminals give each of its letters a column,
/// with the marks that follow it, so it is cut the same way.
fn first_piece_length(cluster: &str) -> usize {
    let mut later = cluster.char_indices();
    later.next();
    if later.as_str().is_empty() || cluster.len() <= MAX_CLUSTER_BYTES && cluster.width() <= 2 {
        return cluster.len();
    }
    later.find(|&(_, c)| c.width() != Some(0)).map_or(cluster.len(), |(at, _)| at)
}

/// The piece's character, unless it has to be kept as a cluster.
fn lone_char(piece: &str) -> Option<char> {
    let mut chars = piece.chars();
    // CR LF is the one cluster that holds control characters.
    chars.next().filter(|first| chars.as_str().is_empty() || first.is_control())
}

/// The cluster without the marks that pile up beyond reason.
pub(super) fn capped(cluster: &str) -> &str {
    let end = (0..=MAX_CLUSTER_BYTES.min(cluster.len())).rfind(|&at| cluster.is_char_boundary(at));
    &cluster[..end.unwrap_or(0)]
}

#[cfg(test)]
mod tests;
