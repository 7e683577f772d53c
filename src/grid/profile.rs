//! What a terminal can show.

use super::ColorDepth;

/// What a terminal can show, and which shortcuts it understands.
///
/// The default is a truecolor xterm with Unicode. [`run`](crate::run) works out the real one from
/// the environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Profile {
    pub(crate) colors: ColorDepth,
    pub(crate) ascii: bool,
    /// Erased cells take the current background colour.
    pub(crate) erases_in_color: bool,
    /// The terminal has ECH, which erases some cells within a row.
    pub(crate) erases_cells: bool,
    /// The terminal has ICH and DCH, which move the rest of a row sideways.
    pub(crate) shifts_cells: bool,
    /// The terminal has no bright backgrounds, and shows bright text as bold.
    pub(crate) is_linux_console: bool,
    /// Synchronized output helps the terminal, or at least does it no harm.
    pub(crate) synchronizes: bool,
    /// The terminal has kitty's graphics. It is not queried, as others would print the query.
    pub(crate) shows_images: bool,
    pub(crate) device: Device,
}

/// The kind of device at a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Terminal,
    Browser,
    /// A browser whose main pointer is a finger.
    Touch,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            colors: ColorDepth::TrueColor,
            ascii: false,
            erases_in_color: true,
            erases_cells: true,
            shifts_cells: true,
            is_linux_console: false,
            synchronizes: true,
            shows_images: false,
            device: Device::Terminal,
        }
    }
}

impl Profile {
    /// The profile of a terminal whose environment variables `lookup` gives.
    ///
    /// ```
    /// use arcade::{ColorDepth, Profile};
    ///
    /// let console = Profile::detect(|name| (name == "TERM").then(|| "linux".into()));
    /// assert_eq!(console.colors(), ColorDepth::Ansi16);
    /// ```
    pub fn detect(lookup: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| lookup(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is = |family| term.starts_with(family);
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        let in_tmux = is("tmux") || variable("TMUX").is_some();
        // Screen passes on the COLORTERM of the terminal around it, but drops RGB colours.
        let in_screen = is("screen") && !in_tmux || variable("STY").is_some();
        let is_multiplexed = in_tmux || in_screen || variable("ZELLIJ").is_some();
        let claims_rgb = term.ends_with("direct")
            || variable("WT_SESSION").is_some()
            || variable("COLORTERM").is_some_and(|value| value == "truecolor" || value == "24bit");
        let modern = ["xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm"].map(is);
        let rgb = (claims_rgb || modern.contains(&true)) && !in_screen && !is("linux");
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        // Terminal.app has no ECH, and over ssh it cannot be told from any other xterm.
        let maybe_apple = !rgb && (is("xterm") || is("nsterm"))
            || variable("TERM_PROGRAM").is_some_and(|program| program == "Apple_Terminal");
        Self {
            colors: match () {
                () if variable("NO_COLOR").is_some() || is_dec => ColorDepth::Monochrome,
                () if rgb => ColorDepth::TrueColor,
                () if term.contains("256color") => ColorDepth::Ansi256,
                () => ColorDepth::Ansi16,
            },
            ascii: locale.is_some_and(|name| rules_out_utf8(&name)),
            erases_in_color: !in_screen && (rgb || in_tmux || is("xterm") || is("linux")),
            erases_cells: !maybe_apple && !is("vt1"),
            shifts_cells: !is("vt1"),
            is_linux_console: is("linux"),
            synchronizes: rgb && !in_tmux,
            shows_images: (is("xterm-kitty") || is("xterm-ghostty")) && !is_multiplexed,
            device: Device::Terminal,
        }
    }

    /// With this many colours.
    pub const fn with_colors(self, colors: ColorDepth) -> Self {
        Self { colors, ..self }
    }

    /// With nothing but ASCII. Other characters are written as the nearest ASCII one.
    pub const fn with_ascii(self) -> Self {
        Self { ascii: true, ..self }
    }

    /// As a browser on a touch screen, for a test.
    pub const fn with_touch(self) -> Self {
        Self { device: Device::Touch, ..self }
    }

    /// Whether the seat is a browser, which shows a [form](crate::ui::Form) as a page.
    pub const fn is_browser(self) -> bool {
        !matches!(self.device, Device::Terminal)
    }

    /// Whether the seat is a touch screen, where a swipe is an arrow and there may be no keyboard.
    pub const fn is_touch(self) -> bool {
        matches!(self.device, Device::Touch)
    }

    /// How many colours the terminal shows.
    pub const fn colors(self) -> ColorDepth {
        self.colors
    }

    /// Whether the terminal can be trusted with eighth and quarter blocks, such as `▎` and `▚`. The
    /// Linux console's fonts have only the halves.
    pub const fn has_block_elements(self) -> bool {
        !self.ascii && !self.is_linux_console
    }

    /// Whether the terminal shows nothing but ASCII.
    pub const fn is_ascii(self) -> bool {
        self.ascii
    }
}

/// Whether a locale is `C`, `POSIX` or names another character set. Many UTF-8 locales, such as
/// `en_IN`, name none.
fn rules_out_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, charset)) => !charset.to_lowercase().replace('-', "").starts_with("utf8"),
        None => matches!(locale, "C" | "POSIX") || locale.ends_with("@euro"),
    }
}

#[cfg(test)]
mod tests;
