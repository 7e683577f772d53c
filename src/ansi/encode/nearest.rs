//! The nearest colour in a palette, from small tables and with no branch.
//!
//! Among 256 colours, the nearest is in the colour cube or is a grey. The squared distance to either
//! is the sum of the squared channels, which both share, and a term that tables hold: one part for
//! each channel for the cube, and one by the channels' sum for the grey.

use std::hint::select_unpredictable;

use crate::grid::{CUBE_LEVELS, palette_rgb};

/// The nearest level of the cube, or the nearest grey.
#[derive(Clone, Copy)]
struct Match {
    /// The level's number, or the grey's palette index.
    number: u8,
    /// The squared distance, less the part that is the same for every match.
    distance: i32,
}

/// The match in the cube for each value of a channel.
static CUBE: [Match; 256] = {
    let (mut table, mut value) = ([Match { number: 0, distance: 0 }; 256], 0);
    while value < 256 {
        let number = match value {
            0..48 => 0,
            48..115 => 1,
            _ => (value - 35) / 40,
        };
        let level = CUBE_LEVELS[number] as i32;
        table[value] = Match { number: number as u8, distance: level * (level - 2 * value as i32) };
        value += 1;
    }
    table
};

/// The grey for each sum of three channels.
static GREYS: [Match; 766] = {
    let (mut table, mut sum) = ([Match { number: 0, distance: 0 }; 766], 0_usize);
    while sum < 766 {
        let step = (sum / 3).saturating_sub(3) / 10;
        let number = if step > 23 { 255 } else { 232 + step as u8 };
        let level = palette_rgb(number)[0] as i32;
        table[sum] = Match { number, distance: level * (3 * level - 2 * sum as i32) };
        sum += 1;
    }
    table
};

/// The closer of the nearest cube colour and the nearest grey.
#[inline(always)]
pub fn of_256(r: u8, g: u8, b: u8) -> u8 {
    let (r, g, b) = (usize::from(r), usize::from(g), usize::from(b));
    let (grey, r, g, b) = (GREYS[r + g + b], CUBE[r], CUBE[g], CUBE[b]);
    let cube = 16 + 36 * r.number + 6 * g.number + b.number;
    select_unpredictable(grey.distance < r.distance + g.distance + b.distance, grey.number, cube)
}

/// Matches by hue, because the nearest by distance turns every muted colour grey.
#[inline(always)]
pub fn of_16(r: u8, g: u8, b: u8) -> u8 {
    let (high, low) = (r.max(g).max(b), r.min(g).min(b));
    let lightness = usize::from(high >= 48) + usize::from(high >= 150) + usize::from(high >= 225);
    let lit = |level| u8::from(level > high.midpoint(low));
    let hue = lit(r) | lit(g) << 1 | lit(b) << 2 | u8::from(high > 215) << 3;
    select_unpredictable(high - low < 40, [0, 8, 7, 15][lightness], hue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn palette_colours_are_their_own_nearest() {
        for index in 16..=255 {
            let [r, g, b] = palette_rgb(index);
            assert_eq!(of_256(r, g, b), index);
        }
    }

    #[test]
    fn no_palette_colour_is_nearer() {
        let levels = || (0..=255).step_by(17);
        for rgb in
            levels().flat_map(|r| levels().flat_map(move |g| levels().map(move |b| [r, g, b])))
        {
            let distance = |index| -> u32 {
                palette_rgb(index)
                    .iter()
                    .zip(rgb)
                    .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                    .sum()
            };
            let found = distance(of_256(rgb[0], rgb[1], rgb[2]));
            assert_eq!(Some(found), (16..=255).map(distance).min(), "{rgb:?}");
        }
    }
}
