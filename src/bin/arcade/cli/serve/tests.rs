//! Rooms as the command line makes them, played by several seats.

use arcade::{Event, Harness, Key, Picture, Profile, Seat};
use tempfile::TempDir;

use super::*;
use crate::party::invitation::{Invitation, WebInvitation};
use crate::party::qr_code::QrCode;
use crate::party::room::RISE_TICKS;
use crate::party::tests::{crowd, invitation, long_name, row_with};
use crate::quiz::tests::{assert_shows, click};
use crate::shell::game_entry::typed;
use crate::shell::theme::Theme;
use crate::shell::theme::tests::assert_contrast;

/// The empty lobby of `arcade serve` with these arguments in a theme, and its home folder.
fn themed(theme: Theme, arguments: &str) -> (Harness, TempDir) {
    inviting(invitation(), theme, arguments)
}

/// The same with some invitation.
fn inviting(invitation: Invitation, theme: Theme, arguments: &str) -> (Harness, TempDir) {
    let home = TempDir::new().unwrap();
    let app = App::in_folder(home.path()).with(|s| s.theme = theme);
    let command = ServeArgs::augment_args(Command::new("serve")).no_binary_name(true);
    let matches = command.try_get_matches_from(arguments.split_whitespace()).unwrap();
    let args = typed(&matches).unwrap();
    let make_room = prepare(&args, &matches, &app, &BeforeTerminal::for_test()).unwrap();
    (Harness::hosted(make_room(invitation)), home)
}

/// The same in the usual theme.
fn serve(arguments: &str) -> (Harness, TempDir) {
    themed(Theme::default(), arguments)
}

/// A lobby with a host, Ada and Bob, and the host in the seat.
fn class(arguments: &str) -> (Harness, [Seat; 3], TempDir) {
    let (mut room, home) = serve(&format!("{arguments} --host-code chalk"));
    let seats = [room.join_as_host(), room.join("Ada"), room.join("Bob")];
    room.sit(seats[0]);
    (room, seats, home)
}

#[test]
fn the_first_guest_picks_each_game_and_nobody_signs_in_again() {
    let (mut room, _home) = serve("--questions 1 --level hard");
    let [ada, bob] = ["Ada", "Bob"].map(|name| room.join(name));
    assert_shows(room.press(Key::Right).press(Key::Enter), "Trivia. Topic: Mixed");
    room.sit(ada).tap("Switch to Snake");
    assert_shows(room.sit(bob), "Level: Hard");
    assert_shows(room.sit(ada).type_text("\ne"), "You are ");
    assert!(!room.shows("End this game?"));
    assert!((0..2000).any(|_| room.tick(1).shows("Leaderboard")));
    assert_shows(room.type_text("ey").tick(RISE_TICKS), "Final scores");
    room.press(Key::Enter).press(Key::Left).press(Key::Enter);
    assert_shows(room.sit(bob), "Question 1 of 1");
}

#[test]
fn with_a_host_no_guest_has_control_even_when_the_host_is_away() {
    let (mut room, [host, ada, _], _home) = class("");
    assert_shows(&room, "ssh -p 2222 NAME@192.0.2.117");
    assert_shows(&room, "Lobby: 2 guests");
    room.sit(host).send(Event::Departed).sit(ada);
    let before = room.tick(1).screen();
    assert_eq!(room.type_text("\nlgxe").screen(), before);
    assert_shows(&room, "The host is away");
    room.join_as_host();
    let before = room.press(Key::Enter).sit(ada).screen();
    assert!(!room.shows("The host is away"));
    let after = room.type_text("\np+g").screen();
    assert_eq!(after.replace("Answer with 1-4 ", "Question 1 of 15"), before);
}

#[test]
fn a_personal_code_shows_to_its_guest_alone() {
    let (mut room, [host, ada, bob], _home) = class("trivia");
    for keys in ["", "\n", "c", "\n", "ey"] {
        room.sit(host).type_text(keys);
        assert_eq!(
            [host, ada, bob].map(|seat| room.sit(seat).shows("code2")),
            [false, true, false]
        );
    }
}

#[test]
fn a_guest_who_cannot_see_leads_nothing_until_their_window_grows() {
    let (mut room, _home) = serve("trivia");
    let [ada, bob] = ["Ada", "Bob"].map(|name| room.join(name));
    room.sit(ada).resize(39, 16).press(Key::Enter);
    assert_shows(room.sit(bob), "Press Enter to start");
    room.sit(ada).resize(40, 16).tick(1);
    assert_shows(room.sit(bob), "Waiting for Ada to start");
}

