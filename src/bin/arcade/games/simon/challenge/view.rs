//! How the challenge looks.

use arcade::ui::{self, Hint};
use arcade::{Canvas, Key};

use super::rules::{Challenge, LIVES, Phase, Verdict};
use crate::games::simon::acts::{self, Act};
use crate::games::simon::command::Move;
use crate::games::simon::command_view::CommandView;
use crate::games::simon::figure::{Figure, Pose};
use crate::shell::theme;
use crate::shell::view::{hints, logo, page};

const TITLE: &str = "Simon's challenge";
const WAITING: [Hint; 5] = [
    Hint::new("Enter", "start").presses(Key::Enter),
    hints::BACK,
    hints::LEAVE,
    hints::SOUND,
    hints::HELP,
];
const PLAYING: [Hint; 8] = [
    Hint::new("←", "left").presses(Key::Left),
    Hint::new("→", "right").presses(Key::Right),
    Hint::new("↑", "head").presses(Key::Up),
    Hint::new("↓", "dance").presses(Key::Down),
    hints::PAUSE,
    hints::LEAVE,
    hints::SOUND,
    hints::HELP,
];

/// The columns and rows of the words beside Simon.
const WORDS_WIDTH: i32 = 38;
const WORDS_HEIGHT: i32 = 12;
/// The columns of the bar that shows the time left.
const TIMER_WIDTH: i32 = 44;
/// How much faster than in a show Simon makes a move.
const MOVE_SPEED: u32 = 3;

/// The keys that make a move: an arrow, and the first letter of its name.
pub const fn keys_of(known: Move) -> [Key; 2] {
    match known {
        Move::RightHandUp => [Key::Right, Key::Char('r')],
        Move::LeftHandUp => [Key::Left, Key::Char('l')],
        Move::HandsOnHead => [Key::Up, Key::Char('h')],
        Move::Dance => [Key::Down, Key::Char('d')],
    }
}

/// Draws the page before a game: Simon, beside the rules.
pub fn draw_waiting(canvas: &mut Canvas, best: u64) {
    let mut body = page::draw(canvas, TITLE, &WAITING);
    let figure = Figure::fitting(body.width() - WORDS_WIDTH, body.height() * 3 / 4 - 2);
    let mut area = logo::above(&mut body, "SIMON", figure.height());
    let beside = Some(figure.height() * 2 + 6)
        .filter(|beside| beside + WORDS_WIDTH <= area.width())
        .unwrap_or(0);
    let mut both = page::column(&mut area, beside + WORDS_WIDTH);
    figure.draw(&mut both.region(0, 0, beside, figure.height()), 0, acts::GREETING);
    let top = (figure.height() - WORDS_HEIGHT) / 2;
    draw_instructions(&mut both.region(beside, top, WORDS_WIDTH, WORDS_HEIGHT), best);
}

/// Draws the rules and the keys.
fn draw_instructions(canvas: &mut Canvas, best: u64) {
    canvas.text(0, 0, "Now you are Simon!", theme::NOTICE);
    canvas.text(0, 2, "Press a move's key only if Simon says.", theme::TEXT);
    canvas.text(0, 3, "For anything else, keep still.", theme::TEXT);
    canvas.text(0, 4, "It gets faster. You have three lives.", theme::TEXT);
    for ((y, known), arrow) in (6..).zip(Move::ALL).zip(['→', '←', '↑', '↓']) {
        canvas.put(2, y, arrow, theme::ACCENT);
        canvas.text(5, y, known.name(), theme::TEXT);
        canvas.text(21, y, format_args!("or {}", &known.name()[..1]), theme::FAINT);
    }
    canvas.text(0, 11, format_args!("Best {best}"), theme::STRONG);
}

/// Draws a game that is under way, `age` ticks after its last verdict.
pub fn draw_game(canvas: &mut Canvas, game: &Challenge, best: u64, age: u32) {
    page::draw(canvas, format_args!("Score {}", game.score), &PLAYING);
    draw_status(&mut canvas.inset(2, 0), game, best);
    let mut below = canvas.inset(0, 1);

    let (pose, caption, caption_style) = match game.phase {
        Phase::Ready => (acts::GREETING, "", theme::TEXT),
        Phase::Calling => (Pose::REST, "", theme::TEXT),
        Phase::Over => (acts::DISMAYED, "", theme::TEXT),
        Phase::Judged(verdict) => {
            let style = if verdict.is_right() { theme::GOOD } else { theme::BAD };
            (reaction(verdict, age), remark(verdict), style)
        }
    };
    let command = Some(&game.command).filter(|_| game.phase != Phase::Ready);

    let caption_row = CommandView { command, pose, caption, caption_style }.draw(&mut below);
    if game.phase == Phase::Calling {
        let mut row = below.region(0, caption_row, below.width(), 1);
        ui::bar(
            &mut page::column(&mut row, TIMER_WIDTH),
            game.ticks_left,
            game.time_limit(),
            theme::NOTICE,
        );
    }
}

/// Draws the lives and the best score at the two ends of the first row.
fn draw_status(canvas: &mut Canvas, game: &Challenge, best: u64) {
    canvas.region(0, 0, 2 * LIVES as i32 + 1, 1).fill(' ', theme::TEXT);
    for life in 0..LIVES {
        let (mark, style) =
            if life < game.lives { ('♥', theme::BAD) } else { ('·', theme::FAINT) };
        canvas.put(1 + 2 * life as i32, 0, mark, style);
    }
    canvas.text_right(canvas.width(), 0, format_args!(" Best {best} "), theme::TEXT);
}

/// How Simon stands so many ticks after a verdict.
fn reaction(verdict: Verdict, age: u32) -> Pose {
    match verdict {
        Verdict::Obeyed(known) => {
            // He is the player's mirror image, so the hand that rises is on the arrow's side.
            let mirrored = match known {
                Move::RightHandUp => Move::LeftHandUp,
                Move::LeftHandUp => Move::RightHandUp,
                other => other,
            };
            let act = Act::shown_by(mirrored.display());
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
