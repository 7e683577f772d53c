//! Tests of the built-in stages.

use super::*;
use crate::games::snake::bot::Bot;
use crate::games::snake::level::Level;
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::{Outcome, Turns};
use crate::shell::app::App;

/// The moves in which a hard bot in each player's place clears a round, if they do.
fn moves_of_bots(setup: &Setup) -> Option<usize> {
    let hard = Setup { level: Level::Hard, ..setup.clone() };
    let bot = |(id, role)| Bot::new(if role == &Controller::Person { &hard } else { setup }, id);
    let (mut game, mut bots) =
        (setup.game(), Vec::from_iter(setup.roles.iter().enumerate().map(bot)));
    while game.outcome().is_none() && game.steps() < 3000 {
        let mut turns = Turns::default();
        game.living().for_each(|(id, _)| turns[id] = bots[id].turn(&game));
        game.step(turns);
    }
    (game.outcome() == Some(Outcome::Cleared)).then_some(game.steps())
}

/// The par of a stage that the hard bot clears in so many moves: 15% more, rounded up to a five.
fn par_for(moves: usize) -> usize {
    (moves * 115).div_ceil(100).next_multiple_of(5)
}

#[test]
#[ignore = "a tool: it suggests a seed and a par for each stage that has none"]
fn suggest_pars() {
    for (place, (id, _)) in STAGES.iter().enumerate() {
        let stage = Campaign::at(1, place).stage();
        if stage.par > 0 {
            continue;
        }
        let fair_run = |seed| {
            let [alone, pair] = [1, 2].map(|people| Setup { seed, ..stage.setup(people) });
            let moves = moves_of_bots(&alone)?;
            (moves_of_bots(&pair)? <= par_for(moves)).then_some((moves, seed))
        };
        let mut runs = Vec::from_iter((0..100).filter_map(fair_run).take(7));
        runs.sort();
        let (moves, seed) = runs[runs.len() / 2];
        println!("{id}: seed = {seed}, par = {}", par_for(moves));
    }
}

#[test]
fn bots_win_three_stars_on_every_stage_alone_and_as_a_pair() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/campaign"));
    assert_eq!(files.unwrap().count(), STAGES.len());
    for (place, (id, _)) in STAGES.iter().enumerate() {
        let stage = Campaign::at(1, place).stage();
        assert_eq!(title(id), format!("{}. {}", place + 1, stage.map.name));
        let [alone, pair] = [1, 2].map(|people| moves_of_bots(&stage.setup(people)).expect(id));
        assert_eq!(stage.par, par_for(alone), "{id}");
        assert_eq!(Campaign::at(2, place).stars(pair, stage.par), [true; 3], "{id}");
    }
}

#[test]
fn a_star_is_lost_by_a_move_over_par_and_by_a_life_lost_on_that_stage() {
    let start = Campaign::at(1, 0);
    assert_eq!([50, 51].map(|moves| start.stars(moves, 50)), [[true; 3], [true, false, true]]);
    assert_eq!(start.after_miss().stars(50, 50), [true, true, false]);
    assert_eq!(start.after_miss().next().unwrap().stars(50, 50), [true; 3]);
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
    let app = App::in_folder(home.path());
    let released = |score| Some(StageProgress { score, stars: 1, moves: None });
    assert_eq!(reached(&app, 1), Vec::from_iter((100..121).map(released)));
    assert_eq!(reached(&app, 2), [released(90), None]);
}
