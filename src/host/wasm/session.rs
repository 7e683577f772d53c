//! The game that the page steps: its input, ticks, sounds and frames.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::bridge::{self, Request};
use crate::grid::Size;
use crate::host::clock::{Clock, TICK};
use crate::host::page::seat::{CellDisplay, FileKind, PageMessage, SentSounds, SoundMessage};
use crate::host::recorder::{self, RecordingFile};
use crate::host::wav::wav_bytes;
use crate::host::{Error, Options};
use crate::input::{Report, Seat};
use crate::scene::{AudioCommand, GuestIdentity, Input, RunMode, Scene, Sound, Start, Stepper};

thread_local! {
    /// The game, from `run` until it ends.
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// A game and its one seat.
struct Session {
    stepper: Stepper,
    seat: Seat,
    display: CellDisplay,
    /// It starts with the first step.
    clock: Option<Clock<Duration>>,
    sent_sounds: SentSounds,
    /// How many of the game's warnings the page has shown.
    warnings_shown: usize,
    recording: Option<Rc<RefCell<RecordingFile>>>,
}

/// Hands a scene to the page. It returns only if a recording cannot be started.
pub fn run(scene: Box<dyn Scene>, options: &Options) -> Result<(), Error> {
    SESSION.set(Some(Session::new(scene, options)?));
    bridge::tell(&Request::Start);
    unreachable!("the page answers with an exception")
}

/// Steps the game at a time, and returns whether it is moving.
pub fn step(now: Duration) -> bool {
    let Some(mut session) = SESSION.take() else { return false };
    session.advance(now);
    if session.stepper.scene().is_none() {
        session.finish();
        return false;
    }
    let is_moving = !session.stepper.is_at_rest();
    SESSION.set(Some(session));
    is_moving
}

/// Ends the game, unless it has ended.
pub fn close() {
    SESSION.take().into_iter().for_each(Session::finish);
}

impl Session {
    /// A game that has yet to tick. The page's first input is its size.
    fn new(scene: Box<dyn Scene>, options: &Options) -> Result<Self, Error> {
        let seed = options.seed_or_random();
        let start = Start { seed, mode: RunMode::Local, is_muted: options.muted };
        let mut stepper = Stepper::new(scene, start);
        let record = |path| recorder::start(path, start, &mut stepper);
        let recording = options.record.as_deref().map(record).transpose()?;
        let seat = options.local_seat();
        stepper.resize(seat, Size::STANDARD);
        stepper.set_profile(seat, options.profile());
        stepper.receive(seat, Report::ReleasesSupported);
        if let Some(name) = &options.guest_name {
            stepper.announce_guest(seat, GuestIdentity::named(name, None));
        }
        Ok(Self {
            stepper,
            seat,
            display: CellDisplay::new(seat, options.profile(), Size::STANDARD),
            clock: None,
            sent_sounds: SentSounds::default(),
            warnings_shown: 0,
            recording,
        })
    }

    /// Takes input, runs the ticks that are due, and sends what they changed.
    fn advance(&mut self, now: Duration) {
        // Ticks fall due midway between the frames of a 60 Hz display, so that each frame has one.
        let due = now.saturating_sub(TICK / 2);
        let mut clock = self.clock.take().unwrap_or(Clock::starting(due));
        if self.stepper.is_at_rest() {
            let rested = clock.skip_to(due);
            if rested > 0 {
                self.stepper.apply(Input::Rest(rested));
            }
        }
        let has_input = self.take_input();
        let has_ticked = clock.run_due(&mut self.stepper, now).is_some();
        self.clock = Some(clock);
        if (has_input || has_ticked) && self.stepper.scene().is_some() {
            self.present();
        }
    }

    /// Gives the stepper what has happened in the page, and returns whether anything has.
    fn take_input(&mut self) -> bool {
        let messages: Vec<PageMessage> = bridge::ask(&Request::Input);
        let has_input = !messages.is_empty();
        for message in messages {
            if let PageMessage::Size { columns, rows } = message {
                let side = |cells: u32| u16::try_from(cells).unwrap_or(u16::MAX);
                let size = Size::new(side(columns), side(rows));
                self.display.reset(size);
                self.stepper.resize(self.seat, size);
            }
            for report in message.reports().unwrap_or_default() {
                self.stepper.receive(self.seat, report);
            }
        }
        has_input
    }

    /// Sends the frame, its sounds, and any new warning.
    fn present(&mut self) {
        let mut frame = Vec::new();
        self.display.frame(&mut self.stepper, &mut frame);
        if !frame.is_empty() {
            bridge::exchange(&frame);
        }
        if let Some(picture) = self.display.take_picture() {
            bridge::give_file(FileKind::Picture, picture.id(), picture.rgb_and_file().1);
        }
        for (_, command) in Vec::from_iter(self.stepper.take_audio_commands()) {
            self.sound_message(command).inspect(bridge::tell);
        }
        self.stepper.take_admission_changes();
        // A page is closed without its last lines being read.
        let warnings = &self.stepper.exit_lines().warnings;
        for text in warnings.iter().skip(self.warnings_shown) {
            bridge::tell(&Request::Warn { text });
        }
        self.warnings_shown = warnings.len();
    }

    /// The message for a command, unless it is for an effect that has no file.
    fn sound_message(&mut self, command: AudioCommand) -> Option<SoundMessage> {
        Some(match command {
            AudioCommand::Effect(sound, volume) => {
                SoundMessage::Effect { number: self.number_of(&sound)?, volume }
            }
            AudioCommand::Music(sound, volume) => {
                let number = sound.and_then(|sound| self.number_of(&sound));
                SoundMessage::Music { number, volume }
            }
            AudioCommand::Silence => SoundMessage::Silence,
        })
    }

    /// The number of a sound, which is sent first if the page lacks it.
    fn number_of(&mut self, sound: &Sound) -> Option<u32> {
        let (number, file) = self.sent_sounds.prepare(sound, wav_bytes)?;
        file.inspect(|file| bridge::give_file(FileKind::Sound, number, file));
        Some(number)
    }

    /// Closes the scenes, and has the page show the last lines.
    fn finish(mut self) {
        self.stepper.quit();
        self.stepper.stop_recording();
        let unrecorded = self.recording.and_then(|file| file.borrow_mut().finish().err());
        let unrecorded = unrecorded.map(|error| error.to_string());
        let left = self.stepper.exit_lines();
        let lines =
            left.result.iter().chain(&left.warnings).chain(&left.failure).chain(&unrecorded);
        let text = Vec::from_iter(lines.map(String::as_str)).join("\n");
        bridge::tell(&Request::End { text: &text });
    }
}
