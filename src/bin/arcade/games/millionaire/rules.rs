//! The rules of one game.

use std::fmt;

use arcade::Rng;

use super::ladder::{LEVELS, Pounds, last_safe};
use super::lifelines::{Help, Lifeline};
use crate::questions::Question;

/// What the player is about to make final.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Option(usize),
    WalkAway,
}

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Select(Selection),
    Deselect,
    Use(Lifeline),
    /// Makes the selection final.
    Confirm,
    /// Goes on after a right answer.
    Continue,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// The question was answered rightly, and there is another to come.
    Correct,
    Over(Ending),
}

/// How a game ended. It shows as the result line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost(Pounds),
    WalkedAway(Pounds),
}

impl Ending {
    /// What the player takes home.
    pub fn prize(self) -> Pounds {
        match self {
            Self::Won => Pounds::at(LEVELS),
            Self::Lost(prize) | Self::WalkedAway(prize) => prize,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prize = self.prize();
        match self {
            Self::Won => write!(f, "Congratulations! You have won {prize}!"),
            Self::Lost(_) => write!(f, "Wrong answer. You leave with {prize}."),
            Self::WalkedAway(_) => write!(f, "You walk away with {prize}."),
        }
    }
}

/// The state of one game.
#[derive(Debug)]
pub struct Game {
    questions: Vec<Question>,
    /// The level of the question being asked.
    level: usize,
    answered: usize,
    phase: Phase,
    selection: Option<Selection>,
    help: Help,
    used: Vec<Lifeline>,
}

impl Game {
    /// A game at the first of these four-option questions, of which there is at least one.
    pub fn new(questions: Vec<Question>) -> Self {
        Self {
            questions,
            level: 1,
            answered: 0,
            phase: Phase::Asking,
            selection: None,
            help: Help::default(),
            used: Vec::new(),
        }
    }

    /// Makes a move, and says whether the rules allowed it.
    pub fn step(&mut self, action: Move, rng: &mut Rng) -> bool {
        match (self.phase, action, self.selection) {
            (Phase::Asking, Move::Select(selection), _) if self.is_open(selection) => {
                self.selection = Some(selection);
            }
            (Phase::Asking, Move::Deselect, Some(_)) => self.selection = None,
            (Phase::Asking, Move::Use(lifeline), _) if self.has(lifeline) => {
                self.used.push(lifeline);
                self.help.add(lifeline, &self.questions[self.level - 1], rng);
                self.selection = self.selection.filter(|&selection| self.is_open(selection));
            }
            (Phase::Asking, Move::Confirm, Some(selection)) => self.phase = self.judge(selection),
            (Phase::Correct, Move::Continue, _) => {
                self.level += 1;
                (self.phase, self.selection, self.help) = (Phase::Asking, None, Help::default());
            }
            _ => return false,
        }
        true
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The level of the question being asked.
    pub fn level(&self) -> usize {
        self.level
    }

    /// The highest level that there is a question for.
    pub fn top_level(&self) -> usize {
        self.questions.len()
    }

    /// The last level that was answered, or 0.
    pub fn answered(&self) -> usize {
        self.answered
    }

    /// The last safe level that was answered, or 0.
    pub fn banked(&self) -> usize {
        last_safe(self.answered)
    }

    /// The question being asked.
    pub fn question(&self) -> &Question {
        &self.questions[self.level - 1]
    }

    /// The questions that have been put so far.
    pub fn asked(&self) -> &[Question] {
        &self.questions[..self.level]
    }

    /// What is selected, or was made final.
    pub fn selection(&self) -> Option<Selection> {
        self.selection
    }

    /// The option that is selected, or was made final.
    pub fn chosen(&self) -> Option<usize> {
        match self.selection? {
            Selection::Option(place) => Some(place),
            Selection::WalkAway => None,
        }
    }

    /// The help given with this question.
    pub fn help(&self) -> &Help {
        &self.help
    }

    /// Whether a lifeline has yet to be used.
    pub fn has(&self, lifeline: Lifeline) -> bool {
        !self.used.contains(&lifeline)
    }

    /// Whether something can be selected.
    fn is_open(&self, selection: Selection) -> bool {
        match selection {
            Selection::Option(place) => self.help.hidden.get(place) == Some(&false),
            Selection::WalkAway => true,
        }
    }

    /// Takes a final answer, and returns what comes of it.
    fn judge(&mut self, selection: Selection) -> Phase {
        if selection == Selection::Option(self.question().right_places()[0]) {
            self.answered = self.level;
        } else if selection != Selection::WalkAway {
            return Phase::Over(Ending::Lost(Pounds::at(self.banked())));
        }
        if self.answered == LEVELS {
            Phase::Over(Ending::Won)
        } else if selection == Selection::WalkAway || self.answered == self.top_level() {
            Phase::Over(Ending::WalkedAway(Pounds::at(self.answered)))
        } else {
            Phase::Correct
        }
    }
}

#[cfg(test)]
mod tests;
