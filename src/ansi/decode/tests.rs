//! The decoder, sequence by sequence and on seeded noise.

use super::Decoder;
use crate::Rng;
use crate::input::{Button, Event, Key, MouseAction, Report};

fn decode(reads: &[&[u8]]) -> Vec<Report> {
    let (mut decoder, mut reports) = (Decoder::default(), Vec::new());
    reads.iter().for_each(|bytes| decoder.feed(bytes, &mut reports));
    decoder.expire(&mut reports);
    reports.retain(|report| !matches!(report, Report::Modifiers(_)));
    reports
}

#[test]
fn modifiers_come_just_before_their_arrow_or_click() {
    use crate::input::Modifiers;
    for (bytes, modifiers) in [
        (&b"\x1b[1;2A"[..], Modifiers::SHIFT),
        (b"\x1b[3;7~", Modifiers::CTRL | Modifiers::ALT),
        (b"\x1b[<16;1;1M", Modifiers::CTRL),
        (b"\x1b[M(!!", Modifiers::ALT),
    ] {
        let mut reports = Vec::new();
        Decoder::default().feed(bytes, &mut reports);
        assert!(
            matches!(reports[..], [Report::Modifiers(found), Report::Event(_)] if found == modifiers)
        );
    }
}

/// Whole sequences, each with what it means.
fn table() -> Vec<(&'static [u8], Option<Report>)> {
    let key = |key: Key| Some(Report::from(key));
    let event = |event| Some(Report::Event(event));
    let mouse = |action, x, y| event(Event::Mouse(action, x, y));
    vec![
        (b"a", key(Key::Char('a'))),
        ("é".as_bytes(), key(Key::Char('é'))),
        ("😀".as_bytes(), key(Key::Char('😀'))),
        (b"\r", key(Key::Enter)),
        (b"\x08", key(Key::Backspace)),
        (b"\x03", key(Key::Ctrl('c'))),
        (b"\x1bx", key(Key::Alt('x'))),
        (b"\x1b[A", key(Key::Up)),
        (b"\x1bOA", key(Key::Up)),
        (b"\x1b[1;A", key(Key::Up)),
        (b"\x1b[1;5D", key(Key::Left)),
        (b"\x1b[Z", key(Key::BackTab)),
        (b"\x1b[3$", key(Key::Delete)),
        (b"\x1b[6~", key(Key::PageDown)),
        (b"\x1bOP", key(Key::F(1))),
        (b"\x1b[11~", key(Key::F(1))),
        (b"\x1b[[A", key(Key::F(1))),
        (b"\x1b[P", key(Key::F(1))),
        (b"\x1b[24~", key(Key::F(12))),
        (b"\x1b[99;5u", key(Key::Ctrl('c'))),
        (b"\x1b[1089::99;5u", key(Key::Ctrl('c'))),
        (b"\x1b[49:33;2u", key(Key::Char('!'))),
        (b"\x1b[97;65u", key(Key::Char('A'))),
        (b"\x1b[13u", key(Key::Enter)),
        (b"\x1b[27u", key(Key::Esc)),
        (b"\x1b[57400u", key(Key::Char('1'))),
        (b"\x1b[119;1:2u", key(Key::Char('w'))),
        (b"\x1b[27;5;1078~", key(Key::Ctrl('ж'))),
        (b"\x1b[1;1:3A", event(Event::Release(Key::Up))),
        (b"\x1b[<0;10;5M", mouse(MouseAction::Press(Button::Left), 9, 4)),
        (b"\x1b[<2;1;1m", mouse(MouseAction::Release(Button::Right), 0, 0)),
        (b"\x1b[<32;2;1M", mouse(MouseAction::Drag(Button::Left), 1, 0)),
        (b"\x1b[<65;1;1M", mouse(MouseAction::WheelDown, 0, 0)),
        (b"\x1b[M q!", mouse(MouseAction::Press(Button::Left), 80, 0)),
        (b"\x1b[200~q\x1b[A\r\nb\x1b[201~", event(Event::Paste("q[A\nb".into()))),
        (b"\x1b[O", Some(Report::FocusLost)),
        (b"\x1b[?15u", Some(Report::ReleasesSupported)),
        (b"\x1b[I", None),
        (b"\x1b[57427~", None),
        (b"\x1b[57441;2u", None),
        (b"\x1b[256~", None),
        (b"\x1b[1M", None),
        (b"\x1b[<0;-1;5M", None),
        (b"\x1b[<0;70000;5M", None),
        (b"\x1b[?62;4c", Some(Report::QueryAnswered)),
        (b"\x1b[?2026;2$y", None),
        (b"\x1b[1;1R", None),
        (b"\x1b]11;rgb:0/0/0\x07", None),
        (b"\x1bP>|tmux 3.3\x1b\\", None),
        (b"\xff", None),
        (b"\xed\xa0\x80", None),
    ]
}

