//! Turns a tune into a WAV file.

use std::io::Cursor;

use arcade::Rng;
use hound::{SampleFormat, WavSpec, WavWriter};

use super::tunes::{HOLD, Part, REST, Timbre, Tune};

/// Samples a second.
const RATE: u32 = 22_050;
/// The samples over which a note fades in, which avoids a click.
const ATTACK: f32 = 60.0;

/// A tune as the bytes of a 16-bit mono WAV file.
pub fn wav(tune: &Tune) -> hound::Result<Vec<u8>> {
    let step = (RATE * tune.step_milliseconds / 1000) as usize;
    let steps = tune.parts.iter().map(|Part(_, notes)| notes.len()).max().unwrap_or(0);
    let mut mix = vec![0.0; steps * step];
    for &Part(timbre, notes) in tune.parts {
        let mut start = 0;
        for held in notes.chunk_by(|_, &next| next == HOLD) {
            let end = start + held.len() * step;
            if held[0] != REST {
                add_note(timbre, held[0], &mut mix[start..end]);
            }
            start = end;
        }
    }

    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    mix.iter().try_for_each(|level| writer.write_sample((level * f32::from(i16::MAX)) as i16))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

/// Adds a note that fades away over the length of `mix`.
fn add_note(timbre: Timbre, note: u8, mix: &mut [f32]) {
    let cycles_per_sample = 440.0 * ((f32::from(note) - 69.0) / 12.0).exp2() / RATE as f32;
    let length = mix.len() as f32;
    for (n, level) in mix.iter_mut().enumerate() {
        let cycles = n as f32 * cycles_per_sample;
        let wave = match timbre {
            Timbre::Bright => 0.12_f32.copysign(cycles.fract() - 0.5),
            Timbre::Soft => 0.16 * (4.0 * (cycles.fract() - 0.5).abs() - 1.0),
            Timbre::Noise => Rng::new(cycles as u64).between(-100, 100) as f32 / 400.0,
        };
        *level += wave * (n as f32 / ATTACK).min(1.0) * (1.0 - n as f32 / length);
    }
}
