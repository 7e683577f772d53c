//! Joining each block of options with the question above it and the notes below it.

use std::collections::{HashMap, HashSet};

use super::block::OptionBlock;
use super::line::{LineKind, TypedLine, next_filled};
use super::notes::Notes;
use super::{answer, stem};
use crate::questions::{AnswerStyle, Draft, ListStyle, Reading, Role, numbering};
use crate::storage::ParseError;

/// Why a paragraph that is part of no question is skipped.
const STRAY: &str =
    "the entry needs a question, its options one a line, and a line such as Answer: B";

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
    reading.declared_style = is_numbered.then_some(AnswerStyle::OneBased);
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
    for (block, range) in blocks.into_iter().zip(starts.windows(2)) {
        let mut below = Notes::read(&lines[block.lines.end..range[1]]);
        let line = lines[range[0]].number;
        let text = stem::text(&lines[range[0]..block.lines.start]);
        let explanation = std::mem::take(&mut below.explanation);
        topic = above.heading.filter(|_| has_sections).map_or(topic, String::from);
        let mut draft = Draft { line, text, explanation, topic, ..Draft::default() };
        // A link in code is what the question is about.
        let has_code =
            lines[range[0]..block.lines.end].iter().any(|line| line.kind == LineKind::Code);
        draft.links_are_text = has_code;
        above.fields.into_iter().for_each(|(role, value)| draft.set_detail(role, value));
        topic = draft.topic.clone();
        let own = below.fields.extract_if(.., |(role, _)| !leading.contains(role));
        own.for_each(|(role, value)| draft.set_detail(role, value));
        let written = below.answer.or_else(|| keys.get(&number(&range[0])?).copied());
        let entry = match below.has_other_answer {
            true => {
                Err("two answer lines disagree: write several right answers as Answer: A, C".into())
            }
            false => answer::complete(draft, block, written, usual_sign),
        };
        reading.push(entry.map_err(|cause| ParseError::at(line, cause)))?;
        strays.append(&mut above.strays);
        above = below;
    }
    strays.append(&mut above.strays);
    for TypedLine { number, text, .. } in strays {
        let below = &lines[lines.partition_point(|line| line.number <= number)..];
        let draft = Draft { line: number, text: text.into(), ..Draft::default() };
        let answer = next_filled(below).and_then(TypedLine::answer);
        let typed = answer.map(|answer| draft.with_written_answer(answer));
        reading.push(typed.ok_or(ParseError::at(number, STRAY)))?;
    }
    reading.entries.sort_by_key(|entry| {
        entry.as_ref().map_or_else(|skip| skip.line, |draft| Some(draft.line))
    });
    reading.remove_numbering();
    Ok(reading)
}
