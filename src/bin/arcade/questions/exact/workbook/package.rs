//! The ZIP archive of an Office or OpenDocument file.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::unreadable;
use crate::questions::exact::xml::Document;
use crate::questions::limits::MAX_UNPACKED_BYTES;
use crate::storage::ParseError;

/// An archive, which refuses to unpack more than the limit, whatever sizes it declares.
pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The index of each part, by its path in lower case.
    parts: HashMap<String, usize>,
    unpacked_bytes: usize,
}

impl<'a> Package<'a> {
    /// Opens an archive.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ParseError> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        MAX_UNPACKED_BYTES.check(archive.decompressed_size().unwrap_or(0))?;
        let path = |name| String::from_utf8_lossy(name).replace('\\', "/").to_lowercase();
        let parts = archive.file_names_raw().map(path).zip(0..).collect();
        Ok(Self { archive, parts, unpacked_bytes: 0 })
    }

    /// The text of a part, which is empty if there is no such part.
    pub fn text(&mut self, path: &str) -> Result<String, ParseError> {
        let Some(&index) = self.parts.get(&path.to_lowercase()) else { return Ok(String::new()) };
        let part = self.archive.by_index(index).map_err(unreadable)?;
        let text = io::read_to_string(part.take(MAX_UNPACKED_BYTES.max + 1)).map_err(unreadable)?;
        MAX_UNPACKED_BYTES.spend(&mut self.unpacked_bytes, text.len())?;
        Ok(text)
    }

    /// The paths of the parts that a part links to, by the ids that it calls them.
    pub fn links(&mut self, path: &str) -> Result<HashMap<String, String>, ParseError> {
        let (folder, name) = path.rsplit_once('/').unwrap_or_default();
        let parent = folder.rsplit_once('/').unwrap_or_default().0;
        let xml = self.text(&format!("{folder}/_rels/{name}.rels"))?;
        let mut document = Document::new(&xml);
        let mut links = HashMap::new();
        while let Some(link) = document.next_element()? {
            let target = link.value("Target");
            let path = match target.strip_prefix("../") {
                Some(rest) => format!("{parent}/{rest}"),
                None => target.strip_prefix('/').map_or(format!("{folder}/{target}"), String::from),
            };
            MAX_UNPACKED_BYTES.spend(&mut self.unpacked_bytes, path.len())?;
            links.insert(link.value("Id"), path);
        }
        Ok(links)
    }
}
