//! Turning the languages that Moodle keeps its texts in into plain text.

mod html;
mod script;

pub use html::SourceBreaks;
pub use script::Script;

/// The language that a text is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Markup {
    Html,
    Markdown,
    /// Text that may have some HTML in it.
    #[default]
    Moodle,
    Plain,
}

impl Markup {
    /// The addresses of the first two pictures that a text shows. No question may have more than one.
    pub fn pictures(self, text: &str) -> Vec<String> {
        let tags = text.split("<img ").skip(1).filter(|_| self != Self::Plain);
        let links = text.split("![").skip(1).filter(|_| self == Self::Markdown);
        let linked = links.filter_map(|link| link.split_once("](")?.1.split([')', ' ']).next());
        let addresses = tags.map(|tag| image_address(tag).unwrap_or_default()).chain(linked);
        addresses.take(2).map(|address| htmlize::unescape_attribute(address).into()).collect()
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
        if self == Self::Markdown { without_bold(&without_picture_link(&plain)) } else { plain }
    }
}

/// The `src` of an `<img>` tag, given the text after its name.
fn image_address(tag: &str) -> Option<&str> {
    let (_, value) = tag.split_once("src=")?;
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split([' ', '>']).next(),
    }
}

/// Some Markdown without its first link to a picture.
fn without_picture_link(text: &str) -> String {
    let around = text.split_once("![").and_then(|(before, link)| {
        Some([before, link.split_once("](")?.1.split_once(')')?.1].concat())
    });
    around.unwrap_or_else(|| text.into())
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
