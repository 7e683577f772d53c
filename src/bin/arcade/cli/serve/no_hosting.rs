//! What stands in for `hosting` in a build without the `ssh` feature.

use super::{Ending, ServeArgs};
use crate::party::invitation::Invitation;
use crate::party::room::Room;
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::launcher::INSTALL_FOR_HOSTING;

/// Says how to get a build that can host.
pub fn host<F: FnOnce(Invitation) -> Room>(
    what: &str,
    _: &ServeArgs,
    _: &App,
    _: impl FnOnce() -> Result<F, CliError>,
) -> Result<Ending, CliError> {
    Err(CliError::Other(format!(
        "hosting {what} needs the `ssh` feature, which this build lacks. To get it, run this in \
         the source folder: {INSTALL_FOR_HOSTING}"
    )))
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command};

    use super::*;
    use crate::cli::serve::run;
    use crate::shell::game_entry::typed;
    use crate::storage::BeforeTerminal;

    #[test]
    fn the_missing_feature_comes_before_any_other_trouble() {
        let command = ServeArgs::augment_args(Command::new("serve"));
        let matches = command.get_matches_from(["serve", "trivia", "missing.csv"]);
        let (args, (app, _home)) = (typed(&matches).unwrap(), crate::quiz::testing::app());
        let error = run(&args, &matches, &app, &BeforeTerminal::for_test()).err().unwrap();
        assert!(error.to_string().ends_with("cargo install --path . --locked --features web\n"));
        assert_eq!(error.exit_code(), std::process::ExitCode::FAILURE);
    }
}
