//! A cache of sound files, since player programs accept only files.

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::wav;
use crate::host::wav::wav_bytes;
use crate::scene::{Sound, SoundSource};

/// A sound's file.
pub struct SoundFile {
    pub path: PathBuf,
    pub length: Option<Duration>,
}

/// The files of the sounds that have been played. Dropping this removes those that it made.
#[derive(Default)]
pub struct SoundFiles {
    /// Each sound's latest volume, and its file at that volume if it has one.
    known: HashMap<Arc<str>, (f32, Option<SoundFile>)>,
    /// The private folder of the files that were made.
    folder: Option<PathBuf>,
}

impl SoundFiles {
    /// The file that plays a sound at a volume.
    pub fn get(&mut self, sound: &Sound, volume: f32) -> Option<&SoundFile> {
        if self.known.get(&sound.name).is_none_or(|known| known.0 != volume) {
            let path = self.prepare(sound, volume);
            let file = path.map(|path| SoundFile { length: wav::length(&path), path });
            self.known.insert(sound.name.clone(), (volume, file));
        }
        self.known.get(&sound.name)?.1.as_ref()
    }

    /// Finds or writes the file for a sound at a volume.
    fn prepare(&mut self, sound: &Sound, volume: f32) -> Option<PathBuf> {
        if let (SoundSource::File(locate), 1.0..) = (&*sound.source, volume) {
            return locate();
        }
        let mut bytes = wav_bytes(sound)?;
        wav::scale(&mut bytes, volume);
        let folder = self.folder()?;
        let path = folder.join(format!("{:x}.wav", self.known.hasher().hash_one(&sound.name)));
        // Unlink first, so that a player that has the old file open is not disturbed.
        let _ = fs::remove_file(&path);
        fs::write(&path, bytes).ok().map(|()| path)
    }

    /// The private folder, which is made when first needed.
    fn folder(&mut self) -> Option<PathBuf> {
        if self.folder.is_none() {
            let name = format!("arcade-sounds-{:x}", RandomState::new().hash_one(()));
            let path = std::env::temp_dir().join(name);
            self.folder = DirBuilder::new().mode(0o700).create(&path).ok().map(|()| path);
        }
        self.folder.clone()
    }
}

impl Drop for SoundFiles {
    fn drop(&mut self) {
        let _ = self.folder.as_ref().map(fs::remove_dir_all);
    }
}

#[cfg(test)]
mod tests;
