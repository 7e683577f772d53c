//! The flow of hosted snake: one round after another, each on as many boards as the guests need.

use std::collections::{BTreeMap, BTreeSet};

use arcade::{Rng, Seat, TICKS_PER_SECOND};

use super::board::{HostedBoard, share_out};
use crate::games::snake::map::MAX_SNAKES;
use crate::games::snake::round::Setup;
use crate::games::snake::view::{CRASH_TICKS, Movement};
use crate::party::roster::{Control, Guest, Roster};

/// How long each phase lasts. The countdown is long enough to find one's snake.
pub const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const SUMMARY_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const LEADERBOARD_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long a round goes on once half of its boards have ended, so that the rest need not wait long.
pub const OVERTIME_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The most network delay that is compensated. Predicting further ahead would too often show a
/// snake going the wrong way.
pub const MAX_LEAD_TICKS: u32 = TICKS_PER_SECOND / 4;

/// The phase of a round, which is the same for every seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown,
    Running,
    Summary,
    Leaderboard,
}

/// The boards of the latest round, and who looks at which.
pub struct Tournament {
    /// The map and level of every board, which has room for the bots.
    pub setup: Setup,
    pub bots: usize,
    pub boards: Vec<HostedBoard>,
    /// The preferred movement, and the seats that cannot show gliding and so step instead.
    movement: Movement,
    pub stepping_seats: BTreeSet<Seat>,
    /// The board that a seat has switched to, in place of its own.
    watching: BTreeMap<Seat, usize>,
    pub phase: Phase,
    /// The ticks since the phase began.
    pub ticks: u32,
    /// The ticks that are left of the round, once it is in overtime.
    pub overtime: Option<u32>,
}

impl Tournament {
    /// A tournament that has yet to be started.
    pub fn new(setup: Setup, bots: usize, movement: Movement) -> Self {
        Self {
            setup,
            bots,
            boards: Vec::new(),
            movement,
            stepping_seats: BTreeSet::new(),
            watching: BTreeMap::new(),
            phase: Phase::Leaderboard,
            ticks: 0,
            overtime: None,
        }
    }

    /// How the snakes move for a seat.
    pub fn movement_at(&self, seat: Seat) -> Movement {
        if self.stepping_seats.contains(&seat) { Movement::Stepping } else { self.movement }
    }

    /// The ticks by which a guest's own snake is shown ahead, so that a key turns it where they saw
    /// it. The lead builds up in the last ticks of the countdown.
    pub fn lead_for(&self, guest: &Guest) -> u32 {
        let lead = guest.delay.min(MAX_LEAD_TICKS);
        match self.phase {
            Phase::Countdown => lead.saturating_sub(COUNTDOWN_TICKS - self.ticks),
            Phase::Running => lead,
            Phase::Summary | Phase::Leaderboard => 0,
        }
    }

    /// How many guests play on one board.
    pub fn places(&self) -> usize {
        self.setup.map.starts.len().min(MAX_SNAKES).saturating_sub(self.bots)
    }

    /// Whether a round is about to start or is running.
    pub fn is_in_round(&self) -> bool {
        matches!(self.phase, Phase::Countdown | Phase::Running)
    }

    /// The board and the snake of the guest at a seat, if they have one.
    pub fn snake_at(&self, seat: Seat) -> Option<(usize, usize)> {
        self.boards
            .iter()
            .enumerate()
            .find_map(|(place, board)| Some((place, board.snake_of(seat)?)))
    }

    /// Like [`Self::snake_at`], but `None` if that snake is out of play.
    pub fn steered_from(&self, seat: Seat) -> Option<(usize, usize)> {
        self.snake_at(seat).filter(|&(board, snake)| self.boards[board].is_moving(snake))
    }

    /// The board that a seat looks at.
    pub fn board_for(&self, seat: Seat) -> usize {
        let own = || self.snake_at(seat).map(|(board, _)| board);
        self.watching.get(&seat).copied().or_else(own).unwrap_or(0)
    }

    /// The next board that a seat can switch to: one in play, or after the round any other.
    pub fn next_board(&self, seat: Seat) -> Option<usize> {
        let count = self.boards.len();
        let from = self.board_for(seat);
        let is_free = self.phase != Phase::Leaderboard && self.steered_from(seat).is_none();
        let mut others = (1..count).map(|step| (from + step) % count).filter(|_| is_free);
        others.find(|&board| !self.is_in_round() || self.boards[board].ended.is_none())
    }

