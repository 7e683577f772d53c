//! The answers that a typed question accepts, and what counts as the same answer.

use unicode_normalization::UnicodeNormalization;

/// What may close an answer without changing it.
const CLOSING_MARKS: [char; 9] = ['.', ',', '!', '?', ';', ':', '。', '؟', '।'];
/// Letters that Unicode does not take apart, and signs that keyboards vary in, with their plain forms.
const PLAIN_FORMS: [(char, &str); 14] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ı', "i"),
    ('ς', "σ"),
    ('’', "'"),
    ('‘', "'"),
    ('“', "\""),
    ('”', "\""),
    ('−', "-"),
    ('⁄', "/"),
];

/// The right answers to a typed question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AcceptedAnswers {
    /// At least one. The first is shown as the answer.
    pub spellings: Vec<Spelling>,
    pub is_case_sensitive: bool,
}

/// One right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub text: String,
    /// How far a number may be off, as a number with a point.
    pub tolerance: Option<String>,
}

impl Spelling {
    /// Its text, with any tolerance.
    pub fn shown(&self) -> String {
        let Self { text, tolerance } = self;
        tolerance.as_ref().map_or_else(|| text.clone(), |off| format!("{text} (within {off})"))
    }
}

impl AcceptedAnswers {
    /// These texts, in any case and with no tolerance.
    #[cfg(test)]
    pub fn of(texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let spellings =
            texts.into_iter().map(|text| Spelling { text: text.into(), tolerance: None });
        Self { spellings: spellings.collect(), is_case_sensitive: false }
    }

    /// The answer as it is shown.
    pub fn shown(&self) -> String {
        self.spellings[0].shown()
    }

    /// The text of each spelling.
    pub fn texts(&self) -> Vec<&str> {
        self.spellings.iter().map(|spelling| &*spelling.text).collect()
    }

    /// The tolerance of each spelling, if any has one.
    pub fn tolerances(&self) -> Option<Vec<&str>> {
        let all = || self.spellings.iter().map(|spelling| spelling.tolerance.as_deref());
        all().any(|own| own.is_some()).then(|| all().map(|own| own.unwrap_or("0")).collect())
    }

    /// Whether a typed text is right.
    pub fn accepts(&self, typed: &str) -> bool {
        let typed = self.comparable(typed);
        self.spellings.iter().any(|Spelling { text, tolerance }| {
            let right = self.comparable(text);
            let tolerance = tolerance.as_ref().and_then(|off| off.parse().ok()).unwrap_or(0.0);
            // Binary fractions would put 3.15 just outside 3.14 with a tolerance of 0.01.
            let is_near = |right: f64| {
                let reach = tolerance + right.abs() * 4.0 * f64::EPSILON;
                typed_numbers(&typed)
                    .into_iter()
                    .flatten()
                    .any(|typed| (typed - right).abs() <= reach)
            };
            right == typed || intended_numbers(&right).into_iter().flatten().any(is_near)
        })
    }

    /// A text without what does not count: case, accents, spacing and closing punctuation.
    pub fn comparable(&self, text: &str) -> String {
        let text = if self.is_case_sensitive { text.into() } else { text.to_lowercase() };
        let text = with_digits_apart(&text);
        // U+0338 is the stroke of `≠`.
        let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c) && *c != '\u{338}';
        let bare = String::from_iter(text.nfkd().filter(|c| !is_accent(c)));
        let plain = PLAIN_FORMS.iter().fold(bare, |text, (from, to)| text.replace(*from, to));
        match plain.trim_end_matches(CLOSING_MARKS) {
            "" => plain,
            trimmed => trimmed.into(),
        }
    }
}

/// A text in which digits that belong apart will stay so without spaces or superscripts: `10²` is
/// not `102`, and `1 1/2` is not `11/2`.
fn with_digits_apart(text: &str) -> String {
    let mut apart = String::new();
    let mut follows_space = false;
    for c in text.chars() {
        let follows_digit = apart.ends_with(|last: char| last.is_ascii_digit());
        let is_fraction = c.nfkd().any(|part| part == '⁄');
        let starts_fraction = follows_space && c.is_ascii_digit() && text.contains('/');
        if follows_digit && "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".contains(c) {
            apart.push('^');
        } else if follows_digit && (is_fraction || starts_fraction) {
            apart.push('+');
        }
        follows_space = c.is_whitespace();
        apart.extend(Some(c).filter(|_| !follows_space));
    }
    apart
}

/// What a text is as a number: if its last point or comma starts a fraction, and if all its points
/// or commas group thousands. `1,500` is both.
fn numbers(text: &str) -> [Option<f64>; 2] {
    let with_fraction = text.rfind(['.', ',']).and_then(|at| {
        let grouping = if text[at..].starts_with('.') { ',' } else { '.' };
        parse(&ungrouped(&text[..at], grouping)?, &text[at + 1..])
    });
    let whole = ['.', ','].into_iter().find_map(|grouping| parse(&ungrouped(text, grouping)?, ""));
    [with_fraction, whole]
}

/// The same for a typed answer. Nobody types five as `5,000`.
fn typed_numbers(text: &str) -> [Option<f64>; 2] {
    match numbers(text) {
        [Some(_), whole @ Some(_)] if text.ends_with(",000") => [None, whole],
        both => both,
    }
}

/// The same for a right answer, without what its author cannot have meant. Nobody writes one and a
/// half as `1,500`, and `3.142` is not three thousand.
fn intended_numbers(text: &str) -> [Option<f64>; 2] {
    match numbers(text) {
        [Some(_), whole @ Some(_)] if text.ends_with("00") && text.contains(',') => [None, whole],
        [fraction @ Some(_), Some(_)] if !text.ends_with("00") && text.contains('.') => {
            [fraction, None]
        }
        both => both,
    }
}

/// A whole number without the sign that groups its thousands, if that stands where it should.
fn ungrouped(text: &str, grouping: char) -> Option<String> {
    let Some((first, rest)) = text.split_once(grouping) else { return Some(text.into()) };
    let digits = first.trim_start_matches(['-', '+']);
    let is_grouped = (1..=3).contains(&digits.len())
        && !digits.starts_with('0')
        && rest.split(grouping).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace(grouping, ""))
}

/// The number with these digits before and after its point.
fn parse(whole: &str, fraction: &str) -> Option<f64> {
    let mut digits = whole.trim_start_matches(['-', '+']).chars().chain(fraction.chars());
    digits.all(|c| c.is_ascii_digit()).then(|| format!("{whole}.{fraction}").parse().ok())?
}

#[cfg(test)]
mod tests;
