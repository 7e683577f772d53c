//! The three levels, and the speed that each gives a round.

use arcade::TICKS_PER_SECOND;

use super::rules::Game;

/// How fast the snakes go and how well the bots play. Each level has a map of its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Easy,
    Moderate,
    Hard,
}

/// How many ticks a step takes as a round goes on.
struct Speed {
    at_first: u32,
    at_last: u32,
    /// The foods that take one tick off a step.
    meals_per_tick: u32,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Moderate, Self::Hard];

    /// The level as flags and files spell it.
    pub fn id(self) -> &'static str {
        ["easy", "moderate", "hard"][self as usize]
    }

    /// The level as screens spell it.
    pub fn title(self) -> &'static str {
        ["Easy", "Moderate", "Hard"][self as usize]
    }

    /// The ticks between steps once so many foods have been eaten. Whole ticks keep steps even.
    pub fn ticks_per_step(self, meals: u32) -> u32 {
        let speed = match self {
            Self::Easy => Speed { at_first: 9, at_last: 5, meals_per_tick: 5 },
            Self::Moderate => Speed { at_first: 6, at_last: 4, meals_per_tick: 10 },
            Self::Hard => Speed { at_first: 5, at_last: 3, meals_per_tick: 15 },
        };
        speed.at_first.saturating_sub(meals / speed.meals_per_tick).max(speed.at_last)
    }

    /// The ticks until a game's next step. A slow-down adds half as many again.
    pub fn period(self, game: &Game) -> u32 {
        let ticks = self.ticks_per_step(game.meals());
        if game.slow_steps() > 0 { (ticks * 3).div_ceil(2) } else { ticks }
    }

    /// The steps in a second at the start, to the nearest whole number.
    pub fn starting_speed(self) -> u32 {
        (2 * TICKS_PER_SECOND / self.ticks_per_step(0)).div_ceil(2)
    }
}

/// Counts ticks, and says when a step is due.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepTimer {
    waited: u32,
}

impl StepTimer {
    /// Lets time pass.
    pub fn wait(&mut self, time: u32) {
        self.waited += time;
    }

    /// The time that can pass before the next step, for a viewer who is `lead` ahead.
    pub fn idle_time(self, lead: u32, period: u32) -> u32 {
        period - 1 - (self.waited + lead) % period
    }

    /// The share of a period, always under 1, that has passed by the middle of the current frame.
    pub fn progress(self, frame_time: u32, period: u32) -> f32 {
        let middle = self.waited as f32 + frame_time as f32 / 2.0;
        middle.min(period as f32 - 0.5) / period as f32
    }

    /// Takes the time of one step out of the time waited, if that much has passed.
    pub fn take_step(&mut self, period: u32) -> bool {
        let is_due = self.waited >= period;
        if is_due {
            self.waited -= period;
        }
        is_due
    }
}

#[cfg(test)]
mod tests;
