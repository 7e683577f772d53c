//! Paint the floor before the time is up, against a bot here or against friends.
//!
//! `cargo run --example paint --features ssh`, and with `-- host` to host it for up to eight. With
//! `--features web`, they can also join from a browser.

use arcade::ui::{self, Form, Hint};
use arcade::{
    Canvas, Color, Context, Event, Key, Needs, Options, Pace, Scene, Seat, Server, Sound, Style,
    TICKS_PER_SECOND, Tune, Wave,
};

/// The floor, in cells of two columns.
const WIDTH: i32 = 28;
const HEIGHT: i32 = 20;
const TICKS_PER_STEP: u32 = 8;
/// The ticks of a round, and of the result that follows it.
const ROUND: u32 = 30 * TICKS_PER_SECOND;
const RESULT: u32 = 4 * TICKS_PER_SECOND;
/// One colour for each painter.
const COLORS: [u8; 8] = [203, 39, 220, 78, 213, 208, 141, 51];
/// The ways to go, with their keys.
const WAYS: [((i32, i32), [Key; 2]); 4] = [
    ((0, -1), [Key::Up, Key::Char('w')]),
    ((-1, 0), [Key::Left, Key::Char('a')]),
    ((0, 1), [Key::Down, Key::Char('s')]),
    ((1, 0), [Key::Right, Key::Char('d')]),
];

/// A guest, or with no seat a bot.
struct Painter {
    seat: Option<Seat>,
    name: String,
    place: (i32, i32),
    way: (i32, i32),
    /// The last word that they shouted, and whether they are typing another.
    shout: String,
    is_typing: bool,
}

/// The game. A painter's number gives their colour.
struct Paint {
    painters: [Option<Painter>; COLORS.len()],
    /// The number of whoever painted each cell last.
    floor: [[Option<usize>; WIDTH as usize]; HEIGHT as usize],
    ticks: u32,
}

impl Painter {
    /// Takes one of their guest's events.
    fn obey(&mut self, event: &Event) {
        match event {
            Event::Key(Key::Enter) => self.is_typing = true,
            Event::Key(Key::Esc) => self.is_typing = false,
            Event::Text(word) => (self.shout, self.is_typing) = (word.clone(), false),
            Event::Key(key) => {
                let way = WAYS.iter().find(|(_, keys)| keys.contains(key));
                self.way = way.map_or(self.way, |&(way, _)| way);
            }
            _ => {}
        }
    }
}

impl Paint {
    /// An empty floor, with nobody on it.
    fn new() -> Self {
        Self { painters: Default::default(), floor: Default::default(), ticks: 0 }
    }

    /// Every painter, with their number.
    fn each(&self) -> impl Iterator<Item = (usize, &Painter)> {
        self.painters.iter().enumerate().filter_map(|(number, one)| Some((number, one.as_ref()?)))
    }

    /// The cells that a painter holds.
    fn score(&self, number: usize) -> usize {
        self.floor.as_flattened().iter().filter(|&&cell| cell == Some(number)).count()
    }

    /// Adds a painter, or returns nothing if every colour is taken.
    fn add(&mut self, cx: &mut Context, seat: Option<Seat>, name: String) -> Option<()> {
        let free = self.painters.iter_mut().find(|painter| painter.is_none())?;
        let place = (cx.rng().between(0, WIDTH - 1), cx.rng().between(0, HEIGHT - 1));
        *free = Some(Painter {
            seat,
            name,
            place,
            way: (1, 0),
            shout: String::new(),
            is_typing: false,
        });
        Some(())
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, seat: Seat, event: Event) {
        let number = self.each().find(|(_, one)| one.seat == Some(seat)).map(|(number, _)| number);
        match (event, number) {
            (Event::Joined(name), _) => {
                if self.add(cx, Some(seat), name).is_none() {
                    cx.report_at(seat, "Eight are painting already. Try again soon.");
                    cx.dismiss(seat);
                }
                if !cx.is_hosted() {
                    self.add(cx, None, "Bot".into());
                }
            }
            (Event::Departed, Some(number)) => {
                self.painters[number] = None;
                self.floor.as_flattened_mut().iter_mut().for_each(|cell| {
                    cell.take_if(|owner| *owner == number);
                });
            }
            (Event::Key(Key::Char('?')), _) => cx.push_at(seat, Help),
            (Event::Key(Key::Char('q')), _) => cx.dismiss(seat),
            (event, Some(number)) => {
                self.painters[number].iter_mut().for_each(|one| one.obey(&event))
            }
            _ => {}
        }
    }

    /// Moves everyone a cell, round the edges, and paints where they land.
    fn step(&mut self, cx: &mut Context) {
        for (number, painter) in self.painters.iter_mut().enumerate() {
            let Some(Painter { seat, place: (x, y), way, .. }) = painter else { continue };
            if seat.is_none() && cx.rng().fraction() < 0.2 {
                *way = WAYS[cx.rng().below(WAYS.len())].0;
            }
            *x = (*x + way.0).rem_euclid(WIDTH);
            *y = (*y + way.1).rem_euclid(HEIGHT);
            self.floor[*y as usize][*x as usize] = Some(number);
        }
        for (number, seat) in self.each().filter_map(|(number, one)| Some((number, one.seat?))) {
            cx.report_at(seat, format!("You held {} cells.", self.score(number)));
        }
    }

    /// The painter who holds most cells.
    fn leader(&self) -> Option<&Painter> {
        self.each().max_by_key(|&(number, _)| self.score(number)).map(|(_, painter)| painter)
    }

