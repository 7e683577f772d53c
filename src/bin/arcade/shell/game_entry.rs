//! What a game tells the launcher and the command line about itself.

use arcade::{Canvas, Scene};
use clap::{ArgMatches, Command, FromArgMatches};

use super::app::App;
use super::error::CliError;
use super::hall_of_fame::StageTable;
use super::run::SceneMaker;
use crate::storage::config::UnusedKeys;
use crate::storage::scores::ScoreKey;
use crate::storage::{BeforeTerminal, ParseError};

/// Plays a game on this terminal.
pub type Play = fn(&ArgMatches, &App, &BeforeTerminal) -> Result<(), CliError>;
/// Makes a preview at its start.
pub type PreviewMaker = fn(&App) -> Box<dyn Preview>;

/// One game.
pub struct GameEntry {
    /// Its subcommand, under which its scores are kept.
    pub command: &'static str,
    /// What the launcher calls it, and says of it.
    pub name: &'static str,
    pub description: &'static str,
    pub preview: PreviewMaker,
    /// Reads whatever files the game needs before the launcher opens.
    pub prepare: fn(&App, &BeforeTerminal) -> SceneMaker,
    pub settings: Option<GameSettings>,
    /// What the hall of fame calls one of its contests, and how it shows a score there.
    pub contest_label: fn(&ScoreKey) -> String,
    pub score_text: fn(&ScoreKey, u64) -> String,
    /// The modes whose contests the hall of fame shows as one table each.
    pub stage_tables: fn(&App) -> Vec<StageTable>,
    /// `arcade COMMAND`.
    pub local: Subcommand<Play>,
}

/// What the launcher shows of a game, in a canvas of at least 40x11.
pub trait Preview {
    /// Draws it in the colours of roles.
    fn draw(&self, canvas: &mut Canvas);

    /// Advances by one tick, and returns whether it has any use for more.
    fn tick(&mut self) -> bool {
        false
    }
}

/// A game's own section of the config file, and its page in the settings.
pub struct GameSettings {
    pub label: &'static str,
    pub note: &'static str,
    /// Says whether its section is good, given the whole file, and which keys it has no use for.
    pub check: fn(&str) -> Result<UnusedKeys, ParseError>,
    pub open: fn(&App) -> Box<dyn Scene>,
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
