//! The loading screen.

use arcade::ui::Hint;
use arcade::{Canvas, Context, Key, Needs, Pace, Scene};

use super::{Menus, key_of, title};
use crate::games::snake::session::Session;
use crate::shell::{keys, theme};
use crate::storage::FileError;

/// A snake that grows across the screen, a column a tick, and then gives way to the title page.
pub struct Loading {
    session: Session,
    /// What went wrong before there was a screen to say it on.
    error: Option<FileError>,
    ticks: usize,
}

impl Loading {
    /// The first screen of a session.
    pub fn new(session: Session, error: Option<FileError>) -> Self {
        Self { session, error, ticks: 0 }
    }
}

impl Scene for Loading {
    fn tick(&mut self, cx: &mut Context) {
        self.ticks += 1;
        if let Some(error) = &self.error {
            cx.warn(error.to_string());
        }
        let event = keys::next_event(cx);
        let is_skipped = event.as_ref().is_some_and(keys::skips);
        if event.as_ref().and_then(key_of) == Some(Key::Char('q')) {
            cx.pop();
        } else if is_skipped || self.ticks >= title::FULL_LENGTH {
            cx.replace(Menus::at_title(self.session.clone()).with_error(self.error.take()));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut page = theme::page(canvas, "", &[Hint::new("Any key", "skip"), theme::QUIT]);
        let mut middle = page.centered(page.width(), super::menus::TITLE_HEIGHT);
        title::banner(&mut middle, 0, self.ticks);
        middle.text_centered(title::HEIGHT + 3, "Loading...", theme::FAINT);
    }

    fn pace(&self) -> Pace {
        Pace::Animated
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }
}
