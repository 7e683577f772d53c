//! The best three, on steps.

use arcade::Canvas;

use crate::party::naming;
use crate::party::roster::Roster;
use crate::shell::theme::{self, Role};
use crate::shell::words::ordinal;

/// The most columns of one step.
const MAX_STEP_WIDTH: i32 = 30;
/// The rows over a step, for a name and a score.
const LABEL_ROWS: i32 = 2;
/// For each place, its step's height in sevenths, and its colour.
const STEPS: [(i32, Role); 3] = [(7, Role::Notice), (5, Role::Accent), (3, Role::Good)];

/// Draws the podium across a canvas, with its steps `risen` from 0 to 1.
pub fn draw(canvas: &mut Canvas, roster: &Roster, risen: f32) {
    let (width, height) = (canvas.width(), canvas.height());
    let step_width = (width / 5).clamp(naming::WIDTH, MAX_STEP_WIDTH);
    let left = (width - step_width) / 2;
    let pitch = step_width + 1 + i32::from(width >= 60);
    let tallest = height - LABEL_ROWS;
    let earned = roster.ranking().into_iter().filter(|(_, guest)| guest.score + guest.wins > 0);
    for ((place, guest), offset) in earned.zip([0, -pitch, pitch]) {
        let (sevenths, role) = STEPS[place - 1];
        let rows = ((tallest * sevenths + 3) / 7).min((tallest as f32 * risen) as i32).max(1);
        let mut column = canvas.region(left + offset, 0, step_width, height);
        column.text_centered(height - rows - 2, &guest.name, theme::STRONG);
        column.text_centered(height - rows - 1, guest.score, theme::TEXT);
        let mut step = column.region(0, height - rows, step_width, rows);
        step.fill(' ', role.filled());
        step.text_centered(i32::from(rows > 2), ordinal(place), role.filled().bold());
    }
}
