//! The board in characters, for terminals with no colour or no Unicode.
//!
//! Each head and each food show their glyph once, whatever the scale.

use arcade::Canvas;

use super::Layout;
use super::board::{Board, Ground};
use super::pose::Pose;
use super::skin::{self, BODIES, HEADS};
use crate::games::snake::map::Heading;
use crate::shell::theme::{self, Role};

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, poses: &[Pose]) {
    let map = board.game.map();
    let wall = if canvas.profile().is_ascii() { '#' } else { '▒' };
    for (x, y, ground) in board.grounds().filter(|&(.., ground)| ground != Ground::Floor) {
        let cell = map.cell_at(x, y);
        let (x, y) = layout.middle(map, cell);
        match ground {
            Ground::Wall | Ground::Closed(_) => {
                layout.area(canvas, map, cell).fill(wall, board.scenery.wall.text())
            }
            Ground::Portal(letter) => {
                layout.area(canvas, map, cell).fill(letter, skin::portal(letter).filled())
            }
            _ => canvas.put(x, y, '·', theme::FAINT),
        }
    }
    for &cell in board.best_run_poses().iter().flat_map(|pose| &pose.body) {
        layout.area(canvas, map, cell).fill('~', theme::FAINT);
    }
    for pose @ &Pose { id, skin, .. } in poses {
        let is_ghost = skin.body == Role::Ghost;
        let style = if pose.is_alive && !is_ghost { skin::text(id) } else { theme::FAINT };
        for &cell in &pose.body {
            layout.area(canvas, map, cell).fill(if is_ghost { ':' } else { BODIES[id] }, style);
        }
        let mut head = layout.area(canvas, map, pose.face());
        // The glyph is left of the middle, so what lies beyond it would look like more body.
        if pose.heading != Heading::Left && head.width() == 2 {
            head.fill(' ', style);
        }
        let (x, y) = layout.middle(map, pose.face());
        let style = if skin.head == Role::Bad { Role::Bad.filled() } else { skin::text(id) };
        canvas.put(x, y, HEADS[id], style);
    }
    for food in board.foods(poses) {
        let (x, y) = layout.middle(map, food);
        if layout.cell_width > 2 {
            canvas.put(x - 1, y, '(', theme::BAD);
            canvas.put(x + 1, y, ')', theme::BAD);
        }
        canvas.put(x, y, '*', theme::BAD);
    }
    if let Some(item) = board.item(poses) {
        let sign = skin::item_sign(item.kind, canvas.profile());
        let role = skin::item_text_color(item.kind);
        let mut area = layout.area(canvas, map, item.cell);
        area.fill(' ', role.filled());
        area.text_centered(
            (area.height() - 1) / 2,
            &sign[..area.width().min(2) as usize],
            role.filled(),
        );
    }
}
