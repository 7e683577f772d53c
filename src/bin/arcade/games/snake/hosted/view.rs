//! How hosted snake looks from one seat.

use arcade::{Canvas, Profile, TICKS_PER_SECOND, text_width};

use super::tiles::Tiles;
use super::tournament::{COUNTDOWN_TICKS, LEADERBOARD_TICKS, Phase, Tournament};
use crate::games::snake::map::Map;
use crate::games::snake::view::status::{self, Players, badge};
use crate::games::snake::view::summary::Summary;
use crate::games::snake::view::{self, Layout, skin};
use crate::party::roster::{Control, Guest};
use crate::party::view::{Viewer, leaderboard};
use crate::shell::theme::{self, Role};
use crate::shell::view::{banner, text};
use crate::shell::words::counted;

pub const TITLE: &str = "Snake";
/// The rows of the scores and the footer.
const BARS: i32 = 2;
/// The columns of the footer that are kept for the keys.
const KEY_COLUMNS: i32 = 9;
const SWIPE_COLUMNS: i32 = 17;
const HOST_KEY_COLUMNS: i32 = 28;
/// The network delay at which the footer starts to show it.
const HIGH_DELAY_TICKS: u32 = 4;

/// The smallest window in which a map can be played.
pub fn window_for(map: &Map, profile: Profile) -> (i32, i32) {
    let (columns, rows) = view::least_size(map, profile);
    (columns, rows.max((map.height() + 1) / 2 + BARS))
}

/// The rounds that a guest has won, in words.
pub fn wins(guest: &Guest) -> String {
    counted(guest.wins as usize, "win", "wins")
}

/// Draws the game for a seat.
pub fn draw(canvas: &mut Canvas, viewer: &Viewer, tournament: &Tournament) {
    // The room that a map needs depends on each seat's terminal, so `Needs` cannot say it.
    let (columns, rows) = window_for(&tournament.setup.map, canvas.profile());
    let first = tournament.board_for(viewer.seat);
    if tournament.phase == Phase::Leaderboard {
        let seconds = LEADERBOARD_TICKS.saturating_sub(tournament.ticks).div_ceil(TICKS_PER_SECOND);
        let heading = match viewer.roster.control {
            Control::Host => "Leaderboard".into(),
            Control::FirstGuest => format!("Leaderboard. Next round in {seconds}"),
        };
        leaderboard::draw(canvas, viewer, TITLE, &heading, wins);
    } else if columns > canvas.width() || rows > canvas.height() {
        let notice = format!("Window too small: this map needs {columns}x{rows}");
        let mut body = viewer.page(canvas, TITLE);
        text::centered(&mut body.centered(body.width(), 2), &notice, theme::NOTICE);
    } else if let Some(tiles) = Tiles::fit(canvas, tournament).filter(|_| viewer.guest.is_none()) {
        let mut body = viewer.page(canvas, TITLE);
        let notice = banner_words(viewer, tournament).or_else(|| overtime(tournament));
        notice.iter().for_each(|notice| banner::draw(&mut body, 0, notice));
        let mut below = body.region(0, 1, body.width(), body.height() - 1);
        tiles.draw(&mut below, viewer.roster, &tournament.boards, first);
    } else {
        draw_board(canvas, viewer, tournament, first);
        draw_footer(canvas, viewer, tournament, first);
    }
}

/// The banner text during a pause or the countdown.
fn banner_words(viewer: &Viewer, tournament: &Tournament) -> Option<String> {
    let count = COUNTDOWN_TICKS.saturating_sub(tournament.ticks).div_ceil(TICKS_PER_SECOND);
    match tournament.phase {
        _ if viewer.is_paused => Some("Paused".into()),
        Phase::Countdown => Some(banner::get_ready(count)),
        _ => None,
    }
}

/// The time that is left of a round in overtime, in words.
fn overtime(tournament: &Tournament) -> Option<String> {
    let ticks = tournament.overtime.filter(|_| tournament.phase == Phase::Running)?;
    Some(format!("Ends in {}", ticks.div_ceil(TICKS_PER_SECOND)))
}

