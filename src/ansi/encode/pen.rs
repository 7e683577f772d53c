//! Style changes that say only what changed.
//!
//! The terminal keeps its colours and attributes until told otherwise, across frames too. A change
//! is one sequence of the parts that differ, in their shortest codes. It starts with a reset where
//! an attribute has to go and no colour would be lost.

use super::output::{OutputPiece, Snippet};
use super::palette::Palette;
use crate::grid::{Attribute, Cell, Glyph, PackedColor, Style};

/// The style that the terminal writes in.
#[derive(Clone, Copy)]
pub struct Pen {
    palette: Palette,
    /// The style last asked for, which saves reducing it again for each cell of a run.
    asked: Style,
    /// That style as the terminal has it, within its palette.
    shown: Style,
}

/// Which of a style's colours a code sets, as the tens digit of its basic codes.
#[derive(Clone, Copy)]
enum Layer {
    Foreground = 3,
    Background = 4,
}

impl Pen {
    /// The pen of a terminal that has just been reset.
    pub fn reset(palette: Palette) -> Self {
        Self { palette, asked: Style::new(), shown: Style::new() }
    }

    /// The terminal's colours.
    #[inline]
    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// The style that the terminal has now.
    #[inline]
    pub fn shown(&self) -> Style {
        self.shown
    }

    /// Whether the cell looks right if it is written now. A bare cell needs only its background.
    #[inline]
    pub fn suits(&self, cell: Cell) -> bool {
        cell.style == self.asked
            || cell.glyph == Glyph::SPACE && cell.style == self.asked.on_space()
    }

    /// Gets ready to write a cell.
    #[inline(always)]
    pub fn prepare(&mut self, cell: Cell, out: &mut OutputPiece) {
        if self.suits(cell) {
            return;
        }
        // Text in the present colour is likely to follow a coloured gap.
        let is_gap = cell.glyph == Glyph::SPACE && cell.style != Style::new();
        self.asked = if is_gap { self.style_for_space(cell.style) } else { cell.style };
        self.change_to(self.palette.reduce(self.asked), out);
    }

    /// A style that shows a space alike, and keeps as much of the present one as it can.
    #[inline(always)]
    fn style_for_space(&self, style: Style) -> Style {
        let keeps_text_style = style.leaves_spaces_bare() && self.asked.leaves_spaces_bare();
        if keeps_text_style {
            self.asked.with_packed(self.asked.packed_fg(), style.packed_bg())
        } else {
            style
        }
    }

    /// Takes two colours that are within the palette already.
    #[inline(always)]
    pub fn show_colors(&mut self, style: Style, out: &mut OutputPiece) {
        self.asked = style;
        self.change_to(style, out);
    }

    /// Gives the terminal a style, unless it has it.
    #[inline(always)]
    fn change_to(&mut self, next: Style, out: &mut OutputPiece) {
        if next != self.shown {
            write_change(self.shown, next, out);
            self.shown = next;
        }
    }
}

/// Writes the sequence that turns one style into a different one.
#[inline(always)]
fn write_change(mut from: Style, to: Style, out: &mut OutputPiece) {
    if to == Style::new() {
        return out.push(Snippet::of(b"\x1b[m"));
    }
    out.push(Snippet::of(b"\x1b["));
    if from.attributes() != to.attributes() {
        let keeps = |from: PackedColor, to: PackedColor| from == to && to != PackedColor::DEFAULT;
        let keeps_a_color =
            keeps(from.packed_fg(), to.packed_fg()) || keeps(from.packed_bg(), to.packed_bg());
        if from.has_attributes_beyond(to) && !keeps_a_color {
            out.push(Snippet::of(b"0;"));
            from = Style::new();
        }
        write_attributes(from, to, out);
    }
    if from.packed_fg() != to.packed_fg() {
        write_color(Layer::Foreground, to.packed_fg(), out);
    }
    if from.packed_bg() != to.packed_bg() {
        write_color(Layer::Background, to.packed_bg(), out);
    }
    out.replace_last(b'm');
}

/// Writes the codes that turn attributes off and on, each followed by a semicolon.
#[inline(always)]
fn write_attributes(from: Style, to: Style, out: &mut OutputPiece) {
    // Most changes are to bold or to nothing, from nothing or from a reset.
    if from.attributes() == Style::new() && !to.has_attributes_beyond(Style::new().bold()) {
        return out.push(Snippet::of(b"1;").cut(2 * usize::from(to.has(Attribute::Bold))));
    }
    let goes = |attribute| from.has(attribute) && !to.has(attribute);
    // One code ends both bold and dim.
    let ends_weight = goes(Attribute::Bold) || goes(Attribute::Dim);
    if ends_weight {
        out.push(Snippet::of(b"22;"));
    }
    for (attribute, code) in Attribute::ALL.into_iter().zip(*b"123479") {
        let is_weight = matches!(attribute, Attribute::Bold | Attribute::Dim);
        if to.has(attribute) && (!from.has(attribute) || is_weight && ends_weight) {
            out.push(Snippet::of(&[code, b';']));
        } else if goes(attribute) && !is_weight {
            out.push(Snippet::of(&[b'2', code, b';']));
        }
    }
}

/// Writes the shortest code for a colour, followed by a semicolon.
#[inline(always)]
fn write_color(layer: Layer, packed: PackedColor, out: &mut OutputPiece) {
    let tens = b'0' + layer as u8;
    let parameter = Snippet::parameter;
    if let Some([r, g, b]) = packed.rgb() {
        out.push(Snippet::of(&[tens, b'8', b';', b'2', b';']));
        out.push(parameter(r));
        out.push(parameter(g));
        return out.push(parameter(b));
    }
    match packed.index() {
        Some(index @ 16..) => {
            out.push(Snippet::of(&[tens, b'8', b';', b'5', b';']));
            out.push(parameter(index));
        }
        // The bright colours' codes are 60 above the plain ones'.
        Some(index) => out.push(parameter(layer as u8 * 10 + index % 8 + index / 8 * 60)),
        None => out.push(Snippet::of(&[tens, b'9', b';'])),
    }
}

#[cfg(test)]
mod tests;
