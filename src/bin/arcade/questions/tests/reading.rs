//! What particular files read as.

use super::{bank, doubts, read, refusal, skipped};
use crate::questions::reading::Reading;
use crate::questions::{Difficulty, OptionOrder};
use crate::storage::ParseError;

#[test]
fn a_template_counts_from_one_and_has_unused_rows() {
    let text = "Title\nQuestion #,Question Text,Answer 2,Answer 1,Correct Answer(s)\n\
                1,1+1,1,2,1\n2,Both,x,y,\"1,2\"\n3,,,,";
    assert_eq!((read(text), skipped(text)), (vec!["1+1=2".into(), "Both=y + x".into()], vec![]));
}

#[test]
fn foreign_and_missing_headers_are_read() {
    let rows = "1;Wo liegt Bern?;CH;DE;AT;A\n2;Wo liegt Graz?;CH;DE;AT;C";
    for (header, guesses) in [
        ("Nr;Frage;Antwort A;Antwort B;Antwort C;Lösung\n", 0),
        ("n;swali;k;l;m;jibu\n", 1),
        ("", 1),
    ] {
        let text = format!("{header}{rows}");
        assert_eq!(read(&text), ["Wo liegt Bern?=CH", "Wo liegt Graz?=AT"]);
        assert_eq!((doubts(&text).len(), skipped(&text)), (guesses, vec![]));
    }
}

#[test]
fn an_option_that_repeats_is_not_taken_for_a_topic() {
    let text = "Peru?,Lima,Quito,Sucre,Lima\nChile?,Lima,Santiago,Sucre,Santiago";
    assert_eq!(read(text), ["Peru?=Lima", "Chile?=Santiago"]);
}

#[test]
fn prose_with_a_few_commas_is_no_table() {
    assert!(refusal("Dance\nJump, turn, sit, a\nClap").starts_with("is not a question file"));
}

#[test]
fn a_header_without_a_question_column_is_refused() {
    let text = "A,B,C,Correct\nOslo,Bern,Rome,A\nNile,Po,Ebro,B";
    assert!(refusal(text).contains("name one Question"));
    assert!(refusal("id,question,option_A,option_B,option_C,correct").starts_with("has no usable"));
}

#[test]
fn a_row_that_slips_or_leaves_a_quote_open_is_skipped_alone() {
    let text = "Question,A,B,Answer\n\"Open,x,y,A\nSo, what,x,B,A\nFine,x,y,B";
    assert_eq!((read(text), skipped(text)), (vec!["Fine=y".into()], vec![2, 3]));
}

#[test]
fn wrong_answer_columns_leave_the_options_unordered() {
    let question = &bank("Level,Question,Correct,Wrong 1,Wrong 2\nHard,P,x,y,y").questions[0];
    assert_eq!(question.options, ["x", "y"]);
    assert_eq!(question.order, OptionOrder::Unordered);
    assert_eq!(question.difficulty, Some(Difficulty::Hard));
}

