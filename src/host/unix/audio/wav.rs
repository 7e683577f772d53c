//! Reading the duration of WAV files, and scaling their volume.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

/// The most chunks that are looked at.
const MAX_CHUNKS: usize = 32;

/// What a file's header says of its samples.
struct Samples {
    /// Where they lie in the file.
    bytes: Range<u64>,
    bytes_per_second: u32,
    bits: u16,
}

impl Samples {
    /// How long they play.
    fn length(&self) -> Option<Duration> {
        Duration::from_secs(self.bytes.end - self.bytes.start).checked_div(self.bytes_per_second)
    }
}

/// The length of the sound in a file, if that is a WAV file.
pub fn length(path: &Path) -> Option<Duration> {
    let size = path.metadata().ok().filter(|found| found.is_file())?.len();
    find_samples(File::open(path).ok()?, size)?.length()
}

/// Multiplies a file's samples by a volume, if they have 8 or 16 bits.
pub fn scale(wav: &mut [u8], volume: f32) {
    let Some(Samples { bytes, bits, .. }) = find_samples(Cursor::new(&*wav), wav.len() as u64)
    else {
        return;
    };
    let samples = &mut wav[bytes.start as usize..bytes.end as usize];
    if bits == 8 {
        for sample in samples {
            *sample = (128.0 + (f32::from(*sample) - 128.0) * volume) as u8;
        }
    } else if bits == 16 {
        for sample in samples.as_chunks_mut().0 {
            *sample = ((f32::from(i16::from_le_bytes(*sample)) * volume) as i16).to_le_bytes();
        }
    }
}

/// Parses a WAV header to locate the samples.
fn find_samples(mut wav: impl Read + Seek, file_size: u64) -> Option<Samples> {
    let [riff, _, wave] = words(&mut wav)?;
    (&riff == b"RIFF" && &wave == b"WAVE").then_some(())?;
    let mut bytes_per_second = 0;
    let mut bits = 0;
    for _ in 0..MAX_CHUNKS {
        let [name, size] = words(&mut wav)?;
        let mut unread = i64::from(u32::from_le_bytes(size));
        if &name == b"data" {
            let start = wav.stream_position().ok()?.min(file_size);
            // A file that was written to a pipe claims the largest size there is.
            let bytes = start..file_size.min(start + unread as u64);
            return Some(Samples { bytes, bytes_per_second, bits });
        }
        if &name == b"fmt " {
            let [_, _, rate, [_, _, low, high]] = words(&mut wav)?;
            (bytes_per_second, bits) = (u32::from_le_bytes(rate), u16::from_le_bytes([low, high]));
            unread -= 16;
        }
        wav.seek_relative(unread + unread % 2).ok()?;
    }
    None
}

/// The next groups of four bytes.
fn words<const N: usize>(wav: &mut impl Read) -> Option<[[u8; 4]; N]> {
    let mut words = [[0; 4]; N];
    wav.read_exact(words.as_flattened_mut()).ok().map(|()| words)
}

#[cfg(test)]
mod tests;
