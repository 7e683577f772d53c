use super::*;
use crate::games::snake::map::catalog;

#[test]
fn nobody_is_on_a_collision_course_on_any_built_in_map() {
    let easy = catalog::find("easy".as_ref(), None).unwrap();
    assert!(collides(Map::clone(&easy), 4));
    for entry in catalog::built_in() {
        let map = catalog::find(entry.id.as_ref(), None).unwrap();
        for map in [Map::clone(&map), map.with_open_edges()] {
            for snakes in 2..=map.starts.len() {
                assert!(!collides(separated(&map), snakes), "{snakes} on {}", entry.id);
            }
        }
    }
}
