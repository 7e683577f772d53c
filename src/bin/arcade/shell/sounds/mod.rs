//! The games' sounds: tunes, unless the player has a WAV of the same name.

mod tunes;

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;
use std::rc::Rc;

use arcade::{Context, Seat, Sound, Tune};

use crate::storage::folders::Folders;
use tunes::{Notes, Part};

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
    music: Rc<Music>,
}

/// The menu music, which plays while a menu wants it and the player allows it.
#[derive(Default)]
struct Music {
    sound: OnceCell<Sound>,
    is_wanted: Cell<bool>,
    is_allowed: Cell<bool>,
}

impl Sounds {
    /// The sounds of a player with these folders.
    pub fn new(folders: &Folders, allows_music: bool) -> Self {
        let music = Music { is_allowed: allows_music.into(), ..Music::default() };
        Self { own: folders.data.join("sounds"), music: Rc::new(music) }
    }

    /// Plays an effect.
    pub fn play(&self, cx: &mut Context, effect: Effect) {
        cx.play(self.sound(tunes::of(effect)));
    }

    /// Plays an effect for one guest.
    pub fn play_at(&self, cx: &mut Context, seat: Seat, effect: Effect) {
        cx.play_at(seat, self.sound(tunes::of(effect)));
    }

    /// Starts the menu music, unless it is on.
    pub fn start_music(&self, cx: &mut Context) {
        self.music.is_wanted.set(true);
        self.update_music(cx);
    }

    /// Stops the menu music.
    pub fn stop_music(&self, cx: &mut Context) {
        self.music.is_wanted.set(false);
        self.update_music(cx);
    }

    /// Lets the menus have their music, or keeps it off.
    pub fn allow_music(&self, cx: &mut Context, is_allowed: bool) {
        self.music.is_allowed.set(is_allowed);
        self.update_music(cx);
    }

    /// Starts or stops the music, as things now stand.
    fn update_music(&self, cx: &mut Context) {
        let Music { sound, is_wanted, is_allowed } = &*self.music;
        let is_on = is_wanted.get() && is_allowed.get();
        cx.set_music(is_on.then(|| sound.get_or_init(|| self.sound(&tunes::MUSIC)).clone()));
    }

    /// The player's own file for some notes, or else the notes themselves.
    fn sound(&self, notes: &Notes) -> Sound {
        let own = self.own.join(notes.name).with_extension("wav");
        if own.is_file() {
            return Sound::new(notes.name, move || Some(own.clone()));
        }
        let add = |tune: Tune, &Part(wave, steps)| tune.part(wave, steps);
        Sound::from_tune(
            notes.name,
            notes.parts.iter().fold(Tune::new(notes.step_milliseconds), add),
        )
    }
}

#[cfg(test)]
mod tests;
