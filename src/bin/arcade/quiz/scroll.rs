//! One reader's place in a text that may be taller than the window.

use arcade::{Canvas, Event, Key, MouseAction, Profile, Renderer};

/// How a [`Passage`](super::Passage) fits the place that it is drawn in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// The rows that there is room for.
    pub(super) room: usize,
    /// The rows that have to be left out.
    pub(super) excess: usize,
}

impl Extent {
    /// What a view gives in a window of this size. It draws on a canvas that is clipped whole.
    pub fn measure(
        (width, height): (i32, i32),
        profile: Profile,
        view: impl FnOnce(&mut Canvas) -> Self,
    ) -> Self {
        let mut extent = Self::default();
        Renderer::new(profile, 0, 0)
            .render(|canvas| extent = view(&mut canvas.region(0, 0, width, height)));
        extent
    }
}

/// How far a [`Passage`](super::Passage) is scrolled.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    pub(super) top: usize,
    /// What the scene last [measured](Extent::measure).
    pub extent: Extent,
}

impl Scroll {
    /// Whether the text does not fit.
    pub fn overflows(&self) -> bool {
        self.extent.excess > 0
    }

    /// Goes to the end of the text, however long it turns out to be.
    pub fn show_end(&mut self) {
        self.top = usize::MAX;
    }

    /// Takes an event, and says whether it was one that scrolls. None is, while the text fits.
    pub fn handle(&mut self, event: &Event) -> bool {
        let top = self.top.min(self.extent.excess);
        let page = self.extent.room.saturating_sub(1).max(1);
        self.top = match *event {
            _ if !self.overflows() => return false,
            Event::Mouse(MouseAction::WheelUp, ..) => top.saturating_sub(3),
            Event::Mouse(MouseAction::WheelDown, ..) => top + 3,
            Event::Key(key) => match key.lowercase() {
                Key::Up | Key::Char('k') => top.saturating_sub(1),
                Key::Down | Key::Char('j') => top + 1,
                Key::PageUp => top.saturating_sub(page),
                Key::PageDown => top + page,
                Key::Home => 0,
                Key::End => usize::MAX,
                _ => return false,
            },
            _ => return false,
        };
        true
    }
}
