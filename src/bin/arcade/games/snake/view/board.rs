//! What a board shows at one moment, whatever it is drawn with.

use arcade::Canvas;

use super::skin::{self, Skin, has_blocks};
use super::{Layout, effects, glyphs, packed, pairs, pixels};
use crate::games::snake::map::{Cell, Heading, MAX_SNAKES, Tile};
use crate::games::snake::round::Round;
use crate::games::snake::rules::{Game, Snake};
use crate::shell::theme::Role;

/// The ticks that a crash's effect takes.
pub const CRASH_TICKS: u32 = 30;
/// The ticks for which a crashed head is lit, and then not.
const FLASH_TICKS: u32 = 8;
/// The steps for which a crashed snake stays in view while the others play on.
const CRASH_VISIBLE_STEPS: usize = 4;
/// The cells over which a tail tapers.
const TAPER: f32 = 1.6;

/// How the snakes stand between two steps. They are shown on their way into the cells that the last
/// step took them to, so the picture never shows what the rules have yet to decide.
#[derive(Clone, Copy)]
pub struct Motion {
    /// How much of that way they have come, up to 1.
    pub progress: f32,
    /// The turn that each snake is about to take.
    pub turns: [Option<Heading>; MAX_SNAKES],
}

impl Motion {
    /// The motion of a round in play.
    pub fn of(round: &Round) -> Self {
        Self { progress: round.progress(), turns: round.queued_turns() }
    }
}

/// What a cell shows with nothing on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    /// Floor at the border, beyond which there is a wall this way.
    Closed(Heading),
    Wall,
    Edge,
    Portal(char),
    Unseen,
}

/// One cell of a snake.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub cell: Cell,
    /// Its place from the head.
    pub place: usize,
    /// The way that the snake enters the cell, and the way that it leaves.
    pub entry: Heading,
    pub exit: Heading,
    /// The cells from the tip of the tail to where the snake enters this one.
    pub from_tip: f32,
}

impl Segment {
    /// How thick the snake is, from 0 to 1, at a fraction of the way through the cell.
    pub fn thickness(self, fraction: f32) -> f32 {
        ((self.from_tip + fraction) / TAPER).clamp(0.0, 1.0)
    }
}

/// A round, and how it is to be shown.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub game: &'a Game,
    /// With none, the snakes step from cell to cell, and nothing has an effect.
    pub motion: Option<Motion>,
    /// The ticks since a crash that has stopped play.
    pub since_crash: Option<u32>,
    /// How many cells from the team's heads the ground shows, if not all the way.
    pub sight: Option<i32>,
}

impl<'a> Board<'a> {
    /// A board on which nothing moves between steps.
    pub fn still(game: &'a Game) -> Self {
        Self { game, motion: None, since_crash: None, sight: None }
    }

    /// Whether a layout on a canvas's terminal shows anything between steps.
    pub fn can_glide(canvas: &Canvas, layout: Layout) -> bool {
        has_blocks(canvas.profile())
            && canvas.profile().has_block_elements()
            && layout.cell_width >= 2
    }

    /// Draws the map and all that is on it.
    pub fn draw(mut self, canvas: &mut Canvas, layout: Layout) {
        self.motion = self.motion.filter(|_| Self::can_glide(canvas, layout));
        let canvas = &mut layout.board(canvas);
        match (layout.cell_width, layout.cell_height) {
            (_, 1) => return packed::draw(canvas, layout, &self),
            _ if !has_blocks(canvas.profile()) => return glyphs::draw(canvas, layout, &self),
            (2, _) => pairs::draw(canvas, &self),
            _ => pixels::draw(canvas, layout, &self),
        }
        effects::draw(canvas, layout, &self);
    }

    /// What a cell at a column and row shows with nothing on it.
    pub(super) fn ground(&self, x: i32, y: i32) -> Ground {
        let map = self.game.map();
        let cell = (y * map.width() + x) as Cell;
        let is_within = |sight: i32| {
            let mut heads = self.game.sides().0.iter().map(|snake| map.position(snake.head()));
            heads.any(|(head_x, head_y)| (x - head_x).pow(2) + (y - head_y).pow(2) <= sight * sight)
        };
        let outwards = [y == 0, x == 0, y == map.height() - 1, x == map.width() - 1];
        let mut ways_out = Heading::ALL.into_iter().filter(|&heading| outwards[heading as usize]);
        match map.tile(cell) {
            _ if !outwards.contains(&true) && self.sight.is_some_and(|sight| !is_within(sight)) => {
                Ground::Unseen
            }
            Tile::Wall => Ground::Wall,
            Tile::Portal(letter) => Ground::Portal(letter),
            Tile::Floor => ways_out
                .find(|&way| map.is_wall(map.next(cell, way)))
                .map_or(Ground::Floor, Ground::Closed),
            Tile::Edge => {
                let kills = |way: Heading| {
                    let inside = map.cell_at(x - way.offset().0, y - way.offset().1);
                    map.is_wall(map.next(inside, way))
                };
                if ways_out.any(kills) { Ground::Wall } else { Ground::Edge }
            }
        }
    }

