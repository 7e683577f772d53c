//! The page that `?` opens.

use arcade::ui::Form;
use arcade::{Canvas, Context, Event, Key, Scene, text_width};

use super::app::App;
use super::view::{hints, page};
use super::words::spelled;
use super::{keys, theme};

/// The most columns of the text.
const WIDTH: i32 = 76;

/// A game's help text.
pub struct Help {
    pub title: &'static str,
    pub paragraphs: &'static [&'static str],
    pub lists: &'static [List],
}

/// A heading, and under it keys or signs, each with its meaning.
pub struct List(pub &'static str, pub &'static [(&'static str, &'static str)]);

/// The help of the screens that belong to no game.
pub const ARCADE: Help = Help {
    title: "Arcade",
    paragraphs: &[
        "Tap or click on a game, or choose it with the arrows and Enter. Each has its own help.",
    ],
    lists: &[],
};

const COMMON: List = List(
    "Everywhere",
    &[
        ("Enter", "Choose"),
        ("Esc", "Go back"),
        ("q", "Leave the game. It asks first if you would lose something"),
        ("p", "Pause, for a restart or the settings"),
        ("m, F2", "Turn sound off or on"),
        ("?", "Show this help"),
        ("F1", "Quit at once"),
    ],
);

/// A page of text that scrolls, such as a game's help.
pub struct HelpPage {
    app: App,
    title: String,
    text: Form,
}

impl HelpPage {
    /// A game's help, and the common keys.
    pub fn new(app: &App, help: &Help) -> Self {
        let mut text = page::form();
        for &paragraph in help.paragraphs {
            text.row("", &spelled(paragraph, app.profile()), theme::TEXT).gap();
        }
        // On a touch screen, the common keys are buttons that name themselves.
        let common = Some(&COMMON).filter(|_| !app.profile().is_touch());
        for List(heading, entries) in help.lists.iter().chain(common) {
            let widest =
                entries.iter().map(|(keys, _)| text_width(keys)).max().unwrap_or(0) as usize;
            text.row("", heading, theme::NOTICE);
            for &(keys, meaning) in *entries {
                text.row(
                    &format!("{keys:widest$}  "),
                    &spelled(meaning, app.profile()),
                    theme::TEXT,
                );
            }
            text.gap();
        }
        Self::of(app, &format!("Help: {}", help.title), text)
    }

    /// A page of any text, with the title's first word as its logo.
    pub fn of(app: &App, title: &str, text: Form) -> Self {
        Self { app: app.clone(), title: title.into(), text }
    }

    /// Draws the page.
    fn show(&self, canvas: &mut Canvas) {
        let logo = self.title.split([':', ' ']).next().unwrap_or_default().to_uppercase();
        let mut body = page::draw(canvas, &self.title, &[hints::BACK]);
        page::show_under_logo(&mut body, &logo, WIDTH, self.text.clone());
    }
}

impl Scene for HelpPage {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_past_sound(&self.app, cx, |_| false) {
            if matches!(event, Event::Key(Key::Esc | Key::Enter | keys::HELP | keys::LEAVE)) {
                cx.pop();
            }
        }
    }

    page::still_page!(app);
}
