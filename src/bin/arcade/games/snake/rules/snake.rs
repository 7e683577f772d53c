//! One snake, and the ways in which it can end.

use std::collections::VecDeque;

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

/// A snake. After a crash it keeps the shape that it last had, but is no longer in the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Its cells from head to tail, never empty. A tail that has yet to unroll repeats a cell.
    pub body: VecDeque<Cell>,
    pub heading: Heading,
    pub score: u32,
    pub crash: Option<Crash>,
}

impl Snake {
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