#[test]
fn nicknames_hide_every_name_and_last_through_rejoining() {
    let (mut room, [host, ada, _], _home) = class("snake --nicknames");
    let nickname = |room: &Harness| {
        room.scene::<Room>()
            .unwrap()
            .roster
            .all()
            .min_by_key(|guest| guest.seat)
            .unwrap()
            .name
            .clone()
    };
    let before = nickname(&room);
    room.sit(ada).send(Event::Departed).reconnect();
    assert_eq!(nickname(&room), before);
    for keys in ["", "\n", "c", "\n", "ey", "g"] {
        room.sit(host).type_text(keys);
        for seat in [ada, host] {
            let mut screen = room.sit(seat).screen();
            if seat == ada {
                // She needs her own sign-in name to come back.
                screen = screen.replace("Rejoin: Ada", "");
            }
            assert!(
                screen.contains(&before) && !screen.contains("Ada") && !screen.contains("Bob"),
                "{screen}"
            );
        }
    }
    assert_shows(room.type_text("s"), "Ada");
}

#[test]
fn a_new_name_is_checked_and_lasts_through_rejoining() {
    let (mut room, [_, ada, _], _home) = class("trivia");
    assert_shows(room.type_text("grbob\n"), "Another guest has that name.");
    assert_shows(room.press(Key::Ctrl('u')).type_text(" \n"), "A name cannot be empty.");
    room.type_text("Quixote\n").sit(ada).send(Event::Departed).reconnect();
    assert_shows(&room, "► Quixote");
    room.join("quixote");
    assert!(room.shows("Lobby: 3 guests") && !room.shows("► quixote"));
}

#[test]
fn a_removed_guest_is_gone_from_every_screen_and_only_after_a_yes() {
    let (mut room, [host, ada, bob], _home) = class("snake");
    room.type_text("\ngd").sit(bob).send(Event::Departed).sit(host).type_text("n");
    assert_eq!(row_with(&room, "Ada"), "► Ada here, 0 ms delay");
    assert_eq!(row_with(room.type_text("jdy"), "removed"), "► (hidden) removed");
    for keys in ["", "g", "c", "\n", "ey"] {
        assert!(!room.sit(host).type_text(keys).shows("Bob") && !room.sit(ada).shows("Bob"));
    }
}

#[test]
fn the_host_steps_through_the_addresses_and_a_path_keeps_its_slash() {
    let page = |url: &str| WebInvitation { url: url.into(), qr_code: None };
    let pages = vec![page("http://192.0.2.117:8080/"), page("https://example.org/quiz/")];
    let invitation = Invitation { pages, ..invitation() };
    let (mut room, _home) = inviting(invitation, Theme::default(), "--present");
    room.join_as_host();
    assert_eq!(row_with(&room, "Join at"), "Join at 192.0.2.117:8080");
    assert_eq!(row_with(room.type_text("a"), "Join at"), "Join at https://example.org/quiz/");
    assert_shows(&room, "NAME@192.0.2.8");
}

#[test]
fn the_final_scores_scroll_to_the_last_of_64() {
    let (mut room, _home) = serve("snake --present");
    let (host, seats) = (room.join_as_host(), crowd(&mut room));
    room.sit(host).type_text("\ney").tick(RISE_TICKS);
    for seat in [host, seats[5]] {
        assert!(!room.sit(seat).resize(40, 16).shows(&long_name(63)));
        assert_shows(room.press(Key::End), &long_name(63));
    }
}

#[test]
fn the_lobby_sets_snakes_level_and_map_unless_a_flag_has() {
    let (mut room, [_, ada, _], _home) = class("snake");
    assert_shows(room.type_text("vv"), "Level: Hard   Map: Hard");
    assert_shows(room.type_text("k"), "Level: Hard   Map: Wormholes");
    assert_shows(room.sit(ada).type_text("vj"), "Level: Hard   Map: Wormholes");

    let (mut room, _, _home) = class("snake --level moderate --map arena");
    assert_shows(room.type_text("vj"), "Level: Moderate   Map: Arena");
    assert!(!room.shows("v level"));
}

#[test]
fn a_guest_in_charge_can_tap_the_level_on_the_smallest_screen() {
    let (mut room, _home) = serve("");
    room.join("Ada");
    room.resize(40, 16).tick(1).press(Key::Right);
    click(&mut room, "v level");
    assert_shows(&room, "Level: Moderate");
}

#[test]
fn the_hosts_lobby_has_the_fingerprint_and_says_how_to_let_others_in() {
    let how_to_open = Some("Add a flag.".into());
    let closed = Invitation { how_to_open, ..invitation() };
    let (mut room, _home) = inviting(closed, Theme::default(), "--present");
    room.join_as_host();
    assert_shows(&room, &invitation().fingerprint);
    assert_shows(&room, "Only this machine can join. Add a flag.");
    assert_eq!(room.screen().matches("k3mw9ach").count(), 1);
}

