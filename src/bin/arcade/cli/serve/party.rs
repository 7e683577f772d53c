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
use crate::shell::launcher::PartyPlan;
use crate::storage::BeforeTerminal;

/// The ports that are tried first.
const SSH_PORT: u16 = 2222;
const WEB_PORT: u16 = 8080;
/// How many ports, or names for the results, are tried.
const TRIES: u16 = 20;

/// How a party ended.
pub enum PartyEnd {
    /// The host wants the launcher back. If the party left results, `advice` says where.
    Stopped {
        advice: Option<String>,
    },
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
    let results = results_path(&app.folders.data);
    for (flag, path) in [("--file", &plan.questions), ("--results", &results)] {
        words.extend(path.iter().flat_map(|path| [flag.into(), path.into()]));
    }
    let length = |path: &PathBuf| path.metadata().map_or(0, |found| found.len());
    let length_before = results.as_ref().map_or(0, length);

    let matches = ServeArgs::augment_args(Command::new("serve")).get_matches_from(words);
    let args = ServeArgs { is_from_launcher: true, ..typed(&matches)? };
    if super::run(&args, &matches, app, before)? == Ending::Quit {
        return Ok(PartyEnd::Quit);
    }
    let grown = results.filter(|path| length(path) > length_before);
    Ok(PartyEnd::Stopped { advice: grown.map(|path| trivia::marks_advice(&path).join("\n")) })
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
