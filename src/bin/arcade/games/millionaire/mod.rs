//! Millionaire: fifteen questions, three lifelines and a ladder of prizes.

mod ladder;
mod lifelines;
mod rules;
mod scene;
mod setup;
#[cfg(test)]
mod tests;
mod view;

use arcade::Scene;
use clap::Args;

use crate::quiz::Sources;
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{GameEntry, Subcommand, typed};
use crate::storage::BeforeTerminal;
use setup::Setup;

/// The subcommand, under which scores are kept.
const COMMAND: &str = "millionaire";

/// The game, for the table of games.
pub const ENTRY: GameEntry = GameEntry {
    command: COMMAND,
    name: "Millionaire",
    description: "Fifteen questions and three lifelines, with a million at the top.",
    score_prefix: "£",
    prepare: |app, _| {
        let app = app.clone();
        Box::new(move || Box::new(first_scene(&app)))
    },
    local: Subcommand {
        about: "Play Millionaire: fifteen questions and three lifelines",
        examples: EXAMPLES,
        arguments: MillionaireArgs::augment_args,
        run: |matches, app, before| run(&typed(matches)?, app, before),
    },
    hosted: None,
};

const EXAMPLES: &str = "\
Examples:
  arcade millionaire
  arcade millionaire questions.txt";

/// The arguments of `arcade millionaire`.
#[derive(Debug, Args)]
struct MillionaireArgs {
    #[command(flatten)]
    sources: Sources,
}

/// Plays Millionaire on this terminal.
fn run(args: &MillionaireArgs, app: &App, before: BeforeTerminal) -> Result<(), CliError> {
    match args.sources.name() {
        Some(name) => app
            .play(scene::start(&Setup::of_files(app, args.sources.read(&before)?, &name)?), before),
        None => app.play(first_scene(app), before),
    }
}

/// A game of the built-in questions.
fn first_scene(app: &App) -> impl Scene + use<> {
    scene::start(&Setup::built_in(app))
}
