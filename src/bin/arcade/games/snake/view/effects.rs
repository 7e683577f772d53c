//! The short effects of a meal and of a crash. They are drawn only on empty floor.

use arcade::{Canvas, Style};

use super::board::Board;
use super::pose::Pose;
use super::{Layout, Movement, skin};
use crate::games::snake::map::Cell;
use crate::shell::theme::{self, Role};

/// The steps that a meal's effect takes.
const MEAL_STEPS: f32 = 3.0;
/// The directions in which sparks fly. A meal uses only the first four.
const WAYS: [(i32, i32); 8] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)];
/// A spark as it fades.
const SPARKS: [char; 3] = ['✦', '•', '·'];
/// How many cells the rings of a crash travel, each with its colour.
const CRASH_RINGS: [(f32, Role); 3] = [(6.0, Role::Notice), (4.0, Role::Hue(4)), (2.0, Role::Bad)];

/// Draws the effects that are under way, on a board whose snakes glide.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, poses: &[Pose]) {
    let Some(motion) = board.motion.filter(|m| m.movement == Movement::Gliding) else { return };
    let map = board.game.map();
    let is_empty = |x, y| {
        let cell = map.cell_at(x, y);
        map.position(cell) == (x, y) && board.is_empty(poses, cell)
    };
    // Writes a few characters from the middle of the cell at an offset from another, if it is empty.
    let mut write = |cell: Cell, (dx, dy), text: &dyn std::fmt::Display, style: Style| {
        let (x, y) = map.position(cell);
        let (x, y) = (x + dx, y + dy);
        if is_empty(x, y) && is_empty(x + 1, y) {
            let (column, row) = layout.middle(map, map.cell_at(x, y));
            for (column, mark) in (column..).zip(text.to_string().chars()) {
                canvas.put(column, row, mark, style.bg(board.floor(x, y).color()));
            }
        }
    };
    let spark = |share: f32| SPARKS[(share * SPARKS.len() as f32) as usize];
    for snake in poses.iter().map(|pose| &board.game.snakes()[pose.id]) {
        if let Some(gain) = snake.last_gain.filter(|_| snake.is_alive()) {
            let share = ((board.game.steps() - gain.step) as f32 + motion.progress) / MEAL_STEPS;
            if share < 1.0 {
                let reach = 1 + (share * 2.0) as i32;
                let style = gain.item.map_or(Role::Gold, skin::item_color).text().bold();
                for &(dx, dy) in &WAYS[..4] {
                    write(gain.cell, (dx * reach, dy * reach), &spark(share), style);
                }
                if gain.points > 0 {
                    write(gain.cell, (0, -reach), &format_args!("+{}", gain.points), theme::NOTICE);
                }
            }
        }
        let Some(share) = board.crash_share(snake).filter(|&share| share < 1.0) else { continue };
        for ((cells, role), (dx, dy)) in
            CRASH_RINGS.into_iter().flat_map(|ring| WAYS.map(|way| (ring, way)))
        {
            let reach = 1 + (share * cells / (dx as f32).hypot(dy as f32)) as i32;
            write(snake.head(), (dx * reach, dy * reach), &spark(share), role.text().bold());
        }
    }
}
