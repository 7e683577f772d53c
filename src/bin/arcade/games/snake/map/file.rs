//! Map files: `key = value` lines and comments, then a grid between two marker lines.

use std::path::Path;

use serde::Serialize;

use super::grid::{Grid, Layout};
use super::{MAX_HEIGHT, Map, START_LENGTH, starts};
use crate::storage::{FileError, ParseError, printable, text};

/// The most characters of a map's name that are kept.
const NAME_LENGTH: usize = 24;

/// The kinds of map file, which differ in what the grid's characters mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Native,
    Nsnake,
}

impl Format {
    /// The format whose grid this line opens.
    fn opened_by(line: &str) -> Option<Self> {
        let is = |marker| line.trim().eq_ignore_ascii_case(marker);
        is("grid").then_some(Self::Native).or(is("start").then_some(Self::Nsnake))
    }
}

/// A map, and what else its file had to say.
#[derive(Debug)]
pub struct MapFile {
    pub map: Map,
    pub format: Format,
    pub warnings: Vec<ParseError>,
}

/// Whether a file's name says that it is a map.
pub fn has_map_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["map", "nsnake"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether text begins as a map does, even if the map turns out to be a bad one.
pub fn looks_like_map(text: &str) -> bool {
    let is_header = |line: &&str| {
        let line = line.trim();
        line.is_empty() || line.starts_with([';', '#']) || line.contains('=')
    };
    text.lines().find(|line| !is_header(line)).and_then(Format::opened_by).is_some()
}

/// Reads the map in a file.
pub fn read(path: &Path) -> Result<Map, FileError> {
    let text = text::decode(&text::read_bytes(path, text::MAX_SMALL_BYTES)?);
    text.and_then(|text| parse(&text, path))
        .map(|file| file.map)
        .map_err(|error| error.in_file(path))
}

/// Reads a map from text. Unless it has a name, it is called after `path`.
pub fn parse(text: &str, path: &Path) -> Result<MapFile, ParseError> {
    let mut lines = (1..).zip(text.lines());
    let opening = lines.find_map(|(number, line)| Some((number, Format::opened_by(line)?)));
    let (opening_line, format) = opening.ok_or_else(|| {
        ParseError::at(
            1,
            "no map here: draw it between the lines `grid` and `end` (nsnake: `start`)",
        )
    })?;
    let is_end = |line: &str| line.trim().eq_ignore_ascii_case("end");
    let rest = lines.map(|(_, line)| line);
    let rows: Vec<_> = rest.clone().take_while(|row| !is_end(row)).take(MAX_HEIGHT + 1).collect();
    if !rest.clone().any(is_end) {
        return Err(ParseError::at(
            opening_line,
            "the map is never closed: put a line `end` below it",
        ));
    }
    // Blank lines around the picture are spacing, not rows.
    let first = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let last = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);

    let mut warnings = Vec::new();
    let grid = Grid::new(&rows[first..last], opening_line + 1 + first, &mut warnings)?;
    let Layout { tiles, starts } = match format {
        Format::Native => grid.read_native()?,
        Format::Nsnake => grid.read_nsnake(&mut warnings)?,
    };
    let name = name_of(text.lines().take(opening_line), path);
    let mut map = Map::new(name, grid.width, tiles, starts);
    check_room(&map, &grid)?;
    starts::complete(&mut map);
    Ok(MapFile { map, format, warnings })
}

/// The name that the header gives, or else the file's.
fn name_of<'a>(header: impl Iterator<Item = &'a str>, path: &Path) -> String {
    let mut pairs = header.filter_map(|line| line.split_once('='));
    let given = pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case("name"));
    let given = given.map(|(_, name)| name.trim()).filter(|name| !name.is_empty());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    printable(given.unwrap_or(&stem)).chars().take(NAME_LENGTH).collect()
}

/// Checks that every start can take a step, and has room for a whole snake and its food.
fn check_room(map: &Map, grid: &Grid) -> Result<(), ParseError> {
    for start in &map.starts {
        let remedy = if map.reachable([start.cell]).len() <= START_LENGTH {
            format!("a snake needs more than {START_LENGTH} free cells")
        } else if map.ray(start.cell, start.heading).next().is_none() {
            "clear the cell in front of the snake".into()
        } else {
            continue;
        };
        return Err(grid.error(start.cell, format!("no room to start: {remedy}")));
    }
    Ok(())
}
