//! What a scene can ask for at one seat of several.

use super::{AudioCommand, Context, RunMode, Scene, Sound};
use crate::input::Seat;

impl Context {
    /// Whether the game is on a server, and not on this terminal alone.
    pub fn is_hosted(&self) -> bool {
        self.mode == RunMode::Hosted
    }

    /// Opens a scene at one seat, such as a help page or a menu, while this one goes on.
    ///
    /// From the next tick until it pops, that scene gets the seat's input and is drawn there. What it
    /// pushes is that seat's too, and it cannot pause the game. It closes if the guest leaves.
    pub fn push_at(&mut self, seat: Seat, scene: impl Scene) {
        self.seat_requests.push((seat, Box::new(scene)));
    }

    /// Plays a sound once, for one seat. See [`Sound::or_bell`] for a seat that can hear none.
    pub fn play_at(&mut self, seat: Seat, sound: Sound) {
        self.play_for(Some(seat), sound);
    }

    /// Leaves a line on one seat's normal screen when it ends, in place of any reported there before.
    /// The tick that brings [`Event::Departed`](crate::Event::Departed) is still in time.
    pub fn report_at(&mut self, seat: Seat, line: impl AsRef<str>) {
        if self.is_hosted() && seat != Seat::LOCAL {
            self.exit_lines.at_seats.insert(seat, super::context::printable(line.as_ref()));
        } else {
            self.report(line);
        }
    }

    /// Plays a sound for one seat, or for all.
    pub(super) fn play_for(&mut self, seat: Option<Seat>, sound: Sound) {
        if self.is_hosted() && sound.rings_bell {
            let hearers = self.seats.iter_mut().filter(|(own, _)| seat.is_none_or(|s| s == **own));
            hearers.for_each(|(_, state)| state.rings_bell = true);
        }
        let is_there = seat.is_none_or(|seat| self.seats.contains_key(&seat));
        if is_there && !self.is_muted() && self.volume() > 0.0 {
            self.audio_commands.push((seat, AudioCommand::Effect(sound, self.volume())));
        }
    }
}
