//! Writes a replay as lines of text, each a keyword and its value.

use super::checksum::game_checksum;
use super::{FORMAT, Replay, SIGNATURE, STRAIGHT_ON, role_word};
use crate::games::snake::map::Heading;
use crate::storage::checksum::checksum;

/// The steps from one checksum of the game to the next.
const STEPS_PER_LINE: usize = 64;

impl Replay {
    /// The replay as its file holds it, closed by a checksum of all that comes before.
    pub fn to_text(&self) -> String {
        let Self { setup, turns } = self;
        let mut text = format!("{SIGNATURE} {FORMAT}\nrules {}\n", setup.rules.edition());
        if setup.rules.edition() > 1 {
            text.extend(setup.rules.entries().map(|(name, value)| format!("{name} {value}\n")));
        }
        text +=
            &format!("seed {}\nlevel {}\nmap {}\n", setup.seed, setup.level.id(), setup.map.name);
        for row in setup.map.rows() {
            text += &format!("row {}\n", String::from_iter(row.iter().map(|tile| tile.symbol())));
        }
        for (&role, start) in setup.roles.iter().zip(&setup.map.starts) {
            let (x, y) = setup.map.position(start.cell);
            text += &format!("seat {} {x} {y} {}\n", role_word(role), start.heading.arrow());
        }
        let mut game = setup.game();
        for steps in turns.chunks(STEPS_PER_LINE) {
            text += "steps";
            for id in 0..setup.roles.len() {
                let marks = steps.iter().map(|turns| turns[id].map_or(STRAIGHT_ON, Heading::arrow));
                text += &format!(" {}", String::from_iter(marks));
            }
            steps.iter().for_each(|&turns| game.step(turns));
            text += &format!(" {}\n", game_checksum(&game));
        }
        format!("{text}checksum {}\n", checksum(text.bytes()))
    }
}
