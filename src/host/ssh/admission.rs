//! Checking join codes, and limiting connections and guests.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use subtle::ConstantTimeEq;

use super::limits;
use super::link::LoopSender;
use super::log::Log;

/// The lock that one address takes to try a code. Each of its waiting connections holds a reference.
type AuthLock = tokio::sync::Mutex<()>;

/// The join code, and the count of everyone who is in or is trying to be.
pub struct Admission {
    code: String,
    waiting: Mutex<HashMap<IpAddr, Weak<AuthLock>>>,
    /// The seated guests' names, in lower case.
    names: Mutex<HashSet<String>>,
    pub to_loop: LoopSender,
    pub log: Log,
}

/// A place among the connections that have no seat yet, kept until it is dropped.
pub struct PendingSlot(Arc<AuthLock>);

/// What a connection tries codes with. It does not count as a waiting connection.
pub struct AuthHandle {
    address: IpAddr,
    auth_lock: Weak<AuthLock>,
}

/// A name that is one guest's, until this is dropped.
pub struct NameLease<'a> {
    admission: &'a Admission,
    key: String,
}

impl Admission {
    /// Admission by this code.
    pub fn new(code: String, to_loop: LoopSender, log: Log) -> Self {
        Self { code, waiting: Mutex::default(), names: Mutex::default(), to_loop, log }
    }

    /// Lets a connection wait, unless too many do.
    pub fn queue(&self, address: IpAddr) -> Option<(PendingSlot, AuthHandle)> {
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.retain(|_, auth_lock| auth_lock.strong_count() > 0);
        let from_here = waiting.get(&address).cloned().unwrap_or_default();
        let in_all: usize = waiting.values().map(Weak::strong_count).sum();
        if in_all >= limits::WAITING || from_here.strong_count() >= limits::WAITING_PER_ADDRESS {
            return None;
        }
        let slot = PendingSlot(from_here.upgrade().unwrap_or_default());
        let auth_lock = Arc::downgrade(&slot.0);
        waiting.insert(address, auth_lock.clone());
        Some((slot, AuthHandle { address, auth_lock }))
    }

    /// Whether a code is right. An address gets one answer at a time, and a no is slow, so more
    /// connections buy no more guesses.
    pub async fn accepts(&self, code: &str, auth: &AuthHandle) -> bool {
        let Some(auth_lock) = auth.auth_lock.upgrade() else { return false };
        let _only_one = auth_lock.lock().await;
        let right = bool::from(code.as_bytes().ct_eq(self.code.as_bytes()));
        if !right {
            self.log.line(format!("Wrong code from {}", auth.address));
            tokio::time::sleep(limits::WRONG_CODE_DELAY).await;
        }
        right
    }

    /// Gives a guest a name, or says why not.
    pub fn claim(&self, name: &str) -> Result<NameLease<'_>, String> {
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        let key = name.to_lowercase();
        if names.len() >= limits::GUESTS {
            Err(format!("The game is full: it has {} guests.", limits::GUESTS))
        } else if names.insert(key.clone()) {
            Ok(NameLease { admission: self, key })
        } else {
            Err(format!("The name {name} is in use. Join under another, as in ssh NAME@HOST."))
        }
    }
}

impl Drop for NameLease<'_> {
    fn drop(&mut self) {
        self.admission.names.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.key);
    }
}

#[cfg(test)]
mod tests {
    use super::super::link;
    use super::*;

    fn admission() -> Admission {
        Admission::new("sesame".into(), link::channel().0, Log::start(|_| {}).unwrap().0)
    }

    #[test]
    fn waiting_connections_are_limited_for_each_address_and_in_all() {
        let admission = admission();
        let from = |host| {
            (0..100).filter_map(|_| admission.queue([127, 0, 0, host].into())).collect::<Vec<_>>()
        };
        let (first, second, third) = (from(1), from(2), from(3));
        assert_eq!([first.len(), second.len(), third.len()], [64, 64, 0]);
        drop(first);
        assert_eq!(from(3).len(), 64);
    }

    #[test]
    fn a_name_is_one_guests_in_any_case_and_the_seats_run_out() {
        let admission = admission();
        let lease = admission.claim("Ada").ok();
        assert!(admission.claim("ADA").is_err_and(|why| why.contains("in use")));
        drop(lease);
        let seated: Vec<_> =
            (0..99).filter_map(|n| admission.claim(&format!("ada{n}")).ok()).collect();
        assert_eq!(seated.len(), 64);
        assert!(admission.claim("Ada").is_err_and(|why| why.contains("full")));
    }

    #[tokio::test(start_paused = true)]
    async fn guesses_from_one_address_queue_up() {
        let (admission, start) = (admission(), tokio::time::Instant::now());
        let [a, b, c] = [(); 3].map(|()| admission.queue([127, 0, 0, 1].into()).unwrap());
        let answers = tokio::join!(
            admission.accepts("x", &a.1),
            admission.accepts("", &b.1),
            admission.accepts("sesame", &c.1)
        );
        assert_eq!(
            (answers, start.elapsed()),
            ((false, false, true), 2 * limits::WRONG_CODE_DELAY)
        );
    }
}
