//! The flags that every command takes.

use std::path::PathBuf;

use arcade::{ColorDepth, Options};
use clap::{Args, ValueEnum};

use crate::games::GAMES;
use crate::shell::app::App;
use crate::shell::theme::Theme;
use crate::storage::folders::Folders;

/// The flags that work before or after any subcommand.
#[derive(Args)]
#[command(next_help_heading = "Options for every game")]
pub struct Flags {
    /// Seed chance, so that the same game can be played again
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Start with sound off
    #[arg(long, global = true)]
    mute: bool,
    /// Start with sound on, whatever the settings say
    #[arg(long, global = true, conflicts_with = "mute")]
    sound: bool,
    /// Play no music in the menus
    #[arg(long, global = true)]
    no_music: bool,
    /// The colours, in place of those in the settings
    #[arg(long, global = true, value_name = "NAME")]
    theme: Option<Theme>,
    /// Show no animation that play does not need
    #[arg(long, global = true)]
    reduced_motion: bool,
    /// Your name in the hall of fame
    #[arg(long, global = true)]
    name: Option<String>,
    /// How many colours to use
    #[arg(long, global = true, value_name = "DEPTH", default_value = "auto")]
    color: ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// Draw with Unicode characters, whatever the locale says
    #[arg(long, global = true, conflicts_with = "ascii")]
    unicode: bool,
    /// Record the screen in a file for `asciinema play`
    #[arg(long, global = true, value_name = "FILE")]
    pub cast: Option<PathBuf>,
    /// Let --cast, --record or --log replace a file that exists
    #[arg(long, global = true)]
    pub force: bool,
}

/// The values of `--color`.
#[derive(Clone, Copy, ValueEnum)]
enum ColorChoice {
    Auto,
    Never,
    #[value(name = "16")]
    Ansi16,
    #[value(name = "256")]
    Ansi256,
    Truecolor,
}

impl Flags {
    /// The app that these flags and the environment describe, starting from some options.
    pub fn into_app(self, options: Options) -> App {
        let mut options = match self.color {
            ColorChoice::Auto => options,
            ColorChoice::Never => options.colors(ColorDepth::Monochrome),
            ColorChoice::Ansi16 => options.colors(ColorDepth::Ansi16),
            ColorChoice::Ansi256 => options.colors(ColorDepth::Ansi256),
            ColorChoice::Truecolor => options.colors(ColorDepth::TrueColor),
        };
        if let Some(path) = self.cast {
            options = options.cast(path);
        }
        if self.unicode {
            options = options.unicode();
        }
        if self.ascii {
            options = options.ascii();
        }
        App::new(&GAMES, Folders::find(), options, self.seed, |settings| {
            settings.sound = self.sound || settings.sound && !self.mute;
            settings.music &= !self.no_music;
            settings.reduced_motion |= self.reduced_motion;
            settings.theme = self.theme.unwrap_or(settings.theme);
            if let Some(name) = self.name {
                settings.name.0 = name;
            }
        })
    }
}
