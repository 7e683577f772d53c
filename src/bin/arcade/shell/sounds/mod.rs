//! The games' sounds: synthesized on first use, unless the player has a WAV of the same name.

mod synth;
mod tunes;

use std::fs;
use std::path::PathBuf;

use arcade::{Context, Sound};

use crate::storage::atomic::write_atomically;
use crate::storage::folders::Folders;
use tunes::Tune;

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A game starts.
    Start,
    /// A menu's selection moves.
    Move,
    /// A menu's choice is made.
    Choose,
    Right,
    Wrong,
    /// A score is shown.
    Score,
    Win,
    Lose,
    Eat,
    Crash,
}

/// Plays the games' sounds.
#[derive(Clone)]
pub struct Sounds {
    /// The player's replacements.
    own: PathBuf,
    synthesized: PathBuf,
}

impl Sounds {
    /// The sounds of a player with these folders.
    pub fn new(folders: &Folders) -> Self {
        Self { own: folders.data.join("sounds"), synthesized: folders.cache.join("synthesized") }
    }

    /// Plays an effect.
    pub fn play(&self, cx: &mut Context, effect: Effect) {
        cx.play(self.sound(tunes::of(effect)));
    }

    /// Starts the menu music, unless it is on.
    pub fn start_music(&self, cx: &mut Context) {
        cx.set_music(Some(self.sound(&tunes::MUSIC)));
    }

    /// Stops the menu music.
    pub fn stop_music(&self, cx: &mut Context) {
        cx.set_music(None);
    }

    /// A tune as a sound for the engine.
    fn sound(&self, tune: &'static Tune) -> Sound {
        let sounds = self.clone();
        Sound::new(tune.name, move || sounds.file_of(tune))
    }

    /// The player's own file for a tune, or else a synthesized one, if that can be stored.
    fn file_of(&self, tune: &Tune) -> Option<PathBuf> {
        let name = format!("{}.wav", tune.name);
        if self.own.join(&name).is_file() {
            return Some(self.own.join(name));
        }
        let (path, wav) = (self.synthesized.join(name), synth::wav(tune).ok()?);
        // Comparing renews a file that is damaged, or that another version made.
        if !fs::read(&path).is_ok_and(|stored| stored == wav) {
            fs::create_dir_all(&self.synthesized)
                .and_then(|()| write_atomically(&path, &wav))
                .ok()?;
        }
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_is_a_distinct_audible_wav_that_does_not_clip() {
        use Effect::*;
        let home = tempfile::tempdir().unwrap();
        let sounds = Sounds::new(&Folders::all_in(home.path()));
        let effects = [Start, Move, Choose, Right, Wrong, Score, Win, Lose, Eat, Crash];
        let mut heard = Vec::new();
        for tune in effects.map(tunes::of).into_iter().chain([&tunes::MUSIC]) {
            let reader = hound::WavReader::open(sounds.file_of(tune).unwrap()).unwrap();
            let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
            let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!((2_000..30_000).contains(&peak), "{} peaks at {peak}", tune.name);
            assert!(!heard.contains(&samples), "{} repeats another", tune.name);
            heard.push(samples);
        }
    }

    #[test]
    fn a_players_own_file_replaces_a_tune() {
        let home = tempfile::tempdir().unwrap();
        let own = home.path().join("sounds/eat.wav");
        fs::create_dir(home.path().join("sounds")).unwrap();
        fs::write(&own, "RIFF").unwrap();
        let sounds = Sounds::new(&Folders::all_in(home.path()));
        assert_eq!(sounds.file_of(tunes::of(Effect::Eat)), Some(own));
    }
}
