//! The board at the scales at which a cell is three pixels across or more.

use arcade::Canvas;

use super::Layout;
use super::board::{Board, Ground};
use super::pose::{Pose, Segment};
use super::skin;
use super::sprites::Sprite;
use crate::games::snake::map::{Cell, Heading};
use crate::shell::theme::Role;

/// The head width from which eyes are drawn as pixels, and corners are rounded by whole pixels.
const DETAILED: i32 = 5;

/// The column and the half row of a pixel.
type Point = (i32, i32);

/// The part of a pixel that is drawn, to round a corner.
#[derive(Clone, Copy)]
enum Part {
    LeftHalf,
    RightHalf,
    /// All but a sliver at the top.
    Shoulder,
}

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, poses: &[Pose]) {
    let scale = layout.cell_width;
    let mut painter = Painter { canvas, layout, board, scale };
    painter.floors();
    for pose in &board.best_run_poses() {
        painter.body(pose);
        painter.head(pose);
        painter.eyes(pose);
    }
    let half_eaten = poses.iter().filter(|pose| pose.offset() < 0.0).filter_map(|pose| pose.gain);
    for gain in half_eaten {
        let sprite = gain.item.map_or(Sprite::APPLE, Sprite::of_item);
        painter.sprite(gain.cell, sprite, skin::gain_color(gain));
    }
    poses.iter().for_each(|pose| painter.body(pose));
    poses.iter().for_each(|pose| painter.head(pose));
    painter.portals(poses);
    board.foods(poses).for_each(|cell| painter.sprite(cell, Sprite::APPLE, skin::FOOD));
    if let Some(item) = board.item(poses) {
        painter.sprite(item.cell, Sprite::of_item(item.kind), skin::item_color(item.kind));
    }
    // Last, since a head may reach into the cell of a portal or a food.
    poses.iter().for_each(|pose| painter.eyes(pose));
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

    /// Fills a square of `side` pixels, centred in the cell whose top left is `corner`.
    fn square(&mut self, corner: Point, side: i32, role: Role) {
        self.sweep(corner, corner, side, role);
    }

    /// Fills the rectangle that a centred square sweeps as it slides from one cell to another.
    fn sweep(&mut self, from: Point, to: Point, side: i32, role: Role) {
        let inset = (self.scale - side) / 2;
        let (x, y) = (from.0.min(to.0) + inset, from.1.min(to.1) + inset);
        let (width, height) = ((from.0 - to.0).abs() + side, (from.1 - to.1).abs() + side);
        self.canvas.pixels().rect(x, y, width, height, role.color());
    }

    /// Colours part of a pixel. Falls back to the whole pixel if the character would need a third
    /// colour, or the terminal has no quarter blocks.
    fn part_of_pixel(&mut self, (x, y): Point, part: Part, role: Role) {
        let pixels = self.canvas.pixels();
        let Some((behind, other)) = pixels.get(x, y).zip(pixels.get(x, y ^ 1)) else { return };
        let floors = self.board.scenery.floors.map(Role::color);
        let is_alone = other == behind || floors.contains(&other) && floors.contains(&behind);
        let is_joined = other == role.color();
        if !(is_alone || is_joined) || !self.canvas.profile().has_block_elements() {
            return self.canvas.pixels().set(x, y, role.color());
        }
        let upper_and_lower = match (part, is_joined) {
            (Part::LeftHalf, true) => ['▙', '▛'],
            (Part::RightHalf, true) => ['▟', '▜'],
            (Part::LeftHalf, false) => ['▘', '▖'],
            (Part::RightHalf, false) => ['▝', '▗'],
            (Part::Shoulder, _) => ['▇', '▃'],
        };
        self.canvas.put(x, y >> 1, upper_and_lower[(y & 1) as usize], role.text().bg(behind));
    }

    /// Colours a head-sized square with rounded corners, from its top left pixel.
    fn lump(&mut self, (x, y): Point, role: Role) {
        let side = self.head_width();
        let mut pixels = self.canvas.pixels();
        pixels.rect(x + 1, y, side - 2, side, role.color());
        pixels.rect(x, y + 1, side, side - 2, role.color());
        if side < DETAILED {
            for y in [y, y + side - 1] {
                self.part_of_pixel((x, y), Part::RightHalf, role);
                self.part_of_pixel((x + side - 1, y), Part::LeftHalf, role);
            }
        }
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
                // On the inner side, which is all that shows of a cropped border.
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
        let points = (0..scale).flat_map(|y| (0..scale).map(move |x| (x, y)));
        let symbols = points.map(|(x, y)| ((left + x, top + y), sprite.symbol(x, y, scale)));
        for ((x, y), symbol) in symbols.clone() {
            let color = match symbol {
                b'#' => role,
                b'l' => Role::Good,
                b'o' => Role::Ink,
                _ => continue,
            };
            self.canvas.pixels().set(x, y, color.color());
        }
        // Partial pixels depend on the other pixel of their character, so they are drawn second.
        for (point, symbol) in symbols {
            match symbol {
                b'(' => self.part_of_pixel(point, Part::RightHalf, role),
                b')' => self.part_of_pixel(point, Part::LeftHalf, role),
                b'_' => self.part_of_pixel(point, Part::Shoulder, role),
                _ => {}
            }
        }
        if sprite.has_stalk && scale < Sprite::LARGE_SCALE {
            self.part_of_pixel((left + (scale - 1) / 2, top - 1), Part::RightHalf, Role::Good);
        }
    }

    /// The pixels across a body. It is thinner than its cell, so that its folds stay apart.
    fn girth(&self) -> i32 {
        if self.scale < Sprite::LARGE_SCALE { self.scale - 1 } else { self.scale - 2 }
    }

    /// The pixels across a head, which stands out from the body by one on each side. Where the body
    /// runs along an edge of its cell, that is a pixel more than the cell has.
    fn head_width(&self) -> i32 {
        self.girth() + 2
    }

    /// The top left pixel of a lump that is centred on the body in the cell at a corner.
    fn around_body(&self, (x, y): Point) -> Point {
        let overhang = self.head_width() - self.scale;
        (x - overhang, y - overhang)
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
                self.lump(self.around_body(out_of), pose.color(*last));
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
                // Shrinking the side by two at a time keeps the tail centred.
                let thinner = ((1.0 - segment.thickness(along)) * (girth + 1) as f32 / 2.0) as i32;
                self.square(at(pixel), (girth - 2 * thinner).max(1), role);
            }
        }
    }

    /// The top left pixel of a head, and of the part that is still or already in another cell.
    /// The two differ at a portal or an open edge.
    fn head_corners(&self, pose: &Pose) -> (Point, Option<Point>) {
        let offset = self.offset(pose);
        let (way, other_cell) = match offset {
            ..0 => (pose.heading, pose.body.get(1).copied()),
            0 => (pose.heading, None),
            1.. => (pose.gaze, pose.next),
        };
        // The overhang goes to the back, so that a nose never enters a wall.
        let overhang_ahead = match way {
            Heading::Up | Heading::Left => self.head_width() - self.scale,
            Heading::Down | Heading::Right => 0,
        };
        let at = |cell, by| moved(self.around_body(self.corner(cell)), way, by - overhang_ahead);
        let elsewhere = other_cell.map(|cell| at(cell, offset - offset.signum() * self.scale));
        (at(pose.face(), offset), elsewhere)
    }

    /// Draws a head, without its eyes.
    fn head(&mut self, pose: &Pose) {
        let (corner, elsewhere) = self.head_corners(pose);
        for corner in elsewhere.filter(|&other| other != corner).into_iter().chain([corner]) {
            self.lump(corner, pose.skin.head);
        }
    }

    /// Draws a head's eyes. They never leave the cell of its face.
    fn eyes(&mut self, pose: &Pose) {
        let ((x, y), _) = self.head_corners(pose);
        let width = self.head_width();
        let last = width - 1;
        // Only eyes in the middle of a gliding head can move with it and stay in the cell.
        let forward = if pose.phase.is_some() { width / 2 } else { last - 1 };
        let (left, top) = self.corner(pose.face());
        let eyes = [1, last - 1].map(|side| {
            let (dx, dy) = match pose.gaze {
                Heading::Up => (side, last - forward),
                Heading::Left => (last - forward, side),
                Heading::Down => (side, forward),
                Heading::Right => (forward, side),
            };
            ((x + dx).clamp(left, left + self.scale - 1), (y + dy).clamp(top, top + self.scale - 1))
        });
        if width >= DETAILED {
            let mut pixels = self.canvas.pixels();
            return eyes.into_iter().for_each(|(x, y)| pixels.set(x, y, Role::Ink.color()));
        }
        let [one, other] = eyes.map(|(x, y)| (x, y >> 1));
        let open_eye = if one == other { ':' } else { '•' };
        let mark = if pose.is_alive { open_eye } else { skin::CRASHED_EYE };
        for (column, row) in [one, other] {
            self.canvas.put(column, row, mark, pose.skin.head.inked().bold());
        }
    }
}
