//! Two pixel pictures of few colours.

use crate::workloads::Color::{self, Rgb};
use crate::workloads::{bounce, rand};

/// Hills, clouds and bricks in nine colours, a pixel further on in each frame, and a jumping hero.
pub fn landscape(width: usize, height: usize, t: usize) -> Vec<Color> {
    let hero_top = height * 2 / 3 - 8 - bounce(t, 10);
    let pixel = |column: usize, y: usize| {
        let x = column + t;
        let ground = height * 2 / 3 + bounce(x / 3, 5);
        let peak = height / 4 + bounce(x, height / 3) + bounce(x / 2, 4);
        let is_hero =
            (width / 4..width / 4 + 6).contains(&column) && (hero_top..hero_top + 8).contains(&y);
        match y {
            _ if is_hero && y < hero_top + 3 => Rgb(250, 205, 160),
            _ if is_hero => Rgb(215, 45, 45),
            _ if y >= ground + 3 && rand(x / 4, y / 3).is_multiple_of(4) => Rgb(105, 70, 40),
            _ if y >= ground + 3 => Rgb(140, 95, 55),
            _ if y >= ground => Rgb(70, 170, 70),
            _ if y >= peak + 2 => Rgb(100, 110, 140),
            _ if y >= peak => Rgb(205, 215, 230),
            _ if rand(x / 9, y / 3).is_multiple_of(9) => Rgb(250, 250, 255),
            _ => Rgb(110, 175, 245),
        }
    };
    (0..width * height).map(|at| pixel(at % width, at / width)).collect()
}

/// A ray-cast room of fifteen colours with banded walls, seen by someone who turns on the spot.
pub fn corridor(width: usize, height: usize, t: usize) -> Vec<Color> {
    let mut pixels = vec![Color::Default; width * height];
    for x in 0..width {
        let offset = (x as f64 / width as f64 - 0.5) * 1.2;
        let (distance, along) = cast(t as f64 * 0.07 + offset.atan());
        let depth = distance * offset.atan().cos();
        let shade = [230, 180, 130, 85][(distance as usize).saturating_sub(1).min(3)];
        for y in 0..height {
            // From -0.5 at the wall's top to 0.5 at its foot.
            let level = (y as f64 / height as f64 - 0.5) * depth / 2.4;
            let course = ((level + 0.5) * 7.0) as usize;
            let brick = (along * 4.0 + course as f64 / 2.0) as usize + course;
            pixels[y * width + x] = match brick % 3 {
                _ if level < -0.5 => Rgb(30, 30, 50),
                _ if level > 0.5 && y > height * 7 / 8 => Rgb(95, 90, 80),
                _ if level > 0.5 => Rgb(65, 60, 55),
                0 => Rgb(shade, shade / 2, shade / 3),
                1 => Rgb(shade - 30, shade / 3, shade / 4),
                _ => Rgb(shade / 2, shade / 2, shade - 20),
            };
        }
    }
    pixels
}

/// How far a ray at this angle goes in a room of 5 by 9, and where along the wall it lands.
pub fn cast(angle: f64) -> (f64, f64) {
    let (sin, cos) = angle.sin_cos();
    let to_side = if cos > 0.0 { 3.2 } else { -1.8 } / cos;
    let to_end = if sin < 0.0 { -3.5 } else { 5.5 } / sin;
    if to_side < to_end { (to_side, 3.5 + to_side * sin) } else { (to_end, 1.8 + to_end * cos) }
}
