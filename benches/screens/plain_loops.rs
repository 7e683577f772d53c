//! A sprite game's frame, put together as the user of an engine without pictures would do it.

use super::sprite_game::{Art, Floor, Image, NIGHT, Stage, TILE};

/// A buffer of pixels that is kept from frame to frame, and the art that is copied into it.
pub struct Compositor {
    art: Art,
    size: (i32, i32),
    pixels: Vec<[u8; 3]>,
}

/// A rectangle of an image, and where its top left corner lies in the world.
struct Blit<'a> {
    image: &'a Image,
    corner: (i32, i32),
    size: (i32, i32),
    place: (i32, i32),
    is_mirrored: bool,
}

impl Compositor {
    /// A compositor for a window of so many columns and rows.
    pub fn new((columns, rows): (usize, usize)) -> Self {
        let size = (columns as i32, 2 * rows as i32);
        Self { art: Art::new(), size, pixels: vec![[0; 3]; columns * 2 * rows] }
    }

    /// The pixels of a frame, row by row.
    pub fn compose(&mut self, stage: &Stage) -> &[[u8; 3]] {
        // A game's zoom is a constant, which spares it a division for each pixel.
        match stage.zoom {
            1 => self.draw::<1>(stage),
            2 => self.draw::<2>(stage),
            3 => self.draw::<3>(stage),
            zoom => panic!("no frame has a zoom of {zoom}"),
        }
        if let Some(lantern) = stage.lantern {
            for (row, y) in self.pixels.chunks_mut(self.size.0 as usize).zip(stage.corner.1..) {
                for (pixel, x) in row.iter_mut().zip(stage.corner.0..) {
                    let amount = lantern.darkness_at(x, y);
                    for (level, night) in pixel.iter_mut().zip(NIGHT) {
                        let mixed = f32::from(*level) * (1.0 - amount) + f32::from(night) * amount;
                        *level = (mixed + 0.5) as u8;
                    }
                }
            }
        }
        &self.pixels
    }

    /// Copies the floor and the creatures.
    fn draw<const ZOOM: i32>(&mut self, stage: &Stage) {
        let Self { art, size: (width, height), pixels } = self;
        let mut copy = |Blit { image, corner, size, place, is_mirrored }| {
            let left = place.0 * ZOOM - stage.corner.0;
            let top = place.1 * ZOOM - stage.corner.1;
            for y in top.max(0)..(top + size.1 * ZOOM).min(*height) {
                let source = ((corner.1 + (y - top) / ZOOM) * image.width + corner.0) as usize;
                let source = &image.pixels[source..][..size.0 as usize];
                let row = &mut pixels[(y * *width) as usize..];
                for x in left.max(0)..(left + size.0 * ZOOM).min(*width) {
                    let across = (x - left) / ZOOM;
                    let across = if is_mirrored { size.0 - 1 - across } else { across };
                    if let [r, g, b, 255] = source[across as usize] {
                        row[x as usize] = [r, g, b];
                    }
                }
            }
        };
        let from_sheet = |corner, place, is_mirrored| Blit {
            image: &art.sheet,
            corner,
            size: (TILE, TILE),
            place,
            is_mirrored,
        };
        if stage.floor == Floor::Photograph {
            let image = &art.photograph;
            let size = (image.width, image.height);
            copy(Blit { image, corner: (0, 0), size, place: (0, 0), is_mirrored: false });
        } else {
            for (column, row, kind) in art.visible_tiles(stage, (*width, *height)) {
                copy(from_sheet((kind * TILE, 0), (column * TILE, row * TILE), false));
            }
        }
        for creature in &stage.creatures {
            let place = (creature.x, creature.y);
            copy(from_sheet((creature.kind * TILE, TILE), place, creature.faces_left));
        }
    }
}
