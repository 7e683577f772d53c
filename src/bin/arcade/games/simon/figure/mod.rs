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
mod tests {
    use super::*;

    #[test]
    fn no_arm_touches_the_bow_tie_or_covers_another_part() {
        use Arm::{Down, OnHead, OnHip, Out, PalmUp, Up, Waving};
        for size in [0, 20, 30].map(|height| Figure::fitting(100, height)) {
            for arm in [Down, Out, Up, Waving, OnHead, OnHip, PalmUp] {
                let mut drawn = std::collections::HashSet::new();
                sketch(Pose::REST.arms(arm, arm), size, &mut |x, y, _, part| {
                    let is_new = drawn.insert((x, y));
                    if matches!(part, Part::Body) {
                        let is_by_tie = y == size.rows_above_tie() && x.abs() < size.radius;
                        assert!(is_new && !is_by_tie, "{arm:?} at {x}, {y}");
                    }
                });
            }
        }
    }

    #[test]
    fn his_right_hand_is_on_the_left_of_the_screen_at_every_size() {
        for size in [0, 20, 30].map(|height| Figure::fitting(100, height)) {
            let mut raised = Vec::new();
            sketch(Pose::REST.arms(Arm::Up, Arm::Down), size, &mut |x, y, _, part| {
                if matches!(part, Part::Body) && y < size.rows_above_tie() {
                    raised.push(x);
                }
            });
            assert!(!raised.is_empty() && raised.iter().all(|&x| x < -size.radius));
        }
    }
}
