//! Labels for a race against the best run: its name, and the gap at each apple.

use arcade::{Canvas, Style, text_width};

use super::Layout;
use super::board::Board;
use super::pose::Pose;
use crate::games::snake::best_run::Gap;
use crate::shell::theme::{self, Role};
use crate::shell::words::counted;

/// The steps for which the best run is named, and for which a gap stays beside its apple.
const NAME_STEPS: usize = 15;
const GAP_STEPS: usize = 10;

/// A gap in words, such as `3 moves ahead`.
pub fn gap_note(gap: Gap) -> (String, Style) {
    match gap {
        Gap::MovesAhead(moves) => (counted(moves, "move ahead", "moves ahead"), theme::GOOD),
        Gap::Tied => ("Tied".into(), theme::STRONG),
        Gap::MovesBehind(moves) => (counted(moves, "move behind", "moves behind"), theme::BAD),
        Gap::ApplesAhead(apples) => (counted(apples, "apple ahead", "apples ahead"), theme::GOOD),
    }
}

/// Draws the current label, if there is empty floor for it near the snake or apple.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, mut poses: Vec<Pose>) {
    let Some(run) = board.best_run.filter(|_| board.game.outcome().is_none()) else { return };
    let steps = board.game.steps();
    let rivals = board.best_run_poses();
    let is_new = run.first_seen.is_some_and(|step| steps < step + NAME_STEPS);
    let (cell, (text, style)) = match (rivals.first(), run.split) {
        (Some(rival), _) if is_new => (rival.face(), ("Your best run".into(), theme::STRONG)),
        (_, Some(split)) if steps < split.step + GAP_STEPS => (split.cell, gap_note(split.gap)),
        _ => return,
    };
    poses.extend(rivals);
    let map = board.game.map();
    let (x, y) = layout.middle(map, cell);
    let width = text_width(&text);
    // Beside and off the snake's row, so that going straight on does not displace the label.
    let lefts = [x + 2 + layout.cell_width / 2, x - 1 - layout.cell_width / 2 - width];
    let mut places = [-1, 1, -2, 2].into_iter().flat_map(|dy| lefts.map(|left| (left, y + dy)));
    let is_clear = |&(left, row): &(i32, i32)| {
        let mut hidden = map.cells().filter(|&c| layout.hides(map, c, left..left + width, row));
        (0..=layout.columns - width).contains(&left)
            && (0..layout.rows).contains(&row)
            && hidden.all(|cell| board.is_empty(&poses, cell))
    };
    if let Some((left, row)) = places.find(is_clear) {
        canvas.text(left, row, text, style.bg(Role::Background.color()));
    }
}
