//! How the ladder of prizes looks.

use arcade::{Canvas, Style, ui};

use super::Screen;
use crate::games::millionaire::ladder::{LEVELS, Pounds, SAFE_LEVELS, last_safe};
use crate::games::millionaire::moment::Moment;
use crate::games::millionaire::rules::{Game, Phase};
use crate::shell::theme::{self, Role};
use crate::shell::view::text;
use crate::shell::words::spelled;

/// The rows of the ladder in its frame, with the sums under it.
pub const HEIGHT: i32 = LEVELS as i32 + 5;

/// The columns of the ladder in its frame.
pub fn width(canvas: &Canvas) -> i32 {
    if canvas.profile().is_ascii() { 24 } else { 21 }
}

/// Draws the levels from the top down, with those that have been climbed lit.
pub fn draw(canvas: &mut Canvas, screen: &Screen) {
    let game = screen.game;
    // During the suspense, the ladder leaves out the answer just given.
    let is_judged = screen.moment != Moment::Suspense;
    let answered = if is_judged { game.answered() } else { game.level() - 1 };
    let width = canvas.width();
    let profile = canvas.profile();
    let pitch = if canvas.height() >= HEIGHT + LEVELS as i32 - 1 { 2 } else { 1 };
    let rows = 3 + pitch * (LEVELS as i32 - 1);
    let mut canvas = canvas.centered(width, rows + 3);
    ui::panel(&mut canvas.region(0, 0, width, rows), "", theme::FRAME);
    for (y, level) in (1..).step_by(pitch as usize).zip((1..=LEVELS).rev()) {
        let is_safe = SAFE_LEVELS.contains(&level);
        let style = level_style(level, game, answered);
        let mut row = canvas.region(1, y, width - 2, 1);
        row.fill(' ', style);
        let pointer = if level == game.level() { '►' } else { ' ' };
        let number = if is_safe { format!("*{level}") } else { level.to_string() };
        row.text(0, 0, format_args!("{pointer}{number:>3}"), style);
        row.text_right(width - 3, 0, spelled(Pounds::at(level), profile), style);
    }
    let guaranteed = Pounds::at(if answered == LEVELS { LEVELS } else { last_safe(answered) });
    let walk_away = match game.phase() {
        Phase::Over(ending) if is_judged => ending.prize(),
        _ => Pounds::at(answered),
    };
    let sums = [
        ("Walk away", walk_away, theme::NOTICE),
        ("Guaranteed", guaranteed, theme::GOOD),
        ("Best", screen.best, theme::TEXT),
    ];
    for (y, (label, sum, style)) in (rows..).zip(sums) {
        text::labelled(&mut canvas, y, (label, theme::FAINT), (&spelled(sum, profile), style));
    }
}

/// The style of a level's row, once so many questions are shown as answered.
fn level_style(level: usize, game: &Game, answered: usize) -> Style {
    if level == game.level() {
        return if level == answered { Role::Good.filled() } else { Role::Notice.filled() };
    }
    if level <= answered {
        return theme::GOOD;
    }
    if level > game.top_level() {
        return theme::FAINT;
    }
    if SAFE_LEVELS.contains(&level) || level == LEVELS {
        theme::STRONG
    } else {
        Role::Notice.text()
    }
}
