//! The sheets of an OpenDocument spreadsheet.
//!
//! Its XML is streamed here. calamine drops the text that a cell shows, turning `25%` into 0.25, and
//! lays out up to 100 million repeated cells before any limit could be checked.

use std::collections::HashSet;
use std::io::{self, Cursor};

use zip::ZipArchive;

use super::sheet::{Sheet, SheetBuilder, Usage};
use super::unreadable;
use crate::questions::exact::xml::{Document, Element, Node};
use crate::storage::ParseError;

/// The most spaces that one `<text:s>` gives.
const MAX_SPACES: usize = 80;

/// The part of the archive that holds the sheets.
pub const CONTENT: &str = "content.xml";

/// Reads the sheets of an archive whose size has been checked.
pub fn read(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<Sheet>, ParseError> {
    let xml =
        io::read_to_string(archive.by_name(CONTENT).map_err(unreadable)?).map_err(unreadable)?;
    let mut document = Document::new(&xml);
    let (mut sheets, mut usage) = (Vec::new(), Usage::default());
    let (mut style, mut hidden_styles) = (String::new(), HashSet::new());
    while let Some(node) = document.next()? {
        let Node::Open(element) = node else { continue };
        let attribute = |name| element.attribute(name).unwrap_or_default().into_owned();
        match element.name() {
            "style:style" => style = attribute("style:name"),
            "style:table-properties" if attribute("table:display") == "false" => {
                hidden_styles.insert(std::mem::take(&mut style));
            }
            "table:table" => {
                let mut builder = SheetBuilder::new(&mut usage);
                read_rows(&mut document, &mut builder, &mut 0)?;
                let is_hidden = hidden_styles.contains(&attribute("table:style-name"));
                sheets.push(Sheet {
                    name: attribute("table:name"),
                    is_hidden,
                    rows: builder.into_rows(),
                });
            }
            _ => {}
        }
    }
    Ok(sheets)
}

/// Reads to the end of a table or a group of rows. `next_row` is the place of its first row.
fn read_rows(
    document: &mut Document,
    builder: &mut SheetBuilder,
    next_row: &mut u32,
) -> Result<(), ParseError> {
    while let Some(element) = document.child()? {
        if element.name() != "table:table-row" {
            read_rows(document, builder, next_row)?;
            continue;
        }
        let rows =
            *next_row..next_row.saturating_add(count(&element, "table:number-rows-repeated"));
        *next_row = rows.end;
        let mut next_column = 0_u32;
        while let Some(cell) = document.child()? {
            let columns = next_column
                ..next_column.saturating_add(count(&cell, "table:number-columns-repeated"));
            next_column = columns.end;
            let mut text = String::new();
            read_text(document, &mut text)?;
            let text = text
                .strip_prefix('\n')
                .map(str::to_owned)
                .or_else(|| Some(cell.attribute("office:value")?.into()));
            let Some(text) = text.filter(|text| !text.trim().is_empty()) else { continue };
            let mut places =
                rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
            places.try_for_each(|place| builder.add(place, text.clone()))?;
        }
    }
    Ok(())
}

/// Reads to the end of a cell or an element in one, with a line break before each paragraph.
fn read_text(document: &mut Document, text: &mut String) -> Result<(), ParseError> {
    loop {
        match document.next()? {
            Some(Node::Text(piece)) if !text.is_empty() && !piece.starts_with('\n') => {
                *text += &piece
            }
            Some(Node::Text(_)) => {}
            Some(Node::Open(element)) if !element.name().starts_with("text:") => document.skip()?,
            Some(Node::Open(element)) => {
                match element.name() {
                    "text:p" | "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    "text:s" => {
                        text.extend((0..count(&element, "text:c")).take(MAX_SPACES).map(|_| ' '))
                    }
                    _ => {}
                }
                read_text(document, text)?;
            }
            Some(Node::Close) | None => return Ok(()),
        }
    }
}

/// The number in an attribute that says how often something is repeated.
fn count(element: &Element, attribute: &str) -> u32 {
    element.attribute(attribute).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
