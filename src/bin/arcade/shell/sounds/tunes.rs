//! The notes of each sound.

use Timbre::{Bright, Noise, Soft};

use super::Effect;

/// A sound, as parts that play together in steps of equal length.
pub struct Tune {
    /// The name of its file, without `.wav`.
    pub name: &'static str,
    pub step_milliseconds: u32,
    pub parts: &'static [Part],
}

/// One instrument's notes: for each step a MIDI note number, [`REST`] or [`HOLD`].
pub struct Part(pub Timbre, pub &'static [u8]);

/// What an instrument sounds like.
#[derive(Clone, Copy)]
pub enum Timbre {
    /// A square wave.
    Bright,
    /// A triangle wave.
    Soft,
    /// Noise, duller for lower notes.
    Noise,
}

/// A step of silence.
pub const REST: u8 = 0;
/// A step for which the note before goes on.
pub const HOLD: u8 = 1;

/// The tune of an effect.
#[rustfmt::skip]
pub fn of(effect: Effect) -> &'static Tune {
    match effect {
        Effect::Start => &Tune { name: "start", step_milliseconds: 80, parts: &[
            Part(Bright, &[60, 64, 67, 72, HOLD, HOLD]),
            Part(Soft, &[48, HOLD, HOLD, 55, HOLD, HOLD]),
        ] },
        Effect::Move => &Tune { name: "move", step_milliseconds: 40, parts: &[Part(Soft, &[81])] },
        Effect::Choose => &Tune { name: "choose", step_milliseconds: 50, parts: &[Part(Bright, &[76, 83, HOLD])] },
        Effect::Right => &Tune { name: "right", step_milliseconds: 70, parts: &[Part(Bright, &[76, 80, 83, 88, HOLD])] },
        Effect::Wrong => &Tune { name: "wrong", step_milliseconds: 130, parts: &[Part(Bright, &[51, 45, HOLD])] },
        Effect::Score => &Tune { name: "score", step_milliseconds: 45, parts: &[
            Part(Soft, &[72, 74, 76, 79, 81, 84, HOLD, HOLD]),
        ] },
        Effect::Win => &Tune { name: "win", step_milliseconds: 110, parts: &[
            Part(Bright, &[67, 72, 76, 79, HOLD, 77, 81, 84, HOLD, HOLD, HOLD]),
            Part(Soft, &[48, HOLD, HOLD, 52, HOLD, 53, 55, 60, HOLD, HOLD, HOLD]),
        ] },
        Effect::Lose => &Tune { name: "lose", step_milliseconds: 190, parts: &[
            Part(Bright, &[64, 62, 60, 57, HOLD, HOLD]),
            Part(Soft, &[48, HOLD, 47, 45, HOLD, HOLD]),
        ] },
        Effect::Eat => &Tune { name: "eat", step_milliseconds: 35, parts: &[Part(Bright, &[79, 86])] },
        Effect::Crash => &Tune { name: "crash", step_milliseconds: 90, parts: &[
            Part(Noise, &[100, 84, HOLD, HOLD]),
            Part(Soft, &[43, 36, HOLD, HOLD]),
        ] },
    }
}

/// The menu music: eight bars over A minor, F, C and G.
#[rustfmt::skip]
pub static MUSIC: Tune = Tune { name: "music", step_milliseconds: 230, parts: &[
    Part(Soft, &[
        69, HOLD, 72, 76, HOLD, 74, 72, REST,   69, HOLD, 72, 77, HOLD, 76, 72, REST,
        67, HOLD, 72, 76, HOLD, 79, 76, REST,   74, HOLD, 71, 67, HOLD, HOLD, REST, REST,
        76, 74, 72, 69, HOLD, 72, 76, REST,     77, 76, 72, 69, HOLD, 72, 77, REST,
        79, 76, 72, 76, HOLD, 74, 72, REST,     71, HOLD, 74, 71, HOLD, HOLD, REST, REST,
    ]),
    Part(Soft, &[
        45, HOLD, 52, HOLD, 57, HOLD, 52, HOLD, 41, HOLD, 48, HOLD, 53, HOLD, 48, HOLD,
        48, HOLD, 55, HOLD, 60, HOLD, 55, HOLD, 43, HOLD, 50, HOLD, 55, HOLD, 50, HOLD,
        45, HOLD, 52, HOLD, 57, HOLD, 52, HOLD, 41, HOLD, 48, HOLD, 53, HOLD, 48, HOLD,
        48, HOLD, 55, HOLD, 60, HOLD, 55, HOLD, 43, HOLD, 50, HOLD, 55, HOLD, REST, REST,
    ]),
] };
