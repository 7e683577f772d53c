use arcade::{ColorDepth, Harness, Profile};
use tempfile::TempDir;

use super::*;
use crate::quiz::import::ReadFlags;
use crate::quiz::import::tests::{UNPROVEN, open, played};
use crate::quiz::tests::{app, assert_readable, assert_shows, click, long_text};
use crate::shell::theme::Theme;
use crate::shell::theme::tests::assert_contrast;
use crate::storage::BeforeTerminal;

/// A table with no header, whose topics pass for options.
const WITH_TOPICS: &str = "Which flies?,Air,Eel,Bat,Newt,B\nWhich hops?,Land,Toad,Eel,Bat,A\n";

/// A review of some files, in a home of its own.
struct Owner {
    game: Harness,
    app: App,
    files: Rc<RefCell<OpenFiles>>,
    _home: TempDir,
}

impl Owner {
    fn of(files: &[(&str, &[u8])], audience: Audience) -> Self {
        let (app, _home) = app();
        let files = Rc::new(RefCell::new(open(&app, files, &ReadFlags::default())));
        let mut game = Harness::new(Review::new(&app, &files, audience, Context::pop));
        game.tick(SETTLING_TICKS);
        Self { game, app, files, _home }
    }

    fn of_one(content: impl AsRef<[u8]>) -> Self {
        Self::of(&[("quiz.csv", content.as_ref())], Audience::Owner)
    }

    /// The right answers of some content, as a later run would play them unasked.
    fn next_time(&self, content: impl AsRef<[u8]>) -> Option<Vec<String>> {
        played(open(&self.app, &[("renamed", content.as_ref())], &ReadFlags::default()))
    }
}

#[test]
fn a_key_changes_how_answers_count_and_the_choice_is_remembered_for_that_content() {
    let mut owner = Owner::of_one(UNPROVEN);
    assert_shows(&owner.game, "+ Eel");
    assert_shows(owner.game.type_text("a"), "+ Toad");
    assert!(!owner.game.press(Key::Enter).is_running());
    assert_eq!(played(owner.files.take()).unwrap(), ["Bat", "Toad"]);
    assert_eq!(owner.next_time(UNPROVEN).unwrap(), ["Bat", "Toad"]);
    assert_eq!(owner.next_time(UNPROVEN.replace("Newt", "Cod")), None);
}

#[test]
fn keys_change_a_columns_role_and_passing_a_role_takes_it_from_no_other_column() {
    let mut owner = Owner::of_one(WITH_TOPICS);
    assert_shows(&owner.game, "+ Land");
    assert_shows(owner.game.press(Key::Right).type_text("    "), "►Topic");
    assert!(owner.game.shows("+ Bat") && owner.game.shows("Topic: Air"));
    assert_shows(owner.game.press(Key::Backspace), "►Wrong");
    owner.game.type_text(" \n");
    assert_eq!(owner.next_time(WITH_TOPICS).unwrap(), ["Bat", "Toad"]);
}

#[test]
fn a_pub_quiz_is_shown_first_and_then_remembered() {
    let quiz = "Peru?,Lima\nIndia?,Delhi|New Delhi\n";
    let mut owner = Owner::of_one(quiz);
    for part in ["+ Lima", "+ New Delhi", "Answer: typed"] {
        assert_shows(&owner.game, part);
    }
    owner.game.press(Key::Enter);
    assert_eq!(owner.next_time(quiz).unwrap(), ["Lima", "Delhi"]);
}

#[test]
fn a_file_in_a_folder_stays_on_screen_while_its_roles_give_no_question() {
    let (app, home) = app();
    std::fs::write(home.path().join("quiz"), WITH_TOPICS).unwrap();
    let files =
        OpenFiles::in_folder(&app, home.path(), &ReadFlags::default(), &BeforeTerminal::for_test());
    let mut game =
        Harness::new(Review::new(&app, &Rc::new(files.into()), Audience::Owner, Context::pop));
    assert_shows(game.tick(SETTLING_TICKS).type_text(" \n"), "No question");
    assert_shows(game.press(Key::Backspace), "2 questions");
}

