//! Tests of map files, and of the built-in maps.

use std::path::Path;

use super::Heading::{Down, Left, Right, Up};
use super::*;
use crate::storage::ParseError;

const NSNAKE: &str = "; a comment\n# another\nname = Two rooms\nauthor=Nobody\n\nstart\n\
    ########## #########\n\
    #   ;x             #\n\
    #     @            #\n\
    #                  #\n\
    #                  #\n\
    #                  #\n\
    #                  #\n\
    ########## #########\nend";

/// Reads a map file's text.
fn parse(text: &str) -> Result<Map, ParseError> {
    file::parse(text, Path::new("maps/test.map")).map(|file| file.map)
}

/// The column and row that one step leads to.
fn step(map: &Map, (x, y): (i32, i32), heading: Heading) -> (i32, i32) {
    map.position(map.next(map.cell_at(x, y), heading))
}

#[test]
fn built_in_maps_have_four_fair_starts_and_no_dead_ends() {
    let maps: Vec<_> = catalog::built_in().map(|entry| entry.load().unwrap()).collect();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/snake")).unwrap();
    assert_eq!(maps.len(), files.count());
    for map in maps {
        let view = |start: &Start| -> Vec<usize> {
            map.reachable([start.cell]).into_iter().map(|(_, distance)| distance).collect()
        };
        let floor = map.cells().filter(|&cell| map.tile(cell) == Tile::Floor).count();
        assert_eq!((map.starts.len(), map.starts[0].heading), (4, Right), "{}", map.name);
        assert_eq!(view(&map.starts[0]).len(), floor, "{}", map.name);
        let mut cells = map.reachable([map.starts[0].cell]).into_iter();
        assert!(cells.all(|(cell, _)| map.neighbours(cell).count() > 1), "{}", map.name);
        for start in &map.starts {
            assert_eq!(view(start), view(&map.starts[0]), "{}", map.name);
            assert!(map.ray(start.cell, start.heading).count() >= 12, "{}", map.name);
        }
    }
}

#[test]
fn an_nsnake_map_gets_three_more_starts_and_wraps_at_its_gaps() {
    let map = parse(NSNAKE).unwrap();
    let starts: Vec<_> = map.starts.iter().map(|s| (map.position(s.cell), s.heading)).collect();
    assert_eq!((map.name.as_str(), map.width(), map.height()), ("Two rooms", 20, 8));
    assert_eq!(starts[..2], [((6, 2), Right), ((13, 5), Left)]);
    assert_eq!(starts.len(), 4);
    assert_eq!(step(&map, (10, 0), Up), (10, 7));
}

#[test]
fn spaces_at_the_ends_of_lines_change_nothing() {
    assert_eq!(parse(&NSNAKE.replace('\n', "  \n")), parse(NSNAKE));
    let gapped = "start\n########\n#  @    \n########\nend";
    assert_eq!(parse(&gapped.replace("@    ", "@")).unwrap(), parse(gapped).unwrap());
}

#[test]
fn portals_and_open_edges_take_no_step() {
    let map = parse("grid\n#######\n#1>.A.#\n#.A...#\n#..2..#\n#..v..#\n#######\nend").unwrap();
    assert_eq!((map.name.as_str(), map.starts[1].heading), ("test", Down));
    assert_eq!((step(&map, (3, 1), Right), step(&map, (3, 2), Left)), ((3, 2), (3, 1)));
    let open = map.with_open_edges();
    assert_eq!((step(&open, (5, 3), Right), step(&open, (1, 1), Up)), ((1, 3), (1, 4)));
    assert!(open.cells().all(|cell| !open.is_wall(cell)));
}

