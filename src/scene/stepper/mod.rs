//! Runs a stack of scenes one tick at a time. Every host, and the harness, drives this one stepper.

mod drawing;
mod intake;
mod seat_scenes;

use std::collections::BTreeMap;

use super::context::{Queued, Request};
use super::stack::{self, StackedScene};
use super::{
    AdmissionChange, AudioCommand, Context, ExitLines, Input, Needs, Pace, RunMode, Scene, Start,
    TICKS_PER_SECOND,
};
use crate::grid::Size;
use crate::input::{Event, Key, MouseAction, Report, Seat};

/// The ticks that each number of a countdown shows for.
const TICKS_PER_COUNT: u32 = TICKS_PER_SECOND / 2;
const COUNTDOWN: Flow = Flow::Countdown { ticks_left: 3 * TICKS_PER_COUNT };
/// The most events that are kept from a countdown for the scene.
const KEPT_FROM_COUNTDOWN: usize = 64;

/// A callback that gets each input before it takes effect.
type InputRecorder = Box<dyn FnMut(&Input)>;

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
    /// The stack of each seat that has opened a scene of its own.
    seat_scenes: BTreeMap<Seat, Vec<StackedScene>>,
    cx: Context,
    flow: Flow,
    /// Whether the top scene has yet to tick since it came to the top, or a guest's window or link
    /// changed.
    fresh: bool,
    /// The `Joined` event of a local game's guest, until the scene has ticked.
    local_join: Option<Queued>,
    recorder: Option<InputRecorder>,
    /// The ticks since the start, including those of rests.
    elapsed: u64,
}

impl Stepper {
    /// A stepper with one scene and no seats.
    pub fn new(scene: Box<dyn Scene>, start: Start) -> Self {
        Self {
            stack: vec![StackedScene::new(scene)],
            seat_scenes: BTreeMap::new(),
            cx: Context::new(start),
            flow: Flow::Running,
            fresh: true,
            local_join: None,
            recorder: None,
            elapsed: 0,
        }
    }

    /// A stepper for the inputs of a recording, whose game saves no files.
    pub fn replaying(scene: Box<dyn Scene>, start: Start) -> Self {
        let mut stepper = Self::new(scene, start);
        stepper.cx.is_replay = true;
        stepper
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

    /// What a seat's top scene needs of its terminal, with room for those that show under it.
    pub fn needs(&self, seat: Seat) -> Needs {
        let each = self.visible_at(seat).map(|entry| entry.scene.needs());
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
            Flow::Running => {
                !self.fresh && self.pace() == Pace::Still && !self.has_moving_seat_scene()
            }
        };
        self.cx.events.is_empty() && (waits || self.is_too_small())
    }

    /// How many of the next ticks can be slept through and run late.
    pub fn lull(&self) -> u32 {
        let is_undisturbed =
            self.cx.events.is_empty() && self.cx.sound_notice == 0 && !self.has_moving_seat_scene();
        if is_undisturbed && self.flow == Flow::Running && !self.fresh { self.cx.lull } else { 0 }
    }

    /// The guests who have asked to leave, or been sent away. The host then reports that they left.
    pub fn leaving(&self) -> impl Iterator<Item = Seat> {
        let seats =
            self.cx.seats.iter().filter(|(seat, state)| **seat != Seat::LOCAL && state.leaving);
        seats.map(|(&seat, _)| seat)
    }

    /// Pauses a game that would otherwise go on without its player.
    fn interrupt(&mut self) {
        let is_moving = match self.flow {
            Flow::Running => self.pace() == Pace::Live && !self.is_on_pause_screen(),
            Flow::Countdown { .. } => true,
            Flow::Paused => false,
        };
        if self.cx.mode == RunMode::Local && is_moving {
            self.pause();
            self.cx.events.clear();
        }
    }

    /// Resumes the game after the process was suspended.
    pub fn return_from_suspension(&mut self, seat: Seat) {
        self.receive(seat, Report::FocusLost);
        self.cx.restart_music();
    }

    /// Runs one tick that has been recorded.
    fn run_tick(&mut self) {
        self.elapsed += 1;
        self.cx.lull = 0;
        let is_quiet = self.cx.events.iter().all(|queued| {
            matches!(queued.event, Event::Release(_) | Event::Mouse(MouseAction::Move, ..))
        });
        let passing = if is_quiet { 1 } else { u32::MAX };
        self.cx.sound_notice = self.cx.sound_notice.saturating_sub(passing);
        match self.flow {
            _ if self.is_too_small() => self.tick_paused(),
            Flow::Paused => self.tick_paused(),
            Flow::Countdown { ticks_left } => self.tick_countdown(ticks_left),
            Flow::Running => self.tick_scene(),
        }
        self.open_seat_scenes();
        self.carry_out_requests();
        if self.local_seat().is_some() && self.leaving().next().is_some() {
            self.quit();
        }
        self.age_held_input();
    }