#[test]
fn a_table_in_which_no_layout_is_seen_can_be_given_one_by_clicks() {
    let content = "Ask,Yes,No\nWhich flies?,Bat,Eel\nWhich hops?,Toad,Cod\n";
    let mut owner = Owner::of_one(content);
    assert!(owner.game.press(Key::Enter).shows("No question") && !owner.game.shows("accept"));
    click(&mut owner.game, "Bat");
    assert_shows(owner.game.type_text(" "), "3 questions");
    owner.game.type_text("f\n");
    assert_eq!(owner.next_time(content).unwrap(), ["Bat", "Toad"]);
}

#[test]
fn a_key_changes_the_encoding() {
    let content = encoding_rs::WINDOWS_1250.encode("Kto śpi? {=Łoś ~Koń}").0;
    let mut owner = Owner::of_one(&content);
    assert_shows(&owner.game, "windows-1252");
    assert_shows(owner.game.type_text("e"), "Kto śpi?");
    owner.game.press(Key::Enter);
    assert_eq!(owner.next_time(&content).unwrap(), ["Łoś"]);
}

#[test]
fn each_guess_is_shown_in_turn_and_one_that_is_left_out_is_not_played() {
    let files = [("a", &b"P?\n*x\ny"[..]), ("b", b"R? {T}"), ("c", b"S?\nx\n*y")];
    let mut owner = Owner::of(&files, Audience::Owner);
    assert_shows(owner.game.press(Key::Esc).tick(SETTLING_TICKS), "Check c");
    assert!(!owner.game.press(Key::Enter).is_running());
    assert_eq!(played(owner.files.take()).unwrap(), ["True", "y"]);
    assert_eq!(owner.next_time(files[0].1), None);
}

#[test]
fn leaving_accepts_nothing_and_nor_does_a_key_that_is_held() {
    let mut owner = Owner::of(&[("a", b"P?\n*x\ny"), ("b", b"R?\n*x\ny")], Audience::Owner);
    owner.game.type_text(&"\n".repeat(20)).tick(SETTLING_TICKS);
    assert_shows(&owner.game, "Check b");
    assert!(!owner.game.type_text("q").is_running());
    assert_eq!(played(owner.files.take()), None);
}

#[test]
fn a_projector_is_warned_before_any_answer_shows() {
    let mut owner = Owner::of(&[("quiz.csv", UNPROVEN.as_bytes())], Audience::Room);
    assert_shows(owner.game.type_text("a "), "answers are about to show");
    assert!(!owner.game.shows("Eel"));
    assert_shows(owner.game.press(Key::Enter).tick(SETTLING_TICKS), "+ Eel");
}

#[test]
fn all_of_a_long_question_and_each_skip_can_be_read_in_the_smallest_window() {
    let text = long_text("word");
    let mut owner =
        Owner::of_one(format!("{UNPROVEN}{text},{},No,,1\nOdd?,x,y,z,9", long_text("option")));
    assert_shows(owner.game.resize(40, 16), "3 questions, 1 skipped");
    assert_readable(&mut owner.game, &[&text, &long_text("option"), "Line 5: names no option"]);
}

#[test]
fn no_text_is_cut_off_and_all_has_contrast() {
    let wide =
        "7,Air,Which of these flies by night?,Eel,Bat,Newt,Cod,Toad,Wren,2,It has fur,Easy\n"
            .repeat(9);
    let plain = Profile::default().with_ascii().with_colors(ColorDepth::Monochrome);
    for (content, audience) in
        [(&*wide, Audience::Room), (WITH_TOPICS, Audience::Owner), ("P?\n*x\ny", Audience::Owner)]
    {
        for (theme, profile) in [
            (Theme::Dark, Profile::default()),
            (Theme::Light, Profile::default()),
            (Theme::Terminal, plain),
        ] {
            let mut owner = Owner::of(
                &[("a rather long name for a file of questions.csv", content.as_bytes())],
                audience,
            );
            owner.app = owner.app.with(|settings| settings.theme = theme);
            let mut game = owner.game.with_profile(profile);
            let first = if audience == Audience::Room { Key::Enter } else { Key::Tab };
            for key in [first, Key::Left, Key::Left, Key::Left, Key::Left, Key::Char(' ')] {
                for (width, height) in [(40, 16), (60, 18), (200, 55), (80, 24)] {
                    let screen = game.resize(width, height).screen();
                    assert_eq!(game.hidden_text(), [""; 0], "{screen}");
                }
                if theme != Theme::Terminal {
                    assert_contrast(&game, false);
                }
                game.press(key).tick(SETTLING_TICKS);
            }
        }
    }
}
