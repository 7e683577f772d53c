//! One snake, and the ways in which it can end.

use std::collections::VecDeque;

use super::ItemKind;
use crate::games::snake::map::{Cell, Heading};

/// What ended a snake. Other snakes are given by their ids, which are their places in the game's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wall,
    Itself,
    Body(usize),
    HeadOn(usize),
}

/// How, where and when a snake ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cause: Cause,
    /// The cell that it tried to enter.
    pub cell: Cell,
    pub step: usize,
}

/// A food or an item that a snake took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub cell: Cell,
    pub step: usize,
    pub points: u32,
    pub item: Option<ItemKind>,
}

/// A snake. After a crash it keeps the shape that it last had, but is no longer in the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Its cells from head to tail, never empty. A tail that has yet to unroll repeats a cell.
    pub body: VecDeque<Cell>,
    pub heading: Heading,
    pub score: u32,
    pub crash: Option<Crash>,
    /// The foods that it has eaten.
    pub meals: u32,
    /// The steps for which it is still a ghost, and for which its points still count twice.
    pub ghost_steps: usize,
    pub double_steps: usize,
    /// For the view: the cell that its tail left in the last step, and what it took last.
    pub vacated: Option<Cell>,
    pub last_gain: Option<Gain>,
}

impl Snake {
    /// A snake that has yet to move.
    pub(super) fn new(body: VecDeque<Cell>, heading: Heading) -> Self {
        Self {
            body,
            heading,
            score: 0,
            crash: None,
            meals: 0,
            ghost_steps: 0,
            double_steps: 0,
            vacated: None,
            last_gain: None,
        }
    }

    /// Stacks so many more segments on its tail, up to a length.
    pub(super) fn grow(&mut self, segments: usize, most: usize) {
        let length = (self.length() + segments).min(most).max(self.length());
        self.body.resize(length, self.tail());
    }

    /// Whether it passes through snakes, and they through it.
    pub fn is_ghost(&self) -> bool {
        self.ghost_steps > 0
    }

    /// The cell that its head is on.
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// The cell that its tail is on.
    pub fn tail(&self) -> Cell {
        self.body[self.length() - 1]
    }

    /// The number of its segments.
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// Whether it is still in the round.
    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }
}
