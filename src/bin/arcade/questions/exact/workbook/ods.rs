//! The sheets of an OpenDocument spreadsheet.

use std::collections::HashSet;
use std::ops::Range;

use super::sheet::{NOT_STORED, Workbook};
use crate::questions::PictureSource;
use crate::questions::exact::markup::Script;
use crate::questions::exact::xml::{Document, Element, XmlNode};
use crate::storage::ParseError;

/// The most spaces that one `<text:s>` gives.
const MAX_SPACES: usize = 80;

/// Reads the sheets in the main part.
pub fn read(xml: &str, book: &mut Workbook) -> Result<(), ParseError> {
    let mut document = Document::new(xml);
    let mut style = String::new();
    let mut hidden_styles = HashSet::new();
    while let Some(element) = document.next_element()? {
        match element.name() {
            "style" => style = element.value("name"),
            "table-properties" if element.value("display") == "false" => {
                hidden_styles.insert(std::mem::take(&mut style));
            }
            "text-properties" => {
                // It is a word, or the share of a line's height by which the text is raised.
                let position = element.value("text-position");
                let by_share =
                    position.starts_with(['1', '2', '3', '4', '5']).then_some(Script::Raised);
                let script = Script::named(&position.replace('-', "sub")).or(by_share);
                book.scripts.extend(script.map(|script| (std::mem::take(&mut style), script)));
            }
            "table" => {
                read_rows(&mut document, book, &mut 0)?;
                let is_hidden = hidden_styles.contains(&element.value("style-name"));
                book.end_sheet(element.value("name"), is_hidden);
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
        if element.name() == "frame" {
            book.add_picture(None, NOT_STORED);
        }
        if element.name() != "table-row" {
            read_rows(document, book, next_row)?;
            continue;
        }
        let rows = advance(next_row, count(&element, "number-rows-repeated"));
        let mut next_column = 0_u32;
        let mut filled = Vec::new();
        while let Some(cell) = document.child()? {
            let columns = advance(&mut next_column, count(&cell, "number-columns-repeated"));
            let mut text = String::new();
            read_text(document, book, rows.start, &mut text)?;
            let shown = text.strip_prefix('\n').map(str::to_owned);
            let text = shown.unwrap_or_else(|| cell.value("value"));
            filled.extend((!text.trim().is_empty()).then_some((columns, text)));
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
    row: u32,
    text: &mut String,
) -> Result<(), ParseError> {
    loop {
        match document.next()? {
            Some(XmlNode::Text(piece)) if !text.is_empty() && !piece.starts_with('\n') => {
                *text += &piece
            }
            Some(XmlNode::Text(_)) => {}
            Some(XmlNode::Open(element)) if !["annotation", "frame"].contains(&element.name()) => {
                match element.name() {
                    "p" | "line-break" => text.push('\n'),
                    "tab" => text.push('\t'),
                    "s" => {
                        let spaces = MAX_SPACES.min(count(&element, "c") as usize);
                        book.spend_text(spaces)?;
                        text.extend(std::iter::repeat_n(' ', spaces));
                    }
                    _ => {}
                }
                let start = text.len();
                read_text(document, book, row, text)?;
                let inner = text.split_off(start);
                *text +=
                    &Script::write(book.scripts.get(&element.value("style-name")).copied(), &inner);
            }
            Some(XmlNode::Open(element)) if element.name() == "frame" => {
                book.add_picture(Some(row), read_frame(document)?);
            }
            Some(XmlNode::Open(_)) => document.skip()?,
            Some(XmlNode::Close) | None => return Ok(()),
        }
    }
}

/// Reads to the end of a frame, and gives its last image. That is a PNG if the first is a drawing.
fn read_frame(document: &mut Document) -> Result<PictureSource, ParseError> {
    let mut picture = NOT_STORED;
    while let Some(element) = document.child()? {
        if element.name() == "image" {
            picture = PictureSource::Named(element.value("href"));
        }
        document.skip()?;
    }
    Ok(picture)
}

/// Moves past some rows or columns, and gives their places.
fn advance(next: &mut u32, count: u32) -> Range<u32> {
    std::mem::replace(next, next.saturating_add(count))..*next
}

/// The number in an attribute that says how often something is repeated.
fn count(element: &Element, attribute: &str) -> u32 {
    element.value(attribute).parse().unwrap_or(1).max(1)
}
