//! The audio thread: which players are running, and which of them work.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, at, never, select_biased};

use super::files::{SoundFile, SoundFiles};
use super::player::{Outcome, Playback, Player};
use crate::scene::{AudioCommand, Sound};

/// The most effects that play at once.
const MAX_EFFECTS: usize = 6;
/// How long an effect plays before a new one may evict it. Some players take most of this to start.
const HEARD_AFTER: Duration = Duration::from_secs(1);
/// How long past a sound's end a player may run before it counts as hung.
const HUNG_AFTER: Duration = Duration::from_secs(2);
/// How often running players are checked on. With none running, the thread sleeps.
const CHECK_INTERVAL: Duration = Duration::from_millis(40);
/// Music that ends sooner than this is not looped, or a broken player would respawn for ever.
const SHORTEST_MUSIC: Duration = Duration::from_secs(1);
/// The delay before retrying a sound that no player could play, in case a sound server starts.
const RETRY_AFTER: Duration = Duration::from_secs(30);

/// What a sound is played as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SoundKind {
    Effect,
    Music,
    /// Music whose next repeat has been started.
    MusicEnding,
}

/// A sound that is being played.
struct ActiveSound {
    sound: Sound,
    role: SoundKind,
    /// The index of its player.
    player: usize,
    started: Instant,
    length: Option<Duration>,
    playback: Playback,
}

impl ActiveSound {
    /// When the music's next repeat must start. A player's start-up latency is about constant, so
    /// starting the next one exactly a length later leaves no gap.
    fn next_turn(&self) -> Option<Instant> {
        let length = self.length.filter(|&length| length >= SHORTEST_MUSIC)?;
        (self.role == SoundKind::Music).then(|| self.started + length)
    }

    /// Whether the player should have exited long ago.
    fn is_hung(&self) -> bool {
        self.length.is_some_and(|length| self.started.elapsed() > length + HUNG_AFTER)
    }
}

/// The sounds that are playing.
#[derive(Default)]
pub struct Mixer {
    players: Vec<Player>,
    /// The index of the first player that has not failed.
    first: usize,
    /// The index of the player that has played a sound to its end.
    proven: Option<usize>,
    /// When each sound was last given up on, because no player could play it.
    failures: HashMap<Arc<str>, Instant>,
    active: Vec<ActiveSound>,
    /// Dropped after the players have been stopped.
    files: SoundFiles,
    volume: f32,
}

impl Mixer {
    /// A mixer that plays through this program, or else through the first usual one that works.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        Self { players: Player::candidates(chosen), volume: 1.0, ..Self::default() }
    }

    /// Handles commands until their channel closes, and then stops every player.
    pub fn run(mut self, audio_commands: &Receiver<AudioCommand>) {
        loop {
            let turns = self.active.iter().filter_map(ActiveSound::next_turn);
            let next_check = turns.fold(Instant::now() + CHECK_INTERVAL, Instant::min);
            // `recv_deadline` wakes milliseconds late, which would be heard in the music.
            let timer = if self.active.is_empty() { never() } else { at(next_check) };
            let command = select_biased! {
                recv(audio_commands) -> command => Some(command),
                recv(timer) -> _ => None,
            };
            self.check_active();
            match command {
                Some(Ok(command)) => self.follow(command),
                Some(Err(_)) => return,
                None => {}
            }
        }
    }

    /// Handles one command.
    fn follow(&mut self, command: AudioCommand) {
        let player = self.proven.unwrap_or(self.first);
        if let AudioCommand::Effect(_, volume) | AudioCommand::Music(_, volume) = command {
            self.volume = volume;
        }
        match command {
            AudioCommand::Effect(sound, _) if self.make_room() => {
                self.start(sound, SoundKind::Effect, player)
            }
            AudioCommand::Effect(..) => {}
            AudioCommand::Music(music, _) => {
                self.active.retain(|active| active.role == SoundKind::Effect);
                if let Some(sound) = music {
                    self.start(sound, SoundKind::Music, player);
                }
            }
            AudioCommand::Silence => self.active.clear(),
        }
    }

    /// Returns whether a new effect can play, evicting the oldest if that is needed and allowed.
    fn make_room(&mut self) -> bool {
        let mut effects =
            (0..self.active.len()).filter(|&n| self.active[n].role == SoundKind::Effect);
        let Some(oldest) = effects.next().filter(|_| effects.count() + 1 >= MAX_EFFECTS) else {
            return true;
        };
        // Do not evict an unproven player, or a hang would never be detected.
        let ActiveSound { started, length, player, .. } = self.active[oldest];
        let is_on_trial = self.proven != Some(player) && length.is_some();
        let may_stop = started.elapsed() >= HEARD_AFTER && !is_on_trial;
        if may_stop {
            self.active.remove(oldest);
        }
        may_stop
    }

    /// Plays a sound with the first player from `first` on that starts.
    fn start(&mut self, sound: Sound, role: SoundKind, first: usize) {
        let file = self.files.get(&sound, self.volume);
        let has_failed =
            self.failures.get(&sound.name).is_some_and(|when| when.elapsed() < RETRY_AFTER);
        let Some(&SoundFile { ref path, length }) = file.filter(|_| !has_failed) else {
            return;
        };
        let started = Instant::now();
        let mut untried = self.players.iter().enumerate().skip(first);
        match untried.find_map(|(index, player)| Some((index, player.start(path).ok()?))) {
            Some((player, playback)) => {
                self.active.push(ActiveSound { sound, role, player, started, length, playback });
            }
            None => {
                // The fault may be the file's, so the next sound tries every player again.
                self.first = 0;
                self.failures.insert(sound.name, started);
            }
        }
    }

    /// Reaps the players that have exited or hung, repeats music, and tries the next player after
    /// a failure.
    fn check_active(&mut self) {
        for mut active in std::mem::take(&mut self.active) {
            let player = active.player;
            let is_proven = self.proven == Some(active.player);
            // A hang takes too long to detect in music, so it switches player when the effects do.
            let is_passed_over = !is_proven && player < self.proven.unwrap_or(self.first);
            match active.playback.outcome() {
                Some(Outcome::Played) => {
                    self.proven = Some(player);
                    if active.role == SoundKind::Music && active.started.elapsed() >= SHORTEST_MUSIC
                    {
                        self.start(active.sound, SoundKind::Music, player);
                    }
                }
                None if !active.is_hung() && !is_passed_over => {
                    if active.next_turn().is_some_and(|turn| turn <= Instant::now()) {
                        active.role = SoundKind::MusicEnding;
                        self.start(active.sound.clone(), SoundKind::Music, player);
                    }
                    self.active.push(active);
                }
                _ if is_proven => {}
                // An installed player still fails or hangs where its sound server is not running.
                _ => {
                    self.first = self.first.max(player + 1);
                    if active.role != SoundKind::MusicEnding {
                        self.start(active.sound, active.role, player + 1);
                    }
                }
            }
        }
    }
}
