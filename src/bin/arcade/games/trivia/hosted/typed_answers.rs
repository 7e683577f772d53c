//! What was typed for a question, in groups of the same answer, for the host to accept.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use arcade::Seat;

use super::quiz::Quiz;
use crate::questions::{Response, RightAnswer};

/// The guests who typed one answer, in any of its forms.
pub struct TypedGroup<'a> {
    /// The answer as the first of them typed it.
    pub text: &'a str,
    pub seats: Vec<Seat>,
    /// Whether the file accepts it, which the host cannot undo.
    pub is_in_file: bool,
    pub is_right: bool,
}

/// The groups for the question on screen, the largest first. Accepting one moves none.
pub fn groups(quiz: &Quiz) -> Vec<TypedGroup<'_>> {
    let RightAnswer::Typed(accepted) = &quiz.question().answer else { return Vec::new() };
    let mut groups = BTreeMap::new();
    for (&seat, answer) in quiz.answers() {
        let Some(answer) = answer else { continue };
        let Response::Typed(text) = &answer.response else { continue };
        let group = groups.entry(accepted.comparable(text)).or_insert_with(|| TypedGroup {
            text,
            seats: Vec::new(),
            is_in_file: accepted.accepts(text),
            is_right: answer.is_right(),
        });
        group.seats.push(seat);
    }
    let mut groups = Vec::from_iter(groups.into_values().filter(|group| !group.text.is_empty()));
    groups.sort_by_key(|group| Reverse(group.seats.len()));
    groups
}
