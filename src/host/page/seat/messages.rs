//! The input that a page sends.

use serde::Deserialize;

use crate::input::{Button, Event, FormInput, Key, Modifiers, MouseAction, Report};

/// Something that has happened in the page.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", tag = "type")]
pub enum PageMessage {
    Size {
        columns: u32,
        rows: u32,
    },
    /// A key by its name. A letter outside ASCII comes with its place on a US keyboard.
    Key {
        key: String,
        shift: bool,
        place: Option<char>,
    },
    Release {
        key: String,
    },
    Mouse {
        action: PointerAction,
        x: u16,
        y: u16,
    },
    /// A button beside the cells has been pressed or let go.
    ButtonDown {
        key: String,
    },
    ButtonUp {
        key: String,
    },
    /// A button of a form has been pressed, or a line entered, on the screen of a number.
    Press {
        screen: u32,
        place: usize,
    },
    Text {
        screen: u32,
        text: String,
    },
    /// The page has lost the keyboard.
    Blur,
}

/// What a finger or the main button of a mouse did.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PointerAction {
    Press,
    Drag,
    Release,
    Move,
    WheelUp,
    WheelDown,
}

impl PageMessage {
    /// What a terminal would report for it, or nothing if it names no key.
    pub fn reports(self) -> Option<Vec<Report>> {
        Some(match self {
            Self::Size { .. } => Vec::new(),
            Self::Key { key, shift, place } => {
                let key: Key = key.parse().ok()?;
                let context = match (key.lowercase(), place.filter(char::is_ascii_graphic)) {
                    (Key::Char(letter), Some(place)) => Some(Report::KeyPlace { letter, place }),
                    (Key::Char(_), None) => None,
                    _ => shift.then_some(Report::Modifiers(Modifiers::SHIFT)),
                };
                context.into_iter().chain([key.into()]).collect()
            }
            Self::Release { key } => vec![Report::Event(Event::Release(key.parse().ok()?))],
            Self::Mouse { action, x, y } => {
                vec![Report::Event(Event::Mouse(action.into(), x.into(), y.into()))]
            }
            Self::ButtonDown { key } => vec![Report::ButtonDown(key.parse().ok()?)],
            Self::ButtonUp { key } => vec![Report::ButtonUp(key.parse().ok()?)],
            Self::Press { screen, place } => vec![Report::Form(screen, FormInput::Press(place))],
            Self::Text { screen, text } => vec![Report::Form(screen, FormInput::Text(text))],
            Self::Blur => vec![Report::FocusLost],
        })
    }
}

impl From<PointerAction> for MouseAction {
    fn from(action: PointerAction) -> Self {
        match action {
            PointerAction::Press => Self::Press(Button::Left),
            PointerAction::Drag => Self::Drag(Button::Left),
            PointerAction::Release => Self::Release(Button::Left),
            PointerAction::Move => Self::Move,
            PointerAction::WheelUp => Self::WheelUp,
            PointerAction::WheelDown => Self::WheelDown,
        }
    }
}
