//! Overlays, pause screens, held keys and volume, as a scene meets them.

use std::cell::RefCell;
use std::rc::Rc;

use arcade::{
    Canvas, Context, Event, Harness, Key, Modifiers, MouseAction, Needs, Scene, Seat, Sound, Style,
};

/// A game with its own pause screen and countdown, which notes what it is told.
#[derive(Clone, Default)]
struct Game {
    events: Rc<RefCell<Vec<(Event, Modifiers)>>>,
    /// For each tick, `p` if Left was just pressed, `r` if it repeats, `-` if it is held, or `.`.
    left: String,
}

impl Scene for Game {
    fn tick(&mut self, cx: &mut Context) {
        self.left.push(match () {
            () if cx.just_pressed(Seat::LOCAL, Key::Left) => 'p',
            () if cx.auto_repeats(Seat::LOCAL, Key::Left, 4, 2) => 'r',
            () if cx.held_ticks(Seat::LOCAL, Key::Left).is_some() => '-',
            () => '.',
        });
        while let Some((_, event)) = cx.next_event() {
            match event {
                Event::Key(Key::Char('p')) => cx.pause(),
                Event::Key(Key::Char('0')) => cx.set_volume(0.0),
                Event::Key(Key::Char('s')) => cx.play(Sound::from_wav("beep", Vec::new())),
                event => self.events.borrow_mut().push((event, cx.modifiers())),
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(0, 0, "The game", Style::new());
        canvas.on_click(Event::Key(Key::Enter));
    }

    fn needs(&self) -> Needs {
        Needs::new().size(40, 10).held_keys()
    }

    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(Resting))
    }

    fn draw_countdown(&self, canvas: &mut Canvas, count: u32) {
        canvas.text(0, 9, format_args!("Go in {count}"), Style::new());
    }
}

/// The game's pause screen, which Enter leaves.
struct Resting;

impl Scene for Resting {
    fn tick(&mut self, cx: &mut Context) {
        if cx.next_key() == Some(Key::Enter) {
            cx.pop();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(0, 1, "Resting", Style::new());
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

#[test]
fn every_interruption_shows_the_games_own_pause_screen_once_and_then_its_countdown() {
    let interruptions: [fn(&mut Harness); 3] = [
        |game| _ = game.press(Key::Char('p')),
        |game| _ = game.lose_focus().lose_focus(),
        |game| assert!(game.resize(30, 9).shows("Needs 40x10") && game.resize(80, 24).is_running()),
    ];
    for interrupt in interruptions {
        let mut game = Harness::new(Game::default());
        interrupt(game.tick(1));
        game.send(Event::Mouse(MouseAction::Press(arcade::Button::Left), 0, 0)).tick(1);
        assert_eq!(game.screen().trim(), "The game\nResting", "a click does not reach the game");
        assert!(game.press(Key::Enter).shows("Go in 3") && !game.shows("Resting"));
        assert!(game.press(Key::Esc).shows("Resting"));
        assert_eq!(game.press(Key::Enter).tick(91).screen().trim(), "The game");
    }
}

#[test]
fn a_release_that_the_game_missed_comes_once_when_it_goes_on() {
    let interruptions: [fn(&mut Harness); 2] =
        [|game| _ = game.press(Key::Char('p')).release(Key::Up), |game| _ = game.lose_focus()];
    for interrupt in interruptions {
        let scene = Game::default();
        let mut game = Harness::new(scene.clone());
        interrupt(game.hold(Key::Up));
        game.press(Key::Enter).tick(99);
        let events = scene.events.borrow();
        assert_eq!(events.iter().filter(|(event, _)| *event == Event::Release(Key::Up)).count(), 1);
    }
}

#[test]
fn a_held_key_repeats_at_the_games_pace_or_else_at_the_keyboards() {
    let mut exact = Harness::new(Game::default());
    exact.hold(Key::Left).press(Key::Left).tick(6).release(Key::Left).tick(1).hold(Key::Left);
    assert_eq!(exact.scene::<Game>().unwrap().left, "p---r-r--.p");
    let mut plain = Harness::new(Game::default());
    plain.press(Key::Left).tick(1).press(Key::Left).tick(8);
    assert_eq!(plain.scene::<Game>().unwrap().left, "p-p-------.");
}

#[test]
fn each_event_has_its_own_modifiers() {
    let (scene, up) = (Game::default(), Event::Key(Key::Up));
    Harness::new(scene.clone()).send_with(up.clone(), Modifiers::SHIFT).press(Key::Up);
    assert_eq!(*scene.events.borrow(), [(up.clone(), Modifiers::SHIFT), (up, Modifiers::NONE)]);
}

#[test]
fn no_sound_starts_at_volume_zero() {
    assert_eq!(Harness::new(Game::default()).type_text("s0s").sounds(), ["beep"]);
}

#[test]
fn the_harness_finds_text_that_is_cut_off_or_covered() {
    struct Crowded;
    impl Scene for Crowded {
        fn tick(&mut self, _: &mut Context) {}
        fn draw(&self, canvas: &mut Canvas) {
            canvas.text(0, 0, "whole 東京 e\u{301}", Style::new());
            canvas.region(0, 1, 5, 1).text(0, 0, "padded  ", Style::new());
            canvas.region(0, 2, 5, 1).text(0, 0, " fits  ", Style::new());
            canvas.text(0, 3, "covered", Style::new());
            canvas.put(3, 3, '*', Style::new());
            canvas.text(0, 24, "below", Style::new());
            let hints = ["one", "two", "end"].map(|key| arcade::ui::Hint::new(key, "does"));
            arcade::ui::hints(&mut canvas.region(0, 5, 20, 1), 0, &hints, Style::new());
        }
    }
    let game = Harness::new(Crowded);
    assert_eq!(game.hidden_text(), ["padded  ", "covered", "below"]);
    assert!(game.shows("one does   end does"));
}
