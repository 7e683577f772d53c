//! One small use of each call that composes or draws a shape, over a coloured backdrop.

use arcade::{Canvas, Color, Style};

/// Draws with one call, at frame `t`.
type Draw = fn(&mut Canvas, i32);

const INK: Color = Color::Rgb(250, 220, 90);

/// The calls, by name. The first draws nothing, and so gives the cost of the backdrop.
pub const CALLS: [(&str, Draw); 13] = [
    ("backdrop", |_, _| {}),
    ("restyle", |canvas, _| canvas.restyle(Style::reverse)),
    ("fade", |canvas, _| canvas.fade(Color::BLACK, 0.6)),
    ("layer", |canvas, t| _ = canvas.layer(INK, |canvas| canvas.text(1, 1, t, Style::new()))),
    ("layers", eight_layers),
    ("shade", |canvas, _| canvas.pixels().shade(|x, _, color| color.mix(INK, x as f32 / 256.0))),
    ("style_at", |canvas, t| _ = std::hint::black_box(canvas.style_at(t, 1))),
    ("get", |canvas, t| _ = std::hint::black_box(canvas.pixels().get(t, 1))),
    ("line", |canvas, t| canvas.pixels().line((0, 0), (79, t), INK)),
    ("circle", |canvas, t| canvas.pixels().circle(t, 24, 20, INK)),
    ("disc", |canvas, t| canvas.pixels().disc(t, 24, 20, INK)),
    ("big_text", |canvas, t| _ = canvas.pixels().big_text(t, 4, "Level 12", (1, 1), INK)),
    ("smooth_rect", |canvas, t| canvas.smooth_rect(t as f32 / 8.0, 2.5, 20.0, 5.0, INK)),
];

/// Eight labels of two characters, each in a layer over the whole canvas.
fn eight_layers(canvas: &mut Canvas, t: i32) {
    for n in 0..8 {
        canvas.layer(INK, |canvas| canvas.text(9 * n, 2 * n, 10 + t / 8 + n, Style::new()));
    }
}

/// Fills the canvas with a colour for each row.
pub fn backdrop(canvas: &mut Canvas) {
    for y in 0..canvas.height() {
        let style = Style::new().bg(Color::Rgb(10, 20, 4 * y as u8));
        canvas.region(0, y, canvas.width(), 1).fill(' ', style);
    }
}
