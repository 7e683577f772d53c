//! Snake, for up to four people and bots, with maps and replays.
//!
//! `rules` is the game itself, on a `map`. A `round` steps it in time, with turns from people
//! (`turns`) and from each `bot`, and `view` draws it. None of those knows of a keyboard or of the
//! player's files, which belong to the `local` and `hosted` scenes and their `session`.

mod best_run;
mod bot;
mod campaign;
mod daily;
mod help;
mod hosted;
mod keys;
mod level;
mod lineup;
mod local;
pub mod map;
mod records;
mod replay;
mod round;
mod rules;
mod session;
mod settings;
mod turns;
mod verdict;
mod view;

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::RangedU64ValueParser;
use daily::Daily;
pub use hosted::HOSTED;
use level::Level;
use lineup::{Lineup, Mode};
use local::{Demo, KeyPage, Loading, Menus, Play, StagePicker};
use map::{MAX_SNAKES, catalog};
use replay::Recorder;
pub use replay::command::{ReplayArgs, run as run_replay};
use round::Setup;
use rules::MAX_FOODS;
use session::Session;

use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{GameEntry, GameSettings, Subcommand, typed};
use crate::shell::run::maker;
use crate::storage::{BeforeTerminal, FileError};

/// The subcommand, under which scores are kept.
const COMMAND: &str = "snake";

/// The most wins that a match may be played to.
const MAX_FIRST_TO: i64 = 99;

/// The game, for the table of games.
pub const ENTRY: GameEntry = GameEntry {
    command: COMMAND,
    name: "Snake",
    description: "Eat, grow and hit nothing: alone, with friends or against bots.",
    preview: |_| Box::new(Demo::new()),
    settings: Some(GameSettings {
        label: "Snake keys",
        note: "Each player's four keys.",
        check: settings::check,
        open: |app| Box::new(KeyPage::new(app)),
    }),
    contest_label: session::contest_label,
    score_text: |_, score| score.to_string(),
    stage_tables: campaign::stage_tables,
    prepare: |app, _| {
        let app = app.clone();
        maker(move || Loading::new(Session::new(&app)))
    },
    local: Subcommand {
        about: "Play snake, alone or against friends and bots",
        examples: EXAMPLES,
        arguments: SnakeArgs::augment_args,
        run: |matches, app, before| run(&typed(matches)?, app, before),
    },
};

const EXAMPLES: &str = "\
Examples:
  arcade snake
  arcade snake --campaign
  arcade snake --daily
  arcade snake --mode multi --level hard --first-to 3
  arcade snake --level easy --items --food 3
  arcade snake --mode multi --bots 1 --level easy --wrap
  arcade snake --players 0 --bots 4 --record duel.replay";

/// The arguments of `arcade snake`.
#[derive(Debug, Args)]
struct SnakeArgs {
    /// Play alone, or against others (player 1 has WASD, player 2 the arrows)
    #[arg(long)]
    mode: Option<Mode>,
    /// The speed, the bots' skill, and the map unless --map gives one
    #[arg(long)]
    level: Option<Level>,
    /// Open the edges, so that a snake comes back on the other side
    #[arg(long)]
    wrap: bool,
    /// A built-in map, one in your maps folder, or a map file
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<PathBuf>,
    /// How many people share the keyboard, 0 to 4 (0 is for watching)
    #[arg(long, value_name = "N", value_parser = snake_count())]
    players: Option<usize>,
    /// How many bots play, up to four snakes in all
    #[arg(long, value_name = "N", value_parser = snake_count())]
    bots: Option<usize>,
    /// Play the campaign, alone or with --players 2
    #[arg(long, conflicts_with_all = ["level", "wrap", "map", "bots", "items", "food"])]
    campaign: bool,
    /// Play today's board, which is the same for everyone
    #[arg(long, conflicts_with_all = ["campaign", "mode", "players", "level", "wrap", "map", "bots", "items", "food"])]
    daily: bool,
    /// Play a match, until a snake has won N rounds, 1 to 99
    #[arg(long, value_name = "N", conflicts_with_all = ["campaign", "daily"], value_parser = clap::value_parser!(u32).range(1..=MAX_FIRST_TO))]
    first_to: Option<u32>,
    /// Put items on the board: fruit, shrink, slow, ghost and double
    #[arg(long)]
    items: bool,
    /// How many foods are on the board at once, 1 to 20
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_FOODS as u64))]
    food: Option<usize>,
    /// Save the latest round here, for `arcade replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// Lets a bot steer the first snake of the round in play, for a test.
#[cfg(test)]
pub fn hand_to_bot(game: &mut arcade::Harness) {
    game.scene_mut::<Play>().expect("a round is in play").hand_to_bot();
}

/// The argument parser for a number of snakes.
fn snake_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=MAX_SNAKES as u64)
}

/// Plays snake, asking for whatever the flags leave open.
fn run(args: &SnakeArgs, app: &App, before: &BeforeTerminal) -> Result<(), CliError> {
    let lineup = Lineup::from_flags(args.mode, args.players, args.bots).map_err(CliError::Usage)?;
    let lineup = lineup.or(args.first_to.map(|_| Lineup { people: 2, bots: 0 }));
    if args.first_to.is_some() && lineup.is_some_and(|lineup| lineup.snakes() < 2) {
        let cause = "--first-to needs two snakes or more: add --players or --bots";
        return Err(CliError::Usage(cause.into()));
    }
    let mut session = Session::checked(app)?;
    let last_lineup = std::mem::replace(&mut session.lineup, lineup.unwrap_or(Lineup::SINGLE));
    session.level = args.level.unwrap_or(session.level);
    session.wrap = args.wrap;
    session.first_to = args.first_to;
    session.set_items(args.items);
    session.rules.foods = args.food.unwrap_or(1);
    let recorder = args.record.as_deref().map(Recorder::open).transpose()?;
    session.record.clone_from(&recorder);
    let setup = first_round(&mut session, args.map.as_deref())?;
    let people = session.lineup.people;
    session.lineup = lineup.unwrap_or(last_lineup);
    match (lineup, args.level) {
        _ if args.daily => app.play(Play::of_daily(session, Daily::today()), before),
        _ if args.campaign && matches!(people, 1 | 2) => {
            app.play(StagePicker::new(session, people), before)
        }
        _ if args.campaign => Err(CliError::Usage("--campaign is for one player or two".into())),
        (Some(_), Some(_)) => app.play(Play::new(session, setup), before),
        (Some(_), None) => app.play(Menus::for_level(session), before),
        (None, Some(_)) => app.play(Menus::for_mode(session), before),
        (None, None) => app.play(Loading::new(session), before),
    }?;
    Ok(recorder.as_ref().map_or(Ok(()), Recorder::finish)?)
}

/// Gives a session the map that `--map` names, if it names one, and sets a round up.
fn first_round(session: &mut Session, map: Option<&Path>) -> Result<Setup, FileError> {
    let find = |wanted| catalog::find(wanted, Some(&session.maps_folder()));
    session.map = map.map(find).transpose()?;
    session.setup().map_err(|error| match map {
        Some(path) => error.reason.in_file(path),
        None => error,
    })
}
