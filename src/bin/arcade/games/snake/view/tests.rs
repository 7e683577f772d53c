//! Tests of how a board looks.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use arcade::{Canvas, Context, Harness, Profile, Scene};

use super::{Board, Layout, Motion};
use crate::games::snake::level::Level;
use crate::games::snake::map::{Heading, catalog, file};
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::{Game, Rules};
use crate::shell::theme::Role;

/// A round in the colours of roles, which has the window to itself.
struct Bare(Round);

impl Scene for Bare {
    fn tick(&mut self, _: &mut Context) {
        self.0.tick();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let board = Board { motion: Some(Motion::of(&self.0)), ..Board::still(self.0.game()) };
        board.draw(canvas, Layout::alone(canvas, self.0.game().map()));
    }
}

/// A person's snake on a map with these rows, at a scale.
fn bare(rows: &str, scale: i32) -> Harness {
    bare_at(Level::Easy, rows, scale)
}

/// The same at a level.
fn bare_at(level: Level, rows: &str, scale: i32) -> Harness {
    let map = file::parse(&format!("grid\n{rows}\nend"), Path::new("test")).unwrap().map;
    let (width, height) = (map.width() * scale, (map.height() * scale + 1) / 2);
    let rules = Rules::CLASSIC;
    let setup = Setup { map: map.into(), level, seed: 0, roles: vec![Controller::Person], rules };
    let mut game = Harness::new(Bare(Round::new(setup)));
    game.resize(width, height);
    game
}

/// An open field of 24x24 cells.
fn field() -> String {
    format!("{}\n", ".".repeat(24)).repeat(24).replacen("........", "......1>", 1).trim_end().into()
}

/// Asks for a turn.
fn steer(game: &mut Harness, turn: Heading) -> &mut Harness {
    game.scene_mut::<Bare>().unwrap().0.steer(0, turn);
    game
}

/// The state of play.
fn state(game: &Harness) -> &Game {
    game.scene::<Bare>().unwrap().0.game()
}

/// How many of the pixels of the cell at a column and row have a role's colour.
fn pixels_in_cell(game: &Harness, (x, y): (i32, i32), scale: i32, role: Role) -> i32 {
    let pixels = (0..scale * scale).map(|n| (x * scale + n % scale, y * scale + n / scale));
    pixels.filter(|&(x, y)| game.pixel_at(x, y) == Some(role.color())).count() as i32
}

/// The column and row of each eye that is a character.
fn eye_characters(game: &Harness) -> Vec<(i32, i32)> {
    let screen = game.screen();
    let signs = (0..).zip(screen.lines()).flat_map(|(y, line)| {
        (0..).zip(line.chars()).filter(|(_, c)| ":˙·.•".contains(*c)).map(move |(x, _)| (x, y))
    });
    let head = Role::StrongHue(0).color();
    signs.filter(|&(x, y)| game.style_at(x, y).unwrap().background() == head).collect()
}

/// Checks that the picture has the snake's face in the cell at a column and row.
#[track_caller]
fn assert_face_in(game: &Harness, cell: (i32, i32), scale: i32) {
    let head = Role::StrongHue(0);
    if scale >= 4 {
        assert_eq!(pixels_in_cell(game, cell, scale, Role::Ink), 2, "at scale {scale}");
    } else {
        let eyes = eye_characters(game);
        // A row of characters is two pixels high, and may be half in the next cell.
        let is_in_cell = |&(x, y): &(i32, i32)| {
            x / scale == cell.0 && [2 * y / scale, (2 * y + 1) / scale].contains(&cell.1)
        };
        assert!(!eyes.is_empty() && eyes.iter().all(is_in_cell), "{cell:?}\n{}", game.screen());
    }
    if scale >= 3 {
        let covered = [head, Role::Ink].map(|role| pixels_in_cell(game, cell, scale, role));
        assert!(2 * (covered[0] + covered[1]) > scale * scale - 4, "{covered:?} at scale {scale}");
    }
}

/// Everything that a screen shows.
fn picture(game: &Harness) -> String {
    let colors = (0..24).flat_map(|y| (0..48).map(move |x| game.style_at(x, y)));
    format!("{}{:?}", game.screen(), Vec::from_iter(colors))
}

