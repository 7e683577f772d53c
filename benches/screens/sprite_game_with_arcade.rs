//! A sprite game's frame, drawn on arcade in two ways that give the same picture.

use arcade::{Camera, Canvas, Color, Light, Picture};

use super::sprite_game::{Art, DARKNESS, Floor, Image, MAP_SIDE, NIGHT, Stage, TILE};

/// The colour of the darkness.
const NIGHT_COLOR: Color = Color::Rgb(NIGHT[0], NIGHT[1], NIGHT[2]);

/// The art, with its images as pictures.
pub struct SpriteAssets {
    art: Art,
    sheet: Picture,
    photograph: Picture,
}

impl SpriteAssets {
    /// Loads the art.
    pub fn new() -> Self {
        let picture = |Image { width, height, pixels }: &Image| {
            Picture::from_rgba(*width, *height, pixels.as_flattened()).expect("it is small")
        };
        let art = Art::new();
        Self { sheet: picture(&art.sheet), photograph: picture(&art.photograph), art }
    }

    /// Draws with one `picture` call for each tile, and lights with `shade`.
    pub fn draw_by_pictures(&self, stage: &Stage, canvas: &mut Canvas) {
        let zoom = stage.zoom;
        let mut pixels = canvas.pixels_through(Camera::new(stage.corner.0, stage.corner.1));
        if stage.floor == Floor::Photograph {
            pixels.picture(0, 0, &self.photograph);
        } else {
            let size = (pixels.width(), pixels.height());
            for (column, row, kind) in self.art.visible_tiles(stage, size) {
                let tile = self.sheet.part(kind * TILE, 0, TILE, TILE).scaled(zoom);
                pixels.picture(column * TILE * zoom, row * TILE * zoom, tile);
            }
        }
        for creature in &stage.creatures {
            let view = self.sheet.part(creature.kind * TILE, TILE, TILE, TILE).scaled(zoom);
            let view = if creature.faces_left { view.mirrored() } else { view };
            pixels.picture(creature.x * zoom, creature.y * zoom, view);
        }
        if let Some(lantern) = stage.lantern {
            pixels.shade(|x, y, color| color.mix(NIGHT_COLOR, lantern.darkness_at(x, y)));
        }
    }

    /// Draws a floor of tiles with `tile_map`, zooms with the camera, and lights with `darken`.
    pub fn draw_by_map(&self, stage: &Stage, canvas: &mut Canvas) {
        let camera = Camera::new(0, 0).zoomed(stage.zoom).shifted(stage.corner.0, stage.corner.1);
        let mut pixels = canvas.pixels_through(camera);
        pixels.tile_map(0, 0, &self.sheet, (TILE, TILE), |column, row| {
            self.art.map.get(row * MAP_SIDE as usize + column).map(|&kind| kind.into())
        });
        for creature in &stage.creatures {
            let view = self.sheet.part(creature.kind * TILE, TILE, TILE, TILE);
            pixels.picture(creature.x, creature.y, view.mirrored_if(creature.faces_left));
        }
        if let Some(lantern) = stage.lantern {
            pixels.darken(
                NIGHT_COLOR,
                DARKNESS,
                [Light::new(lantern.x, lantern.y, lantern.radius)],
            );
        }
    }
}
