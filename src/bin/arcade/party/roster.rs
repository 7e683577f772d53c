//! Who is in a room, who has been, and who is in charge.

use std::cmp::Reverse;

use arcade::{Context, Seat, TICKS_PER_SECOND};

use super::naming::{self, Naming};
use crate::shell::view::page::SMALLEST;

/// The most guests who are remembered after leaving. Those who left first are forgotten first.
const REMEMBERED: usize = 256;

/// Who starts games and moves them on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The guest who has been there longest. Screens also move on by themselves.
    FirstGuest,
    /// The host alone, even while they are away.
    Host,
}

/// One guest, whatever seat they come back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GuestId(u64);

/// Whether a guest is in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Playing(Seat),
    /// Here, in a window that is too small to show anything.
    CannotSee(Seat),
    Away,
    Removed,
}

/// Someone who has joined.
pub struct Guest {
    pub id: GuestId,
    /// The name that they sign in with, as they last spelled it.
    pub sign_in_name: String,
    /// The name on screen.
    pub name: String,
    /// Whether the host chose that name.
    is_renamed: bool,
    pub personal_code: Option<String>,
    pub presence: Presence,
    /// The round trip to them, in ticks.
    pub delay: u32,
    /// Whether they have been here since the game began.
    took_part: bool,
    pub score: u32,
    /// The rounds that they have won in this game, or the questions that they got right.
    pub wins: u32,
}

/// The guests, in the order in which they last came or went.
pub struct Roster {
    pub control: Control,
    naming: Naming,
    guests: Vec<Guest>,
    ids_given: u64,
}

impl Guest {
    /// Where they sit, if they are here.
    pub fn seat(&self) -> Option<Seat> {
        match self.presence {
            Presence::Playing(seat) | Presence::CannotSee(seat) => Some(seat),
            Presence::Away | Presence::Removed => None,
        }
    }

    /// Whether they are here and can see the game.
    pub fn is_playing(&self) -> bool {
        matches!(self.presence, Presence::Playing(_))
    }

    /// Their delay, to the nearest ten milliseconds.
    pub fn delay_text(&self) -> String {
        format!("{} ms", (self.delay * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND * 10)
    }

    /// The name for the host's records, which is never a nickname, and which no other guest has.
    pub fn recorded_name(&self) -> String {
        match self.is_renamed {
            true => format!("{} ({})", self.name, self.sign_in_name),
            false => self.sign_in_name.clone(),
        }
    }
}

impl Roster {
    /// An empty roster.
    pub fn new(control: Control, naming: Naming) -> Self {
        Self { control, naming, guests: Vec::new(), ids_given: 0 }
    }

    /// Seats a guest, with whatever they had under this name before.
    pub fn join(&mut self, cx: &mut Context, seat: Seat, name: &str) {
        let before = self.take(|guest| naming::are_same(&guest.sign_in_name, name));
        let mut guest = before.unwrap_or_else(|| self.newcomer(cx, name));
        if !guest.is_renamed && guest.name == guest.sign_in_name {
            guest.name = name.into();
        }
        guest.sign_in_name = name.into();
        guest.personal_code = cx.personal_code(seat).map(String::from);
        // One who signed in just as they were removed is about to be sent away.
        if guest.presence != Presence::Removed {
            (guest.presence, guest.took_part) = (presence_at(cx, seat), true);
        }
        self.guests.push(guest);
    }

    /// Notes that the guest at a seat is away.
    pub fn leave(&mut self, seat: Seat) {
        let left = self.take(|guest| guest.seat() == Some(seat));
        self.guests.extend(left.map(|guest| Guest { presence: Presence::Away, ..guest }));
        if self.guests.len() - self.present().count() > REMEMBERED {
            self.take(|guest| guest.seat().is_none());
        }
    }

    /// Notes whose windows are large enough just now, and each delay. A seat that has just been left
    /// has no window, and stays as it was so that its last keys count.
    pub fn check_seats(&mut self, cx: &Context) {
        for guest in &mut self.guests {
            if let Some(seat) = guest.seat().filter(|&seat| cx.guest_name(seat).is_some()) {
                guest.presence = presence_at(cx, seat);
                guest.delay = cx.delay(seat);
            }
        }
    }

    /// Begins a game with those who are here, and no scores.
    pub fn start_afresh(&mut self) {
        for guest in &mut self.guests {
            (guest.score, guest.wins, guest.took_part) = (0, 0, guest.seat().is_some());
        }
    }

