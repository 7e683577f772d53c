//! A recorded game, as a scene that someone watches.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::Recording;
use crate::grid::Canvas;
use crate::input::{Key, Seat};
use crate::scene::{Context, Input, Pace, Scene, Stepper, TICKS_PER_SECOND};

/// The most ticks for which a rest is shown.
const MAX_REST: u32 = 2 * TICKS_PER_SECOND;

/// Plays a recording at its own pace. `p` pauses, `q` ends it, and Tab shows the next seat.
pub(crate) struct Playback {
    /// In a `RefCell`, because drawing stores the frame's buttons in the stepper.
    game: RefCell<Stepper>,
    inputs: VecDeque<Input>,
    /// The seat that is shown, and the size of its window.
    seat: Seat,
    window: (i32, i32),
}

impl Playback {
    /// A recording of a scene, at its start.
    pub fn new(scene: Box<dyn Scene>, recording: Recording) -> Self {
        let game = RefCell::new(Stepper::replaying(scene, recording.start));
        Self { game, inputs: recording.inputs.into(), seat: Seat::LOCAL, window: (0, 0) }
    }

    /// Applies inputs until one tick's time has passed. Returns false at the end of the recording.
    fn advance(&mut self) -> bool {
        while let Some(input) = self.inputs.pop_front() {
            let (now, later) = match input {
                Input::Ticks(ticks @ 1..) => (Input::Ticks(1), Input::Ticks(ticks - 1)),
                Input::Rest(ticks @ 1..) => (Input::Rest(1), Input::Rest(ticks.min(MAX_REST) - 1)),
                instant => {
                    self.game.get_mut().apply(instant);
                    continue;
                }
            };
            self.game.get_mut().apply(now);
            self.inputs.push_front(later);
            return true;
        }
        false
    }

    /// Shows the first seat that matches `is_wanted`, or else the first of all.
    fn show_seat(&mut self, is_wanted: impl Fn(Seat) -> bool) {
        let game = self.game.get_mut().context();
        let seat = game.seats().find(|&seat| is_wanted(seat)).or(game.seats().next());
        self.seat = seat.unwrap_or(self.seat);
        self.window = game.window_size(self.seat);
    }
}

impl Scene for Playback {
    fn tick(&mut self, cx: &mut Context) {
        let shown = self.seat;
        let mut turns_to_next = false;
        while let Some(key) = cx.next_key_by_place() {
            match key {
                Key::Char('p' | ' ') => cx.pause(),
                Key::Char('q') | Key::Esc => cx.quit(),
                Key::Tab => turns_to_next = true,
                _ => {}
            }
        }
        if !self.advance() || self.game.get_mut().scene().is_none() {
            cx.quit();
        }
        self.show_seat(|seat| if turns_to_next { seat > shown } else { seat == shown });
        let sounds = self.game.get_mut().take_audio_commands().filter(|_| !cx.is_muted());
        cx.audio_commands.extend(Vec::from_iter(sounds));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (width, height) = self.window;
        self.game.borrow_mut().draw(self.seat, &mut canvas.region(0, 0, width, height));
    }

    fn pace(&self) -> Pace {
        Pace::Animated
    }

    fn close(&mut self, cx: &mut Context) {
        self.game.get_mut().quit();
        cx.exit_lines = std::mem::take(&mut self.game.get_mut().context().exit_lines);
    }
}
