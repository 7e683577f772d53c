//! The real binary on a pseudo-terminal: start-up, memory, CPU, key latency and tick lateness.
//!
//! Memory and CPU come from Linux's /proc, and are left out elsewhere.

#[path = "../tests/integration/support/mod.rs"]
mod support;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use support::pty::Pty;

/// A round that plays itself. A bot also does more work than a person's keys cause.
const SNAKE: &str = "snake --players 0 --bots 1 --level moderate --seed 1 --color truecolor";
/// How long play is watched for.
const WATCH: Duration = Duration::from_secs(8);
const TICK: f64 = 1e3 / arcade::TICKS_PER_SECOND as f64;

/// Milliseconds since an instant.
fn since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// The value below which this many hundredths of the samples lie.
fn percentile(mut samples: Vec<f64>, hundredths: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * hundredths / 100]
}

/// The time from starting the process to its first frame being on screen.
fn first_frame(arguments: &str, sign: &str) -> f64 {
    let mut game = Pty::new();
    let mut command = game.command(env!("CARGO_BIN_EXE_arcade"));
    let start = Instant::now();
    game.spawn(command.args(arguments.split_whitespace())).wait_for(sign);
    since(start)
}

/// The times from keys in the launcher to their answers, pressed at every phase of a tick.
fn menu_keys() -> Vec<f64> {
    let mut game = Pty::arcade(&["--reduced-motion"]);
    game.wait_for("Hall of fame");
    let press = |n: u64| {
        while game.read(Duration::from_micros(20_000 + 311 * n)) {}
        let start = Instant::now();
        assert!(game.send("j").read(Duration::from_secs(1)));
        since(start)
    };
    (0..60).map(press).collect()
}

/// A game of snake that is past its countdown.
fn playing() -> Pty {
    let mut game = Pty::arcade(&Vec::from_iter(SNAKE.split(' ')));
    game.wait_for("Get ready")
        .wait_until("play starts", |game| !game.screen().contains("Get ready"));
    game
}

/// When each frame arrives during the watch, in milliseconds.
fn watch(game: &mut Pty) -> Vec<f64> {
    let (start, mut arrivals) = (Instant::now(), Vec::new());
    while start.elapsed() < WATCH {
        if game.read(Duration::from_millis(200)) {
            arrivals.push(since(start));
        }
    }
    assert!(!game.screen().contains("Game over"), "the round ended within the watch");
    arrivals
}

/// What a game in play takes from the machine.
struct Load {
    /// The engine writes only a frame that differs from the one before.
    frames_per_second: f64,
    kilobytes_per_second: f64,
    per_cent_of_a_core: f64,
    peak_megabytes: f64,
    /// The memory that is not the pages of a file, such as the binary or libc.
    private_megabytes: f64,
}

/// Watches a game's load.
fn load() -> Option<Load> {
    let mut game = playing();
    let process = std::path::PathBuf::from(format!("/proc/{}", game.pid()));
    let nanoseconds_run = || -> Option<f64> {
        let threads = std::fs::read_dir(process.join("task")).ok()?.flatten();
        let times = threads.map(|thread| std::fs::read_to_string(thread.path().join("schedstat")));
        times.map(|line| line.ok()?.split(' ').next()?.parse::<f64>().ok()).sum()
    };
    let (before, start) = (nanoseconds_run()?, Instant::now());
    let written = game.output.len();
    let frames = watch(&mut game).len();
    let per_second = |count: usize| count as f64 / WATCH.as_secs_f64();
    let share = (nanoseconds_run()? - before) / 1e4 / since(start);
    let status = std::fs::read_to_string(process.join("status")).ok()?;
    let megabytes = |label| {
        let amount = status.lines().find_map(|line| line.strip_prefix(label))?;
        Some(amount.trim().trim_end_matches(" kB").parse::<f64>().ok()? * 1024.0 / 1e6)
    };
    Some(Load {
        frames_per_second: per_second(frames),
        kilobytes_per_second: per_second(game.output.len() - written) / 1e3,
        per_cent_of_a_core: share,
        peak_megabytes: megabytes("VmHWM:")?,
        private_megabytes: megabytes("RssAnon:")?,
    })
}

/// How late frames arrive while every core is busy, against the best-placed grid of ticks that
/// none of them is ahead of.
fn lateness() -> Vec<f64> {
    let (mut game, busy) = (playing(), AtomicBool::new(true));
    let arrivals = std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(2, usize::from) {
            let start = Instant::now();
            let busy = &busy;
            scope.spawn(
                move || while busy.load(Ordering::Relaxed) && start.elapsed() < 2 * WATCH {},
            );
        }
        let arrivals = watch(&mut game);
        busy.store(false, Ordering::Relaxed);
        arrivals
    });
    let after = |origin: f64| arrivals.iter().map(move |time| (time - origin).rem_euclid(TICK));
    let total = |origin: &&f64| after(**origin).sum::<f64>();
    let origin = arrivals.iter().min_by(|a, b| total(a).total_cmp(&total(b))).expect("frames came");
    after(*origin).collect()
}

/// Prints each figure beside its target.
fn main() {
    let row = |what: &str, value: f64, unit: &str, target: &str| {
        println!("{what:40}{value:7.2} {unit:3} target {target}")
    };
    for (what, arguments, sign) in
        [("snake", "snake --mode single --level hard", "Score 0"), ("launcher", "", "Hall of fame")]
    {
        let times = (0..21).map(|_| first_frame(arguments, sign)).collect();
        row(&format!("first frame of {what}, median of 21"), percentile(times, 50), "ms", "10");
    }
    if let Some(load) = load() {
        row("peak memory in snake", load.peak_megabytes, "MB", "12");
        row("of which private", load.private_megabytes, "MB", "none");
        row("CPU in play", load.per_cent_of_a_core, "%", "2");
        row("different frames a second", load.frames_per_second, "", "40 or more");
        row("output a second", load.kilobytes_per_second, "KB", "12");
    }
    row("menu key to screen, slowest of 60", percentile(menu_keys(), 100), "ms", "16.7");
    let late = lateness();
    row("tick lateness with cores busy, median", percentile(late.clone(), 50), "ms", "1");
    row("tick lateness with cores busy, p95", percentile(late, 95), "ms", "none");
}
