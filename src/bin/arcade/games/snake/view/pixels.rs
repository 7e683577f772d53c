//! The board at the scales at which a cell is three pixels across or more.

use arcade::Canvas;

use super::Layout;
use super::board::{Board, Ground};
use super::pose::{Pose, Segment};
use super::skin;
use super::sprites::Sprite;
use crate::games::snake::map::{Cell, Heading};
use crate::shell::theme::Role;

/// The least scale at which a head is rounded, and its eyes are pixels.
const DETAILED: i32 = 5;

/// The column and the half row of a pixel.
type Point = (i32, i32);

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, poses: &[Pose]) {
    let scale = layout.cell_width;
    let mut painter = Painter { canvas, layout, board, scale };
    painter.floors();
    for pose in &board.best_run_poses() {
        painter.body(pose);
        painter.head(pose);
    }
    let half_eaten = poses.iter().filter(|pose| pose.offset() < 0.0).filter_map(|pose| pose.gain);
    for gain in half_eaten {
        let sprite = gain.item.map_or(Sprite::APPLE, Sprite::of_item);
        painter.sprite(gain.cell, sprite.with_square_corners(), skin::gain_color(gain));
    }
    poses.iter().for_each(|pose| painter.body(pose));
    poses.iter().for_each(|pose| painter.head(pose));
    painter.portals(poses);
    board.foods(poses).for_each(|cell| painter.sprite(cell, Sprite::APPLE, skin::FOOD));
    if let Some(item) = board.item(poses) {
        painter.sprite(item.cell, Sprite::of_item(item.kind), skin::item_color(item.kind));
    }
}

