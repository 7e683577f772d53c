use super::*;
use crate::shell::theme::tests::linear;

/// How far apart two colours are, in gamma-encoded levels, without the long or the middle cones.
/// The weights are those of Viénot, Brettel and Mollon (1999).
fn distance_for_dichromats(one: Color, other: Color) -> f64 {
    let seen = |color, [red_share, tilt]: [f64; 2]| {
        let [red, green, blue] = linear(color);
        let yellow = red_share * red + (1.0 - red_share) * green;
        [yellow, blue + tilt * (red - green)].map(|light| light.max(0.0).powf(1.0 / 2.2) * 255.0)
    };
    let distance = |weights| {
        let (one, other) = (seen(one, weights), seen(other, weights));
        (one[0] - other[0]).hypot(one[1] - other[1])
    };
    distance([0.112, 0.004]).min(distance([0.293, -0.022]))
}

#[test]
fn the_colorblind_theme_keeps_right_from_wrong_and_each_snake_from_the_rest() {
    let nearest = |colors: &[Color]| {
        let pairs = (1..colors.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.map(|(a, b)| distance_for_dichromats(colors[a], colors[b])).fold(255.0, f64::min)
    };
    let on_board = [Role::Hue(0), Role::Hue(1), Role::Hue(2), Role::Hue(3), Role::Bad];
    let colorblind = |role| Palette::of(Theme::Colorblind).color(role);
    assert!(nearest(&[Role::Good, Role::Bad].map(colorblind)) > 150.0);
    assert!(nearest(&on_board.map(colorblind)) > 60.0);
    let dark = on_board.map(|role| Palette::of(Theme::Dark).color(role));
    assert!(nearest(&dark) < 60.0, "the measure tells the two themes apart");
}
