//! Starting a game.

use std::path::PathBuf;

use super::{Error, platform, recorder};
use crate::grid::{ColorDepth, Profile};
use crate::input::Seat;
use crate::scene::{Playback, Scene};

/// Plays a scene on this terminal until it ends, with the default [`Options`].
///
/// The terminal is restored when the game ends by itself, by F1 or Ctrl-C, by an error, or by a panic
/// on any thread, even one that is caught. After SIGINT, SIGTERM, SIGQUIT, SIGHUP or SIGXCPU it
/// is restored, the scenes are closed, and the process dies of that signal. A write past the limit on
/// file sizes fails like any other, and ends nothing. Nothing is restored after another
/// fatal signal, an abort or [`std::process::exit`]. When this returns, no thread is left reading
/// the terminal.
///
/// Built for `wasm32-unknown-unknown`, it hands the scene to the web page and never returns, so code
/// after it does not run. The page shows the game's last line, or why it failed. Save in
/// [`Scene::close`], which runs when the page is closed too.
///
/// # Errors
///
/// If there is no usable terminal, if it closes, if another thread panics, if a recording cannot
/// be read or written, or if the game [fails](crate::Context::fail).
pub fn run(scene: impl Scene) -> Result<(), Error> {
    Options::new().run(scene)
}

/// How to run a game.
///
/// ```no_run
/// # fn play(game: impl arcade::Scene) -> Result<(), arcade::Error> {
/// arcade::Options::new().seed(42).muted().run(game)
/// # }
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    seed: Option<u64>,
    colors: Option<ColorDepth>,
    /// Whether to restrict output to ASCII. `None` leaves it to the locale.
    ascii: Option<bool>,
    pub(super) muted: bool,
    pub(super) stdin_is_data: bool,
    player: Option<PathBuf>,
    pub(super) cast: Option<PathBuf>,
    pub(super) record: Option<PathBuf>,
    replay: Option<PathBuf>,
    pub(super) guest_name: Option<String>,
}

impl Options {
    /// A random seed, sound on, and whatever the environment says of the terminal.
    pub fn new() -> Self {
        Self::default()
    }

    /// With this seed for the game's generator.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// With this many colours, whatever the environment says, `NO_COLOR` included.
    pub fn colors(self, colors: ColorDepth) -> Self {
        Self { colors: Some(colors), ..self }
    }

    /// With nothing but ASCII on screen.
    pub fn ascii(self) -> Self {
        Self { ascii: Some(true), ..self }
    }

    /// With Unicode on screen, whatever the locale says.
    pub fn unicode(self) -> Self {
        Self { ascii: Some(false), ..self }
    }

    /// For a game that reads a file from standard input, which then need not be a terminal. Keys
    /// come from the terminal that the game draws on.
    pub fn stdin_is_data(self) -> Self {
        Self { stdin_is_data: true, ..self }
    }

    /// With sound off at the start.
    pub fn muted(self) -> Self {
        Self { muted: true, ..self }
    }

    /// With this program to play sounds, in place of the one that `ARCADE_PLAYER` names or the first
    /// usual one that works. It gets a WAV file's path as its one argument.
    pub fn sound_player(self, program: impl Into<PathBuf>) -> Self {
        Self { player: Some(program.into()), ..self }
    }

    /// With everything on screen recorded in this file, as an asciicast v2 for `asciinema play`.
    pub fn cast(self, file: impl Into<PathBuf>) -> Self {
        Self { cast: Some(file.into()), ..self }
    }

    /// With the seed and all input recorded in this file as the game goes, for [`Self::replay`] and
    /// [`Harness::replay`](crate::Harness::replay). It works on a server too.
    ///
    /// The file is text, and holds whatever was typed or pasted, and guests' names and personal codes.
    pub fn record(self, file: impl Into<PathBuf>) -> Self {
        Self { record: Some(file.into()), ..self }
    }

    /// With the game in this [recording](Self::record) of at most 64 MiB shown, in place of a new one.
    /// `p` pauses it, `q` ends it, and Tab shows the next seat of a hosted game.
    ///
    /// The scene must start as it did, and read nothing but its context: no clock, and no file or store
    /// that has changed since. It changes no `Store` that is in a file.
    pub fn replay(self, file: impl Into<PathBuf>) -> Self {
        Self { replay: Some(file.into()), ..self }
    }

    /// With the player as a guest of this name, so that a scene written for a server runs here too.
    /// [`Event::Joined`](crate::Event::Joined) announces their seat, which is not
    /// [`Seat::LOCAL`](crate::Seat::LOCAL). A server ignores this.
    pub fn as_guest(self, name: &str) -> Self {
        Self { guest_name: Some(name.replace(char::is_control, " ")), ..self }
    }

    /// Plays a scene on this terminal until it ends. See [`run`] for what that promises.
    ///
    /// # Errors
    ///
    /// As for [`run`].
    pub fn run(&self, scene: impl Scene) -> Result<(), Error> {
        let Some(path) = &self.replay else {
            return platform::run(Box::new(scene), self);
        };
        let playback = Playback::new(Box::new(scene), recorder::read_recording(path)?);
        let watching = Self { record: None, guest_name: None, ..self.clone() };
        platform::run(Box::new(playback), &watching)
    }

    /// This terminal's detected profile, with these options' overrides applied.
    pub fn profile(&self) -> Profile {
        self.adjust(platform::profile())
    }

    /// The options that apply to a server, whose guests can hear only from a browser.
    #[cfg(feature = "ssh")]
    pub(super) fn for_server(&self, has_web: bool) -> Self {
        Self { muted: !has_web, cast: None, guest_name: None, ..self.clone() }
    }

    /// The sound player that was set, or else the one that the environment names.
    pub(super) fn player(&self) -> Option<PathBuf> {
        let named = std::env::var_os("ARCADE_PLAYER").filter(|player| !player.is_empty());
        self.player.clone().or(named.map(PathBuf::from))
    }

    /// The seed that was set, or else a new one.
    pub(super) fn seed_or_random(&self) -> u64 {
        self.seed.unwrap_or_else(platform::random_seed)
    }

    /// The seat of the player of a local game.
    pub(super) fn local_seat(&self) -> Seat {
        if self.guest_name.is_some() { Seat::LOCAL_GUEST } else { Seat::LOCAL }
    }

    /// Applies these options' overrides to a detected profile.
    pub(super) fn adjust(&self, detected: Profile) -> Profile {
        let profile = detected.with_colors(self.colors.unwrap_or(detected.colors()));
        Profile { ascii: self.ascii.unwrap_or(profile.ascii), ..profile }
    }
}