/// A point moved by some pixels in a direction.
fn moved((x, y): Point, way: Heading, pixels: i32) -> Point {
    let (dx, dy) = way.offset();
    (x + dx * pixels, y + dy * pixels)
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

    /// Colours the rectangle that such a square covers as it slides from one place to another.
    fn sweep(&mut self, from: Point, to: Point, side: i32, role: Role) {
        let inset = (self.scale - side) / 2;
        let (x, y) = (from.0.min(to.0) + inset, from.1.min(to.1) + inset);
        let (width, height) = ((from.0 - to.0).abs() + side, (from.1 - to.1).abs() + side);
        self.canvas.pixels().rect(x, y, width, height, role.color());
    }

    /// Colours a cell-sized place, less its four corners if the scale is large enough.
    fn lump(&mut self, (x, y): Point, role: Role) {
        if self.scale < DETAILED {
            return self.square((x, y), self.scale, role);
        }
        let mut pixels = self.canvas.pixels();
        pixels.rect(x + 1, y, self.scale - 2, self.scale, role.color());
        pixels.rect(x, y + 1, self.scale, self.scale - 2, role.color());
    }

    /// Draws every tile but the portals.
    fn floors(&mut self) {
        let origin = self.corner(0);
        let scale = self.scale;
        for (x, y, ground) in self.board.grounds() {
            let corner = (origin.0 + x * scale, origin.1 + y * scale);
            let role = match ground {
                Ground::Wall | Ground::Closed(_) => self.board.scenery.wall,
                _ => self.board.floor(x, y),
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
                    self.board.floor(x, y).color(),
                );
            }
        }
    }

    /// Draws the portals, over any snake that is passing through.
    fn portals(&mut self, poses: &[Pose]) {
        for (x, y, ground) in self.board.grounds() {
            let Ground::Portal(letter) = ground else { continue };
            let cell = self.board.game.map().cell_at(x, y);
            self.sprite(cell, Sprite::PORTAL, self.board.portal(poses, letter));
        }
    }

    /// Draws a picture in a cell.
    fn sprite(&mut self, cell: Cell, sprite: Sprite, role: Role) {
        let (left, top) = self.corner(cell);
        let scale = self.scale;
        let mut pixels = self.canvas.pixels();
        for (x, y) in (0..scale).flat_map(|y| (0..scale).map(move |x| (x, y))) {
            let color = match sprite.symbol(x, y, scale) {
                b'#' => role,
                b'l' => Role::Good,
                b'o' => Role::Ink,
                _ => continue,
            };
            pixels.set(left + x, top + y, color.color());
        }
        let has_quarters = self.canvas.profile().has_block_elements();
        if sprite.is_round && scale < Sprite::LARGE_SCALE && has_quarters {
            self.cut_corners(cell, role);
        }
    }

    /// Takes the outer half off each corner pixel of a cell that has a colour. A corner that shares
    /// its character with a wall or a snake stays, since a character has only two colours.
    fn cut_corners(&mut self, cell: Cell, role: Role) {
        let (left, top) = self.corner(cell);
        let (column, row) = self.board.game.map().position(cell);
        let floors = [self.board.floor(column, row), self.board.floor(column, row + 1)];
        let last = self.scale - 1;
        // Each has its block for when the character's other pixel is the same, and when it is floor.
        let corners = [
            (0, 0, ['▟', '▗']),
            (last, 0, ['▙', '▖']),
            (0, last, ['▜', '▝']),
            (last, last, ['▛', '▘']),
        ];
        for (dx, dy, [joined, alone]) in corners {
            let (x, y) = (left + dx, top + dy);
            let other = self.canvas.pixels().get(x, y ^ 1);
            let style = role.text().bg(floors[0].color());
            if other == Some(role.color()) {
                self.canvas.put(x, y >> 1, joined, style);
            } else if floors.iter().any(|floor| other == Some(floor.color())) {
                self.canvas.put(x, y >> 1, alone, style);
            }
        }
    }

    /// The pixels across a body. It is thinner than its cell, so that its folds stay apart.
    fn girth(&self) -> i32 {
        if self.scale < DETAILED { self.scale - 1 } else { self.scale - 2 }
    }

    /// The pixels by which a head is past the middle of its cell. It always covers most of the cell.
    fn offset(&self, pose: &Pose) -> i32 {
        let limit = (self.scale - 1) / 2;
        ((pose.offset() * self.scale as f32).round() as i32).clamp(-limit, limit)
    }

    /// Draws a snake from its tail up to its head.
    fn body(&mut self, pose: &Pose) {
        let map = self.board.game.map();
        let segments: Vec<_> = pose.segments(map).collect();
        for (last, &segment) in segments.iter().zip(&segments[1..]) {
            let short_by = if segment.place == 0 { self.offset(pose).min(0) } else { 0 };
            // Through a portal or an edge, the way out of one cell is not the way into the next.
            let out_of = self.corner(last.cell);
            let into = moved(self.corner(segment.cell), segment.entry, -self.scale);
            for from in Some(out_of).filter(|&from| from != into).into_iter().chain([into]) {
                self.stretch(from, segment, self.scale + short_by, pose.color(segment));
            }
            if pose.bulge == Some(last.cell) {
                self.lump(out_of, pose.color(*last));
            }
        }
    }

    /// Draws the body from the previous cell, whose corner is `from`, some pixels towards a segment.
    fn stretch(&mut self, from: Point, segment: Segment, pixels: i32, role: Role) {
        let girth = self.girth();
        let at = |pixels| moved(from, segment.entry, pixels);
        if segment.thickness(-1.0) == 1.0 {
            return self.sweep(at(girth.min(pixels)), at(pixels), girth, role);
        }
        for pixel in 0..=pixels {
            let along = pixel as f32 / self.scale as f32 - 1.0;
            if segment.from_tip + along >= 0.0 {
                // Sides two apart keep the tail in the middle of its lane.
                let thinner = ((1.0 - segment.thickness(along)) * (girth + 1) as f32 / 2.0) as i32;
                self.square(at(pixel), (girth - 2 * thinner).max(1), role);
            }
        }
    }

    /// Draws a head with its eyes.
    fn head(&mut self, pose: &Pose) {
        let role = pose.skin.head;
        let offset = self.offset(pose);
        let (way, other_cell) = match offset {
            ..0 => (pose.heading, pose.body.get(1).copied()),
            0 => (pose.heading, None),
            1.. => (pose.gaze, pose.next),
        };
        let corner = moved(self.corner(pose.face()), way, offset);
        // Part of it may be at the other end of a portal or an edge.
        let elsewhere = other_cell
            .map(|cell| moved(self.corner(cell), way, offset - offset.signum() * self.scale));
        for corner in elsewhere.into_iter().chain([corner]) {
            self.lump(corner, role);
        }
        self.eyes(pose, corner, role);
    }

    /// Draws the eyes of a head that is at a corner. They never leave the cell of its face.
    fn eyes(&mut self, pose: &Pose, (x, y): Point, role: Role) {
        let last = self.scale - 1;
        let margin = i32::from(self.scale >= DETAILED);
        // Only eyes in the middle of a gliding head can move with it and stay in the cell.
        let forward = if pose.phase.is_some() { self.scale / 2 } else { last - margin };
        let (cell_x, cell_y) = self.corner(pose.face());
        let eyes = [margin, last - margin].map(|side| {
            let (dx, dy) = match pose.gaze {
                Heading::Up => (side, last - forward),
                Heading::Left => (last - forward, side),
                Heading::Down => (side, forward),
                Heading::Right => (forward, side),
            };
            ((x + dx).clamp(cell_x, cell_x + last), (y + dy).clamp(cell_y, cell_y + last))
        });
        if self.scale >= DETAILED {
            let mut pixels = self.canvas.pixels();
            return eyes.into_iter().for_each(|(x, y)| pixels.set(x, y, Role::Ink.color()));
        }
        // Only a row that lies wholly in the head may be written on.
        let rows = ((y + 1) >> 1, ((y + self.scale) >> 1) - 1);
        let [one, other] = eyes.map(|(x, y)| (x, (y >> 1).clamp(rows.0, rows.1)));
        let open_eye = if one == other { ':' } else { '•' };
        let mark = if pose.is_alive { open_eye } else { skin::CRASHED_EYE };
        for (column, row) in [one, other] {
            self.canvas.put(column, row, mark, role.inked().bold());
        }
    }
}