#[test]
fn every_tick_has_a_picture_of_its_own_in_every_direction() {
    let mut game = bare(&field(), 2);
    game.tick(9);
    for turn in [Heading::Down, Heading::Left, Heading::Up, Heading::Right] {
        steer(&mut game, turn).tick(9);
        let pictures: HashSet<_> = (0..18).map(|_| picture(game.tick(1))).collect();
        assert!(pictures.len() >= 16, "{} going {turn:?}", pictures.len());
    }
}

#[test]
fn the_face_is_in_the_cell_where_a_key_would_turn_through_portals_and_edges_too() {
    let rows = "............\n......1>.A..\n............\n............\n............\n\
        ............\n...A........\n............";
    for (level, scale) in Level::ALL.into_iter().flat_map(|l| (2..=6).map(move |s| (l, s))) {
        let mut game = bare_at(level, rows, scale);
        // Each turn comes at another moment of its step, and the last two within one step.
        let course = [(7, "v"), (5, "<"), (13, "^"), (4, ">"), (3, "v<"), (6, "")];
        for (late_by, (steps, turns)) in (0..).zip(course) {
            let end = state(&game).steps() + steps;
            while state(&game).steps() < end {
                assert!(state(game.tick(1)).snakes()[0].is_alive());
                assert_face_in(&game, state_position(&game), scale);
            }
            game.tick(late_by % 3 * 2);
            turns.chars().for_each(|c| _ = steer(&mut game, Heading::from_arrow(c).unwrap()));
        }
    }
}

/// The column and row at which the rules have the snake's head.
fn state_position(game: &Harness) -> (i32, i32) {
    state(game).map().position(state(game).snakes()[0].head())
}

#[test]
fn a_nose_waits_at_a_wall_for_half_a_step_and_can_still_be_turned() {
    let rows = "..........\n..........\n.....1>#..\n..........";
    for (level, scale) in Level::ALL.into_iter().flat_map(|l| (2..=6).map(move |s| (l, s))) {
        let mut game = bare_at(level, rows, scale);
        let period = level.ticks_per_step(0);
        let wall = |game: &Harness| pixels_in_cell(game, (7, 2), scale, Role::Wall);
        let touching = picture(game.tick(period + period / 2));
        for _ in period / 2 + 1..period {
            assert_eq!((picture(game.tick(1)), wall(&game)), (touching.clone(), scale * scale));
        }
        assert!(state(steer(&mut game, Heading::Down).tick(period)).snakes()[0].is_alive());
    }
}

#[test]
fn a_food_shows_whole_until_it_is_eaten() {
    let mut game = bare("##########\n....1>....\n##########", 2);
    while state(&game).meals() == 0 {
        assert!(game.shows("●"), "{}", game.screen());
        game.tick(1);
    }
}

#[test]
fn the_eyes_turn_at_the_key_and_the_linux_console_steps() {
    let mut game = bare(&field(), 2);
    assert!(game.tick(15).shows(":") && steer(&mut game, Heading::Up).tick(1).shows("˙˙"));
    let console = Profile::detect(|name| (name == "TERM").then(|| "linux".into()));
    let mut game = bare(&field(), 2).with_profile(console);
    assert_eq!(picture(game.tick(10)), picture(game.tick(5)));
}

#[test]
fn a_head_keeps_its_shape_and_is_centred_on_its_body_at_every_scale() {
    for (scale, width) in [(3, 4), (4, 5), (5, 5), (6, 6)] {
        let mut game = bare(&field(), scale);
        steer(&mut game, Heading::Down).tick(18);
        for turn in [Heading::Down, Heading::Right, Heading::Down, Heading::Left, Heading::Up] {
            steer(&mut game, turn);
            for _ in 0..27 {
                let (xs, ys) = extent(game.tick(1), Role::StrongHue(0), scale);
                assert_eq!([xs.len(), ys.len()], [width; 2], "{turn:?} at scale {scale}");
            }
        }
        for (turn, ticks) in [(Heading::Right, 4), (Heading::Down, 9 * 7 + 4)] {
            let mut game = bare(&format!("{}\n{}", ".".repeat(24), field()), scale);
            steer(&mut game, turn).tick(ticks);
            let [head, body] = [Role::StrongHue(0), Role::Hue(0)].map(|role| {
                let (xs, ys) = extent(&game, role, scale);
                if turn.is_vertical() { xs } else { ys }
            });
            assert_eq!(head, body.start - 1..body.end + 1, "{turn:?} at scale {scale}");
        }
    }
}

