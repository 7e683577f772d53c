//! Snake's help screen.

use crate::shell::help::{Help, List};

pub const HELP: Help = Help {
    title: "Snake",
    paragraphs: &[
        "Eat apples, grow, and hit nothing. A portal leads to the other of its colour or letter, and \
                   a dotted edge to the far side. When two heads meet, the longer snake lives.",
        "A stage has three stars: for clearing it, for keeping within par, and for losing no life \
         on it. The faint snake is your best run. It touches nothing, and the settings turn it off.",
        "The daily board has three medals. Gold is for the hard bot's score, silver for two thirds \
         of it, and bronze for one third.",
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
                ("Gold apple, {}", "Fruit: 25 points"),
                ("Arrows, ><", "Shrink: you lose a third of your length"),
                ("Snowflake, zz", "Slow: every snake slows down"),
                ("Ghost, ()", "You pass through snakes, but not walls"),
                ("Gems, x2", "Double: your points count twice"),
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
