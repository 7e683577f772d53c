//! What the name of a column, or a JSON key, says about its values.

mod vocabulary;

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::questions::{Difficulty, Doubt};
pub use vocabulary::ALPHABETS;
use vocabulary::{WORDS, Word};

/// The part that a column plays in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Question,
    /// One option, with its letter or number if it has one. A is 1.
    Option(Option<usize>),
    /// All the options in one value.
    OptionList,
    /// The right answer: its letter, number or text.
    Answer,
    /// The text of the right answer, beside the wrong ones. Only `--columns` says so.
    Right,
    Wrong,
    /// All the wrong answers in one value.
    WrongList,
    Topic,
    Hint,
    Difficulty,
    Explanation,
    /// The time that a question may take.
    Time,
    Picture,
    /// The answers that are accepted for a typed one.
    Spellings,
    /// How far a typed number may be off.
    Tolerance,
    /// Whether case counts in a typed answer.
    CaseSensitive,
    /// Whether the options are to be shuffled.
    Shuffle,
    /// The kind of question.
    Kind,
    /// Known, but of no use to the games.
    Ignored,
    Unknown,
}

impl Role {
    /// What a question may have besides its text, options and answer.
    pub const DETAILS: [Self; 11] = {
        use Role::{CaseSensitive, Spellings, Tolerance};
        use Role::{Difficulty, Explanation, Hint, Kind, Picture, Shuffle, Time, Topic};
        [
            Picture,
            Topic,
            Hint,
            Difficulty,
            Explanation,
            Time,
            Shuffle,
            Kind,
            Spellings,
            Tolerance,
            CaseSensitive,
        ]
    };
}

/// The meaning of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameMeaning {
    pub role: Role,
    /// Of several names for one role, the least vague is taken. It is 0 for `Correct answer`.
    pub vagueness: usize,
    /// Whether every word of the name is known.
    pub is_exact: bool,
}

/// The longest name that is looked at; anything longer is prose.
const MAX_NAME_BYTES: usize = 300;

impl NameMeaning {
    /// The meaning of a column that has no name, or none that is known.
    pub const UNKNOWN: Self = Self { role: Role::Unknown, vagueness: 0, is_exact: false };

    /// Reads a name such as `correctAnswer`, `Option_B` or `Answer 1 - max 75 characters`.
    pub fn of(name: &str) -> Self {
        if name.len() > MAX_NAME_BYTES {
            return Self::UNKNOWN;
        }
        let remark_at = [" - ", " – ", "(", "（"].iter().filter_map(|sign| name.find(sign)).min();
        let (head, remark) = name.split_at(remark_at.unwrap_or(name.len()));
        let mut meanings = words(head);
        // A remark of one word may be part of the name: `Option (A)`, `Answer 1 (correct)`.
        if let [word @ (Word::Mark(_) | Word::Right | Word::Wrong)] = words(remark)[..] {
            meanings.push(word);
        }
        let unknown = meanings.iter().filter(|&&word| word == Word::Unknown).count();
        let (role, vagueness) = if unknown > 1 { (Role::Unknown, 0) } else { role_of(&meanings) };
        // An `Alternative answer` may be another spelling of the right one.
        let is_spelling = meanings.contains(&Word::Alternative) && meanings.contains(&Word::Answer);
        Self { role, vagueness: vagueness + unknown * 2, is_exact: unknown == 0 && !is_spelling }
    }
}

/// The meanings of the names met so far, since every entry of a file repeats them.
#[derive(Default)]
pub struct NameCache(HashMap<String, NameMeaning>);

impl NameCache {
    /// The meaning of a name.
    pub fn get(&mut self, name: &str) -> NameMeaning {
        const MAX_NAMES: usize = 1000;
        match self.0.get(name) {
            Some(&meaning) => meaning,
            None if self.0.len() >= MAX_NAMES => NameMeaning::of(name),
            None => *self.0.entry(name.to_owned()).or_insert(NameMeaning::of(name)),
        }
    }
}

/// Whether one word means "question".
pub fn names_question(word: &str) -> bool {
    let word = without_accents(word).collect::<String>().to_lowercase();
    word == "cau" || look_up(&word) == Some(Word::Question)
}

