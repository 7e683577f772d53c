//! GIFT's escapes, and its way of naming a text's markup.

use crate::questions::exact::markup::{Markup, SourceBreaks};
use crate::questions::wording::strip_keyword;

/// The characters that a backslash makes literal.
const ESCAPABLE: &str = "~=#{}:\\";

/// The markup that a text declares, as in `[html]`, and the text after that.
pub fn declared_markup(text: &str, default: Markup) -> (Markup, &str) {
    let names = [
        ("[html]", Markup::Html),
        ("[markdown]", Markup::Markdown),
        ("[moodle]", Markup::Moodle),
        ("[plain]", Markup::Plain),
    ];
    let strip = |(name, markup)| Some((markup, strip_keyword(text.trim_start(), name)?));
    names.into_iter().find_map(strip).unwrap_or((default, text))
}

/// A text as a player should see it, in the markup that it declares or else in `default`.
pub fn render(source: &str, default: Markup) -> String {
    let (markup, source) = declared_markup(source, default);
    markup.render(&unescape(source.trim()), SourceBreaks::Kept)
}

/// The characters of a text that no backslash escapes, with their offsets.
pub fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        loop {
            let (at, c) = chars.next()?;
            if c != '\\' || chars.next_if(|&(_, next)| ESCAPABLE.contains(next)).is_none() {
                return Some((at, c));
            }
        }
    })
}

/// Resolves the escapes. Outside `<pre>`, a line break in the file is a space; `\n` is a real one.
pub fn unescape(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    let mut chars = source.chars().peekable();
    let mut in_pre = false;
    while let Some(c) = chars.next() {
        text.push(match c {
            '\n' if !in_pre => {
                while chars.next_if(|&next| next == ' ' || next == '\t').is_some() {}
                ' '
            }
            '\\' if chars.next_if_eq(&'n').is_some() => '\n',
            '\\' => chars.next_if(|&next| ESCAPABLE.contains(next)).unwrap_or('\\'),
            c => c,
        });
        in_pre = text.ends_with("<pre") || in_pre && !text.ends_with("</pre");
    }
    text
}
