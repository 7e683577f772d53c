//! The phases that the screen goes through for each question, and how long each lasts.

use arcade::TICKS_PER_SECOND;

use super::lifelines::Lifeline;
use super::rules::{Ending, Game, Phase};
use crate::quiz::card;
use crate::shell::app::App;
use crate::shell::view::confetti;

/// How long the audience takes to vote, and the friend's telephone rings.
pub const VOTING_TICKS: u32 = TICKS_PER_SECOND;
pub const RINGING_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;
/// The most ticks for which the friend speaks, at a character a tick.
const SPEAKING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// How long the verdict on a right answer stays, and that on a wrong one.
const RIGHT_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
const WRONG_TICKS: u32 = TICKS_PER_SECOND * 3;
const SAFE_LEVEL_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// What is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Asking,
    /// The question is open, and a lifeline's help is arriving.
    Helping(Lifeline),
    /// The help has arrived, and stays in the question's place until a key is pressed.
    Helped(Lifeline),
    /// The answer is final, and the verdict is held back.
    Suspense,
    Verdict,
    SafeLevel,
    Celebration,
    /// The game is over, under its ending.
    Over,
}

impl Moment {
    /// The ticks until it passes by itself, if it does.
    pub fn length(self, game: &Game, app: &App) -> Option<u32> {
        let spoken = game.help().advice.as_ref().map_or(0, |advice| advice.chars().count() as u32);
        Some(match self {
            Self::Asking | Self::Helped(_) | Self::Over => return None,
            Self::Helping(Lifeline::FiftyFifty) => 0,
            Self::Helping(Lifeline::Friend) => {
                app.animation(RINGING_TICKS + spoken.min(SPEAKING_TICKS))
            }
            Self::Helping(Lifeline::Audience) => app.animation(VOTING_TICKS),
            // From half a second for the first question to nearly three for the last.
            Self::Suspense => app.animation((2 + game.level() as u32) * TICKS_PER_SECOND / 6),
            Self::Verdict => {
                let is_wrong = matches!(game.phase(), Phase::Over(Ending::Lost(_)));
                let ticks = if is_wrong { WRONG_TICKS } else { RIGHT_TICKS };
                ticks.saturating_add(card::explanation_ticks(game.question()))
            }
            Self::SafeLevel => app.animation(SAFE_LEVEL_TICKS),
            Self::Celebration => app.animation(confetti::TICKS),
        })
    }

    /// Whether the question can still be answered.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Asking | Self::Helping(_) | Self::Helped(_))
    }
}
