//! How the ladder of prizes looks.

use arcade::{Canvas, Style, ui};

use crate::games::millionaire::ladder::{LEVELS, Pounds, SAFE_LEVELS};
use crate::shell::theme::{self, Role};
use crate::shell::view::text;
use crate::shell::words::spelled;

/// The rows of the ladder in its frame, with the sums under it.
pub const HEIGHT: i32 = LEVELS as i32 + 5;

/// How far the player has come.
pub struct Climb {
    /// The level being played, the last one answered, and the last that has a question.
    pub level: usize,
    pub answered: usize,
    pub top: usize,
    /// What a wrong answer would leave, and what walking away would pay.
    pub guaranteed: Pounds,
    pub walk_away: Pounds,
    pub best: Pounds,
}

/// The columns of the ladder in its frame.
pub fn width(canvas: &Canvas) -> i32 {
    if canvas.profile().is_ascii() { 24 } else { 21 }
}

/// Draws the levels from the top down, with those that have been climbed lit.
pub fn draw(canvas: &mut Canvas, climb: &Climb) {
    let width = canvas.width();
    let profile = canvas.profile();
    let pitch = if canvas.height() >= HEIGHT + LEVELS as i32 - 1 { 2 } else { 1 };
    let rows = 3 + pitch * (LEVELS as i32 - 1);
    let mut canvas = canvas.centered(width, rows + 3);
    ui::panel(&mut canvas.region(0, 0, width, rows), "", theme::FRAME);
    for (y, level) in (1..).step_by(pitch as usize).zip((1..=LEVELS).rev()) {
        let is_safe = SAFE_LEVELS.contains(&level);
        let style = level_style(level, climb);
        let mut row = canvas.region(1, y, width - 2, 1);
        row.fill(' ', style);
        let pointer = if level == climb.level { '►' } else { ' ' };
        let number = if is_safe { format!("*{level}") } else { level.to_string() };
        row.text(0, 0, format_args!("{pointer}{number:>3}"), style);
        row.text_right(width - 3, 0, spelled(Pounds::at(level), profile), style);
    }
    let sums = [
        ("Walk away", climb.walk_away, theme::NOTICE),
        ("Guaranteed", climb.guaranteed, theme::GOOD),
        ("Best", climb.best, theme::TEXT),
    ];
    for (y, (label, sum, style)) in (rows..).zip(sums) {
        text::labelled(&mut canvas, y, (label, theme::FAINT), (&spelled(sum, profile), style));
    }
}

/// The style of a level's row.
fn level_style(level: usize, climb: &Climb) -> Style {
    if level == climb.level {
        return if level == climb.answered { Role::Good.filled() } else { Role::Notice.filled() };
    }
    if level <= climb.answered {
        return theme::GOOD;
    }
    if level > climb.top {
        return theme::FAINT;
    }
    if SAFE_LEVELS.contains(&level) || level == LEVELS {
        theme::STRONG
    } else {
        Role::Notice.text()
    }
}
