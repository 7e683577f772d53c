//! The audio thread: which players are running, and which of them work.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::player::{Playback, Player};
use crate::scene::{AudioCommand, Sound};

/// The most effects that play at once. A further one takes the place of the oldest.
const MOST_EFFECTS: usize = 3;
/// How often running players are checked on. With none running, the thread sleeps.
const CHECK_INTERVAL: Duration = Duration::from_millis(40);
/// Music that ends sooner than this is not repeated, lest a broken player be started without end.
const SHORTEST_MUSIC: Duration = Duration::from_secs(1);
/// How long a sound that no player could play is left alone, in case a sound server comes up.
const RETRY_AFTER: Duration = Duration::from_secs(30);

/// What a sound is played as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Effect,
    Music,
}

/// A sound that is being played.
struct ActiveSound {
    sound: Sound,
    role: Role,
    /// The index of its player.
    player: usize,
    started: Instant,
    playback: Playback,
}

/// The sounds that are playing.
pub struct Mixer {
    players: Vec<Player>,
    /// The index of the player that has played a sound to its end.
    proven: Option<usize>,
    /// Each sound's file, if it has one.
    files: HashMap<Arc<str>, Option<PathBuf>>,
    /// When each sound was last given up on, because no player could play it.
    failures: HashMap<Arc<str>, Instant>,
    active: Vec<ActiveSound>,
}

impl Mixer {
    /// A mixer that plays through this program, or else through the first usual one that works.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let players = Player::candidates(chosen);
        Self {
            players,
            proven: None,
            files: HashMap::new(),
            failures: HashMap::new(),
            active: Vec::new(),
        }
    }

    /// Follows commands until their channel closes, and then stops every player.
    pub fn run(mut self, audio_commands: &Receiver<AudioCommand>) {
        loop {
            let command = match self.active.is_empty() {
                true => audio_commands.recv().map_err(RecvTimeoutError::from),
                false => audio_commands.recv_timeout(CHECK_INTERVAL),
            };
            self.check_active();
            match command {
                Ok(command) => self.follow(command),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Does what a command asks.
    fn follow(&mut self, command: AudioCommand) {
        let first = self.proven.unwrap_or(0);
        match command {
            AudioCommand::Effect(sound) => {
                let mut effects =
                    (0..self.active.len()).filter(|&n| self.active[n].role == Role::Effect);
                if let Some(oldest) = effects.next().filter(|_| effects.count() + 1 >= MOST_EFFECTS)
                {
                    self.active.remove(oldest);
                }
                self.start(sound, Role::Effect, first);
            }
            AudioCommand::Music(music) => {
                self.active.retain(|voice| voice.role != Role::Music);
                if let Some(sound) = music {
                    self.start(sound, Role::Music, first);
                }
            }
            AudioCommand::Silence => self.active.clear(),
        }
    }

    /// Plays a sound with the first player from `first` on that starts.
    fn start(&mut self, sound: Sound, role: Role, first: usize) {
        let file = self.files.entry(sound.name.clone()).or_insert_with(|| (sound.locate)());
        let has_failed =
            self.failures.get(&sound.name).is_some_and(|when| when.elapsed() < RETRY_AFTER);
        let Some(path) = file.as_ref().filter(|_| !has_failed) else { return };
        let mut untried = self.players.iter().enumerate().skip(first);
        match untried.find_map(|(index, player)| Some((index, player.start(path).ok()?))) {
            Some((player, playback)) => {
                self.active.push(ActiveSound {
                    sound,
                    role,
                    player,
                    started: Instant::now(),
                    playback,
                });
            }
            None => _ = self.failures.insert(sound.name, Instant::now()),
        }
    }

    /// Reaps the players that have exited, repeating music and trying another after a failure.
    fn check_active(&mut self) {
        for mut voice in std::mem::take(&mut self.active) {
            match voice.playback.outcome() {
                None => self.active.push(voice),
                Some(true) => {
                    self.proven = Some(voice.player);
                    if voice.role == Role::Music && voice.started.elapsed() >= SHORTEST_MUSIC {
                        self.start(voice.sound, voice.role, voice.player);
                    }
                }
                // An installed player still fails where its sound server is not running.
                Some(false) if self.proven != Some(voice.player) => {
                    self.start(voice.sound, voice.role, voice.player + 1);
                }
                Some(false) => {}
            }
        }
    }
}
