//! A game's result in words.

use super::roster::{Guest, Roster};
use crate::shell::words::{counted, ordinal};

/// The most winners who are named.
const MAX_NAMED: usize = 4;

/// Who came first, unless nobody played.
pub fn winners(roster: &Roster) -> Option<String> {
    let ranking = roster.ranking();
    let (_, best) = ranking.first()?;
    if !best.has_scored() {
        return Some("nobody scored".into());
    }
    let firsts = ranking.iter().filter(|(place, _)| *place == 1);
    let names: Vec<&str> = firsts.map(|(_, guest)| guest.name.as_str()).collect();
    let outcome = match names.split_last()? {
        (only, []) => format!("{only} came first"),
        _ if names.len() > MAX_NAMED => format!("{} guests came joint first", names.len()),
        (last, others) => format!("{} and {last} came joint first", others.join(", ")),
    };
    Some(format!("{outcome}, with {}", counted(best.score as usize, "point", "points")))
}

/// A guest's place and score, such as `joint 2nd of 9, with 750 points`, if they are in a ranking
/// in which someone has scored.
pub fn place_of(guest: &Guest, ranking: &[(usize, &Guest)]) -> Option<String> {
    ranking.first().filter(|(_, best)| best.has_scored())?;
    let &(place, _) = ranking.iter().find(|(_, other)| other.seat == guest.seat)?;
    let is_shared = ranking.iter().filter(|(other, _)| *other == place).count() > 1;
    let joint = if is_shared { "joint " } else { "" };
    let points = counted(guest.score as usize, "point", "points");
    Some(format!("{joint}{} of {}, with {points}", ordinal(place), ranking.len()))
}
