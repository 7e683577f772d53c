//! The celebration of a win.

use arcade::{Canvas, Rng, TICKS_PER_SECOND};

use crate::shell::theme::Role;

/// The ticks until the last piece has fallen.
pub const TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The cells of the canvas for each piece.
const CELLS_PER_PIECE: i32 = 14;

/// Draws pieces that have been falling for so many ticks. Whatever must be read is drawn after.
pub fn draw(canvas: &mut Canvas, ticks: u32) {
    let width = canvas.width();
    let height = canvas.height();
    let half = TICKS as i32 / 2;
    // The same seed in every frame gives each piece the same path.
    let mut rng = Rng::new(1);
    for piece in 0..(width * height / CELLS_PER_PIECE) as usize {
        let x = rng.between(0, width - 1);
        let drift = rng.between(-6, 6);
        let age = ticks as i32 - rng.between(1, half);
        let lifetime = rng.between(half / 2, half);
        if (0..lifetime).contains(&age) {
            let glyph = ['*', '▀', '·', '▄'][(piece + age as usize / 8) % 4];
            let (x, y) = (x + drift * age / lifetime, height * age / lifetime);
            canvas.put(x, y, glyph, Role::Hue(piece).text());
        }
    }
}
