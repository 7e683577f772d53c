use arcade::{Harness, Key};

use super::*;

#[test]
fn the_network_is_opened_only_on_a_yes() {
    let home = tempfile::tempdir().unwrap();
    for (keys, expected) in [
        (&[Key::Enter][..], Some(Ipv4Addr::LOCALHOST)),
        (&[Key::Down, Key::Enter], Some(Ipv4Addr::UNSPECIFIED)),
        (&[Key::Esc], None),
    ] {
        let request = PartyRequest::default();
        let mut game =
            Harness::new(dialog(&App::in_folder(home.path()), &request, &QuizPlan::default()));
        keys.iter().for_each(|&key| _ = game.press(key));
        assert_eq!((request.take().map(|plan| plan.address), game.is_running()), (expected, false));
    }
}

#[test]
fn a_file_is_asked_whole_and_in_order_unless_the_host_changes_that() {
    let home = tempfile::tempdir().unwrap();
    let request = PartyRequest::default();
    let quiz = QuizPlan::default().with_file(Some("test.csv".into()));
    let mut game = Harness::new(dialog(&App::in_folder(home.path()), &request, &quiz));
    assert!(game.resize(40, 16).shows("Ask: all, in order") && game.hidden_text().is_empty());
    game.type_text("jjj\nj\n\n\nj\njj\n");
    let changed = QuizPlan {
        selection: Selection::AllShuffled,
        timer: Some(30),
        has_flat_scores: true,
        ..quiz
    };
    assert_eq!(request.take().unwrap().quiz, changed);
}
