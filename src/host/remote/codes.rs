//! The passwords that let someone in.

use rand::RngExt;
use subtle::ConstantTimeEq;
use tokio::time::Instant;

/// The characters of a random code: none that looks like another, in either case or in big text.
const CHARACTERS: &[u8] = b"acdefhjkmnpqrtuvwxy3479";
/// The length of a random join code, and of a personal code, which is valid for only one name.
pub const JOIN_LENGTH: usize = 8;
pub const PERSONAL_LENGTH: usize = 5;
/// The minimum length of a token, which makes it too long to brute-force.
#[cfg(any(feature = "web", test))]
const MIN_TOKEN_LENGTH: usize = 28;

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
    /// A personal code, in lower case. It is checked again on taking a seat, since the name may have
    /// been released meanwhile.
    Personal(String),
    /// No code, but the token of a guest's browser.
    Token,
}

/// A browser's session secret. The browser generates it, so it can reconnect even if it never
/// received the server's first reply.
#[derive(Clone, Debug)]
pub struct Token {
    text: String,
    /// When the connection that brought it was opened.
    opened: Instant,
}

impl Token {
    /// Wraps a connection's token. `None` if it is short enough to guess.
    #[cfg(any(feature = "web", test))]
    pub fn new(text: String, opened: Instant) -> Option<Self> {
        (text.len() >= MIN_TOKEN_LENGTH).then_some(Self { text, opened })
    }

    /// Whether it is the same secret as another.
    pub fn is(&self, other: &Self) -> bool {
        matches(&self.text, &other.text)
    }

    /// Whether it is the same secret, on an older connection.
    pub fn is_before(&self, other: &Self) -> bool {
        self.is(other) && self.opened < other.opened
    }
}

/// A cryptographically random code.
pub fn random(length: usize) -> String {
    let character = |_| char::from(CHARACTERS[rand::rng().random_range(0..CHARACTERS.len())]);
    (0..length).map(character).collect()
}

/// Compares a guess with a code in constant time.
pub fn matches(guess: &str, code: &str) -> bool {
    guess.as_bytes().ct_eq(code.as_bytes()).into()
}
