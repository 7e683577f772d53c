//! The board at the standard scale, at which a cell is two characters side by side.
//!
//! A character can show an eye or part of a block, but not both. Going sideways, the head is two
//! characters long, so one of them is always whole and has the eyes. Going up or down, the cell of
//! the face is always whole, the eyes move within it, and the nose and the neck move at half speed.
//!
//! A body leaves a gap at the top and the right of its cell, which it closes only towards its own
//! next cell. So the folds of a snake stay apart.

use arcade::{Canvas, Style};

use super::board::{Board, Ground};
use super::pose::{Pose, Segment};
use super::skin;
use crate::games::snake::map::{Heading, Map};
use crate::shell::theme::{self, Role};

/// The eyes of a snake that is going down, as they pass through a cell.
const DESCENDING_EYES: [char; 3] = ['˙', '·', '.'];

/// The fraction of a row's height that a body fills.
const GIRTH: f32 = 0.75;

/// A cell's column and row on the map.
type Place = (i32, i32);

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, board: &Board, poses: &[Pose]) {
    let has_pictures = skin::has_pictures(canvas.profile());
    let on_floor = |(x, y): Place, role: Role| role.text().bg(board.floor(x, y).color()).bold();
    for (x, y, ground) in board.grounds() {
        match ground {
            Ground::Floor | Ground::Unseen => fill(canvas, (x, y), board.floor(x, y)),
            Ground::Wall => fill(canvas, (x, y), board.scenery.wall),
            Ground::Closed(way) => {
                fill(canvas, (x, y), board.floor(x, y));
                enter(canvas, (x, y), way.opposite(), 0.5, board.scenery.wall);
            }
            Ground::Edge => canvas.put(2 * x, y, '·', theme::FRAME),
            Ground::Portal(letter) => {
                let role = board.portal(poses, letter);
                match has_pictures {
                    true => mark(canvas, (x, y), skin::PORTAL, on_floor((x, y), role)),
                    false => mark(canvas, (x, y), [letter; 2], role.filled()),
                }
            }
        }
    }
    let map = board.game.map();
    for poses in [&board.best_run_poses(), poses] {
        // A face may be where a rival's nose or tail is, and must show.
        poses.iter().for_each(|pose| draw_body(canvas, board, pose));
        poses.iter().for_each(|pose| draw_nose(canvas, map, pose));
        poses.iter().for_each(|pose| draw_face(canvas, board, pose));
    }
    // A box-drawing character starts at its very edge in any font, so the stalk meets the apple.
    let stalk = if has_pictures { '╯' } else { '┘' };
    for cell in board.foods(poses) {
        let (x, y) = map.position(cell);
        canvas.put(2 * x, y, '●', on_floor((x, y), skin::FOOD));
        canvas.put(2 * x + 1, y, stalk, on_floor((x, y), Role::Good));
    }
    if let Some(item) = board.item(poses) {
        let (x, y) = map.position(item.cell);
        let style = match has_pictures {
            true => on_floor((x, y), skin::item_color(item.kind)),
            false => skin::item_text_color(item.kind).filled(),
        };
        canvas.text(2 * x, y, skin::item_sign(item.kind, canvas.profile()), style);
    }
}

/// Draws all of a snake that is behind its face.
fn draw_body(canvas: &mut Canvas, board: &Board, pose: &Pose) {
    let map = board.game.map();
    let has_eighths = canvas.profile().has_block_elements();
    for segment in pose.segments(map).filter(|segment| segment.place > 0) {
        let place @ (x, y) = map.position(segment.cell);
        let color = pose.color(segment);
        let is_tapering = segment.thickness(0.0) < 1.0 && segment.entry == segment.exit;
        if segment.place > 1 && is_tapering && has_eighths {
            fill(canvas, place, board.floor(x, y));
            draw_taper(canvas, place, segment, color);
        } else if pose.bulge == Some(segment.cell) {
            fill(canvas, place, color);
        } else {
            let style = color.text().bg(board.floor(x, y).color());
            mark(canvas, place, body_blocks(segment, has_eighths), style);
        }
        if segment.place == 1 {
            draw_back_of_head(canvas, place, pose, segment);
        }
    }
}

