//! How hosted snake looks to one guest.

use arcade::ui::Hint;
use arcade::{Canvas, Style, TICKS_PER_SECOND};

use super::scene::{Arena, COUNTDOWN_TICKS, LEADERBOARD_TICKS, Phase, Player};
use crate::games::snake::round::Role;
use crate::games::snake::view::skin::{INK, SKINS, has_blocks};
use crate::games::snake::view::status::swatch;
use crate::games::snake::view::{self, Layout};
use crate::party::leaderboard;
use crate::party::lobby::{self, LEAVE, NEXT, START};
use crate::quiz::counted;
use crate::shell::look;
use crate::shell::stage::stage;

const TITLE: &str = "Snake";
const LOGO: &str = "SNAKE";
const STEER: Hint = Hint::new("Arrows/WASD", "steer");
/// The ticks for which a crashed head is lit, and then not.
const FLASH_TICKS: u32 = 8;
/// The columns at the left of the footer that say what part the viewer has.
const PART_COLUMNS: i32 = 44;

/// Draws the game for the canvas's seat.
pub fn draw(canvas: &mut Canvas, arena: &Arena) {
    let Some(viewer) = arena.roster.at(canvas.seat()) else { return };
    // The first of each pair is for the leader alone.
    let first = usize::from(!arena.roster.leads(canvas.seat()));
    match arena.phase {
        Phase::Lobby => draw_lobby(&mut look::page(canvas, TITLE, &[START, LEAVE][first..]), arena),
        Phase::Leaderboard => {
            draw_leaderboard(&mut look::page(canvas, TITLE, &[NEXT, LEAVE][first..]), arena);
        }
        _ => draw_round(canvas, arena, &viewer.state),
    }
}

/// Draws the lobby, with what will be played.
fn draw_lobby(page: &mut Canvas, arena: &Arena) {
    let (setup, mut spare) = (arena.round.setup(), lobby::draw(page, LOGO, &arena.roster, 2));
    let (level, map, bots) = (setup.level.title(), &setup.map.name, arena.bots);
    spare.text_centered(
        0,
        format_args!("Level: {level}   Map: {map}   Bots: {bots}"),
        look::ACCENT,
    );
    let turns = match arena.places() {
        0 => "The bots play, and everyone watches.".into(),
        places => format!(
            "{} at a time. The others watch, and take turns.",
            counted(places, "guest plays", "guests play")
        ),
    };
    spare.text_centered(1, turns, look::FAINT);
}

/// Draws the totals, and who plays next.
fn draw_leaderboard(page: &mut Canvas, arena: &Arena) {
    let mut stage = stage(page, LOGO, page.width());
    let (width, height) = (stage.width(), stage.height());
    stage.text_centered(1, "Leaderboard", look::NOTICE);
    leaderboard::table(&mut stage.region(0, 3, width, height - 6), &arena.roster, |player| {
        counted(player.wins as usize, "win", "wins")
    });
    let seconds = (LEADERBOARD_TICKS - arena.ticks).div_ceil(TICKS_PER_SECOND);
    stage.text_centered(height - 2, format_args!("Next round in {seconds}"), look::STRONG);
    let names: Vec<_> = arena.next_up().iter().map(|guest| guest.name.as_str()).collect();
    stage.text_centered(height - 1, names.join(", "), look::ACCENT);
}

