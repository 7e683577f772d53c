//! OpenSSH clients at a game of snake, one of them stalled. It prints a Markdown table.
//!
//! `cargo bench --features ssh --bench guests`

#[path = "../tests/integration/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use rustix::process::Signal;
use support::pty::Pty;
use support::server::Host;

const PLAY_TIME: Duration = Duration::from_secs(15);
/// How often the terminals are read.
const READ_INTERVAL: Duration = Duration::from_millis(16);
/// Ctrl-L.
const REPAINT: &str = "\x0c";

/// Measures a full class in standard windows, and then the most guests in the largest windows.
fn main() {
    println!(
        "| Guests | Ticks | Lateness, p99 | Bytes a second for each | Peak memory, empty | Peak memory |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    measure(50, (80, 24));
    measure(64, (320, 100));
}

/// Prints a row for so many guests with windows of this size.
fn measure(count: usize, (width, height): (u16, u16)) {
    let mut host = Host::start("snake --level hard --bots 4");
    let memory_when_empty = peak_memory(&host);
    let mut guests: Vec<_> =
        (1..count).map(|number| host.join(&format!("guest{number}"))).collect();
    for guest in &mut guests {
        guest.resize(width, height);
    }
    let mut stalled = host.join_stalled("stalled");
    guests[0].send("\r");
    for guest in &mut guests {
        guest.wait_for("You are watching").output.clear();
    }

    let start = Instant::now();
    while start.elapsed() < PLAY_TIME {
        stalled.send(REPAINT);
        guests.iter_mut().for_each(drain);
        std::thread::sleep(READ_INTERVAL);
    }
    let bytes: usize = guests.iter().map(|guest| guest.output.len()).sum();
    let rate = bytes as f64 / guests.len() as f64 / start.elapsed().as_secs_f64();
    let memory = peak_memory(&host);
    assert!(!host.log().contains(" left"), "{}", host.log());
    host.stop(Signal::TERM);

    let (ticks, lateness) = (host.printed("\nOf"), host.printed("ran within"));
    println!(
        "| {count} at {width}x{height} | {ticks} | {lateness} ms | {rate:.0} | {memory_when_empty} | {memory} |"
    );
}

/// Reads all that a terminal has been sent.
fn drain(guest: &mut Pty) {
    while guest.read(Duration::ZERO) {}
}

/// The most memory that the server has had resident, where the system says.
fn peak_memory(host: &Host) -> String {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", host.pid())).unwrap_or_default();
    let peak = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
    let kibibytes = peak.and_then(|number| number.parse::<f64>().ok());
    kibibytes.map_or("unknown".into(), |kibibytes| format!("{:.1} MiB", kibibytes / 1024.0))
}
