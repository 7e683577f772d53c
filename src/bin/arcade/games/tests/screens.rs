//! Every screen, at every size and in every theme.

use arcade::{ColorDepth, Harness, Profile};

use super::{app_in, launcher, take};
use crate::shell::dialog::Dialog;
use crate::shell::theme::Theme;
use crate::shell::theme::testing::{assert_contrast, assert_readable_in_16_colors};

const SIZES: [(i32, i32); 7] =
    [(40, 16), (60, 18), (80, 23), (119, 34), (120, 40), (200, 55), (80, 24)];

/// Ways through all the screens. A word after `=` must be on the screen at that point.
const TOURS: [&str; 11] = [
    "j j j j j j j j j ? =Everywhere Esc",
    "kk/ =Theme jjjj/ =Type Esc j/ =Reset / =Press q =cannot Esc Esc k/ =scores Esc k/ =party",
    "/ =Loading _ =Campaign jj/ =level j k Esc kk/ =mode k/ =players j/ =bots jj/ =Speed i / =ready ~140 p =Paused \
     jj/ =Items Esc Esc ~91 w ~110 Tab ~30 q",
    "/ _ / / / ~91 w ~130 =again r ~20 p =Paused 9 ...... =over Esc q jjjj/ =last",
    "/ _ j/ =cleared Tab =two / =Start / ~91 =Apples ~330 =left",
    "j/ =Choose 1/ Simon_says_a_very_long_move_that_does_not_fit_in_a_narrow_window/ x/ / q =typed Esc 4/ =shrugs \
     p Esc ~110 4/ =routine / ~30 Esc 2/ disco/ =more",
    "jjjjj/ =Now / ~140 =Score ~1500 =over Esc",
    "jj/ ~30 _ =Overdrive jj/ =Permission Esc / =topic jjj / =Trivia ~60 =answer Answer =next _ ~21 q =scored Esc",
    "jj/ _ j/ jj/ ~60 =Points Answer p Esc ~5 =ready ~3700 =Time / =again",
    "jjj/ ~60 =select 1 2 ~20 ~200 =Friend 3 ~70 w =Take / ~120 =again",
    "jjj/ ~60 w/ _ q jjjj/ =Millionaire",
];

/// Takes every tour, and gives `check` each screen on the way.
fn tour(theme: Theme, profile: Profile, check: impl Fn(&mut Harness)) {
    for script in TOURS {
        let home = tempfile::tempdir().unwrap();
        let mut game =
            launcher(&app_in(home.path()).with(|s| s.theme = theme).with_profile(profile));
        for step in script.split_whitespace() {
            match step.strip_prefix('=') {
                Some(word) => {
                    assert!(game.shows(word), "no {word} on {script}:\n{}", game.screen())
                }
                None => check(take(&mut game, step)),
            }
        }
    }
}

/// Checks that a screen works at every size, with no text cut off or covered.
fn assert_fits(game: &mut Harness) {
    for (width, height) in SIZES {
        let screen = game.resize(width, height).screen();
        assert!(!screen.contains("too small"), "{screen}");
        assert_eq!(game.hidden_text(), [""; 0], "at {width}x{height}:\n{screen}");
    }
}

#[test]
fn no_text_is_cut_off_or_covered() {
    tour(Theme::Dark, Profile::default(), assert_fits);
}

#[test]
fn nor_is_any_in_ascii_without_colour() {
    tour(
        Theme::Terminal,
        Profile::default().with_ascii().with_colors(ColorDepth::Monochrome),
        assert_fits,
    );
}

#[test]
fn text_has_contrast_in_every_theme_whose_colours_are_known() {
    for theme in [Theme::Dark, Theme::Light, Theme::Colorblind] {
        tour(theme, Profile::default(), |game| {
            assert_contrast(game, game.scene::<Dialog>().is_some())
        });
    }
}

#[test]
fn text_is_readable_in_16_colours_on_white_and_on_black() {
    let profile = Profile::default().with_colors(ColorDepth::Ansi16);
    for profile in [profile, profile.with_ascii()] {
        tour(Theme::Dark, profile, |game| assert_readable_in_16_colors(game));
    }
}
