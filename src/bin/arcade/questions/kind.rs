//! What a file's name for a kind of question says about its answer.

use super::RightAnswer;

/// Whether a name such as `typed` or `Short answer` says that the answer is typed.
pub fn is_typed(name: &str) -> bool {
    let name = name.to_lowercase();
    ["typed", "typing", "short", "fill", "numeric"].iter().any(|word| name.contains(word))
}

/// Whether a name says that any one of the right options will do.
pub fn is_any_of(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("any")
}

/// Whether it is Quizizz's name for a question whose options are the spellings of its answer.
pub fn lists_spellings(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("fill-in-the-blank")
}

impl RightAnswer {
    /// The name that `arcade check` gives its kind, unless it is one right option.
    pub fn kind(&self) -> Option<&'static str> {
        match self {
            Self::One(_) => None,
            Self::AnyOf(_) => Some("any"),
            Self::AllOf(_) => Some("all"),
            Self::Typed(_) => Some("typed"),
        }
    }
}
