//! A card that has come up: its lighting, its scrolling, and where the arrows lead.

use arcade::ui::Scroll;
use arcade::{Key, TICKS_PER_SECOND};

use super::card::{Fit, Mark};
use crate::questions::Question;

/// How long a question is up before it takes an answer, so that a key meant for the screen before
/// it answers nothing.
pub const READING_TICKS: u32 = TICKS_PER_SECOND / 3;

/// One player's place in one question.
#[derive(Clone, Debug, Default)]
pub struct Picker {
    pub scroll: Scroll,
    columns: usize,
    /// The ticks for which the question has been up.
    ticks: u32,
    /// The ticks over which the options light up, one after another.
    lighting: u32,
}

impl Picker {
    /// A picker for a question that has just come up, whose options light up over so many ticks.
    pub fn new(lighting: u32) -> Self {
        Self { lighting, ..Self::default() }
    }

    /// Counts one tick of the question being up.
    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    /// Notes how the card fits the player's window.
    pub fn fit(&mut self, fit: Fit) {
        self.scroll.fit(fit.extent);
        self.columns = fit.columns;
    }

    /// Whether the question has been up long enough to take an answer.
    pub fn is_open(&self) -> bool {
        self.ticks >= READING_TICKS
    }

    /// The mark of an option before the question is answered.
    pub fn mark(&self, question: &Question, place: usize) -> Mark {
        let lit_at = self.lighting * (place as u32 + 1) / question.options.len() as u32;
        if self.ticks < lit_at { Mark::Waiting } else { Mark::Open }
    }

    /// The option that an arrow key moves to, out of `count`. It skips those that `is_there` denies.
    pub fn step(
        &self,
        from: Option<usize>,
        key: Key,
        count: usize,
        is_there: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let row = self.columns.clamp(1, count - 1);
        let stride = match key {
            Key::Right | Key::Char('l') => 1,
            Key::Left | Key::Char('h') => count - 1,
            Key::Down | Key::Char('j') => row,
            Key::Up | Key::Char('k') => count - row,
            _ => return None,
        };
        let first = from.map_or(0, |from| from + stride);
        let onward = (first..first + count).map(|place| place % count);
        onward.filter(|&place| Some(place) != from).find(|&place| is_there(place))
    }
}
