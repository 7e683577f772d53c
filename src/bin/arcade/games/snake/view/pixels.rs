//! The board at the scales at which a cell is three pixels across or more.

use arcade::Canvas;

use super::Layout;
use super::board::{Board, Ground, Segment, floor};
use super::skin::{self, Skin};
use crate::games::snake::map::{Cell, Heading};
use crate::games::snake::rules::Snake;
use crate::shell::theme::Role;

/// The least scale at which a body is thinner than its cell, and eyes are pixels.
const DETAILED: i32 = 5;

/// The column and the half row of a pixel.
type Point = (i32, i32);

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board) {
    let (game, scale) = (board.game, layout.cell_width);
    let mut painter = Painter { canvas, layout, board, scale };
    painter.floors();
    let eaten = game
        .living()
        .filter_map(|(_, snake)| snake.last_gain.filter(|_| board.progress(snake) < 1.0));
    for gain in eaten.filter(|gain| gain.step == game.steps() && gain.item.is_none()) {
        painter.apple(gain.cell);
    }
    for (id, snake, skin) in board.snakes() {
        painter.snake(id, snake, skin);
    }
    painter.portals();
    game.foods().iter().for_each(|&cell| painter.apple(cell));
    if let Some(item) = game.item() {
        let ((sign, role), corner) = (skin::item(item.kind), painter.corner(item.cell));
        painter.square(corner, scale, role);
        painter.mark(item.cell, sign, role);
    }
}

/// A board's canvas, seen as the cells of a map.
struct Painter<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    layout: Layout,
    board: &'a Board<'a>,
    /// The pixels along one side of a cell.
    scale: i32,
}

impl Painter<'_, '_> {
    /// A cell's top left pixel.
    fn corner(&self, cell: Cell) -> Point {
        self.layout.corner(self.board.game.map(), cell)
    }

    /// Colours a square in the middle of the cell-sized place at a corner.
    fn square(&mut self, corner: Point, side: i32, role: Role) {
        self.sweep(corner, corner, side, role);
    }

    /// Colours all that such a square covers on its way from one corner to another.
    fn sweep(&mut self, from: Point, to: Point, side: i32, role: Role) {
        let inset = (self.scale - side) / 2;
        let (x, y) = (from.0.min(to.0) + inset, from.1.min(to.1) + inset);
        let (width, height) = ((from.0 - to.0).abs() + side, (from.1 - to.1).abs() + side);
        self.canvas.pixels().rect(x, y, width, height, role.color());
    }

    /// Colours a cell-sized place, less its four corners.
    fn rounded(&mut self, (x, y): Point, role: Role) {
        let mut pixels = self.canvas.pixels();
        pixels.rect(x + 1, y, self.scale - 2, self.scale, role.color());
        pixels.rect(x, y + 1, self.scale, self.scale - 2, role.color());
    }

    /// Writes one or two characters in the middle of a cell that has a colour.
    fn mark(&mut self, cell: Cell, text: impl std::fmt::Display, role: Role) {
        let (x, y) = self.layout.middle(self.board.game.map(), cell);
        self.canvas.text(x, y, text, Role::Ink.text().bg(role.color()).bold());
    }

    /// Draws every tile but the portals.
    fn floors(&mut self) {
        let (origin, scale) = (self.corner(0), self.scale);
        for (x, y, ground) in self.board.grounds() {
            let corner = (origin.0 + x * scale, origin.1 + y * scale);
            let role = match ground {
                Ground::Wall | Ground::Closed(_) => Role::Wall,
                Ground::Unseen => Role::Surface,

                _ => floor(x, y),
            };
            self.square(corner, scale, role);
            if ground == Ground::Edge {
                // At the inner side, which is all that shows of a frame that has been thinned.
                let map = self.board.game.map();
                let inner = |at, cells| {
                    if at == 0 {
                        scale - 1
                    } else if at == cells - 1 {
                        0
                    } else {
                        scale / 2
                    }
                };
                self.canvas.pixels().set(
                    corner.0 + inner(x, map.width()),
                    corner.1 + inner(y, map.height()),
                    Role::Frame.color(),
                );
            }
            if let Ground::Closed(way) = ground {
                let (dx, dy) = way.offset();
                let (left, top) = (corner.0 + i32::from(dx < 0), corner.1 + i32::from(dy < 0));
                self.canvas.pixels().rect(
                    left,
                    top,
                    scale - dx.abs(),
                    scale - dy.abs(),
                    floor(x, y).color(),
                );
            }
        }
    }

    /// Draws the portals, over any snake that is passing through.
    fn portals(&mut self) {
        for (x, y, ground) in self.board.grounds() {
            let Ground::Portal(letter) = ground else { continue };
            let (cell, role) = (self.board.game.map().cell_at(x, y), self.board.portal(letter));
            self.square(self.corner(cell), self.scale, role);
            self.mark(cell, letter, role);
        }
    }

