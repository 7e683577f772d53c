//! What a scene can learn and ask for during a tick.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use super::held::HeldKeys;
use super::seat_form::SeatForm;
use super::{
    AdmissionChange, AudioCommand, GuestIdentity, LinkState, Rng, RunMode, Scene, Sound, Start,
    TICKS_PER_SECOND,
};
use crate::grid::{Hotspot, Profile, Rect, Size};
use crate::input::{Button, Event, Key, Layout, Modifiers, Seat};

/// How long the notice shows after muting or unmuting.
const SOUND_NOTICE_TICKS: u32 = TICKS_PER_SECOND;
/// The most ticks that are slept through, and so run back to back.
const MAX_LULL: u32 = TICKS_PER_SECOND;

/// A scene's link to the engine: it provides events and random numbers, and takes requests.
///
/// Requests are carried out after the tick, in order.
pub struct Context {
    pub(super) mode: RunMode,
    pub(super) seed: u64,
    /// Whether the inputs come from a recording.
    pub(crate) is_replay: bool,
    pub(super) events: VecDeque<Queued>,
    pub(super) seats: BTreeMap<Seat, SeatState>,
    pub(super) requests: Vec<Request>,
    /// The scenes to open at single seats.
    pub(super) seat_requests: Vec<(Seat, Box<dyn Scene>)>,
    /// Each command with its target seat, or `None` for all.
    pub(super) audio_commands: Vec<(Option<Seat>, AudioCommand)>,
    pub(super) admission_changes: Vec<AdmissionChange>,
    pub(super) refused_origin: Option<String>,
    pub(super) exit_lines: ExitLines,
    /// The ticks left of the notice about muting or unmuting.
    pub(super) sound_notice: u32,
    /// The ticks after this one in which the scene expects nothing to happen.
    pub(super) lull: u32,
    rng: Rng,
    muted: bool,
    music: Option<Sound>,
    volume: f32,
    modifiers: Modifiers,
}

/// An event that waits for a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queued {
    pub seat: Seat,
    pub event: Event,
    pub modifiers: Modifiers,
}

impl Queued {
    /// An event with no modifiers.
    pub fn new(seat: Seat, event: Event) -> Self {
        Self { seat, event, modifiers: Modifiers::NONE }
    }
}

/// What the engine knows of one seat.
#[derive(Default)]
pub(super) struct SeatState {
    /// Who is there, if a guest is.
    pub guest: Option<GuestIdentity>,
    pub is_away: bool,
    pub size: Size,
    pub profile: Profile,
    pub link: LinkState,
    pub held: HeldKeys,
    /// The mouse buttons that are down, and where the pointer last was.
    pub buttons: Vec<Button>,
    pub pointer: (i32, i32),
    pub layout: Layout,
    /// The modifiers of the event that comes next.
    pub modifiers: Modifiers,
    /// The buttons of the frame that the seat was last shown.
    pub hotspots: Vec<Hotspot>,
    /// The buttons that are holding their keys down, each with its area.
    pub held_buttons: Vec<(Rect, Key)>,
    pub form: SeatForm,
    /// Whether the scene has sent the guest away, or the guest has pressed a key that quits.
    pub leaving: bool,
    /// Whether the seat's input is dropped until its next frame is drawn.
    pub awaits_frame: bool,
    /// Whether its input goes to another scene than the one that is ticking.
    pub is_hidden: bool,
    /// Whether its next frame rings the bell.
    pub rings_bell: bool,
}

/// A change that a scene asked for.
pub(super) enum Request {
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    Pop,
    Quit,
    Pause,
    Countdown,
}

/// The lines to print once the terminal is restored.
#[derive(Default)]
pub(crate) struct ExitLines {
    pub result: Option<String>,
    /// The lines for single guests.
    pub at_seats: BTreeMap<Seat, String>,
    pub warnings: Vec<String>,
    /// Why the game counts as failed, if it does.
    pub failure: Option<String>,
}

impl Context {
    /// A context with no seats.
    pub(super) fn new(Start { seed, mode, is_muted }: Start) -> Self {
        Self {
            mode,
            seed,
            is_replay: false,
            events: VecDeque::new(),
            seats: BTreeMap::new(),
            requests: Vec::new(),
            seat_requests: Vec::new(),
            audio_commands: Vec::new(),
            admission_changes: Vec::new(),
            refused_origin: None,
            exit_lines: ExitLines::default(),
            sound_notice: 0,
            lull: 0,
            rng: Rng::new(seed),
            muted: is_muted,
            music: None,
            volume: 1.0,
            modifiers: Modifiers::NONE,
        }
    }

