//! The questions as they are read, and what was skipped, as rows of text.

use arcade::{Profile, Style, text_width};

use crate::questions::{Bank, Question};
use crate::shell::theme::{self, Role};
use crate::shell::words::{counted, spelled, spelled_lines};
use crate::storage::{ParseError, printable};

/// The most questions, skips or warnings that are listed, so that a huge file scrolls smoothly.
const MAX_LISTED: usize = 1000;
/// The columns between options that share a row.
const GAP: &str = "  ";

/// What to do about a table that gives no question.
const MEND_COLUMNS: &str = "Select a column with ←→, and change its role with Space. A table needs a \
    Question, and either an Answer with any Options, or the Right answer and Wrong ones.";

/// The pieces of one row, from the left.
pub type ListingRow = Vec<(String, Style)>;

/// Rows of one width.
struct Listing {
    rows: Vec<ListingRow>,
    width: i32,
    profile: Profile,
}

/// A bank's questions, and then its skips and warnings.
pub fn rows(bank: &Bank, width: i32, profile: Profile) -> Vec<ListingRow> {
    let mut listing = Listing { rows: Vec::new(), width, profile };
    if let Some(refusal) = bank.refusal() {
        let advice = match bank.table {
            Some(_) => MEND_COLUMNS.into(),
            None => format!("The file {}", printable(&refusal.cause)),
        };
        listing.add("", theme::BAD, "No question is read this way.", theme::BAD);
        listing.add("", theme::TEXT, &advice, theme::TEXT);
        listing.rows.push(Vec::new());
    }
    let digits = bank.questions.len().min(MAX_LISTED).to_string().len();
    for (number, question) in (1..=MAX_LISTED).zip(&bank.questions) {
        listing.add_question(&format!("{number:digits$}. "), question);
    }
    listing.add_remainder(bank.questions.len());
    listing.add_errors("Skipped", theme::BAD, &bank.skipped);
    listing.add_errors("Warnings", theme::NOTICE, &bank.warnings);
    listing.rows.pop_if(|row| row.is_empty());
    listing.rows
}

impl Listing {
    /// Adds text that hangs beside a label.
    fn add(&mut self, label: &str, label_style: Style, text: &str, style: Style) {
        let indent = text_width(label);
        let mut label = (label.to_owned(), label_style);
        for line in spelled_lines(text, self.width - indent, self.profile) {
            let label = std::mem::replace(&mut label, (" ".repeat(indent as usize), theme::TEXT));
            self.rows.push(vec![label, (line, style)]);
        }
    }

    /// Adds a question, with its options or spellings on one row if they fit.
    fn add_question(&mut self, label: &str, question: &Question) {
        self.add(label, theme::FAINT, &question.text, theme::STRONG);
        let indent = " ".repeat(label.len());
        let answers = question.marked_answers();
        let options = answers.iter().map(|&(is_right, ref option)| {
            (is_right, option, if is_right { Role::Good.filled() } else { Role::Surface.behind() })
        });
        let mut row = vec![(indent.clone(), theme::TEXT)];
        for (is_right, option, style) in options.clone() {
            let sign = if is_right { " +" } else { "" };
            row.push((spelled(format_args!("{sign} {option} "), self.profile), style));
            row.push((GAP.into(), theme::TEXT));
        }
        row.pop();
        let width: i32 = row.iter().map(|(text, _)| text_width(text)).sum();
        if width <= self.width && !question.options.iter().any(|option| option.contains('\n')) {
            self.rows.push(row);
        } else {
            for (is_right, option, style) in options {
                let (sign, sign_style) =
                    if is_right { ('+', theme::GOOD) } else { ('·', theme::FAINT) };
                self.add(&format!("{indent}{sign} "), sign_style, option, style);
            }
        }
        let given = question.details().into_iter().map(|(name, value)| format!("{name}: {value}"));
        if let Some(line) = given.reduce(|first, second| format!("{first} · {second}")) {
            self.add(&indent, theme::TEXT, &line, theme::FAINT);
        }
        self.rows.push(Vec::new());
    }

    /// Adds some errors under a heading, if there are any.
    fn add_errors(&mut self, heading: &str, style: Style, errors: &[ParseError]) {
        if errors.is_empty() {
            return;
        }
        self.add("", style, heading, style);
        for ParseError { line, cause } in errors.iter().take(MAX_LISTED) {
            let label = line.map(|line| format!("Line {line}: ")).unwrap_or_default();
            self.add(&label, theme::FAINT, &printable(cause), theme::TEXT);
        }
        self.rows.push(Vec::new());
        self.add_remainder(errors.len());
    }

    /// Says how many of some things are not listed, if any are not.
    fn add_remainder(&mut self, count: usize) {
        if let more @ 1.. = count.saturating_sub(MAX_LISTED) {
            let line = format!(
                "And {}, which arcade check --show lists.",
                counted(more, "other", "others")
            );
            self.add("", theme::NOTICE, &line, theme::NOTICE);
            self.rows.push(Vec::new());
        }
    }
}
