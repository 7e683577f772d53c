//! The first three places, on steps.

use arcade::Canvas;

use crate::party::naming;
use crate::party::roster::Guest;
use crate::shell::theme::{self, Role};
use crate::shell::words::ordinal;

/// The most columns of one step.
const MAX_STEP_WIDTH: i32 = 30;
/// For each place, its step's height in sevenths, and its colour.
const STEPS: [(i32, Role); 3] = [(7, Role::Notice), (5, Role::Accent), (3, Role::Good)];

/// Draws the podium of a ranking across a canvas, with its steps `risen` from 0 to 1. Guests who
/// share a place share its step.
pub fn draw(canvas: &mut Canvas, ranking: &[(usize, &Guest)], risen: f32) {
    let (width, height) = (canvas.width(), canvas.height());
    let step_width = (width / 5).clamp(naming::WIDTH, MAX_STEP_WIDTH);
    let left = (width - step_width) / 2;
    let pitch = step_width + 1 + i32::from(width >= 60);
    let earned =
        ranking.partition_point(|(place, guest)| *place <= STEPS.len() && guest.has_scored());
    let places: Vec<_> = ranking[..earned].chunk_by(|one, next| one.0 == next.0).collect();
    let most_sharing = places.iter().map(|sharing| sharing.len()).max().unwrap_or(0);
    let name_rows = (most_sharing as i32).min(height / 2);
    let tallest = height - name_rows - 1;
    for (sharing, offset) in places.into_iter().zip([0, -pitch, pitch]) {
        let (place, first) = sharing[0];
        let (sevenths, role) = STEPS[place - 1];
        let rows = ((tallest * sevenths + 3) / 7).min((tallest as f32 * risen) as i32).max(1);
        let mut column = canvas.region(left + offset, 0, step_width, height);
        let score_row = height - rows - 1;
        let names = names(sharing, name_rows as usize);
        for (y, name) in (score_row - names.len() as i32..).zip(names) {
            column.text_centered(y, name, theme::STRONG);
        }
        column.text_centered(score_row, first.score, theme::TEXT);
        let mut step = column.region(0, height - rows, step_width, rows);
        step.fill(' ', role.filled());
        step.text_centered(i32::from(rows > 2), ordinal(place), role.filled().bold());
    }
}

/// The names of those who share a place, in at most so many rows.
fn names(sharing: &[(usize, &Guest)], rows: usize) -> Vec<String> {
    let mut names: Vec<_> = sharing.iter().map(|(_, guest)| guest.name.clone()).collect();
    if names.len() > rows {
        names.truncate(rows - 1);
        names.push(format!("and {} more", sharing.len() - names.len()));
    }
    names
}
