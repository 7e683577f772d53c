use clap::{Args, Command};

use super::*;
use crate::cli::serve::run;
use crate::shell::game_entry::typed;
use crate::storage::BeforeTerminal;

#[test]
fn the_missing_feature_comes_before_any_other_trouble() {
    let command = ServeArgs::augment_args(Command::new("serve"));
    let matches = command.get_matches_from(["serve", "trivia", "missing.csv"]);
    let (args, (app, _home)) = (typed(&matches).unwrap(), crate::quiz::tests::app());
    let error = run(&args, &matches, &app, &BeforeTerminal::for_test()).err().unwrap();
    assert!(error.to_string().ends_with("cargo install --path . --locked --features web\n"));
    assert_eq!(error.exit_code(), std::process::ExitCode::FAILURE);
}
