//! Typed text and Markdown.

use super::{bank, parse_with, read, refusal, skipped};
use crate::questions::{Difficulty, Format, OptionOrder};

/// Asserts that an entry, written twice with and without a blank line, is read with nothing to report.
fn assert_reads(entry: &str) {
    for gap in ["\n", "\n\n", "\n\n---\n\n"] {
        let text = [entry, entry].join(gap);
        let bank = bank(&text);
        assert_eq!((bank.questions.len(), &bank.skipped[..]), (2, &[][..]), "{text}");
        for question in bank.questions {
            assert_eq!(
                (&*question.text, question.right_places()[0]),
                ("Which is red?", 1),
                "{text}"
            );
            assert_eq!(question.options, ["Venus", "Mars", "Pluto"], "{text}");
        }
    }
}

#[test]
fn every_way_to_write_a_question_goes_with_every_list_and_answer_line() {
    let questions = [
        "@",
        "3. @",
        "**@**",
        "**3.** @",
        "## @",
        "### 3) @\n",
        "Q: @",
        "Question 3\n@",
        "**Q3: @**\n",
    ];
    let lists = [
        ["", "", ""],
        ["a) ", "b) ", "c) "],
        ["1. ", "2. ", "3. "],
        ["- ", "- ", "- "],
        ["  * A. ", "  * B. ", "  * C. "],
    ];
    let answers = [
        "Answer: B",
        "\n**Answer:** Mars",
        "ANSWER: B (it is rusty)",
        "Ans. b",
        "✅ **Correct answer: B) Mars**",
        "Answer:\nB",
        "b",
        "Lösung: 2",
    ];
    for question in questions.map(|question| question.replace('@', "Which is red?")) {
        for [a, b, c] in lists {
            for answer in answers {
                assert_reads(&format!("{question}\n{a}Venus\n{b}Mars\n{c}Pluto\n{answer}"));
            }
        }
    }
}

#[test]
fn every_mark_goes_with_every_list() {
    let marks = [
        "*@",
        "@*",
        "@ *",
        "> @",
        "+@",
        "**@**",
        "@ ✓",
        "✔️ @",
        "@ (correct)",
        "@ <-- Correct",
        "**@** ✅",
    ];
    for [a, b, c] in
        [["", "", ""], ["A. ", "B. ", "C. "], ["1) ", "2) ", "3) "], ["- ", "- ", "- "]]
    {
        for mark in marks {
            assert_reads(&format!(
                "Which is red?\n{a}Venus\n{b}{}\n{c}Pluto",
                mark.replace('@', "Mars")
            ));
        }
    }
    for options in [
        "a) Venus\n*b) Mars\nc) Pluto",
        "a) Venus\n**b) Mars**\nc) Pluto",
        "- [ ] Venus\n- [x] Mars\n- [ ] Pluto",
        "1. [ ] Venus\n1. [x] Mars\n1. [ ] Pluto\n[Source](https://example.org)",
        "Option A: Venus\nOption B: Mars\nOption C: Pluto\n*Answer: Mars*",
        "A Venus\nB Mars\nC Pluto\nANSWER B",
        "a) Venus\nb) Mars\nc) Pluto\nJibu: b",
        "- Venus\n+ Mars\n- Pluto",
        "-Venus\n+Mars\n-Pluto",
        "Venus ❌\nMars ✅\nPluto ❌",
        "(a) Venus  (b) Mars  (c) Pluto\nAns: (b)",
        "Options:\nА) Venus\nБ) Mars\nВ) Pluto\nОтвет: Б",
        "Venus\nMars\nPluto\nMars",
        "A) Venus\nB) Mars\nC) Pluto\n<details><summary>Show</summary>B</details>",
    ] {
        assert_reads(&format!("Which is red?\n{options}"));
    }
}

#[test]
fn signs_are_text_where_a_line_gives_the_answer() {
    let text = "Which reads p?\nA) &p\nB) *p\nC) > 5\nD) Robert E. Lee\nANSWER: B";
    assert_eq!(bank(text).questions[0].options, ["&p", "*p", "> 5", "Robert E. Lee"]);
    assert_eq!(bank(text).format, Format::Aiken);
}

#[test]
fn the_usual_sign_outranks_another() {
    let text = "One?\n*x\ny\n\nTwo?\n+5\n*-5\n\nThree?\n+5\n7";
    assert_eq!(read(text), ["One?=x", "Two?=-5", "Three?=5"]);
}

