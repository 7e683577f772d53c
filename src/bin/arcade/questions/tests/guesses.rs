//! Layouts that are guessed.

use super::{columns, doubts, read, skipped};
use crate::questions::Doubt;

/// Questions, each with its options and the place of the right one.
const QUESTIONS: [(&str, [&str; 3], usize); 4] = [
    ("Which is a tree?", ["Cod", "Elm", "Tin"], 1),
    ("Which one swims?", ["Eel", "Oak", "Ore"], 0),
    ("Which one flies?", ["Pig", "Yew", "Owl"], 2),
    ("Which one rusts?", ["Gold", "Iron", "Wool"], 1),
];

/// The questions by a pattern, in which `Q` is the text, `X`, `Y` and `Z` are the options, and the
/// right one is `R` in words, `L` as a letter and `N` as a number from 1.
fn file(pattern: &str) -> String {
    let entry = |(text, [x, y, z], right): (&str, [&str; 3], usize)| {
        let field = |c| match c {
            'Q' => text.into(),
            'X' => x.into(),
            'Y' => y.into(),
            'Z' => z.into(),
            'R' => [x, y, z][right].into(),
            'L' => ["A", "B", "C"][right].into(),
            'N' => (right + 1).to_string(),
            other => other.to_string(),
        };
        String::from_iter(pattern.chars().map(field)) + "\n"
    };
    QUESTIONS.map(entry).concat()
}

/// The questions as [`read`] gives them.
fn expected() -> [String; 4] {
    QUESTIONS.map(|(text, options, right)| format!("{text}={}", options[right]))
}

#[test]
fn a_pipe_file_with_other_columns_is_guessed_as_a_table() {
    for pattern in
        ["zoo|Q|X|Y|Z|L", "zoo | Q | X | Y | Z | N", "7|zoo|Q|X|Y|Z|R", "Q|X|Y|Z|R!|easy|L"]
    {
        let text = file(pattern);
        assert_eq!(read(&text), expected(), "{pattern}");
        assert_eq!(doubts(&text), [Doubt::UnknownColumns], "{pattern}");
    }
}

#[test]
fn options_and_questions_may_repeat() {
    for pattern in [
        "Q,X,Y,Z,None of the above,L",
        "Q\nTrue\nFalse\nAnswer: True",
        "Which is spelled right?\nX\nY\nZ\nL\n",
        "**Q**\na) X\nb) Y\nc) Z\nd) Pass\nAnswer: L",
    ] {
        assert_eq!(read(&file(pattern)).len(), 4, "{pattern}");
    }
}

#[test]
fn an_unknown_field_is_ignored() {
    for field in ["Answer: L\nTags: zoo, R", "Marks: 1\nAnswer: L", "Answer: L\nCorrect answer: R"]
    {
        let text = file(&format!("Q\na) X\nb) Y\nc) Z\n{field}\n"));
        assert_eq!((read(&text), skipped(&text)), (expected().into(), vec![]), "{field}");
    }
}

#[test]
fn a_number_among_words_is_an_option_like_any_other() {
    let table = "Which has a Ministry?,Emma,1984,Kim,B\nWhich has a whale?,Moby-Dick,Kim,1984,A";
    let typed =
        "Which has a Ministry?\nEmma\n*1984\nKim\n\nWhich has a whale?\n*Moby-Dick\nKim\n1984";
    for text in [table, typed] {
        assert_eq!(read(text), ["Which has a Ministry?=1984", "Which has a whale?=Moby-Dick"]);
    }
    assert_eq!(columns(table), "question,option,option,option,answer");
}

#[test]
fn a_first_option_that_asks_stays_an_option_in_a_pipe_file() {
    let text = "It has eight legs|What is an ant?|Spider|Bee|Fly|1\nIt has a trunk|What is a yak?|Ox|Emu|Elephant|3";
    assert_eq!(read(text), ["It has eight legs=Spider", "It has a trunk=Elephant"]);
}

#[test]
fn a_mark_that_would_give_the_answers_away_is_removed() {
    for pattern in [
        "### Q\n- a) `R`\n- b) Fog\n\n**Answer:** a) `R`\n",
        "Q\nA. Fog\nB. R ✓\nAnswer: B",
        "Q\n- Fog\n- *R\nAnswer: R\n",
    ] {
        assert_eq!(read(&file(pattern)), expected(), "{pattern}");
        assert!(doubts(&file(pattern)).contains(&Doubt::Giveaways), "{pattern}");
    }
}

#[test]
fn a_list_of_answers_on_one_line_may_be_long() {
    let questions = String::from_iter((1..=600).map(|n| format!("{n}. P{n}?\na) x\nb) y\n")));
    let keys = String::from_iter((1..=600).map(|n| format!(" {n}b")));
    assert_eq!(read(&format!("{questions}\nAnswers:{keys}"))[599], "P600?=y");
}

#[test]
fn options_in_a_markdown_table_skip_their_question_alone() {
    let table = "Which pair?\n\n| One | Two |\n|---|---|\n| A. Bat | Cod |\n| B. Emu | Cod |\n\nAnswer: B\n\n";
    assert_eq!(read(&(table.to_owned() + &file("Q\na) X\nb) Y\nc) Z\nAnswer: L\n"))), expected());
}
