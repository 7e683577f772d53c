//! The stepper's inputs. A game is fully determined by its start and these, in order.

use super::LinkState;
use crate::grid::{Profile, Size};
use crate::input::{Report, Seat};

/// Where a game is played, which decides whether one player may stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunMode {
    Local,
    Hosted,
}

/// How a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub seed: u64,
    pub mode: RunMode,
    pub is_muted: bool,
}

/// One thing that happens to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// This many ticks run.
    Ticks(u32),
    /// This many ticks' time passes with the game at rest. It changes nothing.
    Rest(u32),
    At(Seat, SeatInput),
    /// The server has refused a page from this site.
    RefusedOrigin(String),
}

/// One thing that happens at a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SeatInput {
    /// The window has this size. The first one adds the seat.
    Window(Size),
    Profile(Profile),
    Link(LinkState),
    /// A guest has taken the seat.
    Guest(GuestIdentity),
    /// The host has taken it.
    Host,
    /// The guest's connection is lost, or they have a new one.
    Away,
    Back,
    Report(Report, Reception),
}

/// What a guest is known by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GuestIdentity {
    /// The in-game name, which is short and unique.
    pub name: String,
    /// The name that they asked for.
    pub sign_in_name: String,
    pub personal_code: Option<String>,
}

impl GuestIdentity {
    /// A guest whose in-game name is the same as their sign-in name.
    pub fn named(name: &str, personal_code: Option<String>) -> Self {
        Self { name: name.into(), sign_in_name: name.into(), personal_code }
    }
}

/// How a report is interpreted, which depends on the frame that its seat was last shown. It is
/// resolved before the report is recorded, so a replay need not draw or drop the same frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reception {
    /// It is the event of a button that was clicked.
    pub is_click: bool,
    /// It is typeahead, which arrived before a frame that had to be seen first.
    pub is_early: bool,
}
