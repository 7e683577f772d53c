//! What `?` says of snake.

use super::rules::ItemKind;
use super::view::skin::item;
use crate::shell::help::{Help, List};

pub const HELP: Help = Help {
    title: "Snake",
    paragraphs: &[
        "Eat apples, grow, and hit nothing. A portal leads to the other with its letter, and \
                   a dotted edge to the far side. When two heads meet, the longer snake lives.",
    ],
    lists: &[
        List(
            "Steering, which the settings can change",
            &[
                ("Alone", "The arrows, WASD or hjkl"),
                ("Together", "WASD, the arrows, IJKL and 8456"),
                ("Tab", "Hurry the bots, once only they are left"),
            ],
        ),
        List(
            "Items, which stay and last for 60 moves",
            &[
                (item(ItemKind::Fruit).0, "Fruit: 25 points"),
                (item(ItemKind::Shrink).0, "Shrink: you lose a third of your length"),
                (item(ItemKind::Slow).0, "Slow: every snake slows down"),
                (item(ItemKind::Ghost).0, "Ghost: you pass through snakes, but not walls"),
                (item(ItemKind::Double).0, "Double: your points count twice"),
            ],
        ),
        List(
            "In a replay",
            &[
                ("Space, p", "Pause or play"),
                (", .", "Go one step back or on"),
                ("←→, 0-9", "Seek"),
                ("+ -", "Change the speed"),
                ("t", "Take over, and play on from here"),
            ],
        ),
    ],
};
