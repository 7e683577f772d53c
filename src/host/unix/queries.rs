//! Making sure that no report outlives the game.
//!
//! A terminal goes on reporting releases and clicks until it has read the request to stop, and over
//! a slow link those reports would be typed into the shell. It answers a query that follows the
//! request after the last of them, so the game reads on until that answer. A first query, at the
//! start, shows whether this terminal answers at all.

use std::time::{Duration, Instant};

use crate::ansi::QUERY;
use crate::input::Report;

/// How long a terminal that has never answered gets, from the first query.
const FIRST_ANSWER_TIME: Duration = Duration::from_millis(300);
/// What the last answer gets beyond twice the time that the first one took, and in all.
const LAST_ANSWER_MARGIN: Duration = Duration::from_millis(300);
const MAX_LAST_ANSWER_TIME: Duration = Duration::from_secs(2);
/// After so long without input, no key or button is about to come up.
const QUIET_TIME: Duration = Duration::from_secs(2);

/// The queries to one terminal, from when a game takes it until the game gives it back.
pub struct Queries {
    first_asked: Instant,
    /// How long the first answer took, once it has come.
    round_trip: Option<Duration>,
    last_input: Option<Instant>,
    is_waiting: bool,
    is_leaving: bool,
}

impl Queries {
    /// Appends the first query.
    pub fn start(out: &mut Vec<u8>) -> Self {
        out.extend_from_slice(QUERY);
        Self {
            first_asked: Instant::now(),
            round_trip: None,
            last_input: None,
            is_waiting: true,
            is_leaving: false,
        }
    }

    /// Takes the answers out of what the terminal reported. Once the game is leaving, it takes all.
    pub fn observe(&mut self, reports: &mut Vec<Report>) {
        if reports.contains(&Report::QueryAnswered) {
            self.round_trip.get_or_insert(self.first_asked.elapsed());
            self.is_waiting = false;
        }
        reports.retain(|report| *report != Report::QueryAnswered && !self.is_leaving);
        if reports.iter().any(|report| matches!(report, Report::Event(_))) {
            self.last_input = Some(Instant::now());
        }
    }

    /// Appends the last query if one is needed, and returns until when an answer is worth waiting
    /// for. The terminal must have been asked to stop reporting.
    pub fn finish(&mut self, out: &mut Vec<u8>) -> Instant {
        self.is_leaving = true;
        let Some(round_trip) = self.round_trip else { return self.first_asked + FIRST_ANSWER_TIME };
        // After a signal the shell may take the terminal at any moment, and would get the answer.
        if self.last_input.is_some_and(|input| input.elapsed() < QUIET_TIME) {
            out.extend_from_slice(QUERY);
            self.is_waiting = true;
        }
        Instant::now() + (2 * round_trip + LAST_ANSWER_MARGIN).min(MAX_LAST_ANSWER_TIME)
    }

    /// Whether a query has yet to be answered.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }
}
