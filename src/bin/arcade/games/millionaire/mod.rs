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

use crate::quiz::Sources;
use crate::shell::app::App;
use crate::shell::error::CliError;
use setup::Setup;

/// The arguments of `arcade millionaire`.
#[derive(Debug, clap::Args)]
pub struct MillionaireArgs {
    #[command(flatten)]
    sources: Sources,
}

/// Plays Millionaire on this terminal.
pub fn run(args: &MillionaireArgs, app: &App) -> Result<(), CliError> {
    match args.sources.name() {
        Some(name) => app.play(scene::start(&Setup::of_files(app, args.sources.read()?, &name)?)),
        None => app.play(first_scene(app)),
    }
}

/// A game of the built-in questions.
pub fn first_scene(app: &App) -> impl Scene + use<> {
    scene::start(&Setup::built_in(app))
}
