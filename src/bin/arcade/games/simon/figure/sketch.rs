//! Turns a pose into characters.
//!
//! Positions count from the bow tie. Limbs are strokes, so that they grow with the size. They are
//! described for the screen's right side, and mirrored for its left.

use super::{Arm, Figure, Leg, Pose, Prop};

/// What a character is a part of, which decides its colour.
#[derive(Clone, Copy)]
pub enum Part {
    Skin,
    Hair,
    Face,
    Cheek,
    BowTie,
    Body,
    Prop,
}

/// A straight run of one character: its step in columns and rows, and the character.
type Stroke = (i32, i32, char);

const OUTWARD: Stroke = (1, 0, '_');
const INWARD: Stroke = (-1, 0, '_');
const UP: Stroke = (0, -1, '|');
const DOWN: Stroke = (0, 1, '|');
const UP_AND_OUT: Stroke = (1, -1, '/');
const UP_AND_IN: Stroke = (-1, -1, '\\');
const DOWN_AND_OUT: Stroke = (1, 1, '\\');
const DOWN_AND_IN: Stroke = (-1, 1, '/');

/// A hand with its fingers spread.
const OPEN_HAND: &str = r"\|/";

/// Gives `mark` each character of a pose, with its column from the middle and row from the hair.
pub fn sketch(pose: Pose, size: &Figure, mark: &mut dyn FnMut(i32, i32, char, Part)) {
    let origin = (pose.offset.0 * size.limb / 2, pose.offset.1 + size.rows_above_tie());
    let mut pen = Pen { size, origin, side: 1, mark };
    pen.head(pose);
    pen.stroke((0, 1), DOWN, size.limb + 1);
    for (index, side) in [-1, 1].into_iter().enumerate() {
        pen.side = side;
        pen.arm(pose.arms[index]);
        pen.leg(pose.legs[index]);
        if let Some(prop) = pose.prop {
            pen.prop(prop);
        }
    }
    pen.art((0, 0), size.bow_tie, Part::BowTie);
}

/// Draws on one side of the figure.
struct Pen<'a> {
    size: &'a Figure,
    /// Where the bow tie is.
    origin: (i32, i32),
    /// 1 on the screen's right, and -1 on its left.
    side: i32,
    mark: &'a mut dyn FnMut(i32, i32, char, Part),
}

