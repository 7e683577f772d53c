//! Joining the questions of a workbook's sheets. A sheet that is refused does not cost the others.

use crate::questions::exact::table::{Table, header};
use crate::questions::exact::workbook::Workbook;
use crate::questions::wording::{one_line, quote};
use crate::questions::{Bank, ReadOptions, guess, limits};
use crate::storage::ParseError;

/// Reads every visible sheet that holds a table of questions.
pub fn read(workbook: Workbook, options: ReadOptions) -> Result<Bank, ParseError> {
    let is_one_of_several = workbook.sheets.len() > 1;
    let mut all = Bank { format: workbook.format, ..Bank::default() };
    let mut main_refusal = None;
    let mut named_questions = Vec::new();
    let mut entry_count = 0;
    for sheet in workbook.sheets {
        let place =
            String::from_iter(is_one_of_several.then(|| format!("sheet {}: ", quote(&sheet.name))));
        let locate =
            |error: ParseError| ParseError { cause: place.clone() + &error.cause, ..error };
        let table = Table { format: workbook.format, rows: sheet.rows, keys: None, source: None };
        let has_header =
            table.sample().into_iter().any(|row| header::missing_column(row).is_some());
        let verdict = match table.read_exactly(options) {
            Some(Ok(bank)) if bank.questions.is_empty() => {
                guess::read_table(table, options).filter(Result::is_ok).or(Some(Ok(bank)))
            }
            Some(outcome) => Some(outcome.map_err(Into::into).and_then(Bank::usable)),
            None => guess::read_table(table, options),
        };
        match verdict {
            Some(Ok(_)) if sheet.is_hidden => {
                let cause = "it is hidden, so its questions are left out";
                all.warnings.push(locate(ParseError::whole(cause)));
            }
            Some(Ok(bank)) => {
                let count = bank.questions.len() + bank.skipped.len();
                limits::MAX_ENTRIES.spend(&mut entry_count, count)?;
                all.skipped.extend(bank.skipped.into_iter().map(locate));
                all.warnings.extend(bank.warnings.into_iter().map(locate));
                all.guesses.extend(bank.guesses.into_iter().map(locate));
                named_questions.push((sheet.name, bank.questions));
            }
            Some(Err(refusal)) if !sheet.is_hidden => {
                let errors = if has_header { &mut all.skipped } else { &mut all.warnings };
                errors.push(locate(refusal.reason));
                if has_header || main_refusal.is_none() {
                    main_refusal = errors.last().cloned();
                }
            }
            _ => {}
        }
    }
    if named_questions.is_empty() {
        let cause = "has no visible sheet with question, option and answer columns";
        return Err(main_refusal.unwrap_or(ParseError::whole(cause)));
    }
    named_questions.retain(|(_, questions)| !questions.is_empty());
    let are_topics = named_questions.len() > 1;
    let mut topic_bytes = 0;
    for (name, questions) in named_questions {
        let topic = one_line(&name).filter(|name| are_topics && !is_default_name(name));
        for mut question in questions {
            question.topic = question.topic.or_else(|| topic.clone());
            let bytes = question.topic.as_ref().map_or(0, String::len);
            limits::MAX_TOPIC_BYTES.spend(&mut topic_bytes, bytes)?;
            all.questions.push(question);
        }
    }
    Ok(all)
}

/// Whether a sheet still has the name that a spreadsheet gave it.
fn is_default_name(name: &str) -> bool {
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    ["Sheet", "Tabelle", "Feuil", "Hoja", "Foglio", "Planilha", "Blad", "Лист"].contains(&word)
}
