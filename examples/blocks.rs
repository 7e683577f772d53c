//! Falling blocks: held keys, an overlay for pausing, tunes and a stored best score.

use arcade::ui::{self, Hint, Menu};
use arcade::{
    Canvas, Color, Context, Document, Ease, Event, Key, Needs, Pace, Scene, Seat, Sound, Store,
    Style, Tune, Wave,
};

const WIDTH: i32 = 10;
const HEIGHT: i32 = 20;
/// The ticks that a piece may slide on the ground, and that full rows take to vanish.
const LOCK_TICKS: u32 = 30;
const CLEAR_TICKS: u32 = 18;

const NIGHT: Color = Color::Rgb(16, 18, 34);
const WELL: Color = Color::Rgb(6, 7, 16);
const INK: Color = Color::Rgb(220, 224, 240);
const ACCENT: Style = Style::new().fg(Color::Rgb(120, 170, 255));

/// A column and a row of the well.
type Place = (i32, i32);

/// Each shape: the side of the square that it turns in, its blocks there, and its colour.
const SHAPES: [(i32, [Place; 4], Color); 7] = [
    (4, [(0, 1), (1, 1), (2, 1), (3, 1)], Color::Rgb(70, 215, 230)),
    (2, [(0, 0), (1, 0), (0, 1), (1, 1)], Color::Rgb(245, 215, 70)),
    (3, [(1, 0), (0, 1), (1, 1), (2, 1)], Color::Rgb(190, 110, 240)),
    (3, [(1, 0), (2, 0), (0, 1), (1, 1)], Color::Rgb(100, 215, 100)),
    (3, [(0, 0), (1, 0), (1, 1), (2, 1)], Color::Rgb(240, 90, 100)),
    (3, [(0, 0), (0, 1), (1, 1), (2, 1)], Color::Rgb(90, 130, 250)),
    (3, [(2, 0), (0, 1), (1, 1), (2, 1)], Color::Rgb(250, 160, 60)),
];

/// What is kept between games.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Saved {
    best: u32,
}

impl Document for Saved {
    const VERSION: u64 = 1;
}

/// A shape at a place, after some quarter turns.
#[derive(Clone, Copy, Default)]
struct Piece {
    shape: usize,
    at: Place,
    turns: u8,
}

impl Piece {
    /// The places that it covers.
    fn places(self) -> [Place; 4] {
        let (side, blocks, _) = SHAPES[self.shape];
        let turned = |block| (0..self.turns).fold(block, |(x, y): Place, _| (side - 1 - y, x));
        blocks.map(turned).map(|(x, y)| (self.at.0 + x, self.at.1 + y))
    }

    /// The same piece somewhere else.
    fn moved(self, (x, y): Place) -> Self {
        Self { at: (self.at.0 + x, self.at.1 + y), ..self }
    }

    /// Draws the piece, with two columns for each block.
    fn draw(self, canvas: &mut Canvas, block: &str) {
        for (x, y) in self.places() {
            canvas.text(2 * x, y, block, Style::new().fg(SHAPES[self.shape].2));
        }
    }
}

/// One game.
struct Blocks {
    store: Store<Saved>,
    best: u32,
    /// The well from the top, with the colour of each block that has landed.
    rows: Vec<[Option<Color>; WIDTH as usize]>,
    piece: Option<Piece>,
    /// The shapes to come, the next one last. Each seven hold one of every shape.
    bag: Vec<usize>,
    /// The ticks since the piece last fell, or since it landed.
    ticks: u32,
    score: u32,
    lines: u32,
}

impl Blocks {
    /// An empty well.
    fn new(store: Store<Saved>, best: u32) -> Self {
        let rows = vec![[None; WIDTH as usize]; HEIGHT as usize];
        Self { store, best, rows, piece: None, bag: Vec::new(), ticks: 0, score: 0, lines: 0 }
    }

    /// The level, which rises with every ten lines.
    fn level(&self) -> u32 {
        1 + self.lines / 10
    }

    /// Whether a piece is within the well and on no block.
    fn fits(&self, piece: &Piece) -> bool {
        piece.places().into_iter().all(|(x, y)| {
            let row = self.rows.get(y as usize);
            row.and_then(|row| row.get(x as usize)).is_some_and(Option::is_none)
        })
    }

    /// Where a piece would land.
    fn dropped(&self, piece: Piece) -> Piece {
        let below = (1..).map(|rows| piece.moved((0, rows)));
        below.take_while(|lower| self.fits(lower)).last().unwrap_or(piece)
    }

