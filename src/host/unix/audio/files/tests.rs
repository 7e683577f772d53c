use super::*;
use crate::{Tune, Wave};

#[test]
fn each_kind_of_sound_has_a_file_at_its_volume_until_the_end() {
    let (mut files, home) = (SoundFiles::default(), tempfile::tempdir().unwrap());
    let mut read = |sound: &Sound, volume| {
        let file = files.get(sound, volume).unwrap();
        assert_eq!(file.length, Some(Duration::from_millis(100)));
        fs::read(&file.path).unwrap()
    };
    let peak = |wav: Vec<u8>| {
        let reader = hound::WavReader::new(&wav[..]).unwrap();
        reader.into_samples::<i16>().map(Result::unwrap).max().unwrap()
    };
    let tune = Sound::from_tune("tune", Tune::new(100).part(Wave::Square, &[69]));
    let (loud, path) = (read(&tune, 1.0), home.path().join("own.wav"));
    fs::write(&path, &loud).unwrap();
    let file = Sound::new("file", move || Some(path.clone()));
    assert!(peak(loud.clone()) > 3000);
    for sound in [tune, Sound::from_wav("bytes", loud.clone()), file] {
        assert_eq!(peak(read(&sound, 0.5)), peak(loud.clone()) / 2, "{sound:?}");
    }
    let folder = files.folder().unwrap();
    drop(files);
    assert!(!folder.exists());
}
