//! The palette colour that looks most like another, in one load.
//!
//! Colours are compared in Oklab, whose distances follow the eye, and losing or changing the hue
//! counts for more than gaining strength or changing lightness. That search is slow, so each answer
//! is kept in a table with 64 levels of each channel. It starts as zeros, so only the pages of the
//! colours in use ever take memory.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::grid::palette_rgb;

/// The bits of each channel that choose an entry of a table.
const BITS: u32 = 6;

/// For each colour, 0 if it has not been looked for, or else one more than its match's place.
type Table = [AtomicU8; 1 << (3 * BITS)];

/// What the sixteen named colours look like in a typical theme, as `0xRRGGBB`. xterm's own are so
/// strong that every muted colour would be nearer to grey.
const TYPICAL_16: [u32; 16] = [
    0x101010, 0xbe2828, 0x32a032, 0xbe9b1e, 0x3250be, 0xa03ca5, 0x1ea0a5, 0xd2d2d2, 0x6e6e6e,
    0xfa4646, 0x64eb50, 0xfaf050, 0x698cfa, 0xf064f0, 0x46ebeb, 0xffffff,
];

/// How much a squared difference in hue, or a loss of chroma, counts.
const HUE_WEIGHT: f32 = 3.0;

/// The chroma up to which a colour looks grey, and so may only become a grey.
const MAX_GREY_CHROMA: f32 = 0.035;

/// A palette to choose from.
struct Choice {
    colors: Vec<Oklab>,
    /// How much a squared difference in lightness counts.
    lightness_weight: f32,
    /// How much a squared gain of chroma counts.
    gain_weight: f32,
}

/// A colour as its lightness, two axes of hue, and its distance from grey.
#[derive(Clone, Copy)]
struct Oklab {
    lightness: f32,
    a: f32,
    b: f32,
    chroma: f32,
}

/// The nearest of the 240 colours that are the same in every theme.
#[inline(always)]
pub fn of_256(rgb: [u8; 3]) -> u8 {
    static KNOWN: Table = [const { AtomicU8::new(0) }; _];
    static CHOICE: LazyLock<Choice> = LazyLock::new(|| Choice {
        colors: (16..=255).map(palette_rgb).map(Oklab::of).collect(),
        lightness_weight: 1.5,
        gain_weight: 1.3,
    });
    16 + look_up(rgb, &KNOWN, &CHOICE)
}

/// The nearest of the sixteen named colours. So few cannot match much more than the hue.
#[inline(always)]
pub fn of_16(rgb: [u8; 3]) -> u8 {
    static KNOWN: Table = [const { AtomicU8::new(0) }; _];
    static CHOICE: LazyLock<Choice> = LazyLock::new(|| Choice {
        colors: TYPICAL_16.map(u32::to_be_bytes).map(|[_, rgb @ ..]| Oklab::of(rgb)).into(),
        lightness_weight: 0.35,
        gain_weight: 0.15,
    });
    look_up(rgb, &KNOWN, &CHOICE)
}

/// The place of a colour's match in a palette.
#[inline(always)]
fn look_up(rgb: [u8; 3], known: &Table, choice: &LazyLock<Choice>) -> u8 {
    let [r, g, b] = rgb.map(|level| usize::from(level >> (8 - BITS)));
    let entry = &known[r << (2 * BITS) | g << BITS | b];
    entry.load(Ordering::Relaxed).checked_sub(1).unwrap_or_else(|| search(rgb, entry, choice))
}

/// Fills in a colour's entry, and returns the place of its match.
#[cold]
fn search(rgb: [u8; 3], entry: &AtomicU8, choice: &LazyLock<Choice>) -> u8 {
    // One colour stands for all that share the entry, so the answer does not depend on which came first.
    let wanted = Oklab::of(rgb.map(|level| level >> (8 - BITS) << (8 - BITS) | level >> BITS));
    let distances = choice.colors.iter().map(|&color| choice.distance(wanted, color));
    let nearest = (0..).zip(distances).min_by(|one, other| one.1.total_cmp(&other.1));
    let place = nearest.map_or(0, |(place, _)| place);
    entry.store(place + 1, Ordering::Relaxed);
    place
}

impl Choice {
    /// How wrong one colour looks in the place of another.
    fn distance(&self, wanted: Oklab, shown: Oklab) -> f32 {
        let square = |x: f32| x * x;
        if wanted.chroma < MAX_GREY_CHROMA && shown.chroma > MAX_GREY_CHROMA {
            return f32::INFINITY;
        }
        let gain = shown.chroma - wanted.chroma;
        let hue = square(shown.a - wanted.a) + square(shown.b - wanted.b) - square(gain);
        let chroma_weight = if gain > 0.0 { self.gain_weight } else { HUE_WEIGHT };
        self.lightness_weight * square(shown.lightness - wanted.lightness)
            + chroma_weight * square(gain)
            + HUE_WEIGHT * hue
    }
}

impl Oklab {
    /// An sRGB colour, by the matrices with which Björn Ottosson defined Oklab.
    fn of(rgb: [u8; 3]) -> Self {
        const TO_CONES: [[f32; 3]; 3] =
            [[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]];
        const TO_LAB: [[f32; 3]; 3] = [
            [0.21045, 0.79362, -0.00407],
            [1.97800, -2.42859, 0.45059],
            [0.02590, 0.78277, -0.80867],
        ];
        let times = |matrix: [[f32; 3]; 3], [x, y, z]: [f32; 3]| {
            matrix.map(|row| row[0] * x + row[1] * y + row[2] * z)
        };
        let linear = rgb.map(|level| match f32::from(level) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        let [lightness, a, b] = times(TO_LAB, times(TO_CONES, linear).map(f32::cbrt));
        Self { lightness, a, b, chroma: a.hypot(b) }
    }
}

#[cfg(test)]
mod tests;
