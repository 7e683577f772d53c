//! How many of a snake's turns land in the cell that was meant, here and over ssh with a delay.
//!
//! A script that reads only the screen aims at the middle of the face's stay in a cell, and misses
//! that moment as a person would. It prints a Markdown table.
//!
//! `cargo bench --features ssh --bench turns`

mod proxy;
#[path = "../../tests/integration/support/mod.rs"]
mod support;

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use alacritty_terminal::vte::ansi::Color;
use support::pty::Pty;
use support::server::{Host, knock};

const LEVELS: [&str; 3] = ["easy", "moderate", "hard"];
/// The round trips, in milliseconds, at which a guest plays.
const ROUND_TRIPS: [u64; 3] = [0, 100, 200];
const TURNS: usize = 60;
/// The standard deviation of the script's timing, in seconds.
const AIMING_ERROR: f64 = 0.015;
/// The steps over which the script judges the pace.
const WATCHED_STEPS: u32 = 3;
/// The columns and rows of the map, which fills a standard window under its status line.
const MAP_SIZE: (usize, usize) = (40, 22);
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

/// A cell's column and row.
type Place = (usize, usize);

/// Plays every level at once, at each distance in turn.
fn main() {
    let home = tempfile::tempdir().unwrap();
    let map = home.path().join("open.map");
    let row = |y| format!("{:.^1$}\n", if y == 2 { "1>" } else { "" }, MAP_SIZE.0);
    let grid = String::from_iter((0..MAP_SIZE.1).map(row));
    std::fs::write(&map, format!("grid\n{grid}end\n")).unwrap();

    println!("| Of {TURNS} turns | Easy | Moderate | Hard |\n|---|--:|--:|--:|");
    print_row("On this terminal", |level| play_here(&map, level));
    for round_trip in ROUND_TRIPS {
        let label = format!("Over ssh, {round_trip} ms");
        print_row(&label, |level| play_as_guest(&map, level, Duration::from_millis(round_trip)));
    }
}

/// Prints the share of turns that land at each level.
fn print_row(label: &str, play: impl Fn(&str) -> usize + Sync) {
    let play = &play;
    let landed = thread::scope(|scope| {
        LEVELS.map(|level| scope.spawn(move || play(level))).map(|game| game.join().unwrap())
    });
    let shares = landed.map(|landed| format!("{:.0}%", 100.0 * landed as f64 / TURNS as f64));
    println!("| {label} | {} |", shares.join(" | "));
}

/// The turns that land in a local game.
fn play_here(map: &Path, level: &str) -> usize {
    let arguments = ["snake", "--mode", "single", "--seed", "1", "--level", level, "--map"];
    let game = Pty::arcade(&[&arguments[..], &[map.to_str().unwrap()]].concat());
    Player::at_start(game).zigzag(Duration::ZERO)
}

/// The turns that land for a guest at the end of a slow link.
fn play_as_guest(map: &Path, level: &str, round_trip: Duration) -> usize {
    let host = Host::start(&format!("snake --level {level} --map {}", map.display()));
    let port = proxy::start(host.port(), round_trip);
    let mut guest = knock(port, "Ada", &host.printed("Join code:"));
    guest.wait_for("Press Enter to start").send("\r");
    Player::at_start(guest).zigzag(round_trip)
}

/// The script, at a terminal.
struct Player {
    terminal: Pty,
    head_color: Color,
    rng: fastrand::Rng,
}

impl Player {
    /// Waits for the countdown to end, and learns the colour of the head from its eyes.
    fn at_start(mut terminal: Pty) -> Self {
        terminal.wait_for("Get ready");
        terminal.wait_until("play starts", |terminal| !terminal.screen().contains("Get ready"));
        let mut cells = characters().map(|(x, y)| terminal.emulator.cell(x, y));
        let head_color = cells.find(|cell| cell.c == ':').expect("the snake has eyes").bg;
        Self { terminal, head_color, rng: fastrand::Rng::with_seed(1) }
    }

    /// Turns down and right by turns, and counts the turns that land. After each, the picture takes
    /// a round trip to show where the snake really went.
    fn zigzag(mut self, round_trip: Duration) -> usize {
        let mut landed = 0;
        for key in [DOWN, RIGHT].into_iter().cycle().take(TURNS) {
            self.await_next_cell();
            let start = Instant::now();
            (1..WATCHED_STEPS).for_each(|_| _ = self.await_next_cell());
            let meant = self.await_next_cell();
            let step = start.elapsed() / WATCHED_STEPS;
            let aim = step.as_secs_f64() / 2.0 + AIMING_ERROR * self.standard_normal();
            self.watch(Duration::from_secs_f64(aim.max(0.0)));
            self.terminal.send(key);

            self.watch(round_trip.mul_f64(1.2) + 2 * step);
            let later = self.await_next_cell();
            landed +=
                usize::from(if key == DOWN { later.0 == meant.0 } else { later.1 == meant.1 });
        }
        landed
    }

    /// The cell that has the snake's eyes.
    fn face(&self) -> Option<Place> {
        let is_eye = |&(x, y): &Place| {
            let cell = self.terminal.emulator.cell(x, y);
            cell.bg == self.head_color && ":˙·.".contains(cell.c)
        };
        characters().find(is_eye).map(|(x, y)| (x / 2, y))
    }

    /// Waits until the face is in another cell, and returns that.
    fn await_next_cell(&mut self) -> Place {
        let before = self.face();
        loop {
            assert!(self.terminal.read(Duration::from_secs(5)), "{}", self.terminal.screen());
            if let Some(face) = self.face().filter(|&face| Some(face) != before) {
                return face;
            }
        }
    }

    /// Reads the screen for a time.
    fn watch(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.terminal.read(left);
        }
    }

    /// A number with a mean of 0 and a standard deviation of 1.
    fn standard_normal(&mut self) -> f64 {
        (0..12).map(|_| self.rng.f64()).sum::<f64>() - 6.0
    }
}

/// The columns and rows of the board's characters.
fn characters() -> impl Iterator<Item = Place> {
    (1..=MAP_SIZE.1).flat_map(|y| (0..2 * MAP_SIZE.0).map(move |x| (x, y)))
}
