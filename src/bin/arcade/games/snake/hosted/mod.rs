//! Hosted snake: everyone plays, on boards of up to four.

mod board;
mod choices;
mod game;
mod lanes;
#[cfg(test)]
mod tests;
mod tiles;
mod tournament;
mod view;

use std::path::PathBuf;

use clap::Args;

use super::level::Level;
use super::lineup::Lineup;
use super::session::Session;
use super::view::Movement;
use super::{COMMAND, first_round, snake_count};
use crate::party::game::{HostedEntry, if_hosting};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{Subcommand, typed};
use choices::LobbyChoices;
use game::HostedSnake;
use tournament::Tournament;

/// `arcade serve snake`.
pub const HOSTED: HostedEntry = HostedEntry {
    command: COMMAND,
    party_heading: "Options for snake, when no game is named",
    subcommand: Subcommand {
        about: "Host snake: everyone plays, on boards of up to four",
        examples: "\
Examples:
  arcade serve snake
  arcade serve snake --level hard --bots 1 --listen 0.0.0.0:2222",
        arguments: HostedSnakeArgs::augment_args,
        run: if_hosting(|matches, app, _| Ok(Box::new(prepare(&typed(matches)?, app)?))),
    },
};

/// The arguments of `arcade serve snake`.
#[derive(Debug, Args)]
struct HostedSnakeArgs {
    /// The speed, the bots' skill, and the map unless --map gives one [default: easy, or as chosen in the lobby]
    #[arg(long)]
    level: Option<Level>,
    /// A built-in map, one in your maps folder, or a map file [default: as chosen in the lobby]
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<PathBuf>,
    /// Open the edges, so that a snake comes back on the other side
    #[arg(long)]
    wrap: bool,
    /// How many of each board's four snakes are bots
    #[arg(long, value_name = "N", value_parser = snake_count(), default_value_t = 0)]
    bots: usize,
}

/// Reads the map, and checks that it has room.
fn prepare(args: &HostedSnakeArgs, app: &App) -> Result<HostedSnake, CliError> {
    let mut session = Session::new(app);
    let smallest = Lineup::from_flags(None, None, Some(args.bots)).map_err(CliError::Usage)?;
    session.lineup = smallest.unwrap_or(Lineup::SINGLE);
    session.level = args.level.unwrap_or_default();
    session.wrap = args.wrap;
    let setup = first_round(&mut session, args.map.as_deref())?;
    let movement =
        if app.settings().reduced_motion { Movement::Stepping } else { Movement::Gliding };
    let tournament = Tournament::new(lanes::with_lanes(setup), args.bots, movement);
    let choices = LobbyChoices::new(session, args.level.is_none());
    Ok(HostedSnake { tournament, choices, sounds: app.sounds.clone() })
}
