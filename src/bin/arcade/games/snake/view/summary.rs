//! How a round ended, in words.

use arcade::{Canvas, Style, text_width, ui};

use super::{Layout, skin};
use crate::games::snake::map::Cell;
use crate::games::snake::rules::{Game, Outcome};
use crate::games::snake::verdict;
use crate::shell::theme::{self, Role};
use crate::shell::view::text;

/// How a round ended, put into words once.
pub struct Summary {
    /// Who won, and then what became of each snake.
    pub lines: Vec<(String, Style)>,
    /// The cell that has to stay in view: the winner's head, or else the one that crashed last.
    pub focus: Cell,
}

impl Summary {
    /// The summary of a game whose snakes have these names, and have now won so many rounds.
    pub fn new(game: &Game, names: &[String], wins: &[u32]) -> Self {
        let snakes = game.snakes().iter().enumerate().map(|(id, snake)| {
            let line = format!(
                "{} {}. Score {}",
                names[id],
                verdict::ending(game, snake, names),
                snake.score
            );
            match wins.get(id).filter(|_| names.len() > 1) {
                Some(wins) => (format!("{line}, Wins {wins}"), skin::text(id)),
                None => (line, skin::text(id)),
            }
        });
        let winner = if let Some(Outcome::Won(id)) = game.outcome() { Some(id) } else { None };
        let style = winner.map_or(theme::STRONG, |id| Role::Hue(id).filled().bold());
        let headline = verdict::headline(game, names).map(|headline| (headline, style));
        let last_to_crash =
            game.snakes().iter().rev().max_by_key(|snake| snake.crash.map(|crash| crash.step));
        let in_focus = winner.map(|id| &game.snakes()[id]).or(last_to_crash);
        Self {
            lines: headline.into_iter().chain(snakes).collect(),
            focus: in_focus.map_or(0, |snake| snake.head()),
        }
    }

    /// Draws it as a panel, in the half of the window that does not hold that cell.
    pub fn draw(&self, canvas: &mut Canvas, layout: Layout, game: &Game) {
        let widest = self.lines.iter().map(|(line, _)| text_width(line)).max().unwrap_or(0);
        let width = (widest + 6).min(canvas.width());
        let height =
            2 + self.lines.iter().map(|(line, _)| text::rows(line, width - 4)).sum::<i32>();
        let middle = canvas.height() / 2;
        let top = if layout.row_of(game.map(), self.focus) < middle {
            middle + 1
        } else {
            middle - 1 - height
        };
        let mut place = canvas.region(
            (canvas.width() - width) / 2,
            top.min(canvas.height() - 1 - height).max(1),
            width,
            height,
        );
        theme::on(&mut place, Role::Surface, |place| {
            ui::panel(place, "", theme::FRAME);
            place.text_centered(0, " Game over ", theme::NOTICE);
            self.lines.iter().fold(1, |y, (line, style)| {
                y + text::centered(&mut place.region(2, y, width - 4, height), line, *style)
            });
        });
    }
}
