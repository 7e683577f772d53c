//! The code of docs/recipes.md, and scenes that use all of it.

use std::collections::BTreeMap;

use arcade::{
    Button, Camera, Canvas, Color, Context, Document, Ease, Event, Harness, Key, Light, Modifiers,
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

/// A hero in a dark cave. The sheet has a row of 8x8 tiles, then the hero's frames, then a backdrop.
struct Cave {
    sheet: Picture,
    /// The number of each tile, row by row.
    map: [[Option<usize>; 40]; 10],
    hero: (i32, i32),
    faces_left: bool,
}

impl Cave {
    /// The camera that keeps the hero as near the middle of a window as the cave's ends allow.
    fn camera(&self, window: (i32, i32)) -> Camera {
        Camera::centered_on(self.hero.0, self.hero.1, window).zoomed(2).within(0, 0, 320, 80)
    }
}

impl Scene for Cave {
    fn tick(&mut self, cx: &mut Context) {
        while let Some((seat, event)) = cx.next_event() {
            if let Event::Mouse(MouseAction::Press(_), column, row) = event
                && let Some(place) = self.camera(cx.window_size(seat)).to_world(column, row)
            {
                self.hero = place;
            }
        }
        let step = cx.axis(Seat::LOCAL, Key::Left, Key::Right);
        if step != 0 {
            self.hero.0 += step;
            self.faces_left = step < 0;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.pixels_through(self.camera((canvas.width(), canvas.height())));
        world.picture(0, 0, self.sheet.part(0, 16, 32, 16).repeated_across().repeated_down());
        world.tile_map(0, 0, &self.sheet, (8, 8), |column, row| *self.map.get(row)?.get(column)?);
        let (x, y) = self.hero;
        let frame = self.sheet.part((x / 2).rem_euclid(4) * 8, 8, 8, 8);
        world.picture(x - 4, y - 4, frame.mirrored_if(self.faces_left));
        world.darken(Color::Rgb(0, 0, 0), 1.0, [Light::new(x, y, 16), Light::new(300, 20, 8)]);
    }

    fn needs(&self) -> Needs {
        Needs::new().held_keys().mouse()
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
fn the_hero_of_the_cave_walks_and_goes_to_a_click_with_the_light() {
    // Tiles are green and the backdrop is blue. Of the hero, only the left column shows, in red.
    let pixel = |at: i32| match at / 32 {
        ..8 => [0, 200, 0, 255],
        8..16 => [200, 0, 0, if at % 8 == 0 { 255 } else { 0 }],
        _ => [0, 0, 200, 255],
    };
    let sheet = Picture::from_rgba(32, 32, &Vec::from_iter((0..32 * 32).flat_map(pixel))).unwrap();
    let mut map = [[None; 40]; 10];
    map[6] = [Some(1); 40];
    let mut game = Harness::new(Cave { sheet, map, hero: (100, 40), faces_left: false });
    let shown = [(40, 24), (32, 24), (40, 41), (0, 0)].map(|(x, y)| game.pixel_at(x, y).unwrap());
    let lit =
        [Color::Rgb(0, 0, 200), Color::Rgb(150, 0, 0), Color::Rgb(0, 100, 0), Color::Rgb(0, 0, 0)];
    assert_eq!(shown, lit);
    assert_eq!(
        game.hold(Key::Left).release(Key::Left).pixel_at(47, 24),
        Some(Color::Rgb(175, 0, 0))
    );
    game.send(Event::Mouse(MouseAction::Press(Button::Left), 30, 15)).tick(1);
    assert_eq!(game.scene::<Cave>().unwrap().hero, (93, 43));
}

/// A scene that notes the axis of the left and right arrows in each tick.
struct Steering(Vec<i32>);

impl Scene for Steering {
    fn tick(&mut self, cx: &mut Context) {
        self.0.push(cx.axis(Seat::LOCAL, Key::Left, Key::Right));
    }

    fn draw(&self, _: &mut Canvas) {}

    fn needs(&self) -> Needs {
        Needs::new().held_keys()
    }
}

#[test]
fn an_axis_follows_the_key_pressed_last_with_or_without_releases() {
    let mut game = Harness::new(Steering(Vec::new()));
    game.tick(1).hold(Key::Left).hold(Key::Right).release(Key::Right).tick(1);
    game.release(Key::Left).tick(1);
    assert!(game.scene::<Steering>().unwrap().0.ends_with(&[0, -1, 1, 1, -1, -1, 0]));

    let mut game = Harness::new(Steering(Vec::new()));
    game.press(Key::Right).press(Key::Left).press(Key::Right).tick(8);
    assert!(game.scene::<Steering>().unwrap().0.ends_with(&[1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 0]));
}

#[test]
fn the_page_holds_exactly_this_code() {
    let page = include_str!("../../../docs/recipes.md");
    let blocks = page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next());
    assert_eq!(blocks.filter(|block| include_str!("recipes.rs").contains(block)).count(), 8);
}
