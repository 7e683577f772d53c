//! What each seat's keys and clicks do in the room.

use arcade::{Context, Event, Key, MouseAction, Seat};

use super::{Phase, Room};
use crate::party::game::Progress;
use crate::party::guest_page::GuestPage;
use crate::party::overlay::{Overlay, Request};
use crate::party::{keys, roster};
use crate::shell::keys::{HELP, LEAVE, PAUSE};
use crate::shell::view::page;

impl Room {
    /// Handles one event.
    pub(super) fn handle(&mut self, cx: &mut Context, seat: Seat, event: Event) {
        let can_see = match self.roster.get(seat) {
            Some(guest) => guest.is_playing(),
            None => seat.is_host() && roster::window_holds(cx, seat, page::SMALLEST),
        };
        let overlay = self.overlays.get(&seat);
        let is_typing = matches!(overlay, Some(Overlay::Guests(page)) if page.is_typing());
        let event = match event {
            Event::Key(key) if !is_typing => Event::Key(cx.key_by_place(seat, key)),
            event => event,
        };
        match event {
            Event::Joined(name) => {
                if !seat.is_host() {
                    self.roster.join(cx, seat, &name);
                }
                if seat == Seat::LOCAL && self.opens_with_warnings && self.has_file_warnings() {
                    self.open(seat, Overlay::FileWarnings);
                }
                if self.is_in_play() {
                    self.roster.enrol();
                }
            }
            Event::Departed => {
                self.overlays.remove(&seat);
                self.roster.depart(seat);
            }
            // Leave without confirming, since the window is too small to show the prompt.
            Event::Key(LEAVE) if !can_see => cx.dismiss(seat),
            _ if !can_see || self.give_to_overlay(cx, seat, &event) => {}
            Event::Key(key) if self.press(cx, seat, key) => {}
            _ if self.phase == Phase::Lobby && self.roster.is_in_charge(seat) => self.choose(event),
            _ if self.phase == Phase::Playing || seat.is_host() && self.is_in_play() => {
                self.games[self.chosen].handle(cx, &mut self.roster, seat, &event);
            }
            _ => {}
        }
    }

    /// Handles a lobby event. Left and Right change the game, or with one game act as Up and Down.
    fn choose(&mut self, event: Event) {
        let count = self.games.len();
        let key = match event {
            Event::Pick(game) if game < count => return self.chosen = game,
            Event::Key(Key::Left | Key::Char('h')) if count > 1 => {
                return self.chosen = (self.chosen + count - 1) % count;
            }
            Event::Key(Key::Right | Key::Char('l') | Key::Tab) if count > 1 => {
                return self.chosen = (self.chosen + 1) % count;
            }
            Event::Key(Key::Left | Key::Char('h')) => Key::Up,
            Event::Key(Key::Right | Key::Char('l') | Key::Tab) => Key::Down,
            Event::Mouse(MouseAction::WheelUp, ..) => Key::Up,
            Event::Mouse(MouseAction::WheelDown, ..) => Key::Down,
            Event::Key(key) => key,
            _ => return,
        };
        self.games[self.chosen].choose(key);
    }

    /// Passes an event to the seat's overlay, if any. Returns whether it was consumed.
    fn give_to_overlay(&mut self, cx: &mut Context, seat: Seat, event: &Event) -> bool {
        let Some(overlay) = self.overlays.get_mut(&seat) else { return false };
        match (overlay, event) {
            (Overlay::Guests(page), _) => {
                if *event == Event::Key(keys::LOCK) && !page.is_typing() {
                    return false;
                } else if !page.handle(cx, &mut self.roster, event) {
                    self.overlays.remove(&seat);
                }
            }
            (&mut Overlay::Confirm(request), &Event::Key(key)) => {
                self.overlays.remove(&seat);
                if request.is_confirmed_by(key) {
                    self.carry_out(cx, seat, request);
                } else {
                    // A guest's other keys pass through, so a stray `q` costs no turn or answer.
                    return seat.is_host() || matches!(key, Key::Esc | Key::Enter | keys::NO);
                }
            }
            (_, Event::Key(Key::Esc | Key::Enter | HELP | LEAVE)) => {
                _ = self.overlays.remove(&seat)
            }
            _ => {}
        }
        true
    }

    /// Handles the room's own shortcuts. Returns whether the key was one.
    fn press(&mut self, cx: &mut Context, seat: Seat, key: Key) -> bool {
        let is_host = seat.is_host();
        let is_in_play = self.is_in_play();
        match key {
            LEAVE if seat == Seat::LOCAL => self.open(seat, Overlay::Confirm(Request::StopServer)),
            LEAVE if is_in_play => self.open(seat, Overlay::Confirm(Request::Leave)),
            LEAVE => cx.dismiss(seat),
            HELP => self.open(seat, Overlay::Help),
            Key::Enter if self.enter_action(seat).is_some() => self.go_on(cx),
            keys::END if self.may_end(seat) => self.open(seat, Overlay::Confirm(Request::EndGame)),
            keys::GUESTS if is_host => self.open(seat, Overlay::Guests(GuestPage::default())),
            keys::LOCK if is_host => {
                self.is_locked ^= true;
                cx.set_locked(self.is_locked);
            }
            keys::CLOSE if is_host && is_in_play => self.go_on(cx),
            keys::VOID if self.may_void(seat) => self.open(seat, Overlay::Confirm(Request::Void)),
            keys::SKIPPED if is_host && self.has_file_warnings() => {
                self.open(seat, Overlay::FileWarnings);
            }
            keys::ADDRESS if is_host && self.phase == Phase::Lobby => self.invitation.show_next(),
            PAUSE if is_host && is_in_play => self.set_paused(self.phase != Phase::Paused),
            _ => return false,
        }
        true
    }

    /// Opens an overlay at a seat.
    fn open(&mut self, seat: Seat, overlay: Overlay) {
        self.overlays.insert(seat, overlay);
    }

    /// Does what a seat has confirmed.
    fn carry_out(&mut self, cx: &mut Context, seat: Seat, request: Request) {
        match request {
            Request::Leave => cx.dismiss(seat),
            Request::StopServer => {
                self.was_stopped.set(true);
                cx.quit();
            }
            Request::EndGame if self.may_end(seat) => {
                if self.is_in_play() {
                    self.go_on(cx);
                }
                self.follow(cx, Progress::Over);
            }
            Request::Void if self.may_void(seat) => {
                self.phase = Phase::Playing;
                self.games[self.chosen].void(&mut self.roster);
                self.follow(cx, Progress::NewScreen);
            }
            Request::EndGame | Request::Void => {}
        }
    }
}
