//! The board in a small window, where two or four cells share a character.

use arcade::{Canvas, Style};

use super::Layout;
use super::board::{Board, Ground};
use super::pose::Pose;
use super::skin;
use crate::games::snake::map::Heading;
use crate::shell::theme::{self, Role};

/// The block for each set of quarters: 1 and 2 are the upper left and right, and 4 and 8 the lower.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// What is on a cell. Where a character cannot show all, later kinds go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Floor,
    Edge,
    Wall,
    Portal,
    Body,
    Item,
    Food,
    Head,
}

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, poses: &[Pose]) {
    let cells = contents(board, layout, poses);
    let map = board.game.map();
    let across = 2 - layout.cell_width;
    let at = |x, y| match x < map.width() && y < map.height() {
        true => cells[map.cell_at(x, y)],
        false => (Kind::Floor, Role::Background),
    };
    for (row, column) in
        (0..layout.rows).flat_map(|row| (0..layout.columns).map(move |column| (row, column)))
    {
        let (left, right) = (column * across, column * across + across - 1);
        let quarters =
            [at(left, 2 * row), at(right, 2 * row), at(left, 2 * row + 1), at(right, 2 * row + 1)];
        let (glyph, style) = character(canvas, quarters);
        canvas.put(column, row, glyph, style);
    }
}

/// What is on each cell, and its colour.
fn contents(board: &Board, layout: Layout, poses: &[Pose]) -> Vec<(Kind, Role)> {
    let of_ground = |(x, y, ground)| match ground {
        Ground::Wall | Ground::Closed(_) => (Kind::Wall, board.scenery.wall),
        Ground::Portal(letter) => (Kind::Portal, skin::portal(letter)),
        Ground::Edge if (x + y) % 3 == 0 => (Kind::Edge, Role::Frame),
        Ground::Unseen => (Kind::Floor, Role::Darkness),
        Ground::Floor | Ground::Edge => (Kind::Floor, board.scenery.floors[0]),
    };
    let mut cells: Vec<_> = board.grounds().map(of_ground).collect();
    for pose in board.best_run_poses() {
        pose.body.iter().for_each(|&cell| cells[cell] = (Kind::Edge, pose.skin.body));
    }
    for pose in poses {
        for segment in pose.segments(board.game.map()) {
            // There is no room for gaps. Neighbouring folds run opposite ways, so those get two shades.
            let runs_back = matches!(segment.entry, Heading::Left | Heading::Up);
            let color = match pose.color(segment) {
                Role::Hue(id) if runs_back && layout.cell_width == 1 => Role::WeakHue(id),
                color => color,
            };
            cells[segment.cell] = (Kind::Body, color);
        }
        cells[pose.face()] = (Kind::Head, pose.skin.head);
    }
    board.foods(poses).for_each(|cell| cells[cell] = (Kind::Food, skin::FOOD));
    if let Some(item) = board.item(poses) {
        cells[item.cell] = (Kind::Item, skin::item_color(item.kind));
    }
    cells
}

/// The character for four quarters.
fn character(canvas: &Canvas, quarters: [(Kind, Role); 4]) -> (char, Style) {
    let mask = |fits: &dyn Fn((Kind, Role)) -> bool| {
        (0..4).filter(|&n| fits(quarters[n])).map(|n| 1 << n).sum::<usize>()
    };
    let foremost = |among: &dyn Fn(&(Kind, Role)) -> bool| {
        quarters.into_iter().filter(among).max_by_key(|&(kind, _)| kind)
    };
    let (kind, role) = foremost(&|_| true).unwrap_or(quarters[0]);
    let profile = canvas.profile();
    let solid = mask(&|(kind, _)| kind != Kind::Floor);
    // Which of three signs to use: 0 for the upper half, 1 for the lower and 2 for both.
    let own = mask(&|(other, _)| other == kind);
    let half = usize::from(own & 3 != 0) + 2 * usize::from(own & 12 != 0) - 1;
    if skin::has_blocks(profile) {
        let behind = foremost(&|&(_, other)| other != role).unwrap_or((kind, role));
        // With a third colour, floor must not look like a wall or a snake, which would hide a way.
        let has_three = mask(&|(_, other)| other != role && other != behind.1) != 0;
        return match foremost(&|&(kind, _)| kind == Kind::Floor) {
            // Floor may be the terminal's own background, which no glyph can have.
            _ if behind.1 == role || kind == Kind::Floor => (' ', role.behind()),
            _ if kind == Kind::Item => (['▲', '▼', '▲'][half], role.text().bg(behind.1.color())),
            Some((_, floor)) if has_three => (QUARTERS[solid], role.text().bg(floor.color())),
            _ => (QUARTERS[mask(&|(_, other)| other == role)], role.text().bg(behind.1.color())),
        };
    }
    let signs = match kind {
        Kind::Floor => return (' ', theme::TEXT),
        Kind::Edge => ['·'; 3],
        Kind::Wall | Kind::Body if !profile.is_ascii() => return (QUARTERS[solid], theme::TEXT),
        Kind::Wall => ['"', '=', '#'],
        Kind::Body => ['\'', '.', ':'],
        Kind::Portal => ['?', '_', '?'],
        Kind::Item => ['^', 'v', '!'],
        Kind::Food => ['*', ',', ';'],
        Kind::Head => ['9', '6', '8'],
    };
    // A head's letter tells it from its body, and its brighter colour is unreadable on white.
    let role = if let Role::StrongHue(id) = role { Role::Hue(id) } else { role };
    (signs[half], role.text().bold())
}
