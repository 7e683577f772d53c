//! Fitting text to its place.

use std::borrow::Cow;

use arcade::{Canvas, Style, text_width, ui};

/// The text if it fits so many columns, or else its start and an ellipsis.
pub fn shortened(text: &str, width: i32) -> Cow<'_, str> {
    if text_width(text) <= width {
        return text.into();
    }
    let ends = text.char_indices().map(|(at, _)| at);
    let end = ends.take_while(|&end| text_width(&text[..end]) < width).last();
    end.map_or("".into(), |end| format!("{}…", text[..end].trim_end()).into())
}

/// The rows that text takes when it is wrapped to a width.
pub fn rows(text: &str, width: i32) -> i32 {
    ui::wrap(text, width).count() as i32
}

/// Draws wrapped text, and returns the rows that it took. If it is too long for the canvas, it ends
/// in an ellipsis.
pub fn wrapped(canvas: &mut Canvas, text: &str, style: Style) -> i32 {
    draw_lines(canvas, text, |canvas, y, line| _ = canvas.text(0, y, line, style))
}

/// As [`wrapped`], with each line centred.
pub fn centered(canvas: &mut Canvas, text: &str, style: Style) -> i32 {
    draw_lines(canvas, text, |canvas, y, line| canvas.text_centered(y, line, style))
}

/// Gives `draw` each line that fits with its row, and returns how many did.
fn draw_lines(canvas: &mut Canvas, text: &str, draw: impl Fn(&mut Canvas, i32, &str)) -> i32 {
    let width = canvas.width();
    let height = canvas.height();
    let needed = rows(text, canvas.width());
    for (y, line) in (0..height).zip(ui::wrap(text, width)) {
        match y + 1 == height && needed > height {
            true => draw(canvas, y, &shortened(&format!("{line}…"), width)),
            false => draw(canvas, y, line),
        }
    }
    needed.min(height)
}

/// Draws a row with a label at its left, shortened if need be, and a value at its right.
pub fn labelled(canvas: &mut Canvas, y: i32, label: (&str, Style), value: (&str, Style)) {
    let start = canvas.text_right(canvas.width(), y, value.0, value.1);
    canvas.text(0, y, shortened(label.0, start - 1), label.1);
}

#[cfg(test)]
mod tests;
