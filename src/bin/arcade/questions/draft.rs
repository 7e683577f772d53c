//! A question as a file writes it, and the rule for when it is usable.

use super::typing::{self, TypingRules};
use super::wording::{flag, is_placeholder, one_line, quote, seconds, tidy, tidy_indented, truth};
use super::{Difficulty, Doubt, OptionOrder, PictureSource, Question, RightAnswer, Role, kind};
use crate::storage::ParseError;

/// The most options that a question may have.
pub const MAX_OPTIONS: usize = 6;

/// Why a question is skipped whose picture stands where none is read.
const LINKED_PICTURE: &str =
    "the question needs a picture, which is read only from an Image column, a workbook or Moodle";

/// Why a question with more than one picture is skipped.
pub const SEVERAL_PICTURES: &str = "the question has several pictures, and only one can be shown";

/// What a reader makes of one entry in a file: a draft, or the reason to skip it.
pub type FileEntry = Result<Draft, ParseError>;

/// A question that has not been checked yet. A text that the file does not give is empty.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub line: usize,
    pub text: String,
    /// Blank options keep their places, since letters and numbers count them.
    pub options: Vec<String>,
    pub answer: Answer,
    /// Whether any one of several right options will do.
    pub is_any_of: bool,
    pub typing: TypingRules,
    pub order: OptionOrder,
    pub topic: String,
    pub hint: String,
    pub difficulty: String,
    pub explanation: String,
    pub time_limit: String,
    /// What the file calls its kind of question.
    pub kind: String,
    pub pictures: Vec<PictureSource>,
    /// Whether a link to a picture in its text or options is only text.
    pub links_are_text: bool,
    /// Whether the entry has a value that was not understood, and could be its options.
    pub has_unread_value: bool,
    pub doubt: Option<Doubt>,
    /// What was changed.
    pub warnings: Vec<String>,
}

/// How a draft tells its right answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    /// It does not.
    #[default]
    Missing,
    /// The options at these places are right.
    Marked(Vec<usize>),
    /// This is the right answer, and the options are the wrong ones.
    Separate(String),
    /// A letter, a number or an option's text: only the whole file can tell which.
    Written(String),
    /// It is typed, as the draft's rules for that say.
    Typed,
}

impl Draft {
    /// Sets the text that plays one of [`Role::DETAILS`].
    pub fn set_detail(&mut self, role: Role, text: String) {
        match role {
            Role::Picture if !is_placeholder(&text) => self.pictures.push(PictureSource::at(&text)),
            Role::Spellings => self.typing.spellings.extend(typing::items(&text)),
            Role::Tolerance => self.typing.tolerances = typing::items(&text),
            Role::CaseSensitive => self.typing.is_case_sensitive = flag(&text) == Some(true),
            Role::Shuffle if text.trim() == "always" => self.order = OptionOrder::Unordered,
            Role::Shuffle if flag(&text) == Some(true) => self.order = OptionOrder::Incidental,
            Role::Kind => self.kind = text,
            Role::Topic => self.topic = text,
            Role::Hint => self.hint = text,
            Role::Difficulty => self.difficulty = text,
            Role::Time => self.time_limit = text,
            Role::Explanation => self.explanation = text,
            _ => {}
        }
    }

    /// The reason for skipping it, with its kind if the file names one.
    pub fn skip(&self, cause: &str) -> ParseError {
        let kind = one_line(&self.kind).map(|kind| format!(" (its type is {})", quote(&kind)));
        ParseError::at(self.line, format!("{cause}{}", kind.unwrap_or_default()))
    }

    /// Makes this a true-or-false question.
    pub fn true_or_false(self, is_true: bool) -> Self {
        let answer = Answer::Marked(vec![usize::from(!is_true)]);
        Self { options: vec!["True".into(), "False".into()], answer, ..self }
    }

    /// Whether any of its options is filled in.
    pub fn has_options(&self) -> bool {
        self.options.iter().any(|option| !option.trim().is_empty())
    }

    /// Gives the draft this key, or makes it true or false if the key is all that it offers.
    pub fn with_written_answer(mut self, key: &str) -> Self {
        let key = tidy_indented(key);
        if key.is_empty() && kind::lists_spellings(&self.kind) {
            self.typing.spellings.append(&mut self.options);
        }
        let may_be_truth = || !self.has_options() && !kind::is_typed(&self.kind);
        match truth(&key) {
            Some(is_true) if may_be_truth() => self.true_or_false(is_true),
            _ if !key.is_empty() => Self { answer: Answer::Written(key), ..self },
            _ if self.has_options() || self.typing.spellings.is_empty() => self,
            _ => Self { answer: Answer::Typed, ..self },
        }
    }

    /// Gives the draft some right answers that stand apart from its options, which are the wrong ones.
    pub fn with_separate_answers(self, mut rights: Vec<String>) -> Self {
        if rights.len() < 2 {
            return Self { answer: Answer::Separate(rights.pop().unwrap_or_default()), ..self };
        }
        let answer = Answer::Marked((0..rights.len()).collect());
        let options = [rights, self.options].concat();
        Self { options, answer, order: OptionOrder::Unordered, ..self }
    }

    /// Gives the draft its answers: the spellings if it has no options, and otherwise their keys.
    pub fn with_written_answers(mut self, mut answers: Vec<String>) -> Self {
        if self.has_options() || answers.is_empty() {
            return self.with_written_answer(&answers.join(" | "));
        }
        self.typing.spellings.splice(..0, answers.split_off(1));
        self.with_written_answer(&answers[0])
    }

