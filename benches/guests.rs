//! OpenSSH clients who all play snake, one of them stalled. It prints a Markdown table.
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
/// How many reads there are from one of a guest's keys to the next: about four keys a second.
const READS_PER_KEY: usize = 15;
/// Ctrl-L, and the key for Right.
const REPAINT: &str = "\x0c";
const STEER: &str = "d";

/// Measures the most guests in standard windows, and then in the largest.
fn main() {
    println!(
        "| Guests | Tick lateness, p99 | Pictures a second, fewest for one | Bytes a second, most for one | \
         Server's peak memory |"
    );
    println!("|---|--:|--:|--:|--:|");
    measure(64, (80, 24));
    let when_empty = measure(64, (320, 100));
    println!("\nWith no guests the server takes {when_empty}.");
}

/// A map of the usual size with open edges and a lane for each snake, so that nobody crashes.
fn lanes() -> String {
    let row = |y: usize| match y % 5 {
        3 => format!("{:.^40}\n", format!("{}>", y / 5 + 1)),
        _ => format!("{:.^40}\n", ""),
    };
    format!("grid\n{}end\n", String::from_iter((0..22).map(row)))
}

/// Prints a row for so many guests with windows of this size, and returns the memory with none.
fn measure(count: usize, (width, height): (u16, u16)) -> String {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("lanes.map"), lanes()).unwrap();
    let mut host = Host::start_in(Some(home.path()), "snake --level hard --map lanes.map");
    let memory_when_empty = peak_memory(&host);
    let mut guests: Vec<_> =
        (1..count).map(|number| host.join(&format!("guest{number}"))).collect();
    for guest in &mut guests {
        guest.resize(width, height);
    }
    let mut stalled = host.join_stalled("stalled");
    guests[0].wait_for(&format!("Lobby: {count} guests")).send("\r");
    for guest in &mut guests {
        guest.wait_for("steer");
    }
    guests[0].wait_until("the countdown ends", |guest| !guest.screen().contains("Get ready"));
    for guest in &mut guests {
        drain(guest);
        guest.output.clear();
    }

    let mut pictures = vec![0; guests.len()];
    let start = Instant::now();
    for read in (1..).take_while(|_| start.elapsed() < PLAY_TIME) {
        let turn = read as usize % READS_PER_KEY;
        stalled.send(REPAINT);
        guests.iter_mut().skip(turn).step_by(READS_PER_KEY).for_each(|guest| _ = guest.send(STEER));
        for (guest, pictures) in guests.iter_mut().zip(&mut pictures) {
            *pictures += u32::from(drain(guest));
        }
        std::thread::sleep((READ_INTERVAL * read).saturating_sub(start.elapsed()));
    }
    let most = guests.iter().map(|guest| guest.output.len()).max().unwrap_or(0);
    let rate = most as f64 / start.elapsed().as_secs_f64();
    let pictures =
        f64::from(pictures.into_iter().min().unwrap_or(0)) / start.elapsed().as_secs_f64();
    let memory = peak_memory(&host);
    assert!(!host.log().contains(" left"), "{}", host.log());
    guests.iter_mut().for_each(|guest| _ = guest.wait_for("steer"));
    host.stop(Signal::TERM);

    let lateness = host.printed("ran within");
    println!(
        "| {count} at {width}x{height} | {lateness} ms | {pictures:.0} | {rate:.0} | {memory} |"
    );
    memory_when_empty
}

/// Reads all that a terminal has been sent, and returns whether there was anything.
fn drain(guest: &mut Pty) -> bool {
    std::iter::repeat_with(|| guest.read(Duration::ZERO)).take_while(|&got| got).count() > 0
}

/// The most memory that the server has had resident, where the system says.
fn peak_memory(host: &Host) -> String {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", host.pid())).unwrap_or_default();
    let peak = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
    let kibibytes = peak.and_then(|number| number.parse::<f64>().ok());
    kibibytes.map_or("unknown".into(), |kibibytes| format!("{:.1} MiB", kibibytes / 1024.0))
}
