//! The course of one hosted quiz: its questions, the time, and the answers.

use std::collections::{BTreeMap, BTreeSet};

use arcade::ui::Illustration;
use arcade::{Seat, TICKS_PER_SECOND};

use super::rules::{Answer, Scoring};
use crate::games::trivia::answering::Ticked;
use crate::party::roster::{Control, Guest, Roster};
use crate::questions::{Question, Response};
use crate::quiz::card::explanation_ticks;

/// The seconds for a question that names none.
pub const USUAL_SECONDS: u32 = 20;
/// The seconds that the host adds at a time.
const ADDED_SECONDS: u32 = 10;
/// How long the answer shows with no host, besides the time to read why, and then the leaderboard.
pub const REVEAL_TICKS: u32 = 4 * TICKS_PER_SECOND;
pub const LEADERBOARD_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// What everyone is looking at.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Asking,
    Reveal,
    /// The host has voided the question.
    Void,
    Leaderboard,
}

/// The answers to one question. Once it is closed, each guest of the game has one or the lack of one.
pub type Answers = BTreeMap<Seat, Option<Answer>>;

/// A hosted quiz.
#[derive(Default)]
pub struct Quiz {
    /// The seconds for every question, in place of their own.
    pub timer: Option<u32>,
    scoring: Scoring,
    pub questions: Vec<Question>,
    /// The answers to each question that has been closed, and to the one in play.
    closed: Vec<Answers>,
    open: Answers,
    /// The places of the questions that count for nobody.
    voided: BTreeSet<usize>,
    /// The guests who have pressed a key that is no answer to the question in play.
    pub mistyped: BTreeSet<Seat>,
    /// What each guest has ticked of it.
    pub ticked: BTreeMap<Seat, Ticked>,
    /// The place of the question on screen, and its picture.
    pub shown: usize,
    pub picture: Option<Illustration>,
    /// The hosts' screens that have been told to show what was typed. One may be a projector.
    pub shows_typed: BTreeSet<Seat>,
    pub phase: Phase,
    /// The ticks since the phase began.
    pub ticks: u32,
    /// The ticks that the host has added to the question.
    added: u32,
}

impl Quiz {
    /// A quiz that has yet to be started.
    pub fn new(timer: Option<u32>, scoring: Scoring) -> Self {
        Self { timer, scoring, ..Self::default() }
    }

    /// Starts afresh with these questions, of which there is at least one.
    pub fn start(&mut self, questions: Vec<Question>) {
        *self = Self { questions, ..Self::new(self.timer, self.scoring) };
        self.picture = self.question().illustration();
    }

    /// The question on screen.
    pub fn question(&self) -> &Question {
        &self.questions[self.shown]
    }

    /// The answers to it.
    pub fn answers(&self) -> &Answers {
        self.closed.get(self.shown).unwrap_or(&self.open)
    }

    /// A guest's answer to it.
    pub fn answer_of(&self, guest: &Guest) -> Option<&Answer> {
        self.answers().get(&guest.seat)?.as_ref()
    }

    /// Each question that has been closed and counts, with its number and its answers.
    pub fn history(&self) -> impl Iterator<Item = (usize, &Question, &Answers)> {
        let places = (0..self.closed.len()).filter(|place| !self.voided.contains(place));
        places.map(|place| (place + 1, &self.questions[place], &self.closed[place]))
    }

    /// The answer of each guest who has given one or is waited for. Once the question is closed, it
    /// is that of each guest of the game, as in the results.
    pub fn turnout(&self, roster: &Roster) -> Vec<Option<&Answer>> {
        if let Some(answers) = self.closed.get(self.shown) {
            return answers.values().map(Option::as_ref).collect();
        }
        let answers = roster.participants().map(|guest| (guest, self.answer_of(guest)));
        let counts = |(guest, answer): &(&Guest, Option<_>)| answer.is_some() || guest.is_playing();
        answers.filter(counts).map(|(_, answer)| answer).collect()
    }

