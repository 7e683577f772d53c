//! Raised and lowered text as plain text, so that ten squared is not 102.

/// The characters that Unicode has raised and lowered forms of in every font, and those forms.
const LEVEL: &str = "0123456789+-−";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋";

/// Whether text is raised or lowered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Raised,
    Lowered,
}

impl Script {
    /// The script that a word such as `superscript` or `sub` names.
    pub fn named(name: &str) -> Option<Self> {
        name.starts_with("sup")
            .then_some(Self::Raised)
            .or(name.starts_with("sub").then_some(Self::Lowered))
    }

    /// A text in a script, if it has one: `²` where Unicode has the forms, and otherwise `^(n+1)`.
    pub fn write(script: Option<Self>, text: &str) -> String {
        let inner = text.trim();
        let Some(script) = script.filter(|_| !inner.is_empty()) else { return text.to_owned() };
        let (forms, sign) = if script == Self::Raised { (RAISED, '^') } else { (LOWERED, '_') };
        let form = |c| forms.chars().nth(LEVEL.chars().position(|level| level == c)?);
        let is_raised_already = ["st", "nd", "rd", "th", "e", "er", "°", "®", "™"].contains(&inner);
        let written = match inner.chars().map(form).collect() {
            Some(digits) => digits,
            None if script == Self::Raised && is_raised_already => inner.to_owned(),
            None if inner.chars().count() == 1 => format!("{sign}{inner}"),
            None => format!("{sign}({inner})"),
        };
        text.replacen(inner, &written, 1)
    }
}
