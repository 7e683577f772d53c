//! The page that shows the licence.

use arcade::ui::{Extent, Scroll};
use arcade::{Canvas, Context, Scene};

use super::title::Title;
use crate::games::trivia::Setup;
use crate::games::trivia::help::HELP;
use crate::shell::view::passage::Passage;
use crate::shell::view::{hints, page};
use crate::shell::{keys, theme};

/// The project's licence.
const TEXT: &str = include_str!("../../../../../../LICENSE");

/// The licence page. Any key closes it, except those that scroll.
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
        let mut body = page::draw(canvas, "Licence", &[hints::BACK, hints::LEAVE]);
        let mut passage = Passage::default();
        for (number, paragraph) in TEXT.split("\n\n").enumerate() {
            let words: Vec<_> = paragraph.split_whitespace().collect();
            // The title and the copyright line stand together, which lets it all fit 80x24.
            if number > 1 {
                passage.optional_gap();
            }
            passage.text(words.join(" "), theme::TEXT);
        }
        passage.draw_under_logo(&mut page::column(&mut body, 84), "LICENCE", &self.scroll)
    }
}

impl Scene for Licence {
    fn tick(&mut self, cx: &mut Context) {
        self.scroll.fit(self.setup.app.measure(cx, |canvas| self.show(canvas)));
        while let Some(event) = keys::next_event(&self.setup.app, &HELP, cx) {
            if !self.scroll.handle(&event) && keys::skips(&event) {
                cx.replace(Title::menu(&self.setup));
            }
        }
    }

    page::still_page!(setup.app);
}
