//! Sounds written as notes.

use super::Rng;

/// Samples a second.
pub(crate) const SAMPLE_RATE: u32 = 22_050;
/// The samples over which a note fades in, which avoids a click.
const ATTACK: f32 = 60.0;
/// The samples of the longest tune, which is ten minutes.
const MAX_SAMPLES: usize = 600 * SAMPLE_RATE as usize;

/// Parts that play together, in steps of equal length, for [`Sound::from_tune`](crate::Sound::from_tune).
///
/// ```
/// use arcade::{Sound, Tune, Wave};
///
/// let coin = Sound::from_tune("coin", Tune::new(50).part(Wave::Square, &[83, 88, Tune::HOLD]));
/// assert_eq!(coin.name(), "coin");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Tune {
    step_milliseconds: u32,
    parts: Vec<(Wave, Vec<u8>)>,
}

/// What a part of a tune sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// Bright.
    Square,
    /// Soft.
    Triangle,
    /// A hiss, duller for lower notes.
    Noise,
}

impl Tune {
    /// A step of silence.
    pub const REST: u8 = 0;
    /// A step for which the note before goes on.
    pub const HOLD: u8 = 1;

    /// A tune with no parts yet. It is cut off after ten minutes.
    pub fn new(step_milliseconds: u32) -> Self {
        Self { step_milliseconds, parts: Vec::new() }
    }

    /// With one more part. Three never clip. Each step is a MIDI note number, in which 60 is middle C, or
    /// [`Self::REST`] or [`Self::HOLD`].
    pub fn part(mut self, wave: Wave, notes: &[u8]) -> Self {
        self.parts.push((wave, notes.into()));
        self
    }

    /// The tune's samples, from -1 to 1.
    pub(crate) fn samples(&self) -> Vec<f32> {
        let step = SAMPLE_RATE as usize * self.step_milliseconds as usize / 1000;
        let at = |steps: usize| steps.saturating_mul(step).min(MAX_SAMPLES);
        let steps = self.parts.iter().map(|(_, notes)| notes.len()).max().unwrap_or(0);
        let mut mix = vec![0.0; at(steps)];
        for (wave, notes) in &self.parts {
            let mut start = 0;
            for held in notes.chunk_by(|_, &next| next == Self::HOLD) {
                if held[0] > Self::HOLD {
                    add_note(*wave, held[0], &mut mix[at(start)..at(start + held.len())]);
                }
                start += held.len();
            }
        }
        mix
    }
}

/// Adds a note that fades away over the length of `mix`.
fn add_note(wave: Wave, note: u8, mix: &mut [f32]) {
    let cycles_per_sample = 440.0 * ((f32::from(note) - 69.0) / 12.0).exp2() / SAMPLE_RATE as f32;
    let length = mix.len() as f32;
    for (n, level) in mix.iter_mut().enumerate() {
        let cycles = n as f32 * cycles_per_sample;
        let height = match wave {
            Wave::Square => 0.12_f32.copysign(cycles.fract() - 0.5),
            Wave::Triangle => 0.16 * (4.0 * (cycles.fract() - 0.5).abs() - 1.0),
            Wave::Noise => Rng::new(cycles as u64).between(-100, 100) as f32 / 400.0,
        };
        *level += height * (n as f32 / ATTACK).min(1.0) * (1.0 - n as f32 / length);
    }
}

#[cfg(test)]
mod tests;
