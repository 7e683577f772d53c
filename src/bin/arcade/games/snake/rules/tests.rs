//! The rules, as tables of a position, its turns, and what follows.

use std::path::Path;

use super::Cause::{Body, HeadOn, Itself, Wall};
use super::Outcome::{Draw, Lost, Won};
use super::*;
use crate::games::snake::map::{Tile, file};

/// A snake's head as a column and row, and the arrows that lead from there to its tail.
type Shape = (i32, i32, &'static str);

/// A walled map of 12x9 cells with these snakes, and food at a column and row.
fn position(shapes: &[Shape], (food_x, food_y): (i32, i32)) -> Game {
    let open = Map::new(String::new(), 12, vec![Tile::Floor; 12 * 9], Vec::new());
    let tile = |cell| if open.is_on_border(cell) { Tile::Wall } else { Tile::Floor };
    let map = Map::new(String::new(), 12, open.cells().map(tile).collect(), Vec::new());
    let snake = |&(x, y, history): &Shape| {
        let mut body = VecDeque::from([map.cell_at(x, y)]);
        for arrow in history.chars() {
            let last = body[body.len() - 1];
            body.push_back(Heading::from_arrow(arrow).map_or(last, |way| map.next(last, way)));
        }
        let heading = history.chars().find_map(Heading::from_arrow).unwrap().opposite();
        Snake::new(body, heading)
    };
    let (snakes, food) = (shapes.iter().map(snake).collect(), map.cell_at(food_x, food_y));
    Game { foods: vec![food], ..Game::with_snakes(Rc::new(map), snakes, 0, Rules::CLASSIC) }
}

/// A round on a map with these rows.
fn game_on(rows: &str, snakes: usize, seed: u64) -> Game {
    let map = file::parse(&format!("grid\n{rows}\nend"), Path::new("test")).unwrap().map;
    Game::new(Rc::new(map), snakes, seed, Rules::CLASSIC)
}

/// One arrow or dot for each snake.
fn turns(arrows: &str) -> Turns {
    std::array::from_fn(|id| arrows.chars().nth(id).and_then(Heading::from_arrow))
}

const FAR: (i32, i32) = (10, 7);

#[test]
fn collisions_are_judged_together() {
    type Case = (&'static str, &'static [Shape], &'static str, &'static [Option<Cause>]);
    let cases: &[Case] = &[
        ("a wall", &[(10, 1, "<<")], ".", &[Some(Wall)]),
        ("a reversal is ignored", &[(5, 1, "<<")], "<", &[None]),
        ("its own body", &[(3, 3, "<^>>")], "^", &[Some(Itself)]),
        ("its own leaving tail", &[(3, 3, "<^>")], "^", &[None]),
        ("its own stacked tail", &[(3, 3, "<^>=")], "^", &[Some(Itself)]),
        ("another's body", &[(3, 3, "<<"), (4, 2, "vv")], "..", &[Some(Body(1)), None]),
        ("another's leaving tail", &[(3, 3, "<<"), (4, 5, "^^")], "..", &[None, None]),
        ("a growing tail", &[(7, 7, "<<"), (9, 7, "<")], "..", &[Some(Body(1)), None]),
        ("equal heads", &[(3, 3, "<<"), (5, 3, ">>")], "..", &[Some(HeadOn(1)), Some(HeadOn(0))]),
        ("a longer head", &[(3, 3, "<<"), (5, 3, ">>>")], "..", &[Some(HeadOn(1)), None]),
        ("a swap", &[(3, 3, "<<"), (4, 3, ">>>")], "..", &[Some(HeadOn(1)), Some(HeadOn(0))]),
        ("a dying body", &[(3, 2, "<<"), (4, 1, "vv")], "..", &[Some(Body(1)), Some(Wall)]),
        (
            "three heads",
            &[(3, 3, "<"), (5, 3, ">>"), (4, 4, "vvv")],
            "...",
            &[Some(HeadOn(1)), Some(HeadOn(2)), None],
        ),
    ];
    for (name, shapes, arrows, expected) in cases {
        let mut game = position(shapes, FAR);
        game.step(turns(arrows));
        let causes: Vec<_> = game.snakes().iter().map(|s| s.crash.map(|c| c.cause)).collect();
        assert_eq!(causes, *expected, "{name}");
    }
}

#[test]
fn the_last_alive_wins_or_else_the_best_of_the_last() {
    type Case = (&'static [Shape], &'static [u32], Option<Outcome>);
    let cases: &[Case] = &[
        (&[(10, 1, "<")], &[5], Some(Lost)),
        (&[(10, 1, "<"), (5, 3, "<")], &[50, 0], Some(Won(1))),
        (&[(10, 1, "<"), (10, 3, "<")], &[0, 5], Some(Won(1))),
        (&[(10, 1, "<"), (10, 3, "<")], &[5, 5], Some(Draw)),
        (&[(10, 1, "<"), (9, 3, "<"), (9, 5, "<")], &[50, 10, 5], Some(Won(1))),
        (&[(10, 1, "<"), (3, 3, "<"), (3, 5, "<")], &[0, 0, 0], None),
    ];
    for (shapes, scores, expected) in cases {
        let mut game = position(shapes, FAR);
        game.snakes.iter_mut().zip(*scores).for_each(|(snake, &score)| snake.score = score);
        (0..2).for_each(|_| game.step(turns("")));
        assert_eq!(game.outcome(), *expected, "{shapes:?} with {scores:?}");
    }
}

#[test]
fn eating_gives_five_points_and_a_segment_to_the_survivor() {
    let mut game = position(&[(3, 3, "<<"), (5, 3, ">>>")], (4, 3));
    game.step(turns(""));
    let sizes: Vec<_> = game.snakes().iter().map(|snake| (snake.score, snake.length())).collect();
    assert_eq!(sizes, [(0, 3), (5, 5)]);
    assert!(matches!(*game.foods(), [food] if game.occupant(food).is_none()));
}

#[test]
fn a_stacked_body_unrolls() {
    let mut game = game_on("###########\n#1>.......#\n###########", 1, 0);
    game.foods = vec![game.map.cell_at(9, 1)];
    for covered in [1, 2, 3, 4, 5, 5] {
        assert_eq!(game.map.cells().filter_map(|cell| game.occupant(cell)).count(), covered);
        assert_eq!(game.snakes()[0].length(), START_LENGTH);
        game.step(turns(""));
    }
}

#[test]
fn filling_the_reachable_floor_wins() {
    let mut game = game_on("########\n....1>..\n########\n#......#\n########", 1, 7);
    (0..20).for_each(|_| game.step(turns("")));
    assert_eq!(
        (game.outcome(), game.snakes()[0].length(), game.foods().len()),
        (Some(Won(0)), 8, 0)
    );
}

#[test]
fn food_leaves_a_room_whose_snake_has_crashed() {
    let rows = "############\n#......1>###\n############\n....2>......\n############\n....3>......";
    for seed in 0..20 {
        let mut game = game_on(rows, 3, seed);
        (0..2).for_each(|_| game.step(turns("")));
        assert!(game.map.position(game.foods()[0]).1 > 1, "seed {seed}");
    }
}

#[test]
fn food_keeps_out_of_blind_alleys() {
    let rows = "##############\n#....1>......#\n#......#######\n##############";
    for seed in 0..40 {
        let game = game_on(rows, 1, seed);
        assert!(game.map.position(game.foods()[0]).0 < 7, "seed {seed}");
    }
}

/// A position in which the first snake has just taken an item that lay before it.
fn after_taking(kind: ItemKind, shapes: &[Shape], food: (i32, i32)) -> Game {
    let mut game = position(shapes, food);
    let cell = game.map.next(game.snakes[0].head(), game.snakes[0].heading);
    (game.rules.items, game.item) = (vec![kind], Some(Item { kind, cell, until: 9 }));
    game.step(turns(""));
    game
}

#[test]
fn a_fruit_gives_points_and_a_double_doubles_them_but_only_foods_are_meals() {
    let game = after_taking(ItemKind::Fruit, &[(3, 3, "<<")], FAR);
    assert_eq!((game.snakes[0].score, game.snakes[0].length(), game.meals()), (25, 3, 0));
    let mut game = after_taking(ItemKind::Double, &[(3, 3, "<<")], (5, 3));
    game.step(turns(""));
    assert_eq!((game.snakes[0].score, game.meals()), (10, 1));
}

#[test]
fn a_shrink_frees_its_cells_and_a_slow_down_lengthens_steps() {
    let game = after_taking(ItemKind::Shrink, &[(9, 3, "<<<<<<<<v>>")], FAR);
    assert_eq!((game.snakes[0].length(), game.occupants.iter().flatten().count()), (8, 8));
    let game = after_taking(ItemKind::Slow, &[(3, 3, "<<")], FAR);
    assert_eq!(crate::games::snake::level::Level::Moderate.period(&game), 9);
}

#[test]
fn a_ghost_passes_through_snakes_and_they_through_it_but_not_through_walls() {
    let mut game = after_taking(ItemKind::Ghost, &[(3, 3, "<<"), (5, 2, "^<<"), (3, 5, "vv")], FAR);
    (0..2).for_each(|_| game.step(turns("")));
    assert_eq!(game.living().count(), 3);
    game.snakes.truncate(1);
    (0..5).for_each(|_| game.step(turns("")));
    assert_eq!(game.snakes[0].crash.map(|crash| crash.cause), Some(Wall));
}

#[test]
fn a_goal_ends_the_round_when_it_is_reached_or_lost() {
    let cases = [
        (Goal::Eat(1), None, (5, 3), Some(Outcome::Cleared)),
        (Goal::Score(10), None, (5, 3), None),
        (Goal::Eat(1), Some(2), FAR, Some(Lost)),
        (Goal::Race(1), None, (5, 5), Some(Lost)),
        (Goal::Eat(1), None, (5, 5), None),
        (Goal::Survive(2), None, FAR, Some(Outcome::Cleared)),
        (Goal::Outlast, None, FAR, None),
    ];
    for (goal, limit, food, outcome) in cases {
        let mut game = position(&[(3, 3, "<<"), (3, 5, "<<")], food);
        game.rules = Rules { goal: Some(goal), limit, ..Rules::CLASSIC };
        (0..2).for_each(|_| game.step(turns("")));
        assert_eq!(game.outcome(), outcome, "{goal} within {limit:?}");
    }
}
