//! Joining the readings of a file's sources. A sheet that is refused does not cost the others.

use super::wording::{one_line, quote};
use super::{Bank, Source, limits};
use crate::storage::ParseError;

/// The bank of a whole file. Where several sheets hold questions, their names become topics.
pub fn join(readings: Vec<(Source, Bank)>) -> Result<Bank, ParseError> {
    let is_one_of_several = readings.len() > 1;
    let is_played =
        |(source, bank): &&(Source, Bank)| !source.is_hidden() && bank.refusal().is_none();
    let played = readings.iter().filter(is_played).count();
    let cause = "has no visible sheet with question, option and answer columns";
    let mut all = Bank::from(ParseError::whole(cause));
    let mut topic_bytes = 0;
    for (source, bank) in readings {
        let Source::Sheet(sheet) = source else { return Ok(bank) };
        let place =
            String::from_iter(is_one_of_several.then(|| format!("sheet {}: ", quote(&sheet.name))));
        let locate =
            |error: ParseError| ParseError { cause: place.clone() + &error.cause, ..error };
        if sheet.is_hidden {
            let warning = ParseError::whole("it is hidden, so its questions are left out");
            all.warnings.extend(bank.questions.first().map(|_| locate(warning)));
            continue;
        }
        all.format = sheet.table.format;
        if played > 0 {
            all.warnings.extend(bank.refusal.map(locate));
        } else if bank.table.is_some() || bank.refusal.is_some() {
            all.refusal = bank.refusal().map(locate);
        }
        all.skipped.extend(bank.skipped.into_iter().map(locate));
        all.warnings.extend(bank.warnings.into_iter().map(locate));
        let topic = one_line(&sheet.name).filter(|name| played > 1 && !is_default_name(name));
        for mut question in bank.questions {
            question.topic = question.topic.or_else(|| topic.clone());
            let bytes = question.topic.as_ref().map_or(0, String::len);
            limits::MAX_TOPIC_BYTES.spend(&mut topic_bytes, bytes)?;
            all.questions.push(question);
        }
        limits::MAX_ENTRIES.check(all.questions.len() + all.skipped.len())?;
    }
    Ok(all)
}

/// Whether a sheet still has the name that a spreadsheet gave it.
fn is_default_name(name: &str) -> bool {
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    ["Sheet", "Tabelle", "Feuil", "Hoja", "Foglio", "Planilha", "Blad", "Лист"].contains(&word)
}
