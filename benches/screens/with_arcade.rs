//! The screens, drawn on arcade through `text`, `ui`, `sprite` and `pixels`.

use arcade::{Canvas, Color, Sprite, Style, ui};

use super::{ACTORS, Screen, TILES};
use crate::drawing::color;

/// What a game would make once, and keep.
pub struct Assets {
    actors: [Sprite; ACTORS.len()],
    tiles: [(&'static str, Style); TILES.len()],
}

impl Assets {
    /// The sprites and the tiles' styles.
    pub fn new() -> Self {
        let plain = Style::new();
        Self {
            actors: ACTORS.map(|(art, fg)| Sprite::new(art, plain.fg(color(fg)))),
            tiles: TILES.map(|(text, fg, bg)| (text, plain.fg(color(fg)).bg(color(bg)))),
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
        }
    }
}
