//! Naming the format that an unread text is nearest to, and its first line that does not fit.

use crate::questions::Format;
use crate::questions::lines::numbered_lines;
use crate::questions::wording::quote;
use crate::storage::ParseError;

/// The refusal of a text that no reader took, and that is no table.
pub fn refusal(text: &str) -> ParseError {
    let is_content = |(_, line): &(usize, &str)| !line.trim().is_empty() && !line.starts_with("<?");
    let (line, first) = numbered_lines(text).find(is_content).unwrap_or((1, ""));
    let (format, expected) = match first.trim_start().as_bytes() {
        [b'<', ..] => (Format::MoodleXml, "a <quiz> element"),
        [b'[' | b'{', ..] => (Format::Json, "a list of objects, with their keys in double quotes"),
        [b':', b':', ..] | [b'$', ..] => {
            (Format::Gift, "a question with answers as in {=right ~wrong}")
        }
        _ => {
            (Format::Text, "a question, its options one a line, and then a line such as Answer: B")
        }
    };
    let found = quote(first.trim());
    let cause = format!(
        "is not a question file; it is nearest to {format}, but at {found} it needs {expected}"
    );
    ParseError::at(line, cause)
}
