use super::*;

/// Waits for the next command, and answers it at once or not at all.
fn answer(game: &mut Challenge, made: Option<Move>) -> Verdict {
    std::iter::repeat_with(|| game.step(made, &mut Rng::new(0))).flatten().next().unwrap()
}

#[test]
fn only_what_simon_says_and_knows_is_to_be_done() {
    let dance = Some(Move::Dance);
    for (says, description, made, verdict, score, lives) in [
        (true, "dance", dance, Verdict::Obeyed(Move::Dance), 1, 3),
        (true, "dance", None, Verdict::TooSlow, 0, 2),
        (true, "left hand up", dance, Verdict::WrongMove, 0, 2),
        (false, "dance", None, Verdict::KeptStill, 1, 3),
        (false, "dance", dance, Verdict::NotSaid, 0, 2),
        (true, "prance", None, Verdict::KeptStill, 1, 3),
        (true, "prance", dance, Verdict::NoSuchMove, 0, 2),
    ] {
        let mut game = Challenge::new(vec![Command::new(says, description)]);
        assert_eq!((answer(&mut game, made), game.score, game.lives), (verdict, score, lives));
    }
}

#[test]
fn a_routine_goes_round_faster_and_faster_until_the_third_mistake() {
    let mut game = Challenge::new(vec![Command::new(true, "dance"), Command::new(false, "dance")]);
    for _ in 0..6 {
        let before = game.time_limit();
        answer(&mut game, Some(Move::Dance));
        assert!(game.time_limit() < before);
    }
    (0..500).for_each(|_| assert_eq!(game.step(Some(Move::Dance), &mut Rng::new(0)), None));
    assert_eq!((game.phase, game.score), (Phase::Over, 3));
}

#[test]
fn random_commands_include_every_move_and_both_tricks() {
    let mut rng = Rng::new(1);
    let all: Vec<_> = (0..200).map(|_| random_command(&mut rng).to_string()).collect();
    for wanted in [
        "says right hand",
        "says left hand up",
        "says hands on head",
        "says dance",
        "didn't",
        "prance",
    ] {
        assert!(all.iter().any(|command| command.contains(wanted)), "{wanted}");
    }
}
