//! Maps that are only rows of one wall character and one floor character.

use super::Tile;
use super::grid::{Grid, Layout};

/// The fewest rows, and the fewest characters in the first.
const MIN_SIDE: usize = 4;
/// Characters that stand for floor wherever they are used, the likeliest first.
const FLOORS: [char; 5] = [' ', '.', '0', '_', '-'];

/// The character for a wall, if a text is a bare grid.
pub fn wall_of(text: &str) -> Option<char> {
    let rows = || text.lines().map(str::trim_end).filter(|row| !row.is_empty());
    let mut counts: Vec<(char, usize)> = Vec::new();
    for symbol in rows().flat_map(str::chars) {
        match counts.iter().position(|&(known, _)| known == symbol) {
            Some(place) => counts[place].1 += 1,
            None if counts.len() == 2 => return None,
            None => counts.push((symbol, 1)),
        }
    }
    let is_large = rows().count() >= MIN_SIDE && rows().next()?.chars().count() >= MIN_SIDE;
    // Of two unknown characters, the rarer is the wall.
    counts.sort_by_key(|&(symbol, count)| {
        (FLOORS.iter().rev().position(|&floor| floor == symbol), count)
    });
    (is_large && counts.len() == 2).then(|| counts[0].0)
}

/// Reads a grid whose walls are this character. It has no starts.
pub fn read(grid: &Grid, wall: char) -> Layout {
    let tile = |&symbol| if symbol == wall { Tile::Wall } else { Tile::Floor };
    Layout { tiles: grid.symbols.iter().map(tile).collect(), starts: Vec::new() }
}
