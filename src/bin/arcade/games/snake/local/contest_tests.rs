//! Stars, best runs, daily boards and matches, played from scripted keys.

use arcade::{Harness, Key};
use chrono::NaiveDate;
use tempfile::TempDir;

use super::tests::{COUNTDOWN, plain, session, started, wait_for};
use super::{Play, StagePicker};
use crate::games::snake::campaign::{self, Campaign};
use crate::games::snake::daily::{Daily, Target};
use crate::games::snake::records;
use crate::games::snake::session::Session;
use crate::shell::app::App;

/// `snake.json` as it was first released, with a run of 94 moves on the first stage.
const RELEASED: &str = include_str!("../../../../../../tests/fixtures/stored/snake-1.json");
/// The day whose board was played in that file.
const RELEASED_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 27).unwrap();

/// A session for one, whose `snake.json` has some text.
fn with_records(text: &str) -> (Session, TempDir) {
    let (session, home) = session(1, 0);
    std::fs::write(home.path().join("snake.json"), text).unwrap();
    (session, home)
}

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

/// The card of a day's board, in the smallest window.
fn daily_card(session: &Session, date: NaiveDate) -> Harness {
    let mut game = plain(Play::of_daily(session.clone(), date));
    game.resize(40, 16).tick(1);
    game
}

/// Plays a day's board for two steps, and quits.
fn play_daily(session: &Session, date: NaiveDate) -> Harness {
    let mut game = daily_card(session, date);
    game.type_text("\n").tick(COUNTDOWN + 12).press(Key::F(1));
    game
}

/// A session for two, Ada and one with no name, who play a match to two wins.
fn match_session() -> (Session, TempDir) {
    let (mut session, home) = session(2, 0);
    session.app = session.app.with(|settings| settings.name.0 = "Ada".into());
    session.first_to = Some(2);
    (session, home)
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
    let lines = [1, 2, 2, 3, 5].map(|day| play_daily(&session, january(day)));
    let lines = lines.each_ref().map(|game| game.reported().unwrap());
    assert_eq!(lines[0], "Snake daily 2027-01-01: score 0, best 0, 1 day in a row");
    let days = lines.each_ref().map(|line| line.rsplit(", ").next().unwrap().as_bytes()[0]);
    assert_eq!(&days, b"12231");
    assert_eq!(session.app.scores.table().unwrap().contests().count(), 0);
}

#[test]
fn a_daily_board_is_the_same_whatever_the_seed() {
    let (session, _home) = session(1, 0);
    let [one, other] = [1, 2].map(|seed| {
        let mut game = plain(Play::of_daily(session.clone(), january(1))).with_seed(seed);
        game.tick(1).type_text("\n").tick(1).screen()
    });
    assert!(one == other && one.contains("Daily 2027-01-01"), "{one}");
}

#[test]
fn the_daily_card_gives_the_rules_the_medals_and_the_week_in_the_smallest_window() {
    let stored = include_str!("../../../../../../tests/fixtures/stored/snake-1-targets.json");
    let (session, _home) = with_records(stored);
    let mut game = daily_card(&session, january(1));
    for text in [
        "Wormholes: 1 apple at a time",
        "Each apple adds 2 segments.",
        "Bronze 70  Silver 135  Gold 200",
        "Best today: 140 (silver)",
        "Fri  Sat  Sun  Mon  Tue  Wed  Thu",
        "  .   35    .  100  195  200  300",
        "  .    .    .    B    B    S    G",
    ] {
        assert!(game.shows(text), "no {text} in\n{}", game.screen());
    }
    assert!(game.type_text("\n").tick(COUNTDOWN + 12).shows("Bronze at 70"));
    let line = "Snake daily 2027-01-01: score 0, best 140 (silver), 5 days in a row";
    assert_eq!(game.press(Key::F(1)).reported(), Some(line));
}

#[test]
fn playing_again_after_midnight_deals_the_new_board() {
    let (session, _home) = session(1, 0);
    let mut game = daily_card(&session, RELEASED_DAY);
    wait_for(game.type_text("\n").tick(COUNTDOWN).type_text("w"), "Play again");
    let before = Daily::today();
    game.tick(10).type_text("y").tick(1);
    assert!([before, Daily::today()].iter().any(|day| game.shows(&format!("Daily {day}"))));
}

