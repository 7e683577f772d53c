//! The events that a scene receives.

use super::{Key, Modifiers};

/// Something that happened at a seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A key was pressed, or repeats while it is held.
    Key(Key),
    /// A key was let go. Only some terminals say so: see
    /// [`Needs::held_keys`](crate::Needs::held_keys). If it happens while the scene is paused or
    /// covered, or the window has lost focus, it comes with the scene's next tick.
    Release(Key),
    /// Text was pasted. Its only control characters are `\n` and `\t`, and a long paste comes in
    /// several pieces.
    Paste(String),
    /// The mouse did something at a column and row of the window, counted from 0. See
    /// [`Needs::mouse`](crate::Needs::mouse).
    Mouse(MouseAction, i32, i32),
    /// A click on an area that the scene gave this number with
    /// [`Canvas::on_click`](crate::Canvas::on_click).
    Pick(usize),
    /// A line was entered in the field of a [form](crate::ui::Form). It is trimmed, is not empty, and
    /// has no control characters.
    Text(String),
    /// A guest of this name joined a hosted game, or returned to their [`Seat`](super::Seat) after
    /// departing. No two seated guests share a name. A [host](crate::Seat::is_host) joins as `host`.
    Joined(String),
    /// The guest left a hosted game, or has been [away](crate::Context::is_away) for 30 seconds.
    Departed,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MouseAction {
    /// A button went down.
    Press(Button),
    /// The mouse moved with a button down.
    Drag(Button),
    /// A button came up.
    Release(Button),
    /// The wheel turned away from the player.
    WheelUp,
    /// The wheel turned towards the player.
    WheelDown,
    /// The pointer moved with no button down. See [`Needs::pointer`](crate::Needs::pointer).
    Move,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// The main button.
    Left,
    /// The middle button, or a press of the wheel.
    Middle,
    /// The second button.
    Right,
}

/// Everything that a terminal tells the engine, of which scenes see only the events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    Event(Event),
    /// A button that holds a key was pressed, or let go.
    ButtonDown(Key),
    ButtonUp(Key),
    /// Input from a browser's form, with the number of the screen that it was showing.
    Form(u32, FormInput),
    /// The window lost focus.
    FocusLost,
    /// The terminal confirmed that it will report key releases.
    ReleasesSupported,
    /// The terminal answered a query.
    QueryAnswered,
    /// The next event came with these modifiers.
    Modifiers(Modifiers),
    /// A letter outside ASCII is where a US keyboard has the character `place`.
    KeyPlace {
        letter: char,
        place: char,
    },
}

/// What was done in a browser's form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FormInput {
    /// The button at this index was pressed, counting the actions and then the parts.
    Press(usize),
    Text(String),
}

impl Report {
    /// Whether it is a global quit key.
    #[cfg(feature = "ssh")]
    pub fn quits(&self) -> bool {
        matches!(self, Self::Event(Event::Key(key)) if key.quits())
    }
}

impl From<Key> for Report {
    fn from(key: Key) -> Self {
        Self::Event(Event::Key(key))
    }
}
