//! Frames of many colours, in which light and fading change cells that do not move.

use super::pictures::{cast, landscape};
use crate::workloads::Color::{self, Rgb};
use crate::workloads::{bounce, rand};

/// A character in its own colours.
#[derive(Clone, Copy)]
pub struct Letter {
    pub x: u16,
    pub y: u16,
    pub ch: char,
    pub fg: Color,
    pub bg: Color,
}

/// A colour in a light from 0 to 1.
fn in_light(rgb: [u8; 3], light: f64) -> Color {
    let [r, g, b] = rgb.map(|level| (f64::from(level) * light) as u8);
    Rgb(r, g, b)
}

/// Ray-cast walls of textured bricks that darken with distance, seen by someone who turns.
pub fn walls(width: usize, height: usize, t: usize) -> Vec<Color> {
    const TEXELS: [[u8; 3]; 4] = [[170, 165, 150], [190, 90, 60], [160, 70, 50], [205, 115, 75]];
    let mut pixels = vec![Color::Default; width * height];
    for x in 0..width {
        let angle = ((x as f64 / width as f64 - 0.5) * 1.2).atan();
        let (distance, along) = cast(t as f64 * 0.03 + angle);
        let depth = distance * angle.cos();
        for y in 0..height {
            let from_middle = y as f64 / height as f64 - 0.5;
            let level = from_middle * depth / 2.0;
            let (across, down) = ((along * 8.0) as usize, ((level + 0.5) * 16.0) as usize);
            let is_mortar = down % 4 == 0 || (across + down / 4 * 4) % 8 == 0;
            let texel = if is_mortar { 0 } else { 1 + rand(across % 16, down) % 3 };
            pixels[y * width + x] = match level {
                ..-0.5 => in_light([50, 50, 90], 0.5 - from_middle),
                0.5.. => in_light([110, 100, 80], 0.5 + from_middle),
                _ => in_light(TEXELS[texel], (2.0 / depth).min(1.0)),
            };
        }
    }
    pixels
}

/// Sparks that drift and fade, on a fortieth of the pixels of a still picture.
pub fn sparks(width: usize, height: usize, t: usize) -> Vec<Color> {
    const LIFE: usize = 24;
    let mut pixels = landscape(width, height, 0);
    for spark in 0..width * height / 40 {
        let (birth, age) = ((t + spark) / LIFE, (t + spark) % LIFE);
        let x = (rand(spark, 2 * birth) + age * (spark % 3) / 2) % width;
        let y = (rand(spark, 2 * birth + 1) + age * age / 40) % height;
        pixels[y * width + x] = in_light([255, 200, 80], 1.0 - age as f64 / LIFE as f64);
    }
    pixels
}

/// A dungeon of characters, lit by a torch that moves.
pub fn torch(width: usize, height: usize, t: usize) -> Vec<Letter> {
    let torch = (width / 4 + bounce(t, width / 2), height / 4 + bounce(t / 3, height / 2));
    let letter = |at: usize| {
        let (x, y) = (at % width, at / width);
        let (ch, fg, bg) = match (rand(x / 6, y / 3) % 4, rand(x, y) % 12) {
            _ if (x, y) == torch => ('@', [255, 255, 255], [90, 70, 40]),
            (0, _) => ('#', [220, 190, 150], [110, 85, 60]),
            (_, 0) => ('"', [110, 210, 90], [60, 50, 35]),
            _ => ('.', [190, 170, 130], [60, 50, 35]),
        };
        let distance = (x.abs_diff(torch.0) as f64 / 2.0).hypot(y.abs_diff(torch.1) as f64);
        let light = (1.0 - distance / (height as f64 * 0.4)).max(0.15);
        Letter { x: x as u16, y: y as u16, ch, fg: in_light(fg, light), bg: in_light(bg, light) }
    };
    (0..width * height).map(letter).collect()
}

/// Columns of letters that fall at three speeds, and fade behind their heads.
pub fn rain(width: usize, height: usize, t: usize) -> Vec<Letter> {
    let letter = |at: usize| {
        let (x, y) = (at % width, at / width);
        let length = 8 + rand(x, 0) % 12;
        let head = (rand(x, 1) + t / (1 + x % 3)) % (2 * height + length);
        let fg = match head.checked_sub(y).filter(|&behind| behind < length)? {
            0 => Rgb(220, 255, 220),
            behind => in_light([40, 255, 90], 1.0 - behind as f64 / length as f64),
        };
        let ch = char::from(b'!' + (rand(at, (t + rand(at, 0)) / 30) % 90) as u8);
        Some(Letter { x: x as u16, y: y as u16, ch, fg, bg: Color::Default })
    };
    (0..width * height).filter_map(letter).collect()
}
