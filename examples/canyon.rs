//! Fly an airship through a canyon as the sun sets, and pick up the gems.
//!
//! All its art is one PNG sheet. It shows animated frames, scenery in layers, a tile map, a camera
//! that zooms, and lights.
//! Run it with `cargo run --release --features png --example canyon`.

use arcade::ui::{self, Hint};
use arcade::{
    Camera, Canvas, Color, ColorDepth, Context, Event, Key, Light, MouseAction, Needs, Pace,
    Picture, PictureView, Scene, Seat, Style,
};

/// The x, y, width and height of a part of the sheet. Further frames lie to its right.
type Part = (i32, i32, i32, i32);

const SHIP: Part = (0, 0, 22, 13);
const GEM: Part = (0, 14, 11, 12);
const BAT: Part = (0, 27, 11, 7);
const SPIRE: Part = (146, 0, 14, 40);
const SUN: Part = (72, 0, 36, 36);
const CLOUD: Part = (110, 0, 28, 5);
/// The layers of scenery from the back, each with how many times slower than the ship it moves.
const SCENERY: [(Part, i32); 3] =
    [((0, 42, 160, 30), 6), ((0, 72, 160, 30), 3), ((0, 102, 160, 22), 1)];

/// The colours of the sky, from the horizon up.
const SKY: [Color; 4] = [
    Color::Rgb(255, 190, 110),
    Color::Rgb(235, 110, 115),
    Color::Rgb(110, 60, 135),
    Color::Rgb(30, 28, 85),
];
const NIGHT: Color = Color::Rgb(8, 8, 36);
const LAMP: Color = Color::Rgb(255, 240, 180);

/// The ship's highest and lowest row. The ground is row 0, and rows above it are negative.
const CEILING: i32 = -58;
const FLOOR: i32 = -18;

/// A gem, a bat or a spire, with its top left corner in the world.
struct Thing {
    part: Part,
    x: i32,
    y: i32,
}

/// One flight.
struct Canyon {
    sheet: Picture,
    ticks: i32,
    /// The ship's top left corner in the world.
    x: i32,
    y: i32,
    /// The row that the ship is heading for.
    goal: i32,
    things: Vec<Thing>,
    gems: i32,
    has_crashed: bool,
}

impl Canyon {
    /// A flight that is about to begin.
    fn new(sheet: Picture) -> Self {
        let first = [(GEM, 70, -34), (SPIRE, 100, -24), (GEM, 140, -46), (BAT, 190, -52)];
        let things = first.map(|(part, x, y)| Thing { part, x, y }).into();
        Self { sheet, ticks: 0, x: 0, y: -38, goal: -38, things, gems: 0, has_crashed: false }
    }

    /// The camera for a layer that is so many times slower than the ship. It rises with the ship, and
    /// shows nothing under the ground.
    fn camera(&self, window @ (columns, rows): (i32, i32), slowness: i32) -> Camera {
        let x = self.x / slowness + columns / zoom(rows) / 2;
        let camera = Camera::centered_on(x - 8, (self.y - 20) / 2 / slowness, window);
        camera.zoomed(zoom(rows)).within(-8, -200, i32::MAX, 200)
    }

    /// A part of the sheet at this moment of its animation.
    fn frame(&self, part @ (x, y, width, height): Part) -> PictureView<'_> {
        let frame = match part {
            SHIP => self.ticks / 3 % 3,
            GEM => self.ticks / 8 % 4,
            BAT => [0, 1, 2, 1][self.ticks as usize / 6 % 4],
            _ => 0,
        };
        self.sheet.part(x + frame * width, y, width, height)
    }

    /// Moves the ship a pixel on, and puts new things far ahead of it.
    fn advance(&mut self, cx: &mut Context) {
        self.x += 1;
        self.y += (self.goal - self.y).clamp(-2, 2);
        if self.x % 36 == 0 {
            let part = [GEM, SPIRE, GEM, BAT][self.x as usize / 36 % 4];
            let highest = if part == SPIRE { -SPIRE.3 } else { CEILING };
            let y = cx.rng().between(highest, FLOOR - 6);
            self.things.push(Thing { part, x: self.x + 200, y });
        }
        let (x, y) = (self.x, self.y);
        // A margin forgives a graze.
        let touches = |thing: &Thing| {
            (x + 7 - thing.part.2..x + SHIP.2 - 4).contains(&thing.x)
                && (y + 2 - thing.part.3..y + SHIP.3 - 3).contains(&thing.y)
        };
        self.gems +=
            self.things.extract_if(.., |thing| thing.part == GEM && touches(thing)).count() as i32;
        self.has_crashed = self.things.iter().any(touches);
        self.things.retain(|thing| thing.x > x - 30);
    }

    /// Draws the sky, the stars, the sun, the clouds and the layers of rock.
    fn draw_scenery(&self, canvas: &mut Canvas) {
        let window = (canvas.width(), canvas.height());
        let mut sky = canvas.pixels_through(Camera::new(0, 0).zoomed(zoom(window.1)));
        let (width, height) = (sky.width(), sky.height());
        for y in 0..height {
            let above = (height - y - 11) as f32 / 12.0;
            let band = above.clamp(0.0, 2.0) as usize;
            sky.rect(0, y, width, 1, SKY[band].mix(SKY[band + 1], above - band as f32));
        }
        for n in 0..width / 3 {
            let y = n * n * 7 % (height - 36).max(1);
            let twinkle = (self.ticks / 20 + n) % 5;
            sky.set(n * n * 13 % 1009 % width, y, SKY[3].mix(LAMP, 0.3 + twinkle as f32 / 10.0));
        }
        sky.picture(width * 2 / 3 - 18, height - 38 + self.ticks / 90, self.frame(SUN));
        let cloud_at = |column, row| (row < 4 && (column + 3 * row) % 5 == 0).then_some(0);
        let mut clouds = canvas.pixels_through(self.camera(window, 10));
        clouds.tile_map(-8, -45, self.frame(CLOUD), (CLOUD.2, CLOUD.3), cloud_at);
        for (part, slowness) in SCENERY {
            let layer = self.frame(part).repeated_across();
            canvas.pixels_through(self.camera(window, slowness)).picture(0, -part.3, layer);
        }
    }
}

