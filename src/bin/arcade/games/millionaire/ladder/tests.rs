use super::*;
use crate::quiz::tests::riddles;

#[test]
fn sums_are_grouped_in_thousands() {
    let shown = [0, 4, 5, 12, 15].map(|level| Pounds::at(level).to_string());
    assert_eq!(shown, ["£0", "£500", "£1,000", "£125,000", "£1,000,000"]);
}

#[test]
fn questions_get_harder() {
    use Difficulty::{Easy, Hard, Medium};
    let graded = |[easy, medium, hard]: [usize; 3]| {
        [vec![Some(Easy); easy], vec![Some(Medium); medium], vec![Some(Hard); hard]].concat()
    };
    let cases = [([20, 9, 30], [5, 5, 5]), ([2, 0, 30], [2, 0, 13]), ([7, 1, 2], [7, 1, 2])];
    for (in_pool, on_ladder) in cases {
        let grades = graded(in_pool);
        let mut pool = riddles(grades.len());
        pool.iter_mut().rev().zip(grades).for_each(|(riddle, grade)| riddle.difficulty = grade);
        let drawn = draw(&pool, &Seen::default(), &mut Rng::new(3));
        assert_eq!(Vec::from_iter(drawn.iter().map(|q| q.difficulty)), graded(on_ladder));
    }
}

#[test]
fn a_file_with_no_difficulties_keeps_its_order() {
    assert_eq!(draw(&riddles(15), &Seen::default(), &mut Rng::new(3)), riddles(15));
}
