use super::*;

#[test]
fn every_tune_is_distinct_audible_and_has_too_few_parts_to_clip() {
    use Effect::*;
    let effects = [Start, Move, Choose, Right, Wrong, Score, Win, Lose, Eat, Crash];
    let mut heard = Vec::new();
    for notes in effects.map(tunes::of).into_iter().chain([&tunes::MUSIC]) {
        let parts = Vec::from_iter(notes.parts.iter().map(|&Part(wave, steps)| (wave, steps)));
        assert!((1..=3).contains(&parts.len()) && notes.step_milliseconds >= 20, "{}", notes.name);
        assert!(parts.iter().all(|(_, steps)| steps[0] > Tune::HOLD), "{}", notes.name);
        assert!(heard.iter().all(|(name, other)| *name != notes.name && *other != parts));
        heard.push((notes.name, parts));
    }
}
