//! Tests of recordings.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Recording, RecordingWriter, words};
use crate::ansi::Renderer;
use crate::grid::{Canvas, ColorDepth, Profile, Size, Style};
use crate::input::{Button, Event, Key, Modifiers, MouseAction, Report, Seat};
use crate::scene::{
    Context, Harness, Input, LinkState, Needs, Pace, Rng, RunMode, Scene, Start, Stepper,
};

/// The keys that are pressed at random. Those of `Witness` are among them.
const KEYS: [Key; 12] = {
    use Key::*;
    [
        Char('p'),
        Char('c'),
        Char('+'),
        Char('-'),
        Char('?'),
        Char('s'),
        Char('h'),
        Char(' '),
        Char('ש'),
        Left,
        Ctrl(' '),
        Alt('%'),
    ]
};

/// Shows a checksum of all that it has been able to learn, and does what its keys say.
#[derive(Clone, Copy, Default)]
struct Witness {
    checksum: u64,
    depth: u32,
    is_still: bool,
}

impl Witness {
    fn note(&mut self, fact: impl std::fmt::Debug) {
        let mix = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.checksum = format!("{fact:?}").bytes().fold(self.checksum, mix);
    }
}

impl Scene for Witness {
    fn tick(&mut self, cx: &mut Context) {
        self.note((cx.rng().next_u64(), cx.seed(), cx.is_muted(), cx.is_hosted()));
        for seat in cx.seats() {
            self.note((cx.window_size(seat), cx.profile(seat), cx.delay(seat), cx.keeps_up(seat)));
            self.note((
                cx.guest_name(seat),
                cx.personal_code(seat),
                cx.held_ticks(seat, Key::Left),
            ));
        }
        while let Some((seat, event)) = cx.next_event_by_place() {
            self.note((seat, &event, cx.modifiers()));
            let inner = Self { depth: self.depth + 1, ..*self };
            match event {
                Event::Key(Key::Char('p')) => cx.pause(),
                Event::Key(Key::Char('c')) => cx.countdown(),
                Event::Key(Key::Char('+')) => cx.push(inner),
                Event::Key(Key::Char('h')) => cx.push_at(seat, inner),
                Event::Key(Key::Char('-')) if self.depth > 0 => cx.pop(),
                Event::Key(Key::Char('?')) => cx.discard_typeahead(),
                Event::Key(Key::Char('s')) => self.is_still = !self.is_still,
                _ => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(0, 0, format_args!("{:x}", self.checksum), Style::new());
        canvas.region(self.checksum as i32 & 3, 0, 2, 2).on_click(Event::Key(Key::Left));
    }

    fn pace(&self) -> Pace {
        if self.is_still { Pace::Still } else { Pace::Live }
    }

    fn needs(&self) -> Needs {
        Needs::new().size(20, 4).pointer().held_keys()
    }
}

/// Something that a terminal might report.
fn random_report(rng: &mut Rng) -> Report {
    let key = *rng.pick(&KEYS).unwrap();
    let action = rng.pick(words::MOUSE_ACTIONS).unwrap().0;
    match rng.below(14) {
        0 => Report::FocusLost,
        1 => Report::ReleasesSupported,
        2 => Report::Modifiers(Modifiers::SHIFT),
        3 => Report::KeyPlace { letter: 'ש', place: 's' },
        4 => Report::Event(Event::Paste("100% \"a\"\n\u{a0}b\t".into())),
        5 => Report::Event(Event::Mouse(action, rng.between(-1, 5), 1)),
        6 => Report::Event(Event::Mouse(MouseAction::Press(Button::Left), rng.between(0, 5), 1)),
        7 | 8 => Report::Event(Event::Release(key)),
        _ => key.into(),
    }
}

/// Does one thing at random at the seats of a game.
fn act_at_random(game: &mut Stepper, rng: &mut Rng, seats_given: &mut u64) {
    let seats = Vec::from_iter(game.context().seats());
    let is_hosted = game.context().is_hosted();
    match (rng.below(16), rng.pick(&seats)) {
        (0, _) | (_, None) if is_hosted => {
            *seats_given += 1;
            let seat = Seat { number: *seats_given, is_host: rng.below(4) == 0 };
            game.resize(seat, Size::new(30, 5));
            game.set_profile(seat, Profile::default().with_colors(ColorDepth::Ansi16).with_ascii());
            match seat.is_host {
                true => game.announce_host(seat),
                false => game.announce_guest(
                    seat,
                    crate::scene::GuestIdentity {
                        sign_in_name: "Zoë Brontë".into(),
                        ..crate::scene::GuestIdentity::named("Zoë B", Some("x7".into()))
                    },
                ),
            }
        }
        (1, Some(&seat)) => game.receive(seat, Report::Event(Event::Departed)),
        (2, Some(&seat)) => game.resize(seat, Size::nearest(rng.between(18, 40), 5)),
        (3, Some(&seat)) => {
            game.set_link(
                seat,
                LinkState { delay: rng.below(9) as u32, keeps_up: rng.below(2) == 0 },
            );
        }
        (_, Some(&seat)) => game.receive(seat, random_report(rng)),
        (_, None) => {}
    }
}

/// The bytes of a whole frame for each seat.
fn frames(game: &mut Stepper) -> Vec<Vec<u8>> {
    let seats = Vec::from_iter(game.context().seats());
    let frame = |seat| {
        let (width, height) = game.context().window_size(seat);
        let mut renderer = Renderer::new(Profile::default(), width, height);
        renderer.render(|canvas| game.draw(seat, canvas)).to_vec()
    };
    seats.into_iter().map(frame).collect()
}

#[test]
fn random_play_replays_to_the_same_frames_though_some_were_dropped() {
    for seed in 0..24 {
        let mode = if seed % 2 == 0 { RunMode::Local } else { RunMode::Hosted };
        let start = Start { seed, mode, is_muted: seed % 3 == 0 };
        let text = Rc::new(RefCell::new(String::new()));
        let file = text.clone();
        let mut writer = RecordingWriter::new(start, move |line| file.borrow_mut().push_str(line));
        let mut game = Stepper::new(Box::new(Witness::default()), start);
        game.record_with(move |input| writer.add(input));
        if mode == RunMode::Local {
            game.resize(Seat::LOCAL, Size::new(30, 5));
        }
        let mut rng = Rng::new(seed);
        let mut seats_given = 0;
        let mut live = Vec::new();
        for _ in 0..900 {
            while rng.below(7) == 0 {
                act_at_random(&mut game, &mut rng, &mut seats_given);
            }
            if !game.is_at_rest() {
                game.tick();
                live.push((rng.below(3) > 0).then(|| frames(&mut game)));
            }
        }
        drop(game);

        let recording = Recording::parse(&text.borrow()).unwrap();
        let mut game = Stepper::new(Box::new(Witness::default()), recording.start);
        let mut live = live.into_iter();
        for input in recording.inputs {
            let Input::Ticks(ticks) = input else {
                game.apply(input);
                continue;
            };
            for _ in 0..ticks {
                game.tick();
                let replayed = frames(&mut game);
                assert!(live.next().unwrap().is_none_or(|live| live == replayed), "seed {seed}");
            }
        }
        assert_eq!(live.len(), 0, "seed {seed}");
    }
}

#[test]
fn a_damaged_recording_names_its_line() {
    let start = "arcade-recording 1\nstart 1 local sound\n";
    let crowd = String::from_iter((0..200).map(|n| format!("guest{n} window 1 1\n")));
    for (text, expected) in [
        ("".into(), "line 1: this is not a recording"),
        ("arcade-recording 3\n".into(), "line 1: this is version 3"),
        ("arcade-recording 1\nstart x".into(), "line 2: expected a seed, but found \"x\""),
        (format!("{start}\nlocal key upp\n"), "line 4: expected a key, but found \"upp\""),
        (format!("{start}local key\n"), "line 3: a key is missing"),
        (format!("{start}ticks 1 2\n"), "line 3: expected the end of the line"),
        (format!("{start}ticks 4000000000\n"), "line 3: expected a count up to 30"),
        (format!("{start}local paste \"%1b%\"\n"), "line 3: expected text in quotes"),
        (
            format!("{start}\x1b[2J\n"),
            "line 3: expected ticks, rest or a seat, but found \"\\u{1b}",
        ),
        (format!("{start}{crowd}"), "line 131: there are more than 128 seats"),
    ] {
        let error = Harness::replay(Witness::default(), &text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_recording_plays_with_other_line_endings_or_cut_short() {
    let text = "arcade-recording 1\nstart 1 local sound\nlocal window 30 5\nlocal key a\nticks 2\n";
    let screen = |text: &str| Harness::replay(Witness::default(), text).unwrap().screen();
    let saved_on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for other in [&saved_on_windows, text.trim_end(), &format!("{text}local ke")] {
        assert_eq!(screen(other), screen(text));
    }
    assert_ne!(screen(&text.replace("key a", "key b")), screen(text));
}
