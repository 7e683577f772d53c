//! Writing a recording as a game goes.

use super::words::{self, quote, word_for};
use super::{MAGIC, MAX_TICKS_PER_LINE, VERSION};
use crate::input::{Event, Report};
use crate::scene::{Input, Reception, SeatInput, Start};

/// Serialises inputs as lines, and passes each to a callback. Consecutive ticks share a line, which
/// is flushed on drop, even after a panic.
pub(crate) struct RecordingWriter<W: FnMut(&str)> {
    write: W,
    unwritten_ticks: u32,
}

impl<W: FnMut(&str)> RecordingWriter<W> {
    /// Writes the first lines.
    pub fn new(start: Start, mut write: W) -> Self {
        let mode = word_for(words::MODES, start.mode);
        let muting = word_for(words::MUTING, start.is_muted);
        write(&format!("{MAGIC} {VERSION}\nstart {} {mode} {muting}\n", start.seed));
        Self { write, unwritten_ticks: 0 }
    }

    /// Writes an input.
    pub fn add(&mut self, input: &Input) {
        let line = match input {
            Input::Ticks(ticks) => {
                self.unwritten_ticks += ticks;
                if self.unwritten_ticks >= MAX_TICKS_PER_LINE {
                    self.write_ticks();
                }
                return;
            }
            Input::Rest(ticks) => format!("rest {ticks}\n"),
            Input::RefusedOrigin(origin) => format!("refused-origin {}\n", quote(origin)),
            Input::At(seat, input) => format!("{} {}\n", words::seat_word(*seat), describe(input)),
        };
        self.write_ticks();
        (self.write)(&line);
    }

    /// Writes the ticks that have run since the last line.
    fn write_ticks(&mut self) {
        if self.unwritten_ticks > 0 {
            (self.write)(&format!("ticks {}\n", std::mem::take(&mut self.unwritten_ticks)));
        }
    }
}

impl<W: FnMut(&str)> Drop for RecordingWriter<W> {
    fn drop(&mut self) {
        self.write_ticks();
    }
}

/// The words for what happened at a seat.
fn describe(input: &SeatInput) -> String {
    match input {
        SeatInput::Window(size) => format!("window {} {}", size.width, size.height),
        SeatInput::Profile(profile) => format!(
            "terminal {} {} {} {}",
            word_for(words::DEPTHS, profile.colors),
            word_for(words::CHARACTERS, profile.ascii),
            word_for(words::CONSOLES, profile.is_linux_console),
            word_for(words::DEVICES, profile.device),
        ),
        SeatInput::Link(link) => {
            format!("delay {} {}", link.delay, word_for(words::KEEPING_UP, link.keeps_up))
        }
        SeatInput::Guest(guest) => {
            let code = guest.personal_code.as_ref().map(|code| format!(" {}", quote(code)));
            let names = format!("{} {}", quote(&guest.name), quote(&guest.sign_in_name));
            format!("guest {names}{}", code.unwrap_or_default())
        }
        SeatInput::Host => "host".into(),
        SeatInput::Away => "away".into(),
        SeatInput::Back => "back".into(),
        SeatInput::Report(report, Reception { is_click, is_early }) => {
            let early = if *is_early { "early " } else { "" };
            let click = if *is_click { "click " } else { "" };
            format!("{early}{click}{}", describe_report(report))
        }
    }
}

/// The words for a report.
fn describe_report(report: &Report) -> String {
    match report {
        Report::Event(Event::Key(key)) => format!("key {key}"),
        Report::Event(Event::Release(key)) => format!("release {key}"),
        Report::Event(Event::Paste(text)) => format!("paste {}", quote(text)),
        Report::Event(Event::Mouse(action, x, y)) => {
            format!("mouse {} {x} {y}", word_for(words::MOUSE_ACTIONS, *action))
        }
        Report::Event(Event::Pick(number)) => format!("pick {number}"),
        Report::Event(Event::Text(text)) => format!("text {}", quote(text)),
        Report::ButtonDown(key) => format!("button-down {key}"),
        Report::ButtonUp(key) => format!("button-up {key}"),
        Report::Event(Event::Joined(name)) => format!("joined {}", quote(name)),
        Report::Event(Event::Departed) => "departed".into(),
        Report::FocusLost => "focus-lost".into(),
        Report::ReleasesSupported => "has-releases".into(),
        // The stepper turns a form's input into events before they are recorded.
        Report::QueryAnswered | Report::Form(..) => "answered".into(),
        Report::Modifiers(modifiers) => format!("modifiers {}", modifiers.0),
        Report::KeyPlace { letter, place } => {
            format!("place {} {}", u32::from(*letter), u32::from(*place))
        }
    }
}
