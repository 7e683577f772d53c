//! How hosted snake looks to one guest.

use arcade::ui::Hint;
use arcade::{Canvas, TICKS_PER_SECOND};

use super::tournament::{COUNTDOWN_TICKS, LEADERBOARD_TICKS, Phase, Player, Tournament};
use crate::games::snake::round::Role;
use crate::games::snake::view::skin;
use crate::games::snake::view::status::{self, Players, badge};
use crate::games::snake::view::{self, Board, Layout};
use crate::party::leaderboard;
use crate::party::lobby::{self, LEAVE, NEXT, START};
use crate::shell::theme;
use crate::shell::view::{logo, page};
use crate::shell::words::counted;

const TITLE: &str = "Snake";
const LOGO: &str = "SNAKE";
const STEER: Hint = Hint::new("Arrows/WASD", "steer");
/// The columns at the left of the footer that say what part the viewer has.
const PART_COLUMNS: i32 = 44;

/// Draws the game for the canvas's seat.
pub fn draw(canvas: &mut Canvas, tournament: &Tournament) {
    let Some(viewer) = tournament.roster.at(canvas.seat()) else { return };
    // The first of each pair is for the leader alone.
    let first = usize::from(!tournament.roster.leads(canvas.seat()));
    match tournament.phase {
        Phase::Lobby => {
            draw_lobby(&mut page::draw(canvas, TITLE, &[START, LEAVE][first..]), tournament)
        }
        Phase::Leaderboard => {
            draw_leaderboard(&mut page::draw(canvas, TITLE, &[NEXT, LEAVE][first..]), tournament);
        }
        _ => draw_round(canvas, tournament, &viewer.state),
    }
}

/// Draws the lobby, with what will be played.
fn draw_lobby(page: &mut Canvas, tournament: &Tournament) {
    let (setup, mut spare) =
        (tournament.round.setup(), lobby::draw(page, LOGO, &tournament.roster, 2));
    let (level, map, bots) = (setup.level.title(), &setup.map.name, tournament.bots);
    spare.text_centered(
        0,
        format_args!("Level: {level}   Map: {map}   Bots: {bots}"),
        theme::ACCENT,
    );
    let turns = match tournament.places() {
        0 => "The bots play, and everyone watches.".into(),
        places => format!(
            "{} at a time. The others watch, and take turns.",
            counted(places, "guest plays", "guests play")
        ),
    };
    spare.text_centered(1, turns, theme::FAINT);
}

/// Draws the totals, and who plays next.
fn draw_leaderboard(page: &mut Canvas, tournament: &Tournament) {
    let mut area = logo::above(page, LOGO, 24);
    let (width, height) = (area.width(), area.height());
    area.text_centered(1, "Leaderboard", theme::NOTICE);
    leaderboard::table(&mut area.region(0, 3, width, height - 6), &tournament.roster, |player| {
        counted(player.wins as usize, "win", "wins").to_string()
    });
    let seconds = (LEADERBOARD_TICKS - tournament.ticks).div_ceil(TICKS_PER_SECOND);
    area.text_centered(height - 2, format_args!("Next round in {seconds}"), theme::STRONG);
    let names: Vec<_> = tournament.next_up().iter().map(|guest| guest.name.as_str()).collect();
    area.text_centered(height - 1, names.join(", "), theme::ACCENT);
}

/// Draws the board between the scores and the footer.
fn draw_round(canvas: &mut Canvas, tournament: &Tournament, viewer: &Player) {
    let game = tournament.round.game();
    let layout = Layout::between_bars(canvas, game.map());
    // The room that a map needs depends on each guest's terminal, so `Needs` cannot say it.
    let (columns, rows) = view::least_size(game.map(), canvas.profile());
    if columns > canvas.width() || rows > canvas.height() {
        let notice = format_args!("Window too small: this map needs {columns}x{rows}");
        return canvas.text_centered(canvas.height() / 2, notice, theme::NOTICE);
    }
    let since_crash = matches!(tournament.phase, Phase::Crash).then_some(tournament.ticks);
    Board { since_crash, ..Board::still(game) }.draw(canvas, layout);
    let is_countdown = matches!(tournament.phase, Phase::Countdown);
    for (snake, name) in tournament.names.iter().enumerate() {
        if is_countdown && viewer.snake != Some(snake) {
            view::label(canvas, layout, game, snake, name);
        }
    }
    if let Some(snake) = viewer.snake.filter(|_| is_countdown || viewer.arriving > 0) {
        view::label(canvas, layout, game, snake, "► YOU ◄");
    }
    if let Phase::Summary(summary) = &tournament.phase {
        summary.draw(canvas, layout, game);
    }
    let players = Players::Guests { own: viewer.snake };
    status::score_row(&mut layout.status_bar(canvas), game, &tournament.names, players);
    if let Some(mut footer) = layout.footer(canvas) {
        draw_footer(&mut footer, tournament, viewer);
    }
}

/// Draws the viewer's part in the round, and their keys.
fn draw_footer(row: &mut Canvas, tournament: &Tournament, viewer: &Player) {
    let (game, roles) = (tournament.round.game(), &tournament.round.setup().roles);
    let x = match viewer.snake {
        Some(snake) => {
            let x = row.text(0, 0, "You are ", theme::STRONG);
            let x = badge(row, x, snake);
            row.text(x + 1, 0, &tournament.names[snake], skin::text(snake))
        }
        None => row.text(0, 0, "You are watching", theme::STRONG),
    };
    let is_steering = viewer.snake.is_some_and(|snake| game.snakes()[snake].is_alive());
    match tournament.phase {
        Phase::Countdown => {
            let count = (COUNTDOWN_TICKS - tournament.ticks).div_ceil(TICKS_PER_SECOND);
            row.text(x + 3, 0, format_args!(" Get ready: {count} "), theme::NOTICE.reverse());
        }
        Phase::Running { .. } if viewer.snake.is_some() && !is_steering => {
            row.text(x + 3, 0, "You crashed", theme::BAD);
        }
        Phase::Running { .. } if !roles.contains(&Role::Person) && tournament.places() > 0 => {
            row.text(x + 3, 0, "Bots are steering", theme::FAINT);
        }
        _ => {}
    }

    let is_over = matches!(tournament.phase, Phase::Summary(_));
    let hints: &[Hint] = match is_over {
        true if tournament.roster.leads(row.seat()) => &[NEXT, LEAVE],
        false if is_steering => &[STEER, LEAVE],
        _ => &[LEAVE],
    };
    let mut keys = row.region(PART_COLUMNS, 0, row.width() - PART_COLUMNS, 1);
    if viewer.leaving > 0 {
        keys.text_centered(0, " Press q again to leave ", theme::NOTICE.reverse());
    } else {
        page::footer(&mut keys, hints);
    }
}
