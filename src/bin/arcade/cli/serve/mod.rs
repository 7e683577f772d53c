//! `arcade serve`: games for guests who join with ssh, or from a browser.
//!
//! Only `hosting` needs the `ssh` feature, so the scenes are built and tested without it too.

#[cfg_attr(not(feature = "ssh"), path = "no_hosting.rs")]
mod hosting;
pub mod party;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};

use crate::games::HOSTED_GAMES;
use crate::party::game::HostedEntry;
use crate::party::invitation::Invitation;
use crate::party::naming::Naming;
use crate::party::room::Room;
use crate::party::roster::{Control, Roster};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::launcher::INSTALL_FOR_HOSTING;
use crate::storage::BeforeTerminal;

/// The heading in the help of the flags that every game takes.
const HEADING: &str = "Options for hosting";

/// The arguments of `arcade serve`.
#[derive(Debug, Args)]
#[command(subcommands = game_commands(), args = party_arguments())]
pub struct ServeArgs {
    /// Where to listen: 0.0.0.0:2222 opens the game to your network, and port 0 takes a free one
    #[arg(long, global = true, value_name = "ADDR:PORT", default_value = "127.0.0.1:2222")]
    #[arg(help_heading = HEADING)]
    listen: SocketAddr,
    /// Also let guests join from a browser, on this port of the --listen address
    #[arg(long, global = true, value_name = "PORT", help_heading = HEADING)]
    web: Option<u16>,
    /// The page's address to show, when it is behind a proxy or a tunnel
    #[arg(long, global = true, value_name = "URL", value_parser = page_url, help_heading = HEADING)]
    web_url: Option<String>,
    /// The join code, which guests give on the page or as their ssh password [default: a random one]
    #[arg(long, global = true, value_parser = typeable, help_heading = HEADING)]
    code: Option<String>,
    /// Run the game from this terminal, on a screen fit for a projector
    #[arg(long, global = true, help_heading = HEADING)]
    present: bool,
    /// A second password, which gives whoever signs in with it the host's screen
    #[arg(long, global = true, value_name = "CODE", value_parser = typeable)]
    #[arg(help_heading = HEADING)]
    host_code: Option<String>,
    /// Show a generated name for each guest, in place of the one that they signed in with
    #[arg(long, global = true, help_heading = HEADING)]
    nicknames: bool,
    /// Whether the launcher made these arguments, so that the host has typed none.
    #[arg(skip)]
    is_from_launcher: bool,
}

/// How the host ended a server.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only a server ends"))]
pub enum Ending {
    /// With `q`.
    Stopped,
    /// With a key that quits from anywhere.
    Quit,
}

impl ServeArgs {
    /// An empty roster by these arguments.
    fn roster(&self) -> Roster {
        let has_host = self.present || self.host_code.is_some();
        let control = if has_host { Control::Host } else { Control::FirstGuest };
        Roster::new(control, if self.nicknames { Naming::Nicknames } else { Naming::Own })
    }
}

/// The subcommand of each game that can be hosted.
fn game_commands() -> impl Iterator<Item = Command> {
    HOSTED_GAMES.iter().map(|game| game.subcommand.definition(game.command))
}

/// Every game's arguments, for a party that names no game. Files get a flag there, so that a
/// misspelt game is not taken for one.
fn party_arguments() -> Vec<Arg> {
    let of_game = |game: &'static HostedEntry| {
        let command = game.subcommand.definition(game.command);
        let adapt = |argument: &Arg| {
            let argument = argument.clone().help_heading(game.party_heading);
            if argument.is_positional() { argument.long("file") } else { argument }
        };
        command.get_arguments().map(adapt).collect::<Vec<_>>()
    };
    HOSTED_GAMES.iter().flat_map(of_game).collect()
}

/// Hosts the game that the matches name, or else all of them, until the server is stopped.
pub fn run(
    args: &ServeArgs,
    matches: &ArgMatches,
    app: &App,
    before: &BeforeTerminal,
) -> Result<Ending, CliError> {
    let [host_code, code] =
        [&args.host_code, &args.code].map(|code| Some(code.as_ref()?.to_lowercase()));
    if host_code.is_some() && host_code == code {
        return Err(CliError::Usage("--host-code must differ from the join code".into()));
    }
    if args.web_url.is_some() && args.web.is_none() {
        return Err(CliError::Usage(
            "--web-url needs --web PORT, the port that it leads to".into(),
        ));
    }
    if args.web.is_some() && !cfg!(feature = "web") {
        return Err(CliError::Other(format!(
            "--web needs the `web` feature, which this build lacks. To get it, run this in the \
             source folder: {INSTALL_FOR_HOSTING}"
        )));
    }
    let name = matches.subcommand_name();
    let is_given =
        |flag: &Arg| matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine);
    if let Some((name, flag)) = name.zip(party_arguments().into_iter().find(is_given)) {
        let flag = flag.get_long().unwrap_or_default();
        let cause =
            format!("--{flag} cannot come before '{name}': a game's own arguments follow its name");
        return Err(CliError::Usage(cause));
    }
    hosting::host(name.unwrap_or("a party"), args, app, || prepare(args, matches, app, before))
}

/// Reads what the games need, and returns what makes their room once the server listens.
fn prepare<'a>(
    args: &'a ServeArgs,
    matches: &ArgMatches,
    app: &'a App,
    before: &BeforeTerminal,
) -> Result<impl FnOnce(Invitation) -> Room + use<'a>, CliError> {
    let (name, matches) =
        matches.subcommand().map_or((None, matches), |(name, own)| (Some(name), own));
    let entries = HOSTED_GAMES.iter().filter(|game| name.is_none_or(|name| name == game.command));
    let games =
        entries.filter_map(|game| game.subcommand.run).map(|prepare| prepare(matches, app, before));
    let games = games.collect::<Result<_, _>>()?;
    Ok(|invitation| {
        let mut room = Room::new(app, games, args.roster(), invitation);
        room.opens_with_warnings = args.is_from_launcher;
        room
    })
}

/// Accepts a code that can be typed at a password prompt.
fn typeable(code: &str) -> Result<String, &'static str> {
    if code.trim().is_empty() || code.contains(char::is_control) {
        return Err("a code needs a visible character, and cannot have control characters");
    }
    Ok(code.into())
}

/// Accepts the address of a page, and ends it in a slash, so that the page finds its files.
fn page_url(url: &str) -> Result<String, &'static str> {
    let site = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    let is_plain = |c: char| c.is_ascii_graphic() && !"#?".contains(c);
    if site.is_empty() || site.starts_with('/') || !site.chars().all(is_plain) {
        return Err(
            "give an address such as https://example.org/quiz/, in ASCII and with no ? or #",
        );
    }
    Ok(format!("{}/", url.trim_end_matches('/')))
}
