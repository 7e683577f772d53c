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
        let mut game = Harness::new(dialog(&App::in_folder(home.path()), &request, None));
        keys.iter().for_each(|&key| _ = game.press(key));
        assert_eq!((request.take().map(|plan| plan.address), game.is_running()), (expected, false));
    }
}
