use super::*;

#[test]
fn a_paste_finishes_a_line_at_each_break() {
    let mut prompt = Prompt::new();
    assert_eq!(prompt.handle(&Event::Paste("a\n\nb".into())), ["a", ""]);
    assert_eq!(prompt.text(), "b");
}

#[test]
fn editing_goes_by_clusters() {
    let mut prompt = Prompt::new();
    prompt.handle(&Event::Paste("ae\u{301}👍🏽".into()));
    for key in [Key::Left, Key::Backspace, Key::Char('x'), Key::Home, Key::Delete] {
        prompt.handle(&Event::Key(key));
    }
    assert_eq!(prompt.text(), "x👍🏽");
}
