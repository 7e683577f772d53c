//! Moodle XML: a `<quiz>` of `<question>` elements, whose right `<answer>` has `fraction="100"`.

use super::markup::{Markup, SourceBreaks};
use super::moodle::{self, FULL_CREDIT};
use super::xml::{Document, Element};
use crate::questions::wording::{flag, quote, truth};
use crate::questions::{
    Answer, Attempt, Draft, FileEntry, Format, OptionOrder, PictureSource, ReadOptions, Reading,
    limits,
};
use crate::storage::ParseError;

/// The types of question that are played.
const PLAYED_TYPES: [&str; 5] =
    ["multichoice", "multichoiceset", "truefalse", "shortanswer", "numerical"];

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
                ("question", kind) if PLAYED_TYPES.contains(&kind) => {
                    entries.push(read_question(document, kind, &topic)?)?;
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

/// Reads to the end of an open `<question>` of a type that is played.
fn read_question(
    document: &mut Document,
    kind: &str,
    topic: &str,
) -> Result<FileEntry, ParseError> {
    let line = document.line();
    let mut draft = Draft { line, topic: topic.into(), links_are_text: true, ..Draft::default() };
    let mut is_shuffled = true;
    let mut picks_one = kind != "multichoiceset";
    // Each answer, with its share of the marks in per cent.
    let mut answers = Vec::new();
    while let Some(element) = document.child()? {
        let setting = match element.name() {
            "shuffleanswers" => Some(&mut is_shuffled),
            "single" => Some(&mut picks_one),
            "usecase" => Some(&mut draft.typing.is_case_sensitive),
            _ => None,
        };
        if let Some(setting) = setting {
            let value = document.content()?;
            *setting = flag(&value).filter(|_| !value.trim().is_empty()).unwrap_or(*setting);
            continue;
        }
        let field = Field::read(document, &element)?;
        let text = field.render();
        if element.name() == "questiontext" {
            let addresses = field.markup.pictures(&field.source);
            draft.pictures.extend(addresses.iter().map(|at| moodle::picture_at(at, &field.files)));
        }
        match element.name() {
            "name" if draft.text.is_empty() => draft.text = field.source,
            "questiontext" if !text.is_empty() => draft.text = text,
            "generalfeedback" if !text.is_empty() => draft.explanation = text,
            "hint" if draft.hint.is_empty() => draft.hint = text,
            "answer" => {
                let credit = element.value("fraction").trim().parse().unwrap_or(0.0);
                if credit >= FULL_CREDIT && draft.explanation.is_empty() {
                    draft.explanation.clone_from(&field.feedback);
                }
                answers.push((credit, field));
                limits::MAX_ENTRIES.check(answers.len())?;
            }
            _ => {}
        }
    }
    if ["shortanswer", "numerical"].contains(&kind) {
        return Ok(
            with_typed_answers(draft, kind, &answers).map_err(|why| ParseError::at(line, why))
        );
    }
    draft.order = if is_shuffled { OptionOrder::Incidental } else { OptionOrder::AsWritten };
    Ok(Ok(with_options(draft, &answers, picks_one)))
}

/// Has a draft accept the answers that earn all the marks.
fn with_typed_answers(
    mut draft: Draft,
    kind: &str,
    answers: &[(f64, Field)],
) -> Result<Draft, String> {
    for (_, field) in answers.iter().filter(|(credit, _)| *credit >= FULL_CREDIT) {
        match kind {
            "numerical" => moodle::accept_number(&mut draft, &field.source, &field.tolerance)?,
            _ => moodle::accept_text(&mut draft, &field.source),
        }
    }
    Ok(Draft { answer: Answer::Typed, ..draft })
}

/// Gives a draft some answers as its options.
fn with_options(mut draft: Draft, answers: &[(f64, Field)], picks_one: bool) -> Draft {
    if answers.iter().any(|(_, field)| !field.markup.pictures(&field.source).is_empty()) {
        draft.pictures = vec![moodle::OPTION_PICTURE];
    }
    draft.options = answers.iter().map(|(_, field)| field.render()).collect();
    moodle::mark_options(
        &mut draft,
        &Vec::from_iter(answers.iter().map(|answer| answer.0)),
        picks_one,
    );
    let truths = Vec::from_iter(draft.options.iter().map(|option| truth(option)));
    match (&truths[..], &draft.answer) {
        (&[Some(first), Some(second)], Answer::Marked(right))
            if first != second && right.len() == 1 =>
        {
            let is_true = truths[right[0]] == Some(true);
            draft.true_or_false(is_true)
        }
        _ => draft,
    }
}

/// An element that holds a `<text>`.
#[derive(Default)]
struct Field {
    source: String,
    markup: Markup,
    /// The plain text of a `<feedback>` in it.
    feedback: String,
    /// How far a numerical answer may be off.
    tolerance: String,
    /// The files that are embedded in it, by name.
    files: Vec<(String, PictureSource)>,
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
        let mut field = Self { markup, ..Self::default() };
        while let Some(child) = document.child()? {
            match child.name() {
                "text" => field.source = document.content()?,
                "category" => field.source = Self::read(document, &child)?.source,
                "feedback" => field.feedback = Self::read(document, &child)?.render(),
                "tolerance" => field.tolerance = document.content()?,
                "file" => {
                    let file = PictureSource::from_base64(&document.content()?);
                    field.files.push((child.value("name"), file));
                    limits::MAX_ENTRIES.check(field.files.len())?;
                }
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
