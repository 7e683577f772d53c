//! Sound, played by other programs, which a thread of its own starts and stops.

mod files;
mod mixer;
mod player;
mod wav;

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Sender, TrySendError, bounded};

use crate::scene::AudioCommand;
use mixer::Mixer;

/// The capacity of the command queue. Sending never blocks a tick.
const QUEUED_COMMANDS: usize = 64;

/// The loop's side of the audio thread, which starts with the first sound.
pub struct Audio {
    player: Option<PathBuf>,
    worker: Option<Worker>,
}

/// The audio thread, and both ends of its queue.
struct Worker {
    sender: Sender<AudioCommand>,
    queue: Receiver<AudioCommand>,
    thread: JoinHandle<()>,
}

impl Audio {
    /// Audio through this program, or else through the first usual one that works.
    pub fn new(player: Option<PathBuf>) -> Self {
        Self { player, worker: None }
    }

    /// Passes a command on, without waiting.
    pub fn send(&mut self, command: AudioCommand) {
        if self.worker.is_none()
            && matches!(command, AudioCommand::Effect(..) | AudioCommand::Music(Some(_), _))
        {
            let mixer = Mixer::new(self.player.clone());
            let (sender, queue) = bounded(QUEUED_COMMANDS);
            let audio_commands = queue.clone();
            let thread = thread::Builder::new()
                .name("audio".into())
                .spawn(move || mixer.run(&audio_commands));
            self.worker = thread.ok().map(|thread| Worker { sender, queue, thread });
        }
        let Some(Worker { sender, queue, .. }) = &self.worker else { return };
        // If the queue is full, an effect can be dropped, but a music change must get through.
        if let Err(TrySendError::Full(
            command @ (AudioCommand::Music(..) | AudioCommand::Silence),
        )) = sender.try_send(command)
        {
            queue.try_iter().for_each(drop);
            let _ = sender.try_send(command);
        }
    }

    /// Stops all sound, and waits until every player has gone.
    pub fn stop(&mut self) {
        if let Some(Worker { sender, queue, thread }) = self.worker.take() {
            drop(sender);
            queue.try_iter().for_each(drop);
            let _ = thread.join();
        }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.stop();
    }
}
