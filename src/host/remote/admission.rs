//! Checking codes, and what every connection shares.

use std::sync::Arc;

use super::codes::{self, Codes, Credential};
use super::guest_list::GuestList;
use super::limits;
use super::link::LoopSender;
use super::log::Log;
use super::waiting::{Waiter, WaitingList};

/// How someone reaches the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    Ssh,
    #[cfg(feature = "web")]
    Web,
}

/// The codes, and everyone who is in or is trying to be.
pub struct Admission {
    codes: Codes,
    pub waiting: WaitingList,
    pub guests: Arc<GuestList>,
    pub to_loop: LoopSender,
    pub log: Log,
}

impl Admission {
    /// Admission by these codes.
    pub fn new(codes: Codes, guests: Arc<GuestList>, to_loop: LoopSender, log: Log) -> Self {
        Self { codes, waiting: WaitingList::default(), guests, to_loop, log }
    }

    /// Which code a password is, if it is any. An address gets one answer at a time, and a no is
    /// slow, so more connections buy no more guesses.
    pub async fn check(
        &self,
        name: &str,
        password: &str,
        way_in: WayIn,
        waiter: &Waiter,
    ) -> Option<Credential> {
        let turn = waiter.take_turn().await;
        // Only ssh keeps a password from others on the network.
        let is_allowed = |found: &Credential| way_in == WayIn::Ssh || *found != Credential::Host;
        let credential = self.recognise(name, password).filter(is_allowed);
        if credential.is_some() {
            waiter.sign_in();
        } else {
            self.log.line(format!("Wrong code from {}", waiter.address));
            // In a task of its own, the delay outlasts a connection that ends.
            let delay = async move {
                tokio::time::sleep(limits::WRONG_CODE_DELAY).await;
                drop(turn);
            };
            let _ = tokio::spawn(delay).await;
        }
        credential
    }

    /// The credential of someone who has a name's token. They need not wait for their address's turn,
    /// which a whole class behind a proxy may share.
    #[cfg(feature = "web")]
    pub fn check_token(&self, name: &str, token: String, waiter: &Waiter) -> Option<Credential> {
        let is_right =
            token.len() == codes::TOKEN_LENGTH && self.guests.is_personal_code(name, &token);
        is_right.then(|| waiter.sign_in()).map(|()| Credential::Personal(token))
    }

    /// Which code a password is, if it is any. The join code may have been read in capitals.
    fn recognise(&self, name: &str, password: &str) -> Option<Credential> {
        if self.codes.host.as_ref().is_some_and(|code| codes::matches(password, code)) {
            Some(Credential::Host)
        } else if codes::matches(&password.to_lowercase(), &self.codes.join.to_lowercase()) {
            Some(Credential::Join)
        } else {
            let is_personal = self.guests.is_personal_code(name, password);
            is_personal.then(|| Credential::Personal(password.into()))
        }
    }
}

#[cfg(test)]
mod tests;
