//! The title card before a game's first question.

use arcade::{Canvas, Context, Event, Pace, Scene, TICKS_PER_SECOND, ui};

use super::LoadWarnings;
use crate::shell::app::App;
use crate::shell::sounds::Effect;
use crate::shell::view::{hints, logo, page};
use crate::shell::{keys, theme};

/// How long the splash stays.
const TICKS: u32 = TICKS_PER_SECOND * 2 / 5;

/// Replaces the splash with the game's scene.
type Start = Box<dyn Fn(&mut Context)>;

/// A brief title card, at whose end a game draws its questions.
pub struct Splash {
    app: App,
    title: &'static str,
    warnings: LoadWarnings,
    start: Start,
    ticks: u32,
}

impl Splash {
    /// A splash with this title, which gives way to the scene that `game` makes.
    pub fn new<S: Scene>(
        app: &App,
        title: &'static str,
        warnings: &LoadWarnings,
        game: impl Fn(&mut Context) -> S + 'static,
    ) -> Self {
        let start = Box::new(move |cx: &mut Context| {
            let scene = game(cx);
            cx.replace(scene);
        });
        Self { app: app.clone(), title, warnings: warnings.clone(), start, ticks: 0 }
    }

    /// Starts the game.
    fn finish(&self, cx: &mut Context) {
        cx.discard_typeahead();
        self.app.sounds.stop_music(cx);
        self.app.sounds.play(cx, Effect::Start);
        (self.start)(cx);
    }

    /// Draws the title over a bar that fills.
    fn show(&self, canvas: &mut Canvas) {
        let mut body = page::draw(canvas, self.title, &[hints::SKIP, hints::LEAVE]);
        let word = self.title.split(' ').next().unwrap_or_default().to_uppercase();
        let mut row = logo::above(&mut body, &word, 1);
        ui::bar(&mut row.centered(36, 1), self.ticks, TICKS, theme::FRAME);
    }
}

impl Scene for Splash {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_past_sound(&self.app, cx, |_| false) {
            match event {
                Event::Key(keys::LEAVE) => return cx.pop(),
                event if keys::skips(&event) => return self.finish(cx),
                _ => {}
            }
        }
        self.ticks += 1;
        if self.ticks > self.app.animation(TICKS) {
            self.finish(cx);
        }
    }

    page::draw_and_needs!(app);

    fn pace(&self) -> Pace {
        Pace::Animated
    }

    fn close(&mut self, cx: &mut Context) {
        self.warnings.warn(cx);
    }
}
