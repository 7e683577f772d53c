//! Reading a picture from a PNG file.

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Transformations};

use super::{Picture, PictureError, Rgba, check_size};

/// The first bytes of every PNG file.
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

impl Picture {
    /// Decodes a PNG file of any kind. Needs the `png` feature. An animated PNG gives its still
    /// image, and colour profiles are ignored.
    ///
    /// ```no_run
    /// let sheet = arcade::Picture::from_png(&std::fs::read("sheet.png")?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole PNG file, or a side is above [`Self::MAX_SIDE`]. The size is
    /// checked before any pixel is read.
    pub fn from_png(bytes: &[u8]) -> Result<Self, PictureError> {
        if !bytes.starts_with(SIGNATURE) {
            return Err(PictureError("not a PNG file: save the picture as PNG".into()));
        }
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        check_size(width.into(), height.into())?;

        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let samples = &samples[..frame.buffer_size()];
        let (width, height) = (frame.width as i32, frame.height as i32);
        if frame.color_type != ColorType::GrayscaleAlpha {
            return Self::from_rgba(width, height, samples);
        }
        let pixel = |&[grey, alpha]: &[u8; 2]| Rgba::new([grey, grey, grey, alpha]);
        let pixels = samples.as_chunks().0.iter().map(pixel).collect();
        Ok(Self::of_pixels(width, height, pixels))
    }
}

/// The error for a file that the decoder gave up on.
fn damaged(error: DecodingError) -> PictureError {
    PictureError(match error {
        // Reading from memory can only fail at the end of the data.
        DecodingError::IoError(_) => "the PNG file is cut short".into(),
        error => format!("the PNG file is damaged: {error}"),
    })
}
