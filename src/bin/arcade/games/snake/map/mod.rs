//! Maps: the ground that a round is played on, and the files that describe it.

mod bare;
pub mod catalog;
pub mod file;
mod grid;
mod heading;
mod nibbles;
mod starts;
#[cfg(test)]
mod tests;

pub use heading::Heading;

/// The most snakes that play at once.
pub const MAX_SNAKES: usize = 4;
/// How long a snake is at the start.
pub const START_LENGTH: usize = 5;
/// The most columns that a map may have.
pub const MAX_WIDTH: usize = 200;
/// The most rows that a map may have.
pub const MAX_HEIGHT: usize = 100;

/// A place on a map, counted row by row from the top left.
pub type Cell = usize;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// An opened border, which a snake crosses in no time.
    Edge,
    /// One of two cells with this letter. A snake that enters one comes out of the other.
    Portal(char),
}

impl Tile {
    /// The tile as files write it.
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Edge => '~',
            Self::Portal(letter) => letter,
        }
    }

    /// The tile that a file means by a character.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Floor),
            '#' => Some(Self::Wall),
            '~' => Some(Self::Edge),
            'A'..='Z' => Some(Self::Portal(symbol)),
            _ => None,
        }
    }
}

/// Where a snake's head begins, and the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub cell: Cell,
    pub heading: Heading,
}

/// A rectangle of tiles whose opposite sides are joined, with the places where snakes start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// What scores and replays call it.
    pub name: String,
    /// Whether that is only the start of the name that its file gives.
    is_name_cut: bool,
    pub starts: Vec<Start>,
    width: usize,
    tiles: Vec<Tile>,
    /// Where a step from each cell leads, by heading.
    exits: Vec<[Cell; 4]>,
}

impl Map {
    /// A map of whole rows of `width` tiles. Portals pair off in reading order.
    pub fn new(name: String, width: usize, tiles: Vec<Tile>, starts: Vec<Start>) -> Self {
        let mut map = Self { name, is_name_cut: false, starts, width, tiles, exits: Vec::new() };
        let twins = map.twins();
        let exits = |cell| Heading::ALL.map(|heading| map.trace(cell, heading, &twins));
        map.exits = map.cells().map(exits).collect();
        map
    }

    /// The same map with its border opened.
    pub fn with_open_edges(&self) -> Self {
        let border = || self.cells().filter(|&cell| self.is_on_border(cell));
        let is_in_use = |cell| {
            matches!(self.tiles[cell], Tile::Portal(_))
                || self.starts.iter().any(|start| start.cell == cell)
        };
        // A border that holds a start or a portal, or has no wall, is part of the playing field.
        let is_frame = border().any(|cell| self.is_wall(cell)) && !border().any(is_in_use);
        let mut tiles = self.tiles.clone();
        for cell in border() {
            match tiles[cell] {
                _ if is_frame => tiles[cell] = Tile::Edge,
                Tile::Wall => tiles[cell] = Tile::Floor,
                _ => {}
            }
        }
        Self {
            is_name_cut: self.is_name_cut,
            ..Self::new(self.name.clone(), self.width, tiles, self.starts.clone())
        }
    }

    /// What screens call it.
    pub fn title(&self) -> String {
        if self.is_name_cut { format!("{}…", self.name.trim_end()) } else { self.name.clone() }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width as i32
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        (self.tiles.len() / self.width) as i32
    }

    /// Every cell.
    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.tiles.len()
    }

    /// The tiles, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.width)
    }

    /// What a cell is made of.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    /// Whether a cell is a wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.tiles[cell] == Tile::Wall
    }

    /// A cell's column and row.
    pub fn position(&self, cell: Cell) -> (i32, i32) {
        ((cell % self.width) as i32, (cell / self.width) as i32)
    }

    /// The cell at a column and row, which wrap around.
    pub fn cell_at(&self, x: i32, y: i32) -> Cell {
        y.rem_euclid(self.height()) as usize * self.width + x.rem_euclid(self.width()) as usize
    }

    /// The floor or wall that one step from a floor cell leads to, past any edges and portals.
    pub fn next(&self, cell: Cell, heading: Heading) -> Cell {
        self.exits[cell][heading as usize]
    }

    /// The floor cells that are one step from a floor cell.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.exits[cell].into_iter().filter(|&next| !self.is_wall(next))
    }

    /// The floor cells straight ahead, up to a wall or until the line comes round again.
    pub fn ray(&self, from: Cell, heading: Heading) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), move |&cell| Some(self.next(cell, heading)))
            .skip(1)
            .take_while(move |&cell| cell != from && !self.is_wall(cell))
    }

    /// The floor cells that can be reached from these, nearest first, each with its distance.
    pub fn reachable(&self, from: impl IntoIterator<Item = Cell>) -> Vec<(Cell, usize)> {
        let mut seen = vec![false; self.tiles.len()];
        let mut is_new = |cell: Cell| !std::mem::replace(&mut seen[cell], true);
        let mut found: Vec<_> = from.into_iter().filter(|&c| is_new(c)).map(|c| (c, 0)).collect();
        let mut visited = 0;
        while let Some(&(cell, distance)) = found.get(visited) {
            found.extend(self.neighbours(cell).filter(|&c| is_new(c)).map(|c| (c, distance + 1)));
            visited += 1;
        }
        found
    }

    /// Whether a cell is in the outermost ring.
    pub fn is_on_border(&self, cell: Cell) -> bool {
        let (x, y) = self.position(cell);
        x == 0 || y == 0 || x == self.width() - 1 || y == self.height() - 1
    }

    /// For each cell, the other end of its portal, or else itself.
    fn twins(&self) -> Vec<Cell> {
        let mut twins: Vec<Cell> = self.cells().collect();
        let mut unpaired = std::collections::BTreeMap::new();
        for cell in self.cells() {
            let Tile::Portal(letter) = self.tiles[cell] else { continue };
            match unpaired.remove(&letter) {
                Some(other) => twins.swap(cell, other),
                None => drop(unpaired.insert(letter, cell)),
            }
        }
        twins
    }

    /// Follows one step to its end. Each hop can be undone, so at worst it comes back to `from`.
    fn trace(&self, from: Cell, heading: Heading, twins: &[Cell]) -> Cell {
        if self.tiles[from] != Tile::Floor {
            return from;
        }
        let (dx, dy) = heading.offset();
        let mut cell = from;
        loop {
            let (x, y) = self.position(cell);
            cell = twins[self.cell_at(x + dx, y + dy)];
            if matches!(self.tiles[cell], Tile::Floor | Tile::Wall) {
                return cell;
            }
        }
    }
}
