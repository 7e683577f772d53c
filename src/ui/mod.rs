//! Small parts for building screens: a menu, a text prompt, panels, bars, and wrapped and scrolling text.

mod menu;
mod parts;
mod prompt;
mod scroll;
mod wrap;

pub use menu::Menu;
pub use parts::{Hint, bar, hints, panel};
pub use prompt::Prompt;
pub use scroll::{Extent, Scroll, measure};
pub use wrap::{paragraph, wrap};
