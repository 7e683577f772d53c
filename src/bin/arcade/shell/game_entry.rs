//! What a game tells the launcher, the command line and the server about itself.

use arcade::Scene;
use clap::{ArgMatches, Command, FromArgMatches};

use super::app::App;
use super::error::CliError;
use crate::storage::BeforeTerminal;

/// Makes a game's first scene, each time that the launcher starts it.
pub type SceneMaker = Box<dyn Fn() -> Box<dyn Scene>>;
/// Plays a game on this terminal.
pub type Play = fn(&ArgMatches, &App, BeforeTerminal) -> Result<(), CliError>;
/// Makes the scene that guests join.
pub type Host = fn(&ArgMatches, &App, &BeforeTerminal) -> Result<Box<dyn Scene>, CliError>;

/// One game.
pub struct GameEntry {
    /// Its subcommand, under which its scores are kept.
    pub command: &'static str,
    /// What the launcher calls it, and says of it.
    pub name: &'static str,
    pub description: &'static str,
    /// What stands before a score.
    pub score_prefix: &'static str,
    /// Reads whatever files the game needs before the launcher opens.
    pub prepare: fn(&App, &BeforeTerminal) -> SceneMaker,
    /// `arcade COMMAND`.
    pub local: Subcommand<Play>,
    /// `arcade serve COMMAND`, if the game can be hosted.
    pub hosted: Option<Subcommand<Host>>,
}

/// A game's subcommand: its help, its arguments, and what it does.
pub struct Subcommand<Run> {
    pub about: &'static str,
    pub examples: &'static str,
    /// Adds the arguments, as `Args::augment_args` does.
    pub arguments: fn(Command) -> Command,
    pub run: Run,
}

impl<Run> Subcommand<Run> {
    /// The subcommand for clap, under this name.
    pub fn definition(&self, name: &'static str) -> Command {
        (self.arguments)(Command::new(name)).about(self.about).after_help(self.examples)
    }
}

/// The arguments that clap has matched, as their own type.
pub fn typed<A: FromArgMatches>(matches: &ArgMatches) -> Result<A, CliError> {
    A::from_arg_matches(matches).map_err(|error| CliError::Usage(error.to_string()))
}
