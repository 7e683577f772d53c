//! Stars, best runs, daily boards and matches, played from scripted keys.

use arcade::{Harness, Key};
use chrono::NaiveDate;

use super::tests::{COUNTDOWN, plain, session, started, wait_for};
use super::{Play, StagePicker};
use crate::games::snake::best_run::BestRun;
use crate::games::snake::campaign::{self, Campaign};
use crate::games::snake::daily::Daily;
use crate::games::snake::records;
use crate::games::snake::session::Session;

/// The first stage, just after its countdown.
fn first_stage(session: &Session, campaign: Campaign) -> Harness {
    let mut game = plain(Play::of_stage(session.clone(), campaign));
    game.tick(1).type_text("\n").tick(COUNTDOWN);
    game
}

/// Has a bot clear the stage in play, and waits for the ending.
fn clear(game: &mut Harness) {
    game.resize(40, 16).scene_mut::<Play>().unwrap().hand_to_bot();
    (0..20).find(|_| game.tick(200).shows("Stage cleared")).unwrap();
    game.resize(80, 24);
}

/// A day in January 2027.
fn january(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

/// Plays a day's board with no key until it is over, and returns the line that it leaves.
fn play_daily(session: &Session, day: u32) -> String {
    let mut game = plain(Play::of_daily(session.clone(), january(day)));
    game.resize(40, 16).tick(COUNTDOWN + 12).press(Key::F(1));
    game.reported().unwrap().into()
}

#[test]
fn a_stage_keeps_its_most_stars_and_races_its_fewest_moves() {
    let (session, _home) = session(1, 0);
    let start = Campaign::at(1, 0);
    let progress = || campaign::reached(&session.app, 1)[0].unwrap();
    let mut game = first_stage(&session, start.after_miss());
    assert!(!game.type_text("s").tick(45).shows("~"));
    clear(&mut game);
    let first = progress();
    assert!(game.shows(&format!("{} moves, par", first.moves.unwrap())) && first.stars < 3);

    let mut game = first_stage(&session, start);
    assert!(game.tick(45).shows("~"), "{}", game.screen());
    // Clones of an app share its settings.
    session.app.clone().with(|settings| settings.race_best = false);
    assert!(!game.tick(1).shows("~"));

    clear(&mut first_stage(&session, start));
    assert_eq!(progress().stars, 3);
    let best = progress();
    assert!(best.moves <= first.moves);
    let mut slow = first_stage(&session, start.after_miss());
    slow.type_text("sas").tick(90);
    clear(&mut slow);
    assert_eq!(progress().stars, 3);
    assert!(progress().moves <= best.moves);
    assert!(Harness::new(StagePicker::new(session, 1)).shows("1. First bite      ★★★"));
}

#[test]
fn the_run_of_days_grows_once_a_day_and_a_missed_day_ends_it() {
    let (session, _home) = session(1, 0);
    let lines = [1, 2, 2, 3, 5].map(|day| play_daily(&session, day));
    assert_eq!(lines[0], "Snake daily 2027-01-01: score 0, best 0, 1 day in a row");
    let days = lines.each_ref().map(|line| line.rsplit(", ").next().unwrap().as_bytes()[0]);
    assert_eq!(&days, b"12231");
    assert_eq!(session.app.scores.table().unwrap().contests().count(), 0);
}

#[test]
fn a_daily_board_is_the_same_whatever_the_seed() {
    let (session, _home) = session(1, 0);
    let [one, other] = [1, 2].map(|seed| {
        plain(Play::of_daily(session.clone(), january(1))).with_seed(seed).tick(1).screen()
    });
    assert!(one == other && one.contains("Daily 2027-01-01"), "{one}");
}

#[test]
fn stored_records_still_open() {
    let (session, home) = session(1, 0);
    let stored = include_str!("../../../../../../tests/fixtures/stored/snake-1.json");
    std::fs::write(home.path().join("snake.json"), stored).unwrap();
    let records = records::read(&session.app);
    let record = records.stage(Campaign::at(1, 0)).unwrap();
    assert_eq!((record.stars, record.moves), (3, 94));
    assert!(first_stage(&session, Campaign::at(1, 0)).tick(45).shows("~"));
    let played = NaiveDate::from_ymd_opt(2026, 12, 27).unwrap();
    let daily = Daily::on(played, &records);
    assert_eq!(daily.result_line(0), "Snake daily 2026-12-27: score 0, best 0, 1 day in a row");
    assert!(BestRun::read(records.daily_replay(played).unwrap(), &daily.setup()).is_some());
}

#[test]
fn a_match_shows_its_standing_ignores_a_late_arrow_and_ends_with_its_winner() {
    let (mut session, _home) = session(2, 0);
    session.first_to = Some(2);
    let mut game = started(&session);
    wait_for(game.type_text("w"), "Next round");
    for text in ["Player 2 wins", "Player 1: 0 of 2", "Player 2: 1 of 2", "WINNER", "&"] {
        assert!(game.shows(text), "no {text} in\n{}", game.screen());
    }
    assert!(game.tick(10).press(Key::Up).shows("> Next round"));
    game.tick(10).press(Key::Enter).tick(COUNTDOWN);
    wait_for(game.type_text("w"), "Final standing");
    assert!(game.shows("Player 2 wins the match"));
    assert_eq!(game.reported(), Some("Snake: Player 2 wins the match, 0-2"));
    game.type_text("y").tick(COUNTDOWN);
    wait_for(game.type_text("w"), "Player 2: 1 of 2");
}

#[test]
fn leaving_between_the_rounds_of_a_match_asks_first() {
    let (mut session, _home) = session(2, 0);
    session.first_to = Some(2);
    let mut game = started(&session);
    wait_for(game.type_text("w"), "Next round");
    assert!(game.tick(10).type_text("q").shows("The match ends here."), "{}", game.screen());
    assert!(game.press(Key::Enter).shows("Player 2: 1 of 2"));
    assert!(!game.type_text("q").type_text("q").is_running());
    assert_eq!(game.reported(), Some("Snake: first to 2, stopped at 0-1"));
}

#[test]
fn bots_finish_a_round_of_a_match_that_the_person_is_out_of() {
    let (mut session, _home) = session(1, 2);
    session.first_to = Some(1);
    let mut game = started(&session);
    assert!(game.type_text("w").tick(70).shows("Tab slower"), "{}", game.screen());
}

#[test]
fn records_from_a_newer_arcade_are_left_alone_with_a_warning() {
    let (session, home) = session(1, 0);
    let path = home.path().join("snake.json");
    std::fs::write(&path, r#"{"version": 2}"#).unwrap();
    let mut game = plain(Play::of_daily(session, january(1)));
    game.tick(COUNTDOWN + 12).press(Key::F(1));
    assert!(game.warnings()[0].contains("snake.json"), "{:?}", game.warnings());
    assert_eq!(std::fs::read_to_string(path).unwrap(), r#"{"version": 2}"#);
}
