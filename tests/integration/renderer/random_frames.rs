//! Seeded sequences of frames come out right on every kind of terminal, through every shortcut.

use std::collections::BTreeSet;

use arcade::{Profile, Renderer, Rng, Style};

use super::changes::{Changes, Variety};
use super::model::{Model, Viewer};
use crate::support::emulator::Emulator;

/// A terminal, by its environment, and which shortcuts it has.
struct Kind {
    environment: &'static str,
    erases_in_color: bool,
    /// The last letter of each command that it is sent.
    commands: &'static str,
}

/// The terminal that has these variables, written as `NAME=value` with spaces between.
pub fn viewer(environment: &str) -> Viewer {
    let profile = Profile::detect(|name| {
        let mut settings = environment.split(' ').filter_map(|pair| pair.split_once('='));
        settings.find(|pair| pair.0 == name).map(|pair| pair.1.into())
    });
    Viewer { profile, is_console: environment == "TERM=linux" }
}

/// The last letter of each command in a frame, with the command and the text that follows it.
pub fn commands(bytes: &[u8]) -> impl Iterator<Item = (Option<char>, &str)> {
    str::from_utf8(bytes).unwrap().split('\x1b').enumerate().map(|(n, part)| {
        (part.chars().find(|&c| n > 0 && (c.is_ascii_alphabetic() || c == '@')), part)
    })
}

/// Feeds a frame, checking that blanks are made in a colour that the terminal keeps, and notes each
/// command used.
fn feed(emulator: &mut Emulator, bytes: &[u8], kind: &Kind, used: &mut BTreeSet<char>) {
    for (command, part) in commands(bytes) {
        if let Some(letter) = command {
            let is_safe = kind.erases_in_color && "KX".contains(letter);
            assert!(!"KXJMLP@".contains(letter) || is_safe || emulator.has_default_background());
            used.insert(letter);
            emulator.feed(b"\x1b");
        }
        let (sequence, text) =
            part.split_at(command.and_then(|c| part.find(c)).map_or(0, |at| at + 1));
        emulator.feed(sequence.as_bytes());
        // kitty blanks a wide character that a deletion brings under the cursor.
        if command == Some('P') && emulator.is_on_wide_character() {
            emulator.feed(b"\x1b[2X");
        }
        emulator.feed(text.as_bytes());
    }
}

/// Plays seeded sequences on one kind of terminal.
fn check(kind: &Kind) {
    let viewer @ Viewer { profile, .. } = viewer(kind.environment);
    let mut used = BTreeSet::new();
    for seed in 0..6 {
        let mut changes = Changes { rng: Rng::new(seed), variety: Variety::All };
        let (mut renderer, mut emulator, mut model) =
            (Renderer::new(profile, 2, 1), Emulator::new(2, 1), Model::new(2, 1));
        emulator.feed(b"\x1b[?1049h\x1b[?7l\x1b[41;7m");
        for frame in 0..160 {
            if frame % 40 == 0 {
                let width = *changes.rng.pick(&[2, 7, 16, 33, 64, 70, 129]).unwrap();
                let height = 1 + changes.rng.below(16);
                model = Model::new(width, height);
                emulator.resize(width as u16, height as u16);
                renderer.resize(width as i32, height as i32);
            }
            (0..changes.rng.below(3)).for_each(|_| changes.make(&mut model));
            // One more glyph goes on top in the canvas itself, which must repair what that cuts.
            let (look, symbols, rng) = (changes.look(), changes.symbols(), &mut changes.rng);
            let (x, y) = (rng.below(model.0[0].len()), rng.below(model.0.len()));
            let symbol = symbols[rng.below(symbols.len())];
            let bytes = renderer.render(|canvas| {
                model.draw(canvas);
                canvas.text(x as i32, y as i32, symbol.0, look.style());
            });
            model.put(x, y, symbol, look);
            assert!(bytes.is_ascii() || !profile.is_ascii());
            feed(&mut emulator, bytes, kind, &mut used);
            if let Some(fault) = model.mismatch(&emulator, viewer) {
                panic!("seed {seed}, frame {frame}, {fault}\n{:?}", String::from_utf8_lossy(bytes));
            }
            assert_eq!(renderer.render(|canvas| model.draw(canvas)), b"");
        }
    }
    assert_eq!(String::from_iter(used), kind.commands, "just these shortcuts should be reached");
}

/// Makes a test for each kind of terminal.
macro_rules! kinds {
    ($($name:ident: $environment:literal, $erases_in_color:literal, $commands:literal;)*) => {$(
        #[test]
        fn $name() {
            check(&Kind { environment: $environment, erases_in_color: $erases_in_color, commands: $commands });
        }
    )*};
}

kinds! {
    truecolor_xterm: "TERM=xterm-256color COLORTERM=truecolor", true, "@CDGHJKLMPXm";
    terminal_app: "TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", true, "@CDGHJKLMPm";
    tmux: "TERM=tmux-256color TMUX=1", true, "@CDGHJKLMPXm";
    gnu_screen: "TERM=screen", false, "@CDGHJKLMPXm";
    linux_console: "TERM=linux", true, "@CDGHJKLMPXm";
    no_color: "TERM=xterm-kitty NO_COLOR=1", true, "@CDGHJKLMPXm";
    c_locale: "TERM=xterm-kitty LANG=C", true, "@CDGHJKLMPXm";
    vt102: "TERM=vt102", false, "CDGHJKLMm";
}

#[test]
fn wide_text_that_moves_sideways_loses_no_character_in_kitty() {
    let kind = Kind { environment: "TERM=xterm-kitty", erases_in_color: true, commands: "" };
    let line =
        "灯台守は三十年来そうしてきたように夕暮れに階段を上ったするとランプはすでに灯っていた";
    let mut renderer = Renderer::new(viewer(kind.environment).profile, 50, 2);
    let (mut emulator, mut used) = (Emulator::new(50, 2), BTreeSet::new());
    emulator.feed(b"\x1b[?7l");
    for skipped in [0, 1, 2, 1, 0] {
        let row = String::from_iter(line.chars().skip(skipped).take(25));
        let bytes = renderer.render(|canvas| _ = canvas.text(0, 0, &row, Style::new()));
        feed(&mut emulator, bytes, &kind, &mut used);
        assert_eq!(emulator.text().trim_end(), row);
    }
    assert!(used.contains(&'P'), "the row should be shifted");
}
