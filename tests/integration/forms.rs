//! Forms, and buttons that hold keys.

use arcade::ui::{self, Form, Hint};
use arcade::{
    Button, Canvas, Context, Event, Harness, Key, MouseAction, Needs, Pace, Profile, Scene, Style,
};

/// Asks numbered questions, each until any button is pressed, and keeps its events.
#[derive(Default)]
struct Survey {
    question: usize,
    has_field: bool,
    notes: usize,
    events: Vec<Event>,
}

impl Scene for Survey {
    fn tick(&mut self, cx: &mut Context) {
        while let Some((_, event)) = cx.next_event() {
            self.question += usize::from(matches!(event, Event::Pick(_)));
            self.events.push(event);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut form = Form::new(Style::new());
        form.status("Survey", &format!("{} events", self.events.len()), Style::new());
        form.paragraph(&format!("<b>Question {}</b>", self.question), Style::new().reverse());
        form.code("if ready:\n\tgo(a_very_long_argument, another_long_one)", Style::new());
        if self.has_field {
            form.field("A word", 5);
        }
        for (place, text) in ["Yes", "No", "Maybe"].into_iter().enumerate() {
            form.button("", text, Style::new(), (place < 2).then_some(Event::Pick(place)));
        }
        (0..self.notes)
            .for_each(|number| _ = form.row("-", &format!("Note {number}."), Style::new()));
        form.show(canvas);
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }
}

fn events(game: &Harness) -> &[Event] {
    &game.scene::<Survey>().unwrap().events
}

fn mouse(game: &mut Harness, action: fn(Button) -> MouseAction, (x, y): (i32, i32)) {
    game.send(Event::Mouse(action(Button::Left), x, y)).tick(1);
}

#[test]
fn a_tap_a_click_and_the_keys_give_the_same_event() {
    let mut game = Harness::new(Survey::default());
    assert_eq!(game.tick(1).form_lines()[..2], ["Survey 0 events", "<b>Question 0</b>"]);
    game.tap("No").press(Key::Down).press(Key::Right).press(Key::Enter);
    let place = game.find("No").unwrap();
    mouse(&mut game, MouseAction::Press, place);
    assert_eq!(events(&game), [Event::Pick(1), Event::Pick(1), Event::Pick(1)]);
}

#[test]
fn typing_pasting_and_filling_give_the_same_line_and_no_keys() {
    let mut game = Harness::new(Survey { has_field: true, ..Survey::default() });
    assert!(game.tick(1).shows("A word") && game.type_text("\nqué").shows("qué"));
    game.type_text(" tal\n").send(Event::Paste("qué\ntal".into())).type_text("\n");
    game.fill("  qué\x1btal").fill(" ");
    assert_eq!(events(&game), vec![Event::Text("qué t".into()); 3]);
}

#[test]
fn a_tap_that_was_meant_for_the_last_screen_is_dropped_but_the_status_may_change() {
    let mut game = Harness::hosted(Survey::default()).with_profile(Profile::default().with_touch());
    let [near, far] = ["Near", "Far"].map(|name| game.join(name));
    game.set_delay(20).tap("Yes").sit(near).tap("No").tick(30);
    game.sit(far).tap("Yes").sit(near).press(Key::Tab).tick(30);
    assert_eq!(events(&game)[2..], [Event::Pick(1), Event::Key(Key::Tab), Event::Pick(0)]);
}

#[test]
fn a_long_form_scrolls_and_code_keeps_its_indent_at_any_size() {
    let mut game = Harness::new(Survey { notes: 40, ..Survey::default() });
    game.resize(40, 16).tick(1);
    let column = |text| game.find(text).unwrap().0;
    assert_eq!([column("go("), column("another")], [column("if") + 4, column("if") + 6]);
    assert!(!game.shows("Note 39.") && game.press(Key::End).shows("Note 39."));
    assert!(game.shows("Survey") && events(&game).is_empty());
    for (width, height) in [(0, 0), (1, 1), (3, 40), (200, 2), (300, 100)] {
        assert_eq!(game.resize(width, height).press(Key::PageUp).form_lines().len(), 46);
    }
}

#[test]
fn a_recording_holds_a_forms_events() {
    let recording = "arcade-recording 2\nstart 1 local sound\nlocal window 80 24\n\
        local terminal truecolor unicode emulator touch\nlocal text \"a%20%b\"\nlocal pick 1\nticks 1\n";
    let game = Harness::replay(Survey::default(), recording).unwrap();
    assert_eq!(events(&game), [Event::Text("a b".into()), Event::Pick(1)]);
}

/// Counts the ticks for which Right is held, and the presses of Space.
#[derive(Default)]
struct Runner {
    steps: u32,
    jumps: u32,
}

impl Scene for Runner {
    fn tick(&mut self, cx: &mut Context) {
        self.steps += u32::from(cx.is_held(arcade::Seat::LOCAL, Key::Right));
        self.jumps += u32::from(cx.just_pressed(arcade::Seat::LOCAL, Key::Char(' ')));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let run = Hint::new("→", "run").presses(Key::Right);
        ui::hints(
            canvas,
            0,
            &[run, Hint::new("Space", "jump").presses(Key::Char(' '))],
            Style::new(),
        );
        canvas.text(0, 1, format_args!("{} steps, {} jumps", self.steps, self.jumps), Style::new());
    }

    fn needs(&self) -> Needs {
        Needs::new().mouse()
    }
}

#[test]
fn a_button_holds_its_key_until_it_is_let_go_and_two_can_be_down() {
    let mut game = Harness::new(Runner::default());
    let [run, jump] = ["run", "jump"].map(|text| game.find(text).unwrap());
    mouse(&mut game, MouseAction::Press, run);
    mouse(game.tick(20), MouseAction::Press, jump);
    mouse(game.tick(5), MouseAction::Release, jump);
    mouse(game.tick(10), MouseAction::Release, (0, 9));
    assert!(game.tick(30).shows("39 steps, 1 jumps"), "{}", game.screen());
}
