//! Runs a stack of scenes one tick at a time. Every host, and the harness, drives this one stepper.

use super::context::{Queued, Request, SeatState};
use super::stack::{self, StackedScene};
use super::{
    AdmissionChange, AudioCommand, Context, ExitLines, HOST_NAME, LinkState, Needs, Pace, Scene,
    TICKS_PER_SECOND, overlay,
};
use crate::grid::{Canvas, Profile, Size};
use crate::input::{Button, Event, Key, MouseAction, Report, Seat};

/// The ticks that each number of a countdown shows for.
const TICKS_PER_COUNT: u32 = TICKS_PER_SECOND / 2;
const COUNTDOWN: Flow = Flow::Countdown { ticks_left: 3 * TICKS_PER_COUNT };
/// The most events that are kept from a countdown for the scene.
const KEPT_FROM_COUNTDOWN: usize = 64;

/// Where a game is played, which decides whether one player may stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunMode {
    Local,
    Hosted,
}

/// Whether the top scene is getting its ticks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Running,
    Paused,
    Countdown { ticks_left: u32 },
}

/// A stack of scenes, with their context.
pub(crate) struct Stepper {
    stack: Vec<StackedScene>,
    cx: Context,
    mode: RunMode,
    flow: Flow,
    /// Whether the top scene has yet to tick since it came to the top, or a guest's window or link
    /// changed.
    fresh: bool,
}

impl Stepper {
    /// A stepper with one scene and no seats.
    pub fn new(scene: Box<dyn Scene>, seed: u64, mode: RunMode) -> Self {
        Self {
            stack: vec![StackedScene::new(scene)],
            cx: Context::new(seed),
            mode,
            flow: Flow::Running,
            fresh: true,
        }
    }

    /// The top scene, unless the game is over.
    pub fn scene(&self) -> Option<&dyn Scene> {
        self.stack.last().map(|entry| &*entry.scene)
    }

