//! What every game is given.

use std::cell::{Ref, RefCell};
use std::io::{self, Write};
use std::rc::Rc;

use arcade::ui::{self, Menu};
use arcade::{Canvas, Context, Event, Options, Profile, Scene, Seat};

use super::error::CliError;
use super::game_entry::GameEntry;
use super::settings::{SETTING_ROWS, Settings};
use super::sounds::{Effect, Sounds};
use super::theme::Theme;
use super::view::banner;
use crate::storage::config::{self, Change, Config};
use crate::storage::folders::Folders;
use crate::storage::scores::{ScoreKey, ScoreRank, Scores};
use crate::storage::{BeforeTerminal, FileError};

/// The player's folders, settings, scores and sounds. Clones share them.
#[derive(Clone)]
pub struct App {
    pub games: &'static [GameEntry],
    pub folders: Folders,
    pub scores: Scores,
    pub sounds: Sounds,
    /// The seed, if the player chose one.
    pub seed: Option<u64>,
    /// The options that every game runs with.
    pub options: Options,
    config: Rc<RefCell<Config>>,
    settings: Rc<RefCell<Settings>>,
    profile: Profile,
}

impl App {
    /// An app that keeps its files in these folders, and runs games with these options. What
    /// `override_settings` changes holds for this run alone.
    pub fn new(
        games: &'static [GameEntry],
        folders: Folders,
        options: Options,
        seed: Option<u64>,
        override_settings: impl FnOnce(&mut Settings),
    ) -> Self {
        let config = Config::open(&folders.config, move |text| {
            let common = config::unused_keys::<Settings>(text)?;
            let mut sections = games.iter().flat_map(|game| &game.settings);
            sections.try_fold(common, |unused, own| Ok(unused.unused_by_both((own.check)(text)?)))
        });
        let mut settings: Settings = config::parse(&config.text).unwrap_or_default();
        override_settings(&mut settings);
        let options = seed.into_iter().fold(options, Options::seed);
        Self {
            games,
            scores: Scores::new(&folders),
            sounds: Sounds::new(&folders, settings.music),
            folders,
            seed,
            profile: options.profile(),
            options: if settings.sound { options } else { options.muted() },
            config: Rc::new(RefCell::new(config)),
            settings: Rc::new(RefCell::new(settings)),
        }
    }

    /// An app for a test, with these games and all its files in one folder.
    #[cfg(test)]
    pub fn of_games(games: &'static [GameEntry], home: &std::path::Path) -> Self {
        let app = Self::new(games, Folders::all_in(home), Options::new().muted(), None, |_| {});
        app.with_profile(Profile::default())
    }

    /// An app for a test of one game.
    #[cfg(test)]
    pub fn in_folder(home: &std::path::Path) -> Self {
        Self::of_games(&[], home)
    }

    /// The same app on another kind of terminal, for a test.
    #[cfg(test)]
    pub fn with_profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    /// The same app with a setting changed and not saved, for a test.
    #[cfg(test)]
    pub fn with(self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings.borrow_mut());
        self
    }

    /// What this terminal can show.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The settings in force.
    pub fn settings(&self) -> Ref<'_, Settings> {
        self.settings.borrow()
    }

    /// The theme in force.
    pub fn theme(&self) -> Theme {
        self.settings().theme
    }

    /// The ticks that an animation takes: so many, or none if motion is reduced.
    pub fn animation(&self, ticks: u32) -> u32 {
        if self.settings().reduced_motion { 0 } else { ticks }
    }

    /// The config file, from which a game reads its own section.
    pub fn config(&self) -> Ref<'_, Config> {
        self.config.borrow()
    }

    /// Changes settings, and remembers those that are different afterwards.
    pub fn change(&self, cx: &mut Context, change: impl FnOnce(&mut Settings)) {
        let mut before = self.settings().clone();
        let mut after = before.clone();
        change(&mut after);
        for row in SETTING_ROWS {
            let old = (row.value)(&mut before).to_toml();
            let new = (row.value)(&mut after).to_toml();
            if old.to_string() != new.to_string() {
                self.remember(&[(&[row.key], new)]);
            }
        }
        if after.sound != before.sound {
            cx.set_muted(!after.sound);
        }
        if after.music != before.music {
            self.sounds.allow_music(cx, after.music);
        }
        *self.settings.borrow_mut() = after;
    }

    /// Changes values in the config file. Any trouble is told when the program ends.
    pub fn remember(&self, changes: &[Change]) {
        self.config.borrow_mut().change(changes);
    }

    /// Why settings are not being saved, in few words, if they are not.
    pub fn unsaved_notice(&self) -> Option<String> {
        let error = FileError { file: "config.toml".into(), ..self.config().error.clone()? };
        Some(format!("Settings are not saved. {error}"))
    }

    /// Counts a game, and keeps its score under the player's name if it is among the best.
    pub fn record(&self, cx: &mut Context, key: &ScoreKey, score: u64, is_won: bool) -> ScoreRank {
        self.scores.record(cx, key, self.settings().name.in_force(), score, is_won)
    }

    /// Plays a scene on this terminal until it ends.
    pub fn play(&self, scene: impl Scene, _: &BeforeTerminal) -> Result<(), CliError> {
        let ended = self.options.run(scene);
        self.print_config_trouble();
        Ok(ended?)
    }

    /// Prints what is wrong with the config file, if anything is.
    pub fn print_config_trouble(&self) {
        let config = self.config();
        for trouble in config.warnings.iter().chain(&config.error) {
            // The terminal may be gone.
            let _ = writeln!(io::stderr(), "{trouble}");
        }
    }

    /// Runs a view, and gives its roles the colours of the theme in force.
    pub fn paint<T>(&self, canvas: &mut Canvas, view: impl FnOnce(&mut Canvas) -> T) {
        self.theme().paint(canvas, view);
    }

    /// Draws the count before play starts or resumes, in row `y` of a screen that has been painted.
    pub fn paint_countdown(&self, canvas: &mut Canvas, y: i32, count: u32) {
        self.theme()
            .paint_over(canvas, |canvas| banner::draw(canvas, y, &banner::get_ready(count)));
    }

    /// What a view would return in this terminal's window.
    pub fn measure<T>(&self, cx: &Context, view: impl FnOnce(&mut Canvas) -> T) -> T {
        ui::measure(cx.window_size(Seat::LOCAL), self.profile, view)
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
