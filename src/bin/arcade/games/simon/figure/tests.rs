use super::*;

#[test]
fn no_arm_touches_the_bow_tie_or_covers_another_part() {
    use Arm::{Down, OnHead, OnHip, Out, PalmUp, Up, Waving};
    for size in [0, 20, 30].map(|height| Figure::fitting(100, height)) {
        for arm in [Down, Out, Up, Waving, OnHead, OnHip, PalmUp] {
            let mut drawn = std::collections::HashSet::new();
            sketch(Pose::REST.arms(arm, arm), size, &mut |x, y, _, part| {
                let is_new = drawn.insert((x, y));
                if matches!(part, Part::Body) {
                    let is_by_tie = y == size.rows_above_tie() && x.abs() < size.radius;
                    assert!(is_new && !is_by_tie, "{arm:?} at {x}, {y}");
                }
            });
        }
    }
}

#[test]
fn his_right_hand_is_on_the_left_of_the_screen_at_every_size() {
    for size in [0, 20, 30].map(|height| Figure::fitting(100, height)) {
        let mut raised = Vec::new();
        sketch(Pose::REST.arms(Arm::Up, Arm::Down), size, &mut |x, y, _, part| {
            if matches!(part, Part::Body) && y < size.rows_above_tie() {
                raised.push(x);
            }
        });
        assert!(!raised.is_empty() && raised.iter().all(|&x| x < -size.radius));
    }
}
