//! The guesses that the player has accepted, so that each is asked about once.

use std::collections::BTreeMap;

use arcade::{Context, Document, Store};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::Part;
use crate::questions::{AnswerStyle, Bank, ReadOptions, Source};
use crate::storage::checksum::checksum;
use crate::storage::folders::Folders;

/// How each accepted text or sheet is read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Accepted {
    /// By the checksum of the content.
    readings: BTreeMap<String, AcceptedReading>,
}

impl Document for Accepted {
    const VERSION: u64 = 1;
}

/// The choices for one content, named and spelled as the flags are.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct AcceptedReading {
    answers: Option<AnswerStyle>,
    columns: Option<String>,
    header: bool,
    separator: Option<char>,
    encoding: Option<String>,
    /// The [`fingerprint`] of what was shown. Other flags or a later release may read otherwise.
    shown: String,
}

impl Accepted {
    /// What has been accepted. Trouble with the file is reported when it is next saved.
    pub fn recall(folders: &Folders) -> Self {
        store(folders).read().unwrap_or_default()
    }

    /// Stores that a part is accepted as it is read. Trouble with the file costs only a warning.
    pub fn remember(folders: &Folders, cx: &mut Context, part: &Part) {
        let ReadOptions { answers, ref columns, header, separator, encoding } = part.options;
        let reading = AcceptedReading {
            answers,
            columns: columns.as_ref().map(ToString::to_string),
            header,
            separator,
            encoding: encoding.map(|encoding| encoding.name().into()),
            shown: fingerprint(&part.bank),
        };
        let key = key(&part.source);
        store(folders).update(cx, move |accepted| _ = accepted.readings.insert(key, reading));
    }

    /// The options and the bank that were accepted for a part, unless its flags read it otherwise.
    pub(super) fn reading_of(&self, part: &Part) -> Option<(ReadOptions, Bank)> {
        let stored = self.readings.get(&key(&part.source))?;
        let flags = &part.options;
        let options = ReadOptions {
            answers: flags.answers.or(stored.answers),
            columns: flags.columns.clone().or_else(|| stored.columns.as_ref()?.parse().ok()),
            header: if flags.columns.is_some() { flags.header } else { stored.header },
            separator: flags.separator.or(stored.separator),
            encoding: flags
                .encoding
                .or_else(|| Encoding::for_label(stored.encoding.as_ref()?.as_bytes())),
        };
        let bank = if options == *flags { part.bank.clone() } else { part.read(&options) };
        (fingerprint(&bank) == stored.shown).then_some((options, bank))
    }
}

/// The file that holds what has been accepted.
fn store(folders: &Folders) -> Store<Accepted> {
    Store::at(folders.data.join("readings.json"))
}

/// The checksum of a file's bytes, a Word file's text or a sheet's cells, each ended by a zero byte.
fn key(source: &Source) -> String {
    match source {
        Source::Bytes(bytes) => checksum(bytes.iter().copied()),
        Source::Word(text) => checksum(text.bytes()),
        Source::Sheet(sheet) => {
            let cells = sheet.table.rows.iter().flat_map(|row| &row.cells);
            checksum(cells.flat_map(|cell| cell.bytes().chain([0])))
        }
    }
}

/// The checksum of each question's text, options, right answers, kind and picture, each ended by a
/// zero byte. It is stored, so this must never change.
fn fingerprint(bank: &Bank) -> String {
    let texts = bank.questions.iter().flat_map(|question| {
        let mut texts = [std::slice::from_ref(&question.text), &question.options].concat();
        let right = question.marked_answers().into_iter().filter(|(is_right, _)| *is_right);
        texts.extend(right.map(|(_, text)| text));
        texts.extend(question.answer.kind().map(String::from));
        texts.extend(question.picture.as_ref().map(|picture| picture.checksum.clone()));
        texts
    });
    checksum(texts.flat_map(|text| text.into_bytes().into_iter().chain([0])))
}
