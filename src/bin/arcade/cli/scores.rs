//! `arcade scores`.

use arcade::text_width;

use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::printable;
use crate::storage::scores::Best;

/// The arguments of `arcade scores`.
#[derive(clap::Args)]
pub struct ScoresArgs {
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

/// Prints the best scores.
pub fn run(args: &ScoresArgs, app: &App) -> Result<(), CliError> {
    let scores = app.scores.all()?;
    match () {
        () if args.json => stdout::print_json(&serde_json::json!({ "scores": scores }).to_string()),
        () if scores.is_empty() => stdout::print("No scores yet. Run `arcade` to play.\n"),
        () => stdout::print(table(&scores)),
    }
}

/// The scores in aligned columns.
fn table(scores: &[Best]) -> String {
    let row = |Best { score_key, score }: &Best| {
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
