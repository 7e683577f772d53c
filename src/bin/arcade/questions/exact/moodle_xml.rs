//! Moodle XML: a `<quiz>` of `<question>` elements, whose right `<answer>` has `fraction="100"`.

use super::markup::{Markup, SourceBreaks};
use super::xml::{Document, Element};
use super::{Attempt, moodle};
use crate::questions::draft::{Answer, Draft, Entry};
use crate::questions::limits::{self, Entries};
use crate::questions::wording::{quote, truth};
use crate::questions::{Bank, Format, OptionOrder, ReadOptions, validate};
use crate::storage::ParseError;

/// Reads a Moodle XML file.
pub fn read(text: &str, _: ReadOptions) -> Attempt {
    let mut document = Document::new(text.trim_start().starts_with('<').then_some(text)?);
    let root = document.child().ok()??;
    (root.name() == "quiz").then(|| read_quiz(&mut document))
}

/// Reads the children of `<quiz>`, and of any further one that was pasted after it.
fn read_quiz(document: &mut Document) -> Result<Bank, ParseError> {
    let (mut entries, mut topic) = (Entries::default(), String::new());
    loop {
        while let Some(element) = document.child()? {
            let line = document.line();
            let kind = element.attribute("type").unwrap_or_default();
            match (element.name(), &*kind) {
                ("question", "category") => topic = Parts::read(document)?.topic,
                ("question", "multichoice" | "multichoiceset" | "truefalse") => {
                    entries.push(Parts::read(document)?.entry(line, &topic))?;
                }
                ("question", _) => {
                    document.skip()?;
                    let cause = format!("a question of the type {} cannot be played", quote(&kind));
                    entries.push(Err(ParseError::at(line, cause)))?;
                }
                _ => document.skip()?,
            }
        }
        if document.child()?.is_none() {
            return Ok(validate::into_bank(Format::MoodleXml, entries.into(), Vec::new()));
        }
    }
}

/// What the children of a `<question>` say.
#[derive(Default)]
struct Parts {
    draft: Draft,
    name: String,
    /// The topic that a category sets.
    topic: String,
    /// Each option's share of the marks, in per cent.
    credits: Vec<f64>,
    /// The feedback on the right option.
    feedback: String,
}

impl Parts {
    /// Reads to the end of an open `<question>`.
    fn read(document: &mut Document) -> Result<Self, ParseError> {
        let mut parts = Self::default();
        parts.draft.order = OptionOrder::Incidental;
        while let Some(element) = document.child()? {
            if element.name() == "shuffleanswers" {
                if ["0", "false"].contains(&document.content()?.trim()) {
                    parts.draft.order = OptionOrder::AsWritten;
                }
                continue;
            }
            let field = Field::read(document, &element)?;
            match element.name() {
                "category" => parts.topic = moodle::topic_of(&field.source),
                "name" => parts.name = field.source,
                "questiontext" => parts.draft.text = parts.shown(&field),
                "generalfeedback" => parts.draft.explanation = field.render(),
                "hint" if parts.draft.hint.is_empty() => parts.draft.hint = field.render(),
                "answer" => parts.add_option(&element, field)?,
                _ => {}
            }
        }
        Ok(parts)
    }

    /// Adds an `<answer>`.
    fn add_option(&mut self, element: &Element, field: Field) -> Result<(), ParseError> {
        let credit = element.attribute("fraction").and_then(|share| share.trim().parse().ok());
        let text = self.shown(&field);
        self.draft.options.push(text);
        self.credits.push(credit.unwrap_or(0.0));
        if credit >= Some(100.0) {
            self.feedback = field.feedback;
        }
        limits::OPTIONS.check(self.credits.len())
    }

    /// The text of a field that a player needs, noting any picture in it.
    fn shown(&mut self, field: &Field) -> String {
        self.draft.has_picture |= field.source.contains("<img");
        field.render()
    }

    /// Makes the parts a draft.
    fn entry(self, line: usize, topic: &str) -> Entry {
        let right = moodle::right_places(&self.credits).map_err(|why| ParseError::at(line, why))?;
        let or = |text: String, other| if text.is_empty() { other } else { text };
        let draft = Draft {
            line,
            text: or(self.draft.text, self.name),
            explanation: or(self.draft.explanation, self.feedback),
            topic: topic.to_owned(),
            ..self.draft
        };
        let truths: Vec<_> = draft.options.iter().map(|option| truth(option)).collect();
        Ok(match (&truths[..], &right[..]) {
            (&[Some(first), Some(second)], &[at]) if first != second => {
                draft.true_or_false(truths[at] == Some(true))
            }
            _ => Draft { answer: Answer::Marked(right), ..draft },
        })
    }
}

/// An element that holds a `<text>`.
struct Field {
    source: String,
    markup: Markup,
    /// The plain text of a `<feedback>` in it.
    feedback: String,
}

impl Field {
    /// Reads to the end of an element that has just been opened.
    fn read(document: &mut Document, element: &Element) -> Result<Self, ParseError> {
        let markup = match element.attribute("format").as_deref() {
            Some("html") => Markup::Html,
            Some("markdown") => Markup::Markdown,
            Some("plain_text") => Markup::Plain,
            _ => Markup::Moodle,
        };
        let mut field = Self { source: String::new(), markup, feedback: String::new() };
        while let Some(child) = document.child()? {
            match child.name() {
                "text" => field.source = document.content()?,
                "feedback" => field.feedback = Self::read(document, &child)?.render(),
                _ => document.skip()?,
            }
        }
        Ok(field)
    }

    /// Its text as a player should see it.
    fn render(&self) -> String {
        self.markup.render(&self.source, SourceBreaks::Spaces)
    }
}
