//! The figures, as tables.

use crate::Outcome;
use crate::engines::Engine;

/// Prints case, size, engine, nanoseconds and bytes for each measurement of these engines.
pub fn print_tsv<'a>(outcomes: impl Iterator<Item = &'a Outcome>, engines: &[Engine]) {
    for outcome @ Outcome { name, size: (width, height), .. } in outcomes {
        for cost in engines.iter().filter_map(|&engine| outcome.of(engine)) {
            let engine = cost.engine.name();
            println!(
                "{name}\t{width}x{height}\t{engine}\t{:.0}\t{:.1}",
                cost.nanoseconds, cost.bytes
            );
        }
    }
}

/// Prints how many times as fast as each peer arcade is, and everyone's bytes.
pub fn print_ratios(title: &str, outcomes: &[Outcome], peers: &[Engine]) {
    if outcomes.is_empty() {
        return;
    }
    let engines = || [Engine::Arcade].into_iter().chain(peers.iter().copied());
    let ratios = peers.iter().map(|peer| format!("x {}", peer.name()));
    let bytes = engines().map(|engine| format!("{} B", engine.name()));
    print_row(title, ["arcade µs".into()].into_iter().chain(ratios).chain(bytes));
    for outcome in outcomes {
        let time = outcome.of(Engine::Arcade).map(|cost| cost.nanoseconds / 1000.0);
        let times = [time].into_iter().chain(peers.iter().map(|&peer| time_ratio(outcome, peer)));
        let bytes = engines().map(|engine| figure(outcome.of(engine).map(|cost| cost.bytes), 0));
        print_row(&label(outcome), times.map(|time| figure(time, 1)).chain(bytes));
    }
    let means = peers.iter().map(|&peer| {
        let logs: Option<Vec<f64>> =
            outcomes.iter().map(|outcome| Some(time_ratio(outcome, peer)?.ln())).collect();
        figure(logs.map(|logs| (logs.iter().sum::<f64>() / logs.len() as f64).exp()), 1)
    });
    print_row("geometric mean", [String::new()].into_iter().chain(means));
    println!();
}

/// Prints arcade's time with 256 and with 16 colours, divided by its time in truecolor.
pub fn print_fewer_colors<'a>(outcomes: impl Iterator<Item = &'a Outcome>) {
    print_row("time with colours", ["256", "16"].map(String::from));
    for outcome in outcomes {
        let ratios =
            [Engine::Arcade256, Engine::Arcade16].map(|engine| time_ratio(outcome, engine));
        print_row(&label(outcome), ratios.map(|ratio| figure(ratio, 2)));
    }
    println!();
}

/// Prints how much arcade's time and the floor's grow from a window to a larger one.
pub fn print_growth(pairs: impl Iterator<Item = [Outcome; 2]>) {
    print_row("200x60 to 640x200", ["arcade", "floor", "ratio"].map(String::from));
    for [small, large] in pairs {
        let growth = |engine| Some(large.of(engine)?.nanoseconds / small.of(engine)?.nanoseconds);
        let (arcade, floor) = (growth(Engine::Arcade), growth(Engine::Floor));
        let ratio = arcade.zip(floor).map(|(arcade, floor)| arcade / floor);
        print_row(small.name, [figure(arcade, 1), figure(floor, 1), figure(ratio, 2)]);
    }
}

/// A case's name and size.
fn label(Outcome { name, size: (width, height), .. }: &Outcome) -> String {
    format!("{name} {width}x{height}")
}

/// How many times as long as arcade another engine took.
fn time_ratio(outcome: &Outcome, other: Engine) -> Option<f64> {
    Some(outcome.of(other)?.nanoseconds / outcome.of(Engine::Arcade)?.nanoseconds)
}

/// A number, or a dash for one that was not measured.
fn figure(value: Option<f64>, decimals: usize) -> String {
    value.map_or("-".into(), |value| format!("{value:.decimals$}"))
}

/// Prints a label and some columns.
fn print_row(label: &str, columns: impl IntoIterator<Item = String>) {
    println!(
        "{label:24}{}",
        columns.into_iter().map(|column| format!("{column:>11}")).collect::<String>()
    );
}
