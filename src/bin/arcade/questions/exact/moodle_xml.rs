//! Moodle XML: a `<quiz>` of `<question>` elements, whose right `<answer>` has `fraction="100"`.

use super::markup::{Markup, SourceBreaks};
use super::moodle;
use super::xml::{Document, Element};
use crate::questions::wording::{quote, truth};
use crate::questions::{
    Answer, Attempt, Draft, FileEntry, Format, OptionOrder, ReadOptions, Reading, limits,
};
use crate::storage::ParseError;

/// Reads a Moodle XML file.
pub fn read(text: &str, options: &ReadOptions) -> Attempt {
    let mut document = Document::new(text.trim_start().starts_with('<').then_some(text)?);
    let root = document.child().ok()??;
    let reading = (root.name() == "quiz").then(|| read_quiz(&mut document))?;
    Some(reading.map(|reading| reading.into_bank(Format::MoodleXml, options)))
}

/// Reads the children of `<quiz>`, and of any further one that was pasted after it.
fn read_quiz(document: &mut Document) -> Result<Reading, ParseError> {
    let mut entries = Reading::default();
    let mut topic = String::new();
    loop {
        while let Some(element) = document.child()? {
            let line = document.line();
            let kind = element.value("type");
            match (element.name(), &*kind) {
                ("question", "category") => {
                    topic = moodle::topic_of(&Field::read(document, &element)?.source)
                }
                ("question", "multichoice" | "multichoiceset" | "truefalse") => {
                    entries.push(read_question(document, &topic)?)?;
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
            return Ok(entries);
        }
    }
}

/// Reads to the end of an open `<question>` that has options.
fn read_question(document: &mut Document, topic: &str) -> Result<FileEntry, ParseError> {
    let line = document.line();
    let mut draft =
        Draft { line, topic: topic.into(), order: OptionOrder::Incidental, ..Draft::default() };
    // Each option's share of the marks, in per cent.
    let mut credits = Vec::new();
    while let Some(element) = document.child()? {
        if element.name() == "shuffleanswers" {
            if ["0", "false"].contains(&document.content()?.trim()) {
                draft.order = OptionOrder::AsWritten;
            }
            continue;
        }
        let field = Field::read(document, &element)?;
        let text = field.render();
        let is_shown = ["questiontext", "answer"].contains(&element.name());
        draft.has_picture =
            draft.has_picture.max(Some(is_shown && field.markup.has_picture(&field.source)));
        match element.name() {
            "name" if draft.text.is_empty() => draft.text = field.source,
            "questiontext" if !text.is_empty() => draft.text = text,
            "generalfeedback" if !text.is_empty() => draft.explanation = text,
            "hint" if draft.hint.is_empty() => draft.hint = text,
            "answer" => {
                let credit = element.value("fraction").trim().parse().unwrap_or(0.0);
                if credit >= 100.0 && draft.explanation.is_empty() {
                    draft.explanation = field.feedback;
                }
                credits.push(credit);
                draft.options.push(text);
                limits::MAX_OPTIONS_IN_FILE.check(credits.len())?;
            }
            _ => {}
        }
    }
    let truths: Vec<_> = draft.options.iter().map(|option| truth(option)).collect();
    let right = moodle::right_places(&credits).map_err(|why| ParseError::at(line, why));
    Ok(right.map(|right| match (&truths[..], &right[..]) {
        (&[Some(first), Some(second)], &[at]) if first != second => {
            draft.true_or_false(truths[at] == Some(true))
        }
        _ => Draft { answer: Answer::Marked(right), ..draft },
    }))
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
        let markup = match &*element.value("format") {
            "html" => Markup::Html,
            "markdown" => Markup::Markdown,
            "plain_text" => Markup::Plain,
            _ => Markup::Moodle,
        };
        let mut field = Self { source: String::new(), markup, feedback: String::new() };
        while let Some(child) = document.child()? {
            match child.name() {
                "text" => field.source = document.content()?,
                "category" => field.source = Self::read(document, &child)?.source,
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
