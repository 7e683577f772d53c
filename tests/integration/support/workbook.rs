//! Builds small XLSX workbooks.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A row of text cells, followed by any cells that are given as XML.
pub fn row(texts: &[&str], xml: &str) -> String {
    let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    format!("<row>{}{xml}</row>", String::from_iter(texts.iter().map(cell)))
}

/// A workbook of named sheets of rows. Style 1 is a percentage and style 2 a date.
pub fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: &str| {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (id, (name, rows)) in sheets.iter().enumerate() {
        let part = format!("worksheets/{id}.xml");
        add(
            &format!("xl/{part}"),
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
        names += &format!(r#"<sheet name="{name}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &part);
    }
    let root = link(0, "officeDocument", "xl/workbook.xml");
    let styles = r#"<xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/>"#;
    add("_rels/.rels", &format!("<Relationships>{root}</Relationships>"));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"));
    add("xl/styles.xml", &format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>"));
    add(
        "xl/workbook.xml",
        &format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{names}</sheets></workbook>"#),
    );
    archive.finish().unwrap().into_inner()
}
