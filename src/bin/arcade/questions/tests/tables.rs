//! Tables and pipe files whose rows say something other than habit would.

use super::{bank, columns, doubts, read, skipped, warnings};
use crate::questions::Doubt;

#[test]
fn a_pipe_file_counts_from_one_only_if_it_shows_that() {
    assert_eq!(read("P?|a|b|c|d|2\nR?|a|b|c|d|4"), ["P?=b", "R?=d"]);
    assert_eq!(read("P?|a|b|c|d|2\nR?|a|b|c|d|3"), ["P?=c", "R?=d"]);
    assert_eq!(read("P?|x|y|1\nR?|u|v|w|x|y|z|5|A hint\nS?|x|y|z|2"), ["P?=y", "R?=z", "S?=z"]);
}

#[test]
fn a_header_that_the_rows_contradict_is_not_believed() {
    let text =
        "Question,Wrong 1,Correct,Wrong 2,3\nRed?,Mars,Venus,Earth,1\nBlue?,Mars,Venus,Earth,3";
    assert_eq!(read(text), ["Red?=Mars", "Blue?=Earth"]);
    assert_eq!(columns(text), "question,option,option,option,answer");
}

#[test]
fn a_first_row_that_reads_like_the_others_is_a_question() {
    let text =
        "Name a tool;Saw;Saw;Oak;Cod\nName a tree;Oak;Tin;Elk;Oak\nName a fish;Cod;Fir;Cod;Emu";
    assert_eq!(read(text), ["Name a tool=Saw", "Name a tree=Oak", "Name a fish=Cod"]);
}

#[test]
fn options_may_share_a_cell() {
    for cell in [
        "Venus|Mars|Pluto",
        "Venus\nMars\nPluto",
        "a) Venus b) Mars c) Pluto",
        "A. Venus, B. Mars, C. Pluto",
        "-Venus -Mars -Pluto",
        "Venus - Mars - Pluto",
        "['Venus', 'Mars', 'Pluto']",
    ] {
        for header in ["Question,Options,Answer\n", "Swali,Yote,Jibu\n", ""] {
            let text = format!("{header}Red?,\"{cell}\",Mars\nCold?,\"{cell}\",Pluto");
            assert_eq!(read(&text), ["Red?=Mars", "Cold?=Pluto"], "{text}");
            assert_eq!(bank(&text).questions[0].options, ["Venus", "Mars", "Pluto"], "{text}");
        }
    }
}

#[test]
fn a_hyphen_splits_no_cell_in_a_column_that_has_few() {
    let text = "Question,Correct,Distractors\nP?,Lima,Port-au-Prince\nR?,x,y|z\nS?,x,y|z";
    assert_eq!(bank(text).questions[0].options, ["Lima", "Port-au-Prince"]);
}

#[test]
fn a_word_among_letters_is_an_option() {
    assert_eq!(
        read("Question,A,B,Answer\nP?,x,y,B\nR?,True,False,False\nS?,x,y,A"),
        ["P?=y", "R?=False", "S?=x"]
    );
}

#[test]
fn repeated_options_are_merged_with_a_warning_but_indented_ones_are_not() {
    let merged = "Question,A,B,C,Answer\nP?,x,y,y,A";
    assert_eq!(warnings(merged), "the repeats of the option \"y\" are merged");
    let indented = "Question,A,B,Answer\nP?,\"go()\",\"    go()\",B";
    assert_eq!((read(indented), skipped(indented)), (vec!["P?=    go()".into()], vec![]));
}

#[test]
fn ignored_columns_are_named_once() {
    let text = "Question,A,B,Answer,Author,Notes\nP?,x,y,A,Ann,\nR?,x,y,A,Bo,";
    assert_eq!(warnings(text), "column \"Author\" is ignored");
}

#[test]
fn a_semicolon_that_ends_an_entity_splits_no_cell() {
    let text = "Question,Correct,Incorrect answers\nP?,Lima,Bogot&aacute;;R&D;Quito";
    assert_eq!(bank(text).questions[0].options, ["Lima", "Bogot&aacute;", "R&D", "Quito"]);
}

#[test]
fn keys_may_be_in_the_alphabet_of_the_header() {
    assert_eq!(read("Вопрос,А,Б,В,Ответ\nP?,x,y,z,В\nR?,x,y,z,б"), ["P?=z", "R?=y"]);
}

#[test]
fn a_markdown_table_is_a_table() {
    assert_eq!(
        read("| Question | A | B | Answer |\n|---|---|---|---|\n| Red? | Venus | Mars | B |"),
        ["Red?=Mars"]
    );
}

#[test]
fn a_level_after_an_answer_in_words_is_not_the_key() {
    assert_eq!(
        read("City?|Oslo|Bern|Rome|Riga|Bern|3\nTree?|Ash|Elm|Oak|Yew|Yew|1"),
        ["City?=Bern", "Tree?=Yew"]
    );
}

#[test]
fn each_option_may_have_a_column_that_flags_it() {
    let header = "Question,Answer 1,Correct 1,Answer 2,Correct 2\n";
    for (yes, no) in [("1", "0"), ("TRUE", "FALSE"), ("x", "")] {
        let text = format!("{header}P?,Oslo,{no},Bern,{yes}\nR?,Ash,{yes},Elm,{no}");
        assert_eq!(
            (read(&text), warnings(&text)),
            (vec!["P?=Bern".into(), "R?=Ash".into()], String::new())
        );
    }
}

#[test]
fn a_second_right_answer_is_not_ignored() {
    let text = "Question,A,B,C,Correct 1,Correct 2\nP?,Oslo,Bern,Rome,B,\nR?,Ash,Elm,Oak,A,C";
    assert_eq!(read(text), ["P?=Bern", "R?=Ash + Oak"]);
    assert_eq!(read("Question,A,B,Answer,Answer\nP?,Oslo,Bern,B,Bern"), ["P?=Bern"]);
}

#[test]
fn a_spare_column_that_repeats_wrong_answers_is_a_doubt() {
    let text =
        "Question,Correct,Wrong 1,Wrong 2,Notes\nCity?,Oslo,Bern,Rome,Bern\nTree?,Ash,Elm,Oak,Oak";
    assert_eq!(doubts(text), [Doubt::RivalAnswers]);
}
