//! Whose each name is, and who may take a seat.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::admission::WayIn;
use super::codes::{self, Credential};
use super::{limits, names};
use crate::scene::{AdmissionChange, HOST_NAME, are_same_name};

/// What it takes to get the name of a guest who is away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rejoining {
    ByJoinCode,
    ByPersonalCode,
}

/// The names that have been given out. The network thread and the loop share it.
pub struct GuestList {
    rejoining: Rejoining,
    state: Mutex<State>,
}

/// The part of the list that changes.
#[derive(Default)]
struct State {
    /// In the order in which they last came or went.
    entries: Vec<NameRecord>,
    /// The host's connections.
    hosts: usize,
    is_locked: bool,
}

/// One name.
struct NameRecord {
    /// The name as it was first asked for, before it was cut.
    whole: String,
    /// The name in the game, which no other entry has.
    name: String,
    /// It is two for a moment, when a guest takes over from a connection that has gone silent.
    connections: usize,
    ownership: Ownership,
    /// What a browser keeps in order to come back, until the name goes to someone else.
    token: Option<String>,
}

/// Who may have a name.
#[derive(PartialEq, Eq)]
enum Ownership {
    /// Anyone, unless the game is locked.
    Open,
    /// Whoever has this personal code.
    Personal(String),
    /// Anyone, even if the game is locked.
    Released,
    Banned,
}

/// Why someone with a right code gets no seat.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    TooManyHosts,
    Locked,
    InUse(String),
    Owned(String),
    Banned(String),
}

/// A seat and its name, kept until this is dropped.
pub struct NameLease<'a> {
    list: &'a GuestList,
    pub name: String,
    pub personal_code: Option<String>,
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only a browser is given it"))]
    pub token: Option<String>,
    pub is_host: bool,
}

impl GuestList {
    /// An empty list.
    pub fn new(rejoining: Rejoining) -> Self {
        Self { rejoining, state: Mutex::default() }
    }

    /// Whether a password is the personal code or the token of a name.
    pub fn is_personal_code(&self, asked: &str, password: &str) -> bool {
        self.state().entries.iter().any(|entry| entry.is_opened_by(asked, password))
    }

    /// Gives someone a seat under the clean name that they asked for, or says why not.
    pub fn claim(&self, asked: &str, credential: &Credential) -> Result<NameLease<'_>, Refusal> {
        let mut state = self.state();
        let place = match credential {
            Credential::Host if state.hosts >= limits::HOSTS => {
                return Err(Refusal::TooManyHosts);
            }
            Credential::Host => {
                state.hosts += 1;
                let name = HOST_NAME.into();
                return Ok(NameLease {
                    list: self,
                    name,
                    personal_code: None,
                    token: None,
                    is_host: true,
                });
            }
            Credential::Personal(code) => {
                let place = state.entries.iter().position(|entry| entry.is_opened_by(asked, code));
                Some(place.ok_or_else(|| Refusal::Owned(names::cut(asked, 1)))?)
            }
            Credential::Join => state.open_entry(asked)?,
        };
        let takes_over = place.is_some_and(|place| state.entries[place].connections > 0);
        if !takes_over && state.seated() >= limits::GUESTS {
            return Err(Refusal::Full);
        }