    /// The top scene, for a test to change.
    pub fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        self.fresh = true;
        self.stack.last_mut().map(|entry| &mut *entry.scene)
    }

    /// The context, for what a host sets before the first tick.
    pub fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    /// What the top scene needs of a terminal, with room for those that show under it.
    pub fn needs(&self) -> Needs {
        let each = stack::visible(&self.stack).iter().map(|entry| entry.scene.needs());
        each.fold(Needs::new(), |Needs { size: below, .. }, Needs { size, modes }| {
            let (width, height) = (size.width.max(below.width), size.height.max(below.height));
            Needs { size: Size { width, height }, modes }
        })
    }

    /// How many events wait for a tick.
    pub fn backlog(&self) -> usize {
        self.cx.events.len()
    }

    /// Whether ticks would change nothing until an event comes.
    pub fn is_at_rest(&self) -> bool {
        let waits = match self.flow {
            Flow::Paused => true,
            Flow::Countdown { .. } => false,
            Flow::Running => !self.fresh && self.pace() == Pace::Still,
        };
        self.cx.events.is_empty() && (waits || self.is_too_small())
    }

    /// How many of the next ticks nobody would notice running late.
    pub fn lull(&self) -> u32 {
        let is_undisturbed = self.cx.events.is_empty() && self.cx.sound_notice == 0;
        if is_undisturbed && self.flow == Flow::Running && !self.fresh { self.cx.lull } else { 0 }
    }

    /// Notes the size of a seat's window, adding the seat if it is new.
    pub fn resize(&mut self, seat: Seat, size: Size) {
        self.cx.seats.entry(seat).or_default().size = size;
        self.fresh |= self.mode == RunMode::Hosted;
        self.pause_if_too_small();
    }

    /// Notes what a seat's terminal can show.
    pub fn set_profile(&mut self, seat: Seat, profile: Profile) {
        self.cx.seats.entry(seat).and_modify(|state| state.profile = profile);
    }

    /// Notes the state of the link to a seat.
    pub fn set_link(&mut self, seat: Seat, link: LinkState) {
        if let Some(state) = self.cx.seats.get_mut(&seat) {
            self.fresh |= std::mem::replace(&mut state.link, link) != link;
        }
    }

    /// Tells the scene of the guest who has taken a new seat.
    pub fn announce_guest(&mut self, seat: Seat, name: &str, personal_code: Option<String>) {
        let state = self.cx.seats.entry(seat).or_default();
        (state.name, state.personal_code) = (Some(name.into()), personal_code);
        self.receive(seat, Report::Event(Event::Joined(name.into())));
    }

    /// Tells the scene that the host has taken a new seat.
    pub fn announce_host(&mut self, seat: Seat) {
        self.receive(seat, Report::Event(Event::Joined(HOST_NAME.into())));
    }

    /// Whether a guest has asked to leave, or been sent away. The host then reports that they left.
    pub fn is_leaving(&self, seat: Seat) -> bool {
        seat != Seat::LOCAL && self.cx.seats.get(&seat).is_some_and(|state| state.leaving)
    }

    /// Pauses a game that would otherwise go on without its player.
    pub fn interrupt(&mut self) {
        let is_moving = match self.flow {
            Flow::Running => self.pace() == Pace::Live && !self.is_on_pause_screen(),
            Flow::Countdown { .. } => true,
            Flow::Paused => false,
        };
        if self.mode == RunMode::Local && is_moving {
            self.pause();
            self.cx.events.clear();
        }
    }

    /// Takes up the game again after the terminal was given away.
    pub fn return_from_suspension(&mut self) {
        self.receive(Seat::LOCAL, Report::FocusLost);
        self.cx.restart_music();
    }

    /// Takes something that a seat's terminal reported.
    pub fn receive(&mut self, seat: Seat, report: Report) {
        let follows_mouse =
            matches!(report, Report::Event(Event::Mouse(..))) && self.needs().modes.mouse;
        let Some(state) = self.cx.seats.get_mut(&seat) else { return };
        state.held.observe(&report);
        let event = match report {
            Report::Event(event) => state.translate(event),
            Report::FocusLost => {
                state.buttons.clear();
                return self.interrupt();
            }
            Report::ReleasesSupported | Report::QueryAnswered => return,
            Report::Modifiers(modifiers) => return state.modifiers = modifiers,
            Report::KeyPlace { letter, place } => return state.layout.learn(letter, place),
        };
        if follows_mouse {
            state.follow_mouse(&event);
        }
        let modifiers = std::mem::take(&mut state.modifiers);
        match event {
            Event::Key(key) if key.quits() && seat == Seat::LOCAL => self.quit(),
            Event::Key(key) if key.quits() => self.cx.dismiss(seat),
            Event::Key(Key::Ctrl('l' | 'z')) => {}
            Event::Departed if self.mode == RunMode::Local => {}
            Event::Departed => {
                self.cx.seats.remove(&seat);
                self.cx.events.push_back(Queued { seat, event, modifiers });
            }
            _ if state.awaits_frame => {}
            _ => self.cx.events.push_back(Queued { seat, event, modifiers }),
        }
    }

    /// Runs one tick.
    pub fn tick(&mut self) {
        self.cx.lull = 0;
        let is_quiet =
            self.cx.events.iter().all(|queued| matches!(queued.event, Event::Release(_)));
        let passing = if is_quiet { 1 } else { u32::MAX };
        self.cx.sound_notice = self.cx.sound_notice.saturating_sub(passing);
        match self.flow {
            _ if self.is_too_small() => self.tick_paused(),
            Flow::Paused => self.tick_paused(),
            Flow::Countdown { ticks_left } => self.tick_countdown(ticks_left),
            Flow::Running => self.tick_scene(),
        }
        self.carry_out_requests();
        let modes = self.needs().modes;
        let rests = self.is_at_rest();
        for state in self.cx.seats.values_mut() {
            state.held.age(modes.releases);
            // A terminal that has been asked to stop reporting the mouse reports no release.
            state.buttons.retain(|_| modes.mouse);
            if rests {
                state.held.rest();
            }
        }
    }

    /// Draws what a seat sees.
    pub fn draw(&mut self, seat: Seat, canvas: &mut Canvas) {
        let needed = self.needs().size;
        let sound_notice = (self.cx.sound_notice > 0).then(|| self.cx.is_muted());
        let (Some(top), Some(state)) = (self.stack.last(), self.cx.seats.get_mut(&seat)) else {
            return;
        };
        canvas.seat = seat;
        if state.size.holds(needed) {
            // A scene is not asked to draw for a guest that it has yet to hear of.
            let is_their_join =
                |queued: &Queued| queued.seat == seat && matches!(queued.event, Event::Joined(_));
            if !self.cx.events.iter().any(is_their_join) {
                for entry in stack::visible(&self.stack) {
                    canvas.begin_overlay();
                    entry.scene.draw(canvas);
                }
            }
            match self.flow {
                Flow::Running => {}
                Flow::Paused => {
                    canvas.begin_overlay();
                    overlay::paused(canvas);
                }
                Flow::Countdown { ticks_left } => {
                    canvas.begin_overlay();
                    top.scene.draw_countdown(canvas, ticks_left.div_ceil(TICKS_PER_COUNT));
                }
            }
            if let Some(muted) = sound_notice {
                overlay::sound(canvas, muted);
            }
        } else {
            overlay::too_small(canvas, needed);
        }
        std::mem::swap(&mut state.hotspots, canvas.hotspots());
        state.awaits_frame = false;
    }

    /// What the audio has to do since this was last asked.
    pub fn take_audio_commands(&mut self) -> impl Iterator<Item = AudioCommand> {
        self.cx.audio_commands.drain(..)
    }

    /// The changes to who gets in that were asked for since this was last asked.
    pub fn take_admission_changes(&mut self) -> Vec<AdmissionChange> {
        std::mem::take(&mut self.cx.admission_changes)
    }

    /// The lines that the game has left so far.
    pub fn exit_lines(&self) -> &ExitLines {
        &self.cx.exit_lines
    }

    /// Closes every scene, from the top down.
    pub fn quit(&mut self) {
        while !self.stack.is_empty() {
            self.close_top();
        }
    }

    /// The top scene's pace.
    fn pace(&self) -> Pace {
        self.scene().map_or(Pace::Still, Scene::pace)
    }

    /// Whether the only window is too small, which holds a local game.
    fn is_too_small(&self) -> bool {
        let local = self.cx.seats.get(&Seat::LOCAL).filter(|_| self.mode == RunMode::Local);
        local.is_some_and(|state| !state.size.holds(self.needs().size))
    }

    /// Gives the top scene its tick.
    fn tick_scene(&mut self) {
        let Some(top) = self.stack.last_mut() else { return };
        self.fresh = false;
        top.tick(&mut self.cx);
        if self.cx.requests.is_empty() {
            self.cx.events.clear();
        }
    }

    /// Takes the keys that work while the scene is held.
    fn tick_paused(&mut self) {
        while let Some(key) = self.cx.next_key_by_place() {
            match key {
                Key::Char('q') => self.cx.pop(),
                Key::Char('m') => self.cx.set_muted(!self.cx.is_muted()),
                Key::Char('p' | ' ') | Key::Enter | Key::Esc if !self.is_too_small() => {
                    self.cx.countdown();
                }
                _ => {}
            }
        }
    }

    /// Counts down, and pauses again if the player asks.
    fn tick_countdown(&mut self, ticks_left: u32) {
        let ticks_left = ticks_left - 1;
        self.flow = if ticks_left == 0 { Flow::Running } else { Flow::Countdown { ticks_left } };
        let pauses =
            |seat, key| matches!(self.cx.key_by_place(seat, key), Key::Char('p' | 'q') | Key::Esc);
        let pause =
            self.cx.events.iter().position(
                |queued| matches!(queued.event, Event::Key(key) if pauses(queued.seat, key)),
            );
        let events = &mut self.cx.events;
        match (self.mode, pause) {
            (RunMode::Hosted, _) => {}
            (RunMode::Local, Some(at)) => {
                events.drain(..=at);
                self.pause();
            }
            (RunMode::Local, None) => {
                // A held key or a moving mouse must not crowd out another player's first turn.
                let mut last = None;
                events.retain(|Queued { event, .. }| {
                    !matches!(event, Event::Mouse(..))
                        && last.replace(event.clone()).as_ref() != Some(event)
                });
                events.truncate(KEPT_FROM_COUNTDOWN);
            }
        }
    }

    /// Does what was asked for during the tick.
    fn carry_out_requests(&mut self) {
        for request in std::mem::take(&mut self.cx.requests) {
            match request {
                Request::Push(scene) => self.open(scene),
                Request::Replace(scene) => {
                    self.close_top();
                    self.open(scene);
                }
                Request::Pop => {
                    self.close_top();
                    if self.stack.last_mut().is_some_and(|top| std::mem::take(&mut top.is_paused)) {
                        self.flow = COUNTDOWN;
                    }
                }
                Request::Quit => return self.quit(),
                Request::Pause if self.mode == RunMode::Hosted => {}
                Request::Pause => self.pause(),
                Request::Countdown => self.flow = COUNTDOWN,
            }
        }
        self.pause_if_too_small();
    }

    /// Shows the top scene's own pause screen, or else the engine's.
    fn pause(&mut self) {
        self.flow = Flow::Paused;
        if let Some(top) = self.stack.last_mut()
            && let Some(screen) = top.scene.pause_screen()
        {
            top.is_paused = true;
            self.open(screen);
        }
    }

    /// Whether a scene's own pause screen is on the stack.
    fn is_on_pause_screen(&self) -> bool {
        self.stack.iter().any(|entry| entry.is_paused)
    }

    /// Pauses a game that has lost its room. One that has yet to begin only waits.
    fn pause_if_too_small(&mut self) {
        if self.is_too_small() && !self.fresh {
            self.interrupt();
        }
    }

    /// Puts a scene on top.
    fn open(&mut self, scene: Box<dyn Scene>) {
        self.stack.push(StackedScene::new(scene));
        (self.flow, self.fresh) = (Flow::Running, true);
    }

    /// Takes the top scene off. A scene that is closing has no say in what comes next.
    fn close_top(&mut self) {
        if let Some(mut entry) = self.stack.pop() {
            entry.scene.close(&mut self.cx);
            self.cx.requests.clear();
        }
        (self.flow, self.fresh) = (Flow::Running, true);
    }
}

impl SeatState {
    /// Notes which buttons are down after an event, and where.
    fn follow_mouse(&mut self, event: &Event) {
        let &Event::Mouse(action, x, y) = event else { return };
        self.pointer = (x, y);
        match action {
            MouseAction::Press(button) if !self.buttons.contains(&button) => {
                self.buttons.push(button);
            }
            MouseAction::Release(button) => self.buttons.retain(|&down| down != button),
            _ => {}
        }
    }

    /// Turns a click on a button into that button's event.
    fn translate(&self, event: Event) -> Event {
        let Event::Mouse(MouseAction::Press(Button::Left), x, y) = event else { return event };
        let button = self.hotspots.iter().rfind(|hotspot| hotspot.area.contains(x, y));
        button.map_or(event, |button| button.event.clone())
    }
}
