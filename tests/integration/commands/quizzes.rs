//! The two quizzes as commands, on a pseudo-terminal.

use std::fs;

use crate::support::pty::Pty;

/// Two questions whose answer is `Bat`, round an entry with no such option as its answer names.
const PIPE: &str = "One?|Eel|Bat|Wren|Newt|1|It flies\nOdd?|a|b|c|d|9\nTwo?|Eel|Bat|Wren|Newt|1\n";

/// Runs `arcade` in a folder that holds these files, with `typed` already waiting for it.
fn arcade(files: &[(&str, &str)], typed: &str, arguments: &str) -> Pty {
    let mut game = Pty::new();
    for (name, content) in files {
        let path = game.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let mut command = game.command(env!("CARGO_BIN_EXE_arcade"));
    game.send(typed).spawn(command.arg("--mute").args(arguments.split(' ')));
    game
}

/// Waits for a trivia question, and presses the key of `Bat`.
fn answer_bat(game: &mut Pty, heading: &str) {
    let screen = game.wait_for(heading).wait_for("1-4 answer").screen();
    let key = (1..=4).find(|key| screen.contains(&format!("{key}. Bat"))).unwrap();
    game.send(key.to_string());
}

/// Waits for the end, and checks the exit status and what is left on the normal screen.
#[track_caller]
fn assert_ends(game: &mut Pty, code: i32, lines: &[&str]) {
    assert_eq!(game.wait_for_exit().code(), Some(code), "{}", game.screen());
    game.assert_restored();
    for line in lines {
        assert!(game.screen().contains(line), "no {line:?} in:\n{}", game.screen());
    }
}

#[test]
fn trivia_plays_a_file_at_once_and_tells_of_its_skips() {
    let mut game = arcade(&[("q.txt", PIPE)], "1111", "trivia q.txt");
    game.wait_for("1 entry skipped");
    answer_bat(&mut game, "Question 1 of 2");
    game.wait_for("Correct!").send(" ");
    answer_bat(&mut game, "Question 2 of 2");
    game.wait_for("Enter continue").send("n");
    assert_ends(&mut game, 0, &["Trivia: 2/2, you win", "q.txt:2: skipped: "]);
}

#[test]
fn a_folders_categories_become_topics_and_a_bad_file_costs_only_itself() {
    let gift = "$CATEGORY: Beasts\n\nFlies? {~Eel =Bat}\n\n$CATEGORY: Trees\n\nOak is one. {T}\n";
    let mut game = arcade(&[("set/a.gift", gift), ("set/b.csv", "")], "", "trivia set");
    game.wait_for("1 file not read").wait_for("Play").send("\r");
    assert!(!game.wait_for("Beasts").wait_for("Trees").screen().contains("Butchery"));
    game.send("j\r").wait_for("Flies?").send("\x1bOP");
    assert_ends(&mut game, 0, &["set/b.csv: "]);
}

#[test]
fn flags_choose_the_topic_and_the_length() {
    let mut game = arcade(&[], "", "trivia --topic canada --questions 3");
    game.wait_for("Question 1 of 3").wait_for("Cities of Canada").send("q");
    assert_ends(&mut game, 0, &[]);
}

#[test]
fn the_answers_flag_settles_what_a_file_leaves_open() {
    let files = [("q.csv", "Question,A,B,C,D,Answer\nFlies?,Eel,Bat,Wren,Newt,1\n")];
    for (flag, line, notice) in
        [("", "with £0.", true), (" --answers zero-based", "with £100.", false)]
    {
        let mut game = arcade(&files, "", &format!("millionaire q.csv{flag}"));
        game.wait_for("Flies?").wait_for("A-D select").send("b\r").wait_for("Any key next");
        assert_eq!(game.screen().contains("1 warning"), notice);
        assert_ends(game.send("q"), 0, &[line]);
    }
}

#[test]
fn millionaire_plays_a_short_file_in_ascii() {
    let mut game = arcade(&[("q.txt", PIPE)], "a\ra\r", "millionaire q.txt --ascii");
    game.wait_for("One?").wait_for("Only 2").wait_for("A-D select").send("2");
    game.wait_for("It flies").send("b\r  ");
    game.wait_for("Two?").wait_for("A-D select").send("b\r  ").wait_for("Play again").send("n");
    assert_ends(&mut game, 0, &["You walk away with GBP 200.", "q.txt:2: skipped: ", "Only 2"]);
    assert!(game.output.is_ascii());
}

#[test]
fn what_cannot_be_played_is_refused() {
    let cases = [
        ("trivia missing.csv", 1, "missing.csv: "),
        ("trivia --topic cheese", 2, "no topic is called 'cheese'; choose from: Random, Film"),
        ("trivia --questions 0", 2, "--questions"),
        ("millionaire two.gift", 1, "two.gift: has no question with four options"),
    ];
    for (arguments, code, message) in cases {
        assert_ends(
            &mut arcade(&[("two.gift", "Oak is a tree. {T}")], "", arguments),
            code,
            &[message],
        );
    }
}
