//! Text as people type it, Markdown and Aiken: a question, its options one a line, and the answer.
//!
//! The [`block`]s of options are found first. The lines between two of them are then split into the
//! [`notes`] on the earlier question and the [`stem`] of the later one.

mod answer;
mod asides;
mod bare;
mod block;
mod doubts;
pub mod item;
mod key;
mod key_list;
mod line;
mod marks;
mod named;
mod notes;

mod roman;
mod stem;

use std::collections::{HashMap, HashSet};

use crate::questions::answers::{self, AnswerStyle, whole_number};
use crate::questions::draft::{Draft, Entry};
use crate::questions::exact::Attempt;
use crate::questions::limits::Entries;
use crate::questions::names::Role;
use crate::questions::numbering;
use crate::questions::wording::{letter, tidy_indented};
use crate::questions::{Bank, Format, ReadOptions, validate};
use crate::storage::ParseError;
use block::Block;
use item::Style;
use line::{Kind, Line};
use notes::{Notes, add_field};
use stem::BareNumbers;

/// Why a paragraph that is part of no question is skipped.
const STRAY: &str =
    "the entry needs a question, its options one a line, and a line such as Answer: B";

/// Why a question with other text among its options is skipped.
const INTERRUPTION: &str = "this line stands among the options: move it below them, or, if they end here, put a blank line above it";

/// Reads typed questions, unless the text is prose with the odd list in it.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    // A colour code that was pasted from a terminal would hide the label after it.
    let uncoloured = text
        .contains('\x1b')
        .then(|| String::from_iter(text.lines().map(|line| tidy_indented(line) + "\n")));
    let (text, keys) = key_list::split(uncoloured.as_deref().unwrap_or(text));
    let lines = line::split(text);
    let blocks = match block::find_all(&lines) {
        Ok(blocks) if blocks.is_empty() => return None,
        Ok(blocks) => blocks,
        Err(refusal) => return Some(Err(refusal)),
    };
    let is_quiz = lines.iter().any(Line::is_answer)
        || blocks.iter().any(|block| block.style == Style::Lettered);
    let outcome = read_blocks(&lines, blocks, keys, options);
    let is_prose = |bank: &Bank| !is_quiz && bank.questions.len() * 2 < bank.skipped.len().max(1);
    (!outcome.as_ref().is_ok_and(is_prose)).then_some(outcome)
}

/// Reads the questions of a text that has blocks of options.
fn read_blocks(
    lines: &[Line],
    blocks: Vec<Block>,
    keys: HashMap<usize, &str>,
    options: ReadOptions,
) -> Result<Bank, ParseError> {
    doubts::check(lines, &blocks)?;
    let has_style = |style| blocks.iter().any(|block| block.style == style);
    let is_plain_answer =
        |line: &Line| line.is_answer() && line.text.trim_start().starts_with(char::is_alphabetic);
    let is_aiken = has_style(Style::Lettered) && lines.iter().any(is_plain_answer);
    let default_style = has_style(Style::Numbered).then_some(AnswerStyle::OneBased);
    let is_all_numbers = |block: &Block| {
        let is_number = |text: &str| whole_number(text).is_some();
        block.style == Style::Bare
            && block.key.is_some_and(is_number)
            && block.options.iter().all(|option| is_number(option))
    };
    let doubt = "the last number of each question is read as its answer, not as an option; to confirm that, use --answers";
    let may_lack_answers = options.answers.is_none() && blocks.iter().all(is_all_numbers);
    let mut warnings = Vec::from_iter(may_lack_answers.then(|| ParseError::whole(doubt)));
    let mut entries = entries(lines, blocks, keys)?;
    warnings.extend(answers::resolve(&mut entries, default_style, options)?);
    Ok(validate::into_bank(if is_aiken { Format::Aiken } else { Format::Text }, entries, warnings))
}

