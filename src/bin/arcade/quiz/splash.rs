//! The moment before a game's first question.

use arcade::ui::{self, Hint};
use arcade::{Canvas, Context, Needs, Pace, Scene, TICKS_PER_SECOND};

use super::{LoadWarnings, input};
use crate::shell::app::App;
use crate::shell::keys;
use crate::shell::sounds::Effect;
use crate::shell::theme::{self, LOGO_HEIGHT};

/// How long the splash stays.
const TICKS: u32 = TICKS_PER_SECOND * 2 / 5;

/// Puts the first question in the splash's place.
type Start = Box<dyn Fn(&mut Context)>;

/// A brief title card. Keys that were typed before the program started reach it only after its
/// first frame, and this is what keeps them from answering the first question.
pub struct Splash {
    app: App,
    logo: &'static str,
    warnings: LoadWarnings,
    start: Start,
    ticks: u32,
}

impl Splash {
    /// A splash with this logo, which gives way to the scene that `game` makes.
    pub fn new<S: Scene>(
        app: &App,
        logo: &'static str,
        warnings: &LoadWarnings,
        game: impl Fn(&mut Context) -> Option<S> + 'static,
    ) -> Self {
        let start = Box::new(move |cx: &mut Context| match game(cx) {
            Some(scene) => cx.replace(scene),
            None => cx.pop(),
        });
        Self { app: app.clone(), logo, warnings: warnings.clone(), start, ticks: 0 }
    }

    /// Brings on the first question.
    fn finish(&self, cx: &mut Context) {
        cx.discard_typeahead();
        self.app.sounds.stop_music(cx);
        self.app.sounds.play(cx, Effect::Start);
        (self.start)(cx);
    }
}

impl Scene for Splash {
    fn tick(&mut self, cx: &mut Context) {
        self.ticks += 1;
        if self.ticks > TICKS {
            return self.finish(cx);
        }
        while let Some(event) = input::next(&self.app, cx) {
            if keys::skips(&event) {
                self.finish(cx);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut page = theme::page(canvas, "", &[Hint::new("Any key", "skip"), theme::QUIT]);
        let mut middle = page.centered(page.width(), LOGO_HEIGHT + 3);
        theme::logo(&mut middle, 0, self.logo);
        let mut row = middle.region(0, LOGO_HEIGHT + 2, middle.width(), 1);
        ui::bar(&mut row.centered(36, 1), self.ticks, TICKS, theme::FRAME);
    }

    fn pace(&self) -> Pace {
        Pace::Animated
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }

    fn close(&mut self, cx: &mut Context) {
        self.warnings.warn(cx);
    }
}
