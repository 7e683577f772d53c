use super::*;

#[test]
fn points_fall_evenly_from_1000_to_500_unless_flat() {
    for (taken, points) in [(0, 1000), (300, 875), (600, 750), (1200, 500), (9999, 500)] {
        assert_eq!(Scoring::BySpeed.points(taken, 1200), points);
        assert_eq!(Scoring::Flat.points(taken, 1200), 1000);
    }
}
