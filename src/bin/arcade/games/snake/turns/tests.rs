use super::*;

#[test]
fn keeps_real_turns_in_order() {
    for (pressed, taken) in
        [("^<", "^<"), ("<", ""), (">>>", ""), ("^^v<", "^<"), ("<v", "v"), ("^<v>^", "^<v")]
    {
        let mut queue = Plan::default();
        pressed.chars().filter_map(Heading::from_arrow).for_each(|turn| {
            queue.push(turn, Heading::Right);
        });
        let turns: String = std::iter::from_fn(|| queue.pop()).map(Heading::arrow).collect();
        assert_eq!(turns, taken, "after {pressed}");
    }
}