impl Pen<'_> {
    /// Draws the head and the face.
    fn head(&mut self, pose: Pose) {
        let Figure { head, hair, cheek, eyes, mouths, eye_at, cheek_at, limb, .. } = *self.size;
        let turn = pose.gaze * limb / 2;
        self.art((turn, -self.size.rows_above_tie()), hair, Part::Hair);
        for (y, line) in (-self.size.head_rows()..).zip(head) {
            self.art((0, y), line, Part::Skin);
        }
        for side in [-1, 1] {
            self.art((turn + side * eye_at.0, -eye_at.1), eyes[pose.eyes as usize], Part::Face);
            self.art((turn + side * cheek_at.0, -cheek_at.1), cheek, Part::Cheek);
        }
        self.art((turn, -cheek_at.1), mouths[pose.mouth as usize], Part::Face);
    }

    /// Draws an arm and its hand.
    fn arm(&mut self, arm: Arm) {
        let Figure { radius, limb, shoulder, fist, .. } = *self.size;
        let rows = self.size.head_rows();
        let (wrist, hand) = match arm {
            Arm::Down => (self.hang(limb + 1 - shoulder), fist),
            Arm::Out => (self.stroke((1, 1), OUTWARD, radius + 2), fist),
            Arm::Up => {
                let elbow = self.reach_past_head(rows / 2);
                (self.stroke(elbow, UP, rows / 2 + 1), OPEN_HAND)
            }
            Arm::Waving => (self.reach_past_head(rows * 2 / 3 + 1), OPEN_HAND),
            Arm::OnHead => {
                let (x, y) = self.reach_past_head(rows / 2);
                self.put((x, y), ')', Part::Body);
                let over = self.stroke((x - 1, y - 1), UP_AND_IN, rows / 2);
                (self.stroke(over, INWARD, radius - limb - 2), "mmm")
            }
            Arm::OnHip => {
                let (x, y) = self.hang(limb / 2);
                self.put((x, y), '>', Part::Body);
                self.stroke((x - 1, y + 1), DOWN_AND_IN, limb / 2 + 1 - shoulder);
                return;
            }
            Arm::PalmUp => {
                let (x, y) = self.hang(limb / 2);
                let elbow = self.stroke((x, y - 1), OUTWARD, radius - limb);
                let (x, y) = self.stroke(elbow, UP_AND_OUT, limb / 2);
                ((x + 1, y), "___")
            }
        };
        self.art(wrist, hand, Part::Skin);
    }

    /// Draws a shoulder and an arm that hangs from it for so many rows, and returns where it ends.
    fn hang(&mut self, rows: i32) -> (i32, i32) {
        self.stroke((1, 1), OUTWARD, self.size.shoulder - 1);
        self.stroke((2, self.size.shoulder), DOWN_AND_OUT, rows)
    }

    /// Draws an arm from the shoulder to so many rows up beside the head, and returns where it ends.
    fn reach_past_head(&mut self, rows: i32) -> (i32, i32) {
        let elbow = self.stroke((1, 1), OUTWARD, self.size.radius - 2);
        self.stroke(elbow, UP_AND_OUT, rows + 2)
    }

    /// Draws a leg and its shoe.
    fn leg(&mut self, leg: Leg) {
        let limb = self.size.limb;
        let (drop, reach) = match leg {
            Leg::Down => (limb, 0),
            Leg::Kicking => (limb / 2, limb + 1),
        };
        let (x, y) = self.stroke((1, limb + 2), DOWN_AND_OUT, drop);
        let (x, y) = self.stroke((x, y - 1), OUTWARD, reach);
        for toe in 0..limb / 2 {
            self.put((x + toe, y), '_', Part::BowTie);
        }
        self.put((x + limb / 2, y), ')', Part::BowTie);
    }

    /// Draws the marks on this side of the head.
    fn prop(&mut self, prop: Prop) {
        let radius = self.size.radius;
        let rows = self.size.head_rows();
        let corner = (radius, -rows - 1);
        let aside = (radius + 3, 2);
        let marks: &[_] = match prop {
            Prop::Music => &[(corner, '~'), (aside, '~')],
            Prop::Stars => &[(corner, '*'), (aside, '+')],
            Prop::Query => &[((radius + 2, -rows), '?')],
            Prop::Oops => &[((radius + 2, -rows), '!')],
            #[cfg(not(feature = "everything"))]
            Prop::Shake => {
                &[((radius + 2, -rows / 2 - 1), ')'), ((radius + 3, -rows / 2 - 1), ')')]
            }
        };
        marks.iter().for_each(|&(at, c)| self.put(at, c, Part::Prop));
    }

    /// Draws a run of characters, and returns the position after it.
    fn stroke(&mut self, (x, y): (i32, i32), (dx, dy, c): Stroke, length: i32) -> (i32, i32) {
        for step in 0..length {
            self.put((x + step * dx, y + step * dy), c, Part::Body);
        }
        (x + length * dx, y + length * dy)
    }

    /// Draws lines of art, each centred on a column, from a row down.
    fn art(&mut self, (middle, top): (i32, i32), art: &str, part: Part) {
        for (y, line) in (top..).zip(art.lines()) {
            let marks = (middle - line.len() as i32 / 2..).zip(line.chars());
            marks.filter(|&(_, c)| c != ' ').for_each(|(x, c)| self.put((x, y), c, part));
        }
    }

    /// Draws one character, mirrored if it is on the left.
    fn put(&mut self, (x, y): (i32, i32), c: char, part: Part) {
        let c = if self.side < 0 { mirrored(c) } else { c };
        (self.mark)(self.origin.0 + self.side * x, self.origin.1 + y, c, part);
    }
}

/// The character as a mirror shows it.
fn mirrored(c: char) -> char {
    match c {
        '/' => '\\',
        '\\' => '/',
        '(' => ')',
        ')' => '(',
        '<' => '>',
        '>' => '<',
        other => other,
    }
}
