//! The page that shows the licence.

use arcade::{Canvas, Context, Scene};

use super::title::Title;
use crate::games::trivia::Setup;
use crate::games::trivia::help::HELP;
use crate::shell::view::{hints, page};
use crate::shell::{keys, theme};

/// The project's licence.
const TEXT: &str = include_str!("../../../../../../LICENSE");

/// The licence page. Any key closes it, except those that scroll.
pub struct Licence {
    setup: Setup,
}

impl Licence {
    /// The page at its top.
    pub fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone() }
    }

    /// Draws the screen.
    fn show(&self, canvas: &mut Canvas) {
        let mut body = page::draw(canvas, "Licence", &[hints::BACK, hints::LEAVE]);
        let mut form = page::form();
        for (number, paragraph) in TEXT.split("\n\n").enumerate() {
            let words: Vec<_> = paragraph.split_whitespace().collect();
            // The title and the copyright line stand together, which lets it all fit 80x24.
            if number > 1 {
                form.gap();
            }
            form.row("", &words.join(" "), theme::TEXT);
        }
        page::show_under_logo(&mut body, "LICENCE", 84, form);
    }
}

impl Scene for Licence {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_event(&self.setup.app, &HELP, cx) {
            if keys::skips(&event) {
                cx.replace(Title::menu(&self.setup));
            }
        }
    }

    page::still_page!(setup.app);
}
