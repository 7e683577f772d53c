//! How the stepper handles input from the seats.

use super::Stepper;
use crate::grid::{Profile, Rect, Size};
use crate::input::{Button, Event, Key, MouseAction, Report, Seat};
use crate::scene::context::{Queued, SeatState};
use crate::scene::held::HeldKeys;
use crate::scene::{GuestIdentity, HOST_NAME, Input, LinkState, Reception, RunMode, SeatInput};
use crate::ui;

impl Stepper {
    /// Gives every input from now on to a recorder, before it takes effect.
    pub fn record_with(&mut self, recorder: impl FnMut(&Input) + 'static) {
        self.recorder = Some(Box::new(recorder));
    }

    /// Drops the recorder.
    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    /// Records and applies one input. Nothing else changes a game.
    pub fn apply(&mut self, input: Input) {
        if let Some(record) = &mut self.recorder {
            record(&input);
        }
        match input {
            Input::Ticks(ticks) => (0..ticks).for_each(|_| self.run_tick()),
            Input::Rest(ticks) => self.elapsed += u64::from(ticks),
            Input::At(seat, input) => self.apply_at(seat, input),
            Input::RefusedOrigin(origin) => {
                self.cx.refused_origin = Some(origin);
                self.fresh = true;
            }
        }
    }

    /// Runs one tick. After the game's end none is run, or a replay would end on a blank screen.
    pub fn tick(&mut self) {
        if self.scene().is_some() {
            self.apply(Input::Ticks(1));
        }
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

    /// Handles a report from a seat's terminal. Button clicks and form input are resolved here
    /// against the frame that the seat saw, so that a recording holds only the resulting events.
    pub fn receive(&mut self, seat: Seat, report: Report) {
        if matches!(report, Report::Form(..)) {
            // The seat's last frame may be older than the scene, if its link is slow.
            self.refresh_form(seat);
        }
        let Some(state) = self.cx.seats.get_mut(&seat) else { return };
        let mut reception = Reception { is_click: false, is_early: state.awaits_frame };
        let reports = match report {
            Report::Form(screen, input) => state.form.reports_of(screen, input),
            Report::Event(
                event @ Event::Mouse(MouseAction::Press(_) | MouseAction::Release(_), ..),
            ) => {
                let of_buttons = state.button_reports(&event);
                reception.is_click = !of_buttons.is_empty();
                if reception.is_click { of_buttons } else { vec![Report::Event(event)] }
            }
            // A browser handles a form's scrolling and typing itself.
            Report::Event(event) if !reception.is_early && !state.profile.is_browser() => {
                let left = state.form.filter(event, self.elapsed);
                self.fresh |= left.is_none();
                return left
                    .into_iter()
                    .for_each(|event| self.take(seat, Report::Event(event), reception));
            }
            report => return self.take(seat, report, reception),
        };
        reports.into_iter().for_each(|report| self.take(seat, report, reception));
    }

    /// Records and applies a report whose reception has been resolved.
    fn take(&mut self, seat: Seat, report: Report, reception: Reception) {
        self.apply(Input::At(seat, SeatInput::Report(report, reception)));
    }

    /// Brings a seat's form up to date, without a frame.
    fn refresh_form(&mut self, seat: Seat) {
        let (size, profile) = (self.cx.window_size(seat), self.cx.profile(seat));
        ui::measure(size, profile, |canvas| self.compose(seat, canvas));
    }

    /// Applies one input at a seat.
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

    /// Queues a `Joined` event. A local game's is kept apart, since events are dropped while the
    /// window is too small.
    fn announce(&mut self, seat: Seat, name: String) {
        let joined = Queued::new(seat, Event::Joined(name));
        match self.cx.mode {
            RunMode::Local => self.local_join = Some(joined),
            RunMode::Hosted => self.cx.events.push_back(joined),
        }
    }

    /// Applies a report from a seat.
    fn take_report(&mut self, seat: Seat, report: Report, reception: Reception) {
        let modes = self.needs(seat).modes;
        let follows_mouse = matches!(report, Report::Event(Event::Mouse(..))) && modes.mouse;
        let Some(state) = self.cx.seats.get_mut(&seat) else { return };
        if !(reception.is_click && matches!(report, Report::Event(_))) {
            state.held.observe(&report);
        }
        let event = match report {
            Report::Event(event) => event,
            Report::ButtonDown(key) => Event::Key(key),
            Report::ButtonUp(key) if modes.releases => Event::Release(key),
            Report::ButtonUp(_) => return self.fresh = true,
            Report::FocusLost => {
                state.buttons.clear();
                return self.interrupt();
            }
            Report::ReleasesSupported | Report::QueryAnswered | Report::Form(..) => return,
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
    /// The reports for a mouse event on the last frame's buttons. Empty if it misses them.
    fn button_reports(&mut self, event: &Event) -> Vec<Report> {
        match *event {
            Event::Mouse(MouseAction::Press(Button::Left), x, y) => {
                let button = self.hotspots.iter().rfind(|hotspot| hotspot.area.contains(x, y));
                Vec::from_iter(button.map(|button| match button.event {
                    Event::Key(key) => {
                        self.held_buttons.retain(|&(_, held)| held != key);
                        self.held_buttons.push((button.area, key));
                        Report::ButtonDown(key)
                    }
                    ref event => Report::Event(event.clone()),
                }))
            }
            // A touch ends where it began, but a mouse may have moved, so a miss releases all.
            Event::Mouse(MouseAction::Release(Button::Left), x, y) => {
                let is_there = |&(area, _): &(Rect, Key)| area.contains(x, y);
                let is_other_finger = self.buttons.contains(&Button::Left);
                let lets_all_go = !is_other_finger && !self.held_buttons.iter().any(is_there);
                let let_go = self.held_buttons.extract_if(.., |held| lets_all_go || is_there(held));
                let_go.map(|(_, key)| Report::ButtonUp(key)).collect()
            }
            _ => Vec::new(),
        }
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
