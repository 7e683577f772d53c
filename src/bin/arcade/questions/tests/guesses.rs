//! The check on guessed readings, and what is said of them.

use super::{answers, bank, guess, parse_with, read, refusal, skipped, warnings};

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
fn a_guess_is_named_once_with_the_way_to_see_it() {
    for (pattern, how) in [
        ("Q,X,Y,Z,L", "a table, from the contents of its columns"),
        ("Q\nX\nY\nZ\nL", "unlabelled options and the answer on a line below"),
        ("**Q**\na) X\nb) Y\nc) Z\nAnswer: L", "lettered options"),
    ] {
        let bank = bank(&file(pattern));
        let [line] = &bank.guesses[..] else { panic!("{pattern}: {:?}", bank.guesses) };
        assert!(line.cause.contains(how) && line.cause.contains("check --show"), "{line:?}");
        assert_eq!(answers(&bank), expected());
    }
}

#[test]
fn a_pipe_file_with_other_columns_is_guessed_as_a_table() {
    for pattern in
        ["zoo|Q|X|Y|Z|L", "zoo | Q | X | Y | Z | N", "7|zoo|Q|X|Y|Z|R", "Q|X|Y|Z|R!|easy|L"]
    {
        let text = file(pattern);
        assert_eq!(read(&text), expected(), "{pattern}");
        assert!(guess(&text).contains("--columns"), "{pattern}");
    }
}

#[test]
fn each_sign_of_a_wrong_guess_refuses_the_file_with_its_first_question() {
    let entities = "Question,Correct,Wrong answers\nP?,x,the baker&#039;s;y;z\nR?,x,a;b;c";
    for (text, sign) in [
        (file("- Q\n- X\n- Y\n- Z\nAnswer: L").replace("- Wh", "Zoo\n- Wh"), "reads as a question"),
        (file("zoo\nX\nY\nZ\nL\n"), "the same text, such as \"zoo\""),
        (file("Q\nX\nY\nL\n") + "\nWhich hops?\nCod\nEel\nD", "point past the options"),
        (file("Q\nX\nY\nZ\n") + "\nLast?\nx\ny\nAnswer: x", "4 of the 5 entries are skipped"),
        ("Say more\n".repeat(30) + "Which?\na) x\n*b) y", "only one question"),
        (file("Q\nX\nY\nZ\nN\n2"), "such as \"2\" that is unlike the others"),
        (file("Q,true,X,Y,Z,L"), "such as \"true\""),
        (file("Q,plants,X,Y,Z,L"), "such as \"plants\""),
        ("Which pair?\nx | y\n--|--\nBat | Cod\nAnswer: C".into(), "a table's rule"),
        (entities.into(), "piece of an HTML entity"),
    ] {
        let cause = refusal(&text);
        assert!(
            cause.contains(sign) && cause.contains("the first question would be \""),
            "{cause}\n{text}"
        );
    }
}

#[test]
fn real_quizzes_that_resemble_those_signs_are_read() {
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
fn flags_are_offered_only_if_they_read_the_file_well() {
    let hashed = file("Q#X, Y, Z#R").replace('?', ", then?");
    let cause = refusal(&hashed);
    let bank = parse_with(&hashed, &cause[cause.find("--separator").expect(&cause)..]).unwrap();
    assert_eq!(answers(&bank), expected().map(|line| line.replace('?', ", then?")));
    for pattern in ["Q:true:X:Y:Z:L", "Q\nopt:X:0\nopt:Y:0\nopt:R:1"] {
        let cause = refusal(&file(pattern));
        assert!(!cause.contains("--columns ") && !cause.contains("--separator"), "{cause}");
    }
}

#[test]
fn a_second_column_of_keys_is_named_as_a_doubt() {
    assert!(guess(&file("Q,X,Y,Z,N,1")).contains("another column may name the right answers"));
}

#[test]
fn a_repeated_field_is_ignored_with_one_warning() {
    for (pattern, name) in [
        ("Q\na) X\nb) Y\nc) Z\nAnswer: L\nTags: zoo, R\n", "Tags"),
        ("Q\na) X\nb) Y\nc) Z\nMarks: 1\nAnswer: L\n", "Marks"),
        ("Q\na) X\nb) Y\nc) Z\nAnswer: L\nCorrect answer: R\n", "Correct answer"),
        ("Q\na) X\nb) Y\nc) Z\nAnswer: L\n\nDiscuss\n", "Discuss"),
    ] {
        let text = file(pattern);
        assert_eq!((read(&text), skipped(&text)), (expected().into(), vec![]), "{pattern}");
        assert_eq!(warnings(&text), format!("field \"{name}\" is ignored"));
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
