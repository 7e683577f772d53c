use super::*;
use crate::questions::Difficulty;
use crate::quiz::tests::question;
use crate::storage::spreadsheet::FORMULA_SIGNS;

#[test]
fn plain_questions_make_a_plain_table() {
    let first =
        Question { topic: Some("Zoo".into()), ..question("Who, then?", &["Eel", "Bat"], 1) };
    let table = csv(&[first, question("Legs?", &["2", "4", "6"], 0)]).unwrap();
    assert_eq!(
        table,
        "\u{feff}Question,A,B,C,Answer,Topic\n\"Who, then?\",Eel,Bat,,B,Zoo\nLegs?,2,4,6,A,\n"
    );
}

#[test]
fn any_questions_read_back_the_same_and_no_cell_is_a_formula() {
    let texts = [
        "=1+1",
        "-It's",
        "@a;=b",
        "'+'",
        "'",
        "1/2",
        "007",
        "B",
        "A",
        "A) x",
        "B) y",
        "a\n- b\n  c",
        "\"so\", é",
        "<img src='a.png'>",
        "True",
        "x;'y",
        "Question",
        "Answer",
        "a|b",
    ];
    let orders = [OptionOrder::AsWritten, OptionOrder::Incidental, OptionOrder::Unordered];
    for seed in 0..400 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let random = |_| {
            let mut texts = texts;
            rng.shuffle(&mut texts);
            let count = rng.usize(2..=6);
            let mut question = Question {
                order: orders[rng.usize(..3)],
                hint: rng.bool().then(|| texts[7].into()),
                explanation: rng.bool().then(|| texts[8].into()),
                difficulty: rng.bool().then_some(Difficulty::Hard),
                time_limit: rng.bool().then_some(45),
                ..question(texts[6], &texts[..count], rng.usize(..count))
            };
            match rng.u8(..6) {
                0 => question.answer = RightAnswer::AllOf(vec![0, count - 1]),
                1 => question.answer = RightAnswer::AnyOf(vec![0, count - 1]),
                2 => {
                    let lines = question.options.drain(1..).map(|text| text.replace('\n', " "));
                    let mut accepted = AcceptedAnswers::of(lines);
                    accepted.is_case_sensitive = rng.bool();
                    accepted.spellings[0].tolerance = rng.bool().then(|| "0.5".into());
                    question.answer = RightAnswer::Typed(accepted);
                    question.options.clear();
                    question.order = OptionOrder::AsWritten;
                }
                _ => {}
            }
            question
        };
        let questions = Vec::from_iter((0..1 + seed % 3).map(random));
        let table = csv(&questions).unwrap().replace(BYTE_ORDER_MARK, "");
        let bank = questions::parse_text(&table, ReadOptions::default()).expect(&table);
        assert_eq!((bank.questions, bank.doubts), (questions, vec![]), "{table}");
        let records = csv::Reader::from_reader(table.as_bytes()).into_records().flatten();
        let is_formula = |cell: &str| {
            cell.split([';', '\n']).any(|own| own.trim_start().starts_with(FORMULA_SIGNS))
        };
        assert!(!Vec::from_iter(records).iter().flatten().any(is_formula), "{table}");
    }
}
