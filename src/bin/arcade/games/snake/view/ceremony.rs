//! The screens that celebrate a stage that is cleared and a match that is won.

use arcade::{Canvas, ColorDepth};

use super::skin;
use crate::games::snake::campaign::STARS;
use crate::shell::sounds::Effect;
use crate::shell::theme::{self, Role};
use crate::shell::view::{confetti, hints, logo, page};

/// The ticks that a ceremony takes, and those from one star to the next.
pub const TICKS: u32 = 110;
const TICKS_PER_STAR: u32 = 22;
/// The ticks for which a star flashes when it appears.
const FLASH_TICKS: u32 = 5;
/// A star, in pixels.
const STAR: [&str; 10] = [
    ".....#.....",
    "....###....",
    "....###....",
    "###########",
    ".#########.",
    "..#######..",
    "..#######..",
    ".####.####.",
    ".###...###.",
    ".#.......#.",
];
/// The columns that a star and its caption take, for each column of one of its pixels.
const STAR_COLUMNS: i32 = 13;

/// What is celebrated.
#[derive(Clone, Copy)]
pub enum Ceremony<'a> {
    /// Which of a stage's stars were won.
    Stars([bool; STARS.len()]),
    MatchWinner {
        id: usize,
        name: &'a str,
    },
}

impl Ceremony<'_> {
    /// The last row that it draws in. The ending goes under that.
    pub fn last_row(canvas: &Canvas) -> i32 {
        (canvas.height() - 1) / 2
    }

    /// The sound that starts at tick `ticks`, if any.
    pub fn sound_at(self, ticks: u32) -> Option<Effect> {
        match self {
            Self::Stars(won) => {
                let comes = |star: usize| won[star] && ticks == arrival(star);
                (0..won.len()).any(comes).then_some(Effect::Right)
            }
            Self::MatchWinner { .. } => (ticks == 0).then_some(Effect::Win),
        }
    }

    /// Draws the ceremony at tick `ticks`.
    pub fn draw(self, canvas: &mut Canvas, ticks: u32) {
        let has_confetti = !matches!(self, Self::Stars(won) if won.contains(&false));
        if has_confetti && ticks <= TICKS {
            confetti::draw(canvas, ticks * confetti::TICKS / TICKS);
        }
        page::footer(canvas, &[hints::SKIP]);
        let mut area = canvas.region(0, 1, canvas.width(), Self::last_row(canvas));
        match self {
            Self::Stars(won) => draw_stars(&mut area, won, ticks),
            Self::MatchWinner { id, name } => {
                let height_of = |word| logo::height(&area, word, area.height() - 2);
                // The large font has only plain letters and digits.
                let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ');
                let word = if is_plain && height_of(name) > 0 { name } else { "Winner" };
                let rows = height_of(word);
                let top = (area.height() - rows - 1) / 2;
                let mut letters = area.region(0, top, area.width(), rows);
                logo::draw_in(&mut letters, word, |_| Role::Hue(id));
                let words = format_args!(" {name} wins the match ");
                area.text_centered(top + rows + 1, words, skin::text(id));
            }
        }
    }
}

/// The tick at which a star appears.
fn arrival(star: usize) -> u32 {
    (star as u32 + 1) * TICKS_PER_STAR
}

/// Draws the stars side by side, each over its caption. Those that were won light up in turn.
fn draw_stars(area: &mut Canvas, won: [bool; STARS.len()], ticks: u32) {
    let count = STARS.len() as i32;
    let star_rows = STAR.len() as i32 / 2;
    let dot = (area.width() / (count * STAR_COLUMNS)).min((area.height() - 2) / star_rows).max(1);
    let share = (area.width() / count).min(STAR_COLUMNS * dot + 4);
    let has_colors = area.profile().colors() != ColorDepth::Monochrome;
    let mut all = area.centered(share * count, star_rows * dot + 2);
    for (star, caption) in STARS.into_iter().enumerate() {
        let mut place = all.region(share * star as i32, 0, share, all.height());
        let age = ticks.checked_sub(arrival(star)).filter(|_| won[star]);
        let style = if age.is_some() { theme::NOTICE } else { theme::FAINT };
        place.text_centered(star_rows * dot + 1, caption, style);
        let role = match age {
            Some(..FLASH_TICKS) => Role::Ghost,
            Some(_) => Role::Gold,
            None if has_colors => Role::Wreck,
            None => continue,
        };
        let left = (share - STAR[0].len() as i32 * dot) / 2;
        for (y, row) in (0..).zip(STAR) {
            for (x, _) in (0..).zip(row.chars()).filter(|&(_, pixel)| pixel == '#') {
                place.pixels().rect(left + x * dot, y * dot, dot, dot, role.color());
            }
        }
    }
}
