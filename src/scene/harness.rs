//! Scenes without a terminal.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;

use super::harness_seat::HarnessSeat;
use super::{
    AudioCommand, GuestIdentity, HOST_NAME, Input, LinkState, Recording, RecordingError, RunMode,
    Scene, SeatInput, ShownForm, Sound, Start, Stepper,
};
use crate::ansi::ascii_for;
use crate::grid::{BackBuffer, Cell, Clusters, Color, Glyph, Profile, Size, Style};
use crate::input::{Event, Key, Modifiers, Report, Seat};

/// Runs a scene from scripted events, on the same stepper as a real terminal, for tests.
///
/// The window is 80x24 and the seed 0 unless they are set. Every tick is followed by a frame.
///
/// ```
/// use arcade::{Canvas, Context, Harness, Key, Scene, Style};
///
/// struct Counter(u32);
///
/// impl Scene for Counter {
///     fn tick(&mut self, cx: &mut Context) {
///         while cx.next_key().is_some() {
///             self.0 += 1;
///         }
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.text(0, 0, format_args!("{} keys", self.0), Style::new());
///     }
/// }
///
/// let mut game = Harness::new(Counter(0));
/// game.press(Key::Up).type_text("ab");
/// assert!(game.shows("3 keys"));
/// ```
pub struct Harness {
    stepper: Stepper,
    profile: Profile,
    windows: BTreeMap<Seat, HarnessSeat>,
    /// The seat that input comes from and whose screen is read.
    seat: Seat,
    /// Each sound with its target seat, or `None` for all.
    sounds: Vec<(Option<Seat>, Sound)>,
}

impl Harness {
    /// A game of this scene that has yet to tick. It is drawn at once, on the default profile, and
    /// again by [`Self::with_profile`].
    pub fn new(scene: impl Scene) -> Self {
        let start = Start { seed: 0, mode: RunMode::Local, is_muted: false };
        let mut harness = Self::of(Stepper::new(Box::new(scene), start));
        harness.set_window(Size::STANDARD);
        harness
    }

    /// A hosted game of this scene, which nobody has [joined](Self::join) yet.
    pub fn hosted(scene: impl Scene) -> Self {
        let start = Start { seed: 0, mode: RunMode::Hosted, is_muted: false };
        Self::of(Stepper::new(Box::new(scene), start))
    }

    /// Replays a [recording](crate::Options::record) of this scene to its end. The harness then
    /// sits at the first remaining seat.
    ///
    /// # Errors
    ///
    /// If the text is damaged, or is from a newer version.
    pub fn replay(scene: impl Scene, recording: &str) -> Result<Self, RecordingError> {
        let Recording { start, inputs } = Recording::parse(recording)?;
        let mut harness = Self::of(Stepper::replaying(Box::new(scene), start));
        inputs.into_iter().for_each(|input| harness.replay_input(input));
        harness.seat = harness.windows.keys().next().copied().unwrap_or(Seat::LOCAL);
        Ok(harness)
    }

