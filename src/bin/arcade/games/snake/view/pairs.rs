//! The board at the standard scale, at which a cell is two characters side by side.
//!
//! A character can show an eye or part of a block, but not both. Going sideways, the head is two
//! characters long, so one of them is always whole and has the eyes. Going up or down, the cell of
//! the face is always whole, the eyes move within it, and the nose and the neck move at half speed.

use arcade::{Canvas, Style};

use super::board::{Board, Ground, floor};
use super::pose::{Pose, Segment};
use super::skin;
use crate::games::snake::map::{Cell, Heading, Map};
use crate::shell::theme::{self, Role};

/// The eyes of a snake that is going down, as they pass through a cell.
const DESCENDING_EYES: [char; 3] = ['˙', '·', '.'];

/// A cell's column and row on the map.
type Place = (i32, i32);

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, board: &Board, poses: &[Pose]) {
    for (x, y, ground) in board.grounds() {
        match ground {
            Ground::Floor => fill(canvas, (x, y), floor(x, y)),
            Ground::Wall => fill(canvas, (x, y), Role::Wall),
            Ground::Unseen => fill(canvas, (x, y), Role::Surface),
            Ground::Closed(way) => {
                fill(canvas, (x, y), floor(x, y));
                enter(canvas, (x, y), way.opposite(), 0.5, Role::Wall);
            }
            Ground::Edge => canvas.put(2 * x, y, '·', theme::FRAME),
            Ground::Portal(letter) => {
                mark(canvas, (x, y), [letter; 2], board.portal(poses, letter).filled().bold());
            }
        }
    }
    let map = board.game.map();
    // A face may be where a rival's nose or tail is, and must show.
    poses.iter().for_each(|pose| draw_body(canvas, board, pose));
    poses.iter().for_each(|pose| draw_nose(canvas, map, pose));
    poses.iter().for_each(|pose| draw_face(canvas, map, pose));
    for cell in board.foods(poses) {
        let (x, y) = map.position(cell);
        let on_floor = |role: Role| role.text().bg(floor(x, y).color()).bold();
        canvas.put(2 * x, y, '●', on_floor(skin::FOOD));
        canvas.put(2 * x + 1, y, '\'', on_floor(Role::Good));
    }
    if let Some(item) = board.item(poses) {
        let (x, y) = map.position(item.cell);
        let (sign, role) = skin::item(item.kind);
        canvas.text(2 * x, y, sign, role.filled().bold());
    }
}

/// The colour of a snake's body in a cell. Stripes keep to the ground, so that a step redraws only
/// the two ends.
fn stripe(map: &Map, pose: &Pose, cell: Cell) -> Role {
    let (x, y) = map.position(cell);
    pose.skin.body[(x + y) as usize % 2]
}

/// Draws all of a snake that is behind its face.
fn draw_body(canvas: &mut Canvas, board: &Board, pose: &Pose) {
    let map = board.game.map();
    for segment in pose.segments(map).filter(|segment| segment.place > 0) {
        let place = map.position(segment.cell);
        let stripe = stripe(map, pose, segment.cell);
        let is_tapering = segment.thickness(0.0) < 1.0 && segment.entry == segment.exit;
        if segment.place > 1 && is_tapering && canvas.profile().has_block_elements() {
            fill(canvas, place, floor(place.0, place.1));
            draw_taper(canvas, place, segment, stripe);
        } else {
            fill(canvas, place, stripe);
        }
        if segment.place == 1 {
            let head_share = match pose.phase {
                Some(phase) if pose.heading.is_vertical() => (1.0 - phase) / 2.0,
                _ => -pose.offset(),
            };
            enter(canvas, place, segment.exit.opposite(), head_share, pose.skin.head);
        }
    }
    if let Some((digit, cell)) = board.number(pose) {
        mark(canvas, map.position(cell), [digit, ' '], ink_on(Role::Hue(pose.id)));
    }
}

