//! Where the letters of other alphabets are on a keyboard.

use super::Key;

/// Rows of lower-case letters, each with what a US keyboard has in the same places: Russian, the
/// letters that Ukrainian, Belarusian and Serbian add, and Greek.
const COMMON_LAYOUTS: [(&str, &str); 7] = [
    ("ёйцукенгшщзхъ", "`qwertyuiop[]"),
    ("фывапролджэ", "asdfghjkl;'"),
    ("ячсмитьбю", "zxcvbnm,."),
    ("іїєўљњј", "s]'oqwj"),
    ("ςερτυθιοπ", "wertyuiop"),
    ("ασδφγηξκλ", "asdfghjkl"),
    ("ζχψωβνμ", "zxcvbnm"),
];

/// More keys than a keyboard has.
const MAX_REPORTED: usize = 128;

/// What is known of one keyboard's layout.
#[derive(Default)]
pub(crate) struct Layout {
    /// The letters whose places the terminal has reported, the latest first.
    reported: Vec<(char, char)>,
}

impl Layout {
    /// Notes the character that a US keyboard has where this one has a letter.
    pub fn learn(&mut self, letter: char, place: char) {
        self.reported.retain(|&(known, _)| known != letter);
        self.reported.insert(0, (letter, place));
        self.reported.truncate(MAX_REPORTED);
    }

    /// A key in lower case, with a letter outside ASCII changed to its place where that is known.
    pub fn by_place(&self, key: Key) -> Key {
        let key = key.lowercase();
        let Key::Char(letter @ '\u{80}'..) = key else { return key };
        let common =
            COMMON_LAYOUTS.iter().flat_map(|(letters, places)| letters.chars().zip(places.chars()));
        let mut known = self.reported.iter().copied().chain(common);
        known.find(|&(known, _)| known == letter).map_or(key, |(_, place)| Key::Char(place))
    }
}

#[cfg(test)]
mod tests;
