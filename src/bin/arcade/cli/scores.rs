//! `arcade scores`.

use arcade::text_width;

use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::printable;
use crate::storage::scores::Entry;

/// The arguments of `arcade scores`.
#[derive(clap::Args)]
pub struct ScoresArgs {
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

/// Prints the best scores.
pub fn run(args: &ScoresArgs, app: &App) -> Result<(), CliError> {
    let stored = app.scores.table()?;
    let best = |entries: &[Entry]| Entry { name: None, date: None, ..entries[0].clone() };
    let scores: Vec<_> = stored.contests().map(best).collect();
    match () {
        () if args.json => stdout::print_json(&serde_json::json!({ "scores": scores }).to_string()),
        () if scores.is_empty() => stdout::print("No scores yet. Run `arcade` to play.\n"),
        () => stdout::print(table(&scores)),
    }
}

/// The scores in aligned columns.
fn table(scores: &[Entry]) -> String {
    let row = |Entry { score_key, score, .. }: &Entry| {
        [&score_key.game, &score_key.mode, &score_key.level, &score.to_string()]
            .map(|text| printable(text))
    };
    let heading = ["Game", "Mode", "Level", "Best"].map(String::from);
    let rows: Vec<_> = [heading].into_iter().chain(scores.iter().map(row)).collect();
    let widths =
        [0, 1, 2, 3].map(|n| rows.iter().map(|row| text_width(&row[n])).max().unwrap_or(0));
    let line = |row: &[String; 4]| {
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|n| " ".repeat((widths[n] - text_width(&row[n])) as usize));
        let [game, mode, level, score] = row;
        format!("{game}{a}  {mode}{b}  {level}{c}  {d}{score}\n")
    };
    rows.iter().map(line).collect()
}
