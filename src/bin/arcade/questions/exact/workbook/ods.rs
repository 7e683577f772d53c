//! The sheets of an OpenDocument spreadsheet.
//!
//! Its XML is streamed here. calamine drops the text that a cell shows, turning `25%` into 0.25, and
//! lays out up to 100 million repeated cells before any limit could be checked.

use std::collections::HashSet;
use std::ops::Range;

use super::sheet::Workbook;

use crate::questions::exact::xml::{Document, Element, XmlNode};
use crate::storage::ParseError;

/// The most spaces that one `<text:s>` gives.
const MAX_SPACES: usize = 80;

/// The part of the archive that holds the sheets.
pub const CONTENT: &str = "content.xml";

/// Reads the sheets in that part.
pub fn read(xml: &str, book: &mut Workbook) -> Result<(), ParseError> {
    let mut document = Document::new(xml);
    let mut style = String::new();
    let mut hidden_styles = HashSet::new();
    while let Some(node) = document.next()? {
        let XmlNode::Open(element) = node else { continue };
        let attribute = |name| element.attribute(name).unwrap_or_default().into_owned();
        match element.name() {
            "style:style" => style = attribute("style:name"),
            "style:table-properties" if attribute("table:display") == "false" => {
                hidden_styles.insert(std::mem::take(&mut style));
            }
            "table:table" => {
                read_rows(&mut document, book, &mut 0)?;
                let is_hidden = hidden_styles.contains(&attribute("table:style-name"));
                book.end_sheet(attribute("table:name"), is_hidden);
            }
            _ => {}
        }
    }
    Ok(())
}

/// Reads to the end of a table or a group of rows. `next_row` is the place of its first row.
fn read_rows(
    document: &mut Document,
    book: &mut Workbook,
    next_row: &mut u32,
) -> Result<(), ParseError> {
    while let Some(element) = document.child()? {
        if element.name() != "table:table-row" {
            read_rows(document, book, next_row)?;
            continue;
        }
        let rows = advance(next_row, count(&element, "table:number-rows-repeated"));
        let mut next_column = 0_u32;
        let mut filled = Vec::new();
        while let Some(cell) = document.child()? {
            let columns = advance(&mut next_column, count(&cell, "table:number-columns-repeated"));
            let mut text = String::new();
            read_text(document, book, &mut text)?;
            let shown = text.strip_prefix('\n').map(str::to_owned);
            let text = shown.or_else(|| Some(cell.attribute("office:value")?.into()));
            filled.extend(text.filter(|text| !text.trim().is_empty()).map(|text| (columns, text)));
        }
        for row in rows.take_while(|_| !filled.is_empty()) {
            for (columns, text) in &filled {
                columns.clone().try_for_each(|column| book.add((row, column), text.clone()))?;
            }
        }
    }
    Ok(())
}

/// Reads to the end of a cell or an element in one, with a line break before each paragraph.
fn read_text(
    document: &mut Document,
    book: &mut Workbook,
    text: &mut String,
) -> Result<(), ParseError> {
    loop {
        match document.next()? {
            Some(XmlNode::Text(piece)) if !text.is_empty() && !piece.starts_with('\n') => {
                *text += &piece
            }
            Some(XmlNode::Text(_)) => {}
            Some(XmlNode::Open(element)) if element.name().starts_with("text:") => {
                match element.name() {
                    "text:p" | "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    "text:s" => {
                        let spaces = MAX_SPACES.min(count(&element, "text:c") as usize);
                        book.spend_text(spaces)?;
                        text.extend(std::iter::repeat_n(' ', spaces));
                    }
                    _ => {}
                }
                read_text(document, book, text)?;
            }
            Some(XmlNode::Open(_)) => document.skip()?,
            Some(XmlNode::Close) | None => return Ok(()),
        }
    }
}

/// Moves past some rows or columns, and gives their places.
fn advance(next: &mut u32, count: u32) -> Range<u32> {
    std::mem::replace(next, next.saturating_add(count))..*next
}

/// The number in an attribute that says how often something is repeated.
fn count(element: &Element, attribute: &str) -> u32 {
    element.attribute(attribute).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