    /// Whether there are enough painters for a round.
    fn has_rivals(&self) -> bool {
        self.each().count() >= 2
    }
}

impl Scene for Paint {
    fn tick(&mut self, cx: &mut Context) {
        while let Some((seat, event)) = cx.next_event_by_place() {
            self.handle(cx, seat, event);
        }
        self.ticks = if self.has_rivals() { (self.ticks + 1) % (ROUND + RESULT) } else { 0 };
        match self.ticks {
            0 => self.floor = Default::default(),
            1 => cx.play(Sound::from_tune("go", Tune::new(90).part(Wave::Square, &[72])).or_bell()),
            ROUND => {
                if let Some(seat) = self.leader().and_then(|winner| winner.seat) {
                    let tune = Tune::new(90).part(Wave::Square, &[72, 76, 79, 84]);
                    cx.play_at(seat, Sound::from_tune("win", tune));
                }
            }
            ticks if ticks < ROUND && ticks % TICKS_PER_STEP == 0 => self.step(cx),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let viewer = Some(canvas.seat());
        if self.each().any(|(_, one)| one.seat == viewer && one.is_typing) {
            let mut form = Form::new(Style::new().fg(Color::CYAN));
            form.paragraph("Shout a word to the others", Style::new().bold())
                .field("Your word", 16);
            form.button("Esc", "Back", Style::new().reverse(), Event::Key(Key::Esc));
            return form.show(&mut canvas.centered(40, 9));
        }
        let paint =
            |number: usize| Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(COLORS[number]));
        let mut screen = canvas.centered(80, 24);
        let title = match self.leader() {
            _ if !self.has_rivals() => "Waiting for a second painter".into(),
            Some(winner) if self.ticks >= ROUND => format!("{} wins!", winner.name),
            _ => format!("{} s", (ROUND - self.ticks).div_ceil(TICKS_PER_SECOND)),
        };
        let mut frame = screen.region(0, 0, 2 * WIDTH + 4, HEIGHT + 2);
        let mut floor = ui::panel(&mut frame, &title, Style::new());
        for (y, row) in (0..).zip(&self.floor) {
            for (x, number) in (0..).zip(row).filter_map(|(x, cell)| Some((x, (*cell)?))) {
                floor.text(2 * x, y, "  ", paint(number));
            }
        }
        for (number, Painter { seat, place: (x, y), .. }) in self.each() {
            floor.text(2 * x, *y, if *seat == viewer { "@@" } else { "oo" }, paint(number).bold());
        }
        for (y, (number, painter)) in (1..).step_by(2).zip(self.each()) {
            let mark = if painter.seat == viewer { '@' } else { ' ' };
            let line = format_args!("{mark} {:12} {:3} ", painter.name, self.score(number));
            screen.text(2 * WIDTH + 5, y, line, paint(number));
            screen.text(2 * WIDTH + 7, y + 1, &painter.shout, Style::new().italic());
        }
        let keys = [
            Hint::new(if screen.profile().is_touch() { "Swipe to" } else { "Arrows" }, "steer"),
            Hint::new("Enter", "shout").presses(Key::Enter),
            Hint::new("?", "help").presses(Key::Char('?')),
            Hint::new("q", "leave").presses(Key::Char('q')),
        ];
        ui::hints(&mut screen, 23, &keys, Style::new().bold());
    }

    fn pace(&self) -> Pace {
        if self.has_rivals() { Pace::Live } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        Needs::new().size(80, 24).mouse()
    }
}

/// The rules, for one guest, while the others paint on.
struct Help;

impl Scene for Help {
    fn tick(&mut self, cx: &mut Context) {
        if cx.next_key().is_some() {
            cx.pop();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut form = Form::new(Style::new());
        form.paragraph("You are @@. Hold the most floor when the time is up.", Style::new());
        form.button("", "Back", Style::new().reverse(), Event::Key(Key::Esc));
        form.show(&mut ui::panel(&mut canvas.centered(34, 6), "Help", Style::new()));
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        Needs::new().mouse()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn main() -> Result<(), arcade::Error> {
    if std::env::args().nth(1).as_deref() != Some("host") {
        return Options::new().as_guest("You").run(Paint::new());
    }
    let server = Server::bind(([0, 0, 0, 0], 2222).into(), "paint_host_key")?;
    #[cfg(feature = "web")]
    let server = server.with_web(8080)?.with_web_title("Paint");
    #[cfg(feature = "web")]
    println!("In a browser: {}", server.web_addresses()[0].url());
    println!("ssh -p 2222 NAME@{}, password {}", server.guest_addresses()[0], server.code());
    server.run(Paint::new(), &Options::new(), |line| println!("{line}"))
}

#[test]
fn one_guest_reads_the_help_while_another_wins_and_a_ninth_is_sent_away() {
    let mut game = arcade::Harness::hosted(Paint::new()).with_seed(1);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    assert!(game.type_text("?").shows("Help") && !game.sit(ada).shows("Help"));
    for key in [Key::Down, Key::Right].repeat(10) {
        game.press(key).tick(ROUND / 20);
    }
    assert!(game.sit(bob).shows("Ada wins!"));
    assert!(!game.type_text("x").shows("Help"));
    assert_eq!(game.sounds(), ["go"]);
    assert_eq!(game.sit(ada).sounds(), ["go", "win"]);

    assert!(game.press(Key::Enter).fill("Too easy").sit(bob).shows("Too easy"));

    (3..=9).for_each(|number| _ = game.join(&format!("Guest {number}")));
    assert!(game.reported().unwrap().starts_with("Eight are painting"));
}
