//! The daily board, which is derived from the date alone.

mod target;

use std::path::Path;
use std::rc::Rc;

use arcade::Rng;
use chrono::{Datelike, Days, NaiveDate};
pub use target::{Medal, Target};

use super::level::Level;
use super::lineup::Lineup;
use super::map::catalog;
use super::records::RecordTable;
use super::round::Setup;
use super::rules::{ItemKind, Rules};
use crate::shell::words::counted;
use crate::storage::platform;

/// The maps, one a day in turn. A change here or in [`Daily::setup`] would give players of
/// different releases different boards.
const MAPS: [&str; 11] = [
    "arena",
    "wormholes",
    "orchard",
    "rooms",
    "diamond",
    "tunnels",
    "islands",
    "crossroads",
    "cavern",
    "circuit",
    "fortress",
];

/// One day's board, and the player's record on it.
#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: NaiveDate,
    /// The day's best score, once it has been played.
    pub best: Option<u32>,
    /// The days in a row that were played before this one.
    earlier_days: usize,
}

impl Daily {
    /// Today's date in UTC, so that everyone has the same board.
    pub fn today() -> NaiveDate {
        platform::now().to_utc().date_naive()
    }

    /// The board of a date.
    pub fn on(date: NaiveDate, records: &RecordTable) -> Self {
        Self { date, best: records.daily_best(date), earlier_days: records.streak_before(date) }
    }

    /// The day's round.
    pub fn setup(self) -> Setup {
        let day = self.date.num_days_from_ce().unsigned_abs();
        let mut rng = Rng::new(day.into());
        let map = catalog::find(Path::new(MAPS[day as usize % MAPS.len()]), None);
        let map = map.expect("a test plays every daily map");
        let map = if rng.below(3) == 0 { Rc::new(map.with_open_edges()) } else { map };
        let foods = 1 + rng.below(4);
        // Quick growth ends even a good run within minutes.
        let growth = 2 + rng.below(3);
        let rules = Rules { foods, growth, items: ItemKind::ALL.into(), ..Rules::CLASSIC };
        let roles = Lineup::SINGLE.roles();
        Setup { map, level: Level::Moderate, seed: rng.next_u64(), roles, rules }
    }

    /// The streak as text, such as `3 days in a row`. Today counts only once it has been played.
    pub fn streak_text(self) -> String {
        let days = self.earlier_days + usize::from(self.best.is_some());
        format!("{} in a row", counted(days, "day", "days"))
    }

    /// The note shown in the menu.
    pub fn note(self) -> String {
        match self.best {
            Some(best) => format!("Today's best is {best}. {}.", self.streak_text()),
            None if self.earlier_days > 0 => format!("{}. Play today's too.", self.streak_text()),
            None => "One board a day, the same for all.".into(),
        }
    }

    /// The line to paste to a friend, after a round with some score.
    pub fn result_line(self, score: u32, target: Target) -> String {
        let best = target.judged(self.best.unwrap_or(score));
        format!("Snake daily {}: score {score}, best {best}, {}", self.date, self.streak_text())
    }

    /// The seven days before this one as three rows of a table, if any was played: their names,
    /// their best scores and the initials of their medals.
    pub fn last_week(self, records: &RecordTable) -> Option<[String; 3]> {
        let week = || (self.date - Days::new(7)).iter_days().take(7);
        let row = |cell: &dyn Fn(NaiveDate) -> Option<String>| {
            week().map(|day| format!("{:>5}", cell(day).unwrap_or("·".into()))).collect()
        };
        let medal = |day| records.daily_target(day)?.medal(records.daily_best(day)?);
        week().any(|day| records.daily_best(day).is_some()).then(|| {
            [
                row(&|day| Some(day.weekday().to_string())),
                row(&|day| Some(records.daily_best(day)?.to_string())),
                row(&|day| Some(medal(day)?.title()[..1].into())),
            ]
        })
    }
}

#[cfg(test)]
mod tests;
