//! The page that shows the licence.

use arcade::ui::{Extent, Hint, Scroll};
use arcade::{Canvas, Context, Key, Needs, Pace, Scene, Seat};

use super::title::Title;
use crate::games::trivia::Setup;
use crate::quiz::{Passage, input};
use crate::shell::content_area::content_area;
use crate::shell::{keys, theme};

/// The project's licence.
const TEXT: &str = include_str!("../../../../../../LICENSE");

/// The licence, which any key but those that scroll puts away.
pub struct Licence {
    setup: Setup,
    scroll: Scroll,
}

impl Licence {
    /// The page at its top.
    pub fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone(), scroll: Scroll::default() }
    }

    /// Draws the screen, and returns how its text fits.
    fn show(&self, canvas: &mut Canvas) -> Extent {
        let hints = [Hint::new("Enter", "back").presses(Key::Enter), theme::QUIT];
        let mut page = theme::page(canvas, "Licence", &hints);
        let mut passage = Passage::default();
        for (number, paragraph) in TEXT.split("\n\n").enumerate() {
            let words: Vec<_> = paragraph.split_whitespace().collect();
            // The title and the copyright line stand together, which lets it all fit 80x24.
            if number > 1 {
                passage.optional_gap();
            }
            passage.text(words.join(" "), theme::TEXT);
        }
        passage.draw(&mut content_area(&mut page, "TRIVIA", 84), &self.scroll)
    }

    /// Finds out how the text fits the window now.
    fn measure(&mut self, cx: &Context) {
        let (size, profile) = (cx.window_size(Seat::LOCAL), self.setup.app.profile());
        self.scroll.fit(Extent::measure(size, profile, |canvas| self.show(canvas)));
    }
}

impl Scene for Licence {
    fn tick(&mut self, cx: &mut Context) {
        self.measure(cx);
        while let Some(event) = input::next(&self.setup.app, cx) {
            if !self.scroll.handle(&event) && keys::skips(&event) {
                cx.replace(Title::menu(&self.setup));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.show(canvas);
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }
}