    /// Switches a seat to the next board, unless its guest is steering.
    pub fn watch_next(&mut self, seat: Seat) {
        self.watching.extend(self.next_board(seat).map(|board| (seat, board)));
    }

    /// Switches a seat away from an ended board, once there has been time to read the result.
    pub fn leave_ended_board(&mut self, seat: Seat) {
        let ended = self.boards[self.board_for(seat)].ended;
        if self.phase == Phase::Running && ended >= Some(CRASH_TICKS + SUMMARY_TICKS) {
            self.watch_next(seat);
        }
    }

    /// Gives a snake to each guest who `can_steer`. Guests with similar scores share a board.
    pub fn start_round(
        &mut self,
        roster: &Roster,
        can_steer: impl Fn(Seat) -> bool,
        rng: &mut Rng,
    ) {
        let ranked = roster.ranking().into_iter().map(|(_, guest)| guest.seat);
        let guests: Vec<_> = ranked.filter(|&seat| self.places() > 0 && can_steer(seat)).collect();
        let mut board = |guests: &[Seat], bots| {
            // Sort by joining order, so that a small party keeps its colours between rounds.
            let mut guests = guests.to_vec();
            guests.sort();
            HostedBoard::new(&self.setup, &guests, bots, rng.next_u64())
        };
        self.boards = match guests.is_empty() {
            true => vec![board(&[], self.bots.max(1))],
            false => {
                share_out(&guests, self.places()).iter().map(|one| board(one, self.bots)).collect()
            }
        };
        self.overtime = None;
        self.begin(Phase::Countdown);
    }

    /// Ends the round, and scores it.
    pub fn finish_round(&mut self, roster: &mut Roster) {
        self.boards.iter_mut().for_each(|board| board.finish(roster));
        self.begin(Phase::Summary);
    }

    /// Begins a phase, with everyone at their own board.
    pub fn begin(&mut self, phase: Phase) {
        self.phase = phase;
        self.ticks = 0;
        self.watching.clear();
    }

    /// Advances the phase by one tick. Returns whether the phase is over.
    pub fn advance(&mut self, roster: &Roster) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        self.boards.iter_mut().for_each(|board| board.has_just_stepped = false);
        match self.phase {
            Phase::Countdown if self.ticks >= COUNTDOWN_TICKS => {
                self.phase = Phase::Running;
                false
            }
            Phase::Countdown => false,
            Phase::Running => self.run(roster),
            _ if roster.control == Control::Host => false,
            Phase::Summary => self.ticks >= SUMMARY_TICKS,
            Phase::Leaderboard => self.ticks >= LEADERBOARD_TICKS,
        }
    }

    /// How many of the next ticks change nothing that shows at a seat.
    pub fn idle_ticks(&self, roster: &Roster, seat: Seat) -> u32 {
        let to_next_second = TICKS_PER_SECOND - 1 - self.ticks % TICKS_PER_SECOND;
        match (self.phase, roster.get(seat)) {
            (Phase::Running, Some(guest)) => {
                let board = &self.boards[self.board_for(seat)];
                board.idle_ticks(self.movement_at(seat), self.lead_for(guest)).min(to_next_second)
            }
            (Phase::Running, None) => {
                let idle = |board: &HostedBoard| board.idle_ticks(self.movement_at(seat), 0);
                self.boards.iter().map(idle).min().unwrap_or(0)
            }
            (Phase::Countdown, _) => {
                to_next_second.min((COUNTDOWN_TICKS - MAX_LEAD_TICKS).saturating_sub(self.ticks))
            }
            (Phase::Summary | Phase::Leaderboard, _) => to_next_second,
        }
    }

    /// Advances every board by one tick. Returns whether the round is over.
    fn run(&mut self, roster: &Roster) -> bool {
        let for_show = self.places() == 0 && roster.playing().next().is_some();
        self.boards.iter_mut().for_each(|board| board.tick(for_show));
        let ended = self.boards.iter().filter(|board| board.ended.is_some()).count();
        if 2 * ended >= self.boards.len() && ended < self.boards.len() {
            self.overtime = Some(self.overtime.unwrap_or(OVERTIME_TICKS).saturating_sub(1));
        }
        self.overtime == Some(0) || self.boards.iter().all(HostedBoard::shows_result)
    }
}
