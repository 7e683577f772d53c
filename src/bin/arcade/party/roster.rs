//! The scores of a room's guests, and who is in charge. The engine handles their identity.

use std::cmp::Reverse;

use arcade::{Context, Seat, TICKS_PER_SECOND, text_width};

use super::naming::{self, Naming};
use crate::shell::view::page::SMALLEST;

/// The most columns of a name in the line that says how to join again.
const MAX_REJOIN_COLUMNS: i32 = 18;
/// The lowest place that counts as a leader's.
const MAX_LEADER_PLACE: usize = 5;

/// Who starts games and moves them on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The guest who has been there longest. Screens also move on by themselves.
    FirstGuest,
    /// The host alone, even while they are away.
    Host,
}

/// Whether a guest is in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Playing,
    /// Seated, and expected back on a new connection.
    Away,
    /// Seated, in a window that is too small to show anything.
    CannotSee,
    Departed,
    Removed,
}

/// How long a departed guest's name is kept for them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NameHold {
    /// They have a game to play or to finish.
    UntilGameIsOver,
    UntilAllHaveLeft,
    /// Anyone may take it.
    Ended,
}

/// Someone who has joined.
pub struct Guest {
    pub seat: Seat,
    /// The number that identifies them in the results.
    pub number: usize,
    /// The whole name that they signed in with.
    pub sign_in_name: String,
    /// The short name by which the server bans or releases them.
    server_name: String,
    /// The name on screen.
    pub name: String,
    hold: NameHold,
    pub personal_code: String,
    pub presence: Presence,
    /// Their round-trip time, in ticks.
    pub delay: u32,
    pub is_touch: bool,
    /// Whether they have been here for any of this game's play.
    pub took_part: bool,
    pub score: u32,
    /// The rounds that they have won in this game, or the questions that they got right.
    pub wins: u32,
}

/// The guests, in the order in which they last joined.
pub struct Roster {
    pub control: Control,
    naming: Naming,
    guests: Vec<Guest>,
}

impl Guest {
    /// Whether they have their seat, even if they are away from it.
    pub fn is_seated(&self) -> bool {
        !matches!(self.presence, Presence::Departed | Presence::Removed)
    }

    /// Whether the game waits for them: they can see it, or are expected back.
    pub fn is_playing(&self) -> bool {
        matches!(self.presence, Presence::Playing | Presence::Away)
    }

    /// Whether they have any points or wins.
    pub fn has_scored(&self) -> bool {
        self.score > 0 || self.wins > 0
    }

    /// Their delay, to the nearest ten milliseconds.
    pub fn delay_text(&self) -> String {
        format!("{} ms", (self.delay * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND * 10)
    }

    /// A name that they can join again with, and that is short enough to show whole.
    pub fn name_to_rejoin(&self) -> &str {
        let fits = text_width(&self.sign_in_name) <= MAX_REJOIN_COLUMNS;
        if fits { &self.sign_in_name } else { &self.server_name }
    }
}

impl Roster {
    /// An empty roster.
    pub fn new(control: Control, naming: Naming) -> Self {
        Self { control, naming, guests: Vec::new() }
    }

    /// Seats a guest, restoring their state if they have been here before.
    pub fn join(&mut self, cx: &mut Context, seat: Seat, name: &str) {
        let mut guest = match self.guests.iter().position(|guest| guest.seat == seat) {
            Some(place) => self.guests.remove(place),
            None => self.newcomer(cx, seat, name),
        };
        if guest.hold == NameHold::Ended {
            guest.hold = NameHold::UntilAllHaveLeft;
        }
        guest.personal_code = cx.personal_code(seat).unwrap_or_default().into();
        // A guest whose sign-in raced with their removal is about to be disconnected.
        if guest.presence != Presence::Removed {
            guest.presence = presence_at(cx, seat);
        }
        self.guests.push(guest);
        self.check_seats(cx);
    }

