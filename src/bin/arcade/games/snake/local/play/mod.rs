//! A round, steered from the keyboard.

mod controls;
mod dialogs;
mod view;

use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene};
use controls::Controls;

use super::sound_step;
use crate::games::snake::campaign::{Campaign, POINTS_PER_LIFE};
use crate::games::snake::replay::Replay;
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::{Outcome, Turns};
use crate::games::snake::session::Session;
use crate::games::snake::view::{CRASH_TICKS, needs};
use crate::games::snake::{COMMAND, verdict};
use crate::shell::keys;
use crate::shell::run::Run;
use crate::shell::sounds::Effect;
use crate::storage::scores::{Finish, ScoreKey, ScoreRank};

/// How many times faster the bots play in fast-forward.
const FAST_FORWARD: u32 = 8;

/// How far a round has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// It waits for its first tick, which gives it its seed.
    Unseeded,
    /// Its next tick starts the countdown.
    Ready,
    Running,
    /// It is over, or the last person has crashed, since so many ticks.
    Stopped {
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
    controls: Controls,
    campaign: Option<Campaign>,
    sight: Option<i32>,
    /// What the score counts towards, until it has been counted.
    score_key: Option<ScoreKey>,
    best: Option<u64>,
    rank: Option<ScoreRank>,
    is_fast_forward: bool,
}

impl Play {
    /// A new round of the session.
    pub fn new(session: Session, setup: Setup) -> Self {
        let score_key = session.score_key(setup.level);
        Self::of(session, Round::new(setup), score_key)
    }

    /// The stage that a campaign is at.
    pub fn of_stage(session: Session, campaign: Campaign) -> Self {
        let stage = campaign.stage();
        let play =
            Self::of(session, Round::new(stage.setup(campaign.people)), Some(campaign.score_key()));
        Self { campaign: Some(campaign), sight: stage.sight, ..play }
    }

    /// A replay's round, live from where its turns end. If no person is left in it, the first
    /// living snake becomes one's. It sets no best score.
    pub fn take_over(mut session: Session, replay: Replay) -> Self {
        (session.is_ranked, session.has_played) = (false, true);
        let mut round = Round::resume(replay.setup, &replay.turns);
        let first_living = round.game().living().map(|(id, _)| id).next();
        if let Some(id) = first_living.filter(|_| !round.has_living_person()) {
            round.assign(id, Controller::Person);
        }
        Self { history: replay.turns, phase: Phase::Ready, ..Self::of(session, round, None) }
    }

    /// The screen of a round that has yet to be seeded.
    fn of(session: Session, round: Round, score_key: Option<ScoreKey>) -> Self {
        Self {
            names: round.setup().names(),
            controls: Controls::new(&session.app, &round),
            best: score_key.as_ref().and_then(|score_key| session.app.scores.best(score_key)),
            session,
            round,
            history: Vec::new(),
            phase: Phase::Unseeded,
            campaign: None,
            sight: None,
            score_key,
            rank: None,
            is_fast_forward: false,
        }
    }

    /// Lets a bot steer the first snake, for a test.
    #[cfg(test)]
    pub fn hand_to_bot(&mut self) {
        self.round.assign(0, Controller::Bot);
    }

