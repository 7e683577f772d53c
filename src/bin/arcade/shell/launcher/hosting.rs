//! The dialog that starts a presented party from the launcher.

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::rc::Rc;

use arcade::Context;

use super::question_files::QuestionFiles;
use crate::shell::app::App;
use crate::shell::dialog::Dialog;
use crate::shell::{help, theme};
use crate::storage::printable;

pub const TITLE: &str = "Host a party";
/// The command that installs a build that can host.
pub const INSTALL_FOR_HOSTING: &str = "cargo install --path . --locked --features web";

/// The party that the host has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyPlan {
    /// Where it listens, which decides who can reach it.
    pub address: Ipv4Addr,
    /// The file to play in place of the built-in questions.
    pub questions: Option<PathBuf>,
}

/// Where the launcher leaves its plan for a party, which starts once the launcher has ended.
pub type PartyRequest = Rc<RefCell<Option<PartyPlan>>>;

/// Asks before a party with some questions is opened to the network, or says how to get a build that
/// can host.
pub fn dialog(app: &App, request: &PartyRequest, questions: Option<PathBuf>) -> Dialog {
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
    let start = |address| {
        let request = request.clone();
        let plan = PartyPlan { address, questions: questions.clone() };
        move |cx: &mut Context| {
            request.replace(Some(plan.clone()));
            cx.quit();
        }
    };
    let choose_file = {
        let app = app.clone();
        let request = request.clone();
        move |cx: &mut Context| cx.replace(QuestionFiles::new(&app, &request))
    };
    let file = questions.as_ref().and_then(|path| path.file_name());
    let file = file.map_or("built in".into(), |name| printable(&name.to_string_lossy()));
    let question =
        "Open the game to your network? Anyone on it who has the join code can then play.";
    dialog
        .line(question, theme::TEXT)
        .line(format_args!("Questions: {file}"), theme::ACCENT)
        .choice("No, only this machine", &[], start(Ipv4Addr::LOCALHOST))
        .choice("Yes, open it", &[], start(Ipv4Addr::UNSPECIFIED))
        .choice("Choose a question file", &[], choose_file)
        .or_back()
}

/// Says how a party ended, or why it did not start.
pub fn outcome(app: &App, lines: &str) -> Dialog {
    let dialog = Dialog::new(app, &help::ARCADE, TITLE);
    lines.lines().fold(dialog, |dialog, line| dialog.line(line, theme::TEXT)).or_back()
}

#[cfg(all(test, feature = "ssh"))]
mod tests;