/// The place of the least vague meaning with a role; the first, if several are as good.
pub fn best(meanings: &[NameMeaning], role: Role) -> Option<usize> {
    let with_role = meanings.iter().enumerate().filter(|(_, meaning)| meaning.role == role);
    with_role.min_by_key(|(_, meaning)| meaning.vagueness).map(|(place, _)| place)
}

/// The place of the answer: the one that is named so, or else the first with accepted answers.
pub fn best_answer(meanings: &[NameMeaning]) -> Option<usize> {
    best(meanings, Role::Answer).or_else(|| best(meanings, Role::Spellings))
}

/// The place of the question, and what the names leave open. `asks` says if a place holds questions.
pub fn question_place(
    meanings: &[NameMeaning],
    asks: impl Fn(usize) -> bool,
) -> Option<(usize, Option<Doubt>)> {
    use Role::{OptionList, Question, Unknown, Wrong, WrongList};
    let named = best(meanings, Question)?;
    let is_open = |&at: &usize| at != named && [Question, Unknown].contains(&meanings[at].role);
    let mut others = (0..meanings.len()).filter(is_open);
    let asking = others.clone().find(|&at| !asks(named) && asks(at));
    // `Title` or `Text` is the question only for want of anything better.
    let is_vague = |at: usize| meanings[at].vagueness > 1 || meanings[at].role == Unknown;
    let may_be = |at: usize| !asks(named) && (is_vague(named) || meanings[at].role == Question);
    if asking.is_some() || others.any(|at| !is_vague(at) || may_be(at)) {
        return Some((asking.unwrap_or(named), Some(Doubt::RivalQuestion)));
    }
    let is_choice =
        |own: &&NameMeaning| matches!(own.role, Role::Option(_) | OptionList | Wrong | WrongList);
    let answer = best(meanings, Role::Answer).map(|at| &meanings[at]);
    let is_unsure = meanings.iter().filter(is_choice).chain(answer).any(|own| !own.is_exact);
    Some((named, is_unsure.then_some(Doubt::UnknownColumns)))
}

/// The places of the options in their own order, with `None` for a letter that is left out.
pub fn option_places(meanings: &[NameMeaning]) -> Vec<Option<usize>> {
    let options = meanings.iter().enumerate().filter_map(|(place, meaning)| match meaning.role {
        Role::Option(mark) => Some((place, mark)),
        _ => None,
    });
    let options: Vec<_> = options.collect();
    let first_mark = if options.iter().any(|&(_, mark)| mark == Some(0)) { 0 } else { 1 };
    let mut places = Vec::new();
    for &(place, mark) in &options {
        let Some(slot) = mark.map(|mark| mark - first_mark) else { break };
        places.resize(places.len().max(slot + 1), None);
        places[slot] = Some(place);
    }
    if places.iter().flatten().count() == options.len() {
        // A bare letter far past the others, such as `h` after `a` to `d`, stands for something else.
        let gap = places.windows(2).position(|pair| pair == [None, None]);
        let is_bare = options.iter().any(|&(place, _)| meanings[place].vagueness == 1);
        places.truncate(gap.filter(|_| is_bare).unwrap_or(places.len()));
        return places;
    }
    // Missing or repeated marks give no order.
    options.iter().map(|&(place, _)| Some(place)).collect()
}

/// The difficulty that a value such as `Easy` or `very hard` names.
pub fn difficulty_named(value: &str) -> Option<Difficulty> {
    let words = if value.len() > MAX_NAME_BYTES { Vec::new() } else { words(value) };
    words.into_iter().find_map(|word| match word {
        Word::Level(difficulty) => Some(difficulty),
        _ => None,
    })
}