#[test]
fn json_entries_have_their_own_lines_and_escapes() {
    let text = r#"{"response_code": 0, "results": [
        {"question": "Is it 9&deg;C?", "correct_answer": "S&iacute;", "incorrect_answers": ["No"]},
        {"question": "No answer", "incorrect_answers": ["x", "y"]},
        {"question": "A%20b%3F", "correct_answer": "1%2B1", "incorrect_answers": ["x"]},
        {"question": "QSBiPw==", "correct_answer": "eA==", "incorrect_answers": ["eQ=="]},
        7, // not a question
        {"question": {"text": "P"}, "answers": [{"text": "x"}, {"text": "y", "correct": true}]},
    ]}"#;
    assert_eq!(read(text), ["Is it 9°C?=Sí", "A b?=1+1", "A b?=x", "P=y"]);
    assert_eq!(skipped(text), [3, 6]);
    assert!(refusal(r#"{"response_code": 1, "results": []}"#).contains("error reply"));
}

#[test]
fn a_broken_aiken_entry_does_not_cost_the_next() {
    let text = "Lost\nA) x\nB) y\nE. coli is <what>?\nA.a germ\nB.a gem\nANSWER: A";
    assert_eq!((read(text), skipped(text)), (vec!["E. coli is <what>?=a germ".into()], vec![1]));
}

#[test]
fn gift_has_gaps_weights_and_html() {
    let text = "$CATEGORY: top/Maths: powers\n::t::[html]<p>10<sup>2</sup> is {~%50%99 ~=100#ok}.</p>\n\n\
                Essay {}\n\nSolve: x+1=3 {\n~x = 1\n=x \\= 2\n}\n\nIce is hot.{F}";
    assert_eq!(read(text), ["10² is _____.=100", "Solve: x+1=3=x = 2", "Ice is hot.=False"]);
    assert_eq!(skipped(text), [4]);
    assert_eq!(bank(text).questions[0].topic.as_deref(), Some("Maths: powers"));
}

#[test]
fn an_open_trivia_question_runs_on_to_its_answer() {
    assert_eq!(read("#Q Who?\n\nA man asks.\n^ y\nA x\nB y"), ["Who?\n\nA man asks.=y"]);
}

#[test]
fn text_past_a_limit_is_refused() {
    assert!(refusal(&("[".repeat(33) + &"]".repeat(33))).contains("32 levels"));
    assert!(refusal(&"x\n".repeat(2_000_001)).contains("2 million"));
    let columns: String = (1..=250).map(|n| format!(",Option {n}")).collect();
    let wide = format!("Question,Answer{columns}\n{}", "Q?,A,a,b\n".repeat(12_001));
    assert!(refusal(&wide).contains("too many options"));
    assert!(refusal(&format!("Q? {{=a{}}}", "~b".repeat(3_000_000))).contains("too many options"));
    assert!(refusal(&format!("[{{}}{}]", ",1".repeat(500_000))).contains("500,000 items"));
    let entries = |count| std::iter::repeat_n(Err(ParseError::whole("")), count);
    assert!(Reading::of(entries(500_000)).is_ok() && Reading::of(entries(500_001)).is_err());
}

#[test]
fn a_gift_answer_keeps_a_sharp_that_starts_no_feedback() {
    let text = "Which? {=C# ~F# ~Java# ~D#too old}\n\nIs it? {F#}";
    let bank = bank(text);
    assert_eq!(bank.questions[0].options, ["C#", "F#", "Java", "D"]);
    assert_eq!(bank.questions[1].right_places()[0], 1);
}

#[test]
fn json_comments_keep_every_line_in_place() {
    let text = "/* two\nlines */ [ // one\n{\"question\": \"A /* b */?\", \"options\": [\"x\", \"y\",], \"answer\": \"y\"},\n7,]";
    let bank = bank(text);
    assert_eq!((&*bank.questions[0].text, bank.skipped[0].line), ("A /* b */?", Some(4)));
    assert!(refusal("[{}, / {},\n{} x]").starts_with("is not valid JSON"));
}

#[test]
fn a_table_gives_explanations_time_limits_and_indented_code() {
    let text = "Topic,Difficulty,Question,A,B,C,D,Answer,Hint,Explanation,Time\n\
                Code,Easy,\"Prints?\nif x:\n\tprint(1)\",\"  a\n  b\", 2,3,4,A,,It is set.,20\n\
                Code,Easy,Next?,1,2,3,4,B,,,";
    let [first, second] = &bank(text).questions[..] else { panic!("expected two questions") };
    assert_eq!(first.text, "Prints?\nif x:\n    print(1)");
    assert_eq!(first.options, ["  a\n  b", "2", "3", "4"]);
    assert_eq!((first.explanation.as_deref(), first.time_limit), (Some("It is set."), Some(20)));
    assert_eq!((&second.explanation, second.time_limit), (&None, None));
}

#[test]
fn a_question_that_is_not_played_says_its_kind() {
    let table = "Question,Type,A,B,Answer\nP?,Choice,x,y,A\nR?,Poll,x,y,\nT?,,,,";
    let [poll, open] = &bank(table).skipped[..] else { panic!("expected two skips") };
    assert!(poll.cause.contains("its type is \"Poll\"") && open.cause.contains("open question"));
}

#[test]
fn a_question_whose_picture_is_not_read_is_skipped() {
    for text in [
        "Question,A,B,Answer,Image\nWho?,x,y,A,p.png",
        "Question,A,B,Answer\nWho is <img src='p.png'>?,x,y,A",
        "Question,A,B,Answer\nWho?,![](x.png),![](y.png),A",
        r#"{"question": "Who?", "image": {"url": "p.png"}, "options": ["x", "y"], "answer": "x"}"#,
        "1. Who?\n\n![face](p.png)\n\na) x\n*b) y",
        "[html]Who? <img src\\='p.png'> {=x ~y}",
    ] {
        assert!(refusal(text).contains("picture"), "{text}");
    }
}

#[test]
fn a_question_about_pictures_needs_none() {
    for text in [
        "Question,A,B,Answer,Image,Explanation image\nWho?,x,y,A,none,why.png",
        "Question,A,B,Answer\nWhich is right?,<img src='a.gif'>,<img href='a.gif'>,A",
        "Question,A,B,Answer\nWhat is `![a](b.png)`?,x,y,A",
        "1. What shows?\n```\n<img src='a.png'>\n```\na) x\n*b) y",
        "[html]What is &lt;img src\\='p.png'&gt;? {=x ~y}",
    ] {
        assert_eq!(read(text).len(), 1, "{text}");
    }
}
