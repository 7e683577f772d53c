//! Hosted snake: four play, and the others watch and take turns.

mod scene;
#[cfg(test)]
mod tests;
mod view;

use std::path::PathBuf;

use arcade::Scene;

use super::keys::Keys;
use super::level::Level;
use super::lineup::Lineup;
use super::session::Session;
use super::{first_round, snake_count};
use crate::shell::app::App;
use crate::shell::error::CliError;
use scene::Tournament;

/// The arguments of `arcade serve snake`.
#[derive(Debug, clap::Args)]
pub struct SnakeArgs {
    /// The speed, the bots' skill, and the map unless --map gives one
    #[arg(long, default_value = "easy")]
    level: Level,
    /// A built-in map, one in your maps folder, or a .map or .nsnake file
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
pub fn first_scene(args: &SnakeArgs, app: &App) -> Result<impl Scene + use<>, CliError> {
    let mut session = Session::new(app, Keys::default());
    let smallest = Lineup::from_flags(None, None, Some(args.bots)).map_err(CliError::Usage)?;
    session.lineup = smallest.unwrap_or(session.lineup);
    (session.level, session.wrap) = (args.level, args.wrap);
    Ok(Tournament::new(first_round(&mut session, args.map.as_deref())?, args.bots))
}