    /// Notes that a guest has departed.
    pub fn depart(&mut self, seat: Seat) {
        if let Some(guest) = self.get_mut(seat).filter(|guest| guest.is_seated()) {
            guest.presence = Presence::Departed;
        }
    }

    /// Refreshes each guest's presence and delay. A seat that was just vacated has no window, and
    /// is left unchanged so that its last keys count.
    pub fn check_seats(&mut self, cx: &Context) {
        for guest in &mut self.guests {
            if guest.is_seated() && cx.guest_name(guest.seat).is_some() {
                guest.presence = presence_at(cx, guest.seat);
                guest.delay = cx.delay(guest.seat);
                guest.is_touch = cx.profile(guest.seat).is_touch();
            }
        }
    }

    /// Resets the scores and participants for a new game.
    pub fn start_afresh(&mut self) {
        for guest in &mut self.guests {
            guest.score = 0;
            guest.wins = 0;
            guest.took_part = false;
            guest.hold = NameHold::UntilGameIsOver;
        }
    }

    /// Makes everyone who is seated part of the game.
    pub fn enrol(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.took_part |= guest.is_seated());
    }

    /// Disconnects a guest, and bans their name until it is released.
    pub fn remove(&mut self, cx: &mut Context, seat: Seat) {
        if let Some(guest) = self.get_mut(seat) {
            cx.ban_name(&guest.server_name);
            guest.presence = Presence::Removed;
            guest.took_part = false;
            guest.hold = NameHold::UntilGameIsOver;
        }
    }

    /// Gives a guest's name and score to the next who signs in under it with the join code.
    pub fn release(&mut self, cx: &mut Context, seat: Seat) {
        if let Some(guest) = self.get_mut(seat) {
            cx.release_name(&guest.server_name);
            guest.presence = Presence::Departed;
        }
    }

    /// Marks the game as over, so that its guests' names can be freed once all have left.
    pub fn end_game(&mut self) {
        let is_held = |guest: &&mut Guest| guest.presence != Presence::Removed;
        for guest in self.guests.iter_mut().filter(is_held) {
            guest.hold = NameHold::UntilAllHaveLeft;
        }
    }

    /// Lets newcomers take the name of each guest whose game is over.
    pub fn free_names(&mut self, cx: &mut Context) {
        let has_finished = |guest: &&mut Guest| guest.hold == NameHold::UntilAllHaveLeft;
        for guest in self.guests.iter_mut().filter(has_finished) {
            cx.free_name(guest.seat);
            guest.hold = NameHold::Ended;
        }
    }

    /// Forgets the guests whose names are free.
    pub fn forget_free_names(&mut self) {
        self.guests.retain(|guest| guest.hold != NameHold::Ended);
    }