/// The two characters of a cell of a body.
fn body_blocks(segment: Segment, has_eighths: bool) -> [char; 2] {
    let joins = |way: Heading| segment.exit == way || segment.entry == way.opposite();
    let (blocks, half_blocks) = match (joins(Heading::Up), joins(Heading::Right)) {
        (true, true) => (['█', '█'], ['█', '▄']),
        (true, false) => (['█', '▌'], ['█', ' ']),
        (false, true) => (['▆', '▆'], ['▄', '▄']),
        (false, false) => (['▆', '▖'], ['▄', ' ']),
    };
    if has_eighths { blocks } else { half_blocks }
}

/// Draws the part of a head that has yet to leave the cell behind its face.
fn draw_back_of_head(canvas: &mut Canvas, place: Place, pose: &Pose, neck: Segment) {
    let (share, characters_touched) = match pose.phase {
        Some(phase) if pose.heading.is_vertical() => ((1.0 - phase) / 2.0, 1.0),
        _ => (-pose.offset(), 0.5),
    };
    if share > 0.0 {
        // A character has two colours, so one that holds the head's edge can show no floor.
        enter(canvas, place, neck.exit.opposite(), characters_touched, pose.color(neck));
        enter(canvas, place, neck.exit.opposite(), share, pose.skin.head);
    }
}

/// Draws a straight cell of a tail.
fn draw_taper(canvas: &mut Canvas, (x, y): Place, segment: Segment, role: Role) {
    let left = 2.0 * x as f32;
    let top = y as f32;
    let fractions = match segment.exit {
        Heading::Right => [0.5, 1.0],
        Heading::Left => [1.0, 0.5],
        Heading::Up | Heading::Down => {
            let share = segment.thickness(0.75);
            let width = 2.0 * GIRTH * share;
            return canvas.smooth_rect(left + 1.0 - share, top, width, 1.0, role.color());
        }
    };
    for (left, fraction) in [left, left + 1.0].into_iter().zip(fractions) {
        let height = GIRTH * segment.thickness(fraction);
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
fn draw_face(canvas: &mut Canvas, board: &Board, pose: &Pose) {
    let place @ (x, y) = board.game.map().position(pose.face());
    let ink = pose.skin.head.inked();
    if !pose.is_alive {
        return mark(canvas, place, [skin::CRASHED_EYE; 2], ink);
    }
    if pose.gaze.is_vertical() {
        let third = pose.phase.map_or(2, |phase| ((phase * 3.0) as usize).min(2));
        let eye = DESCENDING_EYES[if pose.gaze == Heading::Down { third } else { 2 - third }];
        return mark(canvas, place, [eye; 2], ink.bold());
    }
    // A head that has come round a corner fills the cell already.
    let is_entering = pose.offset() < 0.0 && pose.heading == pose.gaze;
    if is_entering {
        fill(canvas, place, pose.gain.map_or(board.floor(x, y), skin::gain_color));
        enter(canvas, place, pose.gaze, 1.0 + pose.offset(), pose.skin.head);
    } else {
        fill(canvas, place, pose.skin.head);
        enter(canvas, place, pose.gaze, pose.offset(), pose.skin.body);
    }
    let is_on_right = (pose.gaze == Heading::Right) != is_entering;
    canvas.put(2 * x + i32::from(is_on_right), y, ':', ink.bold());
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

/// Fills the fraction `share` of a cell, from the side that a snake heading `way` enters by.
fn enter(canvas: &mut Canvas, (x, y): Place, way: Heading, share: f32, role: Role) {
    let (left, top, width, height) = match way {
        Heading::Up => (0.0, 1.0 - share, 1.0, share),
        Heading::Left => (1.0 - share, 0.0, share, 1.0),
        Heading::Down => (0.0, 0.0, 1.0, share),
        Heading::Right => (0.0, 0.0, share, 1.0),
    };
    canvas.smooth_rect(2.0 * (x as f32 + left), y as f32 + top, 2.0 * width, height, role.color());
}
