//! What every game is given.

use arcade::ui::Menu;
use arcade::{Context, Event, Options, Profile, Scene};

use super::error::CliError;
use super::sounds::{Effect, Sounds};
use crate::storage::BeforeTerminal;
use crate::storage::folders::Folders;
use crate::storage::scores::Scores;

/// The player's folders, scores and sounds, and the flags that hold for every game.
#[derive(Clone)]
pub struct App {
    pub folders: Folders,
    pub scores: Scores,
    pub sounds: Sounds,
    /// The seed, if the player chose one.
    pub seed: Option<u64>,
    options: Options,
    profile: Profile,
}

impl App {
    /// An app that keeps its files in these folders and runs games with these options.
    pub fn new(folders: Folders, options: Options, seed: Option<u64>) -> Self {
        let options = match seed {
            Some(seed) => options.seed(seed),
            None => options,
        };
        Self {
            scores: Scores::new(&folders),
            sounds: Sounds::new(&folders),
            folders,
            seed,
            profile: options.profile(),
            options,
        }
    }

    /// An app for a test, with all its files in one folder.
    #[cfg(test)]
    pub fn in_folder(home: &std::path::Path) -> Self {
        let app = Self::new(Folders::all_in(home), Options::new().muted(), None);
        app.with_profile(Profile::default())
    }

    /// The same app on another kind of terminal, for a test.
    #[cfg(test)]
    pub fn with_profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    /// What this terminal can show.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The options that every game runs with.
    #[cfg(feature = "ssh")]
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Plays a scene on this terminal until it ends.
    pub fn play(&self, scene: impl Scene, _: BeforeTerminal) -> Result<(), CliError> {
        Ok(self.options.run(scene)?)
    }

    /// Gives an event to a menu, with the sounds of moving and choosing, and returns any choice.
    pub fn menu(&self, cx: &mut Context, menu: &mut Menu, event: &Event) -> Option<usize> {
        let before = menu.selected();
        let choice = menu.handle(event);
        if choice.is_some() {
            self.sounds.play(cx, Effect::Choose);
        } else if menu.selected() != before {
            self.sounds.play(cx, Effect::Move);
        }
        choice
    }
}
