//! Colours on the Linux console.
//!
//! It shows a bright background as the plain one, so dark grey turns black. It shows bright text by
//! turning bold on, and a later plain colour does not turn that off. So only the eight plain colours
//! are ever sent, and bright text is asked for as bold, which the pen keeps track of.

use super::palette::within_16;
use crate::grid::{Attribute, Cell, Color, Glyph, PackedColor, Style};

/// The index of dark grey, which is bright black.
const GREY: u8 = 8;
/// Half way from the console's black to its white.
const MIDDLE_LEVEL: u8 = 85;

/// The nearest style that the console shows.
pub fn reduce(style: Style) -> Style {
    let is_reversed = style.has(Attribute::Reverse);
    let swap = |(a, b)| if is_reversed { (b, a) } else { (a, b) };
    let (text, back) = swap((style.packed_fg(), style.packed_bg()));
    let (plain_text, plain_back) = (without_brightness(within_16(text)), background(back));
    // Text would vanish in the plain form of its background. The default text colour is white.
    let own_color = if is_reversed { Color::BLACK } else { Color::WHITE };
    let shown_text =
        if text == PackedColor::DEFAULT { PackedColor::of(own_color) } else { plain_text };
    let is_bold = is_bright(text) || is_bright(back) && shown_text == plain_back;
    let (fg, bg) = swap((plain_text, plain_back));
    let style = style.with_packed(fg, bg);
    // The console has one level of intensity, so bold would undo dim.
    if is_bold && !style.has(Attribute::Dim) { style.bold() } else { style }
}

/// A cell with any pixels as a block character, whose text colour is the bright one if just one is.
pub fn as_text(cell: Cell) -> Cell {
    let (upper, lower) = cell.pixels();
    if cell.glyph == Glyph::PIXELS && is_bright(lower) && !is_bright(upper) {
        return Cell { glyph: Glyph::narrow('▄'), style: Style::of_packed(lower, upper) };
    }
    cell.as_text()
}

/// Whether the nearest of 16 colours is a bright one.
fn is_bright(packed: PackedColor) -> bool {
    matches!(within_16(packed).color(), Color::Indexed(8..))
}

/// The plain form of one of 16 colours.
fn without_brightness(packed: PackedColor) -> PackedColor {
    match packed.color() {
        Color::Indexed(index) => PackedColor::of(Color::Indexed(index % 8)),
        _ => packed,
    }
}

/// The nearest of the eight backgrounds. A grey becomes white unless it is nearer to black.
fn background(packed: PackedColor) -> PackedColor {
    let level = match packed.color() {
        Color::Rgb(r, g, b) => r.max(g).max(b),
        Color::Indexed(index @ 16..) => crate::grid::palette_rgb(index)[0],
        _ => MIDDLE_LEVEL,
    };
    match within_16(packed) {
        grey if grey.color() == Color::Indexed(GREY) && level >= MIDDLE_LEVEL => {
            PackedColor::of(Color::WHITE)
        }
        other => without_brightness(other),
    }
}

#[cfg(test)]
mod tests;
