//! The kinds of round.

use crate::games::snake::campaign::Campaign;
use crate::games::snake::daily::{Daily, Target};

/// What a round is part of.
#[derive(Clone, Copy)]
pub enum RoundKind {
    /// A single round.
    Classic,
    /// A match, which ends when a snake has won `first_to` rounds.
    Match {
        first_to: u32,
    },
    Stage(StageTry),
    Daily(Daily, Target),
}

/// One try at a stage of the campaign.
#[derive(Clone, Copy)]
pub struct StageTry {
    pub campaign: Campaign,
    pub par: usize,
    pub sight: Option<i32>,
    /// The fewest moves in which the stage was cleared before.
    pub best_moves: Option<usize>,
}

impl RoundKind {
    /// The try at a stage, if the round is one.
    pub fn stage(self) -> Option<StageTry> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }
}
