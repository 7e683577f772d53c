//! Several boards side by side, for the host's screen.

use arcade::{Canvas, text_width};

use super::board::HostedBoard;
use super::tournament::Tournament;
use crate::games::snake::verdict;
use crate::games::snake::view::{Layout, Movement, skin};
use crate::party::roster::Roster;
use crate::shell::theme;
use crate::shell::view::{banner, text};

/// The columns and rows of a screen that a page's frame and a notice take.
const FRAME: (i32, i32) = (4, 3);
/// The most rows of scores over a board.
const MAX_SCORE_ROWS: i32 = 2;
/// The fewest boards that are worth showing together, unless they are all there are.
const MIN_BOARDS: i32 = 4;

/// A grid of boards, each under its scores.
pub struct Tiles {
    columns: i32,
    rows: i32,
}

impl Tiles {
    /// The grid that shows most boards on a screen, and those largest, unless too few would fit.
    pub fn fit(screen: &Canvas, tournament: &Tournament) -> Option<Self> {
        let map = &tournament.setup.map;
        let count = tournament.boards.len() as i32;
        let (width, height) = (screen.width() - FRAME.0, screen.height() - FRAME.1);
        let at_scale = |scale: i32| {
            let columns = (width + 1) / (map.width() * scale + 1);
            (columns.min(count), height / ((map.height() * scale + 1) / 2 + 1))
        };
        let holds = |(columns, rows): (i32, i32)| columns * rows;
        let roomy = (2..).map(at_scale).take_while(|&grid| holds(grid) >= count).last();
        let (columns, rows) = roomy.unwrap_or(at_scale(1));
        if count == 1 || holds((columns, rows)) < count.min(MIN_BOARDS) {
            return None;
        }
        let rows = rows.min((count + columns - 1) / columns);
        Some(Self { columns: columns.min((count + rows - 1) / rows), rows })
    }

    /// Draws every board, or as many as fit from the one at place `first`.
    pub fn draw(&self, canvas: &mut Canvas, roster: &Roster, boards: &[HostedBoard], first: usize) {
        let width = (canvas.width() + 1) / self.columns;
        let height = canvas.height() / self.rows;
        let room = (self.columns * self.rows) as usize;
        let first = if boards.len() > room { first } else { 0 };
        let shown = boards.iter().enumerate().cycle().skip(first).take(room.min(boards.len()));
        for (tile, (place, board)) in (0..).zip(shown) {
            let (x, y) = (tile % self.columns * width, tile / self.columns * height);
            draw_tile(&mut canvas.region(x, y, width - 1, height), roster, board, place + 1);
        }
    }
}

/// Draws one board under its scores, in as many rows as it leaves, and its result.
fn draw_tile(canvas: &mut Canvas, roster: &Roster, board: &HostedBoard, number: usize) {
    let game = board.round.game();
    let names = board.names(roster);
    let (width, height) = (canvas.width(), canvas.height());
    let mut layout = Layout::alone(&canvas.region(0, 1, width, height - 1), game.map());
    let score_rows = if height - layout.rows > MAX_SCORE_ROWS { MAX_SCORE_ROWS } else { 1 };
    layout.top = (height - layout.rows + score_rows + 1) / 2;
    board.picture(Movement::Stepping, None).draw(canvas, layout);

    let mut scores =
        canvas.region(layout.left, layout.top - score_rows, layout.columns, score_rows);
    let left = scores.text(0, 0, format_args!("{number}. "), theme::STRONG);
    let in_row = (names.len() as i32 + score_rows - 1) / score_rows;
    let share = (layout.columns - left + 1) / in_row;
    for (id, (snake, name)) in game.snakes().iter().zip(&names).enumerate() {
        let style = if snake.is_alive() { skin::text(id) } else { theme::FAINT.strikethrough() };
        let score = format!(" {}", snake.score);
        let name = text::shortened(name, share - 1 - text_width(&score));
        let (x, y) = (left + id as i32 % in_row * share, id as i32 / in_row);
        let end = scores.text(x, y, name, style);
        scores.text(end, y, score, theme::STRONG);
    }
    if board.shows_result() {
        let result = verdict::headline(game, &names).unwrap_or("Game over".into());
        let mut middle =
            canvas.region(layout.left, layout.top + layout.rows / 2, layout.columns, 1);
        banner::draw(&mut middle, 0, &text::shortened(&result, layout.columns - 4));
    }
}