#[test]
fn every_sequence_reads_the_same_wherever_it_is_split() {
    for (bytes, meaning) in table() {
        let expected: Vec<_> = meaning.into_iter().chain([Key::Char('z').into()]).collect();
        for at in 0..=bytes.len() {
            let reports = decode(&[&bytes[..at], &bytes[at..], b"z"]);
            assert_eq!(reports, expected, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn esc_is_a_key_when_no_sequence_follows() {
    let keys = |keys: &[Key]| keys.iter().map(|&key| Report::from(key)).collect::<Vec<_>>();
    assert_eq!(decode(&[b"a\x1b"]), keys(&[Key::Char('a'), Key::Esc]));
    assert_eq!(decode(&[b"\x1b\x1b"]), keys(&[Key::Esc, Key::Esc]));
    assert_eq!(decode(&[b"\x1b\x1b[A"]), keys(&[Key::Esc, Key::Up]));
    assert_eq!(decode(&[b"\x1b\r"]), keys(&[Key::Esc, Key::Enter]));
}

#[test]
fn a_broken_sequence_costs_no_later_key() {
    for broken in [&b"\x1b["[..], b"\x1bO", b"\x1b[<", b"\x1b[1", b"\xe9", b"\x1b[M"] {
        assert_eq!(decode(&[broken, b"\x1b[B"]), [Key::Down.into()]);
        assert_eq!(decode(&[broken, b"\x03"]), [Key::Ctrl('c').into()]);
    }
    assert_eq!(decode(&[b"\x1bPq"]), [Key::Alt('P').into(), Key::Char('q').into()]);
    assert_eq!(decode(&[b"\xe9a"]), [Key::Char('a').into()]);
}

#[test]
fn a_long_paste_arrives_whole_in_bounded_pieces() {
    let text = "añ😀\r\n".repeat(5000);
    let mut pasted = String::new();
    for report in decode(&[b"\x1b[200~", text.as_bytes(), b"\x1b[201~"]) {
        let Report::Event(Event::Paste(piece)) = report else { panic!("{report:?}") };
        assert!(piece.len() < 5000);
        pasted += &piece;
    }
    assert_eq!(pasted, text.replace('\r', ""));
}

#[test]
fn random_sequences_are_never_lost_doubled_or_reordered() {
    let (table, mut rng) = (table(), Rng::new(1));
    for _ in 0..200 {
        let chosen: Vec<_> = (0..50).map(|_| &table[rng.below(table.len())]).collect();
        let stream: Vec<u8> = chosen.iter().flat_map(|entry| entry.0).copied().collect();
        let reads: Vec<_> = stream.chunks(1 + rng.below(9)).collect();
        let expected: Vec<_> = chosen.iter().filter_map(|entry| entry.1.clone()).collect();
        assert_eq!(decode(&reads), expected);
    }
}

#[test]
fn after_any_noise_ctrl_c_works_at_once_and_any_key_after_a_silence() {
    let (table, mut rng) = (table(), Rng::new(2));
    for round in 0..4000 {
        let (mut decoder, mut reports) = (Decoder::default(), Vec::new());
        for _ in 0..rng.below(20) {
            let bytes = table[rng.below(table.len())].0;
            decoder.feed(&bytes[..rng.below(bytes.len() + 1)], &mut reports);
            decoder.feed(&rng.next_u64().to_le_bytes()[..rng.below(4)], &mut reports);
        }
        let (byte, key) = if round % 2 == 0 { (3, Key::Ctrl('c')) } else { (b'z', Key::Char('z')) };
        if byte != 3 && decoder.timeout().is_some() {
            decoder.expire(&mut reports);
        }
        decoder.feed(&[byte], &mut reports);
        assert_eq!(reports.last(), Some(&key.into()));
    }
}