    /// Draws a food, with a leaf.
    fn apple(&mut self, cell: Cell) {
        let ((x, y), scale) = (self.corner(cell), self.scale);
        let mut pixels = self.canvas.pixels();
        let foot = i32::from(scale > 3);
        pixels.rect(x, y + 1, scale, scale - 1 - foot, skin::FOOD.color());
        pixels.rect(x + 1, y + 1, scale - 2, scale - 1, skin::FOOD.color());
        pixels.set(x + scale / 2, y, Role::Good.color());
    }

    /// Draws a snake from its tail to its head.
    fn snake(&mut self, id: usize, snake: &Snake, skin: Skin) {
        let (board, scale) = (self.board, self.scale);
        let girth = if scale < DETAILED { scale } else { scale - 2 };
        let behind = scale - (board.progress(snake) * scale as f32).round() as i32;
        let moved = |(x, y): Point, way: Heading, by: i32| {
            (x + way.offset().0 * by, y + way.offset().1 * by)
        };
        let mut last: Option<Segment> = None;
        for segment in board.segments(snake) {
            let (to, (x, y)) = (self.corner(segment.cell), board.game.map().position(segment.cell));
            let (way, stripe) = (segment.entry, skin.body[(x + y) as usize % 2]);
            let reach = if segment.place == 0 { scale - behind } else { scale };
            // Through a portal or an edge, the way out of one cell is not the way into the next.
            let into = moved(to, way, -scale);
            let out_of = last.map(|last| self.corner(last.cell));
            for from in out_of.filter(|&from| from != into).into_iter().chain(out_of.map(|_| into))
            {
                if segment.thickness(-1.0) == 1.0 {
                    self.sweep(
                        moved(from, way, girth.min(reach)),
                        moved(from, way, reach),
                        girth,
                        stripe,
                    );
                    continue;
                }
                for by in 0..=reach {
                    let along = by as f32 / scale as f32 - 1.0;
                    if segment.from_tip + along >= 0.0 {
                        // Sides two apart keep the tail in the middle of its lane.
                        let thinner =
                            ((1.0 - segment.thickness(along)) * (girth + 1) as f32 / 2.0) as i32;
                        self.square(
                            moved(from, way, by),
                            (girth - 2 * thinner).max(2 - girth % 2),
                            stripe,
                        );
                    }
                }
            }
            if segment.place == 0 {
                if let Some(from) = out_of.filter(|&from| from != into && behind > 0) {
                    self.square(moved(from, way, reach), girth, skin.head);
                }
                self.head(moved(to, way, -behind), id, skin.head);
            }
            last = Some(segment);
        }
        if let (Some(number), Some(&cell)) =
            (board.number(id), snake.body.get(2).filter(|&&cell| cell != snake.tail()))
        {
            let (x, y) = board.game.map().position(cell);
            self.mark(cell, number, skin.body[(x + y) as usize % 2]);
        }
    }

    /// Draws a head with its eyes, in the cell-sized place at a corner.
    fn head(&mut self, (x, y): Point, id: usize, role: Role) {
        let (scale, gaze) = (self.scale, self.board.gaze(id));
        let role = if role == Role::Text { Role::Notice } else { role };
        if scale >= DETAILED {
            self.rounded((x, y), role);
            let (near, far) = (1, scale - 2);
            let eyes = match gaze {
                Heading::Up => [(near, near), (far, near)],
                Heading::Left => [(near, near), (near, far)],
                Heading::Down => [(near, far), (far, far)],
                Heading::Right => [(far, near), (far, far)],
            };
            return eyes
                .into_iter()
                .for_each(|(dx, dy)| self.canvas.pixels().set(x + dx, y + dy, Role::Ink.color()));
        }
        self.square((x, y), scale, role);
        // Only a row that lies wholly in the head may be written on.
        let (first_row, last_row) = ((y + 1) >> 1, ((y + scale) >> 1) - 1);
        let ink = Role::Ink.text().bg(role.color()).bold();
        let mut eye = |dx, row, mark| self.canvas.put(x + dx, row, mark, ink);
        match gaze {
            Heading::Up => [0, scale - 1].into_iter().for_each(|dx| eye(dx, first_row, '•')),
            Heading::Down => [0, scale - 1].into_iter().for_each(|dx| eye(dx, last_row, '•')),
            _ => {
                let dx = if gaze == Heading::Left { 0 } else { scale - 1 };
                let mark = if first_row == last_row { ':' } else { '•' };
                (first_row..=last_row).for_each(|row| eye(dx, row, mark));
            }
        }
    }
}
