//! The `Game over` panel.

use arcade::{Canvas, text_width, ui};

use super::skin::SKINS;
use super::status::swatch;
use crate::games::snake::rules::Game;
use crate::games::snake::verdict;
use crate::shell::theme;

/// The columns for a snake's score and wins.
const FIGURES: i32 = 20;

/// How a round ended, put into words once.
pub struct Summary {
    headline: Option<String>,
    snakes: Vec<SnakeSummary>,
}

/// How a round ended for one snake.
struct SnakeSummary {
    /// Its name, and what became of it.
    text: String,
    score: u32,
    wins: Option<u32>,
}

impl Summary {
    /// The summary of a game whose snakes have these names, and have now won so many rounds.
    pub fn new(game: &Game, names: &[String], wins: &[u32]) -> Self {
        let snakes = game.snakes().iter().enumerate().map(|(id, snake)| SnakeSummary {
            text: format!("{} {}", names[id], verdict::ending(game, snake, names)),
            score: snake.score,
            wins: wins.get(id).copied().filter(|_| names.len() > 1),
        });
        Self { headline: verdict::headline(game, names), snakes: snakes.collect() }
    }

    /// Draws the panel in the middle, and returns `spare_rows` rows at its foot for the caller.
    pub fn draw<'a>(&self, canvas: &'a mut Canvas, spare_rows: i32) -> Canvas<'a> {
        let longest = self.snakes.iter().map(|id| text_width(&id.text)).max().unwrap_or(0);
        let figures = if self.snakes.len() > 1 { FIGURES } else { FIGURES / 2 };
        let (table_width, rows) = (3 + longest + 3 + figures, self.snakes.len() as i32);
        let table_top = if self.headline.is_some() { 5 } else { 3 };
        let (width, height) = (table_width.max(42) + 6, table_top + rows + spare_rows + 3);
        let (left, top) = ((canvas.width() - width) / 2, (canvas.height() - height) / 2);

        let mut place = canvas.region(left, top, width, height);
        let mut inside = ui::panel(&mut place, "", theme::FRAME);
        inside.text_centered(1, "Game over", theme::NOTICE);
        if let Some(headline) = &self.headline {
            inside.text_centered(3, headline, theme::STRONG);
        }
        let mut table =
            inside.region((inside.width() - table_width) / 2, table_top, table_width, rows);
        for (id, SnakeSummary { text, score, wins }) in self.snakes.iter().enumerate() {
            let y = id as i32;
            let x = swatch(&mut table, y, id) + 1;
            table.text(x, y, text, SKINS[id].text);
            let x = table.text(x + longest + 3, y, format_args!("Score {score:<6}"), theme::STRONG);
            if let Some(wins) = wins {
                table.text(x, y, format_args!("Wins {wins}"), theme::TEXT);
            }
        }
        canvas.region(left + 2, top + height - 1 - spare_rows, width - 4, spare_rows)
    }
}
