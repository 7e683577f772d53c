//! Whole frames of a sprite game, which each engine puts together from the same art on the clock.

use crate::workloads::{bounce, rand};

/// The pixels across a tile or a creature, and down it.
pub const TILE: i32 = 8;
/// The tiles across the map, and down it.
pub const MAP_SIDE: i32 = 96;
/// The kinds of tile in the sheet's first row, and of creature in its second.
const KINDS: i32 = 6;
/// The colour of the darkness round the lantern.
pub const NIGHT: [u8; 3] = [6, 8, 24];
/// How much that darkness hides where no light reaches.
pub const DARKNESS: f32 = 0.875;

/// A picture as red, green, blue and alpha, row by row.
pub struct Image {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<[u8; 4]>,
}

/// What a game would load once.
pub struct Art {
    pub sheet: Image,
    pub photograph: Image,
    /// The kind of each tile, row by row.
    pub map: Vec<u8>,
}

/// What lies under the creatures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Floor {
    Tiles,
    Photograph,
}

/// One creature, with its top left corner in the world.
#[derive(Clone, Copy)]
pub struct Creature {
    pub x: i32,
    pub y: i32,
    pub kind: i32,
    pub faces_left: bool,
}

/// A light with its middle in the world, which fades in eight steps.
#[derive(Clone, Copy)]
pub struct Lantern {
    pub x: i32,
    pub y: i32,
    pub radius: i32,
}

/// What one frame shows.
#[derive(Clone)]
pub struct Stage {
    /// The top left of the view, in pixels of the zoomed world.
    pub corner: (i32, i32),
    pub zoom: i32,
    pub floor: Floor,
    pub creatures: Vec<Creature>,
    pub lantern: Option<Lantern>,
}

impl Image {
    /// An image with what `pixel` gives for each column and row.
    fn from_fn(width: i32, height: i32, pixel: fn(usize, usize) -> [u8; 4]) -> Self {
        let places = (0..height as usize).flat_map(|y| (0..width as usize).map(move |x| (x, y)));
        Self { width, height, pixels: places.map(|(x, y)| pixel(x, y)).collect() }
    }
}

impl Art {
    /// The art, which is the same every time.
    pub fn new() -> Self {
        let side = MAP_SIDE as usize;
        let kind = |at: usize| (rand(at % side / 2, at / side / 2) % KINDS as usize) as u8;
        Self {
            sheet: Image::from_fn(KINDS * TILE, 2 * TILE, sheet_pixel),
            photograph: Image::from_fn(400, 240, photograph_pixel),
            map: (0..side * side).map(kind).collect(),
        }
    }

    /// The column, row and kind of each tile that a view of this size shows.
    pub fn visible_tiles(
        &self,
        stage: &Stage,
        (width, height): (i32, i32),
    ) -> impl Iterator<Item = (i32, i32, i32)> {
        let side = TILE * stage.zoom;
        let (left, top) = stage.corner;
        (top / side..=(top + height - 1) / side).flat_map(move |row| {
            (left / side..=(left + width - 1) / side).map(move |column| {
                (column, row, self.map[(row * MAP_SIDE + column) as usize].into())
            })
        })
    }
}

/// A pixel of the sheet: speckled tiles, above creatures of three colours that look to the right.
fn sheet_pixel(x: usize, y: usize) -> [u8; 4] {
    const GROUNDS: [[u8; 3]; 6] = [
        [60, 130, 60],
        [50, 110, 55],
        [180, 160, 110],
        [50, 90, 180],
        [115, 115, 125],
        [120, 85, 55],
    ];
    const BODIES: [[u8; 3]; 3] = [[200, 50, 50], [210, 180, 40], [150, 70, 200]];
    const CREATURE: [&[u8; 8]; 8] = [
        b"  ####  ",
        b" ###### ",
        b"####o#o#",
        b"########",
        b"#++++++#",
        b" ++++++ ",
        b" ##  ## ",
        b"##    ##",
    ];
    let (kind, across) = (x / TILE as usize, x % TILE as usize);
    let lighter = |[r, g, b]: [u8; 3], by: u8| [r + by, g + by, b + by, 255];
    match y.checked_sub(TILE as usize).map(|down| CREATURE[down][across]) {
        None if rand(x, y).is_multiple_of(6) => lighter(GROUNDS[kind], 24),
        None => lighter(GROUNDS[kind], 0),
        Some(b'#') => lighter(BODIES[kind % BODIES.len()], 0),
        Some(b'+') => lighter(BODIES[kind % BODIES.len()], 40),
        Some(b'o') => [255; 4],
        Some(_) => [0; 4],
    }
}

/// A pixel of smooth gradients with grain, so that few neighbours are equal.
fn photograph_pixel(x: usize, y: usize) -> [u8; 4] {
    let grain = rand(x, y);
    let level = |wave: usize, shift: u32| (20 + bounce(wave, 200) + (grain >> shift) % 12) as u8;
    [level(x + y / 2, 0), level(2 * y + x / 3, 4), level(x / 2 + 3 * y + 90, 8), 255]
}

impl Lantern {
    /// How much of a pixel the darkness hides.
    #[inline]
    pub fn darkness_at(self, x: i32, y: i32) -> f32 {
        let (across, down) = ((x - self.x) as f32, (y - self.y) as f32);
        let distance = (across * across + down * down).sqrt();
        let step = ((8.0 * distance / self.radius as f32) as i32).min(8);
        DARKNESS * step as f32 / 8.0
    }
}

impl Stage {
    /// Frame `t` of the named kind, for a view of so many pixels.
    pub fn new(name: &str, (width, height): (usize, usize), t: usize) -> Self {
        let crowd = width * height / 150;
        let pan = (40 + t, 40 + t / 2);
        let (corner, zoom, count) = match name {
            "swarm" => ((40, 40), 1, crowd),
            "chase" => (pan, 1, crowd / 4),
            "zoomed" => ((120 + t, 120 + t / 4), 3, 5),
            "quake" => ((76 + rand(t, 0) % 9, 76 + rand(t, 1) % 9), 2, 0),
            _ => (pan, 1, 0),
        };
        // The creatures roam the part of the world that is in view.
        let creature = |n: usize| {
            let room = (width / zoom - TILE as usize, height / zoom - TILE as usize);
            let across = |t: usize| bounce(rand(n, 0) + t / (1 + n % 2), room.0);
            Creature {
                x: (corner.0 / zoom + across(t)) as i32,
                y: (corner.1 / zoom + bounce(rand(n, 1) + t / (1 + n % 3), room.1)) as i32,
                kind: n as i32 % KINDS,
                faces_left: across(t + 2) < across(t),
            }
        };
        let lantern = Lantern {
            x: (corner.0 + width / 2) as i32,
            y: (corner.1 + height / 2) as i32,
            radius: height as i32 * 3 / 4,
        };
        Self {
            corner: (corner.0 as i32, corner.1 as i32),
            zoom: zoom as i32,
            floor: if name == "photograph" { Floor::Photograph } else { Floor::Tiles },
            creatures: (0..count).map(creature).collect(),
            lantern: (name == "lantern").then_some(lantern),
        }
    }
}
