//! The way that a camera says its picture is to be turned.

use super::pixels::Pixels;

/// The tag of the orientation in EXIF data.
const ORIENTATION_TAG: usize = 0x112;
/// The bytes in one entry of an EXIF directory.
const ENTRY_BYTES: usize = 12;

/// EXIF's number for a rotation and a mirroring. Any but 2 to 8 changes nothing.
#[derive(Clone, Copy)]
pub struct Orientation(usize);

impl Orientation {
    /// The orientation in some EXIF data, which may be empty or damaged.
    pub fn in_exif(exif: &[u8]) -> Self {
        Self(find_value(exif).unwrap_or(1))
    }

    /// Whether the stored rows are the picture's columns.
    pub fn is_sideways(self) -> bool {
        (5..=8).contains(&self.0)
    }

    /// Stored pixels as they are meant to be seen.
    pub fn upright(self, stored: Pixels) -> Pixels {
        let mut pixels = if self.is_sideways() { stored.transposed() } else { stored };
        // A half turn, and then a mirroring from left to right.
        if [3, 4, 7, 8].contains(&self.0) {
            pixels.rgb.reverse();
        }
        if [2, 4, 6, 8].contains(&self.0) {
            pixels.rgb.chunks_mut(pixels.width).for_each(<[_]>::reverse);
        }
        pixels
    }
}

/// The value of the orientation's entry in the first directory.
fn find_value(exif: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let bytes = exif.get(at..)?.get(..length)?.iter();
        let add = |sum: usize, &byte: &u8| sum << 8 | usize::from(byte);
        Some(if exif.starts_with(b"II") { bytes.rfold(0, add) } else { bytes.fold(0, add) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|at| directory + 2 + at * ENTRY_BYTES);
    number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))? + 8, 2)
}
