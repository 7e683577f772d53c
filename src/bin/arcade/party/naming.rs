//! What guests are called on screen.

use arcade::{Rng, text_width};

use crate::shell::view::text;
use crate::storage::printable;

/// The most columns of a name.
pub const WIDTH: i32 = 12;

/// The nicknames that are tried before a guest gets a number.
const NICKNAME_TRIES: usize = 100;
/// The halves of a nickname.
const ADJECTIVES: [&str; 20] = [
    "Bold", "Brave", "Brisk", "Calm", "Cool", "Eager", "Fair", "Glad", "Grand", "Happy", "Jolly",
    "Keen", "Kind", "Lucky", "Merry", "Noble", "Quick", "Sunny", "Swift", "Wise",
];
const ANIMALS: [&str; 20] = [
    "Badger", "Bison", "Crane", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Heron", "Koala",
    "Lemur", "Lynx", "Moose", "Otter", "Owl", "Panda", "Puffin", "Robin", "Tiger", "Zebra",
];

/// Where the names on screen come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The names that guests signed in with.
    Own,
    Nicknames,
}

impl Naming {
    /// The name on screen for a new guest: the first of their `own` names that is not taken, or
    /// else a nickname.
    pub fn name_for(
        self,
        own: [String; 2],
        rng: &mut Rng,
        is_taken: impl Fn(&str) -> bool,
    ) -> String {
        let own = own.into_iter().filter(|_| self == Self::Own);
        let nicknames = std::iter::repeat_with(|| nickname(rng)).take(NICKNAME_TRIES);
        let mut candidates = own.chain(nicknames).chain((1..).map(|n| format!("Guest {n}")));
        candidates.find(|name| !is_taken(name)).unwrap_or_default()
    }
}

/// A name that fits a screen. A long one keeps its end, which tells `Christ…Adams` from
/// `Christ…Baker`.
pub fn shortened(name: &str) -> String {
    if text_width(name) <= WIDTH {
        return name.into();
    }
    let start = text::shortened(name, WIDTH / 2 + 1);
    let mut ends = name.char_indices().map(|(at, _)| &name[at..]);
    let end = ends.find(|end| text_width(&start) + text_width(end) <= WIDTH);
    format!("{start}{}", end.unwrap_or_default().trim_start())
}

/// Normalises and validates a name that the host typed.
pub fn typed(text: &str) -> Result<String, &'static str> {
    let name = printable(text).split_whitespace().collect::<Vec<_>>().join(" ");
    match text_width(&name) {
        0 => Err("A name cannot be empty."),
        1..=WIDTH => Ok(name),
        _ => Err("A name has at most 12 columns."),
    }
}

/// Whether two names differ in nothing but case.
pub fn are_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// A random nickname.
fn nickname(rng: &mut Rng) -> String {
    format!("{} {}", ADJECTIVES[rng.below(ADJECTIVES.len())], ANIMALS[rng.below(ANIMALS.len())])
}

#[cfg(test)]
mod tests;