#[test]
fn answers_that_disagree_are_skipped() {
    for broken in [
        "- x ✓\n- y\nAnswer: B",
        "A) x\nB) y\nAnswer: A) y",
        "A) x\nB) y\nAnswer: A\nAnswer: B",
        "A) >5\nB) >10\nC) 3",
        "A) x\nB) y\nAnswer: C",
        "A) x\nB) y",
        "x\ny",
    ] {
        let text = format!(
            "Fine?\nA) x\nB) y\nAnswer: A\n\nBroken?\n{broken}\n\nNext?\nA) x\nB) y\nAnswer: B"
        );
        assert_eq!(
            (read(&text), skipped(&text)),
            (vec!["Fine?=x".into(), "Next?=y".into()], vec![6]),
            "{broken}"
        );
    }
    assert!(parse_with("Why?\nA) x\nB) y\nD) z\nANSWER: A", "").is_err());
}

#[test]
fn a_question_keeps_its_code_and_its_list() {
    let text = "1. What prints?\n\n```py\nif a:\n    # b\n    print(a**b**c)\n```\n\nA) 1\nB) 2\nAnswer: A\n\n\
                2. Consider:\n1. Ice floats\n2. Lead floats\n\nWhich hold?\nA) 1 only\nB) 2 only\nAnswer: A";
    let expected = [
        "What prints?\n\nif a:\n    # b\n    print(a**b**c)=1",
        "Consider:\n1. Ice floats\n2. Lead floats\n\nWhich hold?=1 only",
    ];
    assert_eq!((read(text), skipped(text)), (expected.map(String::from).into(), vec![]));
}

#[test]
fn a_number_stays_where_other_questions_have_none() {
    let text = ["2. Weltkrieg: wann?", "Wo?", "Wer?"]
        .map(|q| format!("{q}\nA) x\nB) y\nANSWER: A\n"))
        .concat();
    assert_eq!(read(&text)[0], "2. Weltkrieg: wann?=x");
}

#[test]
fn headings_and_fields_describe_the_questions() {
    let text = "# Quiz\n## Space\nRed?\nA) x\nB) y\nAnswer: B (rust)\nDifficulty: hard\n\n\
                ## Sea\nSalt?\nA) x\nB) y\nHint: Taste it\nAnswer: A\nExplanation: Rivers\nbring it.";
    let [first, second] = &bank(text).questions[..] else { panic!("expected two questions") };
    assert_eq!(
        [&first.topic, &first.explanation].map(Option::as_deref),
        [Some("Space"), Some("rust")]
    );
    assert_eq!((first.difficulty, second.difficulty), (Some(Difficulty::Hard), None));
    let details = [&second.topic, &second.hint, &second.explanation].map(Option::as_deref);
    assert_eq!(details, ["Sea", "Taste it", "Rivers\nbring it."].map(Some));
}

#[test]
fn a_list_of_answers_at_the_end_goes_by_number() {
    let questions = "1. One?\na) x\nb) y\n2. Two?\na) x\nb) y\n\n";
    for keys in ["Answer key\n2. a\n1. b", "## Answers\n1-B, 2-A", "Answers:\n1) y\n2) x"] {
        assert_eq!(read(&format!("{questions}{keys}")), ["One?=y", "Two?=x"]);
    }
    assert!(parse_with(format!("{questions}{questions}Answers\n1. b\n2. a"), "").is_err());
}

#[test]
fn a_last_number_that_may_be_an_option_is_the_answer() {
    assert_eq!(read("Legs of a dog?\n8\n6\n4\n3"), ["Legs of a dog?=4"]);
}

#[test]
fn a_statement_needs_no_options_to_be_true_or_false() {
    let text =
        "Year 6\nTick one.\n\n1. Bats fly.\nTrue\nFalse\nAnswer: True\n2. Fish fly.\nAnswer: False";
    assert_eq!(
        (read(text), skipped(text)),
        (vec!["Bats fly.=True".into(), "Fish fly.=False".into()], vec![])
    );
}

