//! Trivia Overdrive: pick a topic, and get two thirds of its questions right.

mod answering;
mod help;
mod hosted;
mod local;
mod openers;
mod overdrive;
mod question_form;
mod rules;
mod setup;
mod topics;
mod view;

use std::cell::{LazyCell, RefCell};
use std::num::NonZeroUsize;
use std::rc::Rc;

use clap::Args;

use crate::quiz::deal::OrderFlag;
use crate::quiz::import::{Audience, ReadFlags, Review};
use crate::quiz::{QuizPreview, Sources};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{GameEntry, Subcommand, typed};
use crate::shell::run::{SceneMaker, maker};
use crate::storage::BeforeTerminal;
pub use hosted::{HOSTED, MarksArgs, can_keep_results, last_game, marks_after, print_marks};
use local::grid::TopicGrid;
use local::play;
use local::title::Title;
use rules::Mode;
use setup::Setup;
use topics::Choice;

/// The name at the top of every page.
const TITLE: &str = "Trivia Overdrive";

/// The subcommand, under which scores are kept.
const COMMAND: &str = "trivia";

/// The questions of the launcher's preview.
const SAMPLES: &str = "\
Which of these is a fruit?|Leek|Radish|Quince|Kale|2
Which of these has strings?|Oboe|Tuba|Gong|Lute|3
Which of these can fly?|Emu|Moth|Newt|Otter|1";

/// The game, for the table of games.
pub const ENTRY: GameEntry = GameEntry {
    command: COMMAND,
    name: TITLE,
    description: "Pick a topic, and get ten of its fifteen questions right.",
    preview: |_| Box::new(QuizPreview::new(SAMPLES, view::draw_preview)),
    settings: None,
    contest_label: setup::contest_label,
    score_text: setup::score_text,
    stage_tables: |_| Vec::new(),
    prepare,
    local: Subcommand {
        about: "Play Trivia Overdrive: pick a topic, and get two thirds right",
        examples: EXAMPLES,
        arguments: TriviaArgs::augment_args,
        run: |matches, app, before| run(&typed(matches)?, app, before),
    },
};

const EXAMPLES: &str = "\
Examples:
  arcade trivia
  arcade trivia --topic browsers --questions 5
  arcade trivia --overdrive --topic science
  arcade trivia kahoot.xlsx moodle.gift
  arcade trivia lesson.csv --in-order --questions all";

/// The arguments of `arcade trivia`.
#[derive(Debug, Args)]
struct TriviaArgs {
    #[command(flatten)]
    round: RoundArgs,
    /// Play against the clock, for points
    #[arg(long, conflicts_with = "questions")]
    overdrive: bool,
}

/// The arguments that `arcade trivia` and `arcade serve trivia` share.
#[derive(Debug, Args)]
struct RoundArgs {
    #[command(flatten)]
    sources: Sources,
    /// Play this topic, or with `random` a mix of them all, in place of a choice
    #[arg(long, value_name = "NAME|random")]
    topic: Option<String>,
    /// How many questions a round has
    #[arg(long, value_name = "N|all", default_value_t = rules::USUAL_LENGTH, value_parser = round_length)]
    questions: NonZeroUsize,
    #[command(flatten)]
    order: OrderFlag,
}

impl RoundArgs {
    /// Reads the questions, and finds the topic if it needs no choosing. It gives nothing if their
    /// owner leaves without accepting a guess.
    fn review(
        &self,
        app: &App,
        before: &BeforeTerminal,
    ) -> Result<Option<(Setup, Option<Choice>)>, CliError> {
        let Some(setup) = Setup::read(app, &self.sources, self.questions, before)? else {
            return Ok(None);
        };
        let setup = Setup { order: self.order.order(), ..setup };
        let topic = setup.settled_topic(self.topic.as_deref())?;
        Ok(Some((setup, topic)))
    }

    /// The same for a server, which cannot start without questions.
    fn read(
        &self,
        app: &App,
        before: &BeforeTerminal,
    ) -> Result<(Setup, Option<Choice>), CliError> {
        let cause = "nothing is hosted, since the questions were not accepted";
        self.review(app, before)?.ok_or_else(|| CliError::Other(cause.into()))
    }
}

/// Reads the player's own questions for the launcher. A guess is shown when the game is chosen.
fn prepare(app: &App, before: &BeforeTerminal) -> SceneMaker {
    let files = Rc::new(RefCell::new(setup::own_files(app, &ReadFlags::default(), before)));
    let title = {
        let app = app.clone();
        let files = files.clone();
        // The built-in questions are read at first use, which keeps them out of the first frame.
        let setup = LazyCell::new(move || Setup::standard(&app, files.take().into_set()));
        maker(move || Title::intro(&setup))
    };
    let app = app.clone();
    Rc::new(move || {
        if !files.borrow().needs_review() {
            return title();
        }
        let title = title.clone();
        Box::new(Review::new(&app, &files, Audience::Owner, move |cx| cx.replace(title())))
    })
}

/// Reads the length of a round.
fn round_length(text: &str) -> Result<NonZeroUsize, &'static str> {
    match text.eq_ignore_ascii_case("all") {
        true => Ok(NonZeroUsize::MAX),
        false => text.parse().map_err(|_| "give a whole number from 1 up, or `all`"),
    }
}

/// Plays trivia on this terminal.
fn run(args: &TriviaArgs, app: &App, before: &BeforeTerminal) -> Result<(), CliError> {
    let Some((setup, topic)) = args.round.review(app, before)? else { return Ok(()) };
    let mode = if args.overdrive { Mode::Overdrive } else { Mode::Classic };
    match (topic, mode) {
        (Some(choice), _) => app.play(play::start(&setup, choice, mode), before),
        (None, Mode::Overdrive) => app.play(TopicGrid::new(&setup, mode), before),
        (None, _) => app.play(Title::intro(&setup), before),
    }
}
