//! How a game looks: the question on the left, the ladder on the right and the lifelines below.

use arcade::ui::{Extent, Scroll};
use arcade::{Canvas, Event, Key, ui};

use super::ladder::{LEVELS, OPTIONS, Pounds, SAFE_LEVELS};
use super::lifelines::Lifeline;
use super::rules::{Ending, Game, Phase, Selection};
use crate::quiz::{Labels, Mark, Paragraph, Passage};
use crate::shell::theme::{self, LOGO_HEIGHT};
use crate::shell::words::spelled;
use crate::storage::scores::ScoreRank;

/// The most columns that a game takes.
pub const WIDTH: i32 = 100;

/// The size of the ladder with its frame.
const LADDER_WIDTH: i32 = 24;
const LADDER_HEIGHT: i32 = LEVELS as i32 + 2;

/// The percentage points that one `#` stands for.
const POINTS_PER_MARK: u32 = 3;

/// Draws the whole game.
pub fn draw(canvas: &mut Canvas, game: &Game, rank: ScoreRank, scroll: &Scroll) -> Extent {
    let (width, height) = (canvas.width(), canvas.height() - 1);
    let mut side = canvas.region(width - LADDER_WIDTH, 0, LADDER_WIDTH, height);
    draw_ladder(&mut side.region(0, 0, LADDER_WIDTH, LADDER_HEIGHT), game);
    let banked = match game.phase() {
        Phase::Over(ending) => ("Won:", ending.prize()),
        _ => ("Banked:", Pounds::at(game.banked())),
    };
    let best = ("Best:", Pounds(rank.best.try_into().unwrap_or(u32::MAX)));
    for (y, (label, sum)) in (LADDER_HEIGHT..).zip([banked, best]) {
        side.text(2, y, label, theme::FAINT);
        side.text_right(LADDER_WIDTH - 2, y, spelled(sum, side.profile()), theme::TEXT);
    }

    let mut main = canvas.region(0, 0, width - LADDER_WIDTH - 1, height - 1);
    if let Phase::Over(ending) = game.phase() {
        return draw_ending(&mut main, game, ending, rank, scroll);
    }
    let extent = draw_question(&mut main, game, scroll);
    draw_lifelines(&mut canvas.region(0, height, width, 1), game);
    extent
}

/// Draws the levels from the top down.
fn draw_ladder(canvas: &mut Canvas, game: &Game) {
    let mut inside = ui::panel(canvas, "", theme::FRAME);
    for (y, level) in (0..).zip((1..=LEVELS).rev()) {
        let style = match level {
            _ if level == game.level() => theme::NOTICE,
            _ if level == game.banked() => theme::GOOD,
            _ if level > game.top_level() => theme::FAINT,
            _ => theme::TEXT,
        };
        let pointer = if level == game.level() { '►' } else { ' ' };
        let prize = spelled(Pounds::at(level), inside.profile());
        inside.text(0, y, format_args!("{pointer} {level:2}   {prize:>13}"), style);
        if SAFE_LEVELS.contains(&level) {
            inside.put(5, y, '*', theme::GOOD);
        }
    }
}

/// Draws each lifeline as a button, or as spent.
fn draw_lifelines(canvas: &mut Canvas, game: &Game) {
    let mut x = 0;
    for lifeline in Lifeline::ALL {
        let (key, name, start) = (lifeline.key(), lifeline.name(), x);
        if game.has(lifeline) {
            x = canvas.text(x, 0, format_args!("[{key}] "), theme::ACCENT);
            x = canvas.text(x, 0, name, theme::TEXT);
            canvas.region(start, 0, x - start, 1).on_click(Event::Key(Key::Char(key)));
        } else {
            x = canvas.text(x, 0, format_args!("[x] {name} (used)"), theme::FAINT);
        }
        x += 3;
    }
}

/// Draws a question that is open or was just answered, between its heading and its prompt.
fn draw_question(canvas: &mut Canvas, game: &Game, scroll: &Scroll) -> Extent {
    let (profile, width, last_row) = (canvas.profile(), canvas.width(), canvas.height() - 1);
    let heading = format!("Question {} for {}", game.level(), Pounds::at(game.level()));
    canvas.text(0, 0, spelled(heading, profile), theme::ACCENT);

    let mut passage = Passage::default();
    let won = Pounds::at(game.answered());
    let prompt = match (game.phase(), game.selection()) {
        (Phase::Asking, None) => String::new(),
        (Phase::Asking, Some(Selection::WalkAway)) => format!("Take {won} and go? Press Enter."),
        (Phase::Asking, Some(Selection::Option(place))) => {
            format!("Is {} your final answer? Press Enter.", Labels::Letters.of(place))
        }
        _ if game.banked() == game.level() => format!("You have {won}, and it is safe."),
        _ => format!("You have {won}."),
    };
    match game.phase() {
        Phase::Asking => add_open_question(&mut passage, game),
        _ => add_settled_question(&mut passage, game),
    }
    canvas.text(0, last_row, spelled(prompt, profile), theme::NOTICE);
    passage.draw(&mut canvas.region(0, 2, width, last_row - 2), scroll)
}

/// Draws the result over the last question.
fn draw_ending(
    canvas: &mut Canvas,
    game: &Game,
    ending: Ending,
    rank: ScoreRank,
    scroll: &Scroll,
) -> Extent {
    let (style, top) = match ending {
        Ending::Won => (theme::GOOD, LOGO_HEIGHT + 1),
        Ending::Lost(_) => (theme::BAD, 0),
        Ending::WalkedAway(_) => (theme::NOTICE, 0),
    };
    theme::logo(&mut canvas.region(0, 0, canvas.width(), top), 0, "WINNER");
    let mut passage = Passage::default();
    passage.text(ending.to_string(), style);
    if rank.is_new {
        passage.text("That is a new best.", theme::TEXT);
    }
    add_settled_question(passage.gap(), game);
    passage.draw(&mut canvas.region(0, top, canvas.width(), canvas.height() - top), scroll)
}

/// Adds the question with the selection, and what the lifelines gave.
fn add_open_question<'a>(passage: &mut Passage<'a>, game: &'a Game) {
    let help = game.help();
    passage.question(game.question(), Labels::Letters, |place| match place {
        _ if help.hidden[place] => Mark::Hidden,
        _ if game.selection() == Some(Selection::Option(place)) => Mark::Selected,
        _ => Mark::Open,
    });
    if let Some(advice) = &help.advice {
        passage.gap().push(Paragraph::new(advice, theme::FRAME).labelled("Friend: "));
    }
    if let Some(votes) = help.votes {
        passage.gap().push(Paragraph::new(chart(votes), theme::FRAME).labelled("Audience: "));
    }
}

/// Adds the question with its answer.
fn add_settled_question<'a>(passage: &mut Passage<'a>, game: &'a Game) {
    let question = game.question();
    let chosen = match game.selection() {
        Some(Selection::Option(place)) => Some(place),
        _ => None,
    };
    passage.question(question, Labels::Letters, |place| match game.help().hidden[place] {
        true => Mark::Hidden,
        false => Mark::revealed(question, chosen, place),
    });
    passage.verdict(question, Labels::Letters, chosen);
}

/// The audience's votes as a line for each option.
fn chart(votes: [u32; OPTIONS]) -> String {
    let line = |(place, share): (usize, u32)| {
        let marks = "#".repeat((share / POINTS_PER_MARK) as usize);
        format!("{} {share:2}% {marks}\n", Labels::Letters.of(place))
    };
    votes.into_iter().enumerate().map(line).collect()
}
