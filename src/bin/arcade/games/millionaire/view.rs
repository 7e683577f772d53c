//! How a game looks: the question on the left, the ladder on the right and the lifelines below.

use arcade::{Canvas, Event, Key, ui};

use super::ladder::{LEVELS, OPTIONS, Pounds, SAFE_LEVELS};
use super::lifelines::Lifeline;
use super::rules::{Climb, Ending, Phase, Selection};
use crate::quiz::{Labels, Mark, Paragraph, Passage, Scroll};
use crate::shell::look::{self, LOGO_HEIGHT};
use crate::shell::stage::spelled;
use crate::storage::scores::Standing;

/// The most columns that a game takes.
pub const WIDTH: i32 = 100;

/// The size of the ladder with its frame.
const LADDER_WIDTH: i32 = 24;
const LADDER_HEIGHT: i32 = LEVELS as i32 + 2;

/// The percentage points that one `#` stands for.
const POINTS_PER_MARK: u32 = 3;

/// Draws the whole game.
pub fn draw(canvas: &mut Canvas, climb: &Climb, standing: Standing, scroll: &Scroll) {
    let (width, height) = (canvas.width(), canvas.height() - 1);
    let mut side = canvas.region(width - LADDER_WIDTH, 0, LADDER_WIDTH, height);
    draw_ladder(&mut side.region(0, 0, LADDER_WIDTH, LADDER_HEIGHT), climb);
    let banked = match climb.phase() {
        Phase::Over(ending) => ("Won:", ending.prize()),
        _ => ("Banked:", Pounds::at(climb.banked())),
    };
    let best = ("Best:", Pounds(standing.best.try_into().unwrap_or(u32::MAX)));
    for (y, (label, sum)) in (LADDER_HEIGHT..).zip([banked, best]) {
        side.text(2, y, label, look::FAINT);
        side.text_right(LADDER_WIDTH - 2, y, spelled(sum, side.profile()), look::TEXT);
    }

    let mut main = canvas.region(0, 0, width - LADDER_WIDTH - 1, height - 1);
    match climb.phase() {
        Phase::Over(ending) => draw_ending(&mut main, climb, ending, standing, scroll),
        _ => draw_question(&mut main, climb, scroll),
    }
    if !matches!(climb.phase(), Phase::Over(_)) {
        draw_lifelines(&mut canvas.region(0, height, width, 1), climb);
    }
}

/// Draws the levels from the top down.
fn draw_ladder(canvas: &mut Canvas, climb: &Climb) {
    let mut inside = ui::panel(canvas, "", look::FRAME);
    for (y, level) in (0..).zip((1..=LEVELS).rev()) {
        let style = match level {
            _ if level == climb.level() => look::NOTICE,
            _ if level == climb.banked() => look::GOOD,
            _ if level > climb.top_level() => look::FAINT,
            _ => look::TEXT,
        };
        let pointer = if level == climb.level() { '►' } else { ' ' };
        let prize = spelled(Pounds::at(level), inside.profile());
        inside.text(0, y, format_args!("{pointer} {level:2}   {prize:>13}"), style);
        if SAFE_LEVELS.contains(&level) {
            inside.put(5, y, '*', look::GOOD);
        }
    }
}

/// Draws each lifeline as a button, or as spent.
fn draw_lifelines(canvas: &mut Canvas, climb: &Climb) {
    let mut x = 0;
    for lifeline in Lifeline::ALL {
        let (key, name, start) = (lifeline.key(), lifeline.name(), x);
        if climb.has(lifeline) {
            x = canvas.text(x, 0, format_args!("[{key}] "), look::ACCENT);
            x = canvas.text(x, 0, name, look::TEXT);
            canvas.region(start, 0, x - start, 1).on_click(Event::Key(Key::Char(key)));
        } else {
            x = canvas.text(x, 0, format_args!("[x] {name} (used)"), look::FAINT);
        }
        x += 3;
    }
}

/// Draws a question that is open or was just answered, between its heading and its prompt.
fn draw_question(canvas: &mut Canvas, climb: &Climb, scroll: &Scroll) {
    let (profile, width, last_row) = (canvas.profile(), canvas.width(), canvas.height() - 1);
    let heading = format!("Question {} for {}", climb.level(), Pounds::at(climb.level()));
    canvas.text(0, 0, spelled(heading, profile), look::ACCENT);

    let mut passage = Passage::default();
    let won = Pounds::at(climb.answered());
    let prompt = match (climb.phase(), climb.selection()) {
        (Phase::Asking, None) => String::new(),
        (Phase::Asking, Some(Selection::WalkAway)) => format!("Take {won} and go? Press Enter."),
        (Phase::Asking, Some(Selection::Option(place))) => {
            format!("Is {} your final answer? Press Enter.", Labels::Letters.of(place))
        }
        _ if climb.banked() == climb.level() => format!("You have {won}, and it is safe."),
        _ => format!("You have {won}."),
    };
    match climb.phase() {
        Phase::Asking => add_open_question(&mut passage, climb),
        _ => add_settled_question(&mut passage, climb),
    }
    passage.draw(&mut canvas.region(0, 2, width, last_row - 2), scroll);
    canvas.text(0, last_row, spelled(prompt, profile), look::NOTICE);
}

/// Draws the result over the last question.
fn draw_ending(
    canvas: &mut Canvas,
    climb: &Climb,
    ending: Ending,
    standing: Standing,
    scroll: &Scroll,
) {
    let (style, top) = match ending {
        Ending::Won => (look::GOOD, LOGO_HEIGHT + 1),
        Ending::Lost(_) => (look::BAD, 0),
        Ending::WalkedAway(_) => (look::NOTICE, 0),
    };
    look::logo(&mut canvas.region(0, 0, canvas.width(), top), 0, "WINNER");
    let mut passage = Passage::default();
    passage.text(ending.to_string(), style);
    if standing.is_new {
        passage.text("That is a new best.", look::TEXT);
    }
    add_settled_question(passage.gap(), climb);
    passage.draw(&mut canvas.region(0, top, canvas.width(), canvas.height() - top), scroll);
}

/// Adds the question with the selection, and what the lifelines gave.
fn add_open_question<'a>(passage: &mut Passage<'a>, climb: &'a Climb) {
    let help = climb.help();
    passage.question(climb.question(), Labels::Letters, |place| match place {
        _ if help.hidden[place] => Mark::Hidden,
        _ if climb.selection() == Some(Selection::Option(place)) => Mark::Selected,
        _ => Mark::Open,
    });
    if let Some(advice) = &help.advice {
        passage.gap().push(Paragraph::new(advice, look::FRAME).labelled("Friend: "));
    }
    if let Some(votes) = help.votes {
        passage.gap().push(Paragraph::new(chart(votes), look::FRAME).labelled("Audience: "));
    }
}

/// Adds the question with its answer.
fn add_settled_question<'a>(passage: &mut Passage<'a>, climb: &'a Climb) {
    let question = climb.question();
    let chosen = match climb.selection() {
        Some(Selection::Option(place)) => Some(place),
        _ => None,
    };
    passage.question(question, Labels::Letters, |place| match climb.help().hidden[place] {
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
