//! Who can see this terminal.

use clap::{ArgMatches, Args, Command, FromArgMatches};

/// Who can see this terminal. It adds no flag, and follows the `--present` of `arcade serve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Owner,
    /// The players too, on a projector.
    Room,
}

impl FromArgMatches for Audience {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_presenting = matches!(matches.try_get_one("present"), Ok(Some(true)));
        Ok(if is_presenting { Self::Room } else { Self::Owner })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|audience| *self = audience)
    }
}

impl Args for Audience {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
