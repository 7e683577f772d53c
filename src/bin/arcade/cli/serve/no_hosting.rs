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
#[path = "no_hosting/tests.rs"]
mod tests;
