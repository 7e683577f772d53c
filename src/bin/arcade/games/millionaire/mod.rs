//! Millionaire: fifteen questions, three lifelines and a ladder of prizes.

mod help;
mod ladder;
mod lifelines;
mod moment;
mod rules;
mod scene;
mod setup;
#[cfg(test)]
mod tests;
mod view;

use clap::Args;

use crate::quiz::deal::OrderFlag;
use crate::quiz::{QuizPreview, Sources};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{GameEntry, Subcommand, typed};
use crate::shell::run::maker;
use crate::storage::BeforeTerminal;
use setup::Setup;

/// The name at the top of every page.
const TITLE: &str = "Millionaire";
/// The subcommand, under which scores are kept.
const COMMAND: &str = "millionaire";

/// The questions of the launcher's preview.
const SAMPLES: &str = "\
For £100: what follows spring?|Winter|Summer|Monday|Lunch|1
For £1,000: which is a gem?|Basalt|Slate|Flint|Topaz|3
For £32,000: what is a dhow?|A drum|A hat|A boat|A stew|2";

/// The game, for the table of games.
pub const ENTRY: GameEntry = GameEntry {
    command: COMMAND,
    name: TITLE,
    description: "Fifteen questions and three lifelines, with a million at the top.",
    preview: |_| Box::new(QuizPreview::new(SAMPLES, view::draw_preview)),
    settings: None,
    contest_label: setup::contest_label,
    score_text: |_, score| ladder::Pounds::of_score(score).to_string(),
    stage_tables: |_| Vec::new(),
    prepare: |app, _| {
        let app = app.clone();
        maker(move || scene::start(&Setup::built_in(&app)))
    },
    local: Subcommand {
        about: "Play Millionaire: fifteen questions and three lifelines",
        examples: EXAMPLES,
        arguments: MillionaireArgs::augment_args,
        run: |matches, app, before| run(&typed(matches)?, app, before),
    },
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
    #[command(flatten)]
    order: OrderFlag,
}

/// Plays Millionaire on this terminal.
fn run(args: &MillionaireArgs, app: &App, before: &BeforeTerminal) -> Result<(), CliError> {
    let setup = match args.sources.name() {
        Some(name) => {
            let Some(question_set) = args.sources.read(app, before)? else { return Ok(()) };
            Setup::of_files(app, question_set, &name)?
        }
        None => Setup::built_in(app),
    };
    app.play(scene::start(&setup.with_order(args.order.order())), before)
}
