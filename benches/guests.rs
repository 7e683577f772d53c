//! Guests who all play snake: OpenSSH clients, one of them stalled, and with the `web` feature
//! clients that speak as the page does. It prints a Markdown table, and a line on a quiz of pictures.
//!
//! `cargo bench --features web --bench guests`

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
    #[cfg(feature = "web")]
    measure_browsers(64, (80, 24));
    println!("\nWith no guests the server takes {when_empty}.");
    #[cfg(feature = "web")]
    measure_pictures(64);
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
    let memory_when_empty = host.peak_memory();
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
    let memory = host.peak_memory();
    assert!(!host.log().contains(" left"), "{}", host.log());
    guests.iter_mut().for_each(|guest| _ = guest.wait_for("steer"));
    host.stop(Signal::TERM);

    let lateness = host.printed("ran within");
    println!(
        "| {count} over ssh at {width}x{height} | {lateness} ms | {pictures:.0} | {rate:.0} | {memory} |"
    );
    memory_when_empty
}

/// Prints a row for so many browsers with screens of this size.
#[cfg(feature = "web")]
fn measure_browsers(count: usize, (width, height): (u16, u16)) {
    use support::page::Page;

    /// Longer than a round's countdown.
    const COUNTDOWN_TIME: Duration = Duration::from_secs(4);

    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("lanes.map"), lanes()).unwrap();
    let arguments = "snake --level hard --map lanes.map --web 0";
    let mut host = Host::start_in(Some(home.path()), arguments);
    let code = host.printed("Join code:");
    let sign_in = |number| Page::sign_in(&host, &format!("guest{number}"), &code, None);
    let mut pages = vec![sign_in(0)];
    pages[0].wait_for("Lobby");
    pages.extend((1..count).map(sign_in));
    for page in &mut pages {
        page.resize(width, height);
    }
    pages[0].wait_for(&format!("Lobby: {count} guests"));
    pages[0].press("Enter");

    // Steers for a time, and returns the frames and the bytes that came.
    let play = |page: &mut Page, time| {
        let (start, bytes_before) = (Instant::now(), page.bytes_read);
        let (mut frames, mut keys) = (0, 0);
        while start.elapsed() < time {
            frames += u32::from(page.next().unwrap().contains(r#""runs""#));
            if start.elapsed() > READ_INTERVAL * READS_PER_KEY as u32 * keys {
                page.press(STEER);
                keys += 1;
            }
        }
        (frames, page.bytes_read - bytes_before)
    };
    let results: Vec<_> = std::thread::scope(|scope| {
        let threads = pages.iter_mut().map(|page| {
            scope.spawn(move || {
                play(page, COUNTDOWN_TIME);
                let result = play(page, PLAY_TIME);
                // Only a whole frame is sure to hold the word that shows the snake to be alive.
                page.resize(width, height);
                page.wait_for("steer");
                result
            })
        });
        Vec::from_iter(threads).into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let seconds = PLAY_TIME.as_secs_f64();
    let pictures = f64::from(results.iter().map(|result| result.0).min().unwrap()) / seconds;
    let rate = results.iter().map(|result| result.1).max().unwrap() as f64 / seconds;
    let memory = host.peak_memory();
    assert!(!host.log().contains(" left"), "{}", host.log());
    host.stop(Signal::TERM);

    let lateness = host.printed("ran within");
    println!(
        "| {count} browsers at {width}x{height} | {lateness} ms | {pictures:.0} | {rate:.0} | {memory} |"
    );
}

/// Prints how soon a quiz of large photographs starts, and how late ticks run while so many
/// browsers are sent them.
#[cfg(feature = "web")]
fn measure_pictures(count: usize) {
    use support::page::Page;

    const QUESTIONS: u8 = 30;

    let home = tempfile::tempdir().unwrap();
    let photograph = photograph(4000, 3000);
    let mut quiz = String::from("Question,A,B,Answer,Image\n");
    for number in 1..=QUESTIONS {
        // A comment after the first marker makes each file differ.
        let file = [&photograph[..2], &[0xff, 0xfe, 0, 3, number], &photograph[2..]].concat();
        std::fs::write(home.path().join(format!("{number}.jpg")), file).unwrap();
        quiz += &format!("Is this {number}?,Yes,No,A,{number}.jpg\n");
    }
    std::fs::write(home.path().join("quiz.csv"), quiz).unwrap();
    let start = Instant::now();
    let arguments = "trivia quiz.csv --in-order --questions all --web 0";
    let mut host = Host::start_in(Some(home.path()), arguments);
    let start_time = start.elapsed().as_secs_f64();

    let code = host.printed("Join code:");
    let join = |number| {
        let mut page = Page::sign_in(&host, &format!("guest{number}"), &code, None);
        page.wait_for("Lobby");
        page
    };
    let mut pages = Vec::from_iter((0..count).map(join));
    for number in 1..=QUESTIONS {
        pages[0].press("Enter");
        for page in &mut pages {
            page.wait_for(&format!("Is this {number}?"));
            page.press("1");
        }
        pages[0].wait_for("The answer is");
        pages[0].press("Enter");
        pages[0].wait_for("Leaderboard");
    }
    host.stop(Signal::TERM);
    println!(
        "A quiz of {QUESTIONS} photographs of {:.1} MB starts in {start_time:.1} s. With {count} browsers, \
         each is sent {} kB a question, and p99 tick lateness is {} ms.",
        photograph.len() as f64 / 1e6,
        pages[0].bytes_read / usize::from(QUESTIONS) / 1000,
        host.printed("ran within"),
    );
}

/// A JPEG file of waves with grain, which is about as large as a camera's.
#[cfg(feature = "web")]
fn photograph(width: u16, height: u16) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(1);
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (f32::from(x), f32::from(y))));
    let mut pixel = |(x, y): (f32, f32)| {
        let grain = rng.u8(..24);
        [9.0, 23.0, 61.0]
            .map(|length| (115.0 + 110.0 * (x / length + (y / 40.0).sin()).sin()) as u8 + grain)
    };
    let rgb = Vec::from_iter(places.flat_map(&mut pixel));
    let mut file = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut file, 85);
    encoder.encode(&rgb, width, height, jpeg_encoder::ColorType::Rgb).unwrap();
    file
}

/// Reads all that a terminal has been sent, and returns whether there was anything.
fn drain(guest: &mut Pty) -> bool {
    std::iter::repeat_with(|| guest.read(Duration::ZERO)).take_while(|&got| got).count() > 0
}
