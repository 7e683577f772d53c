//! Tests of the bots, and the matches that `measure` runs at full length.

use std::path::Path;
use std::rc::Rc;

use super::*;
use crate::games::snake::level::Level;
use crate::games::snake::map::{Map, catalog, file};
use crate::games::snake::round::{Controller, Round};
use crate::games::snake::rules::{Outcome, Turns};

/// Someone to play a duel.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    Bot(Level),
    /// The yardstick: a shortest free path to the food, or failing that any free cell.
    ShortestPath,
}

/// A round of so many bots.
pub fn setup(map: &Rc<Map>, level: Level, bots: usize, seed: u64) -> Setup {
    Setup {
        map: map.clone(),
        level,
        seed,
        roles: vec![Controller::Bot; bots],
        rules: Rules::CLASSIC,
    }
}

/// The turn of [`Player::ShortestPath`].
fn shortest_path(game: &Game, id: usize) -> Option<Heading> {
    let (map, snake) = (game.map(), &game.snakes()[id]);
    let mut seen = vec![false; map.cells().len()];
    let mut enter = |cell: Cell| {
        !map.is_wall(cell)
            && game.occupant(cell).is_none()
            && !std::mem::replace(&mut seen[cell], true)
    };
    let firsts = snake.heading.choices().map(|heading| (map.next(snake.head(), heading), heading));
    let mut paths: Vec<_> = firsts.into_iter().filter(|&(cell, _)| enter(cell)).collect();
    let mut tried = 0;
    while let Some(&(cell, first)) = paths.get(tried) {
        if game.foods() == [cell] {
            return Some(first);
        }
        paths.extend(map.neighbours(cell).filter(|&next| enter(next)).map(|next| (next, first)));
        tried += 1;
    }
    paths.first().map(|&(_, first)| first)
}

/// How often `player` beats `rival` when each seed is played from both starts.
pub fn duel(map: &str, player: Player, rival: Player, seeds: u64) -> usize {
    let map = catalog::find(Path::new(map), None).unwrap();
    let wins = |&(seed, own_id): &(u64, usize)| {
        let mut game = setup(&map, Level::Easy, 2, seed).game();
        let mut bots = [0, 1].map(|id| match if id == own_id { player } else { rival } {
            Player::Bot(level) => Some(Bot::new(&setup(&map, level, 2, seed), id)),
            Player::ShortestPath => None,
        });
        while game.outcome().is_none() {
            let mut turns = Turns::default();
            for (id, bot) in bots.iter_mut().enumerate() {
                turns[id] =
                    bot.as_mut().map_or_else(|| shortest_path(&game, id), |b| b.turn(&game));
            }
            game.step(turns);
        }
        game.outcome() == Some(Outcome::Won(own_id))
    };
    (0..seeds).flat_map(|seed| [(seed, 0), (seed, 1)]).filter(wins).count()
}

/// The share of the floor that a hard bot covers, alone.
pub fn fill(map: &Rc<Map>, seed: u64) -> f64 {
    let mut round = Round::new(setup(map, Level::Hard, 1, seed));
    while round.game().outcome().is_none() {
        round.tick();
    }
    round.game().snakes()[0].length() as f64 / map.reachable([map.starts[0].cell]).len() as f64
}

/// An empty walled board with a floor of this size.
fn empty(width: usize, height: usize) -> Rc<Map> {
    let (wall, row) = ("#".repeat(width + 2), format!("#{}#\n", ".".repeat(width)));
    let rows = row.repeat(height).replacen("....", "...1", 1);
    let text = format!("grid\n{wall}\n{rows}{wall}\nend");
    Rc::new(file::parse(&text, Path::new("empty")).unwrap().map)
}

#[test]
fn hard_fills_an_empty_board_with_either_side_even() {
    for (width, height) in [(9, 6), (8, 7), (10, 8)] {
        for seed in 0..3 {
            assert_eq!(fill(&empty(width, height), seed), 1.0, "{width}x{height}, seed {seed}");
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let [easy, moderate, hard] = Level::ALL.map(Player::Bot);
    for (stronger, weaker) in [(moderate, easy), (hard, moderate), (hard, Player::ShortestPath)] {
        assert!(duel("pocket", stronger, weaker, 4) > 4, "{stronger:?} against {weaker:?}");
    }
}

#[test]
fn a_bot_keeps_to_its_budget_and_finds_food_on_a_large_map() {
    let setup = setup(&empty(120, 60), Level::Hard, 2, 1);
    let (mut game, mut bot) = (setup.game(), Bot::new(&setup, 0));
    let mut rival = Bot::new(&Setup { level: Level::Moderate, ..setup }, 1);
    while game.meals() == 0 {
        game.step([bot.turn(&game), rival.turn(&game), None, None]);
        assert!((1..=DISTANCE_NODES + 3 * bot.skill.nodes_per_move).contains(&bot.nodes));
        assert!(game.steps() < 400 && game.outcome().is_none());
    }
}

#[test]
fn a_bot_can_take_over_from_a_person_in_mid_round() {
    let roles = vec![Controller::Person];
    let mut round = Round::new(Setup { roles, ..setup(&empty(12, 8), Level::Hard, 1, 3) });
    round.steer(0, Heading::Down);
    while round.game().steps() < 6 {
        round.tick();
    }
    round.assign(0, Controller::Bot);
    (0..1000).for_each(|_| _ = round.tick());
    assert!(round.game().outcome().is_none() && round.game().meals() > 5);
}
