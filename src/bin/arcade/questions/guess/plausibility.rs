//! The one check on every guessed reading. It looks at the questions alone, and knows no layout.

use std::collections::{HashMap, HashSet};

use crate::questions::wording::{has_question_mark, is_name, quote};
use crate::questions::{Bank, MAX_OPTIONS, Question, Unusable, false_options};
use crate::storage::ParseError;

/// The most lines or rows that a file of one question is believed to have.
const MAX_LINES_FOR_ONE: usize = 24;

/// A reading by a guessed layout, before it is checked.
pub struct Guess {
    pub outcome: Result<Bank, ParseError>,
    /// The layout in words, such as `lettered options with answer lines`.
    pub layout: String,
    /// The flags that ask for the same reading, if any do.
    pub flags: Option<String>,
    /// How many filled lines or rows the file has, at least.
    pub line_count: usize,
    /// Whether the file letters or numbers its options, so that other text is seldom taken for one.
    pub has_labels: bool,
}

impl Guess {
    /// Gives the bank with a line on how it was guessed, or refuses it and quotes its first question.
    pub fn check(self) -> Result<Bank, Unusable> {
        let Self { outcome, layout, flags, line_count, has_labels } = self;
        let mut bank = outcome?;
        let guessed = format!("the layout is guessed as {layout}");
        let Some(sign) = sign_of_misreading(&bank, line_count, has_labels) else {
            let mut cause = format!("{guessed}: see the result with `arcade check --show`");
            cause.extend(flags.map(|flags| format!(", and confirm or change it with {flags}")));
            bank.guesses.push(ParseError::whole(cause));
            return bank.usable();
        };
        let Question { text, options, answer, .. } = &bank.questions[0];
        let options = Vec::from_iter(options.iter().map(|option| quote(option)));
        let first = format!("{} with the options {}", quote(text), options.join(", "));
        let first =
            format!("the first question would be {first} and the answer {}", options[*answer]);
        let reason = ParseError::whole(format!("is refused: {guessed}, but then {sign}; {first}"));
        Err(Unusable { skipped: bank.skipped, ..reason.into() })
    }
}

/// What shows that the questions of a bank are misread, if anything does.
pub fn sign_of_misreading(bank: &Bank, line_count: usize, has_labels: bool) -> Option<String> {
    let Bank { questions, skipped, answers_past_options: past, .. } = bank;
    let explained_lines =
        questions.first()?.explanation.iter().flat_map(|text| text.lines()).count();
    let mut seen = HashSet::new();
    let distinct = Vec::from_iter(questions.iter().filter(|q| seen.insert((&q.text, &q.options))));
    let options = Vec::from_iter(distinct.iter().map(|question| &question.options[..]));
    let entry_count = questions.len() + skipped.len();
    let is_slip = *past == 1 && (has_labels || entry_count >= 4);
    Some(if has_question_for_option(questions, has_labels) {
        "one option of many questions reads as a question".into()
    } else if let Some(text) = shared_text(&distinct, skipped.len()) {
        format!("many questions have the same text, such as {}", quote(text))
    } else if !is_slip && past * 10 >= entry_count {
        "some answers point past the options, which puts the others in doubt".into()
    } else if skipped.len() > questions.len()
        || !has_labels && skipped.len() >= questions.len().max(3)
    {
        format!("{} of the {entry_count} entries are skipped", skipped.len())
    } else if questions.len() == 1 && line_count > MAX_LINES_FOR_ONE + explained_lines {
        "all its lines give only one question".into()
    } else if has_labels {
        return None;
    } else if let Some(option) = false_options::find(&options) {
        format!("most questions have an option such as {} that is unlike the others", quote(option))
    } else {
        let piece = options.into_iter().flatten().find(|text| is_debris(text))?;
        format!("the option {} is a table's rule or a piece of an HTML entity", quote(piece))
    })
}

/// Whether many questions have one option that asks while their text does not. Without labels, it
/// is also a sign if nearly all have that option in the same place.
fn has_question_for_option(questions: &[Question], has_labels: bool) -> bool {
    let mut displaced = 0;
    let mut by_place = [0; MAX_OPTIONS];
    for question in questions {
        let mut asking = (0..).zip(&question.options).filter(|(_, text)| has_question_mark(text));
        if let (Some((place, _)), None) = (asking.next(), asking.next()) {
            by_place[place] += 1;
            displaced += usize::from(!has_question_mark(&question.text));
        }
    }
    let is_column = |&count: &usize| count > 2 && count * 5 >= questions.len() * 4;
    displaced > 1 && displaced * 3 > questions.len() * (1 + usize::from(has_labels))
        || !has_labels && by_place.iter().any(is_column)
}

/// A text that questions share, if half of them share theirs.
///
/// A whole quiz may ask `Which is spelled right?`, so a sentence counts only where much is skipped.
fn shared_text<'a>(questions: &[&'a Question], skip_count: usize) -> Option<&'a str> {
    let mut counts = HashMap::new();
    questions.iter().for_each(|question| *counts.entry(&*question.text).or_insert(0) += 1);

    let is_shared =
        |text: &&str| counts[text] > 1 && (is_name(text) || skip_count * 2 >= questions.len());
    let shared = Vec::from_iter(questions.iter().map(|question| &*question.text).filter(is_shared));
    shared.first().copied().filter(|_| shared.len() * 2 >= questions.len())
}

/// True for a rule such as `|---|:--|`, and for `the baker&#039`, which was cut inside an entity.
fn is_debris(option: &str) -> bool {
    let is_rule = option.contains("--") && option.chars().all(|c| "|-: ".contains(c));
    // `&sum` alone may well be a line of C.
    let entity =
        option.rsplit_once('&').filter(|(text, name)| !text.is_empty() || name.starts_with('#'));
    is_rule && option.contains('|')
        || entity
            .is_some_and(|(_, name)| htmlize::unescape(format!("&{name};")).chars().count() == 1)
}
