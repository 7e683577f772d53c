//! YAML, and JSON whose keys are not understood.

use super::{bank, doubts, parse_with, read, refusal, skipped, warnings};
use crate::questions::{Doubt, Format};

#[test]
fn yaml_scalars_stay_as_they_were_typed() {
    let text =
        "- question: |\n    Run:\n      go()\n  options: [1.10, 007, no, null]\n  answer: 007";
    assert_eq!(read(text), ["Run:\n  go()=007"]);
    assert_eq!(bank(text).questions[0].options, ["1.10", "007", "no", "null"]);
}

#[test]
fn yaml_has_aliases_merges_and_documents() {
    let text = "- &first\n  question: P?\n  options: &both [x, y]\n  answer: y\n- question: R?\n  options: *both\n  answer: x\n\
                - <<: *first\n  question: S?\n- question: Lost?\n---\nquestion: T?\nanswer: true";
    assert_eq!(read(text), ["P?=y", "R?=x", "S?=y", "T?=True"]);
    assert_eq!(skipped(text), [10]);
}

#[test]
fn broken_yaml_is_refused_at_its_line() {
    for (line, cause) in [
        ("  options: a: b", "is not valid YAML"),
        ("  question: R?", "the key \"question\" is repeated"),
    ] {
        let reason = parse_with(format!("- question: P?\n{line}\n  answer: a"), "").unwrap_err();
        assert!(reason.line == Some(2) && reason.cause.starts_with(cause), "{reason:?}");
    }
}

#[test]
fn yaml_past_a_limit_is_refused() {
    let level = |n| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n}, ").repeat(99));
    let bomb = format!(
        "questions:\na0: &a0 {}\n{}",
        "x".repeat(9000),
        String::from_iter((0..9).map(level))
    );
    assert!(refusal(&bomb).contains("aliases expanded"));
    assert!(refusal(&format!("questions:\n- {}", "- ".repeat(32))).contains("32 levels"));
}

#[test]
fn typed_text_that_opens_like_yaml_is_typed_text() {
    let text =
        "---\ntitle: Quiz\n---\nQ: P?\nA: x\nB: y\nAnswer: B\n\nQ: R?\nA: x\nB: y\nAnswer: A";
    assert_eq!(
        (read(text), bank(text).format),
        (vec!["P?=y".into(), "R?=x".into()], Format::Aiken)
    );
}

#[test]
fn unknown_keys_are_read_by_their_shape() {
    for entry in [
        r#"{"n": 7, "swali": "@", "yote": ["Venus", "Mars"], "jibu": "Mars"}"#,
        r#"{"jibu": 2, "yote": {"a": "Venus", "b": "Mars"}, "swali": "@"}"#,
        r#"{"swali": "@", "moja": "Venus", "mbili": "Mars", "jibu": "B"}"#,
        r#"{"swali": "@", "yote": [{"neno": "Venus", "ndio": false}, {"neno": "Mars", "ndio": true}]}"#,
        r#"{"question": "@", "options": ["Venus", "Mars"], "jibu": "Mars"}"#,
        r#"["@", "Venus", "Mars", "Mars"]"#,
    ] {
        let [first, second] = ["Red?", "Rusty?"].map(|question| entry.replace('@', question));
        let text = format!(r#"{{"jina": "Anga", "maswali": [{first}, {second}]}}"#);
        assert_eq!(read(&text), ["Red?=Mars", "Rusty?=Mars"], "{entry}");
        assert_eq!(doubts(&text)[0], Doubt::UnknownColumns, "{entry}");
    }
}

#[test]
fn json_gives_explanations_and_says_what_it_leaves_out() {
    let text = r#"[{"id": "a", "question": "P?", "code": "go()", "options": ["x", "y"],
                    "answer": "y", "explanation": "Why", "timeLimit": 15}]"#;
    let question = &bank(text).questions[0];
    assert_eq!((question.explanation.as_deref(), question.time_limit), (Some("Why"), Some(15)));
    assert_eq!(warnings(text), "key \"code\" is ignored");
}

/// The right answer of a JSON question with these options and further members.
fn right_answer(options: &str, members: &str) -> String {
    read(&format!(r#"[{{"question": "P?", "options": {options}, {members}}}]"#)).concat()
}

#[test]
fn an_answer_names_an_option_by_its_id_before_its_place() {
    for (options, answer) in [
        (r#"[{"id": 2, "text": "Oslo"}, {"id": 1, "text": "Bern"}]"#, "2"),
        (r#"[{"id": "b", "text": "Oslo"}, {"id": "a", "text": "Bern"}]"#, r#""B""#),
        (r#"[{"id": 71, "text": "Bern"}, {"id": 72, "text": "Oslo"}]"#, "72"),
        (r#"[{"b": "Oslo"}, {"a": "Bern"}]"#, r#""b""#),
        (r#"[{"label": "Bern", "value": "a"}, {"label": "Oslo", "value": "b"}]"#, r#""b""#),
        (r#"[{"label": "A", "value": "Bern"}, {"label": "B", "value": "Oslo"}]"#, r#""B""#),
        (r#"[{"label": "B", "value": "Oslo"}, {"label": "A", "value": "Bern"}]"#, r#""B""#),
    ] {
        assert_eq!(
            right_answer(options, &format!(r#""answer": {answer}"#)),
            "P?=Oslo",
            "{options}"
        );
    }
    let numbers = r#"[{"label": "2", "value": "a"}, {"label": "1", "value": "b"}]"#;
    assert_eq!(right_answer(numbers, r#""answer": "b""#), "P?=1");
    assert_eq!(right_answer(r#"["B. Oslo", "A. Bern"]"#, r#""answer": "B""#), "P?=B. Oslo");
}

#[test]
fn ids_from_one_do_not_outweigh_answers_that_count_from_zero() {
    let entry = |answer| {
        format!(
            "- question: P?\n  options: [{{id: 1, text: x}}, {{id: 2, text: y}}]\n  answer: {answer}\n"
        )
    };
    assert_eq!(read(&(entry(0) + &entry(1))), ["P?=x", "P?=y"]);
}

#[test]
fn the_answer_may_be_a_true_or_false_for_each_option() {
    assert_eq!(right_answer(r#"["x", "y"]"#, r#""correct": [false, true]"#), "P?=y");
    let members = r#""correct_answer": "answer_a",
        "correct_answers": {"answer_a_correct": "false", "answer_b_correct": "true"}"#;
    assert_eq!(right_answer(r#"{"answer_a": "x", "answer_b": "y"}"#, members), "P?=y");
}

#[test]
fn a_question_may_be_the_key_of_its_entry() {
    let text = "Which is red?:\n  options: [Venus, Mars]\n  answer: Mars";
    assert_eq!(read(text), ["Which is red?=Mars"]);
}

#[test]
fn flagged_options_under_unknown_keys_may_be_numbered() {
    let text = r#"[{"swali": "Which is red?", "majibu": [
        {"n": 1, "jina": "Venus", "sahihi": false}, {"n": 2, "jina": "Mars", "sahihi": true}]}]"#;
    assert_eq!(read(text), ["Which is red?=Mars"]);
}
