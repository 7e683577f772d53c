//! Hosted snake, played by several seats.

use std::collections::HashSet;

use arcade::{Event, Harness, Key, Profile};
use tempfile::TempDir;

use super::board::{HostedBoard, UNATTENDED_TICKS};
use super::game::HostedSnake;
use super::tournament::{COUNTDOWN_TICKS, MAX_LEAD_TICKS, OVERTIME_TICKS, Phase, Tournament};
use crate::games::snake::level::Level;
use crate::games::snake::map::Heading;
use crate::games::snake::round::Controller::{Bot, Person};
use crate::games::snake::round::Round;
use crate::party::room::Room;
use crate::party::roster::Control;
use crate::party::tests::{crowd, game_of, long_name, parsed, room, row_with};
use crate::quiz::tests::{app, assert_shows};

/// An empty lobby with these arguments, and its home folder.
fn controlled(control: Control, words: &[&str]) -> (Harness, TempDir) {
    let (app, home) = app();
    let game = room(&app, super::prepare(&parsed(words), &app).unwrap(), control);
    (game.with_profile(Profile::default().with_ascii()), home)
}

/// The same with no host.
fn hosted(words: &[&str]) -> (Harness, TempDir) {
    controlled(Control::FirstGuest, words)
}

/// The game's state.
fn tournament(game: &Harness) -> &Tournament {
    &game_of::<HostedSnake>(game).tournament
}

/// The round on the first board.
fn round(game: &Harness) -> &Round {
    &tournament(game).boards[0].round
}

/// The names on each board, run together.
fn boards(game: &Harness) -> Vec<String> {
    let names = |board: &HostedBoard| board.names(&game.scene::<Room>().unwrap().roster).concat();
    tournament(game).boards.iter().map(names).collect()
}

/// The path of a new map file with this grid.
fn map(folder: &TempDir, grid: &str) -> String {
    let file = folder.path().join("own.map");
    std::fs::write(&file, format!("grid\n{grid}end\n")).unwrap();
    file.to_str().unwrap().into()
}

/// Lets a round run until its summary shows.
fn play_out(game: &mut Harness) -> &mut Harness {
    let ended = (0..5000).any(|_| tournament(game.tick(1)).phase == Phase::Summary);
    assert!(ended, "the round goes on:\n{}", game.screen());
    game
}

