//! Moodle's XML, and the feedback and HTML that it shares with GIFT.

use super::{bank, parse_with, read, refusal};
use crate::questions::OptionOrder;

/// A quiz of one question, with the given children.
fn quiz(kind: &str, children: &str) -> String {
    format!("<quiz>\n<question type=\"{kind}\">{children}</question>\n</quiz>")
}

/// An `<answer>`.
fn answer(fraction: i32, text: &str) -> String {
    format!("<answer fraction=\"{fraction}\"><text>{text}</text></answer>")
}

#[test]
fn html_is_read_from_cdata_entities_or_bare_tags() {
    for text in [
        "<![CDATA[10<sup>2</sup> &amp; x]]>",
        "10&lt;sup&gt;2&lt;/sup&gt;\n &amp;amp; x",
        "10<sup>2</sup> & x",
    ] {
        let children = format!("<questiontext format='html'><text>{text}</text></questiontext>");
        let file = quiz("truefalse", &(children + &answer(0, "true") + &answer(100, "false")));
        assert_eq!(read(&file), ["10² & x=False"]);
    }
}

#[test]
fn a_question_has_its_order_and_hint_and_is_skipped_for_a_missing_picture() {
    let children = "<questiontext format='html'><text><![CDATA[Who?]]></text></questiontext>\
                    <shuffleanswers>false</shuffleanswers><hint><text>Look</text></hint>";
    let file = quiz("multichoice", &[children, &answer(50, "x"), &answer(100, "y")].concat());
    let question = &bank(&file).questions[0];
    assert_eq!(
        (question.right_places(), question.order, question.hint.as_deref()),
        (&[1][..], OptionOrder::AsWritten, Some("Look"))
    );
    assert!(
        refusal(&file.replace("Who?", "Who? <img src='a.png'>"))
            .contains("\"a.png\" cannot be found")
    );
}

#[test]
fn broken_or_deep_xml_is_refused() {
    let reason = parse_with("<quiz>\n<question>\n</quiz>", "").unwrap_err();
    assert!(reason.line == Some(3) && reason.cause.starts_with("is not valid XML"), "{reason:?}");
    assert!(refusal("<quiz><question>").contains("ends before"));
    assert!(refusal(&format!("<quiz>{}", "<a>".repeat(32))).contains("32 levels"));
}

#[test]
fn an_entity_that_the_file_defines_is_not_expanded() {
    let children = ["<name><text>&big;</text></name>", &answer(100, "x"), &answer(0, "y")].concat();
    let file =
        format!("<!DOCTYPE quiz [<!ENTITY big \"large\">]>{}", quiz("multichoice", &children));
    assert_eq!(read(&file), ["&big;=x"]);
}

#[test]
fn gift_explains_by_general_feedback_or_that_of_the_right_answer() {
    for answers in ["=x#Own ~y#No ####Why", "~y#No =x#Why", "T#No#Why"] {
        assert_eq!(
            bank(&format!("P? {{{answers}}}")).questions[0].explanation.as_deref(),
            Some("Why")
        );
    }
}

#[test]
fn gift_keeps_the_lines_of_pre() {
    assert_eq!(
        read("[html]What\n  prints?<pre>if a\\:\n  go()</pre> {=x ~y}"),
        ["What prints?\nif a:\n  go()=x"]
    );
}
