//! Measures the bots' strength and cost, which takes too long for every test run:
//! `cargo test --release --bin arcade bot::measure -- --ignored --nocapture --test-threads 1`

use std::path::Path;
use std::time::{Duration, Instant};

use arcade::TICKS_PER_SECOND;

use super::tests::{Player, duel, fill, setup};
use super::*;
use crate::games::snake::level::Level;
use crate::games::snake::map::{MAX_HEIGHT, MAX_WIDTH, catalog, file};
use crate::games::snake::rules::Turns;

#[test]
#[ignore = "a measurement: run it in release"]
fn duels() {
    let [easy, moderate, hard] = Level::ALL.map(Player::Bot);
    let mut falls_short = false;
    for map in ["easy", "hard"] {
        for (stronger, weaker, target) in
            [(moderate, easy, 140), (hard, moderate, 140), (hard, Player::ShortestPath, 180)]
        {
            let wins = duel(map, stronger, weaker, 100);
            println!("{map} map: {stronger:?} beats {weaker:?} in {wins} of 200");
            falls_short |= wins < target;
        }
    }
    assert!(!falls_short);
}

#[test]
#[ignore = "a measurement: run it in release"]
fn filling() {
    let map = catalog::find(Path::new("easy"), None).unwrap();
    let mean = (0..20).map(|seed| fill(&map, seed)).sum::<f64>() / 20.0;
    println!("alone, hard fills {:.1}% of the empty board over 20 seeds", mean * 100.0);
    assert!(mean >= 0.9);
}

#[test]
#[ignore = "a measurement: run it in release"]
fn thinking_time() {
    let rows = format!("{}\n", ".".repeat(MAX_WIDTH)).repeat(MAX_HEIGHT).replacen('.', "1", 1);
    let largest = file::parse(&format!("grid\n{rows}end"), Path::new("Largest")).unwrap().map;
    for map in [catalog::find(Path::new("easy"), None).unwrap(), largest.into()] {
        let mut times: Vec<Duration> = Vec::new();
        for seed in 0..20 {
            let setup = setup(&map, Level::Hard, 4, seed);
            let mut game = setup.game();
            let mut bots = [0, 1, 2, 3].map(|id| Bot::new(&setup, id));
            while game.living().count() == 4 && game.steps() < 1000 {
                let began = Instant::now();
                let turns: Turns = bots.each_mut().map(|bot| bot.turn(&game));
                times.push(began.elapsed());
                game.step(turns);
            }
        }
        times.sort();
        let steps = times.len();
        let name = &map.name;
        let median = times[steps / 2];
        let slow = times[steps * 99 / 100];
        println!("{name}: four hard bots take {median:.0?} a step, p99 {slow:.0?} ({steps} steps)");
        assert!(slow < Duration::from_secs(1) / TICKS_PER_SECOND / 4);
    }
}
