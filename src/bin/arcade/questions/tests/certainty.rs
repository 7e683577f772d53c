//! Which readings are certain, and which are guesses.

use super::{answers, bank, doubts, parse_with, read};
use crate::questions::AnswerStyle::{OneBased, Text, ZeroBased};
use crate::questions::{Doubt, Format};

#[test]
fn a_file_that_says_its_own_layout_is_certain() {
    for text in [
        "Question,A,B,C,Answer\nP?,x,y,z,B",
        "Id,Title,Question,Correct,Wrong 1,Week\n1,Round 1,P?,y,x,7",
        "Question|A|B|C|Answer\nP?|x|y||B\nR?|x|y|z|B",
        "Question,A,B,C,Answer\nP?,x,y,z,y\nR?,3,1,2,2",
        "Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nP?,2,y,1,2",
        "P?|x|y|z|1\nR?|x|y|z|0\nS?|x|y|z|2",
        &"P?|y|x|z|w|0|A hint\n".repeat(10),
        "P?\nA) x\nB) y\nANSWER: B",
        "Round 1\n\nP? {~x =y}\n\nRound 2",
        r#"[{"text": "P?", "options": ["x", "y"], "answer": "y", "week": 7}]"#,
    ] {
        assert_eq!((&*read(text)[0], doubts(text)), ("P?=y", vec![]), "{text}");
    }
}

#[test]
fn each_thing_that_a_file_leaves_open_is_a_doubt() {
    for (text, doubt) in [
        ("P?\nx\n*y", Doubt::TypedText),
        ("Is it P?,x,y,B", Doubt::UnknownColumns),
        (
            "Question,Correct answer,Alternative answer 1,Alternative answer 2\nP?,y,y,Y",
            Doubt::UnknownColumns,
        ),
        ("Title,Body,A,B,Answer\nRound 1,P?,x,y,B", Doubt::RivalQuestion),
        ("Question,Text,Correct,Wrong\nItem 1,Say P,y,x", Doubt::RivalQuestion),
        ("Questão,Pergunta,Correct,Wrong\nItem 1,Say P,y,x", Doubt::RivalQuestion),
        (
            r#"[{"title": "Round 1", "text": "P?", "options": ["x", "y"], "answer": "y"}]"#,
            Doubt::RivalQuestion,
        ),
        ("Question,Options,Answer\nP?,x;y,y", Doubt::SharedCell),
        (r#"[{"question": "P?", "options": "x, y", "answer": "y"}]"#, Doubt::SharedCell),
        ("Question,A,B,Answer\n\"Is \"P\" so?\",x,y,B", Doubt::Quotes(2)),
        ("P?|Tools|x|y|1\nR?|Food|x|y|0", Doubt::PipeFields),
        ("P?|Tools|x|y|z|1|A hint\nR?|Food|x|y|z|0|Another", Doubt::PipeFields),
        ("P?|Tools|x|y|z|1|easy\nR?|Food|x|y|z|0|hard", Doubt::PipeFields),
        ("P?|x|y|2|B\nR?|x|y|1|A", Doubt::PipeFields),
    ] {
        assert_eq!(doubts(text), [doubt], "{text}");
    }
}

#[test]
fn of_two_columns_that_could_be_the_question_the_one_that_asks_is_taken() {
    let json = r#"[{"title": "Round 1", "body": "P?", "options": ["x", "y"], "answer": "y"}]"#;
    for text in ["Title,Body,A,B,Answer\nRound 1,P?,x,y,B", json] {
        assert_eq!(read(text), ["P?=y"]);
    }
    let told = parse_with(json, "--columns question,skip,option,answer").unwrap();
    assert_eq!((answers(&told), told.doubts), (vec!["Round 1=y".into()], vec![]));
}

#[test]
fn numbers_are_certain_only_if_they_prove_their_base() {
    let unproven = Some(Doubt::Answers(OneBased, ZeroBased));
    for (keys, right, doubt) in
        [([1, 0], "y", None), ([1, 3], "x", None), ([1, 2], "x", unproven), ([3, 0], "z", unproven)]
    {
        let text = format!("Question,A,B,C,Answer\nP,x,y,z,{}\nR,x,y,z,{}", keys[0], keys[1]);
        assert_eq!(
            (&read(&text)[0][2..], doubts(&text)),
            (right, Vec::from_iter(doubt)),
            "{keys:?}"
        );
        assert_eq!(parse_with(&text, "--answers zero-based").unwrap().doubts, []);
    }
    assert_eq!(doubts("P?|a|b|c|d|3"), [Doubt::Answers(ZeroBased, OneBased)]);
}

#[test]
fn numbers_that_are_also_options_are_a_doubt() {
    let text = "Question,A,B,C,Answer\n1+1,2,3,1,2\n1+2,3,1,2,3";
    assert_eq!(
        (read(text), doubts(text)),
        (vec!["1+1=2".into(), "1+2=3".into()], vec![Doubt::Answers(Text, OneBased)])
    );
    // A slip among texts must not pass for a number.
    assert_ne!(doubts("Question,A,B,Answer\nP,Ash,Elm,Elm\nR,Ash,Elm,Ash\nS,5,7,2"), []);
}

#[test]
fn the_format_is_the_one_that_accounts_for_the_whole_file() {
    for (text, format, count) in [
        ("1. How many has the set {T}?\n*One\nTwo", Format::Text, 1),
        (
            "Which is {~x}?\n*Not x\nx\n\nWhich is empty?\n{0}\n*{}\n\nWhich flies?\nEel\n*Bat",
            Format::Text,
            3,
        ),
        ("Is {T} a set?,Yes,No,A\nIs {F} one?,Yes,No,A", Format::Csv, 2),
        ("Question,A,B,Answer,Hint\nP?,x,y,A,\"See\n#Q it\n^ x\nA x\nB y\"", Format::Csv, 1),
        ("Which is a pipe?\na|b|c|0\n*a pipe\n\nWhich flies?\nEel\n*Bat", Format::Text, 2),
    ] {
        let bank = bank(text);
        assert_eq!((bank.format, bank.questions.len()), (format, count), "{text}");
    }
}

#[test]
fn a_cell_with_a_line_break_and_commas_is_one_cell() {
    let text = "Question,Correct,Wrong 1,Wrong 2,Explanation\nP?,E,K,T,\"They are:\nA, E, I, O, U\"\nR?,x,y,z,";
    assert_eq!((read(text), doubts(text)), (vec!["P?=E".into(), "R?=x".into()], vec![]));
}
