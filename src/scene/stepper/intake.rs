//! How the stepper takes in what happens at the seats.

use super::Stepper;
use crate::grid::{Profile, Size};
use crate::input::{Button, Event, Key, MouseAction, Report, Seat};
use crate::scene::context::{Queued, SeatState};
use crate::scene::held::HeldKeys;
use crate::scene::{GuestIdentity, HOST_NAME, Input, LinkState, Reception, RunMode, SeatInput};

impl Stepper {
    /// Gives every input from now on to a recorder, before it takes effect.
    pub fn record_with(&mut self, recorder: impl FnMut(&Input) + 'static) {
        self.recorder = Some(Box::new(recorder));
    }

    /// Drops the recorder.
    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    /// Takes one input. Nothing else changes a game.
    pub fn apply(&mut self, input: Input) {
        if let Some(record) = &mut self.recorder {
            record(&input);
        }
        match input {
            Input::Ticks(ticks) => (0..ticks).for_each(|_| self.run_tick()),
            Input::Rest(_) => {}
            Input::At(seat, input) => self.apply_at(seat, input),
            Input::RefusedOrigin(origin) => {
                self.cx.refused_origin = Some(origin);
                self.fresh = true;
            }
        }
    }

    /// Runs one tick.
    pub fn tick(&mut self) {
        self.apply(Input::Ticks(1));
    }

    /// Notes the size of a seat's window, adding the seat if it is new.
    pub fn resize(&mut self, seat: Seat, size: Size) {
        self.apply(Input::At(seat, SeatInput::Window(size)));
    }

    /// Notes what a seat's terminal can show.
    pub fn set_profile(&mut self, seat: Seat, profile: Profile) {
        self.apply(Input::At(seat, SeatInput::Profile(profile)));
    }

    /// Notes the state of the link to a seat, if that has changed.
    pub fn set_link(&mut self, seat: Seat, link: LinkState) {
        if self.cx.link(seat) != link {
            self.apply(Input::At(seat, SeatInput::Link(link)));
        }
    }

    /// Tells the scene of the guest who has taken a new seat.
    pub fn announce_guest(&mut self, seat: Seat, guest: GuestIdentity) {
        self.apply(Input::At(seat, SeatInput::Guest(guest)));
    }

    /// Tells the scene that the host has taken a new seat.
    pub fn announce_host(&mut self, seat: Seat) {
        self.apply(Input::At(seat, SeatInput::Host));
    }

    /// Connects a window to a seat, and tells the scene unless the seat's guest was only away.
    pub fn connect(&mut self, seat: Seat, guest: &GuestIdentity, size: Size, profile: Profile) {
        let was_away = self.cx.is_away(seat);
        self.resize(seat, size);
        self.set_profile(seat, profile);
        if was_away {
            self.apply(Input::At(seat, SeatInput::Back));
        } else if seat.is_host() {
            self.announce_host(seat);
        } else {
            self.announce_guest(seat, guest.clone());
        }
    }

    /// Notes that a guest's connection is lost.
    pub fn disconnect(&mut self, seat: Seat) {
        self.apply(Input::At(seat, SeatInput::Away));
    }

    /// Takes something that a seat's terminal reported.
    pub fn receive(&mut self, seat: Seat, report: Report) {
        let Some(state) = self.cx.seats.get(&seat) else { return };
        let button = state.clicked_button(&report);
        let reception = Reception { is_click: button.is_some(), is_early: state.awaits_frame };
        let report = button.map_or(report, Report::Event);
        self.apply(Input::At(seat, SeatInput::Report(report, reception)));
    }

    /// Takes one thing that happened at a seat.
    fn apply_at(&mut self, seat: Seat, input: SeatInput) {
        if let SeatInput::Window(_) = input {
            self.cx.seats.entry(seat).or_default();
        }
        let Some(state) = self.cx.seats.get_mut(&seat) else { return };
        match input {
            SeatInput::Window(size) => {
                state.size = size;
                self.fresh |= self.cx.is_hosted();
                self.pause_if_too_small();
            }
            SeatInput::Profile(profile) => state.profile = profile,
            SeatInput::Link(link) => {
                state.link = link;
                self.fresh = true;
            }
            SeatInput::Guest(guest) => {
                let name = guest.name.clone();
                state.guest = Some(guest);
                self.announce(seat, name);
            }
            SeatInput::Host => self.announce(seat, HOST_NAME.into()),
            SeatInput::Away | SeatInput::Back => {
                state.is_away = input == SeatInput::Away;
                state.held = HeldKeys::default();
                state.buttons.clear();
                self.fresh = true;
            }
            SeatInput::Report(report, reception) => self.take_report(seat, report, reception),
        }
    }

    /// Has the scene told that someone has joined. A local game may start too small, and so drop
    /// its events until it runs.
    fn announce(&mut self, seat: Seat, name: String) {
        let joined = Queued::new(seat, Event::Joined(name));
        match self.cx.mode {
            RunMode::Local => self.local_join = Some(joined),
            RunMode::Hosted => self.cx.events.push_back(joined),
        }
    }

    /// Takes a report from a seat.
    fn take_report(&mut self, seat: Seat, report: Report, reception: Reception) {
        let follows_mouse =
            matches!(report, Report::Event(Event::Mouse(..))) && self.needs(seat).modes.mouse;
        let Some(state) = self.cx.seats.get_mut(&seat) else { return };
        if !reception.is_click {
            state.held.observe(&report);
        }
        let event = match report {
            Report::Event(event) => event,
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
        let is_local = self.cx.mode == RunMode::Local;
        match event {
            Event::Key(key) if key.quits() && (is_local || seat == Seat::LOCAL) => self.quit(),
            Event::Key(key) if key.quits() => self.cx.dismiss(seat),
            Event::Key(Key::Ctrl('l' | 'z')) => {}
            Event::Departed if is_local => {}
            Event::Departed => {
                self.close_seat_scenes(seat);
                self.cx.seats.remove(&seat);
                self.cx.events.push_back(Queued { seat, event, modifiers });
            }
            _ if reception.is_early => {}
            _ => self.cx.events.push_back(Queued { seat, event, modifiers }),
        }
    }
}

impl SeatState {
    /// The event of the button that a report is a click on, if it is one.
    fn clicked_button(&self, report: &Report) -> Option<Event> {
        let &Report::Event(Event::Mouse(MouseAction::Press(Button::Left), x, y)) = report else {
            return None;
        };
        let button = self.hotspots.iter().rfind(|hotspot| hotspot.area.contains(x, y))?;
        Some(button.event.clone())
    }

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
}
