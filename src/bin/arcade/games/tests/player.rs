//! Someone who starts at the launcher, and plays by what is on the screen.

use arcade::{Harness, Key};

use crate::quiz::tests::assert_shows;
use crate::shell::app::App;
use crate::shell::launcher::{Launcher, PartyRequest};
use crate::storage::BeforeTerminal;

/// More rows than any menu has.
const MAX_ROWS: usize = 30;

/// A player at a game, who gives each screen on the way to a check.
pub struct Player {
    pub game: Harness,
    check: fn(&mut Harness),
}

impl Player {
    /// A player at the launcher, after its first tick.
    pub fn new(app: &App) -> Self {
        Self::checking(app, |_| {})
    }

    /// The same, with a check.
    pub fn checking(app: &App, check: fn(&mut Harness)) -> Self {
        let scene = Launcher::new(app, &PartyRequest::default(), &BeforeTerminal::for_test());
        let mut game = Harness::new(scene).with_profile(app.profile());
        game.tick(1);
        Self { game, check }
    }

    /// Moves down a menu to the row that starts with a label.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        let is_selected =
            |game: &Harness| ["►", ">"].iter().any(|mark| game.shows(&format!("{mark} {label}")));
        for _ in 0..MAX_ROWS {
            if is_selected(&self.game) {
                return self;
            }
            self.game.press(Key::Down);
        }
        panic!("no row {label:?} in:\n{}", self.game.screen());
    }

    /// Selects a row, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).press(Key::Enter)
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.game.press(key);
        self.look()
    }

    /// Presses the key of each character, with Enter for `\n`.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.game.type_text(text);
        self.look()
    }

    /// Cuts an animation or a verdict short.
    pub fn skip(&mut self) -> &mut Self {
        self.type_text(" ")
    }

    /// Gives the first option of a question.
    pub fn answer(&mut self) -> &mut Self {
        self.type_text(if self.game.shows("A-D") { "a" } else { "1" })
    }

    /// Lets ticks pass, in a small window since that is quicker to draw.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.game.resize(40, 16).tick(ticks).resize(80, 24);
        self.look()
    }

    /// Checks that some text is on the screen.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert_shows(&self.game, text);
        self
    }

    /// Lets a tick pass, and checks the screen.
    fn look(&mut self) -> &mut Self {
        (self.check)(self.game.tick(1));
        self
    }
}