/// An entry for each block, and a skip for each paragraph that belongs to none.
fn entries(
    lines: &[Line],
    blocks: Vec<Block>,
    mut keys: HashMap<usize, &str>,
) -> Result<Vec<Entry>, ParseError> {
    let gap_starts = [0].into_iter().chain(blocks.iter().map(|block| block.lines.end));
    let stem_start =
        |(from, block): (usize, &Block)| from + stem::start(&lines[from..block.lines.start]);
    let starts: Vec<usize> = gap_starts.zip(&blocks).map(stem_start).chain([lines.len()]).collect();
    let number = |&start: &usize| numbering::split(lines.get(start)?.text)?.number;
    let numbers: Vec<usize> = starts.iter().filter_map(number).collect();
    let bare_numbers =
        if numbers.len() * 2 >= blocks.len() { BareNumbers::Numbering } else { BareNumbers::Text };
    if !keys.is_empty() && HashSet::<_>::from_iter(&numbers).len() < numbers.len() {
        keys.clear();
    }
    let usual_sign = answer::usual_sign(&blocks).filter(|_| keys.is_empty());
    let mut entries = Entries::default();
    let mut above = Notes::read_opening(&lines[..starts[0]], bare_numbers);
    let mut sections = Sections::new(&above, lines, &starts);
    for (block, range) in blocks.into_iter().zip(starts.windows(2)) {
        above
            .strays
            .iter()
            .try_for_each(|line| entries.push(Err(ParseError::at(line.number, STRAY))))?;
        let mut below = Notes::read(&lines[block.lines.end..range[1]]);
        let mut draft = Draft {
            line: lines[range[0]].number,
            text: stem::text(&lines[range[0]..block.lines.start], bare_numbers),
            ..Draft::default()
        };
        sections.add_fields(&mut draft, &above, &below);
        let written = match below.answer.map(|line| line.kind) {
            Some(Kind::Field(_, value)) => Some(value),
            _ => number(&range[0]).and_then(|number| keys.get(&number).copied()),
        };
        let next = lines[block.lines.end..range[1]].iter().find(|line| !line.is_empty());
        let misplaced = next
            .filter(|next| block.style == Style::Lettered && next.place(Style::Lettered).is_some());
        let interruption =
            lines[block.lines.clone()].iter().find(|line| line.kind == Kind::Interruption);
        let line = draft.line;
        entries.push(if let Some(next) = misplaced {
            below.strays.retain(|stray| stray.number != next.number);
            let cause = format!("expected {}) or ANSWER:", letter(block.options.len()));
            Err(ParseError::at(next.number, cause))
        } else if let Some(interruption) = interruption {
            Err(ParseError::at(interruption.number, INTERRUPTION))
        } else if below.has_other_answer {
            Err(ParseError::at(line, "the question has several right answers"))
        } else {
            answer::complete(draft, block, written, usual_sign)
                .map_err(|cause| ParseError::at(line, cause))
        })?;
        above = below;
    }
    above
        .strays
        .iter()
        .try_for_each(|line| entries.push(Err(ParseError::at(line.number, STRAY))))?;
    Ok(entries.into())
}

/// How a text gives its questions their topics and other fields.
struct Sections {
    /// The fields that stand above their question, as they do above the first.
    leading: Vec<Role>,
    /// Whether headings stand between questions, and so are topics rather than a title.
    has_headings: bool,
    /// The topic of the questions from here on.
    topic: String,
}

impl Sections {
    /// Learns from the opening of a text, whose questions start at `starts`.
    fn new(opening: &Notes, lines: &[Line], starts: &[usize]) -> Self {
        let is_section =
            |at: &usize| lines[*at].kind == Kind::Heading && starts.binary_search(at).is_err();
        let has_headings = (starts[0]..starts[starts.len() - 2]).any(|at| is_section(&at));
        let is_leading = |role: &Role| opening.fields.iter().any(|(other, _)| other == role);
        let leading =
            [Role::Topic, Role::Difficulty, Role::Time].into_iter().filter(is_leading).collect();
        Self { leading, has_headings, topic: String::new() }
    }

    /// Gives a draft the fields that are its own among those above and below it.
    fn add_fields(&mut self, draft: &mut Draft, above: &Notes, below: &Notes) {
        let heading = above.heading.filter(|_| self.has_headings);
        heading.unwrap_or(&self.topic).clone_into(&mut draft.topic);
        let leads = |(role, _): &&(Role, String)| self.leading.contains(role);
        above.fields.iter().filter(leads).for_each(|(role, value)| add_field(draft, *role, value));
        let topic = draft.topic.clone();
        below
            .fields
            .iter()
            .filter(|field| !leads(field))
            .for_each(|(role, value)| add_field(draft, *role, value));
        self.topic = topic;
    }
}
