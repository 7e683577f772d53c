//! The two quizzes as commands, on a pseudo-terminal.

use std::fs;
use std::process::Command;

use crate::support::pty::Pty;

/// Two questions whose answer is `Bat`, round an entry with no such option as its answer names.
const PIPE: &str =
    "One?|Eel|Newt|Wren|Bat|3|It flies\nOdd?|a|b|c|d|9\nTwo?|Bat|Eel|Wren|Newt|0|It has fur\n";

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

/// A question whose answer is `Bat`, though nothing proves that it counts from 0.
const UNPROVEN: [(&str, &str); 1] =
    [("q.csv", "Question,A,B,C,D,Answer\nFlies?,Eel,Bat,Wren,Newt,1\n")];

/// Answers `Bat` in Millionaire, leaves, and checks the prize.
#[track_caller]
fn assert_bat_wins(game: &mut Pty, prize: &str) {
    game.wait_for("A-D select").send("b\r").wait_for("Any key next");
    assert_ends(game.send("q"), 0, &[prize]);
}

#[test]
fn a_flag_settles_or_accepts_what_a_file_leaves_open() {
    for (flag, prize) in [("--accept-guess", "with £0."), ("--answers zero-based", "with £100.")]
    {
        assert_bat_wins(&mut arcade(&UNPROVEN, "", &format!("millionaire q.csv {flag}")), prize);
    }
}

#[test]
fn a_guess_is_shown_first_whatever_was_typed_ahead_and_check_then_reads_it_as_accepted() {
    let mut game = arcade(&UNPROVEN, "\r\r", "millionaire q.csv");
    game.wait_for("+ Eel").send("a").wait_for("+ Bat").send("\r");
    assert_bat_wins(&mut game, "with £100.");
    let mut check = Command::new(env!("CARGO_BIN_EXE_arcade"));
    check
        .args(["check", "--show", "q.csv"])
        .current_dir(game.home())
        .env("ARCADE_HOME", game.home());
    assert!(String::from_utf8(check.output().unwrap().stdout).unwrap().contains("*B) Bat"));
}

#[test]
fn leaving_a_guess_plays_nothing() {
    let mut game = arcade(&UNPROVEN, "", "trivia q.csv");
    assert_ends(game.wait_for("+ Eel").send("q"), 0, &[]);
    assert!(!game.home().join("readings.json").exists());
}

#[test]
fn with_no_terminal_a_guess_is_refused_with_the_ways_to_see_and_accept_it() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("q.csv"), UNPROVEN[0].1).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    let output = command
        .args(["trivia", "q.csv"])
        .current_dir(&home)
        .env("ARCADE_HOME", home.path())
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    let advice = ["q.csv: ", "arcade check --show", "--accept-guess", "--answers one-based"];
    assert!(
        output.status.code() == Some(1) && advice.iter().all(|part| stderr.contains(part)),
        "{stderr}"
    );
}

#[test]
fn millionaire_plays_a_short_file_in_ascii() {
    let mut game = arcade(&[("q.txt", PIPE)], "a\ra\r", "millionaire q.txt --ascii");
    game.wait_for("One?").wait_for("Only 2").wait_for("A-D select").send("2");
    game.wait_for("It flies").send("d\r  ");
    game.wait_for("Two?").wait_for("A-D select").send("a\r  ").wait_for("Play again").send("n");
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
