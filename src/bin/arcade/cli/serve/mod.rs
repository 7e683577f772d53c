//! `arcade serve`: games for guests who join with ssh.
//!
//! Only `hosting` needs the `ssh` feature, so the scenes are built and tested without it too.

#[cfg_attr(not(feature = "ssh"), path = "no_hosting.rs")]
mod hosting;

use std::net::SocketAddr;

use clap::{ArgMatches, Args, Command};

use crate::games::{self, GAMES};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::typed;
use crate::shell::launcher::{Party, Reach};
use crate::storage::BeforeTerminal;

/// The heading in the help of the flags that every game takes.
const HEADING: &str = "Options for hosting";

/// The arguments of `arcade serve`.
#[derive(Debug, clap::Args)]
#[command(subcommands = game_commands(), subcommand_required = true, arg_required_else_help = true)]
pub struct ServeArgs {
    /// Where to listen: 0.0.0.0:2222 opens the game to your network, and port 0 takes a free one
    #[arg(long, global = true, value_name = "ADDR:PORT", default_value = "127.0.0.1:2222")]
    #[arg(help_heading = HEADING)]
    listen: SocketAddr,
    /// The join code, which guests give as their ssh password [default: a random one]
    #[arg(long, global = true, value_parser = typeable, help_heading = HEADING)]
    code: Option<String>,
}

/// The subcommand of each game that can be hosted.
fn game_commands() -> impl Iterator<Item = Command> {
    GAMES.iter().filter_map(|game| Some(game.hosted.as_ref()?.definition(game.command)))
}

/// Hosts the game that the matches name, until a signal ends the process.
pub fn run(
    args: &ServeArgs,
    matches: &ArgMatches,
    app: &App,
    before: &BeforeTerminal,
) -> Result<(), CliError> {
    let (name, matches) = matches.subcommand().unwrap_or(("", matches));
    let hosted = games::named(name).and_then(|game| game.hosted.as_ref());
    let hosted = hosted.ok_or_else(|| CliError::Usage("name a game to host".into()))?;
    hosting::host(name, args, app, || (hosted.run)(matches, app, before))
}

/// Hosts the game that was chosen in the launcher, as its command would.
pub fn run_party(party: Party, app: &App, before: &BeforeTerminal) -> Result<(), CliError> {
    let mut words = vec!["serve", party.game];
    if party.reach == Reach::Network {
        words.extend(["--listen", "0.0.0.0:2222"]);
    }
    let matches = ServeArgs::augment_args(Command::new("serve")).get_matches_from(words);
    run(&typed(&matches)?, &matches, app, before)
}

/// Accepts a code that can be typed at a password prompt.
fn typeable(code: &str) -> Result<String, &'static str> {
    if code.trim().is_empty() || code.contains(char::is_control) {
        return Err("a code needs a visible character, and cannot have control characters");
    }
    Ok(code.into())
}