        let mut entry = match place {
            Some(place) => state.entries.remove(place),
            None => state.new_entry(asked),
        };
        if *credential == Credential::Join {
            entry.token = Some(codes::random(codes::TOKEN_LENGTH));
        }
        entry.seat(asked, self.rejoining);
        let name = entry.name.clone();
        let personal_code = entry.personal_code().map(String::from);
        let token = entry.token.clone();
        state.entries.push(entry);
        Ok(NameLease { list: self, name, personal_code, token, is_host: false })
    }

    /// Makes a change that the scene asked for.
    pub fn apply(&self, change: &AdmissionChange) {
        let mut state = self.state();
        let (name, ownership) = match change {
            AdmissionChange::Locked(is_locked) => return state.is_locked = *is_locked,
            AdmissionChange::Ban(name) => (name, Ownership::Banned),
            AdmissionChange::Release(name) => (name, Ownership::Released),
        };
        match state.place_of(name) {
            Some(place) => {
                state.entries[place].ownership = ownership;
                state.entries[place].token = None;
            }
            None => {
                let entry = NameRecord { ownership, ..state.new_entry(&names::clean(name)) };
                state.push_away(entry);
            }
        }
    }

    /// Locks the state.
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// How many guests have a seat.
    fn seated(&self) -> usize {
        self.entries.iter().filter(|entry| entry.connections > 0).count()
    }

    /// The place of the entry that has a name in the game.
    fn place_of(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| are_same_name(&entry.name, name))
    }

    /// The place of the entry that the join code gives to someone who asks for a name, or nothing
    /// if they need a new one.
    fn open_entry(&self, asked: &str) -> Result<Option<usize>, Refusal> {
        // A name that is only what another was cut to leads there if that is free, and else is new.
        let is_free = |&place: &usize| {
            self.entries[place].connections == 0 && self.entries[place].personal_code().is_none()
        };
        let place = self.entries.iter().position(|entry| are_same_name(&entry.whole, asked));
        let place = place.or_else(|| self.place_of(asked).filter(is_free));
        let entry = place.map(|place| &self.entries[place]);
        let name = names::cut(asked, 1);
        match entry.map(|entry| (&entry.ownership, entry.connections)) {
            Some((Ownership::Banned, _)) => Err(Refusal::Banned(name)),
            Some((Ownership::Personal(_), _)) => Err(Refusal::Owned(name)),
            Some((_, 1..)) => Err(Refusal::InUse(name)),
            Some((Ownership::Open, _)) | None if self.is_locked => Err(Refusal::Locked),
            _ => Ok(place),
        }
    }

    /// An entry for a name, cut so that it is like no other.
    fn new_entry(&self, asked: &str) -> NameRecord {
        let mut cuts = (1..).map(|number| names::cut(asked, number));
        let name = cuts.find(|name| self.place_of(name).is_none()).unwrap_or_default();
        NameRecord {
            whole: asked.into(),
            name,
            connections: 0,
            ownership: Ownership::Open,
            token: None,
        }
    }

    /// Adds an entry as the latest, and forgets the one that has been away longest if need be.
    fn push_away(&mut self, entry: NameRecord) {
        self.entries.push(entry);
        if self.entries.len() > limits::REMEMBERED_NAMES
            && let Some(place) = self.entries.iter().position(|entry| entry.connections == 0)
        {
            self.entries.remove(place);
        }
    }
}

impl NameRecord {
    /// The code that keeps the name for its guest.
    fn personal_code(&self) -> Option<&str> {
        if let Ownership::Personal(code) = &self.ownership { Some(code) } else { None }
    }

    /// Whether a name, whole or cut, and a password are this entry's.
    fn is_opened_by(&self, asked: &str, password: &str) -> bool {
        let mut secrets = self.personal_code().into_iter().chain(self.token.as_deref());
        secrets.any(|secret| codes::matches(password, secret))
            && [&self.whole, &self.name].iter().any(|name| are_same_name(name, asked))
    }

    /// Counts a connection, and takes its spelling of the name.
    fn seat(&mut self, asked: &str, rejoining: Rejoining) {
        self.connections += 1;
        let spelling = names::cut(asked, 1);
        if are_same_name(&spelling, &self.name) {
            self.name = spelling;
        }
        if self.personal_code().is_none() {
            self.ownership = match rejoining {
                Rejoining::ByJoinCode => Ownership::Open,
                Rejoining::ByPersonalCode => {
                    Ownership::Personal(codes::random(codes::PERSONAL_LENGTH))
                }
            };
        }
    }
}

impl Drop for NameLease<'_> {
    fn drop(&mut self) {
        let mut state = self.list.state();
        if self.is_host {
            state.hosts -= 1;
        } else if let Some(place) = state.place_of(&self.name) {
            let entry = state.entries.remove(place);
            state.push_away(NameRecord { connections: entry.connections - 1, ..entry });
        }
    }
}

impl Refusal {
    /// What someone who came some way is told.
    pub fn text(&self, way_in: WayIn) -> String {
        let (another, if_yours) = match way_in {
            WayIn::Ssh => (
                "Join under another, as in ssh NAME@HOST.",
                "give your personal code as the password, or ask the host to release it",
            ),
            #[cfg(feature = "web")]
            WayIn::Web => ("Choose another.", "ask the host to release it"),
        };
        match self {
            Self::Full => format!("The game is full: it has {} guests.", limits::GUESTS),
            Self::TooManyHosts => format!("The host has {} screens open.", limits::HOSTS),
            Self::Locked => "The host has locked the room.".into(),
            Self::InUse(name) => format!("The name {name} is in use. {another}"),
            Self::Banned(name) => format!("The host has removed the name {name}."),
            Self::Owned(name) => {
                format!("The name {name} is taken. {another} If it is yours, {if_yours}.")
            }
        }
    }
}

#[cfg(test)]
mod tests;
