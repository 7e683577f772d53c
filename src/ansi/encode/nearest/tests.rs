use super::*;

#[test]
fn palette_colours_are_their_own_nearest() {
    for index in 16..=255 {
        assert_eq!(of_256(palette_rgb(index)), index);
    }
}

#[test]
fn greys_stay_grey_and_in_order() {
    let among_256 = Vec::from_iter((0..=255).map(|level| palette_rgb(of_256([level; 3]))));
    assert!(among_256.iter().all(|&[r, g, b]| r == g && g == b) && among_256.is_sorted());
    let mut among_16 = Vec::from_iter((0..=255).map(|level| of_16([level; 3])));
    among_16.dedup();
    assert_eq!(among_16, [0, 8, 7, 15]);
}

#[test]
fn muted_colours_keep_their_hue() {
    for (rgb, among_256, among_16) in [
        ([40, 100, 50], [0, 95, 0], 2),
        ([100, 35, 30], [95, 0, 0], 1),
        ([170, 140, 110], [175, 135, 95], 3),
        ([60, 80, 140], [0, 95, 175], 4),
        ([40, 100, 105], [0, 95, 95], 6),
    ] {
        assert_eq!((palette_rgb(of_256(rgb)), of_16(rgb)), (among_256, among_16), "{rgb:?}");
    }
}
