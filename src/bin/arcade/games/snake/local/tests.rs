//! The screens, played from scripted keys.

use std::path::Path;

use arcade::{ColorDepth, Event, Harness, Key, Profile, Scene};
use tempfile::TempDir;

use super::*;
use crate::games::snake::campaign::Campaign;
use crate::games::snake::level::Level;
use crate::games::snake::lineup::Lineup;
use crate::games::snake::map::{catalog, file};
use crate::games::snake::replay::{self, Replay};
use crate::games::snake::round::Round;
use crate::games::snake::session::Session;
use crate::shell::app::App;

/// The ticks from a round's first to the end of its countdown.
pub const COUNTDOWN: u32 = 91;
/// The ticks of one step at the hard level.
const STEP: u32 = 5;

/// A session at the hard level on the empty map, and the folder that holds its files.
pub fn session(people: usize, bots: usize) -> (Session, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let mut session = Session::new(&App::in_folder(home.path()));
    (session.lineup, session.level) = (Lineup { people, bots }, Level::Hard);
    session.map = catalog::find(Path::new("easy"), None).ok();
    (session, home)
}

/// A scene on a terminal with neither colour nor Unicode.
pub fn plain(scene: impl Scene) -> Harness {
    Harness::new(scene)
        .with_profile(Profile::default().with_ascii().with_colors(ColorDepth::Monochrome))
}

/// A round whose countdown has just ended.
pub fn started(session: &Session) -> Harness {
    let mut game = plain(Play::new(session.clone(), session.setup().unwrap()));
    game.tick(COUNTDOWN);
    game
}

/// Lets ticks pass until some text shows.
pub fn wait_for(game: &mut Harness, text: &str) {
    assert!((0..200).any(|_| game.tick(STEP).shows(text)), "no {text:?} in\n{}", game.screen());
}

/// The last round that was kept.
fn last_replay(session: &Session) -> Replay {
    Replay::load(&replay::last_path(&session.app.folders)).unwrap()
}

/// A lane in which a snake that goes straight on eats all three foods.
fn with_lane(session: &mut Session) {
    let lane = file::parse("grid\n########\n....1>..\n########\nend", Path::new("R&D*")).unwrap();
    session.map = Some(lane.map.into());
}

#[test]
fn the_menus_lead_from_the_loading_screen_to_a_round() {
    let (session, _home) = session(1, 0);
    let mut game = plain(Loading::new(Session::new(&session.app)));
    assert!(game.tick(1).shows("Loading") && game.type_text("x").shows("Play"));
    assert!(game.type_text("\nk\nj\n").shows("How many bots?"));
    assert!(game.press(Key::Esc).shows("How many players?"));
    assert!(game.type_text("\nj\nw").press(Key::Tab).type_text("k").shows("Wormholes"));
    assert!(game.type_text("\n").shows("Edges  open"));
    game.type_text("\n").tick(1);
    for label in ["Get ready", "Player 1: WASD", "Player 2: Arrows", "Bot 3", "Arrows P2", "AA"] {
        assert!(game.shows(label), "no {label} in\n{}", game.screen());
    }
    assert!(!game.type_text("qq").is_running());
}

#[test]
fn two_quick_keys_make_a_u_turn() {
    let (session, _home) = session(1, 0);
    for keys in [[Key::Up, Key::Left], ['W', 'a'].map(Key::Char), ['k', 'h'].map(Key::Char)] {
        let mut game = started(&session);
        let (x, y) = game.find("@").unwrap();
        keys.into_iter().for_each(|key| _ = game.send(Event::Key(key)));
        assert_eq!(game.tick(2 * STEP).find("@"), Some((x - 2, y - 1)));
    }
}

#[test]
fn heads_and_food_show_once_at_every_scale() {
    let (session, _home) = session(2, 2);
    let mut game = started(&session);
    for (width, height, wall) in [(80, 24, 80), (130, 40, 80), (170, 50, 160)] {
        let screen = game.resize(width, height).tick(1).screen();
        assert_eq!(["@", "&", "%", "$", "*"].map(|glyph| screen.matches(glyph).count()), [1; 5]);
        assert_eq!(screen.lines().map(|line| line.matches('#').count()).max(), Some(wall));
    }
}