    /// Sends a guest away, and keeps their name out until it is released.
    pub fn remove(&mut self, cx: &mut Context, id: GuestId) {
        if let Some(guest) = self.get_mut(id) {
            cx.ban_name(&guest.sign_in_name);
            (guest.presence, guest.took_part) = (Presence::Removed, false);
        }
    }

    /// Gives a guest's name and score to the next who signs in under it with the join code.
    pub fn release(&mut self, cx: &mut Context, id: GuestId) {
        if let Some(guest) = self.get_mut(id) {
            cx.release_name(&guest.sign_in_name);
            guest.presence = Presence::Away;
        }
    }

    /// Gives a guest the name that the host typed, or says why not.
    pub fn rename(&mut self, id: GuestId, typed: &str) -> Result<(), &'static str> {
        let name = naming::typed(typed)?;
        if self.guests.iter().any(|other| other.id != id && naming::are_same(&other.name, &name)) {
            return Err("Another guest has that name.");
        }
        if let Some(guest) = self.get_mut(id) {
            (guest.name, guest.is_renamed) = (name, true);
        }
        Ok(())
    }

    /// Adds to a guest's score and wins.
    pub fn award(&mut self, id: GuestId, points: u32, has_won: bool) {
        if let Some(guest) = self.get_mut(id) {
            guest.score = guest.score.saturating_add(points);
            guest.wins += u32::from(has_won);
        }
    }

    /// Every guest who is remembered.
    pub fn all(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter()
    }

    /// The guests of this game, here or away.
    pub fn participants(&self) -> impl Iterator<Item = &Guest> {
        self.all().filter(|guest| guest.took_part)
    }

    /// The guests who are here, in the order of their joining.
    pub fn present(&self) -> impl Iterator<Item = &Guest> {
        self.all().filter(|guest| guest.seat().is_some())
    }

    /// Those of them who can see the game.
    pub fn playing(&self) -> impl Iterator<Item = &Guest> {
        self.all().filter(|guest| guest.is_playing())
    }

    /// The guest who is in charge, if a guest is.
    pub fn leader(&self) -> Option<&Guest> {
        self.playing().next().filter(|_| self.control == Control::FirstGuest)
    }

    /// Whether a seat starts games and moves them on.
    pub fn is_in_charge(&self, seat: Seat) -> bool {
        seat.is_host() || self.leader().is_some_and(|leader| leader.seat() == Some(seat))
    }

    /// The guest in a seat.
    pub fn at(&self, seat: Seat) -> Option<&Guest> {
        self.all().find(|guest| guest.seat() == Some(seat))
    }

    /// A guest, unless they have been forgotten.
    pub fn get(&self, id: GuestId) -> Option<&Guest> {
        self.all().find(|guest| guest.id == id)
    }

    /// The guests of this game, best first, each with a place. Equal scores and wins share one.
    pub fn ranking(&self) -> Vec<(usize, &Guest)> {
        let merit = |guest: &Guest| Reverse((guest.score, guest.wins));
        let mut guests: Vec<_> = self.participants().collect();
        guests.sort_by_key(|guest| (merit(guest), guest.id));
        let place = |guest| 1 + guests.partition_point(|other| merit(other) < merit(guest));
        guests.iter().map(|&guest| (place(guest), guest)).collect()
    }

    /// A guest who has not been here before, and has yet to be seated.
    fn newcomer(&mut self, cx: &mut Context, name: &str) -> Guest {
        self.ids_given += 1;
        let is_taken = |name: &str| self.all().any(|guest| naming::are_same(&guest.name, name));
        Guest {
            id: GuestId(self.ids_given),
            sign_in_name: name.into(),
            name: self.naming.name_for(name, cx.rng(), is_taken),
            is_renamed: false,
            personal_code: None,
            presence: Presence::Away,
            delay: 0,
            took_part: false,
            score: 0,
            wins: 0,
        }
    }

    /// A guest, to change.
    fn get_mut(&mut self, id: GuestId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    /// Takes out the first guest who fits.
    fn take(&mut self, fits: impl Fn(&Guest) -> bool) -> Option<Guest> {
        self.guests.iter().position(fits).map(|place| self.guests.remove(place))
    }
}

/// Whether a seat's window has at least so many columns and rows.
pub fn window_holds(cx: &Context, seat: Seat, (columns, rows): (i32, i32)) -> bool {
    let (width, height) = cx.window_size(seat);
    width >= columns && height >= rows
}

/// The presence of a guest who is at a seat.
fn presence_at(cx: &Context, seat: Seat) -> Presence {
    match window_holds(cx, seat, SMALLEST) {
        true => Presence::Playing(seat),
        false => Presence::CannotSee(seat),
    }
}
