//! The line above the board.

use arcade::{Canvas, Style};

use super::Plain;
use super::skin::{SKINS, has_blocks};
use crate::games::snake::round::Setup;
use crate::games::snake::rules::Game;
use crate::shell::look;

/// The columns that a seat needs to have its whole name shown.
const ROOMY: i32 = 26;
/// The columns that a seat needs to have its wins shown too.
const SPACIOUS: i32 = 34;

/// What the status line says beside the game itself.
#[derive(Clone, Copy)]
pub struct Standings<'a> {
    /// What each seat is called.
    pub names: &'a [String],
    /// The rounds that each seat has won, if they are counted.
    pub wins: &'a [u32],
    /// The best score so far, if there is one.
    pub best: Option<u64>,
}

/// Draws the scores on one row.
pub fn draw(canvas: &mut Canvas, setup: &Setup, game: &Game, standings: Standings) {
    let [snake] = game.snakes() else { return rivals(canvas, game, standings) };
    let mut x = canvas.text(1, 0, format_args!("Score {}", snake.score), look::STRONG);
    x = canvas.text(x + 3, 0, format_args!("Length {}", snake.length()), look::TEXT);
    if let Some(best) = standings.best {
        let score = u64::from(snake.score);
        let style = if score > best { look::NOTICE } else { look::TEXT };
        canvas.text(x + 3, 0, format_args!("Best {}", best.max(score)), style);
    }
    let (level, map) = (setup.level.title(), &setup.map.name);
    let x = canvas.text_right(canvas.width() - 1, 0, level, look::ACCENT);
    if map != level {
        canvas.text_right(x, 0, format_args!("{} · ", Plain(map)), look::TEXT);
    }
}

/// Gives each seat an equal share of the row.
fn rivals(canvas: &mut Canvas, game: &Game, standings: Standings) {
    let share = canvas.width() / game.snakes().len() as i32;
    for (seat, (snake, name)) in game.snakes().iter().zip(standings.names).enumerate() {
        let mut place = canvas.region(share * seat as i32 + 1, 0, share - 1, 1);
        let fade =
            |style: Style| if snake.is_alive() { style } else { look::FAINT.strikethrough() };
        let mut x = swatch(&mut place, 0, seat) + 1;
        if share >= ROOMY {
            x = place.text(x, 0, Plain(name), fade(SKINS[seat].text.bold()));
        } else {
            let initial = name.get(..name.chars().next().map_or(0, char::len_utf8)).unwrap_or("");
            let short = format_args!("{}{}", Plain(initial), seat + 1);
            x = place.text(x, 0, short, fade(SKINS[seat].text.bold()));
        }
        x = place.text(x + 1, 0, format_args!("Score {}", snake.score), fade(look::STRONG));
        if let Some(wins) = standings.wins.get(seat).filter(|_| share >= SPACIOUS) {
            place.text(x + 2, 0, format_args!("Wins {wins}"), look::TEXT);
        }
    }
}

/// Draws a piece of a seat's snake at the start of a row, and returns the column after it.
pub fn swatch(canvas: &mut Canvas, y: i32, seat: usize) -> i32 {
    let skin = &SKINS[seat];
    let (glyph, style) = match has_blocks(canvas.profile()) {
        true => ('█', Style::new().fg(skin.body[0])),
        false => (skin.body_glyph, skin.text),
    };
    canvas.text(0, y, format_args!("{glyph}{glyph}"), style)
}
