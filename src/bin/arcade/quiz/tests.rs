//! What the tests of both games need.

use arcade::{Button, Event, Harness, Key, MouseAction};
use tempfile::TempDir;

use super::QuestionSet;
use crate::questions::{
    self, AcceptedAnswers, OptionOrder, Question, ReadOptions, Response, RightAnswer,
};
use crate::shell::app::App;

/// An app, and the folder that must outlive it.
pub fn app() -> (App, TempDir) {
    let home = TempDir::new().unwrap();
    (App::in_folder(home.path()), home)
}

/// A question with no topic, hint or difficulty.
pub fn question(text: &str, options: &[&str], answer: usize) -> Question {
    Question {
        text: text.into(),
        options: options.iter().map(|&option| option.into()).collect(),
        answer: RightAnswer::One(answer),
        picture: None,
        order: OptionOrder::AsWritten,
        topic: None,
        hint: None,
        difficulty: None,
        explanation: None,
        time_limit: None,
    }
}

/// The response that picks one option.
pub fn picked(place: usize) -> Response {
    Response::Picked(vec![place])
}

/// A question of each kind that has not just one right option: typed, all of two, and any of two.
pub fn other_kinds() -> Vec<Question> {
    let kind = |text, options, answer| Question { answer, ..question(text, options, 0) };
    let animals = &["Eel", "Bat", "Wren", "Newt"][..];
    vec![
        kind("Where is the Louvre?", &[], RightAnswer::Typed(AcceptedAnswers::of(["Paris"]))),
        kind("Which fly?", animals, RightAnswer::AllOf(vec![1, 2])),
        kind("Name one that swims.", animals, RightAnswer::AnyOf(vec![0, 3])),
    ]
}

/// Questions from `Riddle 1?` on, whose right answer is the second: `Bat`.
pub fn riddles(count: usize) -> Vec<Question> {
    let riddle =
        |number| question(&format!("Riddle {number}?"), &["Eel", "Bat", "Wren", "Newt"], 1);
    (1..=count).map(riddle).collect()
}

/// A set of these questions, with no warnings.
pub fn question_set(questions: Vec<Question>) -> QuestionSet {
    QuestionSet { questions, ..QuestionSet::default() }
}

/// The questions of a built-in bank, which must read cleanly and have four options and a hint each.
pub fn clean_bank(bank: &str) -> Vec<Question> {
    let bank = questions::parse_text(bank, ReadOptions::default()).unwrap();
    assert_eq!((bank.skipped, bank.warnings, bank.doubts), (vec![], vec![], vec![]));
    assert_eq!(super::count_different(bank.questions.iter()), bank.questions.len());
    for question in &bank.questions {
        assert!(question.options.len() == 4 && question.hint.is_some(), "{question:?}");
    }
    bank.questions
}

/// Checks that some text is on screen.
#[track_caller]
pub fn assert_shows(game: &Harness, text: &str) {
    assert!(game.shows(text), "no {text:?} in:\n{}", game.screen());
}

/// Clicks on some text.
#[track_caller]
pub fn click(game: &mut Harness, text: &str) {
    assert_shows(game, text);
    let (x, y) = game.find(text).unwrap();
    game.send(Event::Mouse(MouseAction::Press(Button::Left), x, y)).tick(1);
}

/// A text of many screens, each word of which can be told from the others.
pub fn long_text(stem: &str) -> String {
    (0..150).map(|number| format!("{stem}{number}é 東京 ")).collect::<String>().trim_end().into()
}

/// Pages from the top to the end, and checks that every word of these texts came by.
#[track_caller]
pub fn assert_readable(game: &mut Harness, texts: &[&str]) {
    let mut screens = vec![game.press(Key::Home).screen()];
    while screens.last() != Some(&game.press(Key::PageDown).screen()) {
        screens.push(game.screen());
    }
    for word in texts.iter().flat_map(|text| text.split(' ')) {
        assert!(screens.iter().any(|screen| screen.contains(word)), "{word} is cut off");
    }
}