#[test]
fn an_aiken_question_may_start_like_another_kind_of_line() {
    for question in [
        "Solution: what is its pH?",
        "# of legs?",
        "Claim: x.\nReason: y.",
        "A. Lincoln was?",
        "Time: when?",
    ] {
        let text = format!("{question}\nA) x\nB) y\nANSWER: B\n").repeat(2);
        assert_eq!(read(&text), vec![format!("{question}=y"); 2]);
    }
}

#[test]
fn pasted_spaces_and_colours_hide_no_label() {
    assert_reads(
        "### Question 3  \n\x1b[1mWhich is red?\x1b[0m\n-\u{a0}Venus\n\x1b[32m- Mars\n- Pluto\nAnswer:\u{a0}B",
    );
}

#[test]
fn bare_options_may_look_like_keys_or_questions_or_stand_apart() {
    for (text, options) in [
        (
            "What does it return?\n0\nThe id of its parent\n1\n-1\na",
            &["0", "The id of its parent", "1", "-1"][..],
        ),
        ("Which one asks?\nWho ran?\nWhy not?\nGo!\na", &["Who ran?", "Why not?", "Go!"]),
        ("This island is a province.\n\nJava\n*Bali\nLombok", &["Java", "Bali", "Lombok"]),
        ("Bats can fly.\nTrue\nFalse\nTrue", &["True", "False"]),
    ] {
        assert_eq!(bank(text).questions[0].options, options);
    }
    let text = "Which game?\n*Doom\nMyst\nWhodunit?\n\nName a tool.\nOak\n*Saw";
    assert_eq!(read(text), ["Which game?=Doom", "Name a tool.=Saw"]);
}

#[test]
fn prose_with_a_list_is_no_quiz() {
    let text = "# Notes\n\nRead this.\n\nIt has:\n- **speed**\n- style\n\nMore to come.\n\nThanks.";
    assert!(refusal(text).starts_with("is not a question file; it is nearest to typed text"));
}

#[test]
fn options_may_have_roman_numerals() {
    assert_reads("Which is red?\n(i) Venus\n(ii) Mars\n(iii) Pluto\nAnswer: (ii)");
    assert_reads("1. Which is red?\nI. Venus\nII. Mars\nIII. Pluto\nAnswer: II. Mars");
    assert_reads("Which is red?\n\ni. Venus\n\nii. Mars\n\niii. Pluto\nii");
    assert_eq!(read("1. P?\ni) Ash\nii) Elm\n\nAnswers\n1. ii"), ["P?=Elm"]);
    assert_reads("Which is red?\ni) Venus\n*ii) Mars\niii) Pluto");
    let text = "Which are true?\ni) Bats fly\nii) Cows bark\na) ii\nb) i\nAnswer: i";
    assert_eq!(read(text), ["Which are true?\ni) Bats fly\nii) Cows bark=i"]);
}

#[test]
fn options_may_stand_on_named_lines() {
    assert_reads("Question: Which is red?\nOptions: Venus, Mars, Pluto\nAnswer: Mars");
    assert_reads("Which is red?\nAnswer 1: Venus\nAnswer 2: Mars\nAnswer 3: Pluto\nCorrect: 2");
    for lines in [
        "Correct: Mars\nWrong: Venus\nWrong: Pluto",
        "Incorrect 1: Venus\nIncorrect 2: Pluto\nAnswer: Mars",
        "**Right:** Mars\n**Wrong:** Venus, Pluto",
    ] {
        let bank = bank(&format!("Name the red one\n{lines}\n").repeat(2));
        assert_eq!((bank.questions.len(), bank.skipped.len()), (2, 0), "{lines}");
        for question in bank.questions {
            assert_eq!(
                (&*question.text, question.right_places()[0], question.order),
                ("Name the red one", 0, OptionOrder::Unordered)
            );
            assert_eq!(question.options, ["Mars", "Venus", "Pluto"]);
        }
    }
}

#[test]
fn feedback_on_wrong_answers_is_no_option() {
    let text = "Which is red?\nA) Venus\nB) Mars\nCorrect: B\nIncorrect: Venus is white.";
    assert_eq!(read(text), ["Which is red?=Mars"]);
}

#[test]
fn options_may_stand_in_two_columns() {
    assert_reads("Which is red?\nA. Venus     C. Pluto\nB. Mars\nAnswer: B");
    assert_eq!(read("P?\na) Ash\tc) Oak\nb) Elm\td) Yew\nAnswer: d"), ["P?=Yew"]);
}