    /// Takes its one picture, if it has any.
    pub fn take_picture(&mut self) -> Result<Option<PictureSource>, ParseError> {
        // Options of which only some link a picture are about the way to write one.
        let are_pictures = self.options.iter().filter(|option| links_picture(option)).count()
            >= self.options.iter().filter(|option| !option.is_empty()).count().max(1);
        if !self.links_are_text && (are_pictures || links_picture(&self.text)) {
            return Err(self.skip(LINKED_PICTURE));
        }
        if let Some(PictureSource::Unusable(cause)) = self.pictures.first() {
            return Err(self.skip(&format!("the picture {cause}")));
        }
        self.pictures.dedup();
        if self.pictures.len() > 1 {
            return Err(self.skip(SEVERAL_PICTURES));
        }
        Ok(self.pictures.pop())
    }

    /// Makes the question, if it has text and either an answer to type, or two to six options of
    /// which some are right. Its warnings are added to `warnings`, unless it is skipped.
    pub fn finish(
        mut self,
        difficulty: Option<Difficulty>,
        warnings: &mut Vec<ParseError>,
    ) -> Result<Question, ParseError> {
        let text = tidy(&self.text);
        if text.is_empty() {
            return Err(self.skip("the question has no text"));
        }
        let (options, answer) = if self.answer == Answer::Typed {
            self.order = OptionOrder::AsWritten;
            let accepted = self.typing.accepted().map_err(|cause| self.skip(&cause))?;
            (Vec::new(), RightAnswer::Typed(accepted))
        } else {
            self.options_and_answer().map_err(|cause| self.skip(cause))?
        };
        warnings.extend(self.warnings.into_iter().map(|cause| ParseError::at(self.line, cause)));
        let given = |text: &str| Some(tidy(text)).filter(|text| !text.is_empty());
        Ok(Question {
            text,
            options,
            answer,
            picture: None,
            order: self.order,
            topic: one_line(&self.topic),
            hint: given(&self.hint),
            difficulty,
            explanation: given(&self.explanation),
            time_limit: seconds(&self.time_limit),
        })
    }

    /// The options in the order to keep, and which of them are right.
    fn options_and_answer(&mut self) -> Result<(Vec<String>, RightAnswer), &'static str> {
        let is_separate = matches!(self.answer, Answer::Separate(_));
        let (mut options, rights) = self.distinct_options()?;
        if is_separate {
            self.order = OptionOrder::Unordered;
        }
        // The games never shuffle true and false, so these must not stand right answer first.
        if is_separate && options.iter().all(|option| truth(option).is_some()) {
            options.sort_by_key(|option| truth(option) == Some(false));
            self.order = OptionOrder::AsWritten;
        }
        let places = Vec::from_iter((0..options.len()).filter(|&at| rights.contains(&options[at])));
        let answer = match places[..] {
            [place] => RightAnswer::One(place),
            _ if self.is_any_of || kind::is_any_of(&self.kind) => RightAnswer::AnyOf(places),
            _ => RightAnswer::AllOf(places),
        };
        Ok((options, answer))
    }

    /// The options without blanks or repeats, and the texts of the right ones.
    fn distinct_options(&mut self) -> Result<(Vec<String>, Vec<String>), &'static str> {
        let places = match std::mem::take(&mut self.answer) {
            Answer::Marked(places) => places,
            Answer::Separate(right) => {
                self.options.insert(0, right);
                vec![0]
            }
            Answer::Missing | Answer::Written(_) | Answer::Typed => Vec::new(),
        };
        let written = self.tidy_options();
        if written.iter().all(String::is_empty) {
            return Err("an open question cannot be played: give it options or an answer");
        }
        let rights = Vec::from_iter(places.iter().filter_map(|&at| written.get(at).cloned()));
        if rights.is_empty() {
            return Err("no right answer is given");
        }
        if rights.iter().any(String::is_empty) {
            return Err("the right answer is blank");
        }
        let mut options = Vec::new();
        let mut repeat = None;
        for option in written.into_iter().filter(|option| !option.is_empty()) {
            match options.contains(&option) {
                true => repeat = Some(option),
                false if options.len() < MAX_OPTIONS => options.push(option),
                false => return Err("the question has more than six options"),
            }
        }
        if options.len() < 2 {
            return Err("the question needs two different options");
        }
        let merged =
            |option: String| format!("the repeats of the option {} are merged", quote(&option));
        self.warnings.extend(repeat.map(merged));
        Ok((options, rights))
    }

    /// The options, tidied. They keep their indentation if nothing else tells two of them apart.
    fn tidy_options(&mut self) -> Vec<String> {
        let plain: Vec<String> = self.options.iter().map(|option| tidy(option)).collect();
        let filled = || (0..plain.len()).filter(|&at| !plain[at].is_empty()).take(2 * MAX_OPTIONS);
        let indented = |at: usize| tidy_indented(&self.options[at]);
        let differ =
            |a: usize, b: usize| a < b && plain[a] == plain[b] && indented(a) != indented(b);
        if !filled().any(|a| filled().any(|b| differ(a, b))) {
            return plain;
        }
        self.warnings.push("two options differ only in indentation, so both are kept".into());
        (0..plain.len()).map(indented).collect()
    }
}

/// Whether a text links a picture as Markdown or HTML does, other than as quoted code.
fn links_picture(text: &str) -> bool {
    let after = |start| text.split_once(start).filter(|(before, _)| !before.ends_with('`'));
    let is_address = |tag: &str| tag.contains("src=") && tag.contains(['.', ':']);
    after("![").is_some_and(|(_, rest)| rest.contains("]("))
        || after("<img ").is_some_and(|(_, rest)| rest.split('>').next().is_some_and(is_address))
}
