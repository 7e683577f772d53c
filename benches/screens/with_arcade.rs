//! The screens, drawn on arcade through `text`, `ui`, `sprite`, `put`, `pixels` and pictures.

use arcade::{Camera, Canvas, Color, Picture, Sprite, Style, ui};

use super::scrolling::{self, Placement, SHEET_WIDTH};
use super::sprite_game_with_arcade::SpriteAssets;
use super::{ACTORS, Letter, PANEL_LINES, PANEL_WIDTH, Screen, TILES};
use crate::drawing::color;

/// What a game would make once, and keep.
pub struct Assets {
    actors: [Sprite; ACTORS.len()],
    tiles: [(&'static str, Style); TILES.len()],
    sheet: Picture,
    sprite_game: SpriteAssets,
}

impl Assets {
    /// The sprites, the tiles' styles and the sheet, for a window of this size.
    pub fn new((_, rows): (usize, usize)) -> Self {
        let height = scrolling::sheet_height(2 * rows);
        let pixel = |at| scrolling::sheet_pixel(at % SHEET_WIDTH, at / SHEET_WIDTH, 2 * rows);
        let rgba: Vec<u8> = (0..SHEET_WIDTH * height).flat_map(pixel).collect();
        let plain = Style::new();
        Self {
            actors: ACTORS.map(|(art, fg)| Sprite::new(art, plain.fg(color(fg)))),
            tiles: TILES.map(|(text, fg, bg)| (text, plain.fg(color(fg)).bg(color(bg)))),
            sheet: Picture::from_rgba(SHEET_WIDTH as i32, height as i32, &rgba)
                .expect("it is small"),
            sprite_game: SpriteAssets::new(),
        }
    }

    /// Draws one frame.
    pub fn draw(&self, screen: &Screen, canvas: &mut Canvas) {
        let (plain, width) = (Style::new(), canvas.width() as usize);
        match screen {
            Screen::Story { seconds, text } => {
                let mut inside = ui::panel(canvas, "Chapter one", plain.fg(Color::CYAN));
                let clock = format_args!("Time {:02}:{:02}", seconds / 60, seconds % 60);
                inside.text(0, 0, clock, plain.bold());
                let (width, height) = (inside.width(), inside.height());
                ui::paragraph(&mut inside.region(0, 2, width, height - 2), text, plain);
            }
            Screen::Table(records) => {
                for (y, record) in (0..).zip(records) {
                    canvas.text(0, y, record, plain.fg(color(record.color)));
                }
            }
            Screen::Actors(actors) => {
                for &(x, y, kind) in actors {
                    canvas.sprite(x.into(), y.into(), &self.actors[kind]);
                }
            }
            Screen::Tiles { tiles, camera } => {
                for (y, row) in (0..).zip(tiles.chunks(width / 2)) {
                    for (x, &tile) in (0..).zip(row) {
                        let (text, style) = self.tiles[usize::from(tile)];
                        canvas.text(x * 2, y, text, style);
                    }
                }
                let status = format_args!("East {}  South {}", camera.0, camera.1);
                canvas.text(0, canvas.height() - 1, status, plain.bold());
            }
            Screen::Picture(colors) => {
                let mut pixels = canvas.pixels();
                for (y, row) in (0..).zip(colors.chunks(width)) {
                    for (x, &pixel) in (0..).zip(row) {
                        pixels.set(x, y, color(pixel));
                    }
                }
            }
            Screen::World(world, _) => {
                let camera = Camera::new(world.camera.0 as i32, world.camera.1 as i32);
                let mut pixels = canvas.pixels_through(camera);
                for &Placement { corner: (x, y), size: (width, height), place } in &world.placements
                {
                    let part = self.sheet.part(x as i32, y as i32, width as i32, height as i32);
                    pixels.picture(place.0 as i32, place.1 as i32, part);
                }
            }
            Screen::Sprites(stage) => self.sprite_game.draw_by_pictures(stage, canvas),
            Screen::TileMap(stage) => self.sprite_game.draw_by_map(stage, canvas),
            Screen::Framed(screen) => {
                for left in [0, width - PANEL_WIDTH] {
                    let mut side =
                        canvas.region(left as i32, 0, PANEL_WIDTH as i32, canvas.height());
                    let mut inside = ui::panel(&mut side, "Hero", plain.fg(Color::CYAN));
                    for (y, line) in (0..).zip(PANEL_LINES) {
                        inside.text(0, y, line, plain);
                    }
                }
                self.draw(screen, &mut canvas.inset(PANEL_WIDTH as i32, 0));
            }
            Screen::Letters(letters) => {
                for &Letter { x, y, ch, fg, bg } in letters {
                    canvas.put(x.into(), y.into(), ch, plain.fg(color(fg)).bg(color(bg)));
                }
            }
        }
    }
}
