//! The flags that tell how to read a file, where its content leaves that open.

use clap::ValueEnum;
use encoding_rs::Encoding;

use super::answers::AnswerStyle;

/// The most columns that `--columns` names.
pub const MAX_NAMED_COLUMNS: usize = 64;

/// The flags that settle what a file leaves open.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct ReadOptions {
    /// How a file names the right answer [default: worked out from the file]
    #[arg(long, value_name = "STYLE")]
    pub answers: Option<AnswerStyle>,
    /// A table's columns in order, with commas between: question, option, right, wrong, answer,
    /// topic, hint, difficulty, explanation, time or skip
    #[arg(long, value_name = "LIST", value_parser = ColumnList::parse)]
    pub columns: Option<ColumnList>,
    /// With --columns, the first row is not a question
    #[arg(long, requires = "columns")]
    pub header: bool,
    /// The character between a table's cells, or `tab`
    #[arg(long, value_name = "CHAR", value_parser = parse_separator)]
    pub separator: Option<char>,
    /// The encoding of a question file, such as windows-1250, shift_jis or utf-16le
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    pub encoding: Option<&'static Encoding>,
}

/// What one column of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ColumnKind {
    Question,
    /// One option, or all of them if it is the only such column.
    Option,
    /// The text of the right answer, which is not among the other columns.
    Right,
    Wrong,
    /// The letter, number or text of the right option.
    Answer,
    Topic,
    Hint,
    Difficulty,
    Explanation,
    Time,
    Skip,
}

impl ColumnKind {
    /// The names of some kinds, as `--columns` takes them.
    pub fn join(kinds: &[Self]) -> String {
        let values = kinds.iter().filter_map(Self::to_possible_value);
        values.map(|value| value.get_name().to_owned()).collect::<Vec<_>>().join(",")
    }
}

/// The columns that `--columns` names, which are enough to make a question.
#[derive(Clone, Copy, Debug)]
pub struct ColumnList {
    kinds: [ColumnKind; MAX_NAMED_COLUMNS],
    len: usize,
}

impl ColumnList {
    /// Reads a list such as `question,right,wrong,wrong`.
    pub fn parse(list: &str) -> Result<Self, String> {
        use ColumnKind::{Answer, Option, Question, Right, Skip, Wrong};
        let kind = |name: &str| {
            ColumnKind::from_str(name.trim(), true).map_err(|_| {
                format!("{name:?} is not one of {}", ColumnKind::join(ColumnKind::value_variants()))
            })
        };
        let named: Vec<ColumnKind> = list.split(',').map(kind).collect::<Result<_, _>>()?;
        let mut kinds = [Skip; MAX_NAMED_COLUMNS];
        let too_many = || format!("at most {MAX_NAMED_COLUMNS} columns can be named");
        kinds.get_mut(..named.len()).ok_or_else(too_many)?.copy_from_slice(&named);
        let count = |kind| named.iter().filter(|&&other| other == kind).count();
        let is_repeated = |kind: &&_| count(**kind) > 1 && ![Option, Wrong, Skip].contains(kind);
        if let Some(&kind) = named.iter().find(is_repeated) {
            return Err(format!("only one column can be the {}", ColumnKind::join(&[kind])));
        }
        let lacks_wrong = count(Right) > 0 && count(Wrong) + count(Option) == 0;
        if count(Question) == 0 || count(Answer) + count(Right) != 1 || lacks_wrong {
            return Err("name a question, and either option and answer, or right and wrong".into());
        }
        Ok(Self { kinds, len: named.len() })
    }

    /// The columns, from the left.
    pub fn kinds(&self) -> &[ColumnKind] {
        &self.kinds[..self.len]
    }
}

/// Reads the value of `--separator`.
fn parse_separator(text: &str) -> Result<char, &'static str> {
    match text.parse() {
        _ if text == "\\t" || text.eq_ignore_ascii_case("tab") => Ok('\t'),
        Ok('"' | '\n' | '\r') => Err("a quote or a line break cannot separate cells"),
        Ok(separator) => Ok(separator),
        Err(_) => Err("give one character, or the word tab"),
    }
}

/// Reads the value of `--encoding`.
fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label such as utf-8, utf-16le, windows-1250, koi8-r, shift_jis or gbk")
}
