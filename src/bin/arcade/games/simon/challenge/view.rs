//! How the challenge looks.

use arcade::ui::{self, Hint};
use arcade::{Canvas, Key};

use super::rules::{Challenge, LIVES, Phase, Verdict};
use crate::games::simon::acts::{self, Act};
use crate::games::simon::command::Move;
use crate::games::simon::command_view::CommandView;
use crate::games::simon::figure::{Figure, Pose};
use crate::shell::theme::{self, LOGO_HEIGHT};
use crate::storage::scores::ScoreRank;

const TITLE: &str = "Simon Says: the challenge";

const PLAYING: [Hint; 5] = [
    move_hint("r", Move::RightHandUp),
    move_hint("l", Move::LeftHandUp),
    move_hint("h", Move::HandsOnHead),
    move_hint("d", Move::Dance),
    Hint::new("p", "pause").presses(Key::Char('p')),
];

/// The columns of the words beside Simon.
const WORDS_WIDTH: i32 = 38;
/// The columns of the bar that shows the time left.
const TIMER_WIDTH: i32 = 44;
/// How much faster than in a show Simon makes a move.
const MOVE_SPEED: u32 = 3;

/// Which page is up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Instructions,
    Game,
    Score(ScoreRank),
}

/// What the challenge shows.
pub struct Screen<'a> {
    pub page: Page,
    pub game: &'a Challenge,
    pub best: u64,
    /// The ticks since the last verdict.
    pub age: u32,
}

/// The key that makes a move: the first letter of its name.
pub const fn key_of(known: Move) -> Key {
    Key::Char(known.name().as_bytes()[0] as char)
}

/// The hint for a move's key.
const fn move_hint(key: &'static str, known: Move) -> Hint<'static> {
    Hint::new(key, known.name()).presses(key_of(known))
}

/// Draws the page that is up.
pub fn draw(canvas: &mut Canvas, screen: &Screen) {
    let hints = |action| {
        [Hint::new("Enter", action).presses(Key::Enter), theme::BACK, theme::SOUND, theme::QUIT]
    };
    match screen.page {
        Page::Instructions => {
            let mut page = theme::page(canvas, TITLE, &hints("start"));
            draw_instructions(
                &mut draw_logo_and_figure(&mut page, "SIMON", acts::GREETING, 12),
                screen.best,
            );
        }
        Page::Game => draw_game(screen, &mut theme::page(canvas, TITLE, &PLAYING)),
        Page::Score(rank) => {
            let mut page = theme::page(canvas, TITLE, &hints("play again"));
            let (word, pose) = match rank.is_new {
                true => ("NEW BEST", acts::CHEERING),
                false => ("GAME OVER", acts::DISMAYED),
            };
            draw_score(
                &mut draw_logo_and_figure(&mut page, word, pose, 7),
                screen.game.score,
                rank,
            );
        }
    }
}

/// Draws a logo over Simon, and returns so many rows beside him for words.
fn draw_logo_and_figure<'a>(page: &'a mut Canvas, word: &str, pose: Pose, rows: i32) -> Canvas<'a> {
    let above = LOGO_HEIGHT + 2;
    let figure = Figure::fitting(page.width() - WORDS_WIDTH, page.height() - above);
    let top = (page.height() - above - figure.height()) / 2;
    let figure_width = figure.height() * 2 + 6;
    let left = (page.width() - figure_width - WORDS_WIDTH) / 2;
    theme::logo(page, top, word);
    figure.draw(&mut page.region(left, 0, figure_width, page.height()), top + above, pose);
    page.region(left + figure_width, top + above + (figure.height() - rows) / 2, WORDS_WIDTH, rows)
}

/// Draws the rules and the keys.
fn draw_instructions(canvas: &mut Canvas, best: u64) {
    canvas.text(0, 0, "Now you are Simon!", theme::NOTICE);
    canvas.text(0, 2, "Press a move's key only if Simon says.", theme::TEXT);
    canvas.text(0, 3, "For anything else, keep still.", theme::TEXT);
    canvas.text(0, 4, "It gets faster. You have three lives.", theme::TEXT);
    for (y, known) in (6..).zip(Move::ALL) {
        canvas.text(2, y, &known.name()[..1], theme::ACCENT);
        canvas.text(5, y, known.name(), theme::TEXT);
    }
    canvas.text(0, 11, format_args!("Best {best}"), theme::STRONG);
}

/// Draws the final score.
fn draw_score(canvas: &mut Canvas, score: u32, rank: ScoreRank) {
    let mut card = canvas.centered(WORDS_WIDTH - 6, canvas.height());
    let mut inside = ui::panel(&mut card, "", theme::FRAME);
    inside.text_centered(1, format_args!("Score {score}"), theme::NOTICE);
    match rank {
        ScoreRank { is_new: true, .. } => inside.text_centered(3, "Your best so far!", theme::GOOD),
        ScoreRank { best, .. } => inside.text_centered(3, format_args!("Best {best}"), theme::TEXT),
    }
}

/// Draws a game that is under way.
fn draw_game(screen: &Screen, page: &mut Canvas) {
    let game = screen.game;
    draw_status(page, game, screen.best);
    let (pose, caption, caption_style) = match game.phase {
        Phase::Ready => (acts::GREETING, "Get ready!", theme::NOTICE),
        Phase::Calling | Phase::Over => (Pose::REST, "", theme::TEXT),
        Phase::Judged(verdict) => {
            let style = if verdict.is_right() { theme::GOOD } else { theme::BAD };
            (reaction(verdict, screen.age), remark(verdict), style)
        }
    };
    let command = Some(&game.command).filter(|_| game.phase != Phase::Ready);
    let mut below = page.region(0, 1, page.width(), page.height() - 1);
    let caption_row = CommandView { command, pose, caption, caption_style }.draw(&mut below);
    if game.phase == Phase::Calling {
        let mut row = below.region(0, caption_row, below.width(), 1);
        ui::bar(
            &mut row.centered(TIMER_WIDTH, 1),
            game.ticks_left,
            game.time_limit(),
            theme::NOTICE,
        );
    }
}

/// Draws the lives, the score and the best score in the first row.
fn draw_status(page: &mut Canvas, game: &Challenge, best: u64) {
    let start = page.text(0, 0, "Lives", theme::TEXT) + 1;
    for life in 0..LIVES {
        let (mark, style) =
            if life < game.lives { ('♥', theme::BAD) } else { ('·', theme::FAINT) };
        page.put(start + 2 * life as i32, 0, mark, style);
    }
    page.text_centered(0, format_args!("Score {}", game.score), theme::STRONG);
    page.text_right(page.width(), 0, format_args!("Best {best}"), theme::TEXT);
}

/// How Simon stands so many ticks after a verdict.
fn reaction(verdict: Verdict, age: u32) -> Pose {
    match verdict {
        Verdict::Obeyed(known) => {
            let act = Act::shown_by(known.display());
            act.pose_at((act.ticks() / 8 + age * MOVE_SPEED).min(act.ticks() / 2))
        }
        Verdict::KeptStill => acts::GLAD,
        _ => acts::DISMAYED,
    }
}

/// A verdict in words.
fn remark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Obeyed(_) => "Well done!",
        Verdict::KeptStill => "You were not fooled!",
        Verdict::TooSlow => "Too slow!",
        Verdict::WrongMove => "Oops, the wrong move!",
        Verdict::NotSaid => "Oops, Simon didn't say!",
        Verdict::NoSuchMove => "Oops, that move has no key!",
    }
}