/// How many pixels of a window with so many rows show one of the sheet.
fn zoom(rows: i32) -> i32 {
    (rows / 24).max(1)
}

impl Scene for Canyon {
    fn tick(&mut self, cx: &mut Context) {
        let camera = self.camera(cx.window_size(Seat::LOCAL), 1);
        while let Some((seat, event)) = cx.next_event() {
            match event {
                Event::Key(key) => match (cx.key_by_place(seat, key), self.has_crashed) {
                    (Key::Char('p' | 'q'), false) => cx.pause(),
                    (Key::Char('q'), true) => cx.quit(),
                    (Key::Enter, true) => *self = Self::new(self.sheet.clone()),
                    _ => {}
                },
                Event::Mouse(MouseAction::Press(_) | MouseAction::Drag(_), column, row) => {
                    if let Some((_, y)) = camera.to_world(column, row) {
                        self.goal = y - SHIP.3 / 2;
                    }
                }
                _ => {}
            }
        }
        if self.has_crashed {
            return;
        }
        self.ticks += 1;
        if self.ticks % 2 == 0 {
            let steering = cx.axis(Seat::LOCAL, Key::Up, Key::Down);
            self.goal = (self.goal + steering).clamp(CEILING, FLOOR);
            self.advance(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let window @ (_, rows) = (canvas.width(), canvas.height());
        // Without colour, scenery would hide the ship. With sixteen, night would hide the rest.
        let colors = canvas.profile().colors();
        if colors > ColorDepth::Monochrome {
            self.draw_scenery(canvas);
        }
        let mut pixels = canvas.pixels_through(self.camera(window, 1));
        for &Thing { part, x, y } in &self.things {
            pixels.picture(x, y, self.frame(part).mirrored_if(y % 2 == 0));
        }
        if colors > ColorDepth::Ansi16 {
            let gems = self.things.iter().filter(|thing| thing.part == GEM);
            let glows = gems.map(|gem| Light::new(gem.x + GEM.2 / 2, gem.y + GEM.3 / 2, 16));
            let lamp = Light::new(self.x + 28, self.y + 8, 36);
            pixels.darken(NIGHT, ((self.ticks / 60) as f32 / 40.0).min(0.75), glows.chain([lamp]));
        }
        let ship = self.frame(SHIP).tinted(Color::RED, if self.has_crashed { 0.6 } else { 0.0 });
        pixels.picture(self.x, self.y, ship);

        canvas.layer(LAMP, |canvas| {
            let bold = Style::new().bold();
            let score = format_args!(" Gems {}   {} m ", self.gems, self.x / 4);
            canvas.text(1, 0, score, bold.bg(NIGHT));
            let hints = match self.has_crashed {
                true => [Hint::new("Enter", "fly again"), Hint::new("q", "quit")],
                false => [Hint::new("Up Down or click", "steer"), Hint::new("p", "pause")],
            };
            ui::hints(canvas, rows - 1, &hints, bold);
            if self.has_crashed {
                canvas.text_centered(rows / 2, " Crashed! ", bold.bg(NIGHT));
            }
        });
    }

    fn pace(&self) -> Pace {
        if self.has_crashed { Pace::Still } else { Pace::Live }
    }

    fn needs(&self) -> Needs {
        Needs::new().size(60, 24).held_keys().mouse()
    }

    fn close(&mut self, cx: &mut Context) {
        cx.report(format!("Canyon: {} gems in {} m", self.gems, self.x / 4));
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sheet = Picture::from_png(include_bytes!("canyon.png"))?;
    Ok(arcade::run(Canyon::new(sheet))?)
}
