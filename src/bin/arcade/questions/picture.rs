//! A question's picture.

use arcade::ui::Illustration;
use serde::Serialize;

/// A picture that has been read and scaled down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct QuestionPicture {
    /// What tells it from other pictures. It is part of stored keys.
    pub checksum: String,
    width: usize,
    rgb: Vec<u8>,
    file: Vec<u8>,
}

impl QuestionPicture {
    /// The picture for a form. Make it once for each time that the question is asked.
    pub fn illustration(&self) -> Option<Illustration> {
        Illustration::new(self.width, self.rgb.clone(), self.file.clone())
    }
}
