use super::*;

#[test]
fn each_wave_is_audible_and_three_parts_do_not_clip() {
    for wave in [Wave::Square, Wave::Triangle, Wave::Noise] {
        let peak = |parts| {
            let tune = (0..parts).fold(Tune::new(200), |tune, _| tune.part(wave, &[81]));
            tune.samples().into_iter().map(f32::abs).fold(0.0, f32::max)
        };
        assert!(peak(1) > 0.06 && peak(3) < 0.9, "{wave:?}");
    }
}

#[test]
fn a_held_note_has_its_pitch_and_a_rest_is_silent() {
    let samples = Tune::new(500).part(Wave::Square, &[69, Tune::HOLD, Tune::REST]).samples();
    let (note, rest) = samples.split_at(SAMPLE_RATE as usize);
    assert_eq!(note.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] > 0.0).count(), 440);
    assert_eq!(rest, [0.0; SAMPLE_RATE as usize / 2]);
}
