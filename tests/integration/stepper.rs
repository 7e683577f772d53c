//! The scene stack, pausing and input, through the headless harness.

use std::cell::RefCell;
use std::rc::Rc;

use arcade::{
    Button, Canvas, Context, Event, Harness, Key, MouseAction, Needs, Pace, Scene, Seat, Style,
};

/// What the scenes of one game have seen, in order.
type Log = Rc<RefCell<Vec<String>>>;

/// Logs its events, and does what their letters say.
struct Recorder {
    name: char,
    pace: Pace,
    ticks: u32,
    holds_up: bool,
    log: Log,
}

impl Recorder {
    fn new(name: char, pace: Pace, log: &Log) -> Self {
        Self { name, pace, ticks: 0, holds_up: false, log: log.clone() }
    }
}

impl Scene for Recorder {
    fn tick(&mut self, cx: &mut Context) {
        self.ticks += 1;
        self.holds_up = cx.is_held(Seat::LOCAL, Key::Up);
        while let Some((seat, event)) = cx.next_event() {
            match event {
                Event::Key(Key::Char('+')) => cx.push(Self::new('B', self.pace, &self.log)),
                Event::Key(Key::Char('=')) => cx.replace(Self::new('C', self.pace, &self.log)),
                Event::Key(Key::Char('h')) => {
                    cx.push_at(seat, Self::new('H', self.pace, &self.log))
                }
                Event::Key(Key::Char('-')) => cx.pop(),
                Event::Key(Key::Char('p')) => cx.pause(),
                Event::Key(Key::Char('c')) => cx.countdown(),
                Event::Key(Key::Char('?')) => cx.discard_typeahead(),
                Event::Key(Key::Char(c)) => self.log.borrow_mut().push(format!("{}{c}", self.name)),
                other => self.log.borrow_mut().push(format!("{other:?}")),
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(0, 0, format_args!("scene {}", self.name), Style::new());
        canvas.region(5, 5, 3, 1).on_click(Event::Pick(7));
    }

    fn pace(&self) -> Pace {
        self.pace
    }

    fn needs(&self) -> Needs {
        Needs::new().size(40, 10).mouse().held_keys()
    }

    fn close(&mut self, _: &mut Context) {
        self.log.borrow_mut().push(format!("{} closed", self.name));
    }
}

fn start(pace: Pace) -> (Harness, Log) {
    let log = Log::default();
    (Harness::new(Recorder::new('A', pace, &log)), log)
}

fn type_at_once(game: &mut Harness, keys: &str) {
    keys.chars().fold(game, |game, c| game.send(Event::Key(Key::Char(c)))).tick(9);
}

fn top(game: &Harness) -> &Recorder {
    game.scene().unwrap()
}

#[test]
fn keys_typed_ahead_follow_the_stack_in_order() {
    let (mut game, log) = start(Pace::Still);
    type_at_once(&mut game, "1+2=3-4");
    assert_eq!(*log.borrow(), ["A1", "B2", "B closed", "C3", "C closed", "A4"]);
    assert!(game.shows("scene A") && !game.type_text("-").is_running());
}

#[test]
fn f1_closes_every_scene_from_the_top() {
    let (mut game, log) = start(Pace::Live);
    assert!(!game.type_text("+p").press(Key::F(1)).is_running());
    assert_eq!(*log.borrow(), ["B closed", "A closed"]);
}

#[test]
fn typeahead_is_dropped_only_until_a_frame_is_drawn() {
    let (mut game, log) = start(Pace::Still);
    type_at_once(&mut game, "1?23");
    game.type_text("4");
    assert_eq!(*log.borrow(), ["A1", "A4"]);
}

#[test]
fn a_still_scene_ticks_once_and_then_only_for_events() {
    let (mut game, _) = start(Pace::Still);
    assert_eq!(top(game.tick(50)).ticks, 1);
    assert_eq!(top(game.type_text("x").tick(50)).ticks, 2);
}

#[test]
fn a_pause_holds_the_scene_until_a_countdown_has_run() {
    let (mut game, log) = start(Pace::Live);
    assert!(game.type_text("px").tick(99).shows("Paused") && game.is_at_rest());
    assert!(game.type_text("Py").shows("Get ready: 3"));
    assert_eq!(top(game.tick(89)).ticks, 1);
    assert_eq!(top(game.tick(1)).ticks, 2);
    assert_eq!(*log.borrow(), ["Ay"]);
}

#[test]
fn q_pauses_a_countdown_and_pops_a_paused_scene() {
    let (mut game, _) = start(Pace::Live);
    assert!(game.type_text("+ppq").shows("Paused"));
    assert!(game.type_text("q").shows("scene A") && !game.shows("Paused"));
}

#[test]
fn only_a_live_scene_is_paused_by_an_interruption() {
    for (pace, pauses) in [(Pace::Live, true), (Pace::Animated, false), (Pace::Still, false)] {
        assert_eq!(start(pace).0.lose_focus().shows("Paused"), pauses);
        let (mut game, _) = start(pace);
        assert!(game.tick(1).resize(39, 10).type_text("p").tick(99).shows("Needs 40x10"));
        assert_eq!((top(&game).ticks, game.resize(40, 10).shows("Paused")), (1, pauses));
    }
}

#[test]
fn a_click_on_a_button_becomes_its_event() {
    let (mut game, log) = start(Pace::Still);
    let click = |x| Event::Mouse(MouseAction::Press(Button::Left), x, 5);
    game.send(click(7)).send(click(8)).tick(1);
    assert_eq!(*log.borrow(), ["Pick(7)", "Mouse(Press(Left), 8, 5)"]);
}

#[test]
fn a_key_lingers_until_the_terminal_proves_that_it_reports_releases() {
    let (mut game, _) = start(Pace::Live);
    assert!(top(game.press(Key::Up).tick(7)).holds_up);
    assert!(!top(game.tick(1)).holds_up);
    game.send(Event::Release(Key::Down));
    assert!(top(game.press(Key::Up).tick(99)).holds_up);
    assert!(!top(game.send(Event::Release(Key::Up)).tick(2)).holds_up);
}

#[test]
fn a_held_key_does_not_crowd_an_earlier_one_out_of_a_countdown() {
    let (mut game, log) = start(Pace::Live);
    game.type_text("ppa").type_text(&"b".repeat(80)).tick(20);
    assert_eq!(*log.borrow(), ["Aa", "Ab"]);
}

#[test]
fn a_scene_that_starts_in_a_small_window_only_waits() {
    let (mut game, _) = start(Pace::Live);
    assert!(!game.resize(9, 9).tick(9).resize(80, 24).shows("Paused"));
}

#[test]
fn a_guest_who_joins_during_a_countdown_is_not_drawn_for_until_the_scene_knows() {
    let log = Log::default();
    let mut game = Harness::hosted(Recorder::new('A', Pace::Live, &log));
    game.join("Ada");
    game.type_text("pc").join("Bo");
    assert!(game.shows("Get ready") && !game.shows("scene A"));
    assert!(game.tick(90).shows("scene A") && game.press(Key::F(1)).tick(1).is_running());
    assert_eq!(*log.borrow(), ["Joined(\"Ada\")", "Joined(\"Bo\")", "Departed"]);
}

#[test]
fn a_change_of_sound_is_announced_until_the_next_key() {
    let (mut game, _) = start(Pace::Live);
    assert!(game.type_text("pm").shows("Sound off") && game.is_at_rest());
    assert!(game.type_text("m").shows("Sound on"));
    assert!(!game.type_text("x").shows("Sound"));
}

/// Shows who is seated, and is covered by a recorder at any key.
#[derive(Default)]
struct Lobby(String);

impl Scene for Lobby {
    fn tick(&mut self, cx: &mut Context) {
        self.0 = cx.seats().filter_map(|seat| cx.guest_name(seat)).collect::<Vec<_>>().join("+");
        if cx.next_key().is_some() {
            cx.push(Recorder::new('A', Pace::Live, &Log::default()));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(0, 0, &self.0, Style::new());
    }
}

#[test]
fn a_scene_that_was_covered_can_learn_who_came_and_went() {
    let mut game = Harness::hosted(Lobby::default());
    game.join("Ada");
    game.join("Bo");
    assert!(game.shows("Ada+Bo") && game.press(Key::Enter).shows("scene A"));
    game.press(Key::F(1)).resize(90, 30).join("Cy");
    assert!(game.type_text("-").tick(1).shows("Ada+Cy"));
}

#[test]
fn resizing_an_empty_seat_does_not_fill_it() {
    let first = Harness::hosted(Lobby::default()).join("Ada");
    assert_eq!(Harness::hosted(Lobby::default()).resize(90, 30).join("Ada"), first);
}

#[test]
fn a_boxed_scene_is_the_scene_inside() {
    let log = Log::default();
    let boxed: Box<dyn Scene> = Box::new(Recorder::new('A', Pace::Still, &log));
    let mut game = Harness::new(boxed);
    assert_eq!(top(game.type_text("x").tick(9)).ticks, 1);
    assert!(game.shows("scene A") && game.resize(39, 10).shows("Needs 40x10"));
    game.press(Key::F(1));
    assert_eq!(*log.borrow(), ["Ax", "A closed"]);
}

#[test]
fn a_button_let_go_during_a_pause_comes_up_with_the_next_tick() {
    let (mut game, log) = start(Pace::Live);
    let mouse = |action, x| Event::Mouse(action, x, 2);
    game.send(mouse(MouseAction::Press(Button::Left), 1)).type_text("p");
    game.send(mouse(MouseAction::Release(Button::Left), 3)).type_text("p").tick(99);
    assert_eq!(*log.borrow(), ["Mouse(Press(Left), 1, 2)", "Mouse(Release(Left), 3, 2)"]);
}

#[test]
fn a_delay_is_shared_between_a_seats_keys_and_its_frames() {
    let (mut game, log) = start(Pace::Still);
    game.set_delay(7).tick(9).send(Event::Key(Key::Char('x'))).send(Event::Key(Key::Char('+')));
    game.tick(3);
    assert!(log.borrow().is_empty());
    game.tick(1);
    assert_eq!(*log.borrow(), ["Ax"]);
    assert!(game.tick(3).shows("scene A") && game.tick(1).shows("scene B"));
}

#[test]
#[cfg(feature = "save")]
fn a_store_in_memory_keeps_and_refuses_what_a_file_does() {
    use arcade::{Document, Store};

    #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Saved {
        speed: f32,
        #[serde(skip)]
        cache: u32,
    }
    impl Document for Saved {
        const VERSION: u64 = 1;
    }
    struct Saver(Store<Saved>);
    impl Scene for Saver {
        fn tick(&mut self, cx: &mut Context) {
            self.0.update(cx, |saved| *saved = Saved { speed: 1.5, cache: 7 });
            self.0.update(cx, |saved| saved.speed = f32::NAN);
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    let home = tempfile::tempdir().unwrap();
    for store in [Store::in_memory(), Store::at(home.path().join("save.json"))] {
        let mut game = Harness::new(Saver(store.clone()));
        assert!(game.tick(1).warnings()[0].contains("could not be saved"));
        assert_eq!(store.read(), Ok(Saved { speed: 1.5, cache: 0 }));
    }
}

#[test]
fn one_guest_has_scenes_of_their_own_while_the_game_goes_on_for_another() {
    let log = Log::default();
    let mut game = Harness::hosted(Recorder::new('A', Pace::Live, &log));
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    log.borrow_mut().clear();
    assert!(game.sit(ada).type_text("h1+2").shows("scene B"));
    assert!(game.sit(bob).type_text("3").shows("scene A"));
    assert!(game.sit(ada).type_text("-").shows("scene H"));
    game.send(Event::Departed).tick(1);
    assert_eq!(*log.borrow(), ["H1", "B2", "A3", "B closed", "H closed", "Departed"]);
    assert_eq!(top(&game).ticks, 9);
}

#[test]
fn a_key_that_is_down_comes_up_for_the_game_when_its_seat_opens_a_scene() {
    let (mut game, log) = start(Pace::Live);
    assert!(top(game.hold(Key::Up)).holds_up);
    assert!(!top(game.press(Key::Char('h')).tick(1)).holds_up);
    assert!(log.borrow().contains(&"Release(Up)".into()), "{log:?}");
    assert!(game.lose_focus().shows("Paused") && game.shows("scene A"));
    assert!(game.type_text("p").tick(99).shows("scene H"));
}
