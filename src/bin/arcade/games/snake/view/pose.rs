//! Where a snake is drawn.
//!
//! A key turns the snake in the cell that the last step took its head to. So that is where its face
//! is for the whole of the time until the next step: the head glides into the cell during the first
//! half of that time, and starts to leave it during the second. It never enters a wall or a body,
//! since a key may still save it.

use std::collections::VecDeque;

use super::board::Board;
use super::motion::{Motion, Movement};
use super::skin::Skin;
use crate::games::snake::map::{Cell, Heading, Map};
use crate::games::snake::rules::{Gain, Game};
use crate::shell::theme::Role;

/// The phase at which a head exactly fills its cell.
const AT_REST: f32 = 0.5;
/// The ticks after a crash in which the other snakes come to rest.
const BRAKING_TICKS: f32 = 3.0;
/// The cells over which a tail tapers.
const TAPER: f32 = 1.8;

/// A snake as it is drawn.
pub struct Pose {
    pub id: usize,
    pub skin: Skin,
    pub is_alive: bool,
    /// Its cells, from that of its face to its tail. A tail that has yet to unroll repeats a cell.
    pub body: VecDeque<Cell>,
    /// The way that it entered the cell of its face, and the way that it is about to leave.
    pub heading: Heading,
    pub gaze: Heading,
    /// How much of its time in that cell has passed, if it glides.
    pub phase: Option<f32>,
    /// The cell that its nose is moving into, if it may.
    pub next: Option<Cell>,
    /// What it has just taken in the cell of its face.
    pub gain: Option<Gain>,
    /// The cell of its body that bulges with its last meal.
    pub bulge: Option<Cell>,
    /// How many of its cells, from the face, have lost their colour since it crashed.
    wrecked: Option<usize>,
    /// The cell that its tail left last, unless it stayed.
    pub vacated: Option<Cell>,
    /// Whether its tail will stay where it is in the next step.
    tail_stays: bool,
    tail_glides: bool,
}

/// One cell of a snake.
#[derive(Clone, Copy)]
pub struct Segment {
    pub cell: Cell,
    /// Its place from the face.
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

impl Pose {
    /// The pose of a snake on a board.
    pub fn new(board: &Board, id: usize, skin: Skin) -> Self {
        let game = board.game;
        let snake = &game.snakes()[id];
        // A meal stays in its cell until the end of the tail gets there.
        let is_inside = |gain: &Gain| game.steps() - gain.step + 2 < snake.length();
        let mut pose = Self {
            id,
            skin,
            is_alive: snake.is_alive(),
            body: snake.body.clone(),
            heading: snake.heading,
            gaze: snake.heading,
            phase: None,
            next: None,
            gain: snake.last_gain.filter(|gain| gain.step == game.steps()),
            bulge: snake.last_gain.filter(is_inside).map(|gain| gain.cell),
            wrecked: board
                .crash_share(snake)
                .map(|share| (share * (snake.length() + 1) as f32) as usize),
            vacated: snake.vacated,
            tail_stays: true,
            tail_glides: board.motion.is_some_and(|motion| motion.economy.is_none()),
        };
        match (board.motion.filter(|_| snake.is_alive()), board.since_crash) {
            (None, _) => {}
            (Some(motion), None) if game.outcome().is_none() => pose.follow(game, &motion),
            (Some(motion), ticks) => {
                let braked = AT_REST * ticks.unwrap_or(0) as f32 / BRAKING_TICKS;
                let phase = (motion.progress + braked).min(AT_REST);
                pose.phase = (motion.movement == Movement::Gliding).then_some(phase);
            }
        }
        pose
    }

    /// The same pose with no sign of anything eaten.
    pub fn without_meals(self) -> Self {
        Self { gain: None, bulge: None, ..self }
    }

    /// The colour of a cell of its body. After a crash, a spark runs to the tail and leaves it grey.
    pub fn color(&self, segment: Segment) -> Role {
        match self.wrecked {
            Some(count) if segment.place < count => Role::Wreck,
            Some(count) if segment.place == count => Role::Notice,
            _ if self.bulge == Some(segment.cell) => Role::WeakHue(self.id),
            _ => self.skin.body,
        }
    }

