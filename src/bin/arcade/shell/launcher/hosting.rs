//! The dialogs that start a hosted game from the launcher.

use std::cell::Cell;
use std::rc::Rc;

use arcade::Context;

use crate::shell::app::App;
use crate::shell::dialog::Dialog;
use crate::shell::{help, theme};

const TITLE: &str = "Host a party";

/// Who can reach a hosted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    Network,
}

/// A game to host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Party {
    /// The game's subcommand.
    pub game: &'static str,
    pub reach: Reach,
}

/// Where the launcher leaves the game to host, which starts once the launcher has ended.
pub type PartyRequest = Rc<Cell<Option<Party>>>;

/// The choice of game, or how to get a build that can host.
pub fn first_dialog(app: &App, request: &PartyRequest) -> Dialog {
    let dialog = Dialog::new(app, &help::ARCADE, TITLE);
    if !cfg!(feature = "ssh") {
        return dialog
            .line(
                "This build cannot host. For one that can, run this in the source folder:",
                theme::TEXT,
            )
            .line("cargo install --path . --locked --features ssh", theme::ACCENT)
            .or_back();
    }
    let games = app.games.iter().filter(|game| game.hosted.is_some());
    let with_games = games.fold(dialog.line("Which game?", theme::TEXT), |dialog, game| {
        let (app, request) = (app.clone(), request.clone());
        dialog.choice(game.name, &[], move |cx| {
            cx.replace(reach_dialog(&app, &request, game.command))
        })
    });
    with_games.or_back()
}

/// Asks before a game is opened to the network.
fn reach_dialog(app: &App, request: &PartyRequest, game: &'static str) -> Dialog {
    let start = |reach| {
        let request = request.clone();
        move |cx: &mut Context| {
            request.set(Some(Party { game, reach }));
            cx.quit();
        }
    };
    let question =
        "Open the game to your network? Anyone on it who has the join code can then play.";
    Dialog::new(app, &help::ARCADE, TITLE)
        .line(question, theme::TEXT)
        .choice("No, only this machine", &[], start(Reach::ThisMachine))
        .choice("Yes, open it", &[], start(Reach::Network))
        .or_back()
}