#[test]
fn labels_hide_no_head_and_no_food() {
    let (mut session, _home) = session(4, 0);
    session.map = catalog::find(Path::new("pocket"), None).ok();
    for seed in 0..40 {
        let mut game = plain(Play::new(session.clone(), session.setup().unwrap())).with_seed(seed);
        game.tick(1);
        assert!(
            ["@", "&", "%", "$", "*", "IJKL"].iter().all(|text| game.shows(text)),
            "seed {seed}"
        );
    }
}

#[test]
fn a_wide_map_fits_a_standard_window_in_half_blocks() {
    let (mut session, _home) = session(1, 0);
    session.map = catalog::find(Path::new("stadium"), None).ok();
    let mut game = started(&session);
    assert!(game.shows(&"#".repeat(78)));
    game = game.with_profile(Profile::default());
    let screen = game.resize(40, 16).screen();
    assert!(screen.contains('▐') && screen.contains('▌') && !screen.contains("too small"));
}

#[test]
fn open_edges_are_no_walls() {
    let (mut session, _home) = session(1, 0);
    session.wrap = true;
    let mut game = started(&session);
    let start = game.find("@");
    assert_eq!(game.tick(38 * STEP).find("@"), start);
    assert!(!game.shows("#"));
}

#[test]
fn pausing_stops_the_snake_and_quitting_keeps_the_round() {
    let (mut session, home) = session(1, 0);
    session.record = replay::Recorder::open(&home.path().join("mine")).ok();
    let mut game = started(&session);
    let paused = game.tick(3 * STEP).type_text("p").screen();
    assert!(paused.contains("Paused") && game.tick(100).screen() == paused);
    assert_eq!(game.type_text("q").reported(), Some("Snake: score 0, stopped early"));
    assert_eq!(Replay::load(&home.path().join("mine")).unwrap().turns.len(), 3);
}

#[test]
fn game_over_gives_causes_and_counts_wins_across_rematches() {
    let (session, _home) = session(2, 0);
    let mut game = started(&session);
    for wins in ["Wins 1", "Wins 2"] {
        wait_for(game.type_text("w"), "Game over");
        for text in ["Player 2 wins", "Player 1 hit a wall", "Player 2 survived", wins] {
            assert!(game.shows(text), "no {text} in\n{}", game.screen());
        }
        game.type_text("y").tick(COUNTDOWN);
    }
    game.press(Key::F(1));
    assert_eq!(game.reported(), Some("Snake: Player 2 wins, score 0-0"));
    assert_eq!(last_replay(&session).turns.len(), 6, "a round that never moved replaces none");
    assert!(game.sounds().contains(&"crash") && game.sounds().contains(&"win"));
}

#[test]
fn a_held_key_does_not_dismiss_game_over() {
    let (session, _home) = session(1, 0);
    let mut game = started(&session);
    game.type_text("w");
    (0..40).for_each(|_| _ = game.press(Key::Enter).tick(2));
    assert!(game.shows("Game over"));
    assert!(game.tick(50).is_at_rest() && !game.press(Key::Enter).shows("Game over"));
}

#[test]
fn filling_the_board_sets_a_best_score() {
    let (mut session, _home) = session(1, 0);
    with_lane(&mut session);
    let mut game = started(&session);
    assert!(game.shows("Score 0") && game.shows("R-D-"));
    wait_for(&mut game, "New best score: 15");
    assert!(game.sounds().contains(&"eat") && !game.type_text("n").is_running());
    assert_eq!(game.reported(), Some("Snake: score 15, filled the board"));
    assert!(started(&session).shows("Best 15"));
}

