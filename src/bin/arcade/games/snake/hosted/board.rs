//! One board of a hosted round, and the guests on it.

use arcade::{Seat, TICKS_PER_SECOND};

use crate::games::snake::lineup::Lineup;
use crate::games::snake::map::MAX_SNAKES;
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::Outcome;
use crate::games::snake::view::{self, CRASH_TICKS, Lead, Motion, Movement};
use crate::party::roster::{Presence, Roster};

/// How long a board goes on with no guest steering. Good bots would keep everyone waiting for ever.
pub const UNATTENDED_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// How long a returning guest's snake is labelled.
const POINTING_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// A round for up to four snakes: the guests' first, and then the bots'.
pub struct HostedBoard {
    pub round: Round,
    /// Its guests, in the order of their snakes.
    pub guests: Vec<Seat>,
    /// The ticks left of each snake's label, which is shown when its guest returns.
    pub pointed_out: [u32; MAX_SNAKES],
    /// The ticks since a guest last had a living snake to steer.
    unattended: u32,
    /// The ticks since it ended, if it has.
    pub ended: Option<u32>,
    /// Whether the snakes moved in the last tick.
    pub has_just_stepped: bool,
}

impl HostedBoard {
    /// A board like `setup`, with a snake for each guest and bot.
    pub fn new(setup: &Setup, guests: &[Seat], bots: usize, seed: u64) -> Self {
        let roles = Lineup { people: guests.len(), bots }.roles();
        Self {
            round: Round::new(Setup { seed, roles, ..setup.clone() }),
            guests: guests.into(),
            pointed_out: [0; MAX_SNAKES],
            unattended: 0,
            ended: None,
            has_just_stepped: false,
        }
    }

    /// A guest's snake, if they have one here.
    pub fn snake_of(&self, seat: Seat) -> Option<usize> {
        self.guests.iter().position(|&guest| guest == seat)
    }

    /// Whether a snake is still in play.
    pub fn is_moving(&self, snake: usize) -> bool {
        self.ended.is_none() && self.round.game().snakes()[snake].is_alive()
    }

    /// Whether it has been over for long enough to show its result.
    pub fn shows_result(&self) -> bool {
        self.ended >= Some(CRASH_TICKS)
    }

    /// The board to draw. `ahead` names a snake, and the ticks by which to show it ahead.
    pub fn picture(&self, movement: Movement, ahead: Option<(usize, u32)>) -> view::Board<'_> {
        let period = self.round.period() as f32;
        let lead = ahead.map(|(snake, ticks)| Lead { snake, steps: ticks as f32 / period });
        let economy = Some(Motion::economy_of(&self.round));
        let motion = Some(Motion { movement, lead, economy, ..Motion::of(&self.round) });
        view::Board { motion, since_crash: self.ended, ..view::Board::still(self.round.game()) }
    }

    /// Each snake's current name. A removed guest's snake gets a bot's name.
    pub fn names(&self, roster: &Roster) -> Vec<String> {
        let mut names = self.round.setup().names();
        for (name, &seat) in names.iter_mut().zip(&self.guests) {
            if let Some(guest) = roster.get(seat).filter(|g| g.presence != Presence::Removed) {
                name.clone_from(&guest.name);
            }
        }
        names
    }

    /// Hands each guest's snake to them if they `can_steer`, and otherwise to a bot.
    pub fn assign(&mut self, can_steer: impl Fn(Seat) -> bool) {
        for (snake, &seat) in self.guests.iter().enumerate() {
            let role = if can_steer(seat) { Controller::Person } else { Controller::Bot };
            let is_back =
                role == Controller::Person && self.round.setup().roles[snake] == Controller::Bot;
            self.pointed_out[snake] =
                if is_back { POINTING_TICKS } else { self.pointed_out[snake].saturating_sub(1) };
            self.round.assign(snake, role);
        }
    }

    /// Advances one tick. With `for_show`, the board plays on even if no guest steers.
    pub fn tick(&mut self, for_show: bool) {
        if let Some(ticks) = &mut self.ended {
            *ticks = ticks.saturating_add(1);
            return;
        }
        self.has_just_stepped = self.round.tick().is_some();
        let is_attended = for_show || self.round.has_living_person();
        self.unattended = if is_attended { 0 } else { self.unattended + 1 };
        if self.round.game().outcome().is_some() || self.unattended >= UNATTENDED_TICKS {
            self.ended = Some(0);
        }
    }

    /// How many of the next ticks need no new frame, given how the viewer's snakes move and by how
    /// many ticks their own is shown ahead.
    pub fn idle_ticks(&self, movement: Movement, lead: u32) -> u32 {
        match self.ended {
            None if movement == Movement::Gliding => 0,
            None => self.round.idle_ticks(0).min(self.round.idle_ticks(lead)),
            Some(_) if self.shows_result() => u32::MAX,
            Some(_) => 0,
        }
    }

    /// Ends it, and adds it to its guests' scores and wins, whether they are here or away.
    pub fn finish(&mut self, roster: &mut Roster) {
        self.ended = Some(CRASH_TICKS);
        let game = self.round.game();
        for (snake, &seat) in self.guests.iter().enumerate() {
            let has_won = game.outcome() == Some(Outcome::Won(snake));
            roster.award(seat, game.snakes()[snake].score, has_won);
        }
    }
}

/// Splits the guests, in order and evenly, among as few boards as can seat them all.
pub fn share_out<T>(guests: &[T], places: usize) -> Vec<&[T]> {
    let boards = guests.len().div_ceil(places);
    let start = |board: usize| (board * guests.len()).div_ceil(boards);
    (0..boards).map(|board| &guests[start(board)..start(board + 1)]).collect()
}

#[cfg(test)]
mod tests;
