//! How long a WAV file plays.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::time::Duration;

/// The most chunks that are looked at.
const MOST_CHUNKS: usize = 32;

/// The length of the sound in a file, if that is a WAV file.
pub fn length(path: &Path) -> Option<Duration> {
    let size = path.metadata().ok().filter(|found| found.is_file())?.len();
    length_in(File::open(path).ok()?, size)
}

/// The length of the sound in a WAV file of so many bytes.
fn length_in(mut wav: impl Read + Seek, file_size: u64) -> Option<Duration> {
    let [riff, _, wave] = words(&mut wav)?;
    (&riff == b"RIFF" && &wave == b"WAVE").then_some(())?;
    let mut bytes_per_second = 0;
    for _ in 0..MOST_CHUNKS {
        let [name, size] = words(&mut wav)?;
        let mut unread = i64::from(u32::from_le_bytes(size));
        if &name == b"data" {
            // A file that was written to a pipe claims the largest size there is.
            let size = file_size.saturating_sub(wav.stream_position().ok()?).min(unread as u64);
            return Duration::from_secs(size).checked_div(bytes_per_second);
        }
        if &name == b"fmt " {
            let [_, _, rate] = words(&mut wav)?;
            (bytes_per_second, unread) = (u32::from_le_bytes(rate), unread - 12);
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
mod tests {
    use super::*;

    fn length_of(rate: u32, claimed: u32, samples: usize) -> Option<Duration> {
        let head = b"RIFF\0\0\0\0WAVEJUNK\x01\0\0\0x\0fmt \x10\0\0\0\x01\0\x01\0\0\0\0\0";
        let (rate, claimed, samples) =
            (rate.to_le_bytes(), claimed.to_le_bytes(), vec![0; samples]);
        let wav = [head, &rate[..], b"\x01\0\x08\0data", &claimed, &samples].concat();
        length_in(std::io::Cursor::new(&wav), wav.len() as u64)
    }

    #[test]
    fn the_length_is_that_of_the_samples_that_are_there() {
        assert_eq!(length_of(8000, 2000, 2500), Some(Duration::from_millis(250)));
        assert_eq!(length_of(8000, u32::MAX, 4000), Some(Duration::from_millis(500)));
        assert_eq!(length_of(0, 2000, 2000), None);
    }
}
