//! The board in characters, for terminals with no colour or no Unicode.
//!
//! Each head and the food show their glyph once, whatever the scale.

use arcade::{Canvas, Color, Style};

use super::skin::SKINS;
use super::{Layout, visible};
use crate::games::snake::map::{Heading, Map, Tile};
use crate::games::snake::rules::Game;
use crate::shell::theme;

const WALL: Style = Style::new().fg(Color::BLUE);

/// Draws the map, the snakes and the food.
pub fn draw(canvas: &mut Canvas, layout: Layout, game: &Game, flash: bool) {
    let map = game.map();
    draw_map(canvas, layout, map);
    for (id, snake) in visible(game) {
        let skin = &SKINS[id];
        let style = if snake.is_alive() { skin.text } else { skin.text.dim() };
        for &cell in &snake.body {
            layout.area(canvas, map, cell).fill(skin.body_glyph, style);
        }
        let mut head = layout.area(canvas, map, snake.head());
        // The glyph is left of the middle, so what lies beyond it would look like more body.
        if snake.heading != Heading::Left && head.width() == 2 {
            head.fill(' ', style);
        }
        let (x, y) = layout.middle(map, snake.head());
        let style =
            if flash && !snake.is_alive() { theme::BAD.reverse() } else { skin.text.bold() };
        canvas.put(x, y, skin.head_glyph, style);
    }
    if let Some(food) = game.food() {
        let (x, y) = layout.middle(map, food);
        if layout.cell_width > 2 {
            canvas.text(x - 1, y, "( )", theme::BAD);
        }
        canvas.put(x, y, '*', theme::BAD);
    }
}

/// Draws the walls, the open edges and the portals.
pub fn draw_map(canvas: &mut Canvas, layout: Layout, map: &Map) {
    let wall = if canvas.profile().is_ascii() { '#' } else { '▒' };
    for cell in map.cells() {
        let (x, y) = layout.middle(map, cell);
        match map.tile(cell) {
            Tile::Floor => {}
            Tile::Wall => layout.area(canvas, map, cell).fill(wall, WALL),
            Tile::Edge => canvas.put(x, y, '·', theme::FAINT),
            Tile::Portal(letter) => {
                layout.area(canvas, map, cell).fill(letter, theme::STRONG.reverse());
            }
        }
    }
}
