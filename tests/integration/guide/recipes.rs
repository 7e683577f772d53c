//! The code of docs/recipes.md, and scenes that use all of it.

use std::collections::BTreeMap;

use arcade::{
    Button, Camera, Canvas, Color, Context, Document, Ease, Event, Harness, Key, Modifiers,
    MouseAction, Needs, Options, Picture, Scene, Seat, Sound, Sprite, Store, Style, Tune, Wave,
};

/// A pause screen over the dimmed game.
struct Paused;

impl Scene for Paused {
    fn tick(&mut self, cx: &mut Context) {
        if cx.next_key().is_some() {
            cx.pop();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fade(Color::BLACK, 0.6);
        canvas.layer(Color::WHITE, |canvas| canvas.text_centered(5, "Paused", Style::new()));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// What is kept between games.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Saved {
    best: u32,
}

impl Document for Saved {
    const VERSION: u64 = 1;
}

/// Keeps a score if it is the best. Call it from `Scene::close`, which also runs on a signal.
fn keep(store: &Store<Saved>, cx: &mut Context, score: u32) {
    store.update(cx, move |saved| saved.best = saved.best.max(score));
}

/// Plays two rising notes.
fn chime(cx: &mut Context) {
    cx.play(Sound::from_tune("chime", Tune::new(60).part(Wave::Square, &[76, 83, Tune::HOLD])));
}

/// Draws a world of 500 columns, with the hero as near the middle as its ends allow.
fn draw_world(canvas: &mut Canvas, hero: i32) {
    let left = (hero - canvas.width() / 2).min(500 - canvas.width()).max(0);
    let mut world = canvas.region(-left, 0, 500, canvas.height());
    world.text(450, 2, "Castle", Style::new());
    world.put(hero, 3, '@', Style::new().bold());
}

#[expect(dead_code, reason = "it needs a terminal")]
/// Records every game, and shows the last one again if asked.
fn play(game: impl Scene, replays: bool) -> Result<(), arcade::Error> {
    let file = "last.recording";
    if replays { Options::new().replay(file) } else { Options::new().record(file) }.run(game)
}

/// A ball that crosses the window, and stops where a guest saw it when they pressed a key.
#[derive(Default)]
struct StopTheBall {
    ticks: u32,
    delays: BTreeMap<Seat, u32>,
    stopped_at: Option<u32>,
}

impl Scene for StopTheBall {
    fn tick(&mut self, cx: &mut Context) {
        while let Some((_, event)) = cx.next_event() {
            if matches!(event, Event::Key(_)) {
                self.stopped_at.get_or_insert(self.ticks);
            }
        }
        self.ticks += 1;
        // A guest can fake any delay, so allow for a quarter of a second at most.
        self.delays = cx.seats().map(|seat| (seat, cx.delay(seat).min(15))).collect();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ahead = self.delays.get(&canvas.seat()).copied().unwrap_or(0);
        let column = self.stopped_at.unwrap_or(self.ticks + ahead) % 80;
        canvas.put(column as i32, 0, 'o', Style::new());
    }
}

/// A ship that aims a shot.
#[derive(Default)]
struct Gunner {
    aim: i32,
    charge: u32,
}

impl Scene for Gunner {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(key) = cx.next_key() {
            let stride = if cx.modifiers().contains(Modifiers::SHIFT) { 8 } else { 1 };
            self.aim += stride * (i32::from(key == Key::Right) - i32::from(key == Key::Left));
        }
        // Where releases are not reported, how long a key was held is only a guess.
        self.charge = match cx.held_ticks(Seat::LOCAL, Key::Char(' ')) {
            Some(ticks) if cx.is_held_exact(Seat::LOCAL) => ticks.min(60),
            Some(_) => 60,
            None => 0,
        };
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ship = Sprite::new("=[]>", Style::new());
        canvas.sprite(38, 22, &if self.aim < 0 { ship.mirrored() } else { ship });
        let (mut pixels, x) = (canvas.pixels(), 40 + self.aim);
        pixels.line((40, 42), (x, 10), Color::BLUE);
        pixels.circle(x, 10, 6, Color::WHITE);
        pixels.disc(x, 10, (5.0 * Ease::Out.at(self.charge, 60)) as i32, Color::RED);
    }

    fn needs(&self) -> Needs {
        Needs::new().held_keys()
    }
}

/// A hero in a dark cave, drawn from a sheet of frames that are 11x7 pixels each.
struct Cave {
    sheet: Picture,
    hero: (i32, i32),
    faces_left: bool,
    ticks: i32,
}

impl Cave {
    /// The camera that keeps the hero in the middle of a window.
    fn camera(&self, (columns, rows): (i32, i32)) -> Camera {
        Camera::new(self.hero.0 - columns / 2, self.hero.1 - rows)
    }
}

impl Scene for Cave {
    fn tick(&mut self, cx: &mut Context) {
        self.ticks += 1;
        while let Some((seat, event)) = cx.next_event() {
            if let Event::Mouse(MouseAction::Press(_), column, row) = event
                && let Some(place) = self.camera(cx.window_size(seat)).to_world(column, row)
            {
                self.faces_left = place.0 < self.hero.0;
                self.hero = place;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let camera = self.camera((canvas.width(), canvas.height()));
        let mut world = canvas.pixels_through(camera);
        let (x, y) = self.hero;
        world.rect(-100, -100, 200, 200, Color::Rgb(120, 100, 80));
        let frame = self.sheet.part(self.ticks / 8 % 3 * 11, 27, 11, 7);
        world.picture(x - 5, y - 3, if self.faces_left { frame.mirrored() } else { frame });
        world.shade(|across, down, color| {
            let distance = ((across - x) as f32).hypot((down - y) as f32);
            color.mix(Color::Rgb(0, 0, 0), distance / 24.0)
        });
    }

    fn needs(&self) -> Needs {
        Needs::new().mouse()
    }
}

/// A hero who jumps to the right.
struct Walk {
    hero: i32,
    store: Store<Saved>,
}

impl Scene for Walk {
    fn tick(&mut self, cx: &mut Context) {
        while cx.next_key() == Some(Key::Right) {
            self.hero += 220;
            chime(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_world(canvas, self.hero);
    }

    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(Paused))
    }

    fn close(&mut self, cx: &mut Context) {
        keep(&self.store, cx, self.hero as u32);
    }
}

#[test]
fn the_recipes_work_together() {
    let store = Store::in_memory();
    let mut game = Harness::new(Walk { hero: 0, store: store.clone() });
    game.press(Key::Right).press(Key::Right);
    assert_eq!((game.find("@"), game.find("Castle")), (Some((40, 3)), Some((50, 2))));
    assert!(game.lose_focus().shows("Paused") && game.shows("Castle"));
    game.press(Key::Ctrl('c'));
    assert_eq!((store.read().unwrap().best, game.sounds()), (440, vec!["chime"; 2]));
}

#[test]
fn the_gunner_aims_and_charges() {
    let mut game = Harness::new(Gunner::default());
    game.send_with(Event::Key(Key::Left), Modifiers::SHIFT).press(Key::Left);
    assert!(game.shows("<[]=") && game.pixel_at(25, 10) == Some(Color::WHITE));
    assert_ne!(game.hold(Key::Char(' ')).pixel_at(28, 10), Some(Color::RED));
    assert_eq!(game.tick(60).pixel_at(28, 10), Some(Color::RED));
}

#[test]
fn the_ball_stops_where_a_distant_guest_saw_it() {
    let mut game = Harness::hosted(StopTheBall::default());
    game.join("Ada");
    let seen = game.set_delay(9).tick(30).find("o");
    assert_eq!(game.press(Key::Enter).tick(20).find("o"), seen);
}

#[test]
fn the_hero_of_the_cave_goes_to_a_click_and_takes_the_light_along() {
    // The left column of the first frame is red, and the rest is clear.
    let pixel = |at| [255, 0, 0, if at % 33 == 0 { 255 } else { 0 }];
    let sheet = Picture::from_rgba(33, 34, &Vec::from_iter((0..33 * 34).flat_map(pixel))).unwrap();
    let mut game = Harness::new(Cave { sheet, hero: (0, 0), faces_left: false, ticks: 0 });
    let lit_red = Some(Color::Rgb(202, 0, 0));
    assert_eq!((game.pixel_at(35, 24), game.pixel_at(0, 0)), (lit_red, Some(Color::Rgb(0, 0, 0))));
    game.send(Event::Mouse(MouseAction::Press(Button::Left), 30, 15)).tick(1);
    assert_eq!((game.scene::<Cave>().unwrap().hero, game.pixel_at(45, 24)), ((-10, 6), lit_red));
}

#[test]
fn the_page_holds_exactly_this_code() {
    let page = include_str!("../../../docs/recipes.md");
    let blocks = page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next());
    assert_eq!(blocks.filter(|block| include_str!("recipes.rs").contains(block)).count(), 8);
}
