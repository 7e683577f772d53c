//! A question's picture. The readers only say where it is, and a [`PictureLoader`] then reads it and
//! makes a small copy.

mod codec;
mod loader;
mod orientation;
mod pixels;
mod source;

use std::sync::Arc;

use arcade::ui::Illustration;
use serde::Serialize;

pub use loader::{PendingPicture, PictureLoader};
pub use source::PictureSource;

/// A picture that has been read and scaled down. Clones share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct QuestionPicture {
    /// Its path as the question file gives it, or `(embedded)`. Only the owner may see it.
    pub name: String,
    /// The checksum of the original file. It is part of stored keys.
    #[serde(skip)]
    pub checksum: String,
    /// The small copy, as a PNG or JPEG file with no metadata.
    #[serde(skip)]
    file: Arc<[u8]>,
}

impl QuestionPicture {
    /// The picture for a form. Make it once for each time that the question is asked.
    pub fn illustration(&self) -> Option<Illustration> {
        let (pixels, _) = codec::decode(&self.file).ok()?;
        Illustration::new(pixels.width, pixels.rgb.into_flattened(), self.file.to_vec())
    }
}

#[cfg(test)]
mod tests;
