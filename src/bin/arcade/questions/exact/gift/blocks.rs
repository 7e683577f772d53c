//! Cutting a GIFT file into one block for each question.

use std::rc::Rc;

use super::escapes::unescaped;
use crate::questions::exact::moodle::topic_of;
use crate::questions::lines::numbered_lines;
use crate::questions::wording::strip_keyword;

/// The lines of one question, without comments.
pub struct GiftBlock {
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
pub fn split(text: &str) -> Vec<GiftBlock> {
    let mut blocks: Vec<GiftBlock> = Vec::new();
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
            // The stem may hold code, which needs its indentation.
            Some(block) if section == Section::Stem => block.text.extend(["\n", raw.trim_end()]),
            Some(block) => block.text.extend(["\n", text]),
            None => {
                blocks.push(GiftBlock { line, text: text.to_owned(), topic: Rc::clone(&topic) });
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
