//! A question as a file writes it, and the rule for when it is usable.

use super::wording::{flag, is_placeholder, one_line, quote, seconds, tidy, tidy_indented, truth};
use super::{Difficulty, Doubt, OptionOrder, Question, RightAnswer, Role};
use crate::storage::ParseError;

/// The most options that a question may have.
pub const MAX_OPTIONS: usize = 6;

/// Why a question with an answer and no options is skipped.
pub const SHORT_ANSWER: &str = "a short-answer question cannot be played: give it wrong options";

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
    pub order: OptionOrder,
    pub topic: String,
    pub hint: String,
    pub difficulty: String,
    pub explanation: String,
    pub time_limit: String,
    /// What the file calls its kind of question.
    pub kind: String,
    /// Whether the file shows a picture with it. If the reader cannot tell, a link in it does.
    pub has_picture: Option<bool>,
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
}

impl Draft {
    /// Sets the text that plays one of [`Role::DETAILS`].
    pub fn set_detail(&mut self, role: Role, text: String) {
        match role {
            Role::Picture if !is_placeholder(&text) => self.has_picture = Some(true),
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

    /// Gives the draft this key, or makes it true or false if the key is all that it offers.
    pub fn with_written_answer(self, key: &str) -> Self {
        let key = tidy_indented(key);
        match truth(&key) {
            _ if key.is_empty() => self,
            Some(is_true) if self.options.iter().all(|option| option.trim().is_empty()) => {
                self.true_or_false(is_true)
            }
            _ => Self { answer: Answer::Written(key), ..self },
        }
    }

    /// Makes the question, if it has text, two to six options and exactly one right answer.
    ///
    /// Its warnings are added to `warnings`, unless it is skipped.
    pub fn finish(
        mut self,
        difficulty: Option<Difficulty>,
        warnings: &mut Vec<ParseError>,
    ) -> Result<Question, ParseError> {
        let text = tidy(&self.text);
        // Options of which only some link a picture are about the way to write one.
        let are_pictures = self.options.iter().filter(|option| links_picture(option)).count()
            >= self.options.iter().filter(|option| !option.is_empty()).count().max(1);
        if self.has_picture.unwrap_or_else(|| are_pictures || links_picture(&text)) {
            return Err(self.skip("the question needs a picture, which cannot be shown"));
        }
        if text.is_empty() {
            return Err(self.skip("the question has no text"));
        }
        let is_separate = matches!(self.answer, Answer::Separate(_));
        let (mut options, right) = self.distinct_options().map_err(|cause| self.skip(cause))?;
        let mut order = if is_separate { OptionOrder::Unordered } else { self.order };
        // The games never shuffle true and false, so these must not stand right answer first.
        if is_separate && options.iter().all(|option| truth(option).is_some()) {
            options.sort_by_key(|option| truth(option) == Some(false));
            order = OptionOrder::AsWritten;
        }
        let answer = options.iter().take_while(|&option| *option != right).count();
        warnings.extend(self.warnings.into_iter().map(|cause| ParseError::at(self.line, cause)));
        let given = |text: &str| Some(tidy(text)).filter(|text| !text.is_empty());
        Ok(Question {
            text,
            options,
            answer: RightAnswer::One(answer),
            picture: None,
            order,
            topic: one_line(&self.topic),
            hint: given(&self.hint),
            difficulty,
            explanation: given(&self.explanation),
            time_limit: seconds(&self.time_limit),
        })
    }

    /// The options without blanks or repeats, and the text of the one right answer.
    fn distinct_options(&mut self) -> Result<(Vec<String>, String), &'static str> {
        let places = match std::mem::take(&mut self.answer) {
            Answer::Marked(places) => places,
            Answer::Separate(right) => {
                self.options.insert(0, right);
                vec![0]
            }
            Answer::Missing | Answer::Written(_) => Vec::new(),
        };
        let written = self.tidy_options();
        if written.iter().all(String::is_empty) {
            return Err("an open question cannot be played: give it options");
        }
        let mut marked = places.iter().filter_map(|&at| written.get(at));
        let right = marked.next().ok_or("no right answer is given")?.clone();
        if marked.any(|other| *other != right) {
            return Err("the question has several right answers");
        }
        if right.is_empty() {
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
            return Err(repeat.map_or(SHORT_ANSWER, |_| "the question needs two different options"));
        }
        let merged =
            |option: String| format!("the repeats of the option {} are merged", quote(&option));
        self.warnings.extend(repeat.map(merged));
        Ok((options, right))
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
