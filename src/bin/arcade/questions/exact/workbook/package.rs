//! The ZIP archive of an Office or OpenDocument file.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::sheet::{NOT_STORED, Sheet};
use super::unreadable;
use crate::questions::PictureSource;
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
        String::from_utf8(self.bytes(path)?).map_err(unreadable)
    }

    /// The content of a part, which is empty if there is no such part.
    fn bytes(&mut self, path: &str) -> Result<Vec<u8>, ParseError> {
        let mut bytes = Vec::new();
        if let Some(&index) = self.parts.get(&path.to_lowercase()) {
            let part = self.archive.by_index(index).map_err(unreadable)?;
            part.take(MAX_UNPACKED_BYTES.max + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        }
        MAX_UNPACKED_BYTES.spend(&mut self.unpacked_bytes, bytes.len())?;
        Ok(bytes)
    }

    /// Replaces each picture of some sheets that names a part by that part, which is unpacked once.
    pub fn embed_pictures(&mut self, sheets: &mut [Sheet]) -> Result<(), ParseError> {
        let mut unpacked = HashMap::new();
        for picture in
            sheets.iter_mut().flat_map(|sheet| sheet.table.pictures.values_mut()).flatten()
        {
            let PictureSource::Named(path) = picture.clone() else { continue };
            if !unpacked.contains_key(&path) {
                let bytes = Some(self.bytes(&path)?).filter(|bytes| !bytes.is_empty());
                let part = bytes.map_or(NOT_STORED, |bytes| PictureSource::Embedded(bytes.into()));
                unpacked.insert(path.clone(), part);
            }
            *picture = unpacked[&path].clone();
        }
        Ok(())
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
