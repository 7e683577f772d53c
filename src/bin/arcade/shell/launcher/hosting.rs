//! The dialog that starts a presented party from the launcher.

use std::cell::Cell;
use std::rc::Rc;

use arcade::Context;

use crate::shell::app::App;
use crate::shell::dialog::Dialog;
use crate::shell::{help, theme};

const TITLE: &str = "Host a party";
/// The command that installs a build that can host.
pub const INSTALL_FOR_HOSTING: &str = "cargo install --path . --locked --features web";

/// Who can reach a hosted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    Network,
}

/// Where the launcher leaves its request for a party, which starts once the launcher has ended.
pub type PartyRequest = Rc<Cell<Option<Reach>>>;

/// Asks before a party is opened to the network, or says how to get a build that can host.
pub fn dialog(app: &App, request: &PartyRequest) -> Dialog {
    let dialog = Dialog::new(app, &help::ARCADE, TITLE);
    if !cfg!(feature = "ssh") {
        return dialog
            .line(
                "This build cannot host. For one that can, run this in the source folder:",
                theme::TEXT,
            )
            .line(INSTALL_FOR_HOSTING, theme::ACCENT)
            .or_back();
    }
    let start = |reach| {
        let request = request.clone();
        move |cx: &mut Context| {
            request.set(Some(reach));
            cx.quit();
        }
    };
    let question =
        "Open the game to your network? Anyone on it who has the join code can then play.";
    dialog
        .line(question, theme::TEXT)
        .choice("No, only this machine", &[], start(Reach::ThisMachine))
        .choice("Yes, open it", &[], start(Reach::Network))
        .or_back()
}

#[cfg(all(test, feature = "ssh"))]
mod tests {
    use arcade::{Harness, Key};

    use super::*;

    #[test]
    fn the_network_is_opened_only_on_a_yes() {
        let home = tempfile::tempdir().unwrap();
        for (keys, expected) in [
            (&[Key::Enter][..], Some(Reach::ThisMachine)),
            (&[Key::Down, Key::Enter], Some(Reach::Network)),
            (&[Key::Esc], None),
        ] {
            let request = PartyRequest::default();
            let mut game = Harness::new(dialog(&App::in_folder(home.path()), &request));
            keys.iter().for_each(|&key| _ = game.press(key));
            assert_eq!((request.get(), game.is_running()), (expected, false));
        }
    }
}
