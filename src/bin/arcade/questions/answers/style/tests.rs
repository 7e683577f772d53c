use super::*;

fn locate(style: AnswerStyle, key: &str) -> Option<usize> {
    style.locate(key, &["Oslo", "Bern", "", "May", "may", "12"].map(String::from))
}

#[test]
fn letters_come_in_many_spellings() {
    for key in ["B", "b", "(b)", "B.", "Ｂ", "Option B", "answer_2", "B) Bern", "B (Bern)"] {
        assert_eq!(locate(AnswerStyle::Letter, key), Some(1), "{key}");
    }
    for key in ["C", "G", "B) Oslo", "Bern", "A,B", "2"] {
        assert_eq!(locate(AnswerStyle::Letter, key), None, "{key}");
    }
}

#[test]
fn text_matches_loosely_only_where_one_option_fits() {
    assert_eq!(locate(AnswerStyle::Text, "BERN."), Some(1));
    assert_eq!(locate(AnswerStyle::Text, "12.0"), Some(5));
    assert_eq!(locate(AnswerStyle::Text, "may"), Some(4));
    assert_eq!(locate(AnswerStyle::Text, "MAY"), None);
}

#[test]
fn only_whole_numbers_count() {
    assert_eq!(["2", "2.0", "2E+00", "２"].map(whole_number), [Some(2); 4]);
    assert_eq!(["1.3", "1,3", "-1", "2,000"].map(whole_number), [None; 4]);
}
