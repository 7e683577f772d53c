//! What a file says about an answer that is typed: its spellings, tolerance and case.

use super::accepted::{AcceptedAnswers, Spelling};
use super::wording::{decimal, is_placeholder, one_line, quote};

/// The most characters that a player can type.
pub const MAX_TYPED_CHARS: usize = 100;
/// The most spellings of one answer.
pub const MAX_SPELLINGS: usize = 100;

/// The rules for a typed answer, as they are written.
#[derive(Clone, Debug, Default)]
pub struct TypingRules {
    pub spellings: Vec<String>,
    /// One for each spelling, or one for them all.
    pub tolerances: Vec<String>,
    pub is_case_sensitive: bool,
}

impl TypingRules {
    /// The answers to accept, or why the question cannot be asked.
    pub fn accepted(&self) -> Result<AcceptedAnswers, String> {
        if self.spellings.len() > MAX_SPELLINGS {
            return Err(format!("the answer has more than {MAX_SPELLINGS} spellings"));
        }
        let mut spellings = Vec::<Spelling>::new();
        for (at, written) in self.spellings.iter().enumerate() {
            let Some(text) = one_line(written) else { continue };
            let spelling = Spelling { tolerance: self.tolerance(at)?, text };
            if !spellings.contains(&spelling) {
                spellings.push(spelling);
            }
        }
        if spellings.is_empty() {
            return Err("no right answer is given".into());
        }
        if spellings.iter().all(|spelling| spelling.text.chars().count() > MAX_TYPED_CHARS) {
            return Err(format!(
                "the answer is too long to type: the limit is {MAX_TYPED_CHARS} characters"
            ));
        }
        Ok(AcceptedAnswers { spellings, is_case_sensitive: self.is_case_sensitive })
    }

    /// The tolerance of the spelling at a place, unless it has none.
    fn tolerance(&self, place: usize) -> Result<Option<String>, String> {
        let written = self.tolerances.get(if self.tolerances.len() == 1 { 0 } else { place });
        let Some(written) = written.filter(|text| !is_placeholder(text)) else { return Ok(None) };
        match decimal(written.trim_start_matches(['±', '+', '/', '-', ' '])) {
            Some(amount) => Ok((amount > 0.0).then(|| amount.to_string())),
            None => Err(format!("the tolerance {} is not a number such as 0.5", quote(written))),
        }
    }
}

/// The items in a cell: a JSON list, or texts between line breaks, `|` or semicolons.
pub fn items(cell: &str) -> Vec<String> {
    serde_json::from_str(cell).unwrap_or_else(|_| {
        let parts = cell.split(['\n', '|', ';']).map(str::trim).filter(|part| !part.is_empty());
        parts.take(MAX_SPELLINGS + 1).map(String::from).collect()
    })
}

/// The cell that holds some [`items`].
pub fn items_cell(texts: &[&str]) -> String {
    let plain = texts.join(" | ");
    if items(&plain) == texts { plain } else { serde_json::Value::from(texts).to_string() }
}
