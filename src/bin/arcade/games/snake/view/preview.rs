//! A small picture of a map, for menus.

use arcade::Canvas;

use super::skin::{SKINS, has_blocks};
use super::{Layout, blocks, glyphs};
use crate::games::snake::map::{Cell, Map, START_LENGTH, Tile};

/// Draws a map in the middle of the canvas, with its first `snakes` starts, shrunk if need be.
pub fn draw(canvas: &mut Canvas, map: &Map, snakes: usize) {
    let layout = Layout::alone(canvas, map);
    if canvas.width().min(canvas.height()) < 1 {
        return;
    }
    if layout.columns > canvas.width() || layout.rows > canvas.height() {
        return draw(canvas, &shrunk(map, canvas), 0);
    }
    let in_blocks = has_blocks(canvas.profile());
    if in_blocks {
        blocks::draw_map(canvas, layout, map)
    } else {
        glyphs::draw_map(canvas, layout, map)
    }
    for (start, skin) in map.starts.iter().zip(&SKINS).take(snakes) {
        let body = map.ray(start.cell, start.heading.opposite()).take(START_LENGTH - 1);
        let body = body.map(|cell| (cell, skin.body[0], skin.body_glyph));
        for (cell, color, glyph) in body.chain([(start.cell, skin.head, skin.head_glyph)]) {
            let (x, y) = layout.corner(map, cell);
            if in_blocks {
                canvas.pixels().rect(x, y, layout.cell_width, layout.cell_height, color);
            } else {
                layout.area(canvas, map, cell).fill(glyph, skin.text);
            }
        }
    }
}

/// A map small enough for the canvas, in which each tile is the most telling of those it stands for.
fn shrunk(map: &Map, canvas: &Canvas) -> Map {
    let rows = canvas.height() * if has_blocks(canvas.profile()) { 2 } else { 1 };
    let factor = |length: i32, room: i32| (length - 1) / room.max(1) + 1;
    let (across, down) = (factor(map.width(), canvas.width()), factor(map.height(), rows));
    let shrink = |length: i32, by: i32| (length - 1) / by + 1;
    let (width, height) = (shrink(map.width(), across), shrink(map.height(), down));
    let mut tiles = vec![Tile::Floor; (width * height) as usize];
    for cell in map.cells().filter(|&cell| map.tile(cell) != Tile::Floor) {
        let (x, y) = map.position(cell);
        let tile = &mut tiles[(y / down * width + x / across) as Cell];
        if !matches!(tile, Tile::Portal(_)) {
            *tile = map.tile(cell);
        }
    }
    Map::new(String::new(), width as usize, tiles, Vec::new())
}