#[test]
fn remarks_below_options_are_not_part_of_them() {
    assert_reads("Which is red?\n1. [ ] Venus\n    > White\n1. [x] Mars\n1. [ ] Pluto\n    > Grey");
    for remark in ["Your answer: A", "Points: 2", "Feedback"] {
        assert_reads(&format!("Which is red?\nA) Venus\nB) Mars\nC) Pluto\n{remark}\nAnswer: B"));
    }
}

#[test]
fn other_programs_lines_are_read() {
    let options = "A. Venus\nB. Mars\nC. Pluto";
    for answer in ["ANS: B PTS: 1 REF: p. 4", "【答案】B", "Answer: B\nSolution: It is rusty."]
    {
        assert_reads(&format!("1. **Question:** Which is red?\n{options}\n{answer}"));
    }
    assert_reads("Which is red?\n-[ ] Venus\n-[x] Mars\n-[ ] Pluto");
}

#[test]
fn an_answer_names_several_options() {
    for answer in ["A. Ash, C. Oak", "A (and C)", "A) Ash and C) Oak"] {
        let text =
            format!("P?\nA. Ash\nB. Cod\nC. Oak\nAnswer: {answer}\nR?\nA. x\nB. y\nAnswer: B");
        assert_eq!(read(&text), ["P?=Ash + Oak", "R?=y"], "{answer}");
    }
}

#[test]
fn a_question_with_only_an_answer_is_typed() {
    let text = "P?\na) x\n*b) y\n\nPeru?\nAnswer: Lima\n\nS?\nAnswer: B\n\nR?\na) x\n*b) y";
    assert_eq!(read(text), ["P?=y", "Peru?=Lima", "R?=y"]);
    assert_eq!(skipped(text), [8]);
}

#[test]
fn an_answer_names_a_cyrillic_label() {
    let entry = |key| format!("Что?\nА) раз\nБ) два\nВ) три\nОтвет: {key}\n");
    assert_eq!(read(&["Б", "В"].map(entry).concat()), ["Что?=два", "Что?=три"]);
}

#[test]
fn a_list_of_answers_may_be_a_line_or_a_table_and_leaves_signs_alone() {
    for list in [
        "Answers: 1a, 2b",
        "Key: 1. A 2. B",
        "## Answer key\n| # | Answer | Why |\n|---|---|---|\n| 1 | A | It points |\n| 2 | B | Any |",
        "Answers\n1. a\n2. b\n\nScoring\nOne point each.",
    ] {
        let text = format!("1. P?\na) int*\nb) int\n\n2. R?\na) x\nb) x*\n\n{list}");
        assert_eq!(read(&text), ["P?=int*", "R?=x*"], "{list}");
    }
}

#[test]
fn feedback_under_an_option_is_no_part_of_it() {
    assert_reads("1. Which is red?\na) Venus\n@ Too pale\n*b) Mars\n@ Good job\nc) Pluto");
}

#[test]
fn an_explanation_between_options_does_not_end_them() {
    for [venus, mars, pluto] in [
        ["a) Venus", "*b) Mars", "c) Pluto"],
        ["1) Venus", "2) Mars *", "3) Pluto"],
        ["- [ ] Venus", "- [x] Mars", "- [ ] Pluto"],
    ] {
        assert_reads(&format!("Which is red?\n{venus}\n{mars}\nExplanation: Rust.\n{pluto}"));
        assert_reads(&format!("Which is red?\n{venus}\nExplanation: Pale.\n{mars}\n{pluto}"));
    }
}

#[test]
fn a_question_with_the_number_after_the_last_option_is_no_option() {
    let text = "2. P?\n1) x *\n2) y\nExplanation: Why.\n3. Name one\n1) x\n2) y *";
    assert_eq!(read(text), ["P?=x", "Name one=y"]);
    assert_eq!(bank(text).questions[0].explanation.as_deref(), Some("Why."));
}

#[test]
fn a_list_in_an_explanation_is_no_part_of_the_next_question() {
    for options in ["*a) x\nb) y", "- [x] x\n- [ ] y", "+ x\n- y\n"] {
        let text =
            format!("P?\n{options}\nExplanation: Two reasons.\n- one\n- two\n\nR?\n{options}");
        assert_eq!(read(&text), ["P?=x", "R?=x"], "{text}");
    }
}
