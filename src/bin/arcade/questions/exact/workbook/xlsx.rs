//! The sheets of an XLSX workbook.

use std::collections::HashMap;

use super::display::CellFormats;
use super::package::Package;
use super::sheet::{NOT_STORED, Workbook};
use super::unreadable;
use crate::questions::PictureSource;
use crate::questions::exact::markup::Script;
use crate::questions::exact::xml::{Document, Element};
use crate::questions::wording::letter_index;
use crate::storage::ParseError;

/// The part that lists the sheets.
const WORKBOOK: &str = "xl/workbook.xml";

/// A picture that is a cell's value.
const IN_CELL: PictureSource =
    PictureSource::Unusable("is a cell's value: place it over the cells");

/// Reads the sheets in an archive.
pub fn read(package: &mut Package, book: &mut Workbook) -> Result<(), ParseError> {
    let xml = package.text(WORKBOOK)?;
    if xml.is_empty() {
        return Err(unreadable("it is another kind of archive"));
    }
    let links = package.links(WORKBOOK)?;
    book.formats = cell_formats(&package.text("xl/styles.xml")?)?;
    let strings = package.text("xl/sharedStrings.xml")?;
    let mut document = Document::new(&strings);
    document.child()?;
    while document.child()?.is_some() {
        book.share(rich_text(&mut document, &mut None)?)?;
    }
    let mut document = Document::new(&xml);
    while let Some(element) = document.next_element()? {
        if ["1", "true"].contains(&&*element.value("date1904")) {
            book.formats.count_from_1904();
        }
        let path = links.get(&element.value("id")).filter(|_| element.name() == "sheet");
        let Some(path) = path else { continue };
        read_cells(&package.text(path)?, book)?;
        let is_drawing = |path: &String| path.contains("/drawing") && path.ends_with(".xml");
        for drawing in package.links(path)?.into_values().filter(is_drawing) {
            read_pictures(&package.text(&drawing)?, &package.links(&drawing)?, book)?;
        }
        let is_hidden = ["hidden", "veryHidden"].contains(&&*element.value("state"));
        book.end_sheet(element.value("name"), is_hidden);
    }
    Ok(())
}

/// Reads to the end of a string or of an element in one. `script` is that of the current run.
fn rich_text(document: &mut Document, script: &mut Option<Script>) -> Result<String, ParseError> {
    let mut text = String::new();
    while let Some(element) = document.child()? {
        if element.name() == "vertAlign" {
            *script = Script::named(&element.value("val"));
        }
        match element.name() {
            "t" => text += &Script::write(*script, &document.content()?.replace("_x000D_", "\r")),
            "r" => text += &rich_text(document, &mut None)?,
            "rPr" => text += &rich_text(document, script)?,
            _ => document.skip()?,
        }
    }
    Ok(text)
}

/// The number formats of the cell styles.
fn cell_formats(xml: &str) -> Result<CellFormats, ParseError> {
    let mut formats = CellFormats::default();
    let mut document = Document::new(xml);
    while let Some(element) = document.next_element()? {
        let id = element.value("numFmtId").parse().unwrap_or(0);
        match element.name() {
            "numFmt" => _ = formats.codes.insert(id, element.value("formatCode")),
            "xf" => formats.ids.push(id),
            "cellStyleXfs" | "dxfs" => document.skip()?,
            _ => {}
        }
    }
    Ok(formats)
}

/// Adds the cells of a sheet. A row or cell that does not say where it is follows the last.
fn read_cells(xml: &str, book: &mut Workbook) -> Result<(), ParseError> {
    let mut document = Document::new(xml);
    // Both count from 1.
    let mut row = 0_u32;
    let mut column = 0_u32;
    while let Some(element) = document.next_element()? {
        let name = element.name();
        if !["row", "c"].contains(&name) {
            continue;
        }
        let reference = element.value("r");
        let digits = reference.trim_start_matches(char::is_alphabetic);
        row = digits.parse().unwrap_or(row.saturating_add(u32::from(name == "row"))).max(1);
        if name == "row" {
            column = 0;
            continue;
        }
        let letters = reference.chars().map_while(letter_index).map(|place| place as u32 + 1);
        let named = letters.reduce(|sum, letter| sum.saturating_mul(26).saturating_add(letter));
        column = named.unwrap_or(column.saturating_add(1));
        read_cell(&mut document, &element, (row - 1, column - 1), book)?;
    }
    Ok(())
}

/// Reads to the end of the cell at a place, and adds its text or its picture.
fn read_cell(
    xml: &mut Document,
    cell: &Element,
    place: (u32, u32),
    book: &mut Workbook,
) -> Result<(), ParseError> {
    let mut formula = String::new();
    let mut text = String::new();
    while let Some(element) = xml.child()? {
        match element.name() {
            "v" => text += &xml.content()?,
            "is" => text = rich_text(xml, &mut None)?,
            _ => formula += &xml.content()?,
        }
    }
    let kind = cell.value("t");
    if kind == "e" && !cell.value("vm").is_empty() || formula.contains("IMAGE(") {
        book.add_picture(Some(place.0), IN_CELL);
    }
    let text = match (&*kind, text.parse::<f64>()) {
        ("s", Ok(index)) => book.shared(index as usize),
        ("b", Ok(value)) => if value == 0.0 { "False" } else { "True" }.into(),
        ("" | "n", Ok(number)) => {
            book.formats.display(number, cell.value("s").parse().unwrap_or(0))
        }
        _ => text.trim_end_matches("T00:00:00").into(),
    };
    book.add(place, text)
}

/// Adds each picture or chart in a drawing, by the row of its top. `links` are the drawing's.
fn read_pictures(
    xml: &str,
    links: &HashMap<String, String>,
    book: &mut Workbook,
) -> Result<(), ParseError> {
    let mut document = Document::new(xml);
    let mut row = None;
    while let Some(element) = document.next_element()? {
        match element.name() {
            "row" => row = document.content()?.trim().parse().ok(),
            "to" => document.skip()?,
            "absoluteAnchor" => row = None,
            "blip" | "chart" => {
                let part = links.get(&element.value("embed")).filter(|_| element.name() == "blip");
                book.add_picture(row, part.cloned().map_or(NOT_STORED, PictureSource::Named));
            }
            _ => {}
        }
    }
    Ok(())
}