#[test]
fn window_size_and_frame_rate_do_not_change_the_game() {
    let (session, _home) = session(1, 2);
    let mut game = started(&session);
    game.type_text("s").tick(4 * STEP).type_text("d").tick(20 * STEP).press(Key::F(1));
    let drawn_every_tick = last_replay(&session);

    let mut game = started(&session).with_profile(Profile::default());
    game.resize(131, 47).type_text("s").tick(4 * STEP).resize(90, 30);
    // Each resize draws a frame with no tick.
    (0..7).for_each(|_| _ = game.resize(100, 36));
    game.type_text("d").tick(20 * STEP).press(Key::F(1));
    assert_eq!(last_replay(&session), drawn_every_tick);

    let mut never_drawn = Round::new(drawn_every_tick.setup.clone());
    for turns in &drawn_every_tick.turns {
        if let Some(turn) = turns[0] {
            never_drawn.steer(0, turn);
        }
        assert_eq!(std::iter::repeat_with(|| never_drawn.tick()).flatten().next(), Some(*turns));
    }
    assert_eq!(drawn_every_tick.turns.len(), 16);
}

#[test]
fn the_viewer_steps_seeks_and_changes_speed() {
    let (session, _home) = session(1, 0);
    wait_for(&mut started(&session), "Game over");
    let mut viewer =
        plain(ReplayViewer::new(session.clone(), last_replay(&session), Opener::Command));
    let start = viewer.find("@");
    assert!(viewer.tick(2 * STEP).shows(" 2/31 x1"));
    assert!(viewer.type_text("..,").tick(50).shows(" 3/31 Paused"));
    assert!(viewer.press(Key::Right).shows("28/31"));
    assert_eq!(viewer.press(Key::Left).press(Key::Left).find("@"), start);
    assert!(viewer.type_text("++p").tick(STEP - 1).shows(" 4/31 x4"));
    assert!(viewer.press(Key::End).shows("Player 1 hit a wall") && viewer.is_at_rest());
    assert!(viewer.type_text("q").reported().unwrap().ends_with("hit a wall"));
}

#[test]
fn taking_over_goes_on_live_and_sets_no_best_score() {
    let (mut session, _home) = session(0, 1);
    with_lane(&mut session);
    wait_for(&mut started(&session), "Bot 1 filled the board");
    let mut game =
        plain(ReplayViewer::new(session.clone(), last_replay(&session), Opener::Command));
    assert!(game.type_text(".t").tick(1).shows("Player 1: Arrows"));
    wait_for(&mut game, "Player 1 filled the board");
    assert_eq!(last_replay(&session).setup.names(), ["Player 1"]);
    wait_for(game.type_text("y"), "Game over");
    assert_eq!(session.app.scores.table().unwrap().contests().count(), 0);
}

#[test]
fn any_map_that_loads_can_be_previewed_played_and_replayed() {
    let (mut session, _home) = session(0, 1);
    let (mut rng, mut played) = (arcade::Rng::new(1), 0);
    for case in 0..120 {
        let (width, height) = (1 + rng.below(9), 1 + rng.below(6));
        let mut cells: Vec<u8> = b"1>AA2v".iter().copied().take(1 + case % 6).collect();
        cells.resize_with(width * height, || *rng.pick(b"......#~").unwrap());
        rng.shuffle(&mut cells);
        let rows: Vec<_> = cells.chunks(width).map(String::from_utf8_lossy).collect();
        let text = format!("grid\n{}\nend", rows.join("\n"));
        let Ok(file) = file::parse(&text, Path::new("random")) else { continue };
        session.lineup.bots = file.map.starts.len();
        (session.map, session.wrap) = (Some(file.map.into()), case % 4 == 0);
        session.level = Level::ALL[case % 3];
        assert!(Harness::new(Menus::for_level(session.clone())).shows("random"));
        let mut round = Round::new(session.setup().unwrap());
        let turns = (0..600).filter_map(|_| round.tick()).collect();
        let path = replay::last_path(&session.app.folders);
        Replay { setup: round.setup().clone(), turns }.save(&path).unwrap();
        let mut viewer = Harness::new(ReplayViewer::new(
            session.clone(),
            last_replay(&session),
            Opener::Command,
        ));
        assert!(viewer.press(Key::End).shows(&format!("{0}/{0}", round.game().steps())), "{text}");
        played += 1;
    }
    assert!(played > 30);
}

