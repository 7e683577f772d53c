//! A round, steered from the keyboard.

use arcade::ui::Hint;
use arcade::{Canvas, Context, Key, Needs, Pace, Scene};

use super::game_over::{GameOver, HeldKey};
use crate::games::snake::map::MAX_SNAKES;
use crate::games::snake::replay::Replay;
use crate::games::snake::round::{Role, Round, Setup};
use crate::games::snake::rules::{Outcome, Turns};
use crate::games::snake::session::Session;
use crate::games::snake::verdict;
use crate::games::snake::view::status::{self, Status};
use crate::games::snake::view::{self, Layout};
use crate::shell::sounds::Effect;
use crate::shell::{keys, theme};
use crate::storage::scores::{ScoreKey, ScoreRank};

/// The ticks for which the last crash shows before `Game over` covers it.
const ENDING_TICKS: u32 = 30;
/// How many times faster the bots play in fast-forward.
const FAST_FORWARD: u32 = 8;

const PAUSE: Hint = Hint::new("p", "pause").presses(Key::Char('p'));

/// How far a round has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// It waits for its first tick, which gives it its seed.
    Unseeded,
    /// It was taken over from a replay, and waits for its first tick.
    Resumed,
    Countdown,
    Running,
    Ending {
        ticks: u32,
    },
}

/// The play screen.
pub struct Play {
    session: Session,
    round: Round,
    history: Vec<Turns>,
    phase: Phase,
    names: Vec<String>,
    /// The ids of the people's snakes, in the order of their keys.
    people: Vec<usize>,
    /// What each snake is called during the countdown.
    labels: Vec<String>,
    /// Each person's keys and what the footer says of them.
    steering: Vec<(String, String)>,
    /// What the score counts towards, if it counts.
    score_key: Option<ScoreKey>,
    best: Option<u64>,
    is_fast_forward: bool,
    held: HeldKey,
    rank: Option<ScoreRank>,
}

impl Play {
    /// A new round of the session.
    pub fn new(session: Session, setup: Setup) -> Self {
        let score_key = session.score_key(setup.level);
        let best = score_key.as_ref().and_then(|score_key| session.app.scores.best(score_key));
        Self { score_key, best, ..Self::of(session, Round::new(setup), Phase::Unseeded) }
    }

    /// A replay's round, live from where its turns end. If no person is left in it, the first
    /// living snake becomes one's. It sets no best score.
    pub fn take_over(mut session: Session, replay: Replay) -> Self {
        (session.is_ranked, session.has_played) = (false, true);
        let mut round = Round::resume(replay.setup, &replay.turns);
        let first_living = round.game().living().map(|(id, _)| id).next();
        if let Some(id) = first_living.filter(|_| !round.has_living_person()) {
            round.assign(id, Role::Person);
        }
        let play = Self::of(session, round, Phase::Resumed);
        Self { history: replay.turns, ..play }
    }

    /// The screen of a round that counts for nothing.
    fn of(session: Session, round: Round, phase: Phase) -> Self {
        let names = round.setup().names();
        let ids = round.game().living().map(|(id, _)| id);
        let people: Vec<_> = ids.filter(|&id| round.setup().roles[id] == Role::Person).collect();
        let (mut labels, mut steering) = (names.clone(), Vec::new());
        for (player, &id) in people.iter().enumerate() {
            let keys = session.keys.label(player, people.len());
            labels[id] += &format!(": {keys}");
            let whose = if people.len() == 1 { "steer".into() } else { format!("P{}", id + 1) };
            steering.push((keys, whose));
        }
        Self {
            steering,
            session,
            round,
            history: Vec::new(),
            phase,
            names,
            people,
            labels,
            score_key: None,
            best: None,
            is_fast_forward: false,
            held: HeldKey::default(),
            rank: None,
        }
    }

    /// Starts the countdown.
    fn begin(&mut self, cx: &mut Context) {
        if self.phase == Phase::Unseeded {
            self.round =
                Round::new(Setup { seed: cx.rng().next_u64(), ..self.round.setup().clone() });
        }
        self.session.app.sounds.stop_music(cx);
        self.session.app.sounds.play(cx, Effect::Start);
        self.phase = Phase::Countdown;
        cx.countdown();
    }

    /// Takes the keys of one tick, and lets the round run on unless they pause it.
    fn run(&mut self, cx: &mut Context) {
        self.phase = Phase::Running;
        while let Some(key) = keys::next_key_keeping(cx, |key| self.steers(key)) {
            match key {
                Key::Char('p' | 'q') | Key::Esc => return cx.pause(),
                Key::Tab if !self.round.has_living_person() => {
                    self.is_fast_forward = !self.is_fast_forward
                }
                _ => self.steer(key),
            }
        }
        (0..if self.is_fast_forward { FAST_FORWARD } else { 1 }).for_each(|_| self.advance(cx));
        if let Some(outcome) = self.round.game().outcome() {
            self.finish(cx, outcome);
        } else if !self.is_fast_forward {
            cx.expect_lull(self.round.idle_ticks());
        }
    }

