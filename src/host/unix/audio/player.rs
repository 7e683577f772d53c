//! The programs that play a WAV file.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::fs::OFlags;
use rustix::process::{Pid, Signal, kill_process_group};

/// The usual players, best first, each with the arguments that go before the file.
const USUAL: [(&str, &[&str]); 7] = [
    ("pw-play", &[]),
    ("paplay", &[]),
    ("aplay", &["-q", "-N"]),
    ("afplay", &[]),
    ("ffplay", &["-nodisp", "-autoexit", "-loglevel", "fatal"]),
    ("mpv", &["--no-config", "--no-terminal", "--no-video"]),
    ("cvlc", &["--play-and-exit"]),
];

/// The player that exits with 0 even if it has no audio device, and what it then prints.
const FAILS_IN_WORDS: (&str, &str) = ("ffplay", "Failed to open");

/// How a player's run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Played,
    Failed,
}

/// A program that plays a file and exits.
pub struct Player {
    program: PathBuf,
    arguments: &'static [&'static str],
}

impl Player {
    /// The players to try in turn: the chosen one alone, or else the usual ones.
    pub fn candidates(chosen: Option<PathBuf>) -> Vec<Self> {
        match chosen {
            Some(program) => vec![Self { program, arguments: &[] }],
            None => USUAL.map(|(name, arguments)| Self { program: name.into(), arguments }).into(),
        }
    }

    /// Starts playing a file, detached from the terminal.
    pub fn start(&self, file: &Path) -> io::Result<Playback> {
        let mut command = Command::new(&self.program);
        // An absolute path cannot be taken for an option.
        command.args(self.arguments).arg(std::path::absolute(file)?);
        let is_read = self.program == Path::new(FAILS_IN_WORDS.0);
        command.stdin(Stdio::null()).stdout(Stdio::null());
        command.stderr(if is_read { Stdio::piped() } else { Stdio::null() });
        let playback = Playback(command.process_group(0).spawn()?);
        // Non-blocking, since a child of the player may keep the pipe open after it exits.
        if let Some(errors) = &playback.0.stderr {
            rustix::fs::fcntl_setfl(errors, OFlags::NONBLOCK)?;
        }
        Ok(playback)
    }
}

/// A running player. Dropping it ends the player and whatever that started, and leaves no zombie.
pub struct Playback(Child);

impl Playback {
    /// The player's outcome, or `None` while it is running.
    pub fn outcome(&mut self) -> Option<Outcome> {
        let succeeded = self.0.try_wait().transpose()?.is_ok_and(|status| status.success());
        let mut errors = Vec::new();
        if let Some(mut pipe) = self.0.stderr.take() {
            let _ = pipe.read_to_end(&mut errors);
        }
        let complained = String::from_utf8_lossy(&errors).contains(FAILS_IN_WORDS.1);
        Some(if succeeded && !complained { Outcome::Played } else { Outcome::Failed })
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        if self.outcome().is_none() {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
