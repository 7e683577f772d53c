use super::*;

/// A session whose queue holds the moves `a`, `b` and `c`, after these answers.
fn after(answers: &[&str]) -> Session {
    let mut session = Session::default();
    session.queue.extend(["a", "b", "c"].map(|name| Command::new(true, name)));
    answers.iter().for_each(|line| assert_eq!(session.answer(line), Next::Ask));
    session
}

#[test]
fn each_answer_changes_the_queue_and_says_so() {
    let cases: [(&[&str], &str, &str); 13] = [
        (&["1", "Dance!"], "abc", "Not added: type \"Simon says dance\"."),
        (&["1", "Simon says d", "e"], "abcd", "Not added"),
        (&["1", "# note", "Simon says d", "", "3", "1"], "bcd", "Deleted 1 command."),
        (&["2", "no/such/file"], "abc", "no/such/file: no such file"),
        (&["3", "0"], "abc", "Deleted 0"),
        (&["3", "3"], "", "Deleted 3"),
        (&["3", "4"], "", "only 3 commands"),
        (&["3", "99999999999999999999999"], "", "only 3 commands"),
        (&["3", "-1"], "abc", "not a count"),
        (&["3", "two"], "abc", "not a count"),
        (&["6"], "abc", "not a choice"),
        (&["-1"], "abc", "not a choice"),
        (&["3", "3", "4"], "", "queue is empty"),
    ];
    for (answers, queue, message) in cases {
        let session = after(answers);
        let left: String = session.queue.iter().map(|c| &*c.description).collect();
        assert_eq!(left, queue, "{answers:?}");
        assert!(session.messages[0].text.contains(message), "{:?}", session.messages);
    }
}

#[test]
fn playing_displays_the_front_command_and_removes_it() {
    let (mut session, mut stage) = (after(&[]), Act::WAITING);
    assert_eq!(session.answer(" 4 "), Next::Play);
    assert_eq!(session.play_next(&mut stage).unwrap().description, "a");
    assert!(stage.caption.contains("shrugs"));
    assert_eq!(session.queue.len(), 2);
}
