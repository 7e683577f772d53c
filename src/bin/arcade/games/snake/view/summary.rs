//! The `Game over` panel.

use arcade::{Canvas, text_width, ui};

use super::skin::SKINS;
use super::status::swatch;
use crate::games::snake::rules::Game;
use crate::games::snake::verdict;
use crate::shell::look;

/// The columns for a seat's score and wins.
const FIGURES: i32 = 20;

/// How a round ended, put into words once.
pub struct Summary {
    headline: Option<String>,
    seats: Vec<SeatSummary>,
}

/// How a round ended for one seat.
struct SeatSummary {
    /// Its name, and what became of it.
    story: String,
    score: u32,
    wins: Option<u32>,
}

impl Summary {
    /// The summary of a game whose seats have these names, and have now won so many rounds.
    pub fn new(game: &Game, names: &[String], wins: &[u32]) -> Self {
        let seats = game.snakes().iter().enumerate().map(|(seat, snake)| SeatSummary {
            story: format!("{} {}", names[seat], verdict::fate(game, snake, names)),
            score: snake.score,
            wins: wins.get(seat).copied().filter(|_| names.len() > 1),
        });
        Self { headline: verdict::headline(game, names), seats: seats.collect() }
    }

    /// Draws the panel in the middle, and returns `spare_rows` rows at its foot for the caller.
    pub fn draw<'a>(&self, canvas: &'a mut Canvas, spare_rows: i32) -> Canvas<'a> {
        let longest = self.seats.iter().map(|seat| text_width(&seat.story)).max().unwrap_or(0);
        let figures = if self.seats.len() > 1 { FIGURES } else { FIGURES / 2 };
        let (table_width, seats) = (3 + longest + 3 + figures, self.seats.len() as i32);
        let table_top = if self.headline.is_some() { 5 } else { 3 };
        let (width, height) = (table_width.max(42) + 6, table_top + seats + spare_rows + 3);
        let (left, top) = ((canvas.width() - width) / 2, (canvas.height() - height) / 2);

        let mut place = canvas.region(left, top, width, height);
        let mut inside = ui::panel(&mut place, "", look::FRAME);
        inside.text_centered(1, "Game over", look::NOTICE);
        if let Some(headline) = &self.headline {
            inside.text_centered(3, headline, look::STRONG);
        }
        let mut table =
            inside.region((inside.width() - table_width) / 2, table_top, table_width, seats);
        for (seat, SeatSummary { story, score, wins }) in self.seats.iter().enumerate() {
            let y = seat as i32;
            let x = swatch(&mut table, y, seat) + 1;
            table.text(x, y, story, SKINS[seat].text);
            let x = table.text(x + longest + 3, y, format_args!("Score {score:<6}"), look::STRONG);
            if let Some(wins) = wins {
                table.text(x, y, format_args!("Wins {wins}"), look::TEXT);
            }
        }
        canvas.region(left + 2, top + height - 1 - spare_rows, width - 4, spare_rows)
    }
}
