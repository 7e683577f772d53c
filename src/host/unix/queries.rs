//! Keeps terminal reports from leaking into the shell after the game exits.
//!
//! A terminal reports releases and clicks until it reads the request to stop, and over a slow link
//! those would be typed into the shell. So the game sends a query after that request, and reads
//! input until the reply, which comes after the last report. A first query, at the start, shows
//! whether this terminal replies at all.

use std::time::{Duration, Instant};

use crate::ansi::QUERY;
use crate::input::Report;

/// The timeout for the reply to the first query.
const FIRST_ANSWER_TIME: Duration = Duration::from_millis(300);
/// The last query's timeout is twice the first round trip plus this margin, up to the maximum.
const LAST_ANSWER_MARGIN: Duration = Duration::from_millis(300);
const MAX_LAST_ANSWER_TIME: Duration = Duration::from_secs(2);
/// After this long without input, no key or button release is expected.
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

    /// Removes the query replies from `reports`. Once the game is exiting, it removes everything.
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

    /// Appends the last query if one is needed, and returns the deadline for its reply. The
    /// terminal must already have been asked to stop reporting.
    pub fn finish(&mut self, out: &mut Vec<u8>) -> Instant {
        self.is_leaving = true;
        let Some(round_trip) = self.round_trip else { return self.first_asked + FIRST_ANSWER_TIME };
        // Query only after recent input: after a signal, the shell could get the reply instead.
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