#[test]
fn a_bad_map_names_its_line_and_cause() {
    let wide = format!("\nstart\n@{}\nend", "#".repeat(MAX_WIDTH));
    let tall = format!("start\n{}end", "@.\n".repeat(MAX_HEIGHT + 1));
    for (text, line, cause) in [
        ("name = x", 1, "no map here"),
        ("\nstart\n#@    #", 2, "never closed"),
        ("start\nend", 1, "is empty"),
        ("start\n#     #\nend", 2, "no start"),
        ("start\n####\n#@ #\n####\nend", 3, "no room to start"),
        ("start\n\n#      @#\nend", 3, "no room to start"),
        ("start\n#####\n#@  ##    #\n#####\nend", 3, "ragged"),
        (&wide, 3, "too large"),
        (&tall, 102, "too large"),
        ("grid\n1>.....\n..?....\nend", 3, "column 3"),
        ("grid\n1>.....\n..A....\nend", 3, "exactly twice"),
        ("grid\n1>.....\n..3....\nend", 3, "out of turn"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.line == Some(line) && error.cause.contains(cause), "{text}: {error:?}");
    }
}

#[test]
fn the_users_maps_are_listed_and_found_by_name() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["mine.nsnake", "easy.nsnake", ".hidden.map", "photo.png"] {
        std::fs::write(folder.path().join(name), NSNAKE).unwrap();
    }
    let own = catalog::list(Some(folder.path())).split_off(catalog::built_in().count());
    assert_eq!(own.iter().map(|entry| &entry.id).collect::<Vec<_>>(), ["easy.nsnake", "mine"]);
    let find = |name| catalog::find(Path::new(name), Some(folder.path()));
    assert_eq!(find("MINE").unwrap().name, "Two rooms");
    assert!(find("nowhere").unwrap_err().to_string().contains("wormholes, easy.nsnake, mine"));
}

#[test]
fn a_bare_grid_is_read_whatever_its_two_characters() {
    let rows =
        "WWWWWWWWWWWW\nWffffffffffW\nWffffWWffffW\nWffffffffffW\nWffffffffffW\nWWWWWWWWWWWW\n";
    let plain = parse(&rows.replace('W', "#").replace('f', ".")).unwrap();
    assert_eq!(
        (plain.cells().filter(|&cell| plain.is_wall(cell)).count(), plain.starts[0].heading),
        (34, Right)
    );
    for (wall, floor) in [("1", "0"), ("X", " "), ("█", "░"), ("#", "_")] {
        let text = rows.replace('W', wall).replace('f', floor);
        assert!(file::looks_like_map(&text));
        assert_eq!(parse(&text).unwrap(), plain, "{wall}");
    }
    assert!(
        !file::looks_like_map("y\nn\ny\nn\n")
            && !file::looks_like_map("1,0,1\n0,1,1\n1,1,1\n0,0,0\n")
    );
}

#[test]
fn a_nibbles_level_is_read_in_both_spellings_with_its_warps() {
    let floor = "┃..................┃\n".repeat(5);
    let rows =
        "┃.....▶......++..++┃\n┃..r.........+Q..+R┃\n┃.++..........◀..+S┃\n┃.+Q...............┃\n";
    let newer = format!("┏{0}┓\n{floor}{rows}┗{0}┛\n", "━".repeat(18));
    let letter = |c| {
        "┏┓┗┛━┃▶◀.+".chars().position(|known| known == c).map_or(c, |n| b"fgdecbpnaa"[n] as char)
    };
    for text in [newer.clone(), newer.chars().map(letter).collect()] {
        let file::MapFile { map, format, warnings } =
            file::parse(&text, Path::new("level")).unwrap();
        assert_eq!(
            (format, map.position(map.starts[1].cell), map.starts[1].heading),
            (file::Format::Nibbles, (14, 8), Left)
        );
        assert_eq!((step(&map, (13, 7), Right), step(&map, (18, 6), Down)), ((4, 9), (3, 8)));
        let causes: Vec<_> = warnings.iter().map(|warning| &warning.cause[..15]).collect();
        assert_eq!(causes, ["warp `R` is one", "warp `S` has no"]);
    }
}

#[test]
fn a_long_name_shows_an_ellipsis_and_keeps_the_key_of_its_scores() {
    let map = parse(&NSNAKE.replace("Two rooms", "The two rooms of the old mill")).unwrap();
    assert_eq!(
        [map.with_open_edges().title(), map.name],
        ["The two rooms of the old…", "The two rooms of the old"]
    );
}
