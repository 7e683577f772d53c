//! How many people and bots play.

use super::map::MAX_SNAKES;
use super::round::Controller;

/// The values of `--mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    Single,
    Multi,
}

/// The snakes of a round: the people's first, and then the bots'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub people: usize,
    pub bots: usize,
}

impl Lineup {
    pub const SINGLE: Self = Self { people: 1, bots: 0 };

    /// The lineup that the flags ask for, if they ask for one, or why it cannot be.
    pub fn from_flags(
        mode: Option<Mode>,
        people: Option<usize>,
        bots: Option<usize>,
    ) -> Result<Option<Self>, String> {
        let is_multi = mode == Some(Mode::Multi);
        let lineup = match (people, bots) {
            (None, None) if mode.is_none() => return Ok(None),
            (None, None | Some(0)) if is_multi => Self { people: 2, bots: 0 },
            (None, Some(MAX_SNAKES)) => Self { people: 0, bots: MAX_SNAKES },
            (None, bots) => Self { people: 1, bots: bots.unwrap_or(0) },
            (Some(0), None) => {
                Self { people: 0, bots: if mode == Some(Mode::Single) { 1 } else { 2 } }
            }
            (Some(1), None) if is_multi => Self { people: 1, bots: 1 },
            (Some(people), bots) => Self { people, bots: bots.unwrap_or(0) },
        };
        match lineup.snakes() {
            snakes if !(1..=MAX_SNAKES).contains(&snakes) => {
                Err(format!("--players and --bots must make 1 to 4 snakes in all, not {snakes}"))
            }
            1 if is_multi => Err("--mode multi needs two snakes: add --players or --bots".into()),
            _ if mode == Some(Mode::Single) && lineup.people > 1 => {
                Err("--mode single is for one player: use --mode multi".into())
            }
            _ => Ok(Some(lineup)),
        }
    }

    /// The number of snakes.
    pub fn snakes(self) -> usize {
        self.people + self.bots
    }

    /// Who steers each snake.
    pub fn roles(self) -> Vec<Controller> {
        [vec![Controller::Person; self.people], vec![Controller::Bot; self.bots]].concat()
    }
}

#[cfg(test)]
mod tests;