    /// The next event of this tick, and the seat that it came from.
    ///
    /// Once the scene has asked for a change of scene or a pause, this returns `None`, and the
    /// events that are left go to whatever comes next. Otherwise, events that are not taken are
    /// dropped when the tick ends.
    pub fn next_event(&mut self) -> Option<(Seat, Event)> {
        let next = if self.requests.is_empty() { self.events.pop_front() } else { None }?;
        self.modifiers = next.modifiers;
        Some((next.seat, next.event))
    }

    /// The next key pressed at any seat, with a letter in lower case. Other events are skipped.
    pub fn next_key(&mut self) -> Option<Key> {
        loop {
            if let (_, Event::Key(key)) = self.next_event()? {
                return Some(key.lowercase());
            }
        }
    }

    /// As [`next_key`](Self::next_key), through [`key_by_place`](Self::key_by_place). This is the
    /// one to use for controls.
    pub fn next_key_by_place(&mut self) -> Option<Key> {
        loop {
            if let (_, Event::Key(key)) = self.next_event_by_place()? {
                return Some(key);
            }
        }
    }

    /// As [`next_event`](Self::next_event), with each key and release through
    /// [`key_by_place`](Self::key_by_place). This is the one to use for controls at several seats.
    pub fn next_event_by_place(&mut self) -> Option<(Seat, Event)> {
        Some(match self.next_event()? {
            (seat, Event::Key(key)) => (seat, Event::Key(self.key_by_place(seat, key))),
            (seat, Event::Release(key)) => (seat, Event::Release(self.key_by_place(seat, key))),
            other => other,
        })
    }

    /// A seat's key in lower case, with a letter outside ASCII changed to what a US keyboard has in
    /// its place: `ц` is `w`.
    ///
    /// The common Cyrillic and Greek layouts are always known. Any other is known if the scene has
    /// [`Needs::held_keys`](crate::Needs::held_keys) and the terminal has the kitty keyboard protocol.
    pub fn key_by_place(&self, seat: Seat, key: Key) -> Key {
        self.seats.get(&seat).map_or(&Layout::default(), |state| &state.layout).by_place(key)
    }

