//! The board at the standard scale, at which a cell is two characters side by side.

use arcade::{Canvas, Style};

use super::board::{Board, Ground, Segment, floor};
use super::skin::{self, Skin};
use crate::games::snake::map::{Cell, Heading};
use crate::games::snake::rules::Snake;
use crate::shell::theme::{self, Role};

/// Blocks that fill so many eighths of a character from its left, and from its bottom.
const FROM_LEFT: [char; 8] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const FROM_BOTTOM: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];

/// A character and its style.
type Half = (char, Style);

/// Draws the map and all that is on it.
pub fn draw(canvas: &mut Canvas, board: &Board) {
    for (x, y, ground) in board.grounds() {
        let plain = |role: Role| [(' ', role.behind()); 2];
        let halves = match ground {
            Ground::Floor => plain(floor(x, y)),
            Ground::Wall => plain(Role::Wall),
            Ground::Unseen => plain(Role::Surface),
            Ground::Closed(way) => entering(way.opposite(), 0.5, Role::Wall, floor(x, y)),
            Ground::Edge => [('·', theme::FRAME), (' ', theme::TEXT)],
            Ground::Portal(letter) => [(letter, board.portal(letter).filled().bold()); 2],
        };
        put_at(canvas, x, y, halves);
    }
    for (id, snake, skin) in board.snakes() {
        draw_snake(canvas, board, id, snake, skin);
    }
    let (game, map) = (board.game, board.game.map());
    for &cell in game.foods() {
        let (x, y) = map.position(cell);
        let on_floor = |role: Role| role.text().bg(floor(x, y).color()).bold();
        put_at(canvas, x, y, [('●', on_floor(skin::FOOD)), ('\'', on_floor(Role::Good))]);
    }
    if let Some(item) = game.item() {
        let ((x, y), (sign, role)) = (map.position(item.cell), skin::item(item.kind));
        canvas.text(2 * x, y, sign, role.filled().bold());
    }
}

/// Draws the two characters of the cell at a column and row.
fn put_at(canvas: &mut Canvas, x: i32, y: i32, [left, right]: [Half; 2]) {
    canvas.put(2 * x, y, left.0, left.1);
    canvas.put(2 * x + 1, y, right.0, right.1);
}

/// Draws a snake. A gliding head is two cells long, so that one whole cell always has its face.
fn draw_snake(canvas: &mut Canvas, board: &Board, id: usize, snake: &Snake, skin: Skin) {
    let (map, progress) = (board.game.map(), board.progress(snake));
    let head_cells = if board.motion.is_some() && snake.is_alive() { 2 } else { 1 };
    let face_place = usize::from(progress < 1.0);
    for segment @ Segment { cell, place, entry, exit, .. } in board.segments(snake) {
        let (x, y) = map.position(cell);
        // Stripes keep to the ground, so that a step redraws only the two ends.
        let stripe = skin.body[(x + y) as usize % 2];
        let halves = match place {
            _ if place == face_place => face(board, id, skin.head),
            0 => entering(entry, progress, skin.head, under_head(board, snake, cell)),
            _ if place < head_cells => [(' ', skin.head.behind()); 2],
            _ if segment.thickness(0.0) < 1.0
                && entry == exit
                && canvas.profile().has_block_elements() =>
            {
                tapering(segment, stripe, floor(x, y))
            }
            _ if place == head_cells && progress < 1.0 => {
                entering(exit, progress, stripe, skin.head)
            }
            _ => [(' ', stripe.behind()); 2],
        };
        put_at(canvas, x, y, halves);
    }
}

/// The colour that a head is covering: that of the food that it eats, or else the floor's.
fn under_head(board: &Board, snake: &Snake, cell: Cell) -> Role {
    let (x, y) = board.game.map().position(cell);
    match snake.last_gain.filter(|gain| gain.step == board.game.steps()) {
        Some(gain) => gain.item.map_or(skin::FOOD, |kind| skin::item(kind).1),
        None => floor(x, y),
    }
}

/// A head's eyes, with its number if it has one.
fn face(board: &Board, id: usize, head: Role) -> [Half; 2] {
    let marks = match (board.gaze(id), board.number(id)) {
        (_, number) if !board.game.snakes()[id].is_alive() => [number.unwrap_or('x'), 'x'],
        (Heading::Left, number) => [':', number.unwrap_or(' ')],
        (Heading::Right, number) => [number.unwrap_or(' '), ':'],
        (_, Some(number)) => [number, '"'],
        (Heading::Up, None) => ['°', '°'],
        (Heading::Down, None) => ['.', '.'],
    };
    // The terminal's own text colour cannot be a background.
    let style = if head == Role::Text {
        theme::STRONG.reverse()
    } else {
        Role::Ink.text().bg(head.color()).bold()
    };
    marks.map(|mark| (mark, style))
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
