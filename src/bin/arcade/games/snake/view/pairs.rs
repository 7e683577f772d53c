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

/// Blocks that fill so many eighths of a character from its left, and from its bottom.
const FROM_LEFT: [char; 8] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const FROM_BOTTOM: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];

/// The eyes of a snake that is going down, as they pass through a cell.
const DESCENDING_EYES: [char; 3] = ['°', '·', '.'];

/// A character and its style.
type Half = (char, Style);

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, board: &Board, poses: &[Pose]) {
    for (x, y, ground) in board.grounds() {
        let plain = |role: Role| [(' ', role.behind()); 2];
        let halves = match ground {
            Ground::Floor => plain(floor(x, y)),
            Ground::Wall => plain(Role::Wall),
            Ground::Unseen => plain(Role::Surface),
            Ground::Closed(way) => entering(way.opposite(), 0.5, Role::Wall, floor(x, y)),
            Ground::Edge => [('·', theme::FRAME), (' ', theme::TEXT)],
            Ground::Portal(letter) => [(letter, board.portal(poses, letter).filled().bold()); 2],
        };
        put_at(canvas, x, y, halves);
    }
    let map = board.game.map();
    // A face may be where a rival's nose or tail is, and must show.
    poses.iter().for_each(|pose| draw_body(canvas, board, pose));
    poses.iter().filter(|pose| pose.is_alive).for_each(|pose| draw_nose(canvas, map, pose));
    poses.iter().for_each(|pose| draw_face(canvas, map, pose));
    for cell in board.foods(poses) {
        let (x, y) = map.position(cell);
        let on_floor = |role: Role| role.text().bg(floor(x, y).color()).bold();
        put_at(canvas, x, y, [('●', on_floor(skin::FOOD)), ('\'', on_floor(Role::Good))]);
    }
    if let Some(item) = board.item(poses) {
        let (x, y) = map.position(item.cell);
        let (sign, role) = skin::item(item.kind);
        canvas.text(2 * x, y, sign, role.filled().bold());
    }
}

/// Draws the two characters of the cell at a column and row.
fn put_at(canvas: &mut Canvas, x: i32, y: i32, [left, right]: [Half; 2]) {
    canvas.put(2 * x, y, left.0, left.1);
    canvas.put(2 * x + 1, y, right.0, right.1);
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
    let number = board.number(pose);
    for segment in pose.segments(map).filter(|segment| segment.place > 0) {
        let (x, y) = map.position(segment.cell);
        let stripe = stripe(map, pose, segment.cell);
        let is_tapering = segment.thickness(0.0) < 1.0 && segment.entry == segment.exit;
        let halves = if let Some((digit, _)) = number.filter(|&(_, cell)| cell == segment.cell) {
            [digit, ' '].map(|mark| (mark, ink_on(Role::Hue(pose.id))))
        } else if segment.place == 1 {
            let head_share = match pose.phase {
                Some(phase) if pose.heading.is_vertical() => (1.0 - phase) / 2.0,
                _ => -pose.offset(),
            };
            entering(segment.exit, 1.0 - head_share, stripe, pose.skin.head)
        } else if is_tapering && canvas.profile().has_block_elements() {
            tapering(segment, stripe, floor(x, y))
        } else {
            [(' ', stripe.behind()); 2]
        };
        put_at(canvas, x, y, halves);
    }
}

/// Draws the part of a head that has glided into the next cell.
fn draw_nose(canvas: &mut Canvas, map: &Map, pose: &Pose) {
    let Some((cell, phase)) = pose.next.zip(pose.phase) else { return };
    let share = if pose.gaze.is_vertical() { phase / 2.0 } else { pose.offset() };
    if share > 0.0 {
        let (x, y) = map.position(cell);
        put_at(canvas, x, y, entering(pose.gaze, share, pose.skin.head, floor(x, y)));
    }
}

/// Draws the cell of a snake's face.
fn draw_face(canvas: &mut Canvas, map: &Map, pose: &Pose) {
    let (x, y) = map.position(pose.face());
    let ink = ink_on(pose.skin.head);
    let halves = if !pose.is_alive {
        [('x', ink); 2]
    } else if pose.gaze.is_vertical() {
        let third = pose.phase.map_or(2, |phase| ((phase * 3.0) as usize).min(2));
        [(DESCENDING_EYES[if pose.gaze == Heading::Down { third } else { 2 - third }], ink); 2]
    } else {
        // A head that has come round a corner fills the cell already.
        let is_entering = pose.offset() < 0.0 && pose.heading == pose.gaze;
        let mut halves = if is_entering {
            let eaten = pose.gain.map(|gain| gain.item.map_or(skin::FOOD, |k| skin::item(k).1));
            entering(pose.gaze, 1.0 + pose.offset(), pose.skin.head, eaten.unwrap_or(floor(x, y)))
        } else {
            entering(pose.gaze, pose.offset(), stripe(map, pose, pose.face()), pose.skin.head)
        };
        let is_on_right = (pose.gaze == Heading::Right) != is_entering;
        halves[usize::from(is_on_right)] = (':', ink);
        halves
    };
    put_at(canvas, x, y, halves);
}

/// The style of a mark on a colour.
fn ink_on(color: Role) -> Style {
    // The terminal's own text colour cannot be a background.
    match color {
        Role::Text => theme::STRONG.reverse(),
        _ => Role::Ink.text().bg(color.color()).bold(),
    }
}

/// A cell that a colour has entered by a fraction, going one way over another colour.
fn entering(way: Heading, fraction: f32, color: Role, over: Role) -> [Half; 2] {
    let part = |share: f32| filled(way.opposite(), share, color, over);
    match way {
        Heading::Up | Heading::Down => [part(fraction); 2],
        Heading::Right => [part(2.0 * fraction), part(2.0 * fraction - 1.0)],
        Heading::Left => [part(2.0 * fraction - 1.0), part(2.0 * fraction)],
    }
}

/// A straight cell of a tail.
fn tapering(segment: Segment, color: Role, over: Role) -> [Half; 2] {
    let part = |side, fraction| filled(side, segment.thickness(fraction), color, over);
    match segment.exit {
        Heading::Up | Heading::Down => [part(Heading::Right, 0.75), part(Heading::Left, 0.75)],
        Heading::Right => [part(Heading::Down, 0.5), part(Heading::Down, 1.0)],
        Heading::Left => [part(Heading::Down, 1.0), part(Heading::Down, 0.5)],
    }
}

/// A character that a colour fills by a share from one side, over another colour.
fn filled(side: Heading, share: f32, color: Role, over: Role) -> Half {
    let style = color.text().bg(over.color());
    match ((share * 8.0).round() as usize, side) {
        (0, _) => (' ', over.behind()),
        (8.., _) => (' ', color.behind()),
        (eighths, Heading::Left) => (FROM_LEFT[eighths], style),
        (eighths, Heading::Down) => (FROM_BOTTOM[eighths], style),
        // Reversed, because the terminal's own background cannot be a glyph's colour.
        (eighths, Heading::Right) => (FROM_LEFT[8 - eighths], style.reverse()),
        (eighths, Heading::Up) => (FROM_BOTTOM[8 - eighths], style.reverse()),
    }
}