#[test]
fn a_class_that_has_played_and_gone_is_forgotten() {
    let (mut room, [host, ada, bob], _home) = class("trivia");
    room.type_text("grQuixote\n").press(Key::Esc).type_text("\ney").tick(RISE_TICKS);
    room.press(Key::Enter).sit(ada).send(Event::Departed).tick(1).reconnect();
    assert_shows(&room, "► Quixote");
    for seat in [ada, bob] {
        room.sit(seat).send(Event::Departed).tick(1);
    }
    room.join("ada");
    assert_eq!(row_with(room.sit(host).type_text("g"), "delay"), "► ada here, 0 ms delay");
    assert!(!room.shows("Bob"));
}

#[test]
fn every_board_on_the_projector_has_its_scores() {
    let (mut room, _home) = serve("snake --present");
    let host = room.join_as_host();
    let names = Vec::from_iter((0..12).map(long_name));
    names.iter().for_each(|name| _ = room.join(name));
    room.sit(host).resize(200, 55).press(Key::Enter);
    names.iter().for_each(|name| assert_shows(&room, &format!("{name} 0")));
}

/// Checks what each seat sees in windows from the smallest to the largest.
#[track_caller]
fn assert_tidy(room: &mut Harness, seats: &[Seat], sizes: &[(i32, i32)], has_colors: bool) {
    for &seat in seats {
        for &(width, height) in sizes {
            room.sit(seat).resize(width, height);
            assert_eq!(room.hidden_text(), [""; 0], "in\n{}", room.screen());
            if has_colors {
                assert_contrast(room, false);
            }
        }
        room.resize(80, 24);
    }
}

/// Takes a host and so many guests through every screen of both games, and checks each.
fn tour(mut room: Harness, guests: usize, sizes: &[(i32, i32)], has_colors: bool) {
    let host = room.join_as_host();
    let seats = Vec::from_iter((0..guests).map(|number| room.join(&long_name(number))));
    let guest = seats[guests - 1];
    #[rustfmt::skip]
    let steps = [
        (host, "", "Lobby"), (host, "?", "Help"), (host, "?g", "Guests"), (host, "r", "New name"),
        (host, "\n", "cannot be empty"), (host, "Q\nd", "Remove Q"), (host, "nf", "Release Q"),
        (host, "ngx", "locked"), (host, "x\n", "Question 1"), (guest, "q", "Leave the game?"),
        (guest, "1a", "Question 1"), (host, "p", "Question 1"), (host, "c", "The answer is"),
        (guest, "?", "Help"), (guest, "?", "The answer is"), (host, "\n", "Leaderboard"),
        (host, "ey", "Final scores"), (host, "\nl", "Level"), (host, "\n", "Get ready"),
        (host, "p", "Paused"), (host, "pe", "End this game?"), (host, "nc", "stopped early"),
        (host, "\n", "Leaderboard"), (host, "ey", "Final scores"),
    ];
    for (seat, keys, text) in steps {
        room.sit(seat).type_text(keys);
        if text == "Final scores" {
            room.tick(RISE_TICKS);
        }
        assert_shows(&room, text);
        assert_tidy(&mut room, &[host, guest], sizes, has_colors);
    }
}

#[test]
fn every_screen_is_whole_from_a_phone_to_a_projector() {
    tour(serve("--present").0, 5, &[(40, 16), (59, 19), (80, 24), (100, 30), (200, 55)], true);
}

#[test]
fn the_lobby_has_room_for_a_qr_code_and_latecomers_always_see_the_way_in() {
    let web_lobby = || {
        // The size of the code for this address.
        let qr_code = Picture::from_rgba(37, 37, &[255; 4 * 37 * 37]).ok().map(QrCode);
        let pages = vec![WebInvitation { url: "http://192.0.2.117:8080/".into(), qr_code }];
        inviting(Invitation { pages, ..invitation() }, Theme::default(), "--host-code chalk")
    };
    let (mut room, _home) = web_lobby();
    let host = room.join_as_host();
    let guests = crowd(&mut room);
    assert_tidy(&mut room, &[host, guests[0]], &[(40, 16), (80, 24), (120, 40), (200, 55)], true);
    room.sit(host).resize(80, 24);
    assert_shows(&room, "ssh -p 2222 NAME@192.0.2.117");
    for keys in ["", "\n", "c", "\n", "ey"] {
        assert_shows(room.type_text(keys), "192.0.2.117:8080");
        assert_shows(&room, "k3mw9ach");
    }
}

#[test]
fn every_screen_is_whole_with_64_guests() {
    tour(serve("--present").0, 64, &[(40, 16), (80, 24), (200, 55)], false);
}

#[test]
fn every_screen_is_whole_in_ascii() {
    let room = serve("--present").0.with_profile(Profile::default().with_ascii());
    tour(room, 2, &[(40, 16), (80, 24), (132, 43)], false);
}

#[test]
fn every_screen_is_legible_in_every_theme() {
    for theme in [Theme::Light, Theme::Colorblind] {
        tour(themed(theme, "--present").0, 5, &[(80, 24)], true);
    }
}