    /// Queues the turn that a key asks for, if it asks for one.
    fn steer(&mut self, key: Key) {
        self.held.note(key);
        if let Some((player, turn)) = self.session.keys.turn(key, self.people.len()) {
            self.round.steer(self.people[player], turn);
        }
    }

    /// Gives the round one tick, and sounds what happens in it.
    fn advance(&mut self, cx: &mut Context) {
        let tally = |round: &Round| (round.game().living().count(), round.game().meals());
        let (living, meals) = tally(&self.round);
        self.history.extend(self.round.tick());
        let (living_now, meals_now) = tally(&self.round);
        if living_now < living {
            self.session.app.sounds.play(cx, Effect::Crash);
        } else if meals_now > meals && !self.is_fast_forward {
            self.session.app.sounds.play(cx, Effect::Eat);
        }
    }

    /// Counts and saves a round that has just ended.
    fn finish(&mut self, cx: &mut Context, outcome: Outcome) {
        if let Outcome::Won(id) = outcome {
            self.session.wins[id] += 1;
        }
        self.save(cx);
        self.phase = Phase::Ending { ticks: 0 };
    }

    /// Reports the round as it stands, and keeps its replay and its best score.
    fn save(&mut self, cx: &mut Context) {
        let game = self.round.game();
        cx.report(verdict::result_line(game, &self.names));
        let replay = Replay { setup: self.round.setup().clone(), turns: self.history.clone() };
        self.session.keep(cx, &replay);
        let score = self.people.iter().map(|&id| game.snakes()[id].score).max().unwrap_or(0);
        if let Some(score_key) =
            self.score_key.as_ref().filter(|_| score > 0 || self.best.is_some())
        {
            self.rank = Some(self.session.app.scores.record(cx, score_key, score.into()));
        }
    }

    /// Whether a key is one that somebody steers with.
    fn steers(&self, key: Key) -> bool {
        self.session.keys.turn(key, self.people.len()).is_some()
    }

    /// Shows the last crash for a moment. Steering keys are still arriving, and do not skip it.
    fn show_crash(&mut self, cx: &mut Context, ticks: u32) {
        self.phase = Phase::Ending { ticks: ticks + 1 };
        let mut is_over = ticks >= ENDING_TICKS;
        while let Some(key) = keys::next_key_keeping(cx, |key| self.steers(key)) {
            is_over |= !self.steers(key);
            // As in play, it takes a second `q` to quit, however soon that comes.
            if key != Key::Char('q') {
                self.held.note(key);
            }
        }
        if is_over {
            cx.replace(GameOver::new(self.session.clone(), &self.round, self.rank, self.held));
        }
    }

    /// Draws the keys that work.
    fn draw_footer(&self, canvas: &mut Canvas) {
        let pace = if self.is_fast_forward { "slower" } else { "faster" };
        let fast_forward = Hint::new("Tab", pace).presses(Key::Tab);
        if !self.round.has_living_person() {
            return theme::footer(canvas, &[fast_forward, PAUSE, theme::SOUND, theme::QUIT]);
        }
        // A fixed array, so that a frame allocates nothing.
        let mut hints = [PAUSE; MAX_SNAKES + 3];
        let steering = self.steering.iter().map(|(keys, whose)| Hint::new(keys, whose));
        let all = steering.chain([PAUSE, theme::SOUND, theme::QUIT]);
        hints.iter_mut().zip(all).for_each(|(place, hint)| *place = hint);
        theme::footer(canvas, &hints[..self.steering.len() + 3]);
    }
}

impl Scene for Play {
    fn tick(&mut self, cx: &mut Context) {
        self.held.age();
        match self.phase {
            Phase::Unseeded | Phase::Resumed => self.begin(cx),
            Phase::Countdown | Phase::Running => self.run(cx),
            Phase::Ending { ticks } => self.show_crash(cx, ticks),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        // The food has yet to be placed, and would be seen to jump.
        if self.phase == Phase::Unseeded {
            return;
        }
        let game = self.round.game();
        let layout = Layout::between_bars(canvas, game.map());
        let since_crash = if let Phase::Ending { ticks } = self.phase { Some(ticks) } else { None };
        view::board(canvas, layout, game, since_crash);
        if self.phase == Phase::Countdown {
            for (id, label) in self.labels.iter().enumerate() {
                view::label(canvas, layout, game, id, label);
            }
        }
        let status = Status { names: &self.names, wins: &self.session.wins, best: self.best };
        status::draw(&mut layout.status_bar(canvas), self.round.setup(), game, status);
        self.draw_footer(&mut layout.footer(canvas));
    }

    fn pace(&self) -> Pace {
        let is_at_stake = self.round.has_living_person() && self.round.game().outcome().is_none();
        if is_at_stake { Pace::Live } else { Pace::Animated }
    }

    fn needs(&self) -> Needs {
        // The reports of held keys also give each letter's place on the keyboard.
        view::needs(self.round.game().map(), self.session.app.profile()).held_keys()
    }

    fn close(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Ending { .. } => {}
            Phase::Running if !self.history.is_empty() => self.save(cx),
            _ if self.session.has_played => {}
            _ => self.save(cx),
        }
    }
}