    /// Moves the piece for one tick, and returns it unless it has landed.
    fn steer(&mut self, cx: &mut Context, mut piece: Piece) -> Option<Piece> {
        let repeats = |key, delay| cx.auto_repeats(Seat::LOCAL, key, delay, 2);
        let pressed = |key| cx.just_pressed(Seat::LOCAL, key);
        let across = i32::from(repeats(Key::Right, 10)) - i32::from(repeats(Key::Left, 10));
        piece = Some(piece.moved((across, 0))).filter(|to| self.fits(to)).unwrap_or(piece);
        let turns = u8::from(pressed(Key::Up)) + 3 * u8::from(pressed(Key::Char('z')));
        // A piece that cannot turn where it is may be nudged aside.
        let turned = Piece { turns: (piece.turns + turns) % 4, ..piece };
        let nudges = [(0, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (-2, 0), (2, 0)];
        piece =
            nudges.map(|by| turned.moved(by)).into_iter().find(|to| self.fits(to)).unwrap_or(piece);

        let (lowest, is_hurried) = (self.dropped(piece), repeats(Key::Down, 2));
        let ticks_a_row = (50.0 * 0.8_f32.powi(self.level() as i32 - 1)) as u32;
        if pressed(Key::Char(' ')) || lowest.at == piece.at && self.ticks >= LOCK_TICKS {
            self.score += 2 * (lowest.at.1 - piece.at.1) as u32;
            self.land(cx, lowest);
            return None;
        }
        if lowest.at != piece.at && (is_hurried || self.ticks >= ticks_a_row) {
            (piece, self.ticks) = (piece.moved((0, 1)), 0);
            self.score += u32::from(is_hurried);
        }
        Some(piece)
    }

    /// Fixes a piece in the well, and scores the rows that it fills.
    fn land(&mut self, cx: &mut Context, piece: Piece) {
        for (x, y) in piece.places() {
            self.rows[y as usize][x as usize] = Some(SHAPES[piece.shape].2);
        }
        let full = self.rows.iter().filter(|row| !row.contains(&None)).count();
        self.score += [0, 100, 300, 500, 800][full] * self.level();
        (self.lines, self.ticks) = (self.lines + full as u32, 0);
        let tune = match full {
            0 => Tune::new(50).part(Wave::Triangle, &[48]),
            _ => Tune::new(60).part(Wave::Square, &[72, 76, 79, 84, 88][..=full]),
        };
        cx.play(Sound::from_tune(&format!("land {full}"), tune));
    }

    /// Takes the full rows away, and brings in the next piece if there is room for it.
    fn next_piece(&mut self, cx: &mut Context) -> Option<Piece> {
        self.rows.retain(|row| row.contains(&None));
        while self.rows.len() < HEIGHT as usize {
            self.rows.insert(0, [None; WIDTH as usize]);
        }
        if self.bag.len() < 2 {
            let mut shapes = [0, 1, 2, 3, 4, 5, 6];
            cx.rng().shuffle(&mut shapes);
            self.bag.splice(..0, shapes);
        }
        let shape = self.bag.pop()?;
        let piece = Piece { shape, at: ((WIDTH - SHAPES[shape].0) / 2, 0), turns: 0 };
        self.ticks = 0;
        if !self.fits(&piece) {
            let tune = Tune::new(160).part(Wave::Square, &[64, 60, 57, 52, Tune::HOLD]);
            cx.play(Sound::from_tune("game over", tune));
            cx.push(self.dialog("Game over", &[Choice::NewGame, Choice::Quit]));
        }
        Some(piece)
    }

    /// A menu over this game.
    fn dialog(&self, title: &'static str, choices: &'static [Choice]) -> Dialog {
        let menu = Menu::new(choices.iter().map(|choice| choice.label(1.0)));
        Dialog { title, choices, menu, store: self.store.clone(), best: self.best.max(self.score) }
    }

    /// Draws the blocks, the piece and its shadow, and any full rows closing in on their middle.
    fn draw_well(&self, well: &mut Canvas) {
        let left = Ease::In.at(self.ticks, CLEAR_TICKS) * WIDTH as f32;
        for (y, row) in (0..).zip(&self.rows) {
            if !row.contains(&None) {
                let width = 2.0 * (WIDTH as f32 - left);
                well.smooth_rect(left, y as f32, width, 1.0, Color::Rgb(255, 255, 255));
                continue;
            }
            for (x, block) in (0..).zip(row) {
                match *block {
                    Some(color) => well.text(2 * x, y, "██", Style::new().fg(color)),
                    None => well.text(2 * x, y, " .", Style::new().fg(Color::Rgb(44, 48, 76))),
                };
            }
        }
        if let Some(piece) = self.piece {
            self.dropped(piece).draw(well, "░░");
            piece.draw(well, "██");
        }
    }
}

impl Scene for Blocks {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(key) = cx.next_key_by_place() {
            if matches!(key, Key::Char('p' | 'q') | Key::Esc) {
                return cx.pause();
            }
        }
        self.ticks += 1;
        let is_clearing = self.rows.iter().any(|row| !row.contains(&None));
        self.piece = match self.piece {
            Some(piece) => self.steer(cx, piece),
            None if is_clearing && self.ticks < CLEAR_TICKS => None,
            None => self.next_piece(cx),
        };
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(' ', Style::new().bg(NIGHT));
        let mut page = canvas.centered(42, HEIGHT + 2);
        page.region(1, 1, 2 * WIDTH, HEIGHT).fill(' ', Style::new().bg(WELL));
        page.layer(INK, |page| {
            ui::panel(&mut page.region(0, 0, 2 * WIDTH + 2, HEIGHT + 2), "Blocks", ACCENT);
            ui::panel(&mut page.region(24, 0, 18, 6), "Next", ACCENT);
            if let Some(&shape) = self.bag.last() {
                let mut place = page.region(33 - SHAPES[shape].0, 2, 8, 2);
                Piece { shape, ..Piece::default() }.draw(&mut place, "██");
            }
            let best = self.best.max(self.score);
            let figures = [self.score, best, self.level(), self.lines];
            for ((y, name), figure) in (7..).zip(["Score", "Best", "Level", "Lines"]).zip(figures) {
                page.text(25, y, name, ACCENT);
                page.text_right(41, y, figure, Style::new().bold());
            }
            let keys = [("← →", "move"), ("↑ z", "turn"), ("↓", "hurry"), ("Space", "drop")];
            for (y, (keys, action)) in (16..).zip(keys.into_iter().chain([("p", "pause")])) {
                page.text(25, y, keys, ACCENT.bold());
                page.text(32, y, action, Style::new());
            }
        });
        page.region(1, 1, 2 * WIDTH, HEIGHT).layer(INK, |well| self.draw_well(well));
    }

