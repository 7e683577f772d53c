//! The entries that a reader finds in a file, and the steps that make a bank of them.

use std::ops::RangeInclusive;

use super::answers::{self, AnswerStyle};
use super::list_item::{ListStyle, without_labels};
use super::names::difficulty_named;
use super::picture::PendingPicture;
use super::wording::{is_placeholder, quote, seconds, truth};
use super::{Answer, Bank, Difficulty, Draft, FileEntry, Format, ReadOptions, limits, numbering};
use crate::storage::ParseError;

/// What a reader makes of a file: nothing if it is in another format, else a bank or a refusal.
pub type Attempt = Option<Result<Bank, ParseError>>;

/// The entries of a file, which refuse to grow past the limits.
#[derive(Default)]
pub struct Reading {
    pub entries: Vec<FileEntry>,
    pub warnings: Vec<ParseError>,
    /// The way that the file says it names its answers, as a template does.
    pub declared_style: Option<AnswerStyle>,
    /// The way that most files of its format do.
    pub usual_style: Option<AnswerStyle>,
    /// Whether labels in the options are text.
    pub keeps_labels: bool,
    option_count: usize,
    topic_bytes: usize,
}

impl Reading {
    /// Collects entries.
    pub fn of(entries: impl IntoIterator<Item = FileEntry>) -> Result<Self, ParseError> {
        let mut reading = Self::default();
        entries.into_iter().try_for_each(|entry| reading.push(entry))?;
        Ok(reading)
    }

    /// Adds an entry.
    pub fn push(&mut self, entry: FileEntry) -> Result<(), ParseError> {
        if let Ok(draft) = &entry {
            let count =
                draft.options.len() + draft.typing.spellings.len() + draft.typing.tolerances.len();
            limits::MAX_OPTIONS_IN_FILE.spend(&mut self.option_count, count)?;
            limits::MAX_TOPIC_BYTES.spend(&mut self.topic_bytes, draft.topic.len())?;
        }
        self.entries.push(entry);
        limits::MAX_ENTRIES.check(self.entries.len())
    }

    /// The entries that are not skipped.
    pub fn drafts(&self) -> impl Iterator<Item = &Draft> + Clone {
        self.entries.iter().flatten()
    }

    /// Keeps the usable entries as questions, and the reasons for skipping the others.
    pub fn into_bank(mut self, format: Format, options: &ReadOptions) -> Bank {
        self.remove_labels();
        let mut bank =
            Bank { format, warnings: std::mem::take(&mut self.warnings), ..Bank::default() };
        bank.warnings.extend(self.time_warning());
        self.drafts().filter_map(|draft| draft.doubt).for_each(|doubt| bank.doubt(doubt));
        answers::resolve(&mut self, options.answers, &mut bank);
        let levels = self.drafts().filter_map(|draft| level(&draft.difficulty));
        let scale = levels.clone().min().unwrap_or(0)..=levels.max().unwrap_or(0);
        for entry in self.entries {
            let added = entry.and_then(|mut draft| {
                let line = draft.line;
                let place = bank.questions.len();
                let picture = draft.take_picture()?;
                let difficulty = difficulty(&draft.difficulty, &scale);
                bank.questions.push(draft.finish(difficulty, &mut bank.warnings)?);
                bank.pending_pictures.extend(picture.map(|source| PendingPicture {
                    place,
                    line,
                    source,
                }));
                Ok(())
            });
            bank.skipped.extend(added.err());
        }
        bank
    }

