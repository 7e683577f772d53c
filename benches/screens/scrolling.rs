//! Scrolling scenes, as parts of one sheet of art that are placed in a world.

use crate::workloads::{Color, bounce, rand};

/// The pixels across the sheet.
pub const SHEET_WIDTH: usize = 128;
/// The pixels across a tile, and down it.
const TILE: usize = 8;
/// The base colours of the tiles, which lie along the top of the sheet. The hero follows them.
const GROUNDS: [[u8; 3]; 5] =
    [[60, 140, 60], [190, 170, 110], [50, 90, 190], [120, 120, 130], [30, 90, 50]];
/// The colours of the three layers of scenery, from the back.
const SCENERY: [[u8; 3]; 3] = [[120, 130, 170], [70, 110, 110], [40, 80, 45]];

/// A part of the sheet, at a place in the world.
#[derive(Clone, Copy)]
pub struct Placement {
    pub corner: (usize, usize),
    pub size: (usize, usize),
    pub place: (usize, usize),
}

/// What a camera sees of a world.
#[derive(Clone)]
pub struct World {
    /// The pixel of the world at the top left of the view.
    pub camera: (usize, usize),
    /// The parts in view, from the back.
    pub placements: Vec<Placement>,
}

/// The red, green, blue and alpha of a pixel of the sheet, for a view of this height.
///
/// Under the tiles come the sky and the three layers of scenery, each as high as the view.
pub fn sheet_pixel(x: usize, y: usize, height: usize) -> [u8; 4] {
    let opaque = |[r, g, b]: [u8; 3], lighter: u8| [r + lighter, g + lighter, b + lighter, 255];
    let Some(below) = y.checked_sub(TILE) else {
        return match GROUNDS.get(x / TILE) {
            Some(&ground) if rand(x, y).is_multiple_of(5) => opaque(ground, 24),
            Some(&ground) => opaque(ground, 0),
            None if (x % TILE).abs_diff(4) + y.abs_diff(4) < 5 => opaque([215, 45, 45], y as u8),
            None => [0; 4],
        };
    };
    let y = below % height;
    let Some(layer) = (below / height).checked_sub(1) else {
        return opaque([40, 80, 150], (y * 100 / height) as u8);
    };
    let hills = bounce(x, 64 >> layer) * height / 320 + bounce(x / 2 + layer, 4);
    match y.checked_sub(skyline(layer, height) + hills) {
        None => [0; 4],
        Some(0..2) => opaque(SCENERY[layer], 40),
        Some(_) if layer == 2 && rand(x / 2, y / 2).is_multiple_of(6) => opaque(SCENERY[layer], 16),
        Some(_) => opaque(SCENERY[layer], 0),
    }
}

/// The pixels down the sheet, for a view of this height.
pub fn sheet_height(height: usize) -> usize {
    TILE + (1 + SCENERY.len()) * height
}

/// The highest row of a layer of scenery.
fn skyline(layer: usize, height: usize) -> usize {
    height * (1 + layer) / 5
}

impl World {
    /// Textured tiles seen from above, with a hero in the middle.
    pub fn of_tiles(camera: (usize, usize), (width, height): (usize, usize)) -> Self {
        let tile = |kind, place| Placement { corner: (kind * TILE, 0), size: (TILE, TILE), place };
        let mut placements = Vec::new();
        for row in camera.1 / TILE..(camera.1 + height).div_ceil(TILE) {
            for column in camera.0 / TILE..(camera.0 + width).div_ceil(TILE) {
                let kind = rand(column / 2, row / 2) % GROUNDS.len();
                placements.push(tile(kind, (column * TILE, row * TILE)));
            }
        }
        placements.push(tile(GROUNDS.len(), (camera.0 + width / 2, camera.1 + height / 2)));
        Self { camera, placements }
    }

    /// A graded sky, and three layers that move a quarter of a pixel, half and one in each frame.
    pub fn of_layers(t: usize, (width, height): (usize, usize)) -> Self {
        let camera = (SHEET_WIDTH + t, 0);
        let mut placements = Vec::new();
        for (band, moved) in [0, t / 4, t / 2, t].into_iter().enumerate() {
            let top = band.checked_sub(1).map_or(0, |layer| skyline(layer, height));
            let corner = (0, TILE + band * height + top);
            let size = (SHEET_WIDTH, height - top);
            for x in (camera.0 - moved % SHEET_WIDTH..camera.0 + width).step_by(SHEET_WIDTH) {
                placements.push(Placement { corner, size, place: (x, top) });
            }
        }
        Self { camera, placements }
    }

    /// The pixels of a view of this size, row by row.
    pub fn pixels(&self, (width, height): (usize, usize)) -> Vec<Color> {
        let mut pixels = vec![Color::Default; width * height];
        for &Placement { corner, size, place } in &self.placements {
            for (across, down) in (0..size.0 * size.1).map(|at| (at % size.0, at / size.0)) {
                let x = (place.0 + across).wrapping_sub(self.camera.0);
                let y = (place.1 + down).wrapping_sub(self.camera.1);
                let [r, g, b, alpha] = sheet_pixel(corner.0 + across, corner.1 + down, height);
                if x < width && y < height && alpha != 0 {
                    pixels[y * width + x] = Color::Rgb(r, g, b);
                }
            }
        }
        pixels
    }
}