/// The role that a name's words add up to, and how vaguely they name it.
fn role_of(words: &[Word]) -> (Role, usize) {
    use Role::{CaseSensitive, Spellings, Tolerance};
    use Role::{Difficulty, Explanation, Hint, Ignored, Kind, Picture, Shuffle, Time, Topic};
    let has = |word| words.contains(&word);
    let mark = words.iter().find_map(|word| match word {
        Word::Mark(mark) => Some(*mark),
        _ => None,
    });
    let names_an_option = has(Word::Option) || has(Word::Alternative);
    let names_a_choice = names_an_option || has(Word::Answer) || has(Word::Options);
    let strongest_first = [
        Picture,
        Kind,
        Ignored,
        Shuffle,
        Explanation,
        Time,
        Hint,
        Difficulty,
        Topic,
        Tolerance,
        CaseSensitive,
        Spellings,
    ];
    match strongest_first.into_iter().find(|&role| has(Word::Names(role))) {
        // Feedback on one option, or on a wrong answer, does not explain the right one.
        Some(Explanation) if mark.is_some() || has(Word::Wrong) => return (Ignored, 0),
        Some(Picture) if has(Word::Caption) => return (Ignored, 0),
        // Such a picture would give the answer away.
        Some(Picture) if has(Word::Names(Explanation)) || has(Word::Right) => return (Ignored, 0),
        Some(Picture) if has(Word::Answer) && mark.is_none() => return (Ignored, 0),
        Some(Topic) if has(Word::Number) => return (Ignored, 0),
        Some(role) => return (role, 0),
        None => {}
    }
    let role = match mark {
        None if has(Word::Distractors) || has(Word::Wrong) && has(Word::Options) => Role::WrongList,
        _ if has(Word::Wrong) => Role::Wrong,
        _ if has(Word::Right) => return (Role::Answer, usize::from(!names_a_choice)),
        Some(_) if names_a_choice => Role::Option(mark),
        Some(_) if words.len() == 1 => return (Role::Option(mark), 1),
        Some(_) => Role::Unknown,
        None if has(Word::Answer) => return (Role::Answer, 2),
        None if has(Word::Options) => Role::OptionList,
        None if names_an_option => Role::Option(None),
        None if has(Word::Number) => Role::Ignored,
        None if has(Word::Question) => return (Role::Question, usize::from(!has(Word::Text))),
        None if has(Word::Text) && !has(Word::Unknown) => return (Role::Question, 4),
        None => Role::Unknown,
    };
    (role, 0)
}

/// The meanings of the words in a name.
fn words(name: &str) -> Vec<Word> {
    let mut spaced = String::with_capacity(name.len());
    let mut previous = ' ';
    for c in without_accents(name) {
        let starts_word = previous.is_lowercase() && c.is_uppercase()
            || previous.is_ascii_digit() != c.is_ascii_digit()
            || previous.is_ascii() != c.is_ascii() && (previous > '\u{24f}' || c > '\u{24f}');
        if starts_word || c == '#' {
            spaced.push(' ');
        }
        let is_punctuation = c.is_ascii_punctuation() && c != '#' || "¿°º–".contains(c);
        spaced.push(if is_punctuation { ' ' } else { c });
        previous = c;
    }
    spaced.to_lowercase().split_whitespace().flat_map(meanings).collect()
}

/// The meanings in one word. It has two if they were run together, as in `correctanswer`.
fn meanings(word: &str) -> Vec<Word> {
    if let Some(meaning) = look_up(word) {
        return vec![meaning];
    }
    let mut halves = word.char_indices().skip(2).map(|(at, _)| word.split_at(at));
    let compound = halves.find_map(|(start, end)| Some(vec![look_up(start)?, look_up(end)?]));
    compound.unwrap_or_else(|| vec![Word::Unknown])
}

/// The meaning of a word in lower case and without accents.
fn look_up(word: &str) -> Option<Word> {
    static MEANINGS: LazyLock<HashMap<String, Word>> = LazyLock::new(|| {
        let words = WORDS.iter().flat_map(|&(meaning, words)| {
            words.split_whitespace().map(move |word| (without_accents(word).collect(), meaning))
        });
        let letters = ALPHABETS.iter().flat_map(|alphabet| alphabet.chars().zip(1..));
        let letters = letters.map(|(letter, mark)| (letter.to_string(), Word::Mark(mark)));
        let numbers = (0..=20).map(|mark| (mark.to_string(), Word::Mark(mark)));
        words.chain(letters).chain(numbers).collect()
    });
    MEANINGS.get(word).copied()
}

/// The characters of a text without accents, which people often leave out of a header.
fn without_accents(text: &str) -> impl Iterator<Item = char> {
    text.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c))
}

#[cfg(test)]
mod tests;