    /// The ticks that the question allows.
    pub fn time_limit(&self) -> u32 {
        self.usual_limit().saturating_add(self.added)
    }

    /// Gives the question more time. What an answer is worth at each moment stays the same.
    pub fn add_time(&mut self) {
        self.added = self.added.saturating_add(ADDED_SECONDS * TICKS_PER_SECOND);
    }

    /// Takes a guest's one answer. It joins the score only at the reveal, or the score would tell.
    pub fn answer(&mut self, seat: Seat, response: Response) {
        let is_right = self.question().accepts(&response);
        let points = if is_right { self.scoring.points(self.ticks, self.usual_limit()) } else { 0 };
        self.open.entry(seat).or_insert(Some(Answer { response, ticks: self.ticks, points }));
    }

    /// Makes the answers of some guests to the closed question right, or wrong again.
    pub fn regrade(&mut self, roster: &mut Roster, seats: &[Seat], is_right: bool) {
        let limit = self.usual_limit();
        let answers = self.closed.get_mut(self.shown).into_iter().flatten();
        for (&seat, answer) in answers.filter(|(seat, _)| seats.contains(seat)) {
            let Some(answer) = answer else { continue };
            roster.take_back(seat, answer.points, answer.is_right());
            answer.points = if is_right { self.scoring.points(answer.ticks, limit) } else { 0 };
            roster.award(seat, answer.points, is_right);
        }
    }

    /// Makes the question on screen count for nobody, and takes back any points that it gave.
    pub fn void(&mut self, roster: &mut Roster) {
        for (seat, answer) in self.closed.drain(self.shown..).flatten() {
            answer.inspect(|answer| roster.take_back(seat, answer.points, answer.is_right()));
        }
        self.closed.push(Answers::new());
        self.open.clear();
        self.voided.insert(self.shown);
        self.phase = Phase::Void;
    }

    /// Lets a tick of the phase pass, and returns whether that was its last.
    pub fn advance(&mut self, roster: &Roster) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        let all_are_in = || {
            roster.playing().next().is_some()
                && roster.playing().all(|guest| self.open.contains_key(&guest.seat))
        };
        match self.phase {
            Phase::Asking => self.ticks >= self.time_limit() || all_are_in(),
            _ if roster.control == Control::Host => false,
            Phase::Reveal => self.ticks >= REVEAL_TICKS + explanation_ticks(self.question()),
            Phase::Void | Phase::Leaderboard => self.ticks >= LEADERBOARD_TICKS,
        }
    }

    /// Begins the next phase, and returns whether there was one.
    pub fn go_on(&mut self, roster: &mut Roster) -> bool {
        self.phase = match self.phase {
            Phase::Asking => {
                // Time may run out between ticking the options and giving them.
                for (seat, ticked) in std::mem::take(&mut self.ticked) {
                    ticked.response().into_iter().for_each(|response| self.answer(seat, response));
                }
                let mut given = std::mem::take(&mut self.open);
                let answer_of = |guest: &Guest| (guest.seat, given.remove(&guest.seat).flatten());
                let answers: Answers = roster.participants().map(answer_of).collect();
                for (&seat, answer) in &answers {
                    answer
                        .as_ref()
                        .inspect(|answer| roster.award(seat, answer.points, answer.is_right()));
                }
                self.closed.push(answers);
                Phase::Reveal
            }
            Phase::Reveal | Phase::Void => Phase::Leaderboard,
            Phase::Leaderboard if self.closed.len() == self.questions.len() => return false,
            Phase::Leaderboard => {
                self.shown += 1;
                self.picture = self.question().illustration();
                self.shows_typed.clear();
                self.mistyped.clear();
                self.ticked.clear();
                Phase::Asking
            }
        };
        (self.ticks, self.added) = (0, 0);
        true
    }

    /// The ticks that the question allows unless the host adds some.
    fn usual_limit(&self) -> u32 {
        self.timer.or(self.question().time_limit).unwrap_or(USUAL_SECONDS) * TICKS_PER_SECOND
    }
}
