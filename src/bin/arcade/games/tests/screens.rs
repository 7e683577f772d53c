//! Every screen, at every size and in every theme.

use arcade::{ColorDepth, Harness, Profile};

use super::app_in;
use super::player::Player;
use super::tours::TOURS;
use crate::shell::dialog::Dialog;
use crate::shell::theme::Theme;
use crate::shell::theme::tests::{assert_contrast, assert_readable_in_16_colors};

const SIZES: [(i32, i32); 7] =
    [(40, 16), (60, 18), (80, 23), (119, 34), (120, 40), (200, 55), (80, 24)];

/// Takes every tour, and gives `check` each screen on the way.
fn tour(theme: Theme, profile: Profile, check: fn(&mut Harness)) {
    for tour in TOURS {
        let home = tempfile::tempdir().unwrap();
        let app = app_in(home.path()).with(|settings| settings.theme = theme).with_profile(profile);
        tour(&mut Player::checking(&app, check));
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
