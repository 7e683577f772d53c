//! The four directions.

/// A direction of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Left,
    Down,
    Right,
}

impl Heading {
    /// Every heading, in the order of the keys W, A, S and D.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Straight on, and the two turns.
    pub fn choices(self) -> [Self; 3] {
        [0, 1, 3].map(|quarters| Self::ALL[(self as usize + quarters) % 4])
    }

    /// Whether a snake going this way changes course by taking `other`, and can.
    pub fn can_turn(self, other: Self) -> bool {
        other != self && other != self.opposite()
    }

    /// Whether it is up or down.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// How one step changes the column and the row.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (-1, 0), (0, 1), (1, 0)][self as usize]
    }

    /// The heading as map and replay files write it.
    pub fn arrow(self) -> char {
        ['^', '<', 'v', '>'][self as usize]
    }

    /// The heading that a file means by a character.
    pub fn from_arrow(arrow: char) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.arrow() == arrow)
    }
}
