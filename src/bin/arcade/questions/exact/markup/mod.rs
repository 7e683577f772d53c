//! Turning the languages that Moodle keeps its texts in into plain text.

mod html;
mod script;

pub use html::SourceBreaks;
pub use script::Script;

/// The language that a text is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    Html,
    Markdown,
    /// Text that may have some HTML in it.
    Moodle,
    Plain,
}

impl Markup {
    /// Whether a text shows a picture.
    pub fn has_picture(self, text: &str) -> bool {
        self != Self::Plain && text.contains("<img ")
            || self == Self::Markdown && text.contains("![")
    }

    /// The text as a player should see it.
    pub fn render(self, text: &str, breaks: SourceBreaks) -> String {
        // A lone `<b>` or `List<T>` outside HTML is what the question is about.
        let has_tags = || ["</", "<br", "<img "].iter().any(|tag| text.contains(tag));
        let plain = match self {
            Self::Plain => return text.to_owned(),
            Self::Html => html::to_text(text, breaks),
            _ if text.contains('<') && has_tags() => html::to_text(text, SourceBreaks::Kept),
            _ => htmlize::unescape_attribute(text).trim().to_owned(),
        };
        if self == Self::Markdown { without_bold(&plain) } else { plain }
    }
}

/// Removes Markdown's `**` where it pairs up around words, and leaves it in `2 ** 3` or `a**b**c`.
pub fn without_bold(text: &str) -> String {
    if !text.contains('*') {
        return text.to_owned();
    }
    let pieces: Vec<&str> = text.split("**").collect();
    let is_bold = |pair: &[&str]| {
        let follows_operand = pair[0].ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')');
        !follows_operand && !pair[1].is_empty() && pair[1].trim() == pair[1]
    };
    let is_emphasis = pieces.len() % 2 == 1 && pieces.chunks_exact(2).all(is_bold);
    if is_emphasis { pieces.concat() } else { text.to_owned() }
}
