//! Who is in a hosted game, and who has been.

use std::cmp::Reverse;

use arcade::{Context, Event, Seat};

/// The most guests who are remembered after leaving. Those who left first are forgotten first.
const REMEMBERED: usize = 256;

/// Someone who has joined, with a game's own `state` for them.
pub struct Guest<T> {
    /// The name as they last spelled it.
    pub name: String,
    /// The name in lower case, by which they are known when they come back.
    pub key: String,
    /// Where they sit, unless they are away.
    pub seat: Option<Seat>,
    pub score: u32,
    pub state: T,
}

/// The guests, in the order in which they last came or went.
#[derive(Default)]
pub struct Roster<T>(Vec<Guest<T>>);

impl<T: Default> Roster<T> {
    /// The next event, with any key named by its place. Joins and leaves are noted on the way.
    pub fn next_event(&mut self, cx: &mut Context) -> Option<(Seat, Event)> {
        let (seat, event) = cx.next_event()?;
        match &event {
            Event::Joined(name) => self.join(seat, name),
            Event::Departed => self.leave(seat),
            Event::Key(key) => return Some((seat, Event::Key(cx.key_by_place(seat, *key)))),
            _ => {}
        }
        Some((seat, event))
    }

    /// Forgets those who are away, and all that the others have done.
    pub fn start_afresh(&mut self) {
        self.0.retain(|guest| guest.seat.is_some());
        self.0.iter_mut().for_each(|guest| (guest.score, guest.state) = Default::default());
    }

    /// Seats a guest, with whatever they had under this name before.
    fn join(&mut self, seat: Seat, name: &str) {
        let key = name.to_lowercase();
        let before = self.take(|guest| guest.key == key);
        let (score, state) = before.map(|guest| (guest.score, guest.state)).unwrap_or_default();
        self.0.push(Guest { name: name.into(), key, seat: Some(seat), score, state });
    }

    /// Notes that a guest is away.
    fn leave(&mut self, seat: Seat) {
        let left = self.take(|guest| guest.seat == Some(seat));
        self.0.extend(left.map(|guest| Guest { seat: None, ..guest }));
        if self.0.len() - self.present().count() > REMEMBERED {
            self.take(|guest| guest.seat.is_none());
        }
    }
}

impl<T> Roster<T> {
    /// The guests who are here, in the order of their joining.
    pub fn present(&self) -> impl Iterator<Item = &Guest<T>> {
        self.0.iter().filter(|guest| guest.seat.is_some())
    }

    /// Every guest, here or away.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Guest<T>> {
        self.0.iter_mut()
    }

    /// The guest who starts the game: the one who has been here longest.
    pub fn leader(&self) -> Option<&Guest<T>> {
        self.present().next()
    }

    /// Whether a seat is the leader's.
    pub fn leads(&self, seat: Seat) -> bool {
        self.leader().is_some_and(|leader| leader.seat == Some(seat))
    }

    /// The guest in a seat.
    pub fn at(&self, seat: Seat) -> Option<&Guest<T>> {
        self.0.iter().find(|guest| guest.seat == Some(seat))
    }

    /// The guest in a seat, to change.
    pub fn at_mut(&mut self, seat: Seat) -> Option<&mut Guest<T>> {
        self.0.iter_mut().find(|guest| guest.seat == Some(seat))
    }

    /// Those who are here or have scored, best first, each with a place. Equal scores share one.
    pub fn ranking(&self) -> Vec<(usize, &Guest<T>)> {
        let counts = |guest: &&Guest<T>| guest.seat.is_some() || guest.score > 0;
        let mut guests: Vec<_> = self.0.iter().filter(counts).collect();
        guests.sort_by_key(|guest| Reverse(guest.score));
        let place = |score| 1 + guests.partition_point(|other| other.score > score);
        guests.iter().map(|&guest| (place(guest.score), guest)).collect()
    }

    /// Takes out the first guest who fits.
    fn take(&mut self, fits: impl Fn(&Guest<T>) -> bool) -> Option<Guest<T>> {
        self.0.iter().position(fits).map(|place| self.0.remove(place))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_so_many_who_left_are_remembered() {
        let mut roster = Roster::<()>::default();
        for number in 0..REMEMBERED + 2 {
            roster.join(Seat::LOCAL, &format!("guest {number}"));
            roster.leave(Seat::LOCAL);
        }
        assert_eq!((roster.0.len(), &*roster.0[0].name), (REMEMBERED, "guest 2"));
    }

    #[test]
    fn equal_scores_share_a_place_and_who_left_with_nothing_has_none() {
        let mut roster = Roster::<()>::default();
        for (name, score) in [("a", 5), ("b", 9), ("c", 0), ("d", 9)] {
            roster.join(Seat::LOCAL, name);
            roster.at_mut(Seat::LOCAL).unwrap().score = score;
            roster.leave(Seat::LOCAL);
        }
        let places = roster.ranking().into_iter().map(|(place, guest)| (place, &*guest.name));
        assert_eq!(Vec::from_iter(places), [(1, "b"), (1, "d"), (3, "a")]);
    }
}