    /// Seeds the round, and then briefs the players or starts the countdown.
    fn begin(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.phase, Phase::Ready) == Phase::Unseeded {
            self.round =
                Round::new(Setup { seed: cx.rng().next_u64(), ..self.round.setup().clone() });
            if let Some(campaign) = self.campaign {
                return cx.push(self.briefing(campaign));
            }
        }
        self.session.app.sounds.stop_music(cx);
        self.session.app.sounds.play(cx, Effect::Start);
        self.phase = Phase::Running;
        cx.countdown();
    }

    /// The next event, with the keys that steer named as they are bound.
    fn next_event(&self, cx: &mut Context) -> Option<Event> {
        keys::next_past_sound(&self.session.app, cx, |key| self.controls.turn(key).is_some())
    }

    /// Takes the keys of one tick, and lets the round run on unless they pause it.
    fn play_on(&mut self, cx: &mut Context) {
        if let Some(controls) = self.controls.changed(&self.session.app) {
            self.controls = controls;
        }
        while let Some(event) = self.next_event(cx) {
            let Event::Key(key) = event else { continue };
            match self.controls.turn(key) {
                _ if key == Key::Tab && self.can_hurry() => {
                    self.is_fast_forward = !self.is_fast_forward
                }
                Some((id, turn)) => self.round.steer(id, turn),
                None if Run::intercept(cx, &event, || self.run()) => return,
                None => {}
            }
        }
        let had_person = self.round.has_living_person();
        for _ in 0..if self.is_fast_forward { FAST_FORWARD } else { 1 } {
            let Some(turns) = self.round.tick() else { continue };
            self.history.push(turns);
            if !self.is_fast_forward || self.round.game().outcome().is_some() {
                sound_step(&self.session.app, cx, self.round.game());
            }
        }
        if self.round.game().outcome().is_some() || had_person && !self.round.has_living_person() {
            self.stop(cx);
        } else if !self.is_fast_forward
            && !self.session.app.measure(cx, |canvas| self.glides(canvas))
        {
            cx.expect_lull(self.round.idle_ticks(0));
        }
    }

    /// Whether only bots are left, and still playing.
    fn can_hurry(&self) -> bool {
        self.round.game().outcome().is_none() && !self.round.has_living_person()
    }

    /// Whether the round has cost the campaign a life.
    fn has_lost_a_life(&self) -> bool {
        self.round.game().outcome() == Some(Outcome::Lost)
    }

    /// Counts and saves a round that has just ended, for everyone or for the people in it.
    fn stop(&mut self, cx: &mut Context) {
        if let Some(Outcome::Won(id)) = self.round.game().outcome() {
            self.session.wins[id] += 1;
        }
        self.save(cx);
        self.phase = Phase::Stopped { ticks: 0 };
    }

    /// The round so far.
    fn replay(&self) -> Replay {
        Replay { setup: self.round.setup().clone(), turns: self.history.clone() }
    }

    /// The people's score: the best of theirs, or in a campaign their sum and a bonus for lives.
    fn score(&self) -> u32 {
        let scores = self.controls.people.iter().map(|&id| self.round.game().snakes()[id].score);
        match self.campaign {
            Some(campaign) => scores.sum::<u32>() + campaign.lives * POINTS_PER_LIFE,
            None => scores.max().unwrap_or(0),
        }
    }

    /// Reports the round as it stands, and keeps its replay, and once its score.
    fn save(&mut self, cx: &mut Context) {
        cx.report(verdict::result_line(self.round.game(), &self.names));
        self.session.keep(cx, &self.replay());
        let Some(score_key) = self.score_key.take().filter(|_| !self.history.is_empty()) else {
            return;
        };
        let is_won = match self.round.game().outcome() {
            Some(Outcome::Won(id)) => self.controls.people.contains(&id),
            outcome => outcome == Some(Outcome::Cleared),
        };
        let app = &self.session.app;
        let finish = Finish::won_if(is_won);
        match if self.campaign.is_some() { is_won } else { self.score() > 0 || self.best.is_some() }
        {
            true => self.rank = Some(app.record(cx, &score_key, self.score().into(), finish)),
            false => app.scores.count(cx, COMMAND, finish),
        }
    }

    /// Shows the last crash for a moment. Steering keys are still arriving, and do not skip it.
    fn show_crash(&mut self, cx: &mut Context, ticks: u32) {
        // Play has been taken up again, to watch the bots.
        if ticks > CRASH_TICKS {
            return self.phase = Phase::Running;
        }
        let mut is_over = ticks == CRASH_TICKS;
        while let Some(event) = self.next_event(cx) {
            is_over |= matches!(event, Event::Key(key) if self.controls.turn(key).is_none());
        }
        self.phase = Phase::Stopped { ticks: 1 + if is_over { CRASH_TICKS } else { ticks } };
        if is_over {
            cx.push(if self.can_hurry() { self.knocked_out() } else { self.ending() });
        }
    }
}

impl Scene for Play {
    fn tick(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Unseeded | Phase::Ready => self.begin(cx),
            Phase::Running => self.play_on(cx),
            Phase::Stopped { ticks } => self.show_crash(cx, ticks),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.session.app.paint(canvas, |canvas| self.show(canvas));
    }

    fn draw_countdown(&self, canvas: &mut Canvas, count: u32) {
        self.show_countdown(canvas, count);
    }

    fn pace(&self) -> Pace {
        if self.phase == Phase::Running && self.round.has_living_person() {
            Pace::Live
        } else {
            Pace::Animated
        }
    }

    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.run().pause_menu()))
    }

    fn needs(&self) -> Needs {
        // The reports of held keys also give each letter's place on the keyboard.
        needs(self.round.game().map(), self.session.app.profile()).held_keys()
    }

    fn close(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Stopped { .. } => {}
            Phase::Running if !self.history.is_empty() => self.save(cx),
            _ if self.session.has_played => {}
            _ => self.save(cx),
        }
    }
}
