//! The items of the second edition.

use crate::games::snake::map::Cell;

/// The steps from one item's coming to the next one's, and those for which each stays.
pub const INTERVAL: usize = 80;
pub const LIFETIME: usize = 60;
/// The step at which the first comes.
pub const FIRST_STEP: usize = 20;
/// What a fruit is worth.
pub const FRUIT_POINTS: u32 = 25;
/// The steps for which a slow-down, a ghost or a double score lasts.
pub const EFFECT_STEPS: usize = 60;

/// What an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// It gives points.
    Fruit,
    /// It takes a third off the snake.
    Shrink,
    /// Every snake goes slower.
    Slow,
    /// The snake passes through snakes, and they through it.
    Ghost,
    /// The snake's points count twice.
    Double,
}

impl ItemKind {
    pub const ALL: [Self; 5] = [Self::Fruit, Self::Shrink, Self::Slow, Self::Ghost, Self::Double];

    /// The item as files and screens spell it.
    pub fn id(self) -> &'static str {
        ["fruit", "shrink", "slow", "ghost", "double"][self as usize]
    }
}

/// An item on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: ItemKind,
    pub cell: Cell,
    /// The step at which it goes.
    pub until: usize,
}
