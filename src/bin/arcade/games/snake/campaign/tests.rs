//! Tests of the built-in stages.

use super::*;
use crate::games::snake::bot::Bot;
use crate::games::snake::level::Level;
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::{Outcome, Turns};
use crate::storage::folders::Folders;

/// Whether a hard bot in each player's place clears a round.
fn is_cleared_by_bots(setup: &Setup) -> bool {
    let hard = Setup { level: Level::Hard, ..setup.clone() };
    let bot = |(id, role)| Bot::new(if role == &Controller::Person { &hard } else { setup }, id);
    let (mut game, mut bots) =
        (setup.game(), Vec::from_iter(setup.roles.iter().enumerate().map(bot)));
    while game.outcome().is_none() && game.steps() < 3000 {
        let mut turns = Turns::default();
        game.living().for_each(|(id, _)| turns[id] = bots[id].turn(&game));
        game.step(turns);
    }
    game.outcome() == Some(Outcome::Cleared)
}

#[test]
fn bots_clear_every_stage_alone_and_as_a_pair() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/campaign"));
    assert_eq!(files.unwrap().count(), STAGES.len());
    for (place, (id, _)) in STAGES.iter().enumerate() {
        let stage = Campaign::at(1, place).stage();
        assert_eq!(title(id), format!("{}. {}", place + 1, stage.map.name));
        for setup in [1, 2].map(|people| stage.setup(people)) {
            assert!(
                (0..6).any(|seed| is_cleared_by_bots(&Setup { seed, ..setup.clone() })),
                "{id}"
            );
        }
    }
}

#[test]
fn no_stage_is_cleared_by_doing_nothing_or_gives_no_time_to_turn() {
    for (place, (id, _)) in STAGES.iter().enumerate() {
        let mut round = Round::new(Campaign::at(1, place).stage().setup(1));
        while round.game().outcome().is_none() && round.game().steps() < 500 {
            round.tick();
        }
        assert!(
            round.game().steps() > 8 && round.game().outcome() != Some(Outcome::Cleared),
            "{id}"
        );
    }
}

#[test]
fn stored_progress_still_names_every_stage() {
    let home = tempfile::tempdir().unwrap();
    let stored =
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stored/scores-2-campaign.json");
    std::fs::copy(stored, home.path().join("scores.json")).unwrap();
    let scores = Scores::new(&Folders::all_in(home.path()));
    assert_eq!(Vec::from_iter(reached(&scores, 1).into_iter().flatten()), Vec::from_iter(100..121));
    assert_eq!(reached(&scores, 2), [Some(90), None]);
}
