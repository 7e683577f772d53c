//! The flags that tell how to read a file, where its content leaves that open.

use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;

use super::{AnswerStyle, Role};

/// The most columns that `--columns` names.
pub const MAX_NAMED_COLUMNS: usize = 64;

/// The flags that settle what a file leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
pub struct ReadOptions {
    /// How a file names the right answer [default: worked out from the file]
    #[arg(long, value_name = "STYLE")]
    pub answers: Option<AnswerStyle>,
    /// A table's columns in order, with commas between: question, option, answer, right, wrong,
    /// topic, hint, difficulty, explanation, time, spellings, picture or skip
    #[arg(long, value_name = "LIST")]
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

/// The roles of a table's columns, from the left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ColumnList(pub Vec<Role>);

impl ColumnList {
    /// Each role that a column can be given, with its name.
    pub const NAMES: [(&str, Role); 13] = [
        ("question", Role::Question),
        ("option", Role::Option(None)),
        ("answer", Role::Answer),
        ("right", Role::Right),
        ("wrong", Role::Wrong),
        ("topic", Role::Topic),
        ("hint", Role::Hint),
        ("difficulty", Role::Difficulty),
        ("explanation", Role::Explanation),
        ("time", Role::Time),
        ("spellings", Role::Spellings),
        ("picture", Role::Picture),
        ("skip", Role::Ignored),
    ];

    /// The roles that several columns may have.
    pub const REPEATABLE: [Role; 5] =
        [Role::Option(None), Role::Wrong, Role::Spellings, Role::Picture, Role::Ignored];

    /// The name of a role.
    pub fn name(role: Role) -> &'static str {
        Self::NAMES.iter().find(|&&(_, own)| own == role).map_or("skip", |(name, _)| name)
    }

    /// Says why the roles do not make a question, if they do not.
    pub fn check(&self) -> Result<(), String> {
        if self.0.len() > MAX_NAMED_COLUMNS {
            return Err(format!("at most {MAX_NAMED_COLUMNS} columns can be named"));
        }
        let count = |role| self.0.iter().filter(|&&other| other == role).count();
        let is_repeated = |role: &&Role| count(**role) > 1 && !Self::REPEATABLE.contains(role);
        if let Some(&role) = self.0.iter().find(is_repeated) {
            return Err(format!("only one column can be the {}", Self::name(role)));
        }
        let lacks_wrong = count(Role::Right) > count(Role::Wrong) + count(Role::Option(None));
        if count(Role::Question) == 0
            || count(Role::Answer) + count(Role::Right) != 1
            || lacks_wrong
        {
            return Err(
                "name a question, and either an answer with any options, or right and wrong".into(),
            );
        }
        Ok(())
    }
}

impl FromStr for ColumnList {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let role = |name: &str| {
            let found = Self::NAMES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
            let all = || Self::NAMES.map(|(name, _)| name).join(",");
            found.map(|&(_, role)| role).ok_or_else(|| format!("{name:?} is not one of {}", all()))
        };
        let columns = Self(list.split(',').map(role).collect::<Result<_, _>>()?);
        columns.check().map(|()| columns)
    }
}

impl fmt::Display for ColumnList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().copied().map(Self::name)).join(","))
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
