//! One scene on the stack, with what the engine remembers for it.

use super::context::Queued;
use super::held::plain;
use super::{Context, Scene};
use crate::input::{Event, Key, Modifiers, Seat};

/// A scene on the stack.
pub(super) struct Entry {
    pub scene: Box<dyn Scene>,
    /// Whether the scene above is its own pause screen.
    pub is_paused: bool,
    /// The keys that were down when it last ticked, whose releases it is owed.
    down: Vec<(Seat, Key)>,
}

impl Entry {
    /// A scene that has yet to tick.
    pub fn new(scene: Box<dyn Scene>) -> Self {
        Self { scene, is_paused: false, down: Vec::new() }
    }

    /// Ticks the scene, first telling it of the releases that went to a pause, another scene or
    /// another window.
    pub fn tick(&mut self, cx: &mut Context) {
        for (seat, key) in self.down.drain(..) {
            let Some(state) = cx.seats.get(&seat) else { continue };
            let is_down = state.held.keys().any(|held| held.key == key && held.awaits_release());
            let is_told = cx.events.iter().any(|queued| {
                queued.seat == seat
                    && matches!(queued.event, Event::Release(up) if plain(up) == key)
            });
            if !is_down && !is_told {
                let (event, modifiers) = (Event::Release(key), Modifiers::NONE);
                cx.events.push_front(Queued { seat, event, modifiers });
            }
        }
        self.scene.tick(cx);
        for (&seat, state) in &mut cx.seats {
            let down = state.held.keys().filter(|held| held.awaits_release());
            self.down.extend(down.map(|held| (seat, held.key)));
            state.held.count_tick();
        }
    }
}

/// The scenes that show, from the bottom up: the top one, and each that is under an overlay.
pub(super) fn visible(stack: &[Entry]) -> &[Entry] {
    &stack[stack.iter().rposition(|entry| !entry.scene.is_overlay()).unwrap_or(0)..]
}