    /// The seats that are taken now, also by guests who are [away](Self::is_away), in the order of
    /// first joining.
    ///
    /// Only the top scene gets join and departure events, so one that has just come to the top
    /// catches up from this. It already reflects the events that are still queued.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + '_ {
        self.seats.keys().copied()
    }

    /// The name of the guest at a seat. A host has none.
    pub fn guest_name(&self, seat: Seat) -> Option<&str> {
        Some(&self.seats.get(&seat)?.guest.as_ref()?.name)
    }

    /// Which of Shift, Alt and Ctrl came with the arrow, other special key or mouse event that was
    /// taken last, as far as the terminal says. A character carries its own in its [`Key`].
    pub fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    /// The columns and rows of a seat's window, or zeros for a seat that is not there.
    ///
    /// This is for making sense of mouse positions, and for telling whether a guest can see the
    /// game: a hosted scene ticks whenever a window changes size. Other rules that depend on it play
    /// differently from window to window.
    pub fn window_size(&self, seat: Seat) -> (i32, i32) {
        let size = self.seats.get(&seat).map(|state| state.size).unwrap_or_default();
        (size.width.into(), size.height.into())
    }

    /// What a seat's terminal can show, as its canvas will say. It is the default for a seat that is
    /// not there.
    pub fn profile(&self, seat: Seat) -> Profile {
        self.seats.get(&seat).map(|state| state.profile).unwrap_or_default()
    }

    /// Drops all keys, clicks and pastes from each seat until its next frame is drawn, so that
    /// nothing typed ahead answers what the player has yet to see.
    pub fn discard_typeahead(&mut self) {
        self.events.retain(|queued| matches!(queued.event, Event::Joined(_) | Event::Departed));
        self.seats.values_mut().for_each(|state| state.awaits_frame = true);
    }

    /// The game's seeded generator.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// The seed that the generator started from, for showing to a player who wants the same game again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Puts a scene on top of this one, which waits until that is popped.
    pub fn push(&mut self, scene: impl Scene) {
        self.requests.push(Request::Push(Box::new(scene)));
    }

    /// Puts a scene in the place of this one.
    pub fn replace(&mut self, scene: impl Scene) {
        self.requests.push(Request::Replace(Box::new(scene)));
    }

    /// Leaves this scene. If there is none below it, the game ends.
    pub fn pop(&mut self) {
        self.requests.push(Request::Pop);
    }

    /// Ends the game, whatever is on the stack.
    pub fn quit(&mut self) {
        self.requests.push(Request::Quit);
    }

    /// Sends a guest away from a hosted game. [`Event::Departed`] follows. For
    /// [`Seat::LOCAL`], nothing happens. A local game that has a [guest](crate::Options::as_guest) ends.
    pub fn dismiss(&mut self, seat: Seat) {
        self.seats.entry(seat).and_modify(|state| state.leaving = true);
    }

    /// Stops ticking and shows `Paused` over the scene. From there `p`, Space, Enter or Esc resumes
    /// after a countdown, `m` toggles sound, and `q` pops the scene. A scene can have its own
    /// [pause screen](Scene::pause_screen) instead. A hosted game cannot be paused.
    pub fn pause(&mut self) {
        self.requests.push(Request::Pause);
    }

    /// Shows the scene for a second and a half under a countdown before it ticks again. Keys pressed
    /// meanwhile arrive with that tick, without their repeats, except that `p`, `q` and Esc pause a
    /// local game.
    pub fn countdown(&mut self) {
        self.requests.push(Request::Countdown);
    }

    /// Promises that nothing visible or audible happens in the next `ticks` unless an event comes,
    /// as between the steps of a snake. To save power, the engine may then sleep through them and
    /// run them in a batch. The scene still gets every tick, and each event in the right one.
    pub fn expect_lull(&mut self, ticks: u32) {
        self.lull = ticks.min(MAX_LULL);
    }

    /// Plays a sound once, for every seat.
    pub fn play(&mut self, sound: Sound) {
        self.play_for(None, sound);
    }

    /// Plays music over and over, or stops it. Asking for the music that is on changes nothing.
    pub fn set_music(&mut self, music: Option<Sound>) {
        if music.as_ref().map(Sound::name) != self.music.as_ref().map(Sound::name) {
            self.music = music;
            self.restart_music();
        }
    }

    /// The volume, from 0 to 1. It starts at 1.
    pub fn volume(&self) -> f32 {
        self.volume
    }

    /// Sets the volume of later sounds, and starts the music again at it. Of WAV files, only those
    /// with 8-bit or 16-bit samples are made quieter.
    pub fn set_volume(&mut self, volume: f32) {
        let volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        if std::mem::replace(&mut self.volume, volume) != volume {
            self.restart_music();
        }
    }

    /// Whether sound is off.
    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// Turns sound off or on. A notice shows briefly at the right of the first row that the scene
    /// draws in, or until the next event if the scene is at rest.
    pub fn set_muted(&mut self, muted: bool) {
        if std::mem::replace(&mut self.muted, muted) != muted {
            // Before there is a seat, there is nobody to tell.
            self.sound_notice = if self.seats.is_empty() { 0 } else { SOUND_NOTICE_TICKS };
            self.audio_commands.push((None, AudioCommand::Silence));
            self.restart_music();
        }
    }

    /// Sets the line to print on the normal screen when the game ends, replacing any earlier one.
    pub fn report(&mut self, line: impl AsRef<str>) {
        self.exit_lines.result = Some(printable(line.as_ref()));
    }

    /// Queues a warning for standard error when the game ends. A repeated one is printed once.
    pub fn warn(&mut self, line: impl AsRef<str>) {
        let line = printable(line.as_ref());
        if !self.exit_lines.warnings.contains(&line) {
            self.exit_lines.warnings.push(line);
        }
    }

    /// Ends the game as a failure, such as for work that could not be saved. [`run`](crate::run) then
    /// returns an error with these words, even after a signal. It works in [`Scene::close`] too.
    pub fn fail(&mut self, cause: impl AsRef<str>) {
        self.exit_lines.failure = Some(printable(cause.as_ref()));
        self.quit();
    }

    /// Tells the host which music should be on.
    pub(super) fn restart_music(&mut self) {
        if !self.muted {
            let music = self.music.clone().filter(|_| self.volume > 0.0);
            self.audio_commands.push((None, AudioCommand::Music(music, self.volume)));
        }
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("events", &self.events).finish_non_exhaustive()
    }
}

/// The text with a space for each control character.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