    /// The cell of its face.
    pub fn face(&self) -> Cell {
        self.body[0]
    }

    /// How far its head is past the middle of that cell, from -0.5 to 0.5 cells.
    pub fn offset(&self) -> f32 {
        let offset = self.phase.unwrap_or(AT_REST) - AT_REST;
        if self.next.is_some() { offset } else { offset.min(0.0) }
    }

    /// Whether any of it is drawn in a cell.
    pub fn covers(&self, cell: Cell) -> bool {
        self.body.contains(&cell) || [self.next, self.vacated].contains(&Some(cell))
    }

    /// Its cells from its tail to its face, with the one that its tail is still leaving.
    pub fn segments<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Segment> + 'a {
        let tail = self.body.back();
        let stacked = self.body.iter().rev().take_while(|&cell| Some(cell) == tail).count();
        let length = self.body.len() - stacked + 1;
        let leaving = self.vacated.filter(|_| self.tail_glides && self.offset() < 0.0);
        let tail_moves = if self.offset() < 0.0 { leaving.is_some() } else { !self.tail_stays };
        let tail_offset = if tail_moves && self.tail_glides { self.offset() } else { 0.0 };

        let cell_at = move |place: usize| match place < length {
            true => Some(self.body[place]),
            false => leaving.filter(|_| place == length),
        };
        let way = move |from: Option<Cell>, to: Option<Cell>| {
            let (from, to) = from.zip(to)?;
            Heading::ALL.into_iter().find(|&heading| map.next(from, heading) == to)
        };
        (0..=length).rev().filter_map(move |place| {
            let here = cell_at(place);
            let exit = way(here, place.checked_sub(1).and_then(cell_at));
            let entry = way(cell_at(place + 1), here).or(exit).unwrap_or(self.heading);
            let from_tip = (length - 1) as f32 - place as f32 - tail_offset;
            Some(Segment { cell: here?, place, entry, exit: exit.unwrap_or(entry), from_tip })
        })
    }

    /// Advances the pose by the time since the last step, plus the lead of a distant guest.
    fn follow(&mut self, game: &Game, motion: &Motion) {
        let lead = motion.lead.filter(|lead| lead.snake == self.id);
        let mut time = match lead {
            Some(lead) => motion.progress + lead.steps,
            None => motion.economy.unwrap_or(motion.progress),
        };
        let has_started = game.steps() > 0 || time >= AT_REST;
        for step in 1.. {
            self.gaze = motion.plans[self.id].turn(step - 1).unwrap_or(self.heading);
            let next = game.map().next(self.face(), self.gaze);
            let is_stacked = self.body.iter().rev().nth(1) == self.body.back();
            self.tail_stays = is_stacked || game.foods().contains(&next);
            self.next = Some(next).filter(|&next| !self.is_blocked(game, next, step));
            if time < 1.0 || self.next.is_none() {
                break;
            }
            time -= 1.0;
            self.advance(next, game.foods().contains(&next));
        }
        self.next.take_if(|_| motion.movement == Movement::Stepping || !has_started);
        let phase = if has_started { time.min(1.0) } else { AT_REST };
        self.phase = (motion.movement == Movement::Gliding).then_some(phase);
    }

    /// Takes a step that the rules have yet to take. It eats nothing, but makes room for any food.
    fn advance(&mut self, next: Cell, grows: bool) {
        let left = if grows { None } else { self.body.pop_back() };
        self.vacated = left.filter(|_| !self.tail_stays);
        self.body.push_front(next);
        self.heading = self.gaze;
        self.gain = None;
    }

    /// Whether a cell will still hold a wall or a body so many steps from now.
    fn is_blocked(&self, game: &Game, cell: Cell, steps: usize) -> bool {
        let stays = |body: &VecDeque<Cell>, steps: usize| {
            body.iter().rev().skip(steps).any(|&own| own == cell)
        };
        let rival = game.occupant(cell).filter(|&id| id != self.id);
        let hits_a_body =
            stays(&self.body, 1) || rival.is_some_and(|id| stays(&game.snakes()[id].body, steps));
        game.map().is_wall(cell) || hits_a_body && !game.snakes()[self.id].is_ghost()
    }
}
