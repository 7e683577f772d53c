//! `arcade simon` on a pseudo-terminal.

use crate::support::pty::Pty;

#[test]
fn play_goes_through_the_file_logs_it_and_exits() {
    let mut game = Pty::arcade(&["simon", "cmds.txt", "--play", "--log", "log"]);
    game.wait_for("Command 1 of 8").send(" ".repeat(8));
    assert!(game.wait_for_exit().success());
    game.assert_restored();
    assert!(game.screen().contains("Simon Says: 8 commands played"));
    assert_eq!(std::fs::read_to_string(game.home().join("log")).unwrap().lines().count(), 8);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_stops_the_show_with_an_error() {
    let mut game = Pty::arcade(&["simon", "cmds.txt", "--log", "/dev/full"]);
    game.wait_for("Queue: 8 commands").send("4\r");
    assert_eq!(game.wait_for_exit().code(), Some(1));
    game.assert_restored();
    assert!(game.screen().contains("/dev/full: the log cannot be written"));
}

#[test]
fn plain_mode_writes_no_escape_code_even_to_a_terminal() {
    let mut game = Pty::arcade(&["simon", "cmds.txt", "--plain"]);
    game.wait_for("Choose 1-5:").send("4\n5\n");
    assert!(game.wait_for_exit().success());
    assert!(game.screen().contains("8 commands played") && !game.output.contains(&0x1b));
}
