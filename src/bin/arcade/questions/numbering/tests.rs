use super::*;

#[test]
fn numbering_is_told_from_text() {
    let rest = |line| split(line).map(|numbering| numbering.rest);
    for line in
        ["3. Why", "3)Why", "Q: Why", "Q3 Why", "Q.3) Why", "### 3 - Why", "**Frage 3:** Why"]
    {
        assert_eq!(rest(line), Some("Why"), "{line}");
    }
    for line in ["3.5 is", "3 - x is", "10:30 is", "Q fever is", "Apollo 11: when", "Question 3 is"]
    {
        assert_eq!(rest(line), None, "{line}");
    }
}
