//! One scene on the stack, with what the engine remembers for it.

use super::context::{Queued, SeatState};
use super::held::plain;
use super::{Context, Scene};
use crate::input::{Button, Event, Key, MouseAction, Seat};

/// A scene on the stack.
pub(super) struct StackedScene {
    pub scene: Box<dyn Scene>,
    /// Whether the scene above is its own pause screen.
    pub is_paused: bool,
    /// What was down when it last ticked. It must get the release of each.
    down: Vec<(Seat, Pressed)>,
}

/// A key or a mouse button that is down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    Key(Key),
    Button(Button),
}

impl Pressed {
    /// What an event lets go of, if anything.
    fn released_by(event: &Event) -> Option<Self> {
        match *event {
            Event::Release(key) => Some(Self::Key(plain(key))),
            Event::Mouse(MouseAction::Release(button), ..) => Some(Self::Button(button)),
            _ => None,
        }
    }

    /// The event of letting it go, with the pointer at a column and row.
    fn release(self, (x, y): (i32, i32)) -> Event {
        match self {
            Self::Key(key) => Event::Release(key),
            Self::Button(button) => Event::Mouse(MouseAction::Release(button), x, y),
        }
    }
}

impl StackedScene {
    /// A scene that has yet to tick.
    pub fn new(scene: Box<dyn Scene>) -> Self {
        Self { scene, is_paused: false, down: Vec::new() }
    }

    /// Ticks the scene, first telling it of the releases that went to a pause, another scene or
    /// another window.
    pub fn tick(&mut self, cx: &mut Context) {
        for (seat, pressed) in self.down.drain(..) {
            let Some(state) = cx.seats.get(&seat) else { continue };
            let is_down = awaiting_release(state).any(|down| down == pressed);
            let is_queued = cx.events.iter().any(|queued| {
                queued.seat == seat && Pressed::released_by(&queued.event) == Some(pressed)
            });
            if !is_down && !is_queued {
                let event = pressed.release(state.pointer);
                cx.events.push_front(Queued::new(seat, event));
            }
        }
        self.scene.tick(cx);
        for (&seat, state) in &mut cx.seats {
            self.down.extend(awaiting_release(state).map(|pressed| (seat, pressed)));
            if !state.is_hidden {
                state.held.count_tick();
            }
        }
    }
}

/// The keys and buttons of a seat whose release the terminal has yet to report.
fn awaiting_release(state: &SeatState) -> impl Iterator<Item = Pressed> {
    let keys = state.held.keys().filter(|held| held.awaits_release());
    let buttons = state.buttons.iter().map(|&button| Pressed::Button(button));
    keys.map(|held| Pressed::Key(held.key)).chain(buttons).filter(|_| !state.is_hidden)
}

/// The scenes that show, from the bottom up: the top one, and each that is under an overlay.
pub(super) fn visible(stack: &[StackedScene]) -> &[StackedScene] {
    &stack[stack.iter().rposition(|entry| !entry.scene.is_overlay()).unwrap_or(0)..]
}
