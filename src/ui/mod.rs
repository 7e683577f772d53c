//! Small parts for building screens: a form, a menu, a text prompt, panels, bars, and wrapped and scrolling text.

mod form;
mod menu;
mod parts;
mod prompt;
mod scroll;
mod wrap;

pub(crate) use form::FormView;
pub use menu::Menu;
pub use parts::{Hint, bar, hints, panel};
pub use prompt::Prompt;
pub use scroll::{Extent, Scroll, measure};
pub use wrap::{paragraph, wrap};

pub use crate::grid::{Form, Illustration};
