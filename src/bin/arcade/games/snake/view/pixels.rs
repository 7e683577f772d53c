//! The board at the scales at which a cell is three pixels across or more.

use arcade::Canvas;

use super::Layout;
use super::board::{Board, Ground, floor};
use super::pose::{Pose, Segment};
use super::skin;
use crate::games::snake::map::{Cell, Heading};
use crate::shell::theme::Role;

/// The least scale at which a body is thinner than its cell, and eyes are pixels.
const DETAILED: i32 = 5;

/// The column and the half row of a pixel.
type Point = (i32, i32);

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, poses: &[Pose]) {
    let scale = layout.cell_width;
    let mut painter = Painter { canvas, layout, board, scale };
    painter.floors();
    let half_eaten = poses.iter().filter(|pose| pose.offset() < 0.0).filter_map(|pose| pose.gain);
    half_eaten.filter(|gain| gain.item.is_none()).for_each(|gain| painter.apple(gain.cell));
    poses.iter().for_each(|pose| painter.body(pose));
    poses.iter().for_each(|pose| painter.head(pose));
    painter.portals(poses);
    board.foods(poses).for_each(|cell| painter.apple(cell));
    if let Some(item) = board.item(poses) {
        let (sign, role) = skin::item(item.kind);
        painter.square(painter.corner(item.cell), scale, role);
        painter.mark(item.cell, sign, role);
    }
}

/// A point that is so many pixels further in some way.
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
        self.canvas.text(x, y, text, role.inked());
    }

    /// Draws every tile but the portals.
    fn floors(&mut self) {
        let origin = self.corner(0);
        let scale = self.scale;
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
    fn portals(&mut self, poses: &[Pose]) {
        for (x, y, ground) in self.board.grounds() {
            let Ground::Portal(letter) = ground else { continue };
            let cell = self.board.game.map().cell_at(x, y);
            let role = self.board.portal(poses, letter);
            self.square(self.corner(cell), self.scale, role);
            self.mark(cell, letter, role);
        }
    }

    /// Draws a food, with a leaf.
    fn apple(&mut self, cell: Cell) {
        let (x, y) = self.corner(cell);
        let scale = self.scale;
        let mut pixels = self.canvas.pixels();
        let foot = i32::from(scale > 3);
        pixels.rect(x, y + 1, scale, scale - 1 - foot, skin::FOOD.color());
        pixels.rect(x + 1, y + 1, scale - 2, scale - 1, skin::FOOD.color());
        pixels.set(x + scale / 2, y, Role::Good.color());
    }

    /// The pixels across a body.
    fn girth(&self) -> i32 {
        if self.scale < DETAILED { self.scale } else { self.scale - 2 }
    }

    /// The pixels by which a head is past the middle of its cell. It always covers most of that.
    fn offset(&self, pose: &Pose) -> i32 {
        let limit = (self.scale - 1) / 2;
        ((pose.offset() * self.scale as f32).round() as i32).clamp(-limit, limit)
    }

    /// Draws a snake from its tail up to its head.
    fn body(&mut self, pose: &Pose) {
        let map = self.board.game.map();
        let stripe = |cell: Cell| {
            let (x, y) = map.position(cell);
            pose.skin.body[(x + y) as usize % 2]
        };
        let segments: Vec<_> = pose.segments(map).collect();
        for (last, &segment) in segments.iter().zip(&segments[1..]) {
            let short_by = if segment.place == 0 { self.offset(pose).min(0) } else { 0 };
            // Through a portal or an edge, the way out of one cell is not the way into the next.
            let out_of = self.corner(last.cell);
            let into = moved(self.corner(segment.cell), segment.entry, -self.scale);
            for from in Some(out_of).filter(|&from| from != into).into_iter().chain([into]) {
                self.stretch(from, segment, self.scale + short_by, stripe(segment.cell));
            }
        }
        if let Some((digit, cell)) = self.board.number(pose) {
            self.mark(cell, digit, stripe(cell));
        }
    }

    /// Draws so many pixels of the way from the corner of the cell before a segment to its own.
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
                self.square(at(pixel), (girth - 2 * thinner).max(2 - girth % 2), role);
            }
        }
    }

    /// Draws a head with its eyes.
    fn head(&mut self, pose: &Pose) {
        let role = if pose.skin.head == Role::Text { Role::Notice } else { pose.skin.head };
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
            match self.scale >= DETAILED {
                true => self.rounded(corner, role),
                false => self.square(corner, self.scale, role),
            }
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
        let mark = if one == other { ':' } else { '•' };
        for (column, row) in [one, other] {
            self.canvas.put(column, row, mark, role.inked().bold());
        }
    }
}
