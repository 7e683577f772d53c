use super::*;

#[test]
fn a_smaller_picture_has_the_mean_colours_and_a_larger_one_repeats_them() {
    let rgb = [[0, 0, 0], [100, 200, 0], [10, 10, 10], [30, 30, 30]].concat();
    let picture = Illustration::new(4, rgb, Vec::new()).unwrap();
    assert_eq!(*picture.scaled(2, 1), [Color::Rgb(50, 100, 0), Color::Rgb(20, 20, 20)]);
    assert_eq!(picture.scaled(8, 2)[10..12], [Color::Rgb(100, 200, 0); 2]);
}

#[test]
fn pixels_that_are_not_whole_rows_are_refused() {
    for (width, bytes) in [(0, 3), (1, 0), (2, 9), (usize::MAX, 3)] {
        assert_eq!(Illustration::new(width, vec![0; bytes], Vec::new()), None);
    }
}
