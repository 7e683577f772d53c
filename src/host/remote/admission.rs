//! Authentication, and the state that all connections share.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use super::codes::{self, Codes, Credential, Token};
use super::guest_list::GuestList;
use super::limits;
use super::link::LoopSender;
use super::log::Log;
use super::names::Name;
use super::waiting::{Waiter, WaitingList};
use crate::input::Seat;

/// How many wrong guesses are remembered.
const REMEMBERED_GUESSES: usize = 16;

/// The transport by which a client connects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    Ssh,
    #[cfg(feature = "web")]
    Web,
}

/// A client that has given a valid code or token.
pub struct SignIn {
    pub name: Name,
    pub credential: Credential,
    pub token: Option<Token>,
    pub address: IpAddr,
    pub way_in: WayIn,
}

/// A password attempt, with the context that decides whether it is valid.
#[derive(PartialEq, Eq)]
struct Guess {
    password: String,
    /// The guest whose personal code it could be.
    guest: Option<Seat>,
    way_in: WayIn,
}

/// The state that all connections share: the codes, the guests, and the clients still signing in.
pub struct Admission {
    codes: Codes,
    /// The newest first.
    wrong_guesses: Mutex<VecDeque<Guess>>,
    pub waiting: WaitingList,
    pub guests: Arc<GuestList>,
    pub to_loop: LoopSender,
    pub log: Log,
}

impl Admission {
    /// Admission by these codes.
    pub fn new(codes: Codes, guests: Arc<GuestList>, to_loop: LoopSender, log: Log) -> Self {
        let wrong_guesses = Mutex::default();
        Self { codes, wrong_guesses, waiting: WaitingList::default(), guests, to_loop, log }
    }

    /// Signs someone in, if they have a guest's token or a right password.
    pub async fn sign_in(
        &self,
        name: &str,
        password: &str,
        token: Option<Token>,
        way_in: WayIn,
        waiter: &Waiter,
    ) -> Option<SignIn> {
        let name = Name::new(name);
        // A token bypasses the per-address queue, which a whole class may share.
        let credential = match token.as_ref().filter(|own| self.guests.has_token(&name, own)) {
            Some(_) => Credential::Token,
            None => self.check(&name, password, way_in, waiter).await?,
        };
        waiter.sign_in();
        Some(SignIn { name, credential, token, address: waiter.address, way_in })
    }

    /// Checks a password. Attempts from one address are serialised and a failure is delayed, so
    /// more connections allow no more guesses.
    async fn check(
        &self,
        name: &Name,
        password: &str,
        way_in: WayIn,
        waiter: &Waiter,
    ) -> Option<Credential> {
        let turn = waiter.take_turn().await;
        // The host code is accepted only over ssh, since the web connection is not encrypted.
        let is_allowed = |found: &Credential| way_in == WayIn::Ssh || *found != Credential::Host;
        if let Some(credential) = self.recognise(name, password).filter(is_allowed) {
            return Some(credential);
        }
        self.log.line(format!("Wrong code from {}", waiter.address));
        // A repeat is not delayed: after a restart, every old page sends the same stale code.
        let guess =
            Guess { password: password.into(), guest: self.guests.seat_named(name), way_in };
        if self.note_wrong(guess) {
            // Spawned as a task, so that closing the connection cannot cancel the delay.
            let delay = async move {
                tokio::time::sleep(limits::WRONG_CODE_DELAY).await;
                drop(turn);
            };
            let _ = tokio::spawn(delay).await;
        }
        None
    }

    /// The credential that a password matches, if any. Only the host code is case-sensitive.
    fn recognise(&self, name: &Name, password: &str) -> Option<Credential> {
        let lowercase = password.to_lowercase();
        if self.codes.host.as_ref().is_some_and(|code| codes::matches(password, code)) {
            Some(Credential::Host)
        } else if codes::matches(&lowercase, &self.codes.join.to_lowercase()) {
            Some(Credential::Join)
        } else {
            self.guests.has_code(name, &lowercase).then_some(Credential::Personal(lowercase))
        }
    }

    /// Remembers a wrong guess, and returns whether it is a new one.
    fn note_wrong(&self, guess: Guess) -> bool {
        let mut known = self.wrong_guesses.lock().unwrap_or_else(PoisonError::into_inner);
        let is_new = !known.contains(&guess);
        if is_new {
            known.push_front(guess);
            known.truncate(REMEMBERED_GUESSES);
        }
        is_new
    }
}

#[cfg(test)]
mod tests;
