//! A game that uses all that a host provides, for the tests of the page.
//!
//! It records itself. If `replay.txt` exists, it replays that instead: in a page as a game, and
//! elsewhere on the harness, printing the last line.

use arcade::{Canvas, Context, Document, Event, Key, Needs, Options, Scene, Seat, Sound, Store};
use arcade::{Style, Tune, Wave};
use serde::{Deserialize, Serialize};

/// How often `s` has been pressed, and how often the game has been closed.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Counts {
    saves: u32,
    closes: u32,
}

impl Document for Counts {
    const VERSION: u64 = 1;
}

/// Shows its last event, and a sum of all its input and chance.
struct Probe {
    store: Store<Counts>,
    last_event: String,
    window: (i32, i32),
    ticks: u64,
    sum: u64,
}

impl Scene for Probe {
    fn tick(&mut self, cx: &mut Context) {
        let beep = |name| Sound::from_tune(name, Tune::new(100).part(Wave::Square, &[60, 64]));
        self.ticks += 1;
        self.window = cx.window_size(Seat::LOCAL);
        while let Some((_, event)) = cx.next_event() {
            self.last_event = format!("{event:?}");
            let chance = cx.rng().below(1000) as u64;
            let mixed = self.last_event.bytes().map(u64::from).chain([self.ticks, chance]);
            self.sum = mixed.fold(self.sum, |sum, next| sum.wrapping_mul(31).wrapping_add(next));
            match event {
                Event::Key(Key::Char('s')) => self.store.update(cx, |counts| counts.saves += 1),
                Event::Key(Key::Char('e')) => cx.play(beep("effect")),
                Event::Key(Key::Char('u')) => cx.set_music(Some(beep("music"))),
                Event::Key(Key::Char('x')) => panic!("the probe <b>gave up"),
                Event::Key(Key::Char('q')) => cx.quit(),
                _ => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Counts { saves, closes } = self.store.read().unwrap_or_default();
        canvas.text(0, 0, format_args!("Saves {saves}, closes {closes}"), Style::new());
        canvas.text(0, 1, format_args!("Window {:?}", self.window), Style::new());
        canvas.text(0, 2, &self.last_event, Style::new());
    }

    fn needs(&self) -> Needs {
        Needs::new().mouse().held_keys()
    }

    fn close(&mut self, cx: &mut Context) {
        self.store.update(cx, |counts| counts.closes += 1);
        cx.report(format!("Sum {} in {} ticks", self.sum, self.ticks));
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let store = Store::of_game("probe");
    let probe = Probe { store, last_event: String::new(), window: (0, 0), ticks: 0, sum: 0 };
    #[cfg(unix)]
    if let Ok(recording) = std::fs::read_to_string("replay.txt") {
        let game = arcade::Harness::replay(probe, &recording)?;
        println!("{}", game.reported().unwrap_or_default());
        return Ok(());
    }
    #[cfg(target_family = "wasm")]
    if arcade::browser::read("replay.txt".as_ref()).is_ok() {
        return Ok(Options::new().replay("replay.txt").run(probe)?);
    }
    Ok(Options::new().record("record.txt").run(probe)?)
}
