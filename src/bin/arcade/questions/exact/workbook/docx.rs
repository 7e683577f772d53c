//! A Word file as the text that a person would type, with emphasis as in Markdown and tables as TSV.

use std::collections::HashMap;

use super::package::Package;
use super::word_lists::WordLists;
use crate::questions::exact::markup::{Script, without_bold};
use crate::questions::exact::xml::Document;
use crate::questions::{ListStyle::Lettered, limits};
use crate::storage::{ParseError, text};

/// The elements of a picture, and of an equation that no line of text can show.
const PICTURES: [&str; 10] =
    ["blip", "imagedata", "chart", "f", "rad", "nary", "d", "m", "acc", "bar"];
/// The elements that hold what is deleted, or is there twice.
const UNSEEN: [&str; 6] = ["del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "docDefaults"];
/// The fewest cells in a row that is a whole question. Narrower tables only lay out text.
const QUESTION_CELLS: usize = 3;

/// The text of the main part, with a line for each paragraph.
pub fn to_text(xml: &str, package: &mut Package) -> Result<String, ParseError> {
    let lists = WordLists::read(&package.text("word/numbering.xml")?)?;
    let mut walk = Walk { lists, ..Walk::default() };
    for xml in [&package.text("word/styles.xml")?, xml] {
        walk.children(&mut Document::new(xml), "", Formatting::default())?;
    }
    text::normalize(walk.lines.join("\n"))
}

/// What matters of the formatting of a paragraph, a run or a style.
#[derive(Clone, Copy, Default)]
struct Formatting {
    /// Whether it is bold, underlined, highlighted or coloured.
    is_emphasised: bool,
    script: Option<Script>,
    list: usize,
    level: usize,
}

/// What has been read so far.
#[derive(Default)]
struct Walk {
    lists: WordLists,
    styles: HashMap<String, Formatting>,
    /// The paragraphs, and the cells of any open row.
    lines: Vec<String>,
    /// The texts of the open paragraph, each with whether it is emphasised.
    runs: Vec<(bool, String)>,
}

impl Walk {
    /// Reads to the end of the open element, and gives its formatting as its properties change it.
    fn children(
        &mut self,
        document: &mut Document,
        parent: &str,
        mut own: Formatting,
    ) -> Result<Formatting, ParseError> {
        while let Some(element) = document.child()? {
            limits::MAX_CELLS.check(self.lines.len() + self.runs.len())?;
            let name = element.name();
            let value = element.value("val");
            let is_on = !["0", "false", "none"].contains(&&*value);
            // The run properties among a paragraph's are those of its end mark alone.
            if UNSEEN.contains(&name) || (parent, name) == ("pPr", "rPr") {
                document.skip()?;
                continue;
            }
            let mut add = |text: &str| self.add(own.is_emphasised, Script::write(own.script, text));
            match name {
                "t" => {
                    add(&document.content()?);
                    continue;
                }
                "tab" if parent == "r" => add("\t"),
                "br" | "cr" => add("\n"),
                "noBreakHyphen" => add("-"),
                "sym" => add("\u{fffd}"),
                "pStyle" | "rStyle" => own = self.styles.get(&value).copied().unwrap_or(own),
                "b" | "u" | "highlight" => own.is_emphasised |= is_on,
                "color" => own.is_emphasised |= is_colourful(&value),
                "vertAlign" => own.script = Script::named(&value),
                "numId" => own.list = value.parse().unwrap_or(0),
                "ilvl" => own.level = value.parse().unwrap_or(0),
                _ if PICTURES.contains(&name) => add("![](picture)"),
                _ => {}
            }
            let first = self.lines.len();
            let script = Script::named(name).filter(|_| name.len() == 3).or(own.script);
            let inner = self.children(document, name, Formatting { script, ..own })?;
            match name {
                "pPr" | "rPr" | "numPr" => own = inner,
                "style" => _ = self.styles.insert(element.value("styleId"), inner),
                "p" => self.end_paragraph(inner),
                "tc" => self.join_lines(first, |paragraphs| paragraphs.join("\n")),
                "tr" => self.join_lines(first, row),
                _ => {}
            }
        }
        Ok(own)
    }

    /// Adds text to the open paragraph. A space goes with what is before it, however it is set.
    fn add(&mut self, is_emphasised: bool, text: String) {
        match self.runs.last_mut() {
            Some(last) if last.0 == is_emphasised || text.trim().is_empty() => last.1 += &text,
            _ => self.runs.push((is_emphasised, text)),
        }
    }

    /// Makes a line of the runs. Emphasis that starts inside a word marks nothing.
    fn end_paragraph(&mut self, Formatting { list, level, .. }: Formatting) {
        let mut line = String::new();
        for (is_emphasised, text) in self.runs.drain(..) {
            for piece in text.split_inclusive(['\n', '\t']) {
                let words = piece.trim();
                let in_word = line.ends_with(char::is_alphanumeric) && piece.starts_with(words);
                let mark = if is_emphasised && !words.is_empty() && !in_word { "**" } else { "" };
                line += &piece.replacen(words, &format!("{mark}{words}{mark}"), 1);
            }
        }
        let label = self.lists.next_label(list, level).filter(|_| !line.is_empty());
        self.lines.push(label.unwrap_or_default() + &line);
    }

    /// Makes one line of those from `first` on.
    fn join_lines(&mut self, first: usize, join: fn(&[String]) -> String) {
        let lines = self.lines.split_off(first);
        self.lines.push(join(&lines));
    }
}

/// A table's row: as lines if it only lays them out or has a marked option, and otherwise as TSV.
fn row(cells: &[String]) -> String {
    let is_bold = |cell: &&String| cell.starts_with("**") && cell.len() > "**B**".len();
    let has_mark = cells.iter().filter(is_bold).count() == 1 && !is_bold(&&cells[0]);
    let mut lines = cells.iter().take(2).flat_map(|cell| cell.lines());
    if cells.len() < QUESTION_CELLS && !cells.concat().contains('\n') {
        return cells.join("\t");
    }
    if cells.len() < QUESTION_CELLS || has_mark || lines.any(|line| Lettered.place(line).is_some())
    {
        return format!("\n{}", cells[usize::from(cells[0].parse::<u32>().is_ok())..].join("\n"));
    }
    let quoted = |cell: &String| match without_bold(cell) {
        plain if plain.contains(['"', '\n', '\t']) => format!("\"{}\"", plain.replace('"', "\"\"")),
        plain => plain,
    };
    Vec::from_iter(cells.iter().map(quoted)).join("\t")
}

/// Whether a colour such as `FF0000` is far from grey.
fn is_colourful(hex: &str) -> bool {
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).unwrap_or(0).to_be_bytes();
    red.max(green).max(blue) - red.min(green).min(blue) > 0x50
}
