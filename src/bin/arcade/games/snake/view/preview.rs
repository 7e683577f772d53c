//! A small picture of a map, for menus.

use std::rc::Rc;

use arcade::Canvas;

use super::skin::Scenery;
use super::{Board, Layout};
use crate::games::snake::map::{Cell, Map, Tile};
use crate::games::snake::rules::{Game, Rules};

/// Draws a map in the middle of the canvas, with its first `snakes` starts, shrunk if need be.
pub fn draw(canvas: &mut Canvas, map: &Rc<Map>, snakes: usize) {
    draw_stage(canvas, map, snakes, Scenery::USUAL, None);
}

/// The same in a stage's colours, and only as far as its first snake can see.
pub fn draw_stage(
    canvas: &mut Canvas,
    map: &Rc<Map>,
    snakes: usize,
    scenery: Scenery,
    sight: Option<i32>,
) {
    if canvas.width().min(canvas.height()) < 1 {
        return;
    }
    let layout = Layout::alone(canvas, map);
    if layout.columns > canvas.width() || layout.rows > canvas.height() {
        return draw_stage(canvas, &shrunk(map, canvas).into(), 0, scenery, sight);
    }
    let game = Game::new(map.clone(), snakes, 0, Rules { foods: 0, ..Rules::CLASSIC });
    Board { scenery, sight, ..Board::still(&game) }.draw(canvas, layout);
}

/// A map small enough for the canvas, in which each tile is a portal or a wall if any that it stands for is.
fn shrunk(map: &Map, canvas: &Canvas) -> Map {
    let rows = 2 * canvas.height();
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
