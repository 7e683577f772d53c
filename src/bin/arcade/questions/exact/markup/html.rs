//! HTML as plain text, in which raised and lowered text, `<pre>` and numbered lists keep their meaning.

use super::Script;
use crate::questions::limits;
use crate::questions::wording::list_label;

/// The tags that stand for a line break.
const BREAKING_TAGS: [&str; 13] =
    ["br", "p", "div", "li", "tr", "ul", "ol", "pre", "blockquote", "h1", "h2", "h3", "h4"];

/// What becomes of a line break in the source, outside `<pre>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceBreaks {
    Kept,
    Spaces,
}

/// The text that some HTML shows.
pub fn to_text(html: &str, breaks: SourceBreaks) -> String {
    let mut writer = Writer::default();
    let mut rest = html;
    while let Some((before, after)) = rest.split_once('<') {
        writer.text(before, breaks);
        rest = if let Some(comment) = after.strip_prefix("!--") {
            comment.split_once("-->").map_or("", |(_, rest)| rest)
        } else if let Some((tag, rest)) = Tag::split(after) {
            writer.tag(&tag);
            rest
        } else {
            writer.text("<", breaks);
            after
        };
    }
    writer.text(rest, breaks);
    while !writer.scripts.is_empty() {
        writer.close_script();
    }
    writer.text.trim_end().trim_start_matches('\n').to_owned()
}

/// An opening or closing tag.
struct Tag<'a> {
    /// In lower case, with the `/` of a closing tag.
    name: String,
    attributes: &'a str,
}

impl<'a> Tag<'a> {
    /// Splits what follows a `<` into a tag and the rest, if it is one.
    fn split(text: &'a str) -> Option<(Self, &'a str)> {
        let (inside, after) = text.split_at(text.find(['<', '>'])?);
        let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        let name = name.trim_end_matches('/');
        let bare = name.strip_prefix('/').unwrap_or(name);
        let is_name = bare.starts_with(|c: char| c.is_ascii_alphabetic())
            && bare.chars().all(|c| c.is_ascii_alphanumeric() || ":-".contains(c));
        let rest = after.strip_prefix('>').filter(|_| is_name || name.starts_with('!'))?;
        Some((Self { name: name.to_ascii_lowercase(), attributes }, rest))
    }

    /// How its style raises or lowers its text, as in what is pasted from a word processor.
    fn script(&self) -> Option<Script> {
        Script::named(self.attributes.split_once("vertical-align:")?.1.trim_start())
    }

    /// The value of an attribute that holds one word.
    fn attribute(&self, name: &str) -> Option<&'a str> {
        let mut pairs = self.attributes.split_whitespace().filter_map(|pair| pair.split_once('='));
        Some(pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?.1.trim_matches(['"', '\'']))
    }
}

/// An open `<ol>` or `<ul>`.
struct List {
    /// Its `type`: `1`, `a`, `A`, `i` or `I`. A `<ul>` has none.
    counting: Option<char>,
    next: usize,
}

/// The text so far, and the elements that are open.
#[derive(Default)]
struct Writer {
    text: String,
    /// Each open `<sup>` or `<sub>`, with the offset at which its text starts.
    scripts: Vec<(Script, usize)>,
    /// For each open `<span>`, whether it opened one of the scripts.
    spans: Vec<bool>,
    lists: Vec<List>,
    /// The label of a list item whose text has not started.
    label: Option<String>,
    /// The space or line break that is owed before the next word.
    gap: Option<char>,
    in_pre: bool,
    is_hidden: bool,
}

impl Writer {
    /// Adds the text between two tags.
    fn text(&mut self, source: &str, breaks: SourceBreaks) {
        if self.is_hidden {
            return;
        }
        for c in htmlize::unescape_attribute(source).chars() {
            match c {
                '\n' if self.in_pre && self.gap == Some('\n') => {}
                '\n' if !self.in_pre && breaks == SourceBreaks::Kept => self.gap = Some('\n'),
                c if !self.in_pre && c.is_ascii_whitespace() => self.gap = self.gap.or(Some(' ')),
                c => {
                    let is_line_start = self.text.is_empty() || self.text.ends_with('\n');
                    self.text.extend(self.gap.take().filter(|_| !is_line_start));
                    if let Some(label) = self.label.take() {
                        self.text.extend([&label, ". "]);
                    }
                    self.text.push(c);
                }
            }
        }
    }

    /// Acts on a tag.
    fn tag(&mut self, tag: &Tag) {
        let may_nest = limits::MAX_NESTING.check(self.scripts.len() + self.lists.len() + 1).is_ok();
        match tag.name.as_str() {
            "br" if self.in_pre => return self.text.push('\n'),
            "style" | "script" => self.is_hidden = true,
            "/style" | "/script" => self.is_hidden = false,
            "pre" | "/pre" => self.in_pre = tag.name == "pre",
            "sup" if may_nest => self.scripts.push((Script::Raised, self.text.len())),
            "sub" if may_nest => self.scripts.push((Script::Lowered, self.text.len())),
            "/sup" | "/sub" => self.close_script(),
            "span" => {
                let is_new =
                    |script: &Script| self.scripts.last().is_none_or(|open| open.0 != *script);
                let script = tag.script().filter(|script| may_nest && is_new(script));
                self.scripts.extend(script.map(|script| (script, self.text.len())));
                self.spans.push(script.is_some());
            }
            "/span" if self.spans.pop() == Some(true) => self.close_script(),
            "ul" if may_nest => self.lists.push(List { counting: None, next: 1 }),
            "ol" if may_nest => self.lists.push(List {
                counting: tag.attribute("type").and_then(|kind| kind.parse().ok()).or(Some('1')),
                next: tag.attribute("start").and_then(|start| start.parse().ok()).unwrap_or(1),
            }),
            "/ol" | "/ul" => drop(self.lists.pop()),
            "li" => {
                self.label = self.lists.last_mut().and_then(|list| {
                    list.next = list.next.saturating_add(1);
                    Some(list_label(list.counting?, list.next - 1))
                })
            }
            "/li" => self.label = None,
            "td" | "th" => self.gap = self.gap.or(Some(' ')),
            _ => {}
        }
        if BREAKING_TAGS.contains(&tag.name.trim_start_matches('/')) {
            self.gap = Some('\n');
        }
    }

    /// Rewrites the text of the innermost `<sup>` or `<sub>`.
    fn close_script(&mut self) {
        let Some((script, start)) = self.scripts.pop() else { return };
        let written = self.text.split_off(start);
        self.text += &Script::write(Some(script), &written);
    }
}

#[cfg(test)]
mod tests;
