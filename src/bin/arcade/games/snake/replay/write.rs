//! Writes a replay as lines of text, each a keyword and its value.

use std::fmt;

use super::checksum::game_checksum;
use super::{FORMAT, Replay, SIGNATURE, STRAIGHT_ON, role_word};
use crate::games::snake::map::Heading;

use crate::storage::checksum::Checksum;

/// The steps from one checksum of the game to the next.
const STEPS_PER_LINE: usize = 64;

/// A replay as the text of its file.
pub struct Text<'a>(pub &'a Replay);

impl Text<'_> {
    /// The whole file, closed by a checksum of all that comes before it.
    pub fn with_checksum(&self) -> String {
        add_checksum(&self.to_string())
    }
}

/// Adds the last line to the rest of a file.
pub fn add_checksum(body: &str) -> String {
    format!("{body}checksum {}\n", Checksum::of(body.bytes()))
}

/// Every line but the last.
impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Replay { setup, turns } = self.0;
        writeln!(f, "{SIGNATURE} {FORMAT}\nrules {}", setup.rules.edition())?;
        for (name, value) in setup.rules.entries().into_iter().filter(|_| setup.rules.edition() > 1)
        {
            writeln!(f, "{name} {value}")?;
        }
        writeln!(f, "seed {}\nlevel {}\nmap {}", setup.seed, setup.level.id(), setup.map.name)?;
        for row in setup.map.rows() {
            writeln!(f, "row {}", row.iter().map(|tile| tile.symbol()).collect::<String>())?;
        }
        for (&role, start) in setup.roles.iter().zip(&setup.map.starts) {
            let (x, y) = setup.map.position(start.cell);
            writeln!(f, "seat {} {x} {y} {}", role_word(role), start.heading.arrow())?;
        }
        let mut game = setup.game();
        for steps in turns.chunks(STEPS_PER_LINE) {
            write!(f, "steps")?;
            for id in 0..setup.roles.len() {
                let marks = steps.iter().map(|turns| turns[id].map_or(STRAIGHT_ON, Heading::arrow));
                write!(f, " {}", marks.collect::<String>())?;
            }
            steps.iter().for_each(|&turns| game.step(turns));
            writeln!(f, " {}", game_checksum(&game))?;
        }
        Ok(())
    }
}
