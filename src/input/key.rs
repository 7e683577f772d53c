//! Keys on a keyboard.

/// A key, as far as terminals tell keys apart.
///
/// Only characters carry their modifiers: Shift-Up is [`Key::Up`], with
/// [`Context::modifiers`](crate::Context::modifiers). A key prints as a name that parses back.
///
/// Keys sort so that they can
/// go in a `BTreeMap`, but in no order to rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A printable character, with Shift already applied. The space bar is `Char(' ')`.
    Char(char),
    /// A character with Ctrl held, in lower case.
    Ctrl(char),
    /// A character with Alt held.
    Alt(char),
    /// A function key, from `F(1)`.
    F(u8),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Return.
    Enter,
    /// Escape.
    Esc,
    /// Tab.
    Tab,
    /// Shift-Tab.
    BackTab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Insert.
    Insert,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
}

impl Key {
    /// The same key with a letter in lower case, so that Caps Lock makes no difference.
    ///
    /// ```
    /// # use arcade::Key;
    /// assert_eq!(Key::Char('W').lowercase(), Key::Char('w'));
    /// ```
    #[must_use]
    pub fn lowercase(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(c.to_lowercase().next().unwrap_or(c)),
            other => other,
        }
    }

    /// Whether this key leaves from anywhere, whatever the scene.
    pub(crate) fn quits(self) -> bool {
        matches!(self, Self::Ctrl('c') | Self::F(1))
    }
}
