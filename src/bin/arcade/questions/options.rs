//! The flags that tell how to read a file, where its content leaves that open.

use encoding_rs::Encoding;

use super::{AnswerStyle, Role};

/// The most columns that `--columns` names.
pub const MAX_NAMED_COLUMNS: usize = 64;

/// The roles of a table's columns, from the left. Flags are kept until the program ends.
type ColumnList = &'static [Role];

/// The flags that settle what a file leaves open.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct ReadOptions {
    /// How a file names the right answer [default: worked out from the file]
    #[arg(long, value_name = "STYLE")]
    pub answers: Option<AnswerStyle>,
    /// A table's columns in order, with commas between: question, option, right, wrong, answer,
    /// topic, hint, difficulty, explanation, time or skip
    #[arg(long, value_name = "LIST", value_parser = parse_columns)]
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

/// Each name that `--columns` takes, with the role of such a column.
const COLUMN_NAMES: [(&str, Role); 11] = [
    ("question", Role::Question),
    ("option", Role::Option(None)),
    ("right", Role::Right),
    ("wrong", Role::Wrong),
    ("answer", Role::Answer),
    ("topic", Role::Topic),
    ("hint", Role::Hint),
    ("difficulty", Role::Difficulty),
    ("explanation", Role::Explanation),
    ("time", Role::Time),
    ("skip", Role::Ignored),
];

/// The name that `--columns` has for a role.
pub fn column_name(role: Role) -> &'static str {
    COLUMN_NAMES.iter().find(|&&(_, own)| own == role).map_or("skip", |(name, _)| name)
}

/// Reads a list such as `question,right,wrong,wrong`, which must be enough to make a question.
pub fn parse_columns(list: &str) -> Result<ColumnList, String> {
    let role = |name: &str| {
        let found = COLUMN_NAMES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
        let all = || COLUMN_NAMES.map(|(name, _)| name).join(",");
        found.map(|&(_, role)| role).ok_or_else(|| format!("{name:?} is not one of {}", all()))
    };
    let roles: Vec<Role> = list.split(',').map(role).collect::<Result<_, _>>()?;
    if roles.len() > MAX_NAMED_COLUMNS {
        return Err(format!("at most {MAX_NAMED_COLUMNS} columns can be named"));
    }
    let count = |role| roles.iter().filter(|&&other| other == role).count();
    let may_repeat = [Role::Option(None), Role::Wrong, Role::Ignored];
    if let Some(&role) = roles.iter().find(|role| count(**role) > 1 && !may_repeat.contains(role)) {
        return Err(format!("only one column can be the {}", column_name(role)));
    }
    let lacks_wrong = count(Role::Right) > 0 && count(Role::Wrong) + count(Role::Option(None)) == 0;
    if count(Role::Question) == 0 || count(Role::Answer) + count(Role::Right) != 1 || lacks_wrong {
        return Err("name a question, and either option and answer, or right and wrong".into());
    }
    Ok(roles.leak())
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
