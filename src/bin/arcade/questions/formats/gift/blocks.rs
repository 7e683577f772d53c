//! Cutting a GIFT file into one block for each question.

use std::rc::Rc;

use super::markup::unescaped;
use crate::questions::formats::numbered_lines;
use crate::questions::wording::strip_keyword;

/// The lines of one question, without comments.
pub struct Block {
    pub line: usize,
    pub text: String,
    /// The category that the question is in, or nothing.
    pub topic: Rc<str>,
}

/// How far the block that is being read has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    BetweenBlocks,
    Stem,
    Answers,
    Tail,
}

/// Cuts a file at its blank lines, allowing for those that people add or leave out.
pub fn split(text: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut topic = Rc::from("");
    let mut section = Section::BetweenBlocks;
    let mut follows_blank = false;
    for (line, raw) in numbered_lines(text) {
        let text = raw.trim();
        if text.is_empty() || text.starts_with("//") {
            follows_blank |= text.is_empty();
            continue;
        }
        if let Some(path) = strip_keyword(text, "$CATEGORY:") {
            topic = topic_of(path).into();
            section = Section::BetweenBlocks;
            continue;
        }
        let continues = match section {
            Section::BetweenBlocks => false,
            _ if text.starts_with("::") => false,
            Section::Stem => {
                !follows_blank || text == "{" || text.starts_with('{') && text.ends_with('}')
            }
            Section::Answers => !follows_blank || text.starts_with(['=', '~', '#', '}']),
            Section::Tail => !follows_blank,
        };
        match blocks.last_mut().filter(|_| continues) {
            Some(block) => block.text.extend(["\n", text]),
            None => {
                blocks.push(Block { line, text: text.to_owned(), topic: Rc::clone(&topic) });
                section = Section::Stem;
            }
        }
        section = unescaped(text).fold(section, |section, (_, c)| match c {
            '{' => Section::Answers,
            '}' => Section::Tail,
            _ => section,
        });
        follows_blank = false;
    }
    blocks
}

/// The last name in a path such as `$course$/top/Default for Biology/Cells`.
fn topic_of(path: &str) -> String {
    /// Every question gets a copy of the topic, so its length must be bounded.
    const MAX_CHARS: usize = 200;
    // Moodle doubles a slash that is part of a name. Decoded text holds no NUL to confuse with it.
    let path = path.replace("//", "\0");
    let is_name = |part: &&str| {
        let is_context = part.starts_with('$') && part.ends_with('$');
        !is_context && !["", "top"].contains(part)
    };
    let name = path.rsplit('/').map(str::trim).find(is_name).unwrap_or_default();
    let name = name.strip_prefix("Default for ").unwrap_or(name).replace('\0', "/");
    htmlize::unescape_attribute(name).chars().take(MAX_CHARS).collect()
}
