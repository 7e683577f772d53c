//! Simon himself: an ASCII stick figure in three sizes.

mod pose;
mod size;
mod sketch;

use arcade::{Canvas, Style};

use crate::shell::theme::{self, Role};
pub use pose::{Arm, Eyes, Leg, Mouth, Pose, Prop};
pub use size::Figure;
use size::SMALL;
use sketch::{Part, sketch};

impl Figure {
    /// Draws him in the middle of the canvas, with his hair in row `top`.
    pub fn draw(&self, canvas: &mut Canvas, top: i32, pose: Pose) {
        let middle = canvas.width() / 2;
        sketch(pose, self, &mut |x, y, c, part| canvas.put(middle + x, top + y, c, style(part)));
    }
}

/// A pose as lines of plain text.
pub fn picture(pose: Pose) -> String {
    let mut rows = vec![vec![' '; SMALL.width() as usize]; SMALL.height() as usize];
    sketch(pose.moved(0, 0), &SMALL, &mut |x, y, c, _| {
        let row = rows.get_mut(y as usize);
        if let Some(cell) = row.and_then(|row| row.get_mut((x + SMALL.width() / 2) as usize)) {
            *cell = c;
        }
    });
    rows.iter().map(|row| String::from_iter(row).trim_end().to_owned() + "\n").collect()
}

/// How a part of him is coloured.
fn style(part: Part) -> Style {
    match part {
        Part::Skin => theme::NOTICE,
        Part::Hair | Part::BowTie => theme::BAD,
        Part::Face | Part::Body => theme::STRONG,
        Part::Cheek => Role::Hue(3).text().bold(),
        Part::Prop => theme::ACCENT,
    }
}

#[cfg(test)]
mod tests;
