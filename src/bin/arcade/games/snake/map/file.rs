//! Map files: a header and then a grid between two marker lines, or a grid alone.

use std::path::Path;

use serde::Serialize;

use super::grid::{Grid, Layout};
use super::{MAX_HEIGHT, Map, START_LENGTH, bare, nibbles, starts};
use crate::storage::{FileError, ParseError, printable, text};

/// The most characters of a map's name that are kept.
const NAME_LENGTH: usize = 24;

/// The kinds of map file, which differ in what the grid's characters mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Native,
    Nsnake,
    Nibbles,
    Bare,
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
    ["map", "nsnake", "gnl"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether text begins as a map does, even if the map turns out to be a bad one.
pub fn looks_like_map(text: &str) -> bool {
    let is_header = |line: &&str| {
        let line = line.trim();
        line.is_empty() || line.starts_with([';', '#']) || line.contains('=')
    };
    text.lines().find(|line| !is_header(line)).and_then(Format::opened_by).is_some()
        || bare::wall_of(text).is_some()
        || nibbles::is_level(text)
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
    let (format, opening_line, rows) = find_rows(text, path)?;
    // Blank lines around the picture are spacing, not rows.
    let first = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let last = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    let mut warnings = Vec::new();
    let grid = Grid::new(&rows[first..last], opening_line + 1 + first, &mut warnings)?;
    let Layout { tiles, starts } = match format {
        Format::Native => grid.read_native()?,
        Format::Nsnake => grid.read_nsnake(&mut warnings)?,
        Format::Nibbles => nibbles::read(&grid, &mut warnings)?,
        Format::Bare => bare::read(&grid, bare::wall_of(text).unwrap_or('#')),
    };
    let name = name_of(text.lines().take(opening_line), path);
    let mut map = Map::new(name.chars().take(NAME_LENGTH).collect(), grid.width, tiles, starts);
    map.is_name_cut = map.name != name;
    if map.starts.is_empty() {
        let cause = format!("no room to start: a snake needs more than {START_LENGTH} free cells");
        map.starts.push(starts::first(&map).ok_or_else(|| grid.error(0, cause))?);
    }
    check_room(&map, &grid)?;
    starts::complete(&mut map);
    Ok(MapFile { map, format, warnings })
}

/// A text's format, the number of the line before its rows, and the rows, up to one too many.
fn find_rows<'a>(text: &'a str, path: &Path) -> Result<(Format, usize, Vec<&'a str>), ParseError> {
    let mut lines = (1..).zip(text.lines());
    let Some((opening_line, format)) =
        lines.find_map(|(number, line)| Some((number, Format::opened_by(line)?)))
    else {
        let is_gnl =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gnl"));
        let format = (is_gnl || nibbles::is_level(text)).then_some(Format::Nibbles);
        let format = format.or(bare::wall_of(text).map(|_| Format::Bare));
        let cause = "no map here: draw it between the lines `grid` and `end` (nsnake: `start`), or \
with one character for walls and one for floor";
        let rows = text.trim_end().lines().take(MAX_HEIGHT + 1).collect();
        return Ok((
            format.filter(|_| !text.trim().is_empty()).ok_or(ParseError::at(1, cause))?,
            0,
            rows,
        ));
    };
    let is_end = |line: &str| line.trim().eq_ignore_ascii_case("end");
    let rest = lines.map(|(_, line)| line);
    if !rest.clone().any(is_end) {
        return Err(ParseError::at(
            opening_line,
            "the map is never closed: put a line `end` below it",
        ));
    }
    Ok((format, opening_line, rest.take_while(|row| !is_end(row)).take(MAX_HEIGHT + 1).collect()))
}

/// The name that the header gives, or else the file's.
fn name_of<'a>(header: impl Iterator<Item = &'a str>, path: &Path) -> String {
    let mut pairs = header.filter_map(|line| line.split_once('='));
    let given = pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case("name"));
    let given = given.map(|(_, name)| name.trim()).filter(|name| !name.is_empty());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    printable(given.unwrap_or(&stem))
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
