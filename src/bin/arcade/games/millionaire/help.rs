//! What `?` says of Millionaire.

use crate::shell::help::{Help, List};

pub const HELP: Help = Help {
    title: super::TITLE,
    paragraphs: &[
        "Answer fifteen questions to win a million. A wrong answer drops you to the last \
                   safe level, which the ladder marks with *. You can always walk away with what \
                   you have.",
    ],
    lists: &[List(
        "Keys",
        &[
            ("A-D", "Select an option, as the arrows do"),
            ("Enter", "Make it your final answer"),
            ("w", "Walk away"),
            ("1", "50:50 removes two wrong options"),
            ("2", "Phone a friend for a hint"),
            ("3", "Ask the audience"),
        ],
    )],
};
