//! The line above the board.

use arcade::{Canvas, Style};

use super::Plain;
use super::skin::{MARK, SKINS, has_blocks};
use crate::games::snake::round::Setup;
use crate::games::snake::rules::Game;
use crate::shell::theme;

/// The columns that a snake needs to have its whole name shown.
const COLUMNS_FOR_NAME: i32 = 26;
/// The columns that a snake needs to have its wins shown too.
const COLUMNS_FOR_WINS: i32 = 34;

/// What the status line says beside the game itself.
#[derive(Clone, Copy)]
pub struct Status<'a> {
    /// What each snake is called.
    pub names: &'a [String],
    /// The rounds that each snake has won, if they are counted.
    pub wins: &'a [u32],
    /// The best score so far, if there is one.
    pub best: Option<u64>,
}

/// Whose scores a row shows.
#[derive(Clone, Copy)]
pub enum Players<'a> {
    /// Numbered people and bots, with the rounds that each has won if those are counted.
    Local { wins: &'a [u32] },
    /// Guests, whose names are never shortened, and the snake of the one who is looking.
    Guests { own: Option<usize> },
}

/// Draws the scores on one row.
pub fn draw(canvas: &mut Canvas, setup: &Setup, game: &Game, status: Status) {
    let [snake] = game.snakes() else {
        return score_row(canvas, game, status.names, Players::Local { wins: status.wins });
    };
    let mut x = canvas.text(1, 0, format_args!("Score {}", snake.score), theme::STRONG);
    x = canvas.text(x + 3, 0, format_args!("Length {}", snake.length()), theme::TEXT);
    if let Some(best) = status.best {
        let score = u64::from(snake.score);
        let style = if score > best { theme::NOTICE } else { theme::TEXT };
        canvas.text(x + 3, 0, format_args!("Best {}", best.max(score)), style);
    }
    let (level, map) = (setup.level.title(), &setup.map.name);
    let x = canvas.text_right(canvas.width() - 1, 0, level, theme::ACCENT);
    if map != level {
        canvas.text_right(x, 0, format_args!("{} · ", Plain(map)), theme::TEXT);
    }
}

/// Gives each snake an equal share of the row, for its name and score.
pub fn score_row(canvas: &mut Canvas, game: &Game, names: &[String], players: Players) {
    let share = canvas.width() / game.snakes().len() as i32;
    for (id, (snake, name)) in game.snakes().iter().zip(names).enumerate() {
        let mut place = canvas.region(share * id as i32, 0, share, 1);
        let fade =
            |style: Style| if snake.is_alive() { style } else { theme::FAINT.strikethrough() };
        let (x, style) = (badge(&mut place, 0, id) + 1, fade(SKINS[id].text.bold()));
        let (x, label) = match players {
            Players::Guests { own } if own == Some(id) => {
                (place.text(x, 0, name, style.reverse()), ":")
            }
            Players::Guests { .. } => (place.text(x, 0, name, style), ":"),
            Players::Local { .. } if share >= COLUMNS_FOR_NAME => {
                (place.text(x, 0, name, style), " Score")
            }
            Players::Local { .. } => {
                (place.text(x, 0, format_args!("{name:.1}{}", id + 1), style), " Score")
            }
        };
        let x = place.text(x, 0, format_args!("{label} {}", snake.score), fade(theme::STRONG));
        if let Players::Local { wins } = players
            && let Some(wins) = wins.get(id).filter(|_| share >= COLUMNS_FOR_WINS)
        {
            place.text(x + 2, 0, format_args!("Wins {wins}"), theme::TEXT);
        }
    }
}

/// Draws what tells a snake from the others, colour aside, and returns the column after it.
pub fn badge(row: &mut Canvas, x: i32, id: usize) -> i32 {
    if has_blocks(row.profile()) {
        row.text(x, 0, format_args!("{} ", id + 1), Style::new().fg(MARK).bg(SKINS[id].head))
    } else {
        x + swatch(&mut row.region(x, 0, row.width(), 1), 0, id)
    }
}

/// Draws a piece of a snake at the start of a row, and returns the column after it.
pub fn swatch(canvas: &mut Canvas, y: i32, id: usize) -> i32 {
    let skin = &SKINS[id];
    let (glyph, style) = match has_blocks(canvas.profile()) {
        true => ('█', Style::new().fg(skin.body[0])),
        false => (skin.body_glyph, skin.text),
    };
    canvas.text(0, y, format_args!("{glyph}{glyph}"), style)
}