    /// Lets a tick pass for the keys and buttons that are down.
    fn age_held_input(&mut self) {
        let rests = self.is_at_rest();
        let mut seats = std::mem::take(&mut self.cx.seats);
        for (&seat, state) in &mut seats {
            let modes = self.needs(seat).modes;
            state.held.age(modes.releases);
            // A terminal that has been asked to stop reporting the mouse reports no release.
            state.buttons.retain(|_| modes.mouse);
            if rests {
                state.held.rest();
            }
        }
        self.cx.seats = seats;
    }

    /// Returns and clears a seat's pending bell.
    pub fn take_bell(&mut self, seat: Seat) -> bool {
        self.cx.seats.get_mut(&seat).is_some_and(|state| std::mem::take(&mut state.rings_bell))
    }

    /// Drains the pending audio commands, each with its target seat, or `None` for all.
    pub fn take_audio_commands(&mut self) -> impl Iterator<Item = (Option<Seat>, AudioCommand)> {
        self.cx.audio_commands.drain(..)
    }

    /// Drains the pending admission changes.
    pub fn take_admission_changes(&mut self) -> Vec<AdmissionChange> {
        std::mem::take(&mut self.cx.admission_changes)
    }

    /// The lines to print on exit, so far.
    pub fn exit_lines(&self) -> &ExitLines {
        &self.cx.exit_lines
    }

    /// Drops the lines that were left for seats that are empty by now.
    #[cfg(feature = "ssh")]
    pub fn drop_lines_of_empty_seats(&mut self) {
        self.cx.exit_lines.at_seats.retain(|seat, _| self.cx.seats.contains_key(seat));
    }

    /// Closes every scene, from the top down.
    pub fn quit(&mut self) {
        while let Some(&seat) = self.seat_scenes.keys().next() {
            self.close_seat_scenes(seat);
        }
        while !self.stack.is_empty() {
            self.close_top();
        }
    }

    /// The top scene's pace.
    fn pace(&self) -> Pace {
        self.scene().map_or(Pace::Still, Scene::pace)
    }

    /// Whether a local game's window is too small, which stops it from ticking.
    fn is_too_small(&self) -> bool {
        self.local_seat()
            .is_some_and(|seat| !self.cx.seats[&seat].size.holds(self.needs(seat).size))
    }

    /// The one seat of a local game.
    fn local_seat(&self) -> Option<Seat> {
        self.cx.seats().next().filter(|_| self.cx.mode == RunMode::Local)
    }

    /// The scenes that show at a seat, from the bottom up.
    fn visible_at(&self, seat: Seat) -> impl Iterator<Item = &StackedScene> {
        let own = stack::visible(self.scenes_of(seat));
        let shows_game = own.first().is_none_or(|lowest| lowest.scene.is_overlay());
        stack::visible(&self.stack).iter().filter(move |_| shows_game).chain(own)
    }

    /// Gives the top scene its tick.
    fn tick_scene(&mut self) {
        self.fresh = false;
        if let Some(joined) = self.local_join.take() {
            self.cx.events.push_front(joined);
        }
        self.tick_seat_scenes();
        let Some(top) = self.stack.last_mut() else { return };
        top.tick(&mut self.cx);
        if self.cx.requests.is_empty() {
            self.cx.events.clear();
        }
    }

    /// Handles the keys that work while the game is paused or its window is too small.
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
        match (self.cx.mode, pause) {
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
                Request::Pause if self.cx.mode == RunMode::Hosted => {}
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

    /// Pauses a game whose window has become too small. One that has yet to begin only waits.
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

    /// Takes the top scene off. The game ends with the last.
    fn close_top(&mut self) {
        let top = self.stack.pop();
        self.close(top);
        self.flow = Flow::Running;
    }

    /// Closes a scene that has left its stack. Any requests that it makes are discarded.
    fn close(&mut self, closed: Option<StackedScene>) {
        if let Some(mut closed) = closed {
            closed.scene.close(&mut self.cx);
            self.cx.requests.clear();
        }
        self.fresh = true;
    }
}
