//! The notes of each sound.

use arcade::Wave::{self, Noise, Square, Triangle};

use super::Effect;

/// A sound, as parts that play together in steps of equal length.
pub struct Notes {
    /// The name of its file, without `.wav`.
    pub name: &'static str,
    pub step_milliseconds: u32,
    pub parts: &'static [Part],
}

/// One instrument's notes: for each step a MIDI note number, [`REST`] or [`HOLD`].
pub struct Part(pub Wave, pub &'static [u8]);

const REST: u8 = arcade::Tune::REST;
const HOLD: u8 = arcade::Tune::HOLD;

/// The tune of an effect.
#[rustfmt::skip]
pub fn of(effect: Effect) -> &'static Notes {
    match effect {
        Effect::Start => &Notes { name: "start", step_milliseconds: 80, parts: &[
            Part(Square, &[60, 64, 67, 72, HOLD, HOLD]),
            Part(Triangle, &[48, HOLD, HOLD, 55, HOLD, HOLD]),
        ] },
        Effect::Move => &Notes { name: "move", step_milliseconds: 40, parts: &[Part(Triangle, &[81])] },
        Effect::Choose => &Notes { name: "choose", step_milliseconds: 50, parts: &[Part(Square, &[76, 83, HOLD])] },
        Effect::Right => &Notes { name: "right", step_milliseconds: 70, parts: &[Part(Square, &[76, 80, 83, 88, HOLD])] },
        Effect::Wrong => &Notes { name: "wrong", step_milliseconds: 130, parts: &[Part(Square, &[51, 45, HOLD])] },
        Effect::Score => &Notes { name: "score", step_milliseconds: 45, parts: &[
            Part(Triangle, &[72, 74, 76, 79, 81, 84, HOLD, HOLD]),
        ] },
        Effect::Win => &Notes { name: "win", step_milliseconds: 110, parts: &[
            Part(Square, &[67, 72, 76, 79, HOLD, 77, 81, 84, HOLD, HOLD, HOLD]),
            Part(Triangle, &[48, HOLD, HOLD, 52, HOLD, 53, 55, 60, HOLD, HOLD, HOLD]),
        ] },
        Effect::Lose => &Notes { name: "lose", step_milliseconds: 190, parts: &[
            Part(Square, &[64, 62, 60, 57, HOLD, HOLD]),
            Part(Triangle, &[48, HOLD, 47, 45, HOLD, HOLD]),
        ] },
        Effect::Eat => &Notes { name: "eat", step_milliseconds: 35, parts: &[Part(Square, &[79, 86])] },
        Effect::Crash => &Notes { name: "crash", step_milliseconds: 90, parts: &[
            Part(Noise, &[100, 84, HOLD, HOLD]),
            Part(Triangle, &[43, 36, HOLD, HOLD]),
        ] },
    }
}

/// The menu music: eight bars over A minor, F, C and G.
#[rustfmt::skip]
pub static MUSIC: Notes = Notes { name: "music", step_milliseconds: 230, parts: &[
    Part(Triangle, &[
        69, HOLD, 72, 76, HOLD, 74, 72, REST,   69, HOLD, 72, 77, HOLD, 76, 72, REST,
        67, HOLD, 72, 76, HOLD, 79, 76, REST,   74, HOLD, 71, 67, HOLD, HOLD, REST, REST,
        76, 74, 72, 69, HOLD, 72, 76, REST,     77, 76, 72, 69, HOLD, 72, 77, REST,
        79, 76, 72, 76, HOLD, 74, 72, REST,     71, HOLD, 74, 71, HOLD, HOLD, REST, REST,
    ]),
    Part(Triangle, &[
        45, HOLD, 52, HOLD, 57, HOLD, 52, HOLD, 41, HOLD, 48, HOLD, 53, HOLD, 48, HOLD,
        48, HOLD, 55, HOLD, 60, HOLD, 55, HOLD, 43, HOLD, 50, HOLD, 55, HOLD, 50, HOLD,
        45, HOLD, 52, HOLD, 57, HOLD, 52, HOLD, 41, HOLD, 48, HOLD, 53, HOLD, 48, HOLD,
        48, HOLD, 55, HOLD, 60, HOLD, 55, HOLD, 43, HOLD, 50, HOLD, 55, HOLD, REST, REST,
    ]),
] };
