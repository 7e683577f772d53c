//! Checking codes, and what every connection shares.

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

/// How someone reaches the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    Ssh,
    #[cfg(feature = "web")]
    Web,
}

/// Someone who has given a right code or token.
pub struct SignIn {
    pub name: Name,
    pub credential: Credential,
    pub token: Option<Token>,
    pub address: IpAddr,
    pub way_in: WayIn,
}

/// A password, and all else that decides whether it is right.
#[derive(PartialEq, Eq)]
struct Guess {
    password: String,
    /// The guest whose personal code it could be.
    guest: Option<Seat>,
    way_in: WayIn,
}

/// The codes, and everyone who is in or is trying to be.
pub struct Admission {
    codes: Codes,
    /// The latest is first.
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
        // A token need not wait for its address's turn, which a whole class may share.
        let credential = match token.as_ref().filter(|own| self.guests.has_token(&name, own)) {
            Some(_) => Credential::Token,
            None => self.check(&name, password, way_in, waiter).await?,
        };
        waiter.sign_in();
        Some(SignIn { name, credential, token, address: waiter.address, way_in })
    }

    /// Which code a password is, if it is any. An address gets one answer at a time, and a no is
    /// slow, so more connections buy no more guesses.
    async fn check(
        &self,
        name: &Name,
        password: &str,
        way_in: WayIn,
        waiter: &Waiter,
    ) -> Option<Credential> {
        let turn = waiter.take_turn().await;
        // Only ssh keeps a password from others on the network.
        let is_allowed = |found: &Credential| way_in == WayIn::Ssh || *found != Credential::Host;
        if let Some(credential) = self.recognise(name, password).filter(is_allowed) {
            return Some(credential);
        }
        self.log.line(format!("Wrong code from {}", waiter.address));
        // A repeat is no new guess. After a restart, every old page sends the same dead code.
        let guess =
            Guess { password: password.into(), guest: self.guests.seat_named(name), way_in };
        if self.note_wrong(guess) {
            // In a task of its own, the delay outlasts a connection that ends.
            let delay = async move {
                tokio::time::sleep(limits::WRONG_CODE_DELAY).await;
                drop(turn);
            };
            let _ = tokio::spawn(delay).await;
        }
        None
    }

    /// Which code a password is, if it is any. Only the host code depends on case.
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