    /// Every cell's column, row and ground.
    pub(super) fn grounds(&self) -> impl Iterator<Item = (i32, i32, Ground)> {
        let map = self.game.map();
        (0..map.height())
            .flat_map(move |y| (0..map.width()).map(move |x| (x, y, self.ground(x, y))))
    }

    /// The snakes to draw, each with its id and skin: the newly crashed, and over them the living.
    pub(super) fn snakes(&self) -> impl Iterator<Item = (usize, &'a Snake, Skin)> {
        let game = self.game;
        let is_flashing = self
            .since_crash
            .is_some_and(|t| t < CRASH_TICKS && (t / FLASH_TICKS).is_multiple_of(2));
        let is_fresh = |snake: &Snake| {
            snake.crash.is_some_and(|c| game.steps() < c.step + CRASH_VISIBLE_STEPS)
        };
        let crashed = game.snakes().iter().enumerate().filter(move |(_, snake)| is_fresh(snake));
        crashed
            .chain(game.living())
            .map(move |(id, snake)| (id, snake, Skin::of(id, snake, is_flashing)))
    }

    /// How far a snake has come into the cell of its head, up to 1.
    pub(super) fn progress(&self, snake: &Snake) -> f32 {
        let moves = snake.is_alive() && self.game.steps() > 0;
        self.motion.filter(|_| moves).map_or(1.0, |motion| motion.progress)
    }

    /// The way that a snake looks: where it is about to turn, or else ahead.
    pub(super) fn gaze(&self, id: usize) -> Heading {
        self.motion.and_then(|motion| motion.turns[id]).unwrap_or(self.game.snakes()[id].heading)
    }

    /// The digit on a snake that has others to be told from.
    pub(super) fn number(&self, id: usize) -> Option<char> {
        (self.game.snakes().len() > 1).then_some(char::from(b'1' + id as u8))
    }

    /// A snake's cells from its tail to its head, with the one that its tail is still leaving.
    pub(super) fn segments(&self, snake: &'a Snake) -> impl Iterator<Item = Segment> {
        let (map, progress) = (self.game.map(), self.progress(snake));
        let stacked = snake.body.iter().rev().take_while(|&&cell| cell == snake.tail()).count();
        let length = snake.length() - stacked + 1;
        let leaving = snake.vacated.filter(|_| progress < 1.0);
        let cell_at = move |place: usize| {
            if place < length {
                Some(snake.body[place])
            } else {
                leaving.filter(|_| place == length)
            }
        };
        let way = move |from: Option<Cell>, to: Option<Cell>| {
            let (from, to) = from.zip(to)?;
            Heading::ALL.into_iter().find(|&heading| map.next(from, heading) == to)
        };
        let tip = length as f32 - if leaving.is_some() { progress } else { 1.0 };
        (0..=length).rev().filter_map(move |place| {
            let here = cell_at(place);
            let (entry, exit) =
                (way(cell_at(place + 1), here), way(here, place.checked_sub(1).and_then(cell_at)));
            let entry = entry.or(exit).unwrap_or(snake.heading);
            Some(Segment {
                cell: here?,
                place,
                entry,
                exit: exit.unwrap_or(entry),
                from_tip: tip - place as f32,
            })
        })
    }

    /// The colour of a pair of portals, which is stronger just after a head has passed through.
    pub(super) fn portal(&self, letter: char) -> Role {
        let map = self.game.map();
        let has_passed = |(_, snake): (usize, &'a Snake)| {
            self.segments(snake).filter(|segment| segment.place < 3).any(
                |Segment { cell, entry, .. }| {
                    let ((x, y), (dx, dy)) = (map.position(cell), entry.offset());
                    self.game.steps() > 0
                        && map.tile(map.cell_at(x - dx, y - dy)) == Tile::Portal(letter)
                },
            )
        };
        if self.motion.is_some() && self.game.living().any(has_passed) {
            Role::Notice
        } else {
            skin::portal(letter)
        }
    }
}

/// The colour of the floor at a column and row.
pub(super) fn floor(x: i32, y: i32) -> Role {
    if (x + y) % 2 == 0 { Role::Floor } else { Role::OtherFloor }
}