#[test]
fn another_alphabet_steers_by_place_unless_its_letter_is_bound() {
    let turns_after = |config: &str, letter| {
        let (mut session, home) = session(1, 0);
        std::fs::write(home.path().join("config.toml"), config).unwrap();
        session.app = App::in_folder(home.path());
        started(&session).press(Key::Char(letter)).tick(STEP * 2).press(Key::Ctrl('c'));
        last_replay(&session).turns
    };
    let down = turns_after("", 's');
    assert_ne!(turns_after("", 'x'), down);
    assert_eq!(turns_after("", 'Ы'), down);
    assert_eq!(turns_after("[snake.player1]\ndown = 'й'", 'й'), down);
}

#[test]
fn a_person_who_crashes_among_bots_is_told_at_once_and_may_watch() {
    let (session, _home) = session(1, 2);
    let mut game = started(&session);
    assert!(!game.shows("Tab") && game.type_text("w").tick(6 * STEP + 32).shows("You are out"));
    assert!(game.shows("Player 1 hit a wall") && game.shows("@") && game.tick(50).is_at_rest());
    assert!(
        game.press(Key::Tab).tick(2).shows("Tab faster")
            && game.press(Key::Tab).shows("Tab slower")
    );
}

#[test]
fn the_ending_leaves_the_crash_in_view_and_its_replay_has_sound() {
    for key in ["w", "s", "d"] {
        let (session, _home) = session(1, 0);
        let mut game = started(&session);
        wait_for(game.type_text(key), "Watch the replay");
        assert!(game.shows("@") && game.resize(80, 23).shows("@"), "{}", game.screen());
        game.tick(10).type_text("r").tick(40 * STEP);
        assert_eq!(game.sounds().iter().filter(|&&sound| sound == "crash").count(), 2);
        assert!(game.shows("@") && game.press(Key::Esc).shows("Play again"));
    }
}

#[test]
fn a_campaign_costs_lives_and_keeps_the_stages_that_are_cleared() {
    let (session, _home) = session(1, 0);
    let mut game = plain(StagePicker::new(session.clone(), 1));
    assert!(
        game.type_text("j\n").shows("Clear stage 1")
            && game.type_text("k\n").tick(1).shows("3 lives")
    );
    for title in ["2 lives left", "1 life left", "Game over"] {
        wait_for(game.type_text("\n"), title);
        game.tick(10).type_text("\n").tick(1);
    }
    assert!(game.shows("3 lives"));
    game.type_text("\n").tick(COUNTDOWN).scene_mut::<Play>().unwrap().hand_to_bot();
    (0..20).find(|_| game.tick(200).shows("Stage cleared")).unwrap();
    assert!(game.shows("Score 100, with 75 for 3 lives"), "{}", game.screen());
    assert!(game.type_text("\n").tick(1).shows("Stage 2. Pillars"));
    assert_eq!(session.app.scores.best(&Campaign::at(1, 0).score_key()), Some(100));
    assert!(plain(StagePicker::new(session.clone(), 1)).shows("> 2. Pillars"));
    assert!(!plain(StagePicker::new(session, 2)).shows("Pillars"));
}

#[test]
fn the_options_of_a_round_are_rows_of_the_level_page() {
    let (session, _home) = session(2, 0);
    let mut game = plain(Menus::for_level(session));
    assert!(game.type_text("j\n").shows("> Edges  open"));
    assert!(game.type_text("j\n").shows("> Items  on"));
    assert!(game.type_text("jj\n\n").shows("> Match  first to 3"));
    assert!(game.type_text("k\nk\n").shows("Map    by level") && game.shows("> Hard"));
    assert!(game.type_text("\n").tick(COUNTDOWN).type_text("q").shows("The match ends here"));
}

#[test]
fn a_window_that_is_just_too_small_for_full_size_says_by_how_much() {
    let (session, _home) = session(1, 0);
    let mut game = started(&session).with_profile(Profile::default());
    assert!(game.resize(79, 24).shows("needs 1 more column"));
    assert!(game.resize(80, 21).shows("needs 2 more rows"));
    assert!(!game.resize(80, 24).shows("needs"));
}
