//! A vertical scroller in half-block pixels: fly up a narrowing canyon and pick up the gems.
//!
//! It shows sprites and the pixel surface. The renderer notices the scrolling by itself.

use std::collections::VecDeque;

use arcade::ui::{self, Hint};
use arcade::{Canvas, Color, Context, Key, Needs, Pace, Rng, Scene, Seat, Sprite, Style};

/// The view, in pixels.
const WIDTH: i32 = 64;
const HEIGHT: i32 = 44;
/// The pixel row of the ship's nose.
const SHIP_Y: i32 = 36;
const SHIP: &str = "
  w
 ooo
ooooo
 f f";

/// A slice of the canyon, two pixels high, so that a step moves the picture by a whole row.
#[derive(Clone, Copy)]
struct Slice {
    left: i32,
    right: i32,
    gem: Option<i32>,
    rock: Color,
}

/// One flight.
struct Canyon {
    ship: Sprite,
    /// The ship's left edge, in half pixels.
    half_x: i32,
    /// The slices in view, from the top down.
    slices: VecDeque<Slice>,
    /// Where the middle of the canyon is heading.
    bend: i32,
    distance: i32,
    /// Hundredths of the way to the next slice.
    progress: i32,
    gems: i32,
    crashed: bool,
}

impl Canyon {
    /// A flight at the wide mouth of the canyon.
    fn new() -> Self {
        let plain = Style::new();
        let ship = Sprite::new(SHIP, plain.fg(Color::CYAN))
            .paint('w', plain)
            .paint('f', plain.fg(Color::RED));
        let mouth = Slice { left: 15, right: WIDTH - 15, gem: None, rock: Color::Indexed(130) };
        let slices = vec![mouth; HEIGHT as usize / 2].into();
        Self {
            ship,
            half_x: WIDTH - 5,
            slices,
            bend: WIDTH / 2,
            distance: 0,
            progress: 0,
            gems: 0,
            crashed: false,
        }
    }

    /// Ten points for a gem, and one for ten slices.
    fn score(&self) -> i32 {
        self.gems * 10 + self.distance / 10
    }

    /// Brings a new slice in at the top.
    fn advance(&mut self, rng: &mut Rng) {
        self.distance += 1;
        let reach = (17 - self.distance / 70).max(7);
        let middle = self.slices[0].left.midpoint(self.slices[0].right);
        if middle == self.bend {
            self.bend = rng.between(reach + 2, WIDTH - reach - 2);
        }
        let middle = middle + (self.bend - middle).signum() * rng.between(0, 1);
        let (left, right) = (middle - reach, middle + reach);
        let gem = (rng.below(9) == 0).then(|| rng.between(left + 2, right - 4));
        let rock = Color::Indexed([130, 130, 94, 136, 94][self.distance as usize / 3 % 5]);
        self.slices.pop_back();
        self.slices.push_front(Slice { left, right, gem, rock });
    }

    /// Picks up the gems that the ship touches, and crashes if it touches rock.
    fn collide(&mut self) {
        let (left, right) = (self.half_x / 2, self.half_x / 2 + self.ship.width());
        for slice in self.slices.iter_mut().skip(SHIP_Y as usize / 2).take(2) {
            self.gems += i32::from(slice.gem.take_if(|x| (left - 1..right).contains(x)).is_some());
        }
        let wings = self.slices[SHIP_Y as usize / 2 + 1];
        self.crashed = left < wings.left || right > wings.right;
    }
}

impl Scene for Canyon {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(key) = cx.next_key_by_place() {
            match (key, self.crashed) {
                (Key::Char('p' | 'q'), false) => cx.pause(),
                (Key::Char('q'), true) => cx.quit(),
                (Key::Enter, true) => cx.replace(Self::new()),
                _ => {}
            }
        }
        if self.crashed {
            return;
        }
        let held = |key| i32::from(cx.is_held(Seat::LOCAL, key));
        self.half_x += held(Key::Right) - held(Key::Left);
        self.progress += (22 + self.distance / 50).min(50);
        if self.progress >= 100 {
            self.progress -= 100;
            self.advance(cx.rng());
        }
        self.collide();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (notice, keys) =
            (Style::new().fg(Color::YELLOW).bold(), Style::new().fg(Color::CYAN).bold());
        let mut screen = canvas.centered(WIDTH, HEIGHT / 2 + 2);
        screen.text_centered(
            0,
            format_args!("Score {}   Gems {}", self.score(), self.gems),
            notice,
        );
        ui::hints(
            &mut screen,
            HEIGHT / 2 + 1,
            &[Hint::new("Left Right", "steer"), Hint::new("p", "pause")],
            keys,
        );

        let mut view = screen.inset(0, 1);
        let mut pixels = view.pixels();
        for (y, slice) in (0..).step_by(2).zip(&self.slices) {
            pixels.rect(0, y, slice.left, 2, slice.rock);
            pixels.rect(slice.right, y, WIDTH, 2, slice.rock);
            if let Some(x) = slice.gem {
                pixels.rect(x, y, 2, 2, Color::GREEN);
            }
        }
        pixels.sprite(self.half_x / 2, SHIP_Y, &self.ship);
        if self.crashed {
            view.text_centered(9, " Crashed! Enter flies again, q quits. ", notice.reverse());
        }
    }

    fn pace(&self) -> Pace {
        if self.crashed { Pace::Still } else { Pace::Live }
    }

    fn needs(&self) -> Needs {
        Needs::new().size(64, 24).held_keys()
    }

    fn close(&mut self, cx: &mut Context) {
        cx.report(format!("Canyon: {} points", self.score()));
    }
}

fn main() -> Result<(), arcade::Error> {
    arcade::run(Canyon::new())
}
