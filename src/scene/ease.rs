//! Animation by ticks.

/// How a movement speeds up and slows down.
///
/// ```
/// use arcade::Ease;
///
/// let x = |tick| 10.0 + 40.0 * Ease::Out.at(tick, 30);
/// assert_eq!([x(0), x(15), x(30), x(99)], [10.0, 40.0, 50.0, 50.0]);
/// assert_eq!([Ease::Linear, Ease::InOut].map(|ease| ease.at(1, 4)), [0.25, 0.15625]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ease {
    /// Starting slowly.
    In,
    /// Ending slowly.
    Out,
    /// At one speed.
    Linear,
    /// Starting and ending slowly.
    InOut,
}

impl Ease {
    /// How far a movement of `length` ticks has come at a tick, from 0 to 1.
    pub fn at(self, tick: u32, length: u32) -> f32 {
        let time = if tick >= length { 1.0 } else { tick as f32 / length as f32 };
        match self {
            Self::In => time * time,
            Self::Out => time * (2.0 - time),
            Self::Linear => time,
            Self::InOut => time * time * (3.0 - 2.0 * time),
        }
    }
}
