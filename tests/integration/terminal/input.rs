//! No input breaks the game, or keeps the next key from working.

use arcade::Rng;

use super::probe::{self, order};
use crate::support::pty::Pty;

/// Presses a key until it shows. An unfinished sequence may take it until that has timed out.
fn assert_keys_still_work(terminal: &mut Pty) {
    terminal.wait_until("a key works", |terminal| {
        let seen = terminal.screen().contains("Key(Char('§'))");
        if !seen {
            terminal.send("§");
        }
        seen
    });
    terminal.send("\x1b[H").wait_for("Key(Home)");
}

#[test]
fn odd_sequences_cost_no_later_key() {
    let mut terminal = probe::start();
    let odd = "\x1b[1;1:3A \x1b[57427~ \x1b[27;5;1078~ \x1b[256~ \x1b[1;A \x1b[1M \x1b[<0;-1;5M \
               \x1b[<0;70000;5M \x1b[ \x1bO \x1b[3$ \x1b[< \x1b\x1b \x1b[?62;4c";
    for bytes in odd.split(' ').map(str::as_bytes).chain([&b"\xe9"[..], b"\xf0\x9f"]) {
        assert_keys_still_work(terminal.send(bytes));
    }
}

#[test]
fn a_lone_esc_arrives_by_itself() {
    probe::start().send("a\x1b").wait_for("keys 2.").wait_for("Key(Esc)");
}

#[test]
fn pasted_text_is_not_keys() {
    probe::start()
        .send("\x1b[200~quit p\x1b[201~")
        .wait_for("Paste(\"quit p\")")
        .wait_for("keys 0.");
}

#[test]
fn a_flood_of_keys_loses_and_doubles_none() {
    probe::start()
        .send("x\x1b[Aé".repeat(40_000))
        .send("\t")
        .wait_for("Key(Tab)")
        .wait_for("keys 120001.");
}

#[test]
fn a_megabyte_of_noise_leaves_keys_and_ctrl_c_working() {
    let mut rng = Rng::new(3);
    // Without these bytes there is no Ctrl-C, Ctrl-Z, F1, loss of focus or sequence that types them.
    let noise = std::iter::repeat_with(|| rng.next_u64() as u8)
        .filter(|byte| !b"\x03\x1aPOA~u".contains(byte));
    let mut terminal = probe::start();
    terminal.send(order::STOP_OBEYING).send(noise.take(1 << 20).collect::<Vec<_>>());
    assert_keys_still_work(&mut terminal);
    assert!(terminal.send("\x1b[200~\x1b[\x03").wait_for_exit().success());
    terminal.assert_restored();
}

#[test]
fn the_pointer_is_followed_with_no_button_down() {
    let mut terminal = probe::start();
    assert!(terminal.emulator.modes().contains(alacritty_terminal::term::TermMode::MOUSE_MOTION));
    terminal.send("\x1b[<35;8;5M").wait_for("Mouse(Move, 7, 4)");
}

#[test]
fn a_local_guest_joins_and_the_game_ends_when_they_are_sent_away() {
    let mut terminal = probe::start_with(|_, command| _ = command.env("PROBE", "guest"));
    assert!(terminal.wait_for("Joined(\"Ada\")").send("d").wait_for_exit().success());
    terminal.assert_restored();
}
