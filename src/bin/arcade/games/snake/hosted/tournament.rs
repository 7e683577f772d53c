//! The course of hosted snake: who gets a snake, and one round after another.

use arcade::{Rng, Seat, TICKS_PER_SECOND};

use crate::games::snake::lineup::Lineup;
use crate::games::snake::map::MAX_SNAKES;
use crate::games::snake::round::{Role, Round, Setup};
use crate::games::snake::rules::Outcome;
use crate::games::snake::view::summary::Summary;
use crate::party::roster::{Guest, Roster};

/// How long each phase lasts. The countdown is long enough to find one's snake.
pub const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const CRASH_TICKS: u32 = TICKS_PER_SECOND / 2;
pub const SUMMARY_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const LEADERBOARD_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long a round goes on with no guest steering. Good bots would keep everyone waiting for ever.
pub const UNATTENDED_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// How long a first `q` waits for the second, and a guest who is back has their snake pointed out.
pub const NOTICE_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// What everyone is looking at.
pub enum Phase {
    Lobby,
    Countdown,
    Running { unattended: u32 },
    Crash,
    Summary(Summary),
    Leaderboard,
}

/// What the game knows of one guest.
#[derive(Default)]
pub struct Player {
    /// Their snake in this round, if they have one.
    pub snake: Option<usize>,
    pub wins: u32,
    /// How many snakes had been handed out when they last got one. The lowest play next.
    last_turn: u64,
    /// The ticks for which a second `q` leaves.
    pub leaving: u32,
    /// The ticks for which their snake is pointed out.
    pub arriving: u32,
}

/// The guests, and the round that they are at.
pub struct Tournament {
    pub bots: usize,
    pub roster: Roster<Player>,
    /// The latest round, whose map and level all rounds have.
    pub round: Round,
    /// What each of its snakes is called.
    pub names: Vec<String>,
    pub phase: Phase,
    /// The ticks since the phase began.
    pub ticks: u32,
    /// How many snakes have been handed out.
    turns: u64,
}

impl Tournament {
    /// An empty lobby for rounds on the map and at the level of `setup`, which has room for the bots.
    pub fn new(setup: Setup, bots: usize) -> Self {
        Self {
            bots,
            roster: Roster::default(),
            round: Round::new(setup),
            names: Vec::new(),
            phase: Phase::Lobby,
            ticks: 0,
            turns: 0,
        }
    }

    /// How many guests can play at once.
    pub fn places(&self) -> usize {
        self.round.setup().map.starts.len().min(MAX_SNAKES).saturating_sub(self.bots)
    }

    /// The guests who play the next round: those who have waited longest.
    pub fn next_up(&self) -> Vec<&Guest<Player>> {
        let mut queue: Vec<_> = self.roster.present().collect();
        queue.sort_by_key(|guest| guest.state.last_turn);
        queue.truncate(self.places());
        queue
    }

    /// Whether a round is about to start, is running or has only just ended.
    pub fn is_in_round(&self) -> bool {
        matches!(self.phase, Phase::Countdown | Phase::Running { .. } | Phase::Crash)
    }

    /// Notes that a guest has come or gone. A bot steers for each who is away.
    pub fn note_presence(&mut self, seat: Seat) {
        for guest in self.roster.all_mut() {
            if let Some(snake) = guest.state.snake {
                self.round
                    .assign(snake, if guest.seat.is_some() { Role::Person } else { Role::Bot });
            }
        }
        if let Some(guest) = self.roster.at_mut(seat) {
            (guest.state.arriving, guest.state.leaving) = (NOTICE_TICKS, 0);
        }
    }

    /// Lets a tick pass for each guest's notices.
    pub fn age_notices(&mut self) {
        for Guest { state, .. } in self.roster.all_mut() {
            state.leaving = state.leaving.saturating_sub(1);
            state.arriving = state.arriving.saturating_sub(1);
        }
    }

    /// How many of the next ticks change nothing that a guest sees.
    pub fn idle_ticks(&self) -> u32 {
        let has_notice = |guest: &Guest<Player>| guest.state.leaving + guest.state.arriving > 0;
        match self.phase {
            Phase::Running { .. } if !self.roster.present().any(has_notice) => {
                self.round.idle_ticks()
            }
            _ => 0,
        }
    }

    /// Lets a tick of the phase pass, and returns whether that was its last.
    pub fn advance(&mut self) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        let is_bots_only = self.places() == 0 && self.roster.leader().is_some();
        match &mut self.phase {
            Phase::Lobby => false,
            Phase::Countdown => self.ticks >= COUNTDOWN_TICKS,
            Phase::Running { unattended } => {
                self.round.tick();
                let is_attended = is_bots_only || self.round.has_living_person();
                *unattended = if is_attended { 0 } else { *unattended + 1 };
                self.round.game().outcome().is_some() || *unattended >= UNATTENDED_TICKS
            }
            Phase::Crash => self.ticks >= CRASH_TICKS,
            Phase::Summary(_) => self.ticks >= SUMMARY_TICKS,
            Phase::Leaderboard => self.ticks >= LEADERBOARD_TICKS,
        }
    }

    /// Begins the next phase.
    pub fn go_on(&mut self, rng: &mut Rng) {
        self.ticks = 0;
        self.phase = match self.phase {
            Phase::Lobby | Phase::Leaderboard if self.roster.leader().is_none() => Phase::Lobby,
            Phase::Lobby | Phase::Leaderboard => self.start_round(rng),
            Phase::Countdown => Phase::Running { unattended: 0 },
            Phase::Running { .. } => Phase::Crash,
            Phase::Crash => self.add_scores(),
            Phase::Summary(_) => Phase::Leaderboard,
        };
    }

    /// Hands out the snakes of a new round.
    fn start_round(&mut self, rng: &mut Rng) -> Phase {
        let mut seats: Vec<_> = self.next_up().iter().filter_map(|guest| guest.seat).collect();
        let roles = Lineup { people: seats.len(), bots: self.bots }.roles();
        let setup = Setup { seed: rng.next_u64(), roles, ..self.round.setup().clone() };
        (self.names, self.round) = (setup.names(), Round::new(setup));
        for &seat in &seats {
            self.turns += 1;
            if let Some(guest) = self.roster.at_mut(seat) {
                guest.state.last_turn = self.turns;
            }
        }
        // In the order of joining, a small party keeps its colours from round to round.
        seats.sort();
        for guest in self.roster.all_mut() {
            guest.state.snake = seats.iter().position(|&seat| guest.seat == Some(seat));
            if let Some(snake) = guest.state.snake {
                self.names[snake].clone_from(&guest.name);
            }
        }
        Phase::Countdown
    }

    /// Adds the round to the guests' scores and wins, whether they are here or away.
    fn add_scores(&mut self) -> Phase {
        let game = self.round.game();
        for guest in self.roster.all_mut() {
            if let Some(snake) = guest.state.snake {
                guest.score = guest.score.saturating_add(game.snakes()[snake].score);
                guest.state.wins += u32::from(game.outcome() == Some(Outcome::Won(snake)));
            }
        }
        Phase::Summary(Summary::new(game, &self.names, &[]))
    }
}