    fn draw_countdown(&self, canvas: &mut Canvas, count: u32) {
        let mut page = canvas.centered(42, HEIGHT + 2);
        page.pixels().big_text(6, 14, &count.to_string(), (2, 2), INK);
    }

    fn needs(&self) -> Needs {
        Needs::new().size(42, HEIGHT + 2).held_keys()
    }

    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        use Choice::*;
        Some(Box::new(self.dialog("Paused", &[Resume, Volume, NewGame, Quit])))
    }

    fn close(&mut self, cx: &mut Context) {
        let score = self.score;
        self.store.update(cx, move |saved| saved.best = saved.best.max(score));
        cx.report(format!("Blocks: score {score}, lines {}", self.lines));
    }
}

/// What a dialog can offer.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Volume,
    NewGame,
    Quit,
}

impl Choice {
    /// Its row in the menu.
    fn label(self, volume: f32) -> String {
        match self {
            Self::Resume => "Resume".into(),
            Self::Volume => format!("Volume {}%", volume * 100.0),
            Self::NewGame => "New game".into(),
            Self::Quit => "Quit".into(),
        }
    }
}

/// A menu over the dimmed game.
struct Dialog {
    title: &'static str,
    choices: &'static [Choice],
    menu: Menu,
    store: Store<Saved>,
    best: u32,
}

impl Scene for Dialog {
    fn tick(&mut self, cx: &mut Context) {
        while let Some((_, event)) = cx.next_event_by_place() {
            let choice = match event {
                Event::Key(Key::Char('q')) => Some(Choice::Quit),
                Event::Key(Key::Char('p') | Key::Esc) => Some(self.choices[0]),
                _ => self.menu.handle(&event).map(|index| self.choices[index]),
            };
            match choice {
                Some(Choice::Resume) => cx.pop(),
                Some(Choice::Volume) => cx.set_volume((cx.volume() + 1.0) % 1.25),
                Some(Choice::NewGame) => {
                    cx.pop();
                    cx.replace(Blocks::new(self.store.clone(), self.best));
                }
                Some(Choice::Quit) => cx.quit(),
                None => {}
            }
        }
        for (index, choice) in self.choices.iter().enumerate() {
            self.menu.set_label(index, choice.label(cx.volume()));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fade(WELL, 0.65);
        let rows = self.choices.len() as i32;
        let mut page = canvas.centered(42, HEIGHT + 2);
        let mut place = page.region(1, 6, 2 * WIDTH, rows + 5);
        place.fill(' ', Style::new().bg(NIGHT));
        place.layer(INK, |place| {
            let mut inside = ui::panel(place, self.title, ACCENT);
            self.menu.draw(&mut inside.region(0, 1, 16, rows), ACCENT);
            ui::hints(&mut inside, rows + 2, &[Hint::new("Enter", "choose")], ACCENT.bold());
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        Needs::new().mouse()
    }
}

fn main() -> Result<(), arcade::Error> {
    let store = Store::<Saved>::of_game("blocks");
    let best = store.read().unwrap_or_default().best;
    arcade::run(Blocks::new(store, best))
}

#[test]
fn a_held_key_slides_a_piece_into_the_gap_and_the_score_is_kept() {
    let store = Store::in_memory();
    let mut game = arcade::Harness::new(Blocks::new(store.clone(), 0));
    let blocks = game.scene_mut::<Blocks>().unwrap();
    blocks.rows[19][4..].fill(Some(Color::RED));
    blocks.bag = vec![1, 1, 0];
    game.tick(1).hold(Key::Left).tick(14).release(Key::Left).press(Key::Char(' '));
    assert!(game.lose_focus().shows("Resume") && game.shows("Blocks"));
    assert!(game.press(Key::Down).press(Key::Enter).shows("Volume 75%"));
    assert_eq!(game.press(Key::Char('q')).reported(), Some("Blocks: score 136, lines 1"));
    assert_eq!((store.read().unwrap().best, game.sounds()), (136, vec!["land 1"]));
}
