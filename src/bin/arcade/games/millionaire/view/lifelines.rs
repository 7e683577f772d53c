//! The audience's vote and the friend's call, each of which takes the question's place.

use arcade::{Canvas, text_width, ui};

use super::Screen;
use crate::games::millionaire::ladder::OPTIONS;
use crate::games::millionaire::lifelines::Lifeline;
use crate::games::millionaire::moment::{RINGING_TICKS, VOTING_TICKS};
use crate::games::millionaire::rules::Game;
use crate::quiz::Labels;
use crate::shell::theme::{self, Role};
use crate::shell::view::text;
use crate::shell::words::spelled;

/// The rows above the help: the lifeline's name, two for the question, and a gap.
const HEADING_ROWS: i32 = 4;
/// The rows for an option's text under its bar.
const OPTION_ROWS: i32 = 2;

#[rustfmt::skip]
const TELEPHONE: [&str; 5] = [
    r"  .-----------.  ",
    r" (__/`-----'\__) ",
    r"    / o o o \    ",
    r"   /  o o o  \   ",
    r"  '-----------'  ",
];

/// Draws a lifeline's help under the question, so many ticks after it was asked for.
pub fn draw(canvas: &mut Canvas, screen: &Screen, lifeline: Lifeline, ticks: u32) {
    let width = canvas.width();
    let question = spelled(&screen.game.question().text, canvas.profile());
    canvas.text_centered(0, lifeline.name(), theme::NOTICE);
    text::centered(&mut canvas.region(0, 1, width, 2), &question, theme::STRONG);
    let mut stage = canvas.region(0, HEADING_ROWS, width, canvas.height() - HEADING_ROWS);
    match lifeline {
        Lifeline::Audience => draw_votes(&mut stage, screen.game, ticks),
        Lifeline::Friend => draw_call(&mut stage, screen, ticks),
        Lifeline::FiftyFifty => {}
    }
}

/// Draws a bar for each option that is left. They rise together, and each stops at its own share.
fn draw_votes(canvas: &mut Canvas, game: &Game, ticks: u32) {
    let help = game.help();
    let each = canvas.width() / OPTIONS as i32;
    let floor = canvas.height() - OPTION_ROWS - 1;
    let counted = 100 * ticks.min(VOTING_TICKS) / VOTING_TICKS;
    for (place, share) in help.votes.into_iter().flatten().enumerate() {
        if help.hidden[place] {
            continue;
        }
        let share = share.min(counted);
        let mut column = canvas.region(each * place as i32, 0, each - 1, canvas.height());
        let rows = (share * (floor - 1).max(0) as u32).div_ceil(100) as i32;
        column
            .region(0, floor - rows, each - 1, rows)
            .inset(each / 5, 0)
            .fill('█', Role::Accent.text());
        column.text_centered(floor - rows - 1, format_args!("{share}%"), theme::STRONG);
        let option = format!("{}. {}", Labels::Letters.of(place), game.question().options[place]);
        let option = spelled(option, column.profile());
        text::centered(
            &mut column.region(0, floor + 1, each - 1, OPTION_ROWS),
            &option,
            theme::TEXT,
        );
    }
}

/// Draws a telephone if there is room, over a box in which the friend's words appear one by one.
fn draw_call(canvas: &mut Canvas, screen: &Screen, ticks: u32) {
    let width = canvas.width();
    let advice = screen.game.help().advice.as_deref().unwrap_or_default();
    let advice = spelled(advice, canvas.profile());
    let box_rows = (text::rows(&advice, width - 4) + 4).min(canvas.height());
    let above = Some(TELEPHONE.len() as i32 + 1).filter(|rows| rows + box_rows <= canvas.height());
    let above = above.unwrap_or(0);
    let mut call = canvas.centered(width, above + box_rows);
    let shake = if ticks < RINGING_TICKS { (ticks / 4 % 2) as i32 } else { 0 };
    for (y, line) in (0..above).zip(TELEPHONE) {
        call.text((width - text_width(line)) / 2 + shake, y, line, theme::NOTICE);
    }
    theme::on(&mut call.region(0, above, width, box_rows), screen.lighting().banner, |speech| {
        let mut speech = speech.inset(2, 2);
        let style = Role::BannerText.text().bold();
        let Some(spoken) = ticks.checked_sub(RINGING_TICKS) else {
            return speech.text_centered(speech.height() / 2, "Ring, ring...", style);
        };
        let mut left = spoken as usize;
        for (y, line) in (0..speech.height()).zip(ui::wrap(&advice, width - 4)) {
            let said: String = line.chars().take(left).collect();
            speech.text((speech.width() - text_width(line)) / 2, y, said, style);
            left = left.saturating_sub(line.chars().count() + 1);
        }
    });
}