    /// Removes numbering such as `Q:`, and bare numbers such as `3.` too if half the questions have some.
    /// It says whether there was any.
    pub fn remove_numbering(&mut self) -> bool {
        // `2001: A Space Odyssey` and `12: 4 = ?` start no count.
        let counts = self.drafts().filter_map(numbering_of).any(|found| found.number == Some(1));
        let numbering = |draft: &Draft| {
            let found = numbering_of(draft)?;
            (found.has_word || !found.has_colon || counts).then_some(found.has_word)
        };
        let is_usual = self.drafts().filter_map(numbering).count() * 2 >= self.drafts().count();
        let is_numbered =
            |draft: &&mut Draft| numbering(draft).is_some_and(|word| word || is_usual);
        let numbered = Vec::from_iter(self.entries.iter_mut().flatten().filter(is_numbered));
        let has_any = !numbered.is_empty();
        for draft in numbered {
            let (first, rest) = draft.text.split_once('\n').unwrap_or((&draft.text, ""));
            draft.text = format!("{}\n{rest}", numbering::remove(first));
        }
        has_any
    }

    /// Removes labels such as `A)` if nine in ten questions have them in order, true-or-false
    /// ones aside. The games show labels of their own.
    fn remove_labels(&mut self) {
        let has_words = |draft: &&Draft| {
            draft.has_options() && draft.options.iter().any(|text| truth(text).is_none())
        };
        let count = self.drafts().filter(has_words).count();
        // One question's `A flat`, `B sharp` and `C natural` only look like labels.
        let styles = if count > 1 { &ListStyle::ALL[..] } else { &ListStyle::LABELLED };
        let is_plain = |draft: &&Draft| has_words(draft) && unlabelled(draft, styles).is_none();
        if self.keeps_labels
            || count == 0
            || self.drafts().filter(is_plain).nth(count / 10).is_some()
        {
            return;
        }
        let cause = "the options carry their own letters or numbers, which are removed";
        self.warnings.push(ParseError::whole(cause));
        for draft in self.entries.iter_mut().flatten() {
            let Some((options, right)) = unlabelled(draft, styles) else { continue };
            draft.options = options;
            if let Some(place) = right {
                draft.answer = Answer::Marked(vec![place]);
            }
        }
    }

    /// One warning for all the time limits that cannot be read.
    fn time_warning(&self) -> Option<ParseError> {
        let is_unread = |text: &str| !is_placeholder(text) && seconds(text).is_none();
        let first = self.drafts().find(|draft| is_unread(&draft.time_limit))?;
        let time = quote(first.time_limit.trim());
        let cause = format!(
            "time limits such as {time} are ignored: write 90, 90 s or 1:30, up to an hour"
        );
        Some(ParseError::at(first.line, cause))
    }
}

/// The numbering that a draft's text starts with, if it has any.
fn numbering_of(draft: &Draft) -> Option<numbering::Numbering<'_>> {
    numbering::split(draft.text.lines().next()?)
}

/// A draft's options without their labels, if they have them in order, and the place of the right
/// one if the answer repeats it with its label.
fn unlabelled(draft: &Draft, styles: &[ListStyle]) -> Option<(Vec<String>, Option<usize>)> {
    let mut options = Vec::from_iter(draft.options.iter().map(|option| option.trim()));
    let answer = match &draft.answer {
        Answer::Separate(right) => {
            options.push(right.trim());
            options.retain(|option| !option.is_empty());
            options.sort_unstable();
            Some(right.trim())
        }
        Answer::Written(key) => Some(key.trim()),
        Answer::Missing | Answer::Marked(_) | Answer::Typed => None,
    };
    while options.pop_if(|option| option.is_empty()).is_some() {}
    let right = options.iter().position(|&option| Some(option) == answer);
    Some((without_labels(&options, styles)?, right))
}

/// A difficulty that is written as a number.
fn level(difficulty: &str) -> Option<u32> {
    difficulty.trim().parse::<u16>().ok().map(u32::from)
}

/// The difficulty that a word names, or the third of a file's scale, be it 0-2 or 1-15, that a number is in.
fn difficulty(text: &str, scale: &RangeInclusive<u32>) -> Option<Difficulty> {
    let Some(level) = level(text) else { return difficulty_named(text) };
    let level = level + u32::from(*scale.start() == 0 && *scale.end() < 3);
    Some(match (level * 3).div_ceil(*scale.end().max(&3)) {
        0 | 1 => Difficulty::Easy,
        2 => Difficulty::Medium,
        _ => Difficulty::Hard,
    })
}
