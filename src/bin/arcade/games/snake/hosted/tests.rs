//! Hosted snake, played by several seats.

use arcade::{Event, Harness, Key, Profile};
use tempfile::TempDir;

use super::scene::HostedSnake;
use super::tournament::{COUNTDOWN_TICKS, NOTICE_TICKS, Phase, Tournament, UNATTENDED_TICKS};
use crate::games::snake::map::Heading;
use crate::games::snake::round::Role::{Bot, Person};
use crate::party::testing::{crowd, long_name, parsed, row_with};
use crate::quiz::testing::{app, assert_shows};

/// An empty lobby with these arguments, and its home folder.
fn hosted(words: &[&str]) -> (Harness, TempDir) {
    let (app, home) = app();
    let game = Harness::hosted(super::first_scene(&parsed(words), &app).unwrap());
    (game.with_profile(Profile::default().with_ascii()), home)
}

/// The scene's state.
fn tournament(game: &Harness) -> &Tournament {
    &game.scene::<HostedSnake>().unwrap().0
}

/// Lets a round run until its summary shows.
fn play_out(game: &mut Harness) -> &mut Harness {
    let ended = (0..5000).any(|_| matches!(tournament(game.tick(1)).phase, Phase::Summary(_)));
    assert!(ended, "the round goes on:\n{}", game.screen());
    game
}

#[test]
fn each_guest_sees_and_steers_their_own_snake() {
    let (mut game, _home) = hosted(&["--bots", "1"]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    assert_shows(game.press(Key::Enter), "Waiting for Ada to start");
    game.sit(ada).press(Key::Enter);
    assert_eq!(row_with(&game, "Bot 3"), "oo Ada: 0 xx Bob: 0 ++ Bot 3: 0");
    assert_shows(&game, "You are oo Ada");
    let label = game.find("YOU").unwrap();
    assert_shows(game.sit(bob), "You are xx Bob");
    assert_ne!(game.find("YOU").unwrap(), label);

    let headings =
        |game: &Harness| [0, 1].map(|n| tournament(game).round.game().snakes()[n].heading);
    let [first, second] = headings(game.tick(COUNTDOWN_TICKS));
    let (key, turn) = match second.can_turn(Heading::Up) {
        true => (Key::Char('W'), Heading::Up),
        false => (Key::Left, Heading::Left),
    };
    game.sit(ada).type_text("p").press(Key::Esc).press(Key::Ctrl('z')).lose_focus();
    assert_eq!(headings(game.sit(bob).press(key).tick(9)), [first, turn]);
}

#[test]
fn watchers_rotate_in_and_everyone_sits_out_in_turn() {
    let (mut game, home) = hosted(&["--level", "hard"]);
    let [first, ..] = ["A", "B", "C", "D", "E"].map(|name| game.join(name));
    game.sit(first).press(Key::Enter);
    for expected in ["ABCD", "ABCE", "ABDE"] {
        assert_eq!(tournament(&game).names.concat(), expected);
        play_out(&mut game).type_text("\n\n");
    }
    game.join("Late");
    assert_shows(&game, "You are watching");
    play_out(&mut game).sit(first).press(Key::Enter);
    assert_shows(&game, "Late, B, ");
    assert!(tournament(game.press(Key::Enter)).names.contains(&"Late".into()));
    assert_eq!((game.sounds().len(), home.path().read_dir().unwrap().count()), (0, 0));
}

#[test]
fn a_bot_steers_for_a_guest_who_drops_until_they_are_back() {
    let (mut game, _home) = hosted(&["--level", "hard", "--map", "easy"]);
    game.join("Ada");
    game.press(Key::Enter).send(Event::Departed).tick(COUNTDOWN_TICKS + UNATTENDED_TICKS / 2);
    let snake = &tournament(&game).round.game().snakes()[0];
    assert!(snake.is_alive() && snake.score > 0);
    assert_eq!(tournament(&game).round.setup().roles, [Bot]);

    game.join("ada");
    assert_eq!(tournament(&game).round.setup().roles, [Person]);
    assert_shows(&game, "YOU");
    let score = tournament(play_out(&mut game)).round.game().snakes()[0].score;
    game.send(Event::Departed).join("Ada");
    assert_eq!(
        row_with(game.press(Key::Enter), "(you)"),
        format!("| > 1. Ada (you) {score} 0 wins |")
    );
}

#[test]
fn the_last_snake_gets_a_win() {
    let (mut game, _home) = hosted(&[]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    game.sit(ada).press(Key::Enter).sit(bob).send(Event::Departed).sit(ada);
    assert_shows(play_out(&mut game), "Bob wins");
    game.press(Key::Enter).join("Bob");
    assert!(row_with(&game, "(you)").contains("1 win "));
}

#[test]
fn bots_alone_end_their_round_and_the_empty_lobby_sleeps() {
    let (mut game, _home) = hosted(&["--level", "moderate", "--map", "easy"]);
    game.join("Ada");
    game.press(Key::Enter).press(Key::F(1));
    assert_eq!(tournament(play_out(&mut game)).round.game().outcome(), None);
    assert!(game.tick(1000).is_at_rest() && game.is_running());
    game.join("Bob");
    assert_shows(&game, "Press Enter to start");
}

#[test]
fn leaving_a_round_takes_a_second_q_soon_after_the_first() {
    let (mut game, _home) = hosted(&[]);
    let [ada, _] = ["Ada", "Bob"].map(|name| game.join(name));
    let present = |game: &mut Harness| tournament(game.tick(1)).roster.present().count();
    assert_shows(game.sit(ada).type_text("\nq"), "Press q again to leave");
    assert_eq!(present(game.tick(NOTICE_TICKS).type_text("qaq")), 2);
    assert_eq!(present(game.type_text("q")), 1);
}

#[test]
fn a_crowd_fits_the_lobby() {
    let (mut game, _home) = hosted(&["--bots", "4"]);
    let seats = crowd(&mut game);
    (0..64).for_each(|number| assert_shows(&game, &long_name(number)));
    assert_shows(game.sit(seats[0]).press(Key::Enter), "You are watching");
    assert_eq!(tournament(&game).round.setup().roles, [Bot; 4]);
}

#[test]
fn a_window_too_small_for_the_map_holds_up_nobody_else() {
    let folder = TempDir::new().unwrap();
    let (file, wall) = (folder.path().join("tall.map"), "#".repeat(20));
    let floor = format!("#{:.^18}#\n", "").repeat(14);
    let map = format!("grid\n{wall}\n{floor}#{:.^18}#\n{floor}{wall}\nend\n", "1");
    std::fs::write(&file, map).unwrap();
    let (mut game, _home) = hosted(&["--map", file.to_str().unwrap()]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    assert_shows(game.sit(ada).press(Key::Enter), "this map needs 80x33");
    assert_shows(game.sit(bob).resize(80, 33).tick(COUNTDOWN_TICKS + 9), "You are ");
    assert_eq!(tournament(&game).round.game().steps(), 1);
}
