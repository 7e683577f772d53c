//! Who each guest is, and who may take a seat. Nothing else decides that.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use super::admission::SignIn;
use super::codes::{self, Credential, Token};
use super::limits;
use super::names::{self, Name};
use super::refusal::Refusal;
use crate::input::Seat;
use crate::scene::{AdmissionChange, GuestIdentity, HOST_NAME};

/// Every guest that the server knows. The network thread and the loop share it.
#[derive(Default)]
pub struct GuestList(Mutex<State>);

/// The mutable state behind the lock.
#[derive(Default)]
struct State {
    /// In the order of first joining.
    guests: Vec<GuestRecord>,
    seats_given: u64,
    /// How many seats the host has.
    hosts: usize,
    is_locked: bool,
}

/// One guest, seated or not.
struct GuestRecord {
    seat: Seat,
    sign_in_name: Name,
    /// The name in the game, which no other record has.
    name: Name,
    /// `None` while the name is released or banned.
    personal_code: Option<String>,
    /// The token of the browser that last took the seat.
    token: Option<Token>,
    hold: NameHold,
    /// When they departed. `None` while they are seated.
    departed: Option<Instant>,
}

/// What happens when someone signs in with the join code under an existing guest's name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NameHold {
    /// They are refused.
    Kept,
    /// They get the name, as a new guest.
    Free,
    /// They get the guest's seat, even if the game is locked.
    Released,
    Banned,
}

/// The seat and identity of an admitted client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Admitted {
    pub seat: Seat,
    pub identity: GuestIdentity,
}

impl GuestList {
    /// The seat of the guest who has a name.
    pub fn seat_named(&self, name: &Name) -> Option<Seat> {
        self.state().guests.iter().find(|guest| guest.is_named(name)).map(|guest| guest.seat)
    }

    /// Whether a code is the personal code of the guest who has a name.
    pub fn has_code(&self, name: &Name, code: &str) -> bool {
        self.state().guests.iter().any(|guest| guest.has_code(code) && guest.is_named(name))
    }

    /// Whether a token is that of the guest who has a name.
    pub fn has_token(&self, name: &Name, token: &Token) -> bool {
        self.state().guests.iter().any(|guest| guest.has_token(token) && guest.is_named(name))
    }

    /// Assigns a seat, or returns the refusal. The seat counts as taken until [`Self::depart`].
    pub fn admit(&self, sign_in: &SignIn) -> Result<Admitted, Refusal> {
        let SignIn { name, credential, token, .. } = sign_in;
        let mut state = self.state();
        if *credential == Credential::Host {
            return state.admit_host();
        }
        let place = match state.guests.iter().position(|guest| guest.is_opened_by(sign_in)) {
            Some(place) => place,
            None if *credential == Credential::Join => state.place_for_newcomer(name)?,
            None => return Err(Refusal::Taken),
        };
        let is_full = state.is_full();
        let guest = &mut state.guests[place];
        if is_full && guest.departed.is_some() {
            return Err(Refusal::Full);
        }
        if token.as_ref().zip(guest.token.as_ref()).is_some_and(|(own, last)| own.is_before(last)) {
            return Err(Refusal::Overtaken);
        }
        guest.personal_code.get_or_insert_with(|| codes::random(codes::PERSONAL_LENGTH));
        guest.token.clone_from(token);
        guest.hold = NameHold::Kept;
        guest.departed = None;
        let identity = GuestIdentity {
            name: guest.name.to_string(),
            sign_in_name: guest.sign_in_name.to_string(),
            personal_code: guest.personal_code.clone(),
        };
        Ok(Admitted { seat: guest.seat, identity })
    }

    /// Rechecks an admission when it reaches the game loop. Returns false if the name has been
    /// banned or released in the meantime.
    pub fn confirm(&self, Admitted { seat, identity }: &Admitted) -> bool {
        let mut state = self.state();
        let Some(guest) = state.record_mut(*seat) else { return seat.is_host() };
        let is_current = guest.personal_code == identity.personal_code;
        if is_current {
            guest.departed = None;
        }
        is_current
    }

    /// Notes that a seat is no longer taken.
    pub fn depart(&self, seat: Seat) {
        let mut state = self.state();
        state.hosts -= usize::from(seat.is_host());
        if let Some(guest) = state.record_mut(seat) {
            guest.departed = Some(Instant::now());
        }
    }

    /// Applies a change that the scene asked for. Returns the seat to disconnect, if any.
    pub fn apply(&self, change: &AdmissionChange) -> Option<Seat> {
        let mut state = self.state();
        match change {
            AdmissionChange::Ban(name) => return Some(state.revoke(name, NameHold::Banned)),
            AdmissionChange::Release(name) => return Some(state.revoke(name, NameHold::Released)),
            AdmissionChange::Locked(is_locked) => state.is_locked = *is_locked,
            AdmissionChange::Free(seat) => {
                let guest = state.record_mut(*seat)?;
                if guest.hold != NameHold::Banned && guest.departed.is_some() {
                    guest.hold = NameHold::Free;
                }
            }
        }
        None
    }

