//! The launcher's party, which is `arcade serve --present` with arguments that nobody has to type.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use clap::{Args, Command};

use super::{Ending, ServeArgs};
use crate::games::trivia;
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::typed;
use crate::shell::launcher::{PartyOutcome, PartyPlan, Selection};
use crate::storage::BeforeTerminal;

/// The ports that are tried first.
const SSH_PORT: u16 = 2222;
const WEB_PORT: u16 = 8080;
/// How many ports, or names for the results, are tried.
const TRIES: u16 = 20;

/// How a party ended.
pub enum PartyEnd {
    /// The host wants the launcher back, with any marks.
    Stopped(Option<PartyOutcome>),
    Quit,
}

/// Presents a party until the host ends it.
pub fn run(plan: PartyPlan, app: &App, before: &BeforeTerminal) -> Result<PartyEnd, CliError> {
    let address = plan.address;
    let listen = format!("--listen={address}:{}", free_port(address, SSH_PORT));
    let mut words: Vec<OsString> = vec!["serve".into(), "--present".into(), listen.into()];
    if cfg!(feature = "web") {
        words.push(format!("--web={}", free_port(address, WEB_PORT)).into());
    }
    let quiz = &plan.quiz;
    let selection = match quiz.selection {
        Selection::SomeShuffled => &[][..],
        Selection::AllInOrder => &["--questions=all", "--in-order"],
        Selection::AllShuffled => &["--questions=all"],
    };
    words.extend(selection.iter().map(OsString::from));
    words.extend(quiz.timer.map(|seconds| format!("--timer={seconds}").into()));
    words.extend(quiz.has_flat_scores.then(|| "--no-speed-bonus".into()));
    let results = results_path(&app.folders.data);
    for (flag, path) in [("--file", &quiz.file), ("--results", &results)] {
        words.extend(path.iter().flat_map(|path| [flag.into(), path.into()]));
    }
    let last_game = results.as_deref().map_or(0, trivia::last_game);

    let matches = ServeArgs::augment_args(Command::new("serve")).get_matches_from(words);
    let args = ServeArgs { is_from_launcher: true, ..typed(&matches)? };
    if super::run(&args, &matches, app, before)? == Ending::Quit {
        return Ok(PartyEnd::Quit);
    }
    Ok(PartyEnd::Stopped(results.and_then(|path| {
        let marks = trivia::marks_after(last_game, &path, before)?;
        Some(PartyOutcome::Marks(marks, path))
    })))
}

/// The first free port from the usual one, or else 0, which leaves the choice to the system.
fn free_port(address: Ipv4Addr, usual: u16) -> u16 {
    (usual..usual + TRIES).find(|&port| TcpListener::bind((address, port)).is_ok()).unwrap_or(0)
}

/// `results.csv` in a folder, or `results-2.csv` and so on if another party is writing that, or a
/// spreadsheet has changed it. A party in a folder that cannot be written keeps none.
fn results_path(folder: &Path) -> Option<PathBuf> {
    std::fs::create_dir_all(folder).ok()?;
    let later = (2..=TRIES).map(|number| format!("results-{number}.csv"));
    let names = ["results.csv".into()].into_iter().chain(later);
    names.map(|name: String| folder.join(name)).find(|path| trivia::can_keep_results(path))
}
