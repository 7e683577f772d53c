//! What `?` says of trivia.

use crate::shell::help::{Help, List};

pub const HELP: Help = Help {
    title: super::TITLE,
    paragraphs: &[
        "Get two thirds of a round's questions right to win.",
        "In Overdrive you have a minute. A right answer wins 3 seconds and 100 points, and a wrong \
         one loses 5 seconds. Every three right answers in a row raise the multiplier, up to x5.",
    ],
    lists: &[List(
        "Keys",
        &[
            ("1-6", "Answer. Where the options are numbers, use A-F"),
            ("Arrows", "Move to an option, for Enter to choose"),
            ("Enter", "Give a typed answer, or the options that you have ticked"),
            ("Tab", "Pass on a typed answer"),
            ("r", "After a round, try the missed questions again"),
        ],
    )],
};
