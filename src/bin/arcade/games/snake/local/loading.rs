//! The loading screen.

use arcade::{Canvas, Context, Event, Pace, Scene};

use super::{Menus, menus, title};
use crate::games::snake::session::Session;
use crate::shell::view::{hints, page};
use crate::shell::{keys, theme};

/// A snake that grows across the screen, and then gives way to the title page.
pub struct Loading {
    session: Session,
    ticks: u32,
}

impl Loading {
    /// The first screen of a session.
    pub fn new(session: Session) -> Self {
        Self { session, ticks: 0 }
    }

    /// Draws the snake as far as it has grown.
    fn show(&self, canvas: &mut Canvas) {
        let mut body = page::draw(canvas, "Snake", &[hints::SKIP, hints::LEAVE]);
        let rows = menus::title_rows(&body);
        title::banner(&mut body, self.ticks as usize, rows, |below| {
            below.text_centered(1, "Loading...", theme::FAINT)
        });
    }
}

impl Scene for Loading {
    fn tick(&mut self, cx: &mut Context) {
        self.ticks += 1;
        let app = &self.session.app;
        let is_over = self.ticks >= app.animation(title::FULL_LENGTH as u32);
        match keys::next_past_sound(app, cx, |_| false) {
            Some(Event::Key(keys::LEAVE)) => cx.pop(),
            event if is_over || event.as_ref().is_some_and(keys::skips) => {
                cx.replace(Menus::at_title(self.session.clone()))
            }
            _ => {}
        }
    }

    page::draw_and_needs!(session.app);

    fn pace(&self) -> Pace {
        Pace::Animated
    }
}