    /// Locks the state.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Whether every seat is taken, by guests who are here or away.
    fn is_full(&self) -> bool {
        self.guests.iter().filter(|guest| guest.departed.is_none()).count() >= limits::GUESTS
    }

    /// The record of a seat's guest.
    fn record_mut(&mut self, seat: Seat) -> Option<&mut GuestRecord> {
        self.guests.iter_mut().find(|guest| guest.seat == seat)
    }

    /// A seat that nobody has had.
    fn new_seat(&mut self, is_host: bool) -> Seat {
        self.seats_given += 1;
        Seat { number: self.seats_given, is_host }
    }

    /// Gives the host a further seat.
    fn admit_host(&mut self) -> Result<Admitted, Refusal> {
        if self.hosts >= limits::HOSTS {
            return Err(Refusal::TooManyHosts);
        }
        self.hosts += 1;
        Ok(Admitted { seat: self.new_seat(true), identity: GuestIdentity::named(HOST_NAME, None) })
    }

    /// The record index for someone who has only the join code: a released record, or a new one.
    fn place_for_newcomer(&mut self, name: &Name) -> Result<usize, Refusal> {
        // Matching only another guest's truncated name is no clash, unless that was released.
        let namesake = self.guests.iter().position(|guest| {
            guest.sign_in_name.looks_like(name)
                || guest.hold() == NameHold::Released && guest.name.looks_like(name)
        });
        match namesake.map(|place| (place, self.guests[place].hold())) {
            Some((_, NameHold::Banned)) => return Err(Refusal::Banned),
            Some((_, NameHold::Kept)) => return Err(Refusal::Taken),
            Some((place, NameHold::Released)) => return Ok(place),
            Some((_, NameHold::Free)) | None => {}
        }
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        if self.is_full() {
            return Err(Refusal::Full);
        }
        if let Some(place) = namesake {
            self.guests.remove(place);
        } else if self.guests.len() >= limits::KNOWN_GUESTS {
            let free = self.guests.iter().position(|guest| guest.hold() == NameHold::Free);
            self.guests.remove(free.ok_or(Refusal::TooManyNames)?);
        }
        Ok(self.add(name))
    }

    /// Adds a record with a unique in-game name, and returns its index.
    fn add(&mut self, sign_in_name: &Name) -> usize {
        let is_unused = |name: &Name| !self.guests.iter().any(|guest| guest.name.looks_like(name));
        let mut cuts = (1..).map(|number| Name::new(&names::cut(sign_in_name, number)));
        let name = cuts.find(is_unused).unwrap_or_else(|| sign_in_name.clone());
        let seat = self.new_seat(false);
        self.guests.push(GuestRecord {
            seat,
            sign_in_name: sign_in_name.clone(),
            name,
            personal_code: None,
            token: None,
            hold: NameHold::Kept,
            departed: Some(Instant::now()),
        });
        self.guests.len() - 1
    }

    /// Revokes the code and token of an in-game name, and returns its seat.
    fn revoke(&mut self, name: &str, hold: NameHold) -> Seat {
        let name = Name::new(name);
        let known = self.guests.iter().position(|guest| guest.name.looks_like(&name));
        let place = known.unwrap_or_else(|| self.add(&name));
        let guest = &mut self.guests[place];
        guest.personal_code = None;
        guest.token = None;
        guest.hold = hold;
        guest.departed = Some(Instant::now());
        guest.seat
    }
}

impl GuestRecord {
    /// The hold on the name, which expires `NAME_KEPT_TIME` after departure unless it is a ban.
    fn hold(&self) -> NameHold {
        let has_lapsed = self.departed.is_some_and(|at| at.elapsed() >= limits::NAME_KEPT_TIME);
        if has_lapsed && self.hold != NameHold::Banned { NameHold::Free } else { self.hold }
    }

    /// Whether a name matches this guest's full or truncated name.
    fn is_named(&self, name: &Name) -> bool {
        self.sign_in_name.looks_like(name) || self.name.looks_like(name)
    }

    /// Whether a code is this guest's personal code.
    fn has_code(&self, code: &str) -> bool {
        self.personal_code.as_ref().is_some_and(|own| codes::matches(code, own))
    }

    /// Whether a token is this guest's.
    fn has_token(&self, token: &Token) -> bool {
        self.token.as_ref().is_some_and(|own| own.is(token))
    }

    /// Whether someone has given this guest's name, with their personal code or their token.
    fn is_opened_by(&self, SignIn { name, credential, token, .. }: &SignIn) -> bool {
        let has_code = matches!(credential, Credential::Personal(code) if self.has_code(code));
        let has_token = token.as_ref().is_some_and(|token| self.has_token(token));
        (has_code || has_token) && self.is_named(name)
    }
}

#[cfg(test)]
mod tests;
