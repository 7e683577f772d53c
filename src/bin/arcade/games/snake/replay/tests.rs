//! Tests of the replay format.

use super::*;
use crate::games::snake::level::Level;
use crate::games::snake::map::{catalog, file};
use crate::games::snake::round::Round;
use crate::games::snake::rules::{ItemKind, Outcome, Rules};
use crate::storage::checksum::checksum;

/// Seventy steps of four bots, on a map with portals and open edges.
fn recording() -> (Replay, Game) {
    let map = catalog::find(Path::new("wormholes"), None).unwrap().with_open_edges().into();
    let setup = Setup {
        map,
        level: Level::Moderate,
        seed: u64::MAX,
        roles: vec![Controller::Bot; 4],
        rules: Rules::CLASSIC,
    };
    let mut round = Round::new(setup.clone());
    let turns = (0..420).filter_map(|_| round.tick()).collect();
    (Replay { setup, turns }, round.game().clone())
}

#[test]
fn a_file_gives_back_the_game_that_was_played() {
    let (replay, game) = recording();
    let read = read::parse(&replay.to_text()).unwrap();
    assert_eq!((game.steps(), &read), (70, &replay));
    assert_eq!(read.game_at(usize::MAX), game);
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    let text = recording().0.to_text();
    for at in 0..text.len() {
        let changed = [&text[..at], if &text[at..=at] == "1" { "2" } else { "1" }, &text[at + 1..]];
        assert!(read::parse(&text[..at]).is_err(), "cut at {at}");
        assert!(read::parse(&changed.concat()).is_err(), "changed at {at}");
    }
}

#[test]
fn an_edit_under_a_fresh_checksum_is_still_refused() {
    let text = recording().0.to_text();
    let (body, _) = text.rsplit_once("checksum ").unwrap();
    let add_checksum = |body: &str| format!("{body}checksum {}\n", checksum(body.bytes()));
    for (from, to, cause) in [
        ("replay 1", "replay 2", "format version 2"),
        ("rules 1", "rules 9", "rules version 9"),
        ("seed 18", "seed 17", "by step 64 the game is not the one recorded"),
        ("level moderate\n", "", "a `level` line belongs here"),
        ("row ~", "row ", "differ in length"),
        ("seat bot 7 6", "seat bot 70 6", "no valid `seat`"),
        ("seat bot 32 15", "seat bot 7 6", "one cell"),
        ("steps ", "steps .", "no valid `steps`"),
    ] {
        let error = read::parse(&add_checksum(&body.replacen(from, to, 1))).unwrap_err();
        assert!(error.cause.contains(cause), "{to}: {error:?}");
    }
}

#[test]
fn steps_after_the_end_are_refused() {
    let map = file::parse("grid\n#....1>.#\nend", Path::new("lane")).unwrap().map.into();
    let setup = Setup {
        map,
        level: Level::Easy,
        seed: 0,
        roles: vec![Controller::Person],
        rules: Rules::CLASSIC,
    };
    let replay = Replay { setup, turns: vec![Turns::default(); 9] };
    assert!(matches!(replay.game_at(9).outcome(), Some(Outcome::Lost | Outcome::Won(0))));
    assert!(read::parse(&replay.to_text()).is_err());
}

#[test]
fn saving_replaces_any_replay_but_a_newer_one() {
    let (file, replay) = (tempfile::NamedTempFile::new().unwrap(), recording().0);
    for (format, rules, is_kept) in [(1, 1, false), (2, 1, true), (1, 2, false), (1, 3, true)] {
        let old = format!("{SIGNATURE} {format}\nrules {rules}\n");
        std::fs::write(&file, &old).unwrap();
        assert_eq!(replay.save_unless_newer(file.path()).is_err(), is_kept, "{old}");
        assert_eq!(std::fs::read_to_string(&file).unwrap() == old, is_kept, "{old}");
    }
}

#[test]
fn seeking_in_any_order_gives_the_game_of_that_step() {
    let map = catalog::find(Path::new("easy"), None).unwrap();
    let setup = Setup {
        map,
        level: Level::Hard,
        seed: 1,
        roles: vec![Controller::Bot],
        rules: Rules::CLASSIC,
    };
    let mut round = Round::new(setup.clone());
    let turns: Vec<_> = (0..9000).filter_map(|_| round.tick()).take(600).collect();
    assert_eq!(turns.len(), 600);
    let (mut game, timeline) = (setup.game(), Timeline::new(Replay { setup, turns }));
    for step in [usize::MAX, 599, 512, 511, 0, 256, 257, 3, 600] {
        timeline.seek(&mut game, step);
        assert!(game == timeline.replay.game_at(step), "step {step}");
    }
}

#[test]
fn the_second_edition_is_named_in_its_file_and_bots_take_its_items() {
    let rules = Rules { foods: 3, items: ItemKind::ALL.into(), growth: 2, ..Rules::CLASSIC };
    let setup =
        Setup { rules, level: Level::Hard, roles: vec![Controller::Bot], ..recording().0.setup };
    let (mut round, mut turns, mut taken) = (Round::new(setup.clone()), Vec::new(), Vec::new());
    while turns.len() < 900 {
        turns.extend(round.tick());
        taken.extend(round.game().snakes()[0].last_gain.and_then(|gain| gain.item));
        assert_eq!((round.game().foods().len(), round.game().outcome()), (3, None));
    }
    assert!(ItemKind::ALL.iter().filter(|kind| taken.contains(kind)).count() >= 3);
    let text = Replay { setup, turns }.to_text();
    assert!(text.contains("rules 2\nfoods 3\nitems fruit shrink slow ghost double\ngrowth 2\n"));
    assert_eq!(read::parse(&text).unwrap().game_at(usize::MAX).snakes(), round.game().snakes());
}