#[test]
fn stored_records_still_open() {
    let (session, _home) = with_records(RELEASED);
    let records = records::read(&session.app);
    let record = records.stage(Campaign::at(1, 0)).unwrap();
    assert_eq!((record.stars, record.moves), (3, 94));
    assert!(first_stage(&session, Campaign::at(1, 0)).tick(45).shows("~"));
    let daily = Daily::on(RELEASED_DAY, &records);
    let line = "Snake daily 2026-12-27: score 0, best 0, 1 day in a row";
    assert_eq!(daily.result_line(0, Target(200)), line);
    let run = records.daily_replay(RELEASED_DAY).unwrap();
    assert!(records::best_run(&session.app, run, &daily.setup()).is_ok());
}

#[test]
fn the_best_run_is_named_once_and_each_apple_gives_the_gap() {
    let (session, _home) = with_records(RELEASED);
    let mut game = first_stage(&session, Campaign::at(1, 0));
    game.type_text("sas").tick(45).scene_mut::<Play>().unwrap().hand_to_bot();
    assert!(game.shows("Your best run") && !game.shows("behind"), "{}", game.screen());
    wait_for(&mut game, "Apples 1/");
    let shown = game.screen().matches("moves behind").count();
    assert!(shown == 2 && !game.shows("Your best run"), "{}", game.screen());
}

#[test]
fn a_damaged_best_run_is_reported_and_replaced_by_a_worse_one_but_its_record_stays() {
    let damaged = RELEASED.replace("level ", "levels ").replace("\"moves\": 94", "\"moves\": 9");
    let (session, _home) = with_records(&damaged);
    let start = Campaign::at(1, 0);
    assert!(plain(Play::of_stage(session.clone(), start)).tick(1).shows("cannot be read"));
    let mut game = first_stage(&session, start.after_miss());
    clear(&mut game);
    let warning = &game.warnings()[0];
    assert!(warning.contains("snake.json: the best run on First bite:"), "{warning}");
    let records = records::read(&session.app);
    assert_eq!(records.stage(start).map(|record| (record.stars, record.moves)), Some((3, 9)));
    assert!(first_stage(&session, start).tick(45).shows("~"));

    assert!(play_daily(&session, RELEASED_DAY).warnings()[0].contains("is damaged"));
    assert!(play_daily(&session, RELEASED_DAY).warnings().is_empty());
}

#[test]
fn a_best_run_from_a_newer_arcade_is_reported_and_kept() {
    let (session, _home) = with_records(&RELEASED.replace("replay 1", "replay 9"));
    assert!(play_daily(&session, RELEASED_DAY).warnings()[0].contains("version 9"));
    assert!(records::read(&session.app).daily_replay(RELEASED_DAY).unwrap().contains("replay 9"));
}

#[test]
fn a_cleared_stage_leaves_the_score_that_it_showed_even_after_its_replay() {
    let (session, _home) = session(1, 0);
    let mut game = first_stage(&session, Campaign::at(1, 0));
    clear(&mut game);
    assert!(game.shows("Score 100, with 75 for 3 lives"));
    assert!(game.tick(10).type_text("r").shows("seek"));
    let line = "Snake: First bite cleared, score 100, with 75 for 3 lives";
    assert_eq!(game.press(Key::F(1)).reported(), Some(line));
}

#[test]
fn a_match_calls_its_players_by_their_names() {
    let (mut session, home) = match_session();
    let config = "name = 'Ada'\n[snake.player2]\nname = \"Zoë\\tthe Magnificent\"";
    std::fs::write(home.path().join("config.toml"), config).unwrap();
    session.app = App::in_folder(home.path());
    session.first_to = Some(1);
    let mut game = started(&session);
    assert!(game.shows("Ada Score 0"), "{}", game.screen());
    wait_for(game.type_text("w"), "Final standing");
    assert_eq!(game.reported(), Some("Snake: Zoë the Mag… wins the match, 0-1"));
}

#[test]
fn a_match_shows_its_standing_ignores_a_late_arrow_and_ends_with_its_winner() {
    let (session, _home) = match_session();
    let mut game = started(&session);
    wait_for(game.type_text("w"), "Next round");
    for text in ["Player 2 wins", "Ada: 0 of 2", "Player 2: 1 of 2", "WINNER", "&"] {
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
    let (session, _home) = match_session();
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
    let game = play_daily(&session, january(1));
    assert!(game.warnings()[0].contains("snake.json"), "{:?}", game.warnings());
    assert_eq!(std::fs::read_to_string(path).unwrap(), r#"{"version": 2}"#);
}
