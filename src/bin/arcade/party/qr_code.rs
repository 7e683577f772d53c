//! A QR code, as a picture for the lobby.

use arcade::{Canvas, Color, ColorDepth};

/// The light modules round a code that the standard asks for, and the fewest that phones still read.
const MARGIN: i32 = 4;
const LEAST_MARGIN: i32 = 2;
/// A camera needs dark on light, whatever the theme.
const DARK: Color = Color::Rgb(0, 0, 0);
const LIGHT: Color = Color::Rgb(255, 255, 255);

/// Whether each module is dark, row by row.
pub struct QrCode(pub Vec<Vec<bool>>);

/// How large a code is drawn.
#[derive(Clone, Copy)]
pub struct QrScale {
    /// The pixels across a module, and across the whole code with its margin.
    module: i32,
    pub side: i32,
}

impl QrCode {
    /// The code for a text, unless that is too long for any.
    #[cfg(feature = "web")]
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(text, qrcodegen::QrCodeEcc::Low).ok()?;
        let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
        Some(Self((0..code.size()).map(row).collect()))
    }

    /// The largest scale at which it fits a canvas, unless none does or the terminal has no colours.
    pub fn fit(&self, canvas: &Canvas) -> Option<QrScale> {
        let modules = self.0.len() as i32;
        let room = canvas.width().min(2 * canvas.height());
        // ASCII has no half blocks.
        let step = if canvas.profile().is_ascii() { 2 } else { 1 };
        let module = room / (modules + 2 * LEAST_MARGIN) / step * step;
        let margin = (room.checked_div(module)? - modules) / 2;
        let side = module * (modules + 2 * margin.min(MARGIN));
        (canvas.profile().colors() != ColorDepth::Monochrome).then_some(QrScale { module, side })
    }

    /// Draws it at the top left of a canvas.
    pub fn draw(&self, canvas: &mut Canvas, QrScale { module, side }: QrScale) {
        let margin = (side - module * self.0.len() as i32) / 2;
        let mut pixels = canvas.pixels();
        pixels.rect(0, 0, side, side + side % 2, LIGHT);
        for (y, row) in (0..).zip(&self.0) {
            for (x, _) in (0..).zip(row).filter(|(_, is_dark)| **is_dark) {
                pixels.rect(margin + x * module, margin + y * module, module, module, DARK);
            }
        }
    }
}
