//! The connections that have no seat yet.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Notify, OwnedMutexGuard};

use super::limits;

/// The lock that one address takes to try a code.
type AuthLock = tokio::sync::Mutex<()>;

/// The waiting connections, of which there are never too many.
#[derive(Default)]
pub struct WaitingList(Mutex<State>);

/// Who waits, and the lock of each address that waits or is being slowed.
#[derive(Default)]
struct State {
    /// The oldest is first.
    slots: Vec<(Weak<()>, Arc<Waiter>)>,
    auth_locks: HashMap<IpAddr, Weak<AuthLock>>,
}

/// A place on the list, kept until it is dropped.
pub struct PendingSlot {
    _held: Arc<()>,
}

/// One connection, as the list knows it.
pub struct Waiter {
    pub address: IpAddr,
    auth_lock: Arc<AuthLock>,
    is_signed_in: AtomicBool,
    evicted: Notify,
}

impl WaitingList {
    /// Lets a connection wait. If too many do, it takes the place of one that has not signed in,
    /// and is refused only if all have.
    pub fn queue(&self, address: IpAddr) -> Option<(PendingSlot, Arc<Waiter>)> {
        let state = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        state.slots.retain(|(slot, _)| slot.strong_count() > 0);
        state.auth_locks.retain(|_, auth_lock| auth_lock.strong_count() > 0);
        if state.count_from(address) >= limits::WAITING_PER_ADDRESS {
            state.evict(|other| other == address)?;
        } else if state.slots.len() >= limits::WAITING {
            state.evict(|_| true)?;
        }
        let auth_lock = state.auth_locks.get(&address).and_then(Weak::upgrade).unwrap_or_default();
        state.auth_locks.insert(address, Arc::downgrade(&auth_lock));
        let (is_signed_in, evicted, held) = Default::default();
        let waiter = Arc::new(Waiter { address, auth_lock, is_signed_in, evicted });
        state.slots.push((Arc::downgrade(&held), waiter.clone()));
        Some((PendingSlot { _held: held }, waiter))
    }
}

impl State {
    /// How many connections wait from an address.
    fn count_from(&self, address: IpAddr) -> usize {
        self.slots.iter().filter(|(_, waiter)| waiter.address == address).count()
    }

    /// Drops the oldest connection that has not signed in, of the `eligible` address that has most.
    /// So a flood from elsewhere does not drop a guest who is typing the code.
    fn evict(&mut self, eligible: impl Fn(IpAddr) -> bool) -> Option<()> {
        let strangers = self.slots.iter().enumerate().filter(|(_, (_, waiter))| {
            eligible(waiter.address) && !waiter.is_signed_in.load(Ordering::Relaxed)
        });
        let (place, _) =
            strangers.min_by_key(|(_, (_, waiter))| Reverse(self.count_from(waiter.address)))?;
        self.slots.remove(place).1.evicted.notify_one();
        Some(())
    }
}

impl Waiter {
    /// Waits until the connection's address may try a code, and holds up its others meanwhile.
    pub async fn take_turn(&self) -> OwnedMutexGuard<()> {
        self.auth_lock.clone().lock_owned().await
    }

    /// Notes that the connection has given a right code, so that it keeps its place.
    pub fn sign_in(&self) {
        self.is_signed_in.store(true, Ordering::Relaxed);
    }

    /// Waits until the connection has lost its place.
    pub async fn evicted(&self) {
        self.evicted.notified().await;
    }
}

#[cfg(test)]
mod tests;
