//! A picture in a form, in each of the shapes that a seat may need.

#![cfg_attr(all(unix, not(feature = "web")), expect(dead_code, reason = "a page needs all of it"))]

use std::collections::HashMap;
use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::Color;

/// The most sizes for which the blocks are remembered.
const MAX_SIZES: usize = 64;

/// The id of the next illustration.
static NEXT_ID: AtomicU32 = AtomicU32::new(1);

/// A still picture for a [`Form`](super::Form). Clones share it.
///
/// A browser shows its file. A terminal draws its pixels in blocks, or with the `kitty` feature as
/// an image if it is kitty or Ghostty. Each seat is sent it once, so keep it to about 800x600.
#[derive(Clone)]
pub struct Illustration(Arc<Contents>);

/// The colours of a picture, row by row.
type Colors = Arc<[Color]>;

/// What an illustration holds.
struct Contents {
    id: u32,
    size: (usize, usize),
    rgb: Vec<u8>,
    file: Vec<u8>,
    /// The picture at each size at which it has been drawn.
    scaled: Mutex<HashMap<(usize, usize), Colors>>,
}

impl Illustration {
    /// A picture from three bytes for each pixel, row by row, and the same picture as a PNG or JPEG
    /// file. Guests get that file as it is, with any metadata.
    ///
    /// There is none if it has no pixels, or the bytes are not whole rows of this width.
    pub fn new(width: usize, rgb: Vec<u8>, file: Vec<u8>) -> Option<Self> {
        let row_bytes = width.checked_mul(3)?;
        let height = rgb.len().checked_div(row_bytes).filter(|&height| height > 0)?;
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let contents = Contents { id, size: (width, height), rgb, file, scaled: Mutex::default() };
        (contents.rgb.len() == height * row_bytes).then(|| Self(Arc::new(contents)))
    }

    /// What tells it from other illustrations.
    pub(crate) fn id(&self) -> u32 {
        self.0.id
    }

    /// Its width and height in pixels.
    pub(crate) fn size(&self) -> (usize, usize) {
        self.0.size
    }

    /// Its pixels, and its file.
    pub(crate) fn rgb_and_file(&self) -> (&[u8], &[u8]) {
        (&self.0.rgb, &self.0.file)
    }

    /// Its colours at another size, row by row. Each is the mean of the pixels that it covers.
    pub(crate) fn scaled(&self, width: usize, height: usize) -> Colors {
        let mut scaled = self.0.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        if scaled.len() >= MAX_SIZES {
            scaled.clear();
        }
        let mean = |at: usize| self.mean((at % width, at / width), (width, height));
        scaled
            .entry((width, height))
            .or_insert_with(|| (0..width * height).map(mean).collect())
            .clone()
    }

    /// The colour of one pixel of the picture at another size.
    fn mean(&self, (x, y): (usize, usize), (width, height): (usize, usize)) -> Color {
        let (own_width, own_height) = self.0.size;
        let covered = |at: usize, count: usize, own: usize| {
            let first = at * own / count;
            first..((at + 1) * own / count).max(first + 1)
        };
        let columns = covered(x, width, own_width);
        let rows = covered(y, height, own_height);
        let count = (columns.len() * rows.len()) as u64;
        let mut sums = [0; 3];
        for row in self.0.rgb.as_chunks::<3>().0.chunks(own_width).skip(rows.start).take(rows.len())
        {
            for pixel in &row[columns.clone()] {
                sums.iter_mut().zip(pixel).for_each(|(sum, &level)| *sum += u64::from(level));
            }
        }
        let [red, green, blue] = sums.map(|sum| (sum / count) as u8);
        Color::Rgb(red, green, blue)
    }
}

impl PartialEq for Illustration {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Illustration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Illustration").field(&self.0.size).finish()
    }
}

#[cfg(test)]
mod tests;
