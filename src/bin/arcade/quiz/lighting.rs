//! The colours of a quiz's screen, which get warmer as the stakes rise.

use crate::shell::theme::Role;

/// The colours of a card and of the screen behind it.
#[derive(Clone, Copy)]
pub struct Lighting {
    pub banner: Role,
    pub backdrop: Role,
}

impl Lighting {
    /// The lighting after the stakes have risen so many times: blue, then violet, then gold.
    pub fn after(rises: usize) -> Self {
        match rises {
            0 => Self { banner: Role::Banner, backdrop: Role::Background },
            1 => Self { banner: Role::WarmBanner, backdrop: Role::WarmBackground },
            _ => Self { banner: Role::HotBanner, backdrop: Role::HotBackground },
        }
    }
}
