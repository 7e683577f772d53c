//! What the owner can change about a reading.

use encoding_rs::Encoding;

use crate::questions::{AnswerStyle, ColumnList, Doubt, Role};
use crate::quiz::import::Part;

/// The encodings to step through, the most used first. `--encoding` takes any other.
const ENCODINGS: [&Encoding; 19] = [
    encoding_rs::WINDOWS_1252,
    encoding_rs::WINDOWS_1250,
    encoding_rs::WINDOWS_1251,
    encoding_rs::UTF_8,
    encoding_rs::WINDOWS_1253,
    encoding_rs::WINDOWS_1254,
    encoding_rs::WINDOWS_1255,
    encoding_rs::WINDOWS_1256,
    encoding_rs::WINDOWS_1257,
    encoding_rs::WINDOWS_1258,
    encoding_rs::WINDOWS_874,
    encoding_rs::ISO_8859_2,
    encoding_rs::KOI8_U,
    encoding_rs::MACINTOSH,
    encoding_rs::SHIFT_JIS,
    encoding_rs::EUC_JP,
    encoding_rs::GBK,
    encoding_rs::BIG5,
    encoding_rs::EUC_KR,
];

/// The styles of answer to step through. The two that are most often confused are neighbours.
const STYLES: [AnswerStyle; 4] =
    [AnswerStyle::OneBased, AnswerStyle::ZeroBased, AnswerStyle::Letter, AnswerStyle::Text];

/// One thing that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The role of the column at this place.
    Column(usize),
    Answers,
    Header,
    Encoding,
}

/// Which way to step through some values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Next,
    Previous,
}

impl Step {
    /// The value beside `current`, wrapping round, or the first if `current` is not among them.
    pub fn from<T: Copy + PartialEq>(self, current: Option<T>, values: &[T]) -> Option<T> {
        let stride = if self == Self::Next { 1 } else { values.len().saturating_sub(1) };
        let place = values.iter().position(|&value| Some(value) == current);
        values.get(place.map_or(0, |place| (place + stride) % values.len())).copied()
    }
}

impl Control {
    /// The controls that a part has, in the order on screen.
    pub fn all(part: &Part) -> Vec<Self> {
        let table = part.bank.table.as_ref();
        let columns = (0..table.map_or(0, |table| table.columns.0.len())).map(Self::Column);
        let settings = [
            (Self::Answers, part.bank.answers.is_some()),
            (Self::Header, table.is_some_and(|table| table.has_header.is_some())),
            (Self::Encoding, part.options.encoding.or(part.bank.encoding).is_some()),
        ];
        columns.chain(settings.into_iter().filter(|found| found.1).map(|found| found.0)).collect()
    }

    /// The control to start at: the one for the first doubt, or else the first.
    pub fn first(part: &Part) -> Option<Self> {
        match part.doubts.first() {
            Some(Doubt::Answers(..)) => Some(Self::Answers),
            Some(Doubt::Encoding(_)) => Some(Self::Encoding),
            _ => Self::all(part).first().copied(),
        }
    }

    /// Steps its value, and reads the part again. `roles` are the columns' before this one was
    /// selected, so that stepping past a role gives it back to the column that had it.
    pub fn change(self, step: Step, part: &mut Part, roles: &ColumnList) {
        let Part { options, bank, .. } = part;
        let table = bank.table.as_ref();
        match self {
            Self::Answers => options.answers = step.from(bank.answers, &STYLES),
            Self::Encoding => {
                options.encoding = step.from(options.encoding.or(bank.encoding), &ENCODINGS)
            }
            Self::Header => {
                options.header = table.is_some_and(|table| table.has_header == Some(false));
                options.columns = table.map(|table| table.columns.clone());
            }
            Self::Column(at) => {
                let current = table.and_then(|table| table.columns.0.get(at)).copied();
                let role = step.from(current, &ColumnList::NAMES.map(|(_, role)| role));
                options.header = table.is_some_and(|table| table.has_header == Some(true));
                options.columns = role.map(|role| with_role(roles, at, role));
            }
        }
        part.bank = part.read(&part.options);
    }
}

/// The columns with a role at one place. Any other that had it, and may not share it, is skipped.
fn with_role(columns: &ColumnList, at: usize, role: Role) -> ColumnList {
    let names_answer = |role| [Role::Answer, Role::Right].contains(&role);
    let gives_way = |other| {
        other == role && !ColumnList::REPEATABLE.contains(&role)
            || names_answer(other) && names_answer(role)
    };
    let new_role = |(place, &other): (usize, &Role)| {
        if place == at {
            return role;
        }
        if gives_way(other) { Role::Ignored } else { other }
    };
    ColumnList(columns.0.iter().enumerate().map(new_role).collect())
}
