use super::*;

#[test]
fn every_key_reads_back_from_its_name() {
    let others = [Key::Char('+'), Key::Char('F'), Key::Ctrl(' '), Key::Alt('+'), Key::F(12)];
    for key in NAMES.map(|(_, key)| key).into_iter().chain(others) {
        assert_eq!(key.to_string().parse(), Ok(key));
    }
    assert_eq!("Ctrl+S".parse(), Ok(Key::Ctrl('s')));
    assert!(["", "f0", "ctrl+up", "upp", "\x1b"].iter().all(|text| text.parse::<Key>().is_err()));
}
