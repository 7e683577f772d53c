//! The rules of the challenge, in which the player is Simon.

use arcade::Rng;

use crate::games::simon::command::{Command, Move};

/// The mistakes that end a game.
pub const LIVES: u32 = 3;

/// The ticks allowed for the first command.
const FIRST_TIME_LIMIT: u32 = 180;
/// The ticks that the allowance shrinks towards.
const LEAST_TIME_LIMIT: u32 = 24;
/// The number of commands after which the allowance is halfway from its first to its least.
const HALF_LIFE: u32 = 15;
/// The ticks before the first command.
const LEAD_IN: u32 = 20;
/// The ticks for which a mistake is shown.
const MISTAKE_TICKS: u32 = 80;

/// Moves that sound like Simon's own, for random commands.
const UNKNOWN_MOVES: [&str; 4] = ["right foot up", "left hand down", "hands on hips", "prance"];

/// How a command was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Obeyed(Move),
    KeptStill,
    TooSlow,
    WrongMove,
    NotSaid,
    NoSuchMove,
}

impl Verdict {
    /// Whether the answer scores.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Obeyed(_) | Self::KeptStill)
    }
}

/// The stage that a game is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Calling,
    /// Keys do nothing here, so that a late one cannot answer the next command.
    Judged(Verdict),
    Over,
}

/// One game of the challenge.
#[derive(Clone)]
pub struct Challenge {
    /// The commands, which repeat in order. If there are none, commands are random.
    routine: Vec<Command>,
    pub command: Command,
    pub phase: Phase,
    /// The ticks until the phase ends.
    pub ticks_left: u32,
    pub lives: u32,
    pub score: u32,
}

impl Challenge {
    /// A game of these commands, or of random ones if there are none.
    pub fn new(routine: Vec<Command>) -> Self {
        let command = Command::new(true, Move::Dance.name());
        Self { routine, command, phase: Phase::Ready, ticks_left: LEAD_IN, lives: LIVES, score: 0 }
    }

    /// Starts again with the same routine.
    pub fn restart(&mut self) {
        *self = Self::new(std::mem::take(&mut self.routine));
    }

    /// The ticks allowed for answering a command at this point of the game.
    pub fn time_limit(&self) -> u32 {
        let spare = (FIRST_TIME_LIMIT - LEAST_TIME_LIMIT) * HALF_LIFE;
        LEAST_TIME_LIMIT + spare / HALF_LIFE.saturating_add(self.answered())
    }

    /// Advances by a tick in which the player may have made a move, and returns any verdict.
    pub fn step(&mut self, made: Option<Move>, rng: &mut Rng) -> Option<Verdict> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.phase == Phase::Calling && (made.is_some() || self.ticks_left == 0) {
            return Some(self.judge(made));
        }
        if self.ticks_left > 0 {
            return None;
        }
        if self.lives == 0 {
            self.phase = Phase::Over;
        } else {
            self.call(rng);
        }
        None
    }

    /// How many commands have had their verdict.
    fn answered(&self) -> u32 {
        self.score + (LIVES - self.lives)
    }

    /// Gives the next command.
    fn call(&mut self, rng: &mut Rng) {
        self.command = match (self.answered() as usize).checked_rem(self.routine.len()) {
            Some(index) => self.routine[index].clone(),
            None => random_command(rng),
        };
        (self.phase, self.ticks_left) = (Phase::Calling, self.time_limit());
    }

    /// Scores a move, or keeping still.
    fn judge(&mut self, made: Option<Move>) -> Verdict {
        let verdict = match (self.command.says, Move::named(&self.command.description), made) {
            (true, Some(asked), Some(made)) if asked == made => Verdict::Obeyed(made),
            (true, Some(_), Some(_)) => Verdict::WrongMove,
            (true, Some(_), None) => Verdict::TooSlow,
            (_, _, None) => Verdict::KeptStill,
            (false, _, Some(_)) => Verdict::NotSaid,
            (true, None, Some(_)) => Verdict::NoSuchMove,
        };
        if verdict.is_right() {
            self.score += 1;
            self.ticks_left = LEAST_TIME_LIMIT / 2 + self.time_limit() / 5;
        } else {
            self.lives -= 1;
            self.ticks_left = MISTAKE_TICKS;
        }
        self.phase = Phase::Judged(verdict);
        verdict
    }
}

/// A command that is to be obeyed two times in three.
fn random_command(rng: &mut Rng) -> Command {
    match rng.below(12) {
        0 => Command::new(true, UNKNOWN_MOVES[rng.below(UNKNOWN_MOVES.len())]),
        roll => Command::new(roll > 3, Move::ALL[rng.below(Move::ALL.len())].name()),
    }
}

#[cfg(test)]
mod tests;
