//! The labels that Word gives the items of its lists, which are not in their text.

use std::collections::HashMap;

use crate::questions::exact::xml::Document;
use crate::questions::wording::list_label;
use crate::storage::ParseError;

/// How many levels a list has.
const LEVELS: usize = 9;

/// The lists of a document, and how far each has counted.
#[derive(Default)]
pub struct WordLists {
    /// The definition of each list. Lists that share one count on from each other.
    definitions: HashMap<usize, usize>,
    /// The number format and the first number, by definition and level.
    formats: HashMap<(usize, usize), String>,
    starts: HashMap<(usize, usize), usize>,
    /// The number from which a list starts again when it is first used, by list and level.
    restarts: HashMap<(usize, usize), usize>,
    /// The last number of each level, by definition.
    counts: HashMap<usize, [Option<usize>; LEVELS]>,
}

impl WordLists {
    /// Reads the numbering part.
    pub fn read(xml: &str) -> Result<Self, ParseError> {
        let mut lists = Self::default();
        let mut document = Document::new(xml);
        let [mut definition, mut list, mut level] = [0; 3];
        while let Some(element) = document.next_element()? {
            let number = |name| element.value(name).parse().unwrap_or(0);
            match element.name() {
                "abstractNum" => definition = number("abstractNumId"),
                "num" => list = number("numId"),
                "lvl" | "lvlOverride" => level = number("ilvl"),
                "abstractNumId" => {
                    definition = number("val");
                    lists.definitions.insert(list, definition);
                }
                "numFmt" => _ = lists.formats.insert((definition, level), element.value("val")),
                "start" => _ = lists.starts.insert((definition, level), number("val")),
                "startOverride" => _ = lists.restarts.insert((list, level), number("val")),
                _ => {}
            }
        }
        Ok(lists)
    }

    /// Counts an item, and gives its label with the space after it.
    pub fn next_label(&mut self, list: usize, level: usize) -> Option<String> {
        let definition = *self.definitions.get(&list)?;
        let (count, deeper) =
            self.counts.entry(definition).or_default().get_mut(level..)?.split_first_mut()?;
        let start = self.starts.get(&(definition, level)).copied().unwrap_or(1);
        let next = count.map_or(start, |last| last.saturating_add(1));
        let number = *count.insert(self.restarts.remove(&(list, level)).unwrap_or(next));
        deeper.fill(None);
        let counting = match &**self.formats.get(&(definition, level))? {
            "none" => return None,
            "bullet" => return Some("- ".into()),
            "lowerRoman" | "upperRoman" => 'i',
            "lowerLetter" | "upperLetter" | "russianLower" | "russianUpper" => 'A',
            _ => '1',
        };
        Some(list_label(counting, number) + ". ")
    }
}
