//! Who gets in.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use subtle::ConstantTimeEq;

use super::limits;
use super::link::Entrance;
use super::log::Log;

/// The turn of one address to try a code. Each of its waiting connections holds a reference.
type Turn = tokio::sync::Mutex<()>;

/// The join code, and the count of everyone who is in or is trying to be.
pub struct Door {
    code: String,
    waiting: Mutex<HashMap<IpAddr, Weak<Turn>>>,
    /// The seated guests' names, in lower case.
    names: Mutex<HashSet<String>>,
    pub entrance: Entrance,
    pub log: Log,
}

/// A place among the connections that have no seat yet, kept until it is dropped.
pub struct Ticket(Arc<Turn>);

/// A way to try codes that holds no place.
pub struct Knocker {
    address: IpAddr,
    turn: Weak<Turn>,
}

/// A name that is one guest's, until this is dropped.
pub struct Badge<'a> {
    door: &'a Door,
    key: String,
}

impl Door {
    /// A door that opens to this code.
    pub fn new(code: String, entrance: Entrance, log: Log) -> Self {
        Self { code, waiting: Mutex::default(), names: Mutex::default(), entrance, log }
    }

    /// Lets a connection wait, unless too many do.
    pub fn queue(&self, address: IpAddr) -> Option<(Ticket, Knocker)> {
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.retain(|_, turn| turn.strong_count() > 0);
        let from_here = waiting.get(&address).cloned().unwrap_or_default();
        let in_all: usize = waiting.values().map(Weak::strong_count).sum();
        if in_all >= limits::WAITING || from_here.strong_count() >= limits::WAITING_PER_ADDRESS {
            return None;
        }
        let ticket = Ticket(from_here.upgrade().unwrap_or_default());
        let turn = Arc::downgrade(&ticket.0);
        waiting.insert(address, turn.clone());
        Some((ticket, Knocker { address, turn }))
    }

    /// Whether a code is right. An address gets one answer at a time, and a no is slow, so more
    /// connections buy no more guesses.
    pub async fn opens_to(&self, code: &str, knocker: &Knocker) -> bool {
        let Some(turn) = knocker.turn.upgrade() else { return false };
        let _only_one = turn.lock().await;
        let right = bool::from(code.as_bytes().ct_eq(self.code.as_bytes()));
        if !right {
            self.log.line(format!("Wrong code from {}", knocker.address));
            tokio::time::sleep(limits::WRONG_CODE_DELAY).await;
        }
        right
    }

    /// Gives a guest a name, or says why not.
    pub fn claim(&self, name: &str) -> Result<Badge<'_>, String> {
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        let key = name.to_lowercase();
        if names.len() >= limits::GUESTS {
            Err(format!("The game is full: it has {} guests.", limits::GUESTS))
        } else if names.insert(key.clone()) {
            Ok(Badge { door: self, key })
        } else {
            Err(format!("The name {name} is in use. Join under another, as in ssh NAME@HOST."))
        }
    }
}

impl Drop for Badge<'_> {
    fn drop(&mut self) {
        self.door.names.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.key);
    }
}

#[cfg(test)]
mod tests {
    use super::super::link;
    use super::*;

    fn door() -> Door {
        Door::new("sesame".into(), link::entrance().0, Log::start(|_| {}).unwrap().0)
    }

    #[test]
    fn waiting_connections_are_limited_for_each_address_and_in_all() {
        let door = door();
        let from = |host| {
            (0..100).filter_map(|_| door.queue([127, 0, 0, host].into())).collect::<Vec<_>>()
        };
        let (first, second, third) = (from(1), from(2), from(3));
        assert_eq!([first.len(), second.len(), third.len()], [64, 64, 0]);
        drop(first);
        assert_eq!(from(3).len(), 64);
    }

    #[test]
    fn a_name_is_one_guests_in_any_case_and_the_seats_run_out() {
        let door = door();
        let badge = door.claim("Ada").ok();
        assert!(door.claim("ADA").is_err_and(|why| why.contains("in use")));
        drop(badge);
        let seated: Vec<_> = (0..99).filter_map(|n| door.claim(&format!("ada{n}")).ok()).collect();
        assert_eq!(seated.len(), 64);
        assert!(door.claim("Ada").is_err_and(|why| why.contains("full")));
    }

    #[tokio::test(start_paused = true)]
    async fn guesses_from_one_address_queue_up() {
        let (door, start) = (door(), tokio::time::Instant::now());
        let [a, b, c] = [(); 3].map(|()| door.queue([127, 0, 0, 1].into()).unwrap());
        let answers = tokio::join!(
            door.opens_to("x", &a.1),
            door.opens_to("", &b.1),
            door.opens_to("sesame", &c.1)
        );
        assert_eq!(
            (answers, start.elapsed()),
            ((false, false, true), 2 * limits::WRONG_CODE_DELAY)
        );
    }
}