    /// Renames a guest. Fails if the name is invalid or taken.
    pub fn rename(&mut self, seat: Seat, typed: &str) -> Result<(), &'static str> {
        let name = naming::typed(typed)?;
        if self.all().any(|other| other.seat != seat && naming::are_same(&other.name, &name)) {
            return Err("Another guest has that name.");
        }
        if let Some(guest) = self.get_mut(seat) {
            guest.name = name;
        }
        Ok(())
    }

    /// Adds to a guest's score and wins.
    pub fn award(&mut self, seat: Seat, points: u32, has_won: bool) {
        if let Some(guest) = self.get_mut(seat) {
            guest.score = guest.score.saturating_add(points);
            guest.wins += u32::from(has_won);
        }
    }

    /// Undoes an [award](Self::award).
    pub fn take_back(&mut self, seat: Seat, points: u32, has_won: bool) {
        if let Some(guest) = self.get_mut(seat) {
            guest.score = guest.score.saturating_sub(points);
            guest.wins = guest.wins.saturating_sub(has_won.into());
        }
    }

    /// Every guest who is remembered.
    pub fn all(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter()
    }

    /// The guests of this game, seated or not.
    pub fn participants(&self) -> impl Iterator<Item = &Guest> {
        self.all().filter(|guest| guest.took_part)
    }

    /// The guests who have their seats, in the order of their joining.
    pub fn seated(&self) -> impl Iterator<Item = &Guest> {
        self.all().filter(|guest| guest.is_seated())
    }

    /// The guests for whom the game waits.
    pub fn playing(&self) -> impl Iterator<Item = &Guest> {
        self.all().filter(|guest| guest.is_playing())
    }

    /// The guest who is in charge, if a guest is.
    pub fn leader(&self) -> Option<&Guest> {
        self.playing().next().filter(|_| self.control == Control::FirstGuest)
    }

    /// Whether a seat starts games and moves them on.
    pub fn is_in_charge(&self, seat: Seat) -> bool {
        seat.is_host() || self.leader().is_some_and(|leader| leader.seat == seat)
    }

    /// The guest whose seat this is.
    pub fn get(&self, seat: Seat) -> Option<&Guest> {
        self.all().find(|guest| guest.seat == seat)
    }

    /// The guests of this game, best first, each with a place. Equal scores and wins share one.
    pub fn ranking(&self) -> Vec<(usize, &Guest)> {
        let merit = |guest: &Guest| Reverse((guest.score, guest.wins));
        let mut guests: Vec<_> = self.participants().collect();
        guests.sort_by_key(|guest| (merit(guest), guest.seat));
        let place = |guest| 1 + guests.partition_point(|other| merit(other) < merit(guest));
        guests.iter().map(|&guest| (place(guest), guest)).collect()
    }

    /// The top of the ranking, cut so as to embarrass nobody: a few of the better half who have
    /// scored, and never those in last place, unless that is also first.
    pub fn leaders(&self) -> Vec<(usize, &Guest)> {
        let mut ranking = self.ranking();
        let last_place = ranking.last().map_or(0, |&(place, _)| place);
        let lowest_shown =
            MAX_LEADER_PLACE.min(ranking.len().div_ceil(2)).min(last_place.max(2) - 1);
        ranking.retain(|&(place, guest)| place <= lowest_shown && guest.has_scored());
        ranking
    }

    /// A guest who has not been here before, and has yet to be seated.
    fn newcomer(&self, cx: &mut Context, seat: Seat, server_name: &str) -> Guest {
        let sign_in_name = cx.sign_in_name(seat).unwrap_or(server_name).to_owned();
        let own_names = [naming::shortened(&sign_in_name), server_name.into()];
        let is_taken = |name: &str| {
            let mut holders = self.all().filter(|guest| guest.hold != NameHold::Ended);
            holders.any(|guest| naming::are_same(&guest.name, name))
        };
        Guest {
            seat,
            number: self.all().map(|guest| guest.number).max().unwrap_or(0) + 1,
            sign_in_name,
            server_name: server_name.into(),
            name: self.naming.name_for(own_names, cx.rng(), is_taken),
            hold: NameHold::UntilGameIsOver,
            personal_code: String::new(),
            presence: Presence::Departed,
            delay: 0,
            is_touch: false,
            took_part: false,
            score: 0,
            wins: 0,
        }
    }

    /// The guest at a seat, mutably.
    fn get_mut(&mut self, seat: Seat) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.seat == seat)
    }
}

/// Whether a seat's window is at least `columns` by `rows`.
pub fn window_holds(cx: &Context, seat: Seat, (columns, rows): (i32, i32)) -> bool {
    let (width, height) = cx.window_size(seat);
    width >= columns && height >= rows
}

/// The presence of a guest who has a seat.
fn presence_at(cx: &Context, seat: Seat) -> Presence {
    if !window_holds(cx, seat, SMALLEST) {
        Presence::CannotSee
    } else if cx.is_away(seat) {
        Presence::Away
    } else {
        Presence::Playing
    }
}
