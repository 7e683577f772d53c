//! arcade beside ratatui, ncurses and the floor, on the same frames in one run.
//!
//! A frame's time is its best of several rounds, in which the engines take turns, and a case's time
//! is the mean of those. `--tsv` prints the raw figures, and any other word picks cases.

#[path = "../drawing.rs"]
mod drawing;
mod engines;
mod ncurses;
mod report;
#[path = "../screens/mod.rs"]
mod screens;
#[path = "../../tests/integration/support/mod.rs"]
mod support;
mod with_ratatui;
#[path = "../workloads.rs"]
mod workloads;

use std::time::{Duration, Instant};

use drawing::Mark;
use engines::{Destination, Engine, Sample};
use ncurses::Driver;
use screens::Screen;

/// How often each engine plays each case.
const ROUNDS: usize = 5;
/// An engine that has spent this long on a case gets no further round of it.
const PATIENCE: Duration = Duration::from_secs(4);
/// The window that shows how time grows.
const HUGE: (usize, usize) = (640, 200);
/// How many frames are played in that window.
const HUGE_FRAMES: usize = 21;

/// The title of each suite of screens, and its cases.
const SCREEN_SUITES: [(&str, &[&str]); 5] = [
    ("as games draw", &screens::NAMES),
    ("real art", &screens::ART),
    ("through picture calls", &screens::ART_BY_PICTURE),
    ("sprite game", &screens::SPRITE_GAME),
    ("sprite game by tile map", &screens::SPRITE_GAME_BY_MAP),
];
/// The screens that are also timed through an emulator.
const PICTURES: [&str; 3] = ["tiles", "landscape", "corridor"];

/// One workload or kind of screen, at one size.
struct Case {
    name: &'static str,
    size: (usize, usize),
    frames: Frames,
    destination: Destination,
}

/// The frames of a case.
enum Frames {
    /// Drawn cell by cell.
    Cells(Vec<Vec<Mark<workloads::Cell>>>),
    /// Drawn as games draw them.
    Screens(Vec<Screen>),
}

impl Case {
    /// The first frames of a workload.
    fn cells(name: &'static str, size: (usize, usize), count: usize) -> Self {
        let frames = (0..count).map(|t| drawing::marks(name, size, t, |cell| cell)).collect();
        Self { name, size, frames: Frames::Cells(frames), destination: Destination::Memory }
    }

    /// The frames of a kind of screen.
    fn screens(name: &'static str, size: (usize, usize), destination: Destination) -> Self {
        let frames = (0..screens::FRAMES).map(|t| screens::frame(name, size, t)).collect();
        Self { name, size, frames: Frames::Screens(frames), destination }
    }
}

/// What one engine took for the mean frame of a case.
#[derive(Clone, Copy)]
struct Cost {
    engine: Engine,
    nanoseconds: f64,
    bytes: f64,
}

/// What the engines took for one case.
struct Outcome {
    name: &'static str,
    size: (usize, usize),
    costs: Vec<Cost>,
}

impl Outcome {
    /// One engine's cost, if it ran.
    fn of(&self, engine: Engine) -> Option<Cost> {
        self.costs.iter().copied().find(|cost| cost.engine == engine)
    }
}

/// Plays a case on each engine in turn, round after round.
fn measure(case: &Case, engines: &[Engine], driver: Option<&Driver>) -> Outcome {
    let mut runs = vec![(Vec::<Vec<Sample>>::new(), Duration::ZERO); engines.len()];
    for _ in 0..ROUNDS {
        for (engine, (rounds, spent)) in
            engines.iter().zip(&mut runs).filter(|run| run.1.1 < PATIENCE)
        {
            let start = Instant::now();
            rounds.extend(engine.play(case, driver));
            *spent += start.elapsed();
        }
    }
    let cost = |(&engine, (rounds, _)): (&Engine, &(Vec<Vec<Sample>>, Duration))| {
        // Frame 0 is the first paint, which no later frame is like.
        let best = (1..rounds.first()?.len()).map(|t| rounds.iter().map(|round| round[t]).min());
        let best: Vec<Sample> = best.collect::<Option<_>>()?;
        let mean = |part: fn(&Sample) -> u64| {
            best.iter().map(part).sum::<u64>() as f64 / best.len() as f64
        };
        Some(Cost { engine, nanoseconds: mean(|s| s.nanoseconds), bytes: mean(|s| s.bytes) })
    };
    let costs = engines.iter().zip(&runs).filter_map(cost).collect();
    Outcome { name: case.name, size: case.size, costs }
}

/// Measures the chosen cases, and prints the figures.
fn main() {
    use Engine::{Arcade, Arcade16, Arcade256, Floor, Ncurses, Ratatui};

    let (flags, picked): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    let is_picked = |name: &&str| picked.is_empty() || picked.iter().any(|word| word == name);
    let driver = Driver::build().inspect_err(|why| eprintln!("ncurses is left out: {why}")).ok();
    let suite = |names: &[&'static str], engines: &[Engine], case: fn(_, _) -> Case| {
        let names = names.iter().copied().filter(is_picked);
        let cases = workloads::SIZES.map(|size| names.clone().map(move |name| case(name, size)));
        let outcomes =
            cases.into_iter().flatten().map(|case| measure(&case, engines, driver.as_ref()));
        outcomes.collect::<Vec<_>>()
    };

    let all = [Arcade, Arcade256, Arcade16, Ratatui, Ncurses, Floor];
    let cells =
        suite(&workloads::NAMES, &all, |name, size| Case::cells(name, size, workloads::FRAMES));
    let screens = SCREEN_SUITES.map(|(title, names)| {
        (title, suite(names, &all, |name, size| Case::screens(name, size, Destination::Memory)))
    });
    let outcomes = || cells.iter().chain(screens.iter().flat_map(|(_, outcomes)| outcomes));
    if flags.iter().any(|flag| flag == "--tsv") {
        return report::print_tsv(outcomes(), &[Arcade, Ratatui, Ncurses, Floor]);
    }
    for (title, outcomes) in &screens {
        report::print_ratios(title, outcomes, &[Ratatui]);
    }
    report::print_ratios("cell by cell", &cells, &[Ratatui, Ncurses]);
    let parsed =
        suite(&[&PICTURES[..], &screens::ART].concat(), &[Arcade, Ratatui], |name, size| {
            Case::screens(name, size, Destination::Emulator)
        });
    report::print_ratios("through Alacritty", &parsed, &[Ratatui]);
    report::print_fewer_colors(outcomes());
    let alone = |name, size| measure(&Case::cells(name, size, HUGE_FRAMES), &[Arcade, Floor], None);
    let names = workloads::NAMES.into_iter().filter(is_picked);
    report::print_growth(
        names.map(|name| [workloads::SIZES[1], HUGE].map(|size| alone(name, size))),
    );
}
