//! The report on a snake map.

use std::path::Path;

use serde::Serialize;

use super::{Contents, Report, start_of, to_json};
use crate::games::snake::map::Tile;
use crate::games::snake::map::file::{self, Format, MapFile};
use crate::shell::words::counted;
use crate::storage::text;

/// A map as `--json` prints it.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "map")]
struct Listing<'a> {
    format: Format,
    name: &'a str,
    width: i32,
    height: i32,
    walls: usize,
    /// The number of pairs.
    portals: usize,
    starts: usize,
}

/// Reports on a file, if its name or its first lines say that it is a map.
pub fn report(path: &Path, bytes: &[u8]) -> Option<Report> {
    let text = text::decode(start_of(bytes, text::MAX_SMALL_BYTES as usize));
    if !file::has_map_extension(path) && !text.as_deref().is_ok_and(file::looks_like_map) {
        return None;
    }
    let text = text::check_size(bytes, text::MAX_SMALL_BYTES).and(text);
    Some(match text.and_then(|text| file::parse(&text, path)) {
        Ok(read) => {
            Report { outcome: Ok(contents(&read)), skipped: Vec::new(), warnings: read.warnings }
        }
        Err(reason) => Report::refusal(reason),
    })
}

/// Describes a map.
fn contents(MapFile { map, format, .. }: &MapFile) -> Contents {
    let tiles = || map.rows().flatten();
    let listing = Listing {
        format: *format,
        name: &map.name,
        width: map.width(),
        height: map.height(),
        walls: tiles().filter(|tile| **tile == Tile::Wall).count(),
        portals: tiles().filter(|tile| matches!(tile, Tile::Portal(_))).count() / 2,
        starts: map.starts.len(),
    };
    let (Listing { width, height, walls, starts, .. }, name) = (&listing, map.title());
    let snakes = counted(*starts, "snake", "snakes");
    Contents {
        summary: format!("map \"{name}\", {width}x{height}, {walls} walls, room for {snakes}"),
        json: to_json(&listing),
        ..Contents::default()
    }
}