    /// With this seed.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.stepper.context().seed = seed;
        *self.stepper.context().rng() = super::Rng::new(seed);
        self
    }

    /// On this kind of terminal.
    #[must_use]
    pub fn with_profile(mut self, profile: Profile) -> Self {
        self.profile = profile;
        for (&seat, window) in &mut self.windows {
            window.profile = profile;
            self.stepper.set_profile(seat, profile);
        }
        self.draw();
        self
    }

    /// Seats a new guest in a hosted game, takes their seat, and lets one tick pass. Unlike a server,
    /// this refuses nobody and does not make the name unique. The guest's
    /// [personal code](crate::Context::personal_code) is `code` and a number.
    pub fn join(&mut self, name: &str) -> Seat {
        let seat = Seat { number: self.next_seat_number(), is_host: false };
        self.add_seat(seat, GuestIdentity::named(name, Some(format!("code{}", seat.number))))
    }

    /// Seats the host of a hosted game as the host code would, takes that seat, and lets one tick
    /// pass.
    pub fn join_as_host(&mut self) -> Seat {
        let seat = Seat { number: self.next_seat_number(), is_host: true };
        self.add_seat(seat, GuestIdentity::named(HOST_NAME, None))
    }

    /// Cuts the guest's connection, and lets one tick pass. They are [away](crate::Context::is_away),
    /// and depart after 30 seconds of ticks.
    pub fn disconnect(&mut self) -> &mut Self {
        if let Some(window) = self.windows.get_mut(&self.seat) {
            window.disconnect(&mut self.stepper);
        }
        self.tick(1)
    }

    /// Brings the guest back to their seat, whether they are away or have departed, and lets one
    /// tick pass.
    pub fn reconnect(&mut self) -> &mut Self {
        if let Some(window) = self.windows.get_mut(&self.seat) {
            window.connect(&mut self.stepper);
        }
        self.tick(1)
    }

    /// Switches to a seat: input comes from it, and its screen is read, until the next call.
    pub fn sit(&mut self, seat: Seat) -> &mut Self {
        self.seat = seat;
        self
    }

    /// Changes the size of the window, unless the seat is empty.
    pub fn resize(&mut self, width: i32, height: i32) -> &mut Self {
        if self.stepper.context().seats.contains_key(&self.seat) {
            self.set_window(Size::nearest(width, height));
        }
        self
    }

    /// Simulates a [round trip](crate::Context::delay) of `ticks` for the seat. Half of them delay
    /// its events, and the rest its frames.
    pub fn set_delay(&mut self, ticks: u32) -> &mut Self {
        let link = LinkState { delay: ticks, ..self.stepper.context().link(self.seat) };
        self.stepper.set_link(self.seat, link);
        self
    }

    /// Sets whether the seat [keeps up](crate::Context::keeps_up). It still gets every frame.
    pub fn set_keeping_up(&mut self, keeps_up: bool) -> &mut Self {
        let link = LinkState { keeps_up, ..self.stepper.context().link(self.seat) };
        self.stepper.set_link(self.seat, link);
        self
    }

    /// Takes the focus from the window, as switching to another does.
    pub fn lose_focus(&mut self) -> &mut Self {
        self.report(Report::FocusLost).draw()
    }

    /// Queues an event for the next tick. Unlike a terminal, this delivers mouse events and releases
    /// whether or not the scene has asked for them in its [`Needs`](crate::Needs).
    ///
    /// Keys are [held](crate::Context::is_held) as on a terminal that reports no releases, until the
    /// first [`Event::Release`] is sent. From then on, a key stays down until its release.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.report(Report::Event(event))
    }

    /// Queues an arrow, another special key or a mouse event with modifiers.
    pub fn send_with(&mut self, event: Event, modifiers: Modifiers) -> &mut Self {
        self.report(Report::Modifiers(modifiers)).send(event)
    }

    /// Puts a key down until it is [released](Self::release), and lets one tick pass. From now on
    /// the terminal reports releases, if the scene has [`Needs::held_keys`](crate::Needs::held_keys).
    pub fn hold(&mut self, key: Key) -> &mut Self {
        let releases_asked = self.stepper.needs(self.seat).modes.releases;
        if let Some(state) = self.stepper.context().seats.get_mut(&self.seat) {
            state.held.ask_for_releases(releases_asked);
        }
        self.report(Report::ReleasesSupported).press(key)
    }

    /// Lets a key go, and lets one tick pass.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.send(Event::Release(key)).tick(1)
    }

    /// Presses a key, and lets one tick pass.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key)).tick(1)
    }

    /// Presses the key of each character in turn, with Enter for `\n`.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        let key = |c| if c == '\n' { Key::Enter } else { Key::Char(c) };
        text.chars().fold(self, |harness, c| harness.press(key(c)))
    }

    /// Lets ticks pass. As on a real terminal, a scene that is at rest does not get them.
    pub fn tick(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            for seat in Vec::from_iter(self.stepper.leaving()) {
                self.stepper.receive(seat, Report::Event(Event::Departed));
            }
            let is_due = !self.stepper.is_at_rest();
            self.stepper.apply(if is_due { Input::Ticks(1) } else { Input::Rest(1) });
            self.windows.values_mut().for_each(|window| window.tick(&mut self.stepper));
            if is_due {
                self.draw();
            }
        }
        self.take_requests();
        self
    }

    /// The screen as lines of text, without the spaces at their ends.
    pub fn screen(&self) -> String {
        let mut screen = String::new();
        let Some(buffer) = self.shown() else { return screen };
        for row in (0..buffer.frame.height()).map(|y| buffer.frame.row(y)) {
            let glyphs = (0..row.width()).map(|x| row.cell(x).as_text().glyph);
            glyphs.for_each(|glyph| self.spell(glyph, &buffer.state.clusters, &mut screen));
            screen.truncate(screen.trim_end_matches(' ').len());
            screen.push('\n');
        }
        screen
    }

    /// Whether this text is on the screen.
    pub fn shows(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    /// The lines of text that the top scene drew and that cannot be read whole, because they are
    /// cut off or something was drawn over them. Check it at each size that the game supports.
    pub fn hidden_text(&self) -> Vec<&str> {
        let Some(BackBuffer { frame, state }) = self.shown() else { return vec![] };
        let hidden = state.texts.iter().flatten().filter(|drawn| !drawn.is_whole_in(frame));
        hidden.map(|drawn| drawn.text.as_str()).collect()
    }

    /// The column and row at which this text first starts.
    pub fn find(&self, text: &str) -> Option<(i32, i32)> {
        let screen = self.screen();
        let mut lines = (0..).zip(screen.lines());
        lines.find_map(|(y, line)| Some((crate::text_width(&line[..line.find(text)?]), y)))
    }

    /// The style of a cell, or `None` outside the window. A space keeps only what is visible.
    pub fn style_at(&self, x: i32, y: i32) -> Option<Style> {
        Some(self.cell(x, y)?.as_text().style)
    }

    /// The colour of a [pixel](crate::Pixels), if the window has one there.
    pub fn pixel_at(&self, x: i32, y: i32) -> Option<Color> {
        Some(self.cell(x, y >> 1)?.pixel(y))
    }

    /// The top scene, if it is of this type.
    pub fn scene<S: Scene>(&self) -> Option<&S> {
        let top: &dyn Any = self.stepper.scene()?;
        let unboxed = top.downcast_ref::<Box<dyn Scene>>().map(|boxed| &**boxed as &dyn Any);
        unboxed.unwrap_or(top).downcast_ref()
    }

    /// The top scene, if it is of this type, for setting a situation up. The screen shows the change
    /// after the next tick.
    pub fn scene_mut<S: Scene>(&mut self) -> Option<&mut S> {
        let mut top: &mut dyn Any = self.stepper.scene_mut()?;
        if top.is::<Box<dyn Scene>>() {
            top = &mut **top.downcast_mut::<Box<dyn Scene>>()?;
        }
        top.downcast_mut()
    }

    /// Whether the game has yet to end.
    pub fn is_running(&self) -> bool {
        self.stepper.scene().is_some()
    }

    /// Whether the program would be asleep until the next event.
    pub fn is_at_rest(&self) -> bool {
        self.stepper.is_at_rest()
    }

    /// The line that the game has reported [at the seat](crate::Context::report_at), or else
    /// [at all](crate::Context::report).
    pub fn reported(&self) -> Option<&str> {
        let lines = self.stepper.exit_lines();
        lines.at_seats.get(&self.seat).or(lines.result.as_ref()).map(String::as_str)
    }

    /// The game's [warnings](crate::Context::warn).
    pub fn warnings(&self) -> &[String] {
        &self.stepper.exit_lines().warnings
    }

    /// The names of the sounds and music that have been started for the seat, in order. While sound is off, none
    /// is started, and music starts again when it comes back on.
    pub fn sounds(&self) -> Vec<&str> {
        let heard =
            self.sounds.iter().filter(|(seat, _)| seat.is_none_or(|seat| seat == self.seat));
        heard.map(|(_, sound)| sound.name()).collect()
    }

    /// Applies a recorded input, with a frame after each tick.
    fn replay_input(&mut self, input: Input) {
        match input {
            Input::Ticks(ticks) => {
                for _ in 0..ticks {
                    self.stepper.tick();
                    self.draw().take_requests();
                }
            }
            Input::At(seat, SeatInput::Window(size)) => self.sit(seat).set_window(size),
            Input::At(seat, ref at_seat) => {
                if let &SeatInput::Profile(profile) = at_seat {
                    self.windows.entry(seat).and_modify(|window| window.profile = profile);
                }
                self.stepper.apply(input);
                self.windows.retain(|seat, _| self.stepper.context().seats.contains_key(seat));
            }
            Input::Rest(_) | Input::RefusedOrigin(_) => self.stepper.apply(input),
        }
        // A replay shows the last frame drawn, without the simulated delay.
        self.windows.values_mut().for_each(HarnessSeat::show_latest);
    }

    /// Drains the scene's admission changes and audio commands, and logs the sounds.
    fn take_requests(&mut self) {
        self.stepper.take_admission_changes();
        for (seat, command) in self.stepper.take_audio_commands() {
            if let AudioCommand::Effect(sound, _) | AudioCommand::Music(Some(sound), _) = command {
                self.sounds.push((seat, sound));
            }
        }
    }

    /// The number of the next seat to be taken.
    fn next_seat_number(&self) -> u64 {
        self.windows.keys().last().map_or(1, |seat| seat.number.saturating_add(1))
    }

    /// Sends something that the seat's terminal reports.
    pub(super) fn report(&mut self, report: Report) -> &mut Self {
        if let Some(window) = self.windows.get_mut(&self.seat) {
            window.report(&mut self.stepper, report);
        }
        self
    }

    /// The form on the seat's screen, if it has one.
    pub(super) fn shown_form(&self) -> Option<&ShownForm> {
        self.windows.get(&self.seat)?.form.as_ref()
    }

    /// The frame on the seat's screen.
    fn shown(&self) -> Option<&BackBuffer> {
        self.windows.get(&self.seat).map(|window| &window.screen)
    }

    /// A cell of the screen.
    fn cell(&self, x: i32, y: i32) -> Option<Cell> {
        let frame = &self.shown()?.frame;
        let within = |at, length| usize::try_from(at).ok().filter(|&at| at < length);
        Some(frame.row(within(y, frame.height())?).cell(within(x, frame.width())?))
    }

    /// A game with no seats.
    fn of(stepper: Stepper) -> Self {
        Self {
            stepper,
            profile: Profile::default(),
            windows: BTreeMap::new(),
            seat: Seat::LOCAL,
            sounds: Vec::new(),
        }
    }

    /// Connects someone to a new seat with a standard window, takes it, and lets one tick pass.
    fn add_seat(&mut self, seat: Seat, identity: GuestIdentity) -> Seat {
        let mut window = HarnessSeat::new(seat, Size::STANDARD, self.profile);
        window.identity = Some(identity);
        self.windows.insert(seat, window);
        self.sit(seat).reconnect();
        seat
    }

    /// Gives the seat a window of this size, and draws in it.
    fn set_window(&mut self, size: Size) {
        let window = self.windows.entry(self.seat).and_modify(|window| window.resize(size));
        window.or_insert_with(|| HarnessSeat::new(self.seat, size, self.profile));
        self.stepper.resize(self.seat, size);
        self.draw();
    }

    /// Draws a frame for each seat.
    fn draw(&mut self) -> &mut Self {
        self.windows.values_mut().for_each(|window| window.draw(&mut self.stepper));
        self
    }

    /// Appends a glyph as the terminal would show it.
    fn spell(&self, glyph: Glyph, clusters: &Clusters, screen: &mut String) {
        let cluster = glyph.cluster_number().map(|number| clusters.text(number));
        let first = cluster.and_then(|text| text.chars().next()).unwrap_or(glyph.char());
        match cluster {
            _ if self.windows[&self.seat].profile.is_ascii() => {
                screen.push(ascii_for(first).into())
            }
            _ if glyph == Glyph::TAIL => {}
            Some(text) => screen.push_str(text),
            None => screen.push(first),
        }
    }
}

impl fmt::Debug for Harness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness").field("screen", &self.screen()).finish_non_exhaustive()
    }
}
