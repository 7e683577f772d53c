//! `arcade scores`.

use arcade::text_width;

use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::hall_of_fame::Contest;
use crate::shell::stdout;

use crate::storage::scores::ScoreEntry;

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
    let best = |entries: &[ScoreEntry]| ScoreEntry { name: None, date: None, ..entries[0].clone() };
    let scores: Vec<_> = stored.contests().map(best).collect();
    match () {
        () if args.json => stdout::print_json(&serde_json::json!({ "scores": scores }).to_string()),
        () if scores.is_empty() => stdout::print("No scores yet. Run `arcade` to play.\n"),
        () => stdout::print(table(&Contest::all(app).map_err(CliError::Other)?)),
    }
}

/// Each contest's best score, in aligned columns.
fn table(contests: &[Contest]) -> String {
    let rows =
        contests.iter().map(|contest| [&*contest.game, &contest.label, &contest.places[0].score]);
    let rows: Vec<_> = [["Game", "Contest", "Best"]].into_iter().chain(rows).collect();
    let widths = [0, 1, 2].map(|n| rows.iter().map(|row| text_width(row[n])).max().unwrap_or(0));
    let line = |row @ [game, label, score]: &[&str; 3]| {
        let [a, b, c] = [0, 1, 2].map(|n| " ".repeat((widths[n] - text_width(row[n])) as usize));
        format!("{game}{a}  {label}{b}  {c}{score}\n")
    };
    rows.iter().map(line).collect()
}
