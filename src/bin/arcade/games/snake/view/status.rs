//! The line above the board.

use arcade::{Canvas, Profile, Style, text_width};

use super::race;
use super::skin::{self, BODIES, has_blocks};
use crate::games::snake::best_run::Gap;
use crate::games::snake::campaign::LIVES;
use crate::games::snake::daily::{Daily, Target};
use crate::games::snake::round::Setup;
use crate::games::snake::rules::{Game, Goal, ItemKind};
use crate::shell::theme::{self, Role};
use crate::shell::view::text::shortened;

/// The columns per snake needed to show, in turn, its initial, the word "Score", its full name and
/// its wins.
const COLUMNS_FOR_INITIAL: i32 = 12;
const COLUMNS_FOR_WORD: i32 = 19;
const COLUMNS_FOR_NAME: i32 = 26;
const COLUMNS_FOR_WINS: i32 = 34;
/// The columns reserved beside several scores for an item's status.
const COLUMNS_FOR_ITEM: i32 = 14;

/// What the status line says beside the game itself.
#[derive(Clone, Copy, Default)]
pub struct Status<'a> {
    /// What each snake is called.
    pub names: &'a [String],
    /// The rounds that each snake has won, if they are counted.
    pub wins: &'a [u32],
    /// The best score so far, if there is one.
    pub best: Option<u64>,
    /// The lives and the par, on a stage of the campaign.
    pub lives: Option<u32>,
    pub par: Option<usize>,
    /// The day and its target, on a daily board.
    pub daily: Option<(Daily, Target)>,
    /// The gap to the best run at the latest apple.
    pub gap: Option<Gap>,
}

/// Whose scores a row shows.
#[derive(Clone, Copy)]
pub enum Players<'a> {
    /// Numbered people and bots, with the rounds that each has won if those are counted.
    Local { wins: &'a [u32] },
    /// Guests, with the index of the viewer's own snake.
    Guests { own: Option<usize> },
}

/// Draws the scores on one row, and as much else as fits.
pub fn draw(canvas: &mut Canvas, setup: &Setup, game: &Game, status: Status) {
    let width = canvas.width();
    let profile = canvas.profile();
    let rules = game.rules();
    if game.snakes().len() > 1 && rules.goal.is_none() {
        let end = width - if rules.items.is_empty() { 0 } else { COLUMNS_FOR_ITEM };
        score_row(
            &mut canvas.region(0, 0, end, 1),
            game,
            status.names,
            Players::Local { wins: status.wins },
        );
        draw_parts(canvas, end, item_notes(game, profile, COLUMNS_FOR_ITEM));
        return;
    }
    let team = game.sides().0;
    let score = u64::from(team.iter().map(|snake| snake.score).sum::<u32>());
    let lives = status.lives.map(|lives| {
        ("♥".repeat(lives as usize) + &"·".repeat((LIVES - lives) as usize), theme::BAD)
    });
    let goal = rules.goal.map(|goal| (goal_note(game, goal), theme::NOTICE));
    let limit = rules.limit.map(|limit| (format!("{} left", limit - game.steps()), theme::ACCENT));
    let moves = status.par.map(|par| {
        let style = if game.steps() <= par { theme::TEXT } else { theme::FAINT };
        (format!("Moves {}, par {par}", game.steps()), style)
    });
    let points = (!matches!(rules.goal, Some(Goal::Score(_))))
        .then(|| (format!("Score {score}"), theme::STRONG));
    let length = (rules.goal.is_none() && status.daily.is_none())
        .then(|| (format!("Length {}", team[0].length()), theme::TEXT));
    let medal = status.daily.map(|(_, target)| (target.next_text(score as u32), theme::NOTICE));
    let gap = status.gap.map(race::gap_note);
    let best = status.best.map(|best| {
        (
            format!("Best {}", best.max(score)),
            if score > best { theme::NOTICE } else { theme::TEXT },
        )
    });
    // On a stage, an item's remaining time matters more than the score.
    let (early_points, late_points) =
        if status.par.is_some() { (None, points) } else { (points, None) };
    let first = [lives, goal, limit, early_points, gap, moves].into_iter().flatten();
    let last = [late_points, medal, length, best].into_iter().flatten();
    let x = draw_parts(canvas, 1, first.chain(item_notes(game, profile, width - 30)).chain(last));
    // No label may show a glyph that stands for a head or for food.
    let level = setup.level.title();
    let map = setup.map.title().replace(['@', '&', '%', '$', '*'], "-");
    let place = match status.daily {
        Some((daily, _)) => format!("Daily {}", daily.date),
        None if map == level || rules.goal.is_some() => map,
        None => format!("{map} · {level}"),
    };
    if width - x > 8 {
        canvas.text_right(width - 1, 0, shortened(&place, width - 1 - x), theme::ACCENT);
    }
}

