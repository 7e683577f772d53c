//! The nearest ASCII character, for terminals that show no others.

use crate::grid::{Cell, Glyph, Style};

/// The plain letters for U+00C0 to U+017F, which are mostly Latin letters with accents.
const LATIN: &[u8; 192] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/// The ASCII character that stands in for `c`.
pub(crate) fn ascii_for(c: char) -> u8 {
    match c {
        ' '..='~' => c as u8,
        '\u{c0}'..='\u{17f}' => LATIN[c as usize - 0xc0],
        '─' | '━' | '╌' | '‐'..='―' | '−' => b'-',
        '═' => b'=',
        '│' | '┃' | '║' | '╎' => b'|',
        '╱' => b'/',
        '╲' => b'\\',
        '\u{2500}'..='\u{257f}' => b'+',
        '▀' | '“' | '”' | '„' | '«' | '»' | '″' => b'"',
        '▄' => b'_',
        '░' | '·' | '…' => b'.',
        '▒' => b':',
        '\u{2580}'..='\u{25a0}' => b'#',
        '‘' | '’' | '′' => b'\'',
        '←' | '◄' | '◀' | '‹' => b'<',
        '→' | '►' | '▶' | '›' => b'>',
        '↑' | '▲' => b'^',
        '↓' | '▼' => b'v',
        '•' | '●' | '○' | '°' | '♥' => b'o',
        '£' => b'L',
        '²' | '₂' => b'2',
        '³' | '₃' => b'3',
        c if c.is_whitespace() => b' ',
        _ => b'?',
    }
}

/// A cell with any pixels as text, for a terminal with colours. No ASCII character fills a cell, so
/// two equal pixels are a space on their colour.
pub fn as_text(cell: Cell) -> Cell {
    let (upper, lower) = cell.pixels();
    if cell.glyph == Glyph::PIXELS && upper == lower {
        return Cell { glyph: Glyph::SPACE, style: Style::new().bg(lower.color()) };
    }
    cell.as_text()
}

#[cfg(test)]
mod tests;
