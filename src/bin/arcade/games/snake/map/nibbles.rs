//! The levels of GNOME Nibbles, in its older letters or its newer box drawing.

use super::grid::{Grid, Layout};
use super::{Heading, MAX_SNAKES, Start, Tile};
use crate::storage::ParseError;

/// The characters of a start that faces each way, in the order of [`Heading::ALL`].
const STARTS: [[char; 2]; 4] = [['▲', 'm'], ['◀', 'n'], ['▼', 'o'], ['▶', 'p']];

/// Whether a text is such a level: nothing but its characters, with a start among them.
pub fn is_level(text: &str) -> bool {
    let mut rows = text.lines().map(str::trim_end).filter(|row| !row.is_empty());
    let width = rows.clone().next().map_or(0, |row| row.chars().count());
    let fits = |row: &str| {
        row.chars().count() == width && row.chars().all(|symbol| tile(symbol).is_some())
    };
    width >= 20
        && rows.clone().count() >= 10
        && rows.all(fits)
        && text.contains(STARTS.as_flattened())
}

/// The tile under a character, if it is one of a level's. A warp is floor until it has been paired.
fn tile(symbol: char) -> Option<Tile> {
    match symbol {
        'b'..='l' | '\u{2500}'..='\u{257f}' => Some(Tile::Wall),
        'a' | '.' | '+' | 'm'..='z' | 'Q'..='Z' | '▲' | '◀' | '▼' | '▶' => {
            Some(Tile::Floor)
        }
        _ => None,
    }
}

/// Reads a level, with its first four starts. A warp and its target become a pair of portals.
pub fn read(grid: &Grid, warnings: &mut Vec<ParseError>) -> Result<Layout, ParseError> {
    let known = |(cell, &symbol): (usize, &char)| {
        let cause = || {
            format!("{symbol:?} in column {} is not part of a Nibbles level", cell % grid.width + 1)
        };
        tile(symbol)
            .or((symbol == ' ').then_some(Tile::Floor))
            .ok_or_else(|| grid.error(cell, cause()))
    };
    let mut tiles: Vec<_> = grid.symbols.iter().enumerate().map(known).collect::<Result<_, _>>()?;
    for letter in 'Q'..='Z' {
        let targets: Vec<_> = grid.cells_of(letter.to_ascii_lowercase()).collect();
        let ends: Vec<_> = grid.cells_of(letter).chain(targets.iter().copied()).collect();
        let trouble = match ends[..] {
            [] => continue,
            [one, other] => {
                (tiles[one], tiles[other]) = (Tile::Portal(letter), Tile::Portal(letter));
                if targets.is_empty() { continue } else { "is one-way, and here works both ways" }
            }
            _ => "has no single other end, and is left out",
        };
        warnings.push(grid.error(ends[0], format!("warp `{letter}` {trouble}")));
    }
    let start = |(cell, symbol): (usize, &char)| {
        let way = STARTS.iter().position(|symbols| symbols.contains(symbol))?;
        Some(Start { cell, heading: Heading::ALL[way] })
    };
    let starts = grid.symbols.iter().enumerate().filter_map(start).take(MAX_SNAKES).collect();
    Ok(Layout { tiles, starts })
}
