//! A QR code, as large as the lobby has room for.

use arcade::{Canvas, Color, ColorDepth, Picture};

/// The modules of its margin that can be cut off on each side, with phones still reading it.
const SPARE_MARGIN: i32 = 2;

/// The server's picture of a code.
pub struct QrCode(pub Picture);

/// How large a code is drawn.
#[derive(Clone, Copy)]
pub struct QrScale {
    /// The pixels across a module, and across the whole code with its margin.
    module: i32,
    pub side: i32,
}

impl QrCode {
    /// The largest scale that fits the canvas. `None` if none fits or the terminal is monochrome.
    pub fn fit(&self, canvas: &Canvas) -> Option<QrScale> {
        let modules = self.0.width();
        let room = canvas.width().min(2 * canvas.height());
        // ASCII has no half blocks.
        let step = if canvas.profile().is_ascii() { 2 } else { 1 };
        let module = room / (modules - 2 * SPARE_MARGIN) / step * step;
        let cut = ((modules - room.checked_div(module)?).max(0) + 1) / 2;
        let side = module * (modules - 2 * cut);
        (canvas.profile().colors() != ColorDepth::Monochrome).then_some(QrScale { module, side })
    }

    /// Draws it at the top left of a canvas.
    pub fn draw(&self, canvas: &mut Canvas, QrScale { module, side }: QrScale) {
        let modules = side / module;
        let cut = (self.0.width() - modules) / 2;
        let mut pixels = canvas.pixels();
        pixels.rect(0, 0, side, side + side % 2, Color::Rgb(255, 255, 255));
        pixels.picture(0, 0, self.0.part(cut, cut, modules, modules).scaled(module));
    }
}
