//! Finds fair starts for the snakes that a map file gives none.

use super::{Cell, Heading, MAX_SNAKES, Map, START_LENGTH, Start, Tile};

/// The clear run ahead of a start that gives a player time to react.
const CLEAR_RUN: usize = 8;
/// The room on each side that keeps a start away from the walls.
const SIDE_CLEARANCE: usize = 2;

/// How good a start is. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    run: usize,
    room_behind: usize,
    /// A mirror image of the first start has the same view of a symmetrical map.
    mirror_rank: Option<usize>,
    elbow_room: usize,
    distance_from_others: usize,
}

/// The start for a map that has none: in its largest room, with a clear run, towards the left.
pub fn first(map: &Map) -> Option<Start> {
    let mut is_seen: Vec<bool> = map.cells().map(|cell| map.tile(cell) != Tile::Floor).collect();
    let rooms = map.cells().filter_map(|cell| {
        let room = (!is_seen[cell]).then(|| map.reachable([cell]))?;
        room.iter().for_each(|&(cell, _)| is_seen[cell] = true);
        Some(room)
    });
    let cells = rooms.max_by_key(Vec::len)?.into_iter();
    let starts = cells.flat_map(|(cell, _)| Heading::ALL.map(|heading| Start { cell, heading }));
    starts.max_by_key(|&Start { cell, heading }| {
        let (x, y) = map.position(cell);
        let clear = |heading, most| map.ray(cell, heading).take(most).count();
        let distance = (x - map.width() / 4).abs() + (y - map.height() / 4).abs();
        (
            clear(heading, CLEAR_RUN),
            clear(heading.opposite(), START_LENGTH - 1),
            heading == Heading::Right,
            -distance,
        )
    })
}

/// Adds starts, where the first snake can reach them, until there are four or no more fit.
pub fn complete(map: &mut Map) {
    while map.starts.len() < MAX_SNAKES {
        let Some(start) = best_start(map) else { return };
        map.starts.push(start);
    }
}

/// The best place for one more snake, clear of the bodies and the first steps of the others.
fn best_start(map: &Map) -> Option<Start> {
    let mut taken = vec![false; map.cells().len()];
    for &Start { cell, heading } in &map.starts {
        let ahead = map.ray(cell, heading).take(CLEAR_RUN);
        let behind = map.ray(cell, heading.opposite()).take(START_LENGTH - 1);
        ahead.chain(behind).chain([cell]).for_each(|cell| taken[cell] = true);
    }
    let clear = |cell: Cell, heading: Heading, most: usize| {
        map.ray(cell, heading).take(most).take_while(|&cell| !taken[cell]).count()
    };
    let mirrors = mirrors(map, *map.starts.first()?);
    let rating = |start: Start, distance: usize| {
        let [ahead, left, right] = start.heading.choices();
        let side = |heading| clear(start.cell, heading, SIDE_CLEARANCE);
        Rating {
            run: clear(start.cell, ahead, CLEAR_RUN),
            room_behind: clear(start.cell, ahead.opposite(), START_LENGTH - 1),
            mirror_rank: mirrors.iter().position(|&m| m == start && distance > SIDE_CLEARANCE),
            elbow_room: side(left).min(side(right)),
            distance_from_others: distance,
        }
    };
    let places = map.reachable(map.starts.iter().map(|start| start.cell));
    let has_space = places.len() > (map.starts.len() + 1) * START_LENGTH;
    let candidates = places
        .into_iter()
        .filter(|&(cell, _)| has_space && !taken[cell])
        .flat_map(|(cell, distance)| {
            Heading::ALL.map(|heading| (Start { cell, heading }, distance))
        })
        .map(|(start, distance)| (rating(start, distance), start));
    let (rating, start) = candidates.max_by(|a, b| a.0.cmp(&b.0))?;
    (rating.run > 0).then_some(start)
}

/// A start's images in the map's two axes and in its centre, the best last.
fn mirrors(map: &Map, start: Start) -> [Start; 3] {
    let (x, y) = map.position(start.cell);
    [(false, true), (true, false), (true, true)].map(|(across, down)| {
        let x = if across { map.width() - 1 - x } else { x };
        let y = if down { map.height() - 1 - y } else { y };
        let turns_round = if start.heading.is_vertical() { down } else { across };
        let heading = if turns_round { start.heading.opposite() } else { start.heading };
        Start { cell: map.cell_at(x, y), heading }
    })
}
