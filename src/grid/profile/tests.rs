use super::*;

fn detect(environment: &str) -> Profile {
    Profile::detect(|name| {
        let mut settings = environment.split(' ').filter_map(|pair| pair.split_once('='));
        settings.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
    })
}

#[test]
fn colour_depth_follows_the_environment() {
    for (environment, depth) in [
        ("TERM=xterm-256color COLORTERM=truecolor", ColorDepth::TrueColor),
        ("TERM=xterm-256color WT_SESSION=1", ColorDepth::TrueColor),
        ("TERM=xterm-kitty", ColorDepth::TrueColor),
        ("TERM=xterm-256color", ColorDepth::Ansi256),
        ("TERM=screen-256color COLORTERM=truecolor", ColorDepth::Ansi256),
        ("TERM=screen-256color COLORTERM=truecolor TMUX=1", ColorDepth::TrueColor),
        ("TERM=linux COLORTERM=truecolor", ColorDepth::Ansi16),
        ("TERM=vte-256color", ColorDepth::Ansi256),
        ("TERM=vt220", ColorDepth::Monochrome),
        ("TERM=xterm NO_COLOR=", ColorDepth::Ansi16),
        ("TERM=xterm-256color NO_COLOR=1", ColorDepth::Monochrome),
    ] {
        assert_eq!(detect(environment).colors, depth, "{environment}");
    }
}

#[test]
fn only_a_locale_that_rules_out_utf8_means_ascii() {
    for (environment, ascii) in [
        ("", false),
        ("LANG=C", true),
        ("LANG=en_IN", false),
        ("LANG=sr_RS@latin", false),
        ("LANG=de_DE@euro", true),
        ("LANG=ru_RU.KOI8-R", true),
        ("LANG=en_GB.utf8", false),
        ("LANG=C.UTF-8 LC_ALL=POSIX", true),
        ("LANG=C LC_CTYPE=UTF-8", false),
    ] {
        assert_eq!(detect(environment).ascii, ascii, "{environment}");
    }
}

#[test]
fn shortcuts_are_withheld_from_terminals_that_lack_them() {
    assert_eq!(detect("TERM=xterm-256color COLORTERM=24bit"), Profile::default());
    assert!(!detect("TERM=screen").erases_in_color);
    assert!(!detect("TERM=xterm-256color").erases_cells);
    assert!(!detect("TERM=tmux-256color COLORTERM=truecolor").synchronizes);
}
