//! The passwords that let someone in.

use rand::RngExt;
use subtle::ConstantTimeEq;

/// The characters of a random code: none that looks like another, in either case or in big text.
const CHARACTERS: &[u8] = b"acdefhjkmnpqrtuvwxy3479";
/// The characters in a random join code, and in a personal code, which opens only one name.
pub const JOIN_LENGTH: usize = 8;
pub const PERSONAL_LENGTH: usize = 5;
/// The characters in a token, which nobody types. There are too many to guess at any speed.
pub const TOKEN_LENGTH: usize = 28;

/// The codes that a server starts with.
pub struct Codes {
    pub join: String,
    pub host: Option<String>,
}

/// The code that someone signed in with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Credential {
    Join,
    Host,
    /// A personal code or a token. It is checked again on taking a seat, since the name may have been
    /// released meanwhile.
    Personal(String),
}

/// A code that cannot be foreseen.
pub fn random(length: usize) -> String {
    let character = |_| char::from(CHARACTERS[rand::rng().random_range(0..CHARACTERS.len())]);
    (0..length).map(character).collect()
}

/// Whether a guess is a code, in a time that does not tell how close it is.
pub fn matches(guess: &str, code: &str) -> bool {
    guess.as_bytes().ct_eq(code.as_bytes()).into()
}