/// The columns and the half rows in which a role's colour is found, near the top left of a board.
fn extent(game: &Harness, role: Role, scale: i32) -> (Range<i32>, Range<i32>) {
    let screen = game.screen();
    let rows = Vec::from_iter(screen.lines().map(|line| Vec::from_iter(line.chars())));
    let has_role = |&(x, y): &(i32, i32)| {
        let glyph = rows[y as usize / 2].get(x as usize).unwrap_or(&' ');
        let is_corner = ["▛▜▘▝", "▙▟▖▗"][y as usize % 2].contains(*glyph)
            && game.style_at(x, y / 2).unwrap().foreground() == role.color();
        is_corner || game.pixel_at(x, y) == Some(role.color())
    };
    let all = (0..16 * scale).flat_map(|y| (0..16 * scale).map(move |x| (x, y)));
    let (xs, ys): (Vec<_>, Vec<_>) = all.filter(has_role).unzip();
    let range = |all: Vec<i32>| *all.iter().min().unwrap()..all.iter().max().unwrap() + 1;
    (range(xs), range(ys))
}

#[test]
fn a_gap_that_faces_a_wall_is_shown_closed_and_one_that_leads_on_is_not() {
    let rows = "###.##.###\n#....1>..#\n#........#\n######.###";
    let game = bare(rows, 4);
    let is_wall = |cell: i32| game.pixel_at(4 * cell + 1, 0) == Some(Role::Wall.color());
    assert_eq!([is_wall(3), is_wall(6)], [true, false]);
    assert_ne!(game.pixel_at(13, 2), Some(Role::Wall.color()));
    assert!(
        bare(rows, 2).with_profile(Profile::default().with_ascii()).shows("############  ######")
    );
}

#[test]
fn built_in_maps_fit_the_smallest_window_and_grow_with_larger_ones() {
    let scale = |name: &str, size| {
        let map = catalog::find(Path::new(name), None).unwrap();
        let layout = arcade::ui::measure(size, Profile::default(), |canvas| {
            Layout::between_bars(canvas, &map)
        });
        assert!(
            layout.columns <= size.0 && layout.top + layout.rows <= size.1,
            "{name}: {layout:?}"
        );
        layout.cell_height
    };
    catalog::built_in().for_each(|entry| assert!(scale(&entry.id, (40, 16)) == 1));
    let sizes = [(80, 22), (80, 23), (80, 24), (119, 34), (120, 40), (200, 55)];
    assert_eq!(sizes.map(|size| scale("easy", size)), [1, 2, 2, 3, 3, 5]);
}

#[test]
fn an_open_edge_is_dotted_at_every_scale_and_no_floor_is_a_glyph() {
    let rows = "~~~~~~~~~~\n~....1>..~\n~........~\n~~~~~~~~~~";
    for scale in [1, 3, 4] {
        let game = bare(rows, scale);
        let cells = (0..2 * scale).flat_map(|y| (0..10 * scale).map(move |x| (x, y)));
        let styles: Vec<_> = cells.filter_map(|(x, y)| game.style_at(x, y)).collect();
        let has = |role: Role| {
            styles
                .iter()
                .any(|style| [style.foreground(), style.background()].contains(&role.color()))
        };
        assert!(has(Role::Frame) && !has(Role::Surface) && !has(Role::Wall), "{scale}");
    }
}

#[test]
fn the_folds_of_a_snake_stay_apart() {
    for scale in 1..=6 {
        let mut game = bare(&field(), scale);
        // It goes right along the first row, and comes back along the second.
        steer(&mut game, Heading::Down);
        steer(&mut game, Heading::Left).tick(9 * 3 + 5);
        let [upper, lower] = [(6, 0), (5, 1)];
        let body = |cell| pixels_in_cell(&game, cell, scale, Role::Hue(0));
        match scale {
            1 => assert_eq!([body(upper), body(lower)], [1, 0]),
            2 => {
                assert!(game.screen().lines().next().unwrap().contains("▆▖"), "{}", game.screen())
            }
            _ => assert!((1..scale * scale).contains(&body(upper)), "{scale}"),
        }
    }
}

#[test]
fn no_letter_or_digit_is_on_a_board_in_colour() {
    for scale in 1..=6 {
        let game = bare("..........\n.....1>.A.\n.A...2>...\n..........", scale);
        assert!(!game.screen().contains(char::is_alphanumeric), "{}", game.screen());
    }
}
