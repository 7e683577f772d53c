//! The address by which browsers join, and its QR code.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::grid::Picture;

/// The light modules round a QR code, as the standard asks.
const MARGIN: i32 = 4;

/// One address of a [`Server`](crate::Server)'s page. It needs the `web` feature.
#[derive(Clone, Debug)]
pub struct WebAddress {
    url: String,
    qr_code: Option<Picture>,
}

impl WebAddress {
    /// The address of a page that takes this join code.
    pub(crate) fn new(url: String, code: &str) -> Self {
        let link = format!("{url}#{}", utf8_percent_encode(code, NON_ALPHANUMERIC));
        Self { url, qr_code: qr_code(&link) }
    }

    /// The address to type, such as `http://192.168.1.20:8080/`. The page then asks for the join code.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The address and the join code as a QR code, unless they are too long for one. It is black on
    /// white, with a pixel for each module and a margin of four.
    pub fn qr_code(&self) -> Option<&Picture> {
        self.qr_code.as_ref()
    }
}

/// The picture of a text's QR code.
fn qr_code(text: &str) -> Option<Picture> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * MARGIN;
    let pixel = |at: i32| match code.get_module(at % side - MARGIN, at / side - MARGIN) {
        true => [0, 0, 0, 255],
        false => [255; 4],
    };
    Picture::from_rgba(side, side, &Vec::from_iter((0..side * side).flat_map(pixel))).ok()
}
