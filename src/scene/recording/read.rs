//! Reading a recording.

use std::collections::BTreeSet;
use std::fmt;
use std::str::{FromStr, SplitAsciiWhitespace};

use super::words::{self, Words, unquote};
use super::{MAGIC, MAX_TICKS_PER_LINE, VERSION};
use crate::grid::{Device, Profile, Size};
use crate::input::{Event, Modifiers, Report};
use crate::scene::{GuestIdentity, Input, LinkState, Reception, SeatInput, Start};

/// The most seats at once. No server has as many.
const MAX_SEATS: usize = 128;

/// A game's start, and all its inputs.
pub(crate) struct Recording {
    pub start: Start,
    pub inputs: Vec<Input>,
}

/// What is wrong with a recording. It prints as `line LINE: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordingError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl fmt::Display for RecordingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for RecordingError {}

impl Recording {
    /// Parses a recording. An unterminated last line may have been truncated by a crash, and is
    /// ignored if it does not parse.
    pub fn parse(text: &str) -> Result<Self, RecordingError> {
        let mut lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
        let at = |line| move |cause| RecordingError { line, cause };
        LineReader::read(lines.next().unwrap_or_default(), LineReader::version).map_err(at(1))?;
        let start =
            LineReader::read(lines.next().unwrap_or_default(), LineReader::start).map_err(at(2))?;
        let mut inputs = Vec::new();
        let mut seats = BTreeSet::new();
        for (number, line) in (3..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
            let input = match LineReader::read(line, LineReader::input) {
                Err(_) if !line.ends_with('\n') => break,
                read => read.map_err(at(number))?,
            };
            match input {
                Input::At(seat, SeatInput::Window(_)) => _ = seats.insert(seat),
                Input::At(seat, SeatInput::Report(Report::Event(Event::Departed), _)) => {
                    seats.remove(&seat);
                }
                _ => {}
            }
            if seats.len() > MAX_SEATS {
                return Err(at(number)(format!("there are more than {MAX_SEATS} seats")));
            }
            inputs.push(input);
        }
        Ok(Self { start, inputs })
    }
}

/// The words of one line that have yet to be read.
struct LineReader<'a>(SplitAsciiWhitespace<'a>);

impl<'a> LineReader<'a> {
    /// Parses a whole line with `read`. Leftover words are an error.
    fn read<T>(line: &'a str, read: fn(&mut Self) -> Result<T, String>) -> Result<T, String> {
        let mut reader = Self(line.split_ascii_whitespace());
        let value = read(&mut reader)?;
        reader.0.next().map_or(Ok(value), |word| Err(unexpected("the end of the line", word)))
    }

