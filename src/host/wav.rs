//! A sound as a WAV file, which is what players and browsers take.

use std::fs;

use crate::scene::{SAMPLE_RATE, Sound, SoundSource};

/// A sound as the bytes of a WAV file.
pub fn wav_bytes(sound: &Sound) -> Option<Vec<u8>> {
    match &*sound.source {
        SoundSource::File(locate) => fs::read(locate().filter(|path| path.is_file())?).ok(),
        SoundSource::Wav(bytes) => Some(bytes.to_vec()),
        SoundSource::Tune(tune) => Some(encode(&tune.samples())),
    }
}

/// Samples from -1 to 1 as a 16-bit mono file.
fn encode(samples: &[f32]) -> Vec<u8> {
    let size = 2 * samples.len() as u32;
    let word = u32::to_le_bytes;
    let pcm_in_mono = [1, 0, 1, 0];
    let two_bytes_of_16_bits = [2, 0, 16, 0];
    let format = [pcm_in_mono, word(SAMPLE_RATE), word(2 * SAMPLE_RATE), two_bytes_of_16_bits];
    let opening = [*b"RIFF", word(36 + size), *b"WAVE", *b"fmt ", word(16)];
    let header = opening.into_iter().chain(format).chain([*b"data", word(size)]).flatten();
    let encoded = |level: &f32| ((level * f32::from(i16::MAX)) as i16).to_le_bytes();
    header.chain(samples.iter().flat_map(encoded)).collect()
}