/// Draws the board at index `place` under its scores, with any labels and result.
fn draw_board(canvas: &mut Canvas, viewer: &Viewer, tournament: &Tournament, place: usize) {
    let board = &tournament.boards[place];
    let game = board.round.game();
    let names = board.names(viewer.roster);
    let own = viewer.guest.and_then(|guest| board.snake_of(guest.seat));
    let mut layout = Layout::alone(&canvas.inset(0, BARS / 2), game.map());
    layout.top += BARS / 2;
    let lead = viewer.guest.filter(|_| !viewer.is_paused).map(|guest| tournament.lead_for(guest));
    board.picture(tournament.movement_at(viewer.seat), own.zip(lead)).draw(canvas, layout);
    status::score_row(&mut layout.status_bar(canvas), game, &names, Players::Guests { own });
    if board.shows_result() {
        return Summary::new(game, &names, &[]).draw(canvas, layout, game);
    }
    layout.draw_size_hint(canvas, game.map(), BARS);
    banner_words(viewer, tournament)
        .iter()
        .for_each(|words| banner::draw(canvas, layout.top, words));
    let is_countdown = tournament.phase == Phase::Countdown;
    for (snake, name) in names.iter().enumerate() {
        if is_countdown && own != Some(snake) {
            view::label(canvas, layout, game, snake, name);
        }
    }
    if let Some(snake) = own.filter(|&snake| is_countdown || board.pointed_out[snake] > 0) {
        view::label(canvas, layout, game, snake, "► YOU ◄");
    }
}

/// Draws the footer: the viewer's status and key hints.
fn draw_footer(canvas: &mut Canvas, viewer: &Viewer, tournament: &Tournament, place: usize) {
    let width = canvas.width();
    let mut row = canvas.region(0, canvas.height() - 1, width, 1);
    let left = theme::on(&mut row, Role::Surface, |row| draw_part(row, viewer, tournament, place));
    viewer.footer(&mut row.region(left, 0, width - left, 1));
}

/// Draws the viewer's status at board `place`, such as `Watching`. Returns the next free column.
fn draw_part(row: &mut Canvas, viewer: &Viewer, tournament: &Tournament, place: usize) -> i32 {
    let board = &tournament.boards[place];
    let count = tournament.boards.len();
    let own = viewer.guest.and_then(|guest| Some((guest, board.snake_of(guest.seat)?)));
    let high_delay = viewer.guest.filter(|guest| guest.delay >= HIGH_DELAY_TICKS);
    let delay = high_delay.map(|guest| format!("Delay {}", guest.delay_text()));
    let notice =
        overtime(tournament).or(delay).map(|words| format!(" {words}")).unwrap_or_default();
    let key_columns = if row.profile().is_touch() { SWIPE_COLUMNS } else { KEY_COLUMNS };
    let end = row.width() - key_columns - text_width(&notice);
    let x = match own {
        Some((_, snake)) if !board.round.game().snakes()[snake].is_alive() => {
            row.text(1, 0, "You crashed", theme::BAD)
        }
        Some((guest, snake)) => {
            let x = row.text(1, 0, "You are ", theme::STRONG);
            let x = badge(row, x, snake) + 1;
            row.text(x, 0, text::shortened(&guest.name, end - x), skin::text(snake))
        }
        None if viewer.guest.is_none() && count == 1 => 0,
        None if count == 1 => row.text(1, 0, "Watching", theme::STRONG),
        None => {
            let verb = if viewer.guest.is_some() { "Watching" } else { "Board" };
            row.text(1, 0, format_args!("{verb} {} of {count}", place + 1), theme::STRONG)
        }
    };
    let x = row.text(x, 0, notice, theme::NOTICE);
    // A board has no title row, where other screens tell latecomers how to join.
    let joining =
        viewer.code_note(row.width() - x - HOST_KEY_COLUMNS).filter(|_| viewer.guest.is_none());
    row.text(x, 0, joining.unwrap_or_default(), theme::NOTICE) + 2
}