/// Draws the board between the scores and the footer.
fn draw_round(canvas: &mut Canvas, arena: &Arena, viewer: &Player) {
    let game = arena.round.game();
    let layout = Layout::between_bars(canvas, game.map());
    // The room that a map needs depends on each guest's terminal, so `Needs` cannot say it.
    let (columns, rows) = (layout.columns.max(80), (layout.rows + 2).max(24));
    if columns > canvas.width() || rows > canvas.height() {
        let notice = format_args!("Window too small: this map needs {columns}x{rows}");
        return canvas.text_centered(canvas.height() / 2, notice, look::NOTICE);
    }
    let flash =
        matches!(arena.phase, Phase::Crash) && (arena.ticks / FLASH_TICKS).is_multiple_of(2);
    view::board(canvas, layout, game, flash);
    let is_countdown = matches!(arena.phase, Phase::Countdown);
    for (snake, name) in arena.names.iter().enumerate() {
        if is_countdown && viewer.snake != Some(snake) {
            view::label(canvas, layout, game, snake, name);
        }
    }
    if let Some(snake) = viewer.snake.filter(|_| is_countdown || viewer.arriving > 0) {
        view::label(canvas, layout, game, snake, "► YOU ◄");
    }
    if let Phase::Summary(summary) = &arena.phase {
        summary.draw(canvas, 0);
    }
    draw_scores(&mut layout.status_bar(canvas), arena, viewer);
    draw_footer(&mut layout.footer(canvas), arena, viewer);
}

/// Gives each snake an equal share of a row, for its name and score.
fn draw_scores(row: &mut Canvas, arena: &Arena, viewer: &Player) {
    let snakes = arena.round.game().snakes();
    let share = row.width() / snakes.len() as i32;
    for (seat, (snake, name)) in snakes.iter().zip(&arena.names).enumerate() {
        let mut place = row.region(share * seat as i32, 0, share, 1);
        let style =
            if snake.is_alive() { SKINS[seat].text.bold() } else { look::FAINT.strikethrough() };
        let style = if viewer.snake == Some(seat) { style.reverse() } else { style };
        let x = badge(&mut place, 0, seat) + 1;
        let x = place.text(x, 0, name, style);
        place.text(x, 0, format_args!(": {}", snake.score), look::STRONG);
    }
}

/// Draws what tells a snake from the others, colour aside, and returns the column after it.
fn badge(row: &mut Canvas, x: i32, snake: usize) -> i32 {
    if has_blocks(row.profile()) {
        row.text(x, 0, format_args!("{} ", snake + 1), Style::new().fg(INK).bg(SKINS[snake].head))
    } else {
        x + swatch(&mut row.region(x, 0, row.width(), 1), 0, snake)
    }
}

/// Draws the viewer's part in the round, and their keys.
fn draw_footer(row: &mut Canvas, arena: &Arena, viewer: &Player) {
    let (game, roles) = (arena.round.game(), &arena.round.setup().roles);
    let x = match viewer.snake {
        Some(snake) => {
            let x = row.text(0, 0, "You are ", look::STRONG);
            let x = badge(row, x, snake);
            row.text(x + 1, 0, &arena.names[snake], SKINS[snake].text.bold())
        }
        None => row.text(0, 0, "You are watching", look::STRONG),
    };
    let is_steering = viewer.snake.is_some_and(|snake| game.snakes()[snake].is_alive());
    match arena.phase {
        Phase::Countdown => {
            let count = (COUNTDOWN_TICKS - arena.ticks).div_ceil(TICKS_PER_SECOND);
            row.text(x + 3, 0, format_args!(" Get ready: {count} "), look::NOTICE.reverse());
        }
        Phase::Running { .. } if viewer.snake.is_some() && !is_steering => {
            row.text(x + 3, 0, "You crashed", look::BAD);
        }
        Phase::Running { .. } if !roles.contains(&Role::Person) && arena.places() > 0 => {
            row.text(x + 3, 0, "Bots are steering", look::FAINT);
        }
        _ => {}
    }

    let is_over = matches!(arena.phase, Phase::Summary(_));
    let hints: &[Hint] = match is_over {
        true if arena.roster.leads(row.seat()) => &[NEXT, LEAVE],
        false if is_steering => &[STEER, LEAVE],
        _ => &[LEAVE],
    };
    let mut keys = row.region(PART_COLUMNS, 0, row.width() - PART_COLUMNS, 1);
    if viewer.leaving > 0 {
        keys.text_centered(0, " Press q again to leave ", look::NOTICE.reverse());
    } else {
        look::footer(&mut keys, hints);
    }
}