/// Draws a straight cell of a tail.
fn draw_taper(canvas: &mut Canvas, (x, y): Place, segment: Segment, role: Role) {
    let (left, top) = (2.0 * x as f32, y as f32);
    let fractions = match segment.exit {
        Heading::Right => [0.5, 1.0],
        Heading::Left => [1.0, 0.5],
        Heading::Up | Heading::Down => {
            let half = segment.thickness(0.75);
            return canvas.smooth_rect(left + 1.0 - half, top, 2.0 * half, 1.0, role.color());
        }
    };
    for (left, fraction) in [left, left + 1.0].into_iter().zip(fractions) {
        let height = segment.thickness(fraction);
        canvas.smooth_rect(left, top + 1.0 - height, 1.0, height, role.color());
    }
}

/// Draws the part of a head that has glided into the next cell.
fn draw_nose(canvas: &mut Canvas, map: &Map, pose: &Pose) {
    let Some((cell, phase)) = pose.next.zip(pose.phase) else { return };
    let share = if pose.gaze.is_vertical() { phase / 2.0 } else { pose.offset() };
    enter(canvas, map.position(cell), pose.gaze, share, pose.skin.head);
}

/// Draws the cell of a snake's face.
fn draw_face(canvas: &mut Canvas, map: &Map, pose: &Pose) {
    let place @ (x, y) = map.position(pose.face());
    let ink = ink_on(pose.skin.head);
    if !pose.is_alive {
        return mark(canvas, place, ['x'; 2], ink);
    }
    if pose.gaze.is_vertical() {
        let third = pose.phase.map_or(2, |phase| ((phase * 3.0) as usize).min(2));
        let eye = DESCENDING_EYES[if pose.gaze == Heading::Down { third } else { 2 - third }];
        return mark(canvas, place, [eye; 2], ink.bold());
    }
    // A head that has come round a corner fills the cell already.
    let is_entering = pose.offset() < 0.0 && pose.heading == pose.gaze;
    if is_entering {
        let eaten = pose.gain.map(|gain| gain.item.map_or(skin::FOOD, |kind| skin::item(kind).1));
        fill(canvas, place, eaten.unwrap_or(floor(x, y)));
        enter(canvas, place, pose.gaze, 1.0 + pose.offset(), pose.skin.head);
    } else {
        fill(canvas, place, pose.skin.head);
        enter(canvas, place, pose.gaze, pose.offset(), stripe(map, pose, pose.face()));
    }
    let is_on_right = (pose.gaze == Heading::Right) != is_entering;
    canvas.put(2 * x + i32::from(is_on_right), y, ':', ink.bold());
}

/// The style of a mark on a colour.
fn ink_on(color: Role) -> Style {
    // The terminal's own text colour cannot be a background.
    if color == Role::Text { theme::STRONG.reverse() } else { color.inked() }
}

/// Gives a cell its two characters.
fn mark(canvas: &mut Canvas, (x, y): Place, [left, right]: [char; 2], style: Style) {
    canvas.put(2 * x, y, left, style);
    canvas.put(2 * x + 1, y, right, style);
}

/// Gives a cell one colour.
fn fill(canvas: &mut Canvas, place: Place, role: Role) {
    mark(canvas, place, [' '; 2], role.behind());
}

/// Has a colour enter a cell by a share, going some way.
fn enter(canvas: &mut Canvas, (x, y): Place, way: Heading, share: f32, role: Role) {
    let (left, top, width, height) = match way {
        Heading::Up => (0.0, 1.0 - share, 1.0, share),
        Heading::Left => (1.0 - share, 0.0, share, 1.0),
        Heading::Down => (0.0, 0.0, 1.0, share),
        Heading::Right => (0.0, 0.0, share, 1.0),
    };
    canvas.smooth_rect(2.0 * (x as f32 + left), y as f32 + top, 2.0 * width, height, role.color());
}
