//! The board in blocks of colour.

use arcade::{Canvas, Color, Style};

use super::skin::{self, SKINS};
use super::{Layout, visible};
use crate::games::snake::map::{Cell, Heading, Map, Tile};
use crate::games::snake::rules::{Game, Snake};

/// The scale at which a cell is two characters side by side.
const PAIR: i32 = 2;

/// Draws the map, the snakes and the food.
pub fn draw(canvas: &mut Canvas, layout: Layout, game: &Game, flash: bool) {
    let mut painter = Painter { canvas, layout, map: game.map() };
    painter.ground();
    for (id, snake) in visible(game) {
        let skin = &SKINS[id];
        let (head, stripes) = match snake.crash {
            None => (skin.head, skin.body),
            Some(_) => (if flash { skin::FLASH } else { skin::FOOD }, [skin::CRASHED; 2]),
        };
        painter.body(snake, stripes);
        let number = (game.snakes().len() > 1).then_some(char::from(b'1' + id as u8));
        painter.head(snake, head, number);
    }
    if let Some(food) = game.food() {
        painter.food(food);
    }
}

/// Draws the map alone.
pub fn draw_map(canvas: &mut Canvas, layout: Layout, map: &Map) {
    Painter { canvas, layout, map }.ground();
}

/// A canvas, seen as the cells of a map.
struct Painter<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    layout: Layout,
    map: &'a Map,
}

impl Painter<'_, '_> {
    /// The pixels along one side of a cell.
    fn scale(&self) -> i32 {
        self.layout.cell_width
    }

    /// Colours a whole cell.
    fn fill(&mut self, cell: Cell, color: Color) {
        if self.scale() == PAIR {
            // The usual scale, at which making a region for each cell would be most of a frame's work.
            let ((x, y), background) = (self.layout.corner(self.map, cell), Style::new().bg(color));
            self.canvas.put(x, y / 2, ' ', background);
            self.canvas.put(x + 1, y / 2, ' ', background);
        } else if self.scale() % 2 == 0 {
            self.layout.area(self.canvas, self.map, cell).fill(' ', Style::new().bg(color));
        } else {
            self.patch(cell, (0, 0), (self.scale(), self.scale()), color);
        }
    }

    /// Colours a rectangle of pixels, placed from a cell's corner.
    fn patch(
        &mut self,
        cell: Cell,
        (dx, dy): (i32, i32),
        (width, height): (i32, i32),
        color: Color,
    ) {
        let (x, y) = self.layout.corner(self.map, cell);
        self.canvas.pixels().rect(x + dx, y + dy, width, height, color);
    }

    /// Writes a character in the middle of a cell, unless cells are smaller than characters.
    fn mark(&mut self, cell: Cell, shift: i32, mark: char, foreground: Color, background: Color) {
        let (x, y) = self.layout.middle(self.map, cell);
        if self.scale() >= PAIR {
            // Of three half rows, two make a whole row.
            let y = y.max((self.layout.corner(self.map, cell).1 + 1) / 2);
            self.canvas.put(x + shift, y, mark, Style::new().fg(foreground).bg(background));
        }
    }

    /// Draws every tile.
    fn ground(&mut self) {
        for cell in self.map.cells() {
            let color = skin::ground(self.map, cell);
            self.fill(cell, color);
            let (x, y) = self.map.position(cell);
            match self.map.tile(cell) {
                Tile::Portal(letter) => self.mark(cell, 0, letter, skin::MARK, color),
                Tile::Edge if self.scale() >= PAIR => {
                    self.mark(cell, 0, '·', skin::EDGE_MARK, color)
                }
                Tile::Edge if (x + y) % 3 == 0 => self.fill(cell, skin::EDGE_MARK),
                _ => {}
            }
        }
    }

    /// Draws a body in stripes. Where cells are large, a seam parts the coils that lie together.
    fn body(&mut self, snake: &Snake, stripes: [Color; 2]) {
        let (scale, thickness) = (self.scale(), self.scale() - 1);
        for (index, &cell) in snake.body.iter().enumerate() {
            // Stripes keep to the ground, so that a step redraws only the two ends.
            let (x, y) = self.map.position(cell);
            let color = stripes[(x + y) as usize % 2];
            if scale <= PAIR {
                self.fill(cell, color);
                continue;
            }
            let adjoining =
                [index.wrapping_sub(1), index + 1].map(|at| snake.body.get(at).copied());
            let joins = |heading| adjoining.contains(&Some(self.map.next(cell, heading)));
            let side = |heading| if joins(heading) { scale } else { thickness };
            let (width, height) = (side(Heading::Right), side(Heading::Down));
            self.patch(cell, (0, 0), (width, thickness), color);
            self.patch(cell, (0, 0), (thickness, height), color);
        }
    }

    /// Draws a head: with its id's number if it has rivals, and otherwise with eyes.
    fn head(&mut self, snake: &Snake, color: Color, number: Option<char>) {
        let cell = snake.head();
        // At the larger scales the head is as thick as the body.
        let side = self.scale() - i32::from(self.scale() > PAIR);
        self.patch(cell, (0, 0), (side, side), color);
        let face = match (number, snake.heading) {
            (Some(number), _) => [number, ' '],
            (None, _) if !snake.is_alive() => ['x', 'x'],
            (None, _) if self.scale() == 3 => [':', ' '],
            (None, Heading::Left) => [':', ' '],
            (None, Heading::Right) => [' ', ':'],
            (None, Heading::Up | Heading::Down) => ['·', '·'],
        };
        (0..).zip(face).for_each(|(shift, mark)| self.mark(cell, shift, mark, skin::MARK, color));
    }

    /// Draws the food, as round as the scale allows.
    fn food(&mut self, cell: Cell) {
        match self.scale() {
            1 | 3 => self.fill(cell, skin::FOOD),
            PAIR => {
                self.mark(cell, 0, '(', skin::FLASH, skin::FOOD);
                self.mark(cell, 1, ')', skin::FLASH, skin::FOOD);
            }
            scale => {
                self.patch(cell, (1, 0), (scale - 2, scale), skin::FOOD);
                self.patch(cell, (0, 1), (scale, scale - 2), skin::FOOD);
            }
        }
    }
}
