//! Joining each block of options with the question above it and the notes below it.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::block::OptionBlock;
use super::line::{LineKind, TypedLine};
use super::notes::Notes;
use super::{answer, stem};

use crate::questions::wording::{ignored_warning, letter, quote};
use crate::questions::{AnswerStyle, Draft, ListStyle, Reading, Role, numbering};
use crate::storage::ParseError;

/// Why a paragraph that is part of no question is skipped.
const STRAY: &str =
    "the entry needs a question, its options one a line, and a line such as Answer: B";

/// Why a question with other text among its options is skipped.
const INTERRUPTION: &str = "this line stands among the options: move it below them, or, if they end here, put a blank line above it";

/// An entry for each block, and a skip for each paragraph that belongs to none.
///
/// `keys` are the answers in a list at the end, by the numbers of their questions.
pub fn read(
    lines: &[TypedLine],
    blocks: Vec<OptionBlock>,
    mut keys: HashMap<usize, &str>,
) -> Result<Reading, ParseError> {
    let gap_starts = [0].into_iter().chain(blocks.iter().map(|block| block.lines.end));
    let stem_start =
        |(from, block): (usize, &OptionBlock)| from + stem::start(&lines[from..block.lines.start]);
    let starts: Vec<usize> = gap_starts.zip(&blocks).map(stem_start).chain([lines.len()]).collect();
    let number = |&start: &usize| numbering::split(lines.get(start)?.text)?.number;
    let numbers: Vec<usize> = starts.iter().filter_map(number).collect();

    if !keys.is_empty() && HashSet::<_>::from_iter(&numbers).len() < numbers.len() {
        keys.clear();
    }
    let usual_sign = answer::usual_sign(&blocks).filter(|_| keys.is_empty());
    let mut reading = Reading::default();
    let is_numbered = blocks.iter().any(|block| block.style == ListStyle::Numbered);
    reading.default_style = is_numbered.then_some(AnswerStyle::OneBased);
    let mut above = Notes::read_opening(&lines[..starts[0]], numbers.len() * 2 >= blocks.len());
    // A field that stands above the first question stands above every question that has it.
    let leading = Vec::from_iter(
        above.fields.iter().map(|&(role, _)| role).filter(|&role| role != Role::Hint),
    );
    // A heading is a topic rather than a title if others stand between the questions.
    let is_section =
        |at: usize| lines[at].kind == LineKind::Heading && starts.binary_search(&at).is_err();
    let has_sections = (starts[0]..starts[starts.len() - 2]).any(is_section);
    let mut topic = String::new();
    let mut strays = Vec::new();
    let mut ignored = BTreeSet::new();
    for (block, range) in blocks.into_iter().zip(starts.windows(2)) {
        let mut below = Notes::read(&lines[block.lines.end..range[1]]);
        let line = lines[range[0]].number;
        let text = stem::text(&lines[range[0]..block.lines.start]);
        let explanation = std::mem::take(&mut below.explanation);
        topic = above.heading.filter(|_| has_sections).map_or(topic, String::from);
        let mut draft = Draft { line, text, explanation, topic, ..Draft::default() };
        above.fields.into_iter().for_each(|(role, value)| draft.set_detail(role, value));
        topic = draft.topic.clone();
        let own = below.fields.extract_if(.., |(role, _)| !leading.contains(role));
        own.for_each(|(role, value)| draft.set_detail(role, value));
        let written = below.answer.or_else(|| keys.get(&number(&range[0])?).copied());
        reading.push(if let Some(fault) = fault_among_options(&lines[..range[1]], &block) {
            below.strays.retain(|stray| Some(stray.number) != fault.line);
            Err(fault)
        } else if below.has_other_answer {
            Err(ParseError::at(line, "the question has several right answers"))
        } else {
            answer::complete(draft, block, written, usual_sign)
                .map_err(|cause| ParseError::at(line, cause))
        })?;
        strays.append(&mut above.strays);
        ignored.extend(below.ignored_fields.drain(..));
        above = below;
    }
    strays.append(&mut above.strays);
    // A short line such as `Show answer` that stands by many questions is no broken one.
    let mut counts = HashMap::new();
    strays.iter().for_each(|stray| *counts.entry(stray.text.trim()).or_insert(0) += 1);
    for stray in strays {
        match stray.text.trim() {
            text if counts[text] > 1 && !stray.reads_as_question() => _ = ignored.insert(text),
            _ => reading.push(Err(ParseError::at(stray.number, STRAY)))?,
        }
    }
    reading.entries.sort_by_key(|entry| {
        entry.as_ref().map_or_else(|skip| skip.line, |draft| Some(draft.line))
    });
    reading.warnings.extend(ignored_warning("field", ignored.into_iter().map(quote)));
    reading.remove_numbering();
    answer::remove_stars_beside_keys(&mut reading);
    Ok(reading)
}

/// The line that breaks a block's options, if one does. `lines` end before the next question.
fn fault_among_options(lines: &[TypedLine], block: &OptionBlock) -> Option<ParseError> {
    let next = lines[block.lines.end..].iter().find(|line| !line.is_empty());
    let is_out_of_order =
        |next: &&TypedLine| block.style == ListStyle::Lettered && next.place(block.style).is_some();
    if let Some(next) = next.filter(is_out_of_order) {
        let cause = format!("expected {}) or ANSWER:", letter(block.options.len()));
        return Some(ParseError::at(next.number, cause));
    }
    let line =
        lines[block.lines.clone()].iter().find(|line| line.kind == LineKind::Interruption)?;
    Some(ParseError::at(line.number, INTERRUPTION))
}
