//! The scenes that one seat has open, while the game goes on for the others.

use std::collections::VecDeque;

use super::{Flow, Stepper};
use crate::input::{Event, Seat};
use crate::scene::context::{Queued, Request};
use crate::scene::stack::StackedScene;
use crate::scene::{Pace, Scene};

impl Stepper {
    /// The scenes that a seat has open, from the bottom up. A pause puts them aside.
    pub(super) fn scenes_of(&self, seat: Seat) -> &[StackedScene] {
        let is_paused = self.flow == Flow::Paused || self.is_on_pause_screen();
        self.seat_scenes.get(&seat).filter(|_| !is_paused).map_or(&[], Vec::as_slice)
    }

    /// Whether any seat has a scene open that needs ticks.
    pub(super) fn has_moving_seat_scene(&self) -> bool {
        let mut tops = self.seat_scenes.keys().filter_map(|&seat| self.scenes_of(seat).last());
        tops.any(|top| top.scene.pace() != Pace::Still)
    }

    /// Ticks the top scene of each seat that has one, and leaves the game's own scene blind to the
    /// input of those seats.
    pub(super) fn tick_seat_scenes(&mut self) {
        let open =
            self.seat_scenes.keys().copied().filter(|&seat| !self.scenes_of(seat).is_empty());
        let open: Vec<Seat> = open.collect();
        for &seat in &open {
            self.hide_input(|other| other != seat);
            self.tick_seat_scene(seat);
        }
        self.hide_input(|seat| open.contains(&seat));
        self.cx.lull = 0;
    }

    /// Says whose held keys the next scene to tick cannot see.
    fn hide_input(&mut self, is_hidden: impl Fn(Seat) -> bool) {
        self.cx.seats.iter_mut().for_each(|(&seat, state)| state.is_hidden = is_hidden(seat));
    }

    /// Opens the scenes that were asked for at single seats.
    pub(super) fn open_seat_scenes(&mut self) {
        for (seat, scene) in std::mem::take(&mut self.cx.seat_requests) {
            self.open_at(seat, scene);
        }
    }

    /// Closes all that a seat has open.
    pub(super) fn close_seat_scenes(&mut self, seat: Seat) {
        while self.seat_scenes.contains_key(&seat) {
            self.close_top_at(seat);
        }
    }

    /// Gives a seat's top scene that seat's events, and carries out what it asks for.
    fn tick_seat_scene(&mut self, seat: Seat) {
        let Some(top) = self.seat_scenes.get_mut(&seat).and_then(|stack| stack.last_mut()) else {
            return;
        };
        let is_own =
            |queued: &Queued| queued.seat == seat && !matches!(queued.event, Event::Joined(_));
        let (own, others): (VecDeque<_>, _) = self.cx.events.drain(..).partition(is_own);
        self.cx.events = own;
        top.tick(&mut self.cx);
        self.cx.events = others;
        for request in std::mem::take(&mut self.cx.requests) {
            match request {
                Request::Push(scene) => self.open_at(seat, scene),
                Request::Replace(scene) => {
                    self.close_top_at(seat);
                    self.open_at(seat, scene);
                }
                Request::Pop => self.close_top_at(seat),
                Request::Quit => return self.quit(),
                Request::Pause | Request::Countdown => {}
            }
        }
    }

    /// Puts a scene on top at a seat, if that is still taken.
    fn open_at(&mut self, seat: Seat, scene: Box<dyn Scene>) {
        if self.cx.seats.contains_key(&seat) {
            self.seat_scenes.entry(seat).or_default().push(StackedScene::new(scene));
            self.fresh = true;
        }
    }

    /// Takes a seat's top scene off.
    fn close_top_at(&mut self, seat: Seat) {
        let top = self.seat_scenes.get_mut(&seat).and_then(Vec::pop);
        self.seat_scenes.retain(|_, stack| !stack.is_empty());
        self.close(top);
    }
}
