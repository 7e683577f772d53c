//! Questions as `--csv` prints them: a table that is certain, and reads back the same.

use crate::questions::{self, AcceptedAnswers, OptionOrder, Question, ReadOptions, RightAnswer};
use crate::questions::{VERBATIM_HEADING, items_cell};
use crate::storage::spreadsheet::{BYTE_ORDER_MARK, guarded};

/// The letters of the options.
const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// Gives a question's cell in one column.
type CellOf = fn(&Question) -> Option<String>;

/// The columns after the answer. One that is empty in every row is left out.
const DETAILS: [(&str, CellOf); 11] = [
    ("Type", |question| question.answer.kind().map(String::from)),
    ("Also accept", |question| {
        let texts = accepted(question)?.texts();
        (texts.len() > 1).then(|| items_cell(&texts[1..]))
    }),
    ("Tolerance", |question| Some(items_cell(&accepted(question)?.tolerances()?))),
    ("Case sensitive", |question| accepted(question)?.is_case_sensitive.then(|| "yes".into())),
    ("Image", |question| Some(question.picture.as_ref()?.name.clone())),
    ("Topic", |question| question.topic.clone()),
    ("Difficulty", |question| Some(question.difficulty?.name().into())),
    ("Time", |question| Some(question.time_limit?.to_string())),
    ("Hint", |question| question.hint.clone()),
    ("Explanation", |question| question.explanation.clone()),
    ("Shuffle", |question| match question.order {
        OptionOrder::AsWritten => None,
        OptionOrder::Incidental => Some("yes".into()),
        OptionOrder::Unordered => Some("always".into()),
    }),
];

/// The table of some questions. It is a verbatim one only if a plain one would not read back.
pub fn csv(questions: &[Question]) -> Result<String, csv::Error> {
    let plain = write(questions, "Question")?;
    let read = questions::parse_text(&plain, ReadOptions::default());
    let reads_back = read.is_ok_and(|bank| bank.doubts.is_empty() && bank.questions == questions);
    let table = if reads_back { plain } else { write(questions, VERBATIM_HEADING)? };
    Ok(format!("{BYTE_ORDER_MARK}{table}"))
}

/// Writes the table with a heading over its first column.
fn write(questions: &[Question], heading: &str) -> Result<String, csv::Error> {
    let count = questions.iter().map(|question| question.options.len()).max().unwrap_or(0);
    let is_used =
        |(_, cell): &(&str, CellOf)| questions.iter().any(|question| cell(question).is_some());
    let (names, cells): (Vec<_>, Vec<_>) = DETAILS.into_iter().filter(is_used).unzip();
    let mut table = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut table);
    writer.write_record([&[heading], &LETTERS[..count], &["Answer"], &names].concat())?;
    for question in questions {
        let mut row = [std::slice::from_ref(&question.text), &question.options].concat();
        row.resize(1 + count, String::new());
        row.push(answer_cell(question));
        row.extend(cells.iter().map(|cell| cell(question).unwrap_or_default()));
        writer.write_record(row.iter().map(|cell| guarded(cell)))?;
    }
    drop(writer);
    Ok(String::from_utf8_lossy(&table).into_owned())
}

/// The first spelling of a typed answer, or the letters of the right options.
fn answer_cell(question: &Question) -> String {
    let letters = Vec::from_iter(question.right_places().iter().map(|&place| LETTERS[place]));
    accepted(question)
        .map_or_else(|| letters.join(", "), |accepted| accepted.spellings[0].text.clone())
}

/// What a question accepts, if its answer is typed.
fn accepted(question: &Question) -> Option<&AcceptedAnswers> {
    if let RightAnswer::Typed(accepted) = &question.answer { Some(accepted) } else { None }
}

#[cfg(test)]
mod tests;
