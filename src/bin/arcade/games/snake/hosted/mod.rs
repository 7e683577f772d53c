//! Hosted snake: four play, and the others watch and take turns.

mod scene;
#[cfg(test)]
mod tests;
mod tournament;
mod view;

use std::path::PathBuf;

use arcade::Scene;
use clap::Args;

use super::level::Level;
use super::lineup::Lineup;
use super::session::Session;
use super::{first_round, snake_count};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{Host, Subcommand, typed};
use scene::HostedSnake;
use tournament::Tournament;

/// `arcade serve snake`.
pub const SUBCOMMAND: Subcommand<Host> = Subcommand {
    about: "Host snake: four play, and the others watch and take turns",
    examples: "\
Examples:
  arcade serve snake
  arcade serve snake --level hard --bots 1 --listen 0.0.0.0:2222",
    arguments: HostedArgs::augment_args,
    run: |matches, app, _| Ok(Box::new(first_scene(&typed(matches)?, app)?)),
};

/// The arguments of `arcade serve snake`.
#[derive(Debug, Args)]
struct HostedArgs {
    /// The speed, the bots' skill, and the map unless --map gives one
    #[arg(long, default_value = "easy")]
    level: Level,
    /// A built-in map, one in your maps folder, or a map file
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<PathBuf>,
    /// Open the edges, so that a snake comes back on the other side
    #[arg(long)]
    wrap: bool,
    /// How many of the four snakes are bots
    #[arg(long, value_name = "N", value_parser = snake_count(), default_value_t = 0)]
    bots: usize,
}

/// Reads the map, checks that it has room, and returns the game's scene.
fn first_scene(args: &HostedArgs, app: &App) -> Result<impl Scene + use<>, CliError> {
    let mut session = Session::new(app);
    let smallest = Lineup::from_flags(None, None, Some(args.bots)).map_err(CliError::Usage)?;
    session.lineup = smallest.unwrap_or(Lineup::SINGLE);
    (session.level, session.wrap) = (args.level, args.wrap);
    let setup = first_round(&mut session, args.map.as_deref())?;
    Ok(HostedSnake(Tournament::new(setup, args.bots), app.clone()))
}