    /// Parses the next word. `what` describes the expected value, for errors.
    fn take<T>(&mut self, what: &str, parse: impl Fn(&'a str) -> Option<T>) -> Result<T, String> {
        let word = self.0.next().ok_or_else(|| format!("{what} is missing"))?;
        parse(word).ok_or_else(|| unexpected(what, word))
    }

    /// The next word as a number or a key.
    fn parsed<T: FromStr>(&mut self, what: &str) -> Result<T, String> {
        self.take(what, |word| word.parse().ok())
    }

    /// Parses the next word by looking it up in `words`.
    fn one_of<T: Copy>(&mut self, words: Words<T>) -> Result<T, String> {
        let what = format!("a word such as {}", words[0].1);
        self.take(&what, |word| Some(words.iter().find(|(_, known)| *known == word)?.0))
    }

    /// Whether the line has no more words.
    fn is_at_end(&self) -> bool {
        self.0.clone().next().is_none()
    }

    /// Takes the next word if it is this one, and returns whether it was.
    fn skips(&mut self, word: &str) -> bool {
        self.0.clone().next() == Some(word) && self.0.next().is_some()
    }

    /// Checks the first line.
    fn version(&mut self) -> Result<(), String> {
        if !self.skips(MAGIC) {
            return Err(format!("this is not a recording, which starts with {MAGIC}"));
        }
        match self.parsed("a version")? {
            1..=VERSION => Ok(()),
            other => Err(format!("this is version {other}, and only 1 to {VERSION} can be played")),
        }
    }

    /// Reads the second line.
    fn start(&mut self) -> Result<Start, String> {
        self.take("the word start", |word| (word == "start").then_some(()))?;
        let seed = self.parsed("a seed")?;
        Ok(Start { seed, mode: self.one_of(words::MODES)?, is_muted: self.one_of(words::MUTING)? })
    }

    /// Reads any later line.
    fn input(&mut self) -> Result<Input, String> {
        if self.skips("ticks") {
            let what = format!("a count up to {MAX_TICKS_PER_LINE}");
            let count = |word: &str| word.parse().ok().filter(|&count| count <= MAX_TICKS_PER_LINE);
            return self.take(&what, count).map(Input::Ticks);
        }
        if self.skips("rest") {
            return self.parsed("a count").map(Input::Rest);
        }
        if self.skips("refused-origin") {
            return self.text().map(Input::RefusedOrigin);
        }
        let seat = self.take("ticks, rest or a seat", words::parse_seat)?;
        self.seat_input().map(|input| Input::At(seat, input))
    }

    /// Reads what happened at a seat.
    fn seat_input(&mut self) -> Result<SeatInput, String> {
        let reception = Reception { is_early: self.skips("early"), is_click: self.skips("click") };
        Ok(match self.take("what happened", Some)? {
            "window" => {
                SeatInput::Window(Size::nearest(self.parsed("a width")?, self.parsed("a height")?))
            }
            "terminal" => SeatInput::Profile(Profile {
                colors: self.one_of(words::DEPTHS)?,
                ascii: self.one_of(words::CHARACTERS)?,
                is_linux_console: self.one_of(words::CONSOLES)?,
                device: if self.is_at_end() {
                    Device::Terminal
                } else {
                    self.one_of(words::DEVICES)?
                },
                ..Profile::default()
            }),
            "delay" => SeatInput::Link(LinkState {
                delay: self.parsed("a count")?,
                keeps_up: self.one_of(words::KEEPING_UP)?,
            }),
            "guest" => {
                let name = self.text()?;
                let sign_in_name = self.text()?;
                let personal_code = (!self.is_at_end()).then(|| self.text()).transpose()?;
                SeatInput::Guest(GuestIdentity { name, sign_in_name, personal_code })
            }
            "host" => SeatInput::Host,
            "away" => SeatInput::Away,
            "back" => SeatInput::Back,
            kind => SeatInput::Report(self.report(kind)?, reception),
        })
    }

    /// Reads the rest of a report of some kind.
    fn report(&mut self, kind: &str) -> Result<Report, String> {
        let character = |word: &str| char::from_u32(word.parse().ok()?);
        Ok(match kind {
            "key" => Report::Event(Event::Key(self.parsed("a key")?)),
            "release" => Report::Event(Event::Release(self.parsed("a key")?)),
            "paste" => Report::Event(Event::Paste(self.text()?)),
            "mouse" => Report::Event(Event::Mouse(
                self.one_of(words::MOUSE_ACTIONS)?,
                self.parsed("a column")?,
                self.parsed("a row")?,
            )),
            "pick" => Report::Event(Event::Pick(self.parsed("a number")?)),
            "text" => Report::Event(Event::Text(self.text()?)),
            "button-down" => Report::ButtonDown(self.parsed("a key")?),
            "button-up" => Report::ButtonUp(self.parsed("a key")?),
            "joined" => Report::Event(Event::Joined(self.text()?)),
            "departed" => Report::Event(Event::Departed),
            "focus-lost" => Report::FocusLost,
            "has-releases" => Report::ReleasesSupported,
            "answered" => Report::QueryAnswered,
            "modifiers" => Report::Modifiers(Modifiers(self.parsed("a number")?)),
            "place" => Report::KeyPlace {
                letter: self.take("a character's number", character)?,
                place: self.take("a character's number", character)?,
            },
            _ => return Err(unexpected("a word such as key, mouse or window", kind)),
        })
    }

    /// The next word as text. As from a terminal, its only control characters are `\n` and `\t`.
    fn text(&mut self) -> Result<String, String> {
        let is_safe = |text: &String| text.chars().all(|c| !c.is_control() || "\n\t".contains(c));
        self.take("text in quotes", |word| unquote(word).filter(is_safe))
    }
}

/// The error message for an unexpected word, with control characters escaped.
fn unexpected(what: &str, word: &str) -> String {
    format!("expected {what}, but found {:?}", String::from_iter(word.chars().take(40)))
}