/// Draws from column `x` each part that fits, and returns the column at which one more would start.
fn draw_parts(canvas: &mut Canvas, x: i32, parts: impl Iterator<Item = (String, Style)>) -> i32 {
    let gap = if canvas.width() < 60 { 2 } else { 3 };
    parts.fold(x, |x, (text, style)| match x + text_width(&text) <= canvas.width() {
        true => canvas.text(x, 0, text, style) + gap,
        false => x,
    })
}

/// How far the team is with its goal.
fn goal_note(game: &Game, goal: Goal) -> String {
    let (done, all) = game.progress(goal);
    match goal {
        Goal::Eat(_) => format!("Apples {done}/{all}"),
        Goal::Race(_) => format!("Apples {done}/{all}, rival {}", game.rival_meals()),
        Goal::Score(_) => format!("Score {done}/{all}"),
        Goal::Survive(_) => format!("Moves {done}/{all}"),
        Goal::Outlast => format!("Rivals {}", all - done),
    }
}

/// The item on the board and the effects in force, each with the steps that it has left. The item
/// is named if there is room.
fn item_notes(game: &Game, profile: Profile, room: i32) -> impl Iterator<Item = (String, Style)> {
    let waiting = game.item().map(|item| {
        let sign = skin::item_sign(item.kind, profile);
        let role = skin::item_text_color(item.kind);
        let name = if room >= COLUMNS_FOR_ITEM { item.kind.id() } else { "for" };
        (format!("{sign} {name} {}", item.until - game.steps()), role.text().bold())
    });
    let of_snakes = game
        .living()
        .flat_map(|(_, s)| [(ItemKind::Ghost, s.ghost_steps), (ItemKind::Double, s.double_steps)]);
    let in_force =
        of_snakes.chain([(ItemKind::Slow, game.slow_steps())]).filter(|&(_, steps)| steps > 0);
    in_force
        .map(|(kind, steps)| {
            (format!("{} on: {steps}", kind.id()), skin::item_text_color(kind).filled())
        })
        .chain(waiting)
}

/// Gives each snake an equal share of the row, for its name and score, with a rule between them.
pub fn score_row(canvas: &mut Canvas, game: &Game, names: &[String], players: Players) {
    let share = canvas.width() / game.snakes().len() as i32;
    for (id, (snake, name)) in game.snakes().iter().zip(names).enumerate() {
        let mut place = canvas.region(share * id as i32, 0, share, 1);
        let fade =
            |style: Style| if snake.is_alive() { style } else { theme::FAINT.strikethrough() };
        let x = badge(&mut place, 0, id) + 1;
        let style = fade(skin::text(id));
        let word = if share >= COLUMNS_FOR_WORD { " Score " } else { " " };
        let (x, label) = match players {
            _ if share < COLUMNS_FOR_INITIAL => (x, ""),
            Players::Guests { own } => {
                let name = shortened(name, share - x - 4 - snake.score.to_string().len() as i32);
                (
                    place.text(x, 0, name, if own == Some(id) { style.reverse() } else { style }),
                    ": ",
                )
            }
            Players::Local { .. } if share >= COLUMNS_FOR_NAME => {
                (place.text(x, 0, name, style), word)
            }
            Players::Local { .. } => {
                (place.text(x, 0, format_args!("{name:.1}{}", id + 1), style), word)
            }
        };
        let x = place.text(x, 0, format_args!("{label}{}", snake.score), fade(theme::STRONG));
        if let Players::Local { wins } = players
            && let Some(wins) = wins.get(id).filter(|_| share >= COLUMNS_FOR_WINS)
        {
            place.text(x + 2, 0, format_args!("Wins {wins}"), theme::TEXT);
        }
        if id + 1 < names.len() && x <= share - 2 {
            place.put(share - 2, 0, '│', theme::FRAME);
        }
    }
}

/// Draws a piece of a snake as the board shows it, and returns the column after it.
pub fn badge(row: &mut Canvas, x: i32, id: usize) -> i32 {
    match has_blocks(row.profile()) {
        true => row.text(x, 0, "  ", Role::Hue(id).behind()),
        false => row.text(x, 0, format_args!("{0}{0}", BODIES[id]), skin::text(id)),
    }
}
