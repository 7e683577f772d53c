//! What `?` says of Simon Says.

use arcade::Key;
use arcade::ui::Hint;

use crate::shell::help::{Help, List};

/// The hint for the key that opens the challenge, from the menu and from a show.
pub const CHALLENGE: Hint = Hint::new("Tab", "challenge").presses(Key::Tab);

pub const HELP: Help = Help {
    title: "Simon Says",
    paragraphs: &[
        "Fill Simon's queue with commands such as \"Simon says dance\", and play it. He knows four \
         moves: right hand up, left hand up, hands on head, and dance.",
        "In the challenge you are Simon. Press a move's key only if Simon says.",
    ],
    lists: &[
        List(
            "In the menu",
            &[
                ("1-5", "Type a choice, and press Enter"),
                ("PgUp PgDn", "Scroll the queue"),
                ("Tab", "Take the challenge"),
                ("F2", "Turn sound off or on, since m is a letter here"),
            ],
        ),
        List(
            "In a show",
            &[
                ("Space", "Skip a command"),
                ("Esc", "Stop, and keep the rest"),
                ("Tab", "Take the challenge"),
            ],
        ),
        List(
            "In the challenge",
            &[
                ("→ r", "Right hand up"),
                ("← l", "Left hand up"),
                ("↑ h", "Hands on head"),
                ("↓ d", "Dance"),
            ],
        ),
    ],
};