#[test]
fn each_guest_sees_and_steers_their_own_snake() {
    let (mut game, _home) = hosted(&["--bots", "1"]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    assert_shows(game.press(Key::Enter), "Waiting for Ada to start");
    game.sit(ada).press(Key::Enter);
    assert_eq!(row_with(&game, "Bot 3"), "oo Ada: 0 | xx Bob: 0 | ++ Bot 3: 0");
    assert_shows(&game, "You are oo Ada");
    let label = game.find("YOU").unwrap();
    assert_shows(game.sit(bob), "You are xx Bob");
    assert_ne!(game.find("YOU").unwrap(), label);

    let headings = |game: &Harness| [0, 1].map(|n| round(game).game().snakes()[n].heading);
    let [first, second] = headings(game.tick(COUNTDOWN_TICKS));
    let (key, turn) = match second.can_turn(Heading::Up) {
        true => (Key::Char('W'), Heading::Up),
        false => (Key::Left, Heading::Left),
    };
    game.sit(ada).type_text("p").press(Key::Esc).press(Key::Ctrl('z')).lose_focus();
    assert_eq!(headings(game.sit(bob).press(key).tick(9)), [first, turn]);
}

#[test]
fn everyone_plays_and_a_latecomer_does_from_the_next_round() {
    let (mut game, home) = hosted(&["--level", "hard"]);
    let [first, ..] = ["A", "B", "C", "D", "E"].map(|name| game.join(name));
    assert_eq!(boards(game.sit(first).press(Key::Enter)), ["ABC", "DE"]);
    game.join("F");
    assert_shows(&game, "Watching");
    play_out(&mut game).sit(first).press(Key::Enter);
    (1..=6).for_each(|place| assert_shows(&game, &format!("  {} ", char::from(b'@' + place))));
    let next = boards(game.press(Key::Enter));
    assert!(next.len() == 2 && next.iter().all(|names| names.len() == 3), "{next:?}");
    assert_eq!(game.sounds(), ["start", "crash", "start"]);
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn those_who_are_out_watch_another_board_and_it_cannot_keep_them_for_ever() {
    let (folder, wall) = (TempDir::new().unwrap(), "#".repeat(30) + "\n");
    let lane = |start| format!("{:.^30}\n{start:.^30}\n{:.^30}\n", "", "");
    let grid = format!("{wall}{}{wall}", ["1>", "2>", "3>", "4>"].map(lane).concat());
    let (mut game, _home) = hosted(&["--map", &map(&folder, &grid)]);
    let [ada, _, _, dee, eli] = ["Ada", "Bob", "Cy", "Dee", "Eli"].map(|name| game.join(name));
    game.sit(ada).press(Key::Enter).tick(COUNTDOWN_TICKS);
    assert!(!game.press(Key::Tab).shows("Dee"));
    assert_shows(game.press(Key::Up).tick(60), "You crashed");
    assert_shows(game.press(Key::Tab), "Watching 2 of 2");

    assert_shows(game.sit(dee).press(Key::Up).tick(90), "Eli wins");
    assert_shows(game.press(Key::Tab), "Watching 1 of 2");
    for seat in [ada, eli] {
        assert_shows(game.tick(200).sit(seat), "Bob: ");
        assert_shows(&game, "Ends in 5");
    }
    game.tick(OVERTIME_TICKS - 400);
    assert_eq!(tournament(&game).phase, Phase::Summary);
    assert_shows(game.sit(ada), "Bob stopped early");
    assert_shows(game.sit(eli), "Eli wins");
}

#[test]
fn the_host_gets_no_snake_and_a_pause_ends_in_a_countdown() {
    let (mut game, _home) = controlled(Control::Host, &[]);
    let (host, _) = (game.join_as_host(), game.join("Ada"));
    game.sit(host).press(Key::Enter).tick(COUNTDOWN_TICKS + 20).type_text("p");
    let steps = round(&game).game().steps();
    assert!(steps > 0 && boards(&game) == ["Ada"]);
    assert_shows(game.tick(999).type_text("p").tick(COUNTDOWN_TICKS - 2), "Get ready: 1");
    assert_eq!(round(&game).game().steps(), steps);
    assert_shows(game.type_text("c").tick(999).press(Key::Enter).tick(999), "Leaderboard");
    assert!(game.is_at_rest());
}

#[test]
fn a_bot_steers_for_a_guest_who_drops_until_they_are_back() {
    let (mut game, _home) = hosted(&["--level", "hard", "--map", "easy"]);
    game.join("Ada");
    game.press(Key::Enter).disconnect().tick(COUNTDOWN_TICKS + UNATTENDED_TICKS / 2);
    let snake = &round(&game).game().snakes()[0];
    assert!(snake.is_alive() && snake.score > 0);
    assert_eq!(round(&game).setup().roles, [Bot]);

    game.reconnect();
    assert_eq!(round(&game).setup().roles, [Person]);
    assert_shows(&game, "YOU");
    let score = round(play_out(&mut game)).game().snakes()[0].score;
    game.send(Event::Departed).reconnect();
    assert_eq!(
        row_with(game.press(Key::Enter), "(you)").replace(" #", "").replace('#', ""),
        format!("> 1. Ada (you) {score} 0 wins")
    );
}

#[test]
fn the_last_snake_gets_a_win() {
    let (mut game, _home) = hosted(&[]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    game.sit(ada).press(Key::Enter).sit(bob).send(Event::Departed).sit(ada);
    assert_shows(play_out(&mut game), "Bob wins");
    game.press(Key::Enter).sit(bob).reconnect();
    assert!(row_with(&game, "(you)").ends_with("1 win"));
}

#[test]
fn bots_alone_end_their_round_and_the_empty_lobby_sleeps_with_its_scores() {
    let (mut game, _home) = hosted(&["--level", "moderate", "--map", "easy"]);
    game.join("Ada");
    game.press(Key::Enter).press(Key::F(1));
    assert_eq!(round(play_out(&mut game)).game().outcome(), None);
    assert!(game.tick(1000).is_at_rest() && game.is_running());
    game.reconnect();
    assert_shows(&game, "Press Enter to start");
    assert!(game.press(Key::Enter).scene::<Room>().unwrap().roster.ranking()[0].1.score > 0);
}

#[test]
fn leaving_a_round_takes_a_second_q_right_after_the_first() {
    let (mut game, _home) = hosted(&[]);
    let [ada, _] = ["Ada", "Bob"].map(|name| game.join(name));
    let present =
        |game: &mut Harness| game.tick(1).scene::<Room>().unwrap().roster.seated().count();
    assert_shows(game.sit(ada).type_text("\nq"), "Leave the game?");
    assert_eq!(present(game.type_text("aqaq")), 2);
    assert_eq!(present(game.type_text("q")), 1);
}

#[test]
fn a_crowd_fits_the_lobby() {
    let (mut game, _home) = hosted(&["--bots", "4"]);
    let seats = crowd(&mut game);
    (0..64).for_each(|number| assert_shows(&game, &long_name(number)));
    assert_shows(game.sit(seats[0]).press(Key::Enter), "Watching");
    assert_eq!(round(&game).setup().roles, [Bot; 4]);
}

#[test]
fn a_window_too_small_for_the_map_gets_no_snake_or_loses_it_to_a_bot() {
    let (folder, floor) = (TempDir::new().unwrap(), format!("{:.^20}\n", "").repeat(10));
    let grid = format!("{floor}{:.^20}\n{floor}{:.^20}\n{floor}", "1>", "2>");
    let (mut game, _home) = hosted(&["--map", &map(&folder, &grid)]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    game.sit(bob).resize(40, 18).sit(ada).resize(40, 17);
    assert_shows(game.sit(ada).press(Key::Enter), "this map needs 40x18");
    assert_eq!(boards(&game), ["Bob"]);
    assert_shows(game.sit(bob), "You are ");
    assert_eq!(round(game.resize(40, 17).tick(1)).setup().roles, [Bot]);
}

/// A round that has just started for one guest, in colour, over a link with a delay.
fn distant(level: Level, delay: u32) -> (Harness, TempDir) {
    let (game, home) = hosted(&["--level", level.id(), "--map", "easy"]);
    let mut game = game.with_profile(Profile::default());
    game.join("Ada");
    game.press(Key::Enter).set_delay(delay).tick(COUNTDOWN_TICKS + delay);
    (game, home)
}

/// The column of the board in which the guest sees the eyes of a snake that is going sideways.
fn seen_column(game: &Harness) -> i32 {
    let screen = game.screen();
    let mut rows = screen.lines().skip(1).take(22);
    rows.find_map(|row| row.chars().position(|sign| sign == ':')).unwrap() as i32 / 2
}

/// The column in which a guest's snake turns, when they press Down some ticks after they first see
/// its face in column 16.
fn turning_column(game: &mut Harness, ticks: u32) -> i32 {
    while seen_column(game) < 16 {
        game.tick(1);
    }
    assert_eq!(seen_column(game.tick(ticks)), 16);
    game.send(Event::Key(Key::Down));
    while round(game).game().snakes()[0].heading != Heading::Down {
        game.tick(1);
    }
    let game = round(game).game();
    game.map().position(game.snakes()[0].head()).0
}

#[test]
fn a_turn_lands_where_the_guest_saw_the_face_from_its_first_tick_there_to_its_last() {
    for (level, delay, keeps_up) in [
        (Level::Easy, 0, true),
        (Level::Easy, 12, true),
        (Level::Moderate, 7, false),
        (Level::Hard, 6, true),
        (Level::Hard, MAX_LEAD_TICKS, true),
    ] {
        for ticks in [0, level.ticks_per_step(0) - 1] {
            let (mut game, _home) = distant(level, delay);
            let column = turning_column(game.set_keeping_up(keeps_up), ticks);
            assert_eq!(column, 16, "{level:?}, {delay} ticks away, after {ticks}");
        }
    }
}

#[test]
fn a_longer_delay_is_not_allowed_for_and_shows_nothing_early() {
    let (mut game, _home) = distant(Level::Hard, MAX_LEAD_TICKS + 10);
    assert_eq!(turning_column(&mut game, 0), 18);
    while round(&game).game().snakes()[0].is_alive() {
        assert!(!game.shows("You crashed") && !game.shows("××"), "{}", game.screen());
        game.tick(1);
    }
}

#[test]
fn snakes_glide_only_for_a_guest_who_keeps_up() {
    let (mut game, _home) = distant(Level::Easy, 0);
    let pictures = |game: &mut Harness| {
        HashSet::<String>::from_iter((0..9).map(|_| game.tick(1).screen())).len()
    };
    assert!(pictures(game.tick(9)) >= 8);
    assert!(pictures(game.set_keeping_up(false)) <= 2);
}

#[test]
fn a_guest_sees_a_high_delay_and_the_host_sees_everyones() {
    let (mut game, _home) = controlled(Control::Host, &[]);
    let host = game.join_as_host();
    let [near, far] = ["Near", "Far"].map(|name| game.join(name));
    game.sit(near).set_delay(1).sit(far).set_delay(6).sit(host).press(Key::Enter).tick(9);
    assert_shows(game.sit(far), "Delay 100 ms");
    assert!(!game.sit(near).shows("Delay"));
    assert_eq!(row_with(game.sit(host).type_text("g"), "Far"), "Far here, 100 ms delay");
    assert!(row_with(&game, "Near").ends_with("here, 20 ms delay"));
}
