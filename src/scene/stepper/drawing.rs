//! How the stepper draws a seat's frame, and what it keeps of that frame.

use super::{Flow, Stepper, TICKS_PER_COUNT};
use crate::grid::Canvas;
use crate::input::{Event, Seat};
use crate::scene::context::Queued;
use crate::scene::seat_form::SeatForm;
use crate::scene::{ShownForm, overlay};

impl Stepper {
    /// Draws a seat's frame, and keeps its buttons for interpreting later input.
    pub fn draw(&mut self, seat: Seat, canvas: &mut Canvas) {
        self.compose(seat, canvas);
        if let Some(state) = self.cx.seats.get_mut(&seat) {
            state.hotspots.clone_from(canvas.hotspots());
            state.awaits_frame = false;
        }
    }

    /// The form of a seat's last frame, if that had one.
    pub fn form(&self, seat: Seat) -> Option<&ShownForm> {
        self.cx.seats.get(&seat)?.form.live()
    }

    /// Draws the scenes that show at a seat, and the engine's own notices.
    pub(super) fn compose(&mut self, seat: Seat, canvas: &mut Canvas) {
        let Some(state) = self.cx.seats.get(&seat).filter(|_| !self.stack.is_empty()) else {
            return;
        };
        let needed = self.needs(seat).size;
        let has_room = state.size.holds(needed);
        canvas.seat = seat;
        if has_room {
            self.draw_scenes(seat, canvas);
        } else {
            overlay::too_small(canvas, needed);
        }
        if let Some(state) = self.cx.seats.get_mut(&seat) {
            state.form.finish_frame(canvas);
        }
        if has_room && self.cx.sound_notice > 0 {
            overlay::sound(canvas, self.cx.is_muted());
        }
    }

    /// Draws the scenes from the bottom up, and any pause or countdown over them.
    fn draw_scenes(&self, seat: Seat, canvas: &mut Canvas) {
        let begin_overlay = |canvas: &mut Canvas| {
            SeatForm::draw_covered(canvas);
            canvas.begin_overlay();
        };
        // A scene is not asked to draw for a guest whose `Joined` event it has yet to get.
        let is_their_join =
            |queued: &Queued| queued.seat == seat && matches!(queued.event, Event::Joined(_));
        if !self.cx.events.iter().chain(&self.local_join).any(is_their_join) {
            for entry in self.visible_at(seat) {
                begin_overlay(canvas);
                entry.scene.draw(canvas);
            }
        }
        match (self.flow, self.scene()) {
            (Flow::Paused, _) => {
                begin_overlay(canvas);
                overlay::paused(canvas);
            }
            (Flow::Countdown { ticks_left }, Some(top)) => {
                begin_overlay(canvas);
                top.draw_countdown(canvas, ticks_left.div_ceil(TICKS_PER_COUNT));
            }
            _ => {}
        }
    }
}
