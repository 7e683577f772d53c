//! A round, steered from the keyboard.

mod cards;
mod controls;
mod dialogs;
mod kind;
mod results;
mod view;

use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene};
use chrono::NaiveDate;
use controls::Controls;
use kind::{RoundKind, StageTry};

use super::sound_step;
use crate::games::snake::best_run::BestRun;
use crate::games::snake::campaign::Campaign;
use crate::games::snake::daily::{Daily, Target};
use crate::games::snake::replay::Replay;
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::{Outcome, Turns};
use crate::games::snake::session::Session;
use crate::games::snake::view::ceremony;
use crate::games::snake::view::{CRASH_TICKS, needs};
use crate::games::snake::{records, settings};
use crate::shell::keys;
use crate::shell::run::Run;
use crate::shell::sounds::Effect;
use crate::storage::FileError;
use crate::storage::scores::{ScoreKey, ScoreRank};

/// How many times faster the bots play in fast-forward.
const FAST_FORWARD: u32 = 8;

/// How far a round has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// It waits for its first tick, which gives it a seed unless it has one of its own.
    Unseeded,
    /// Its next tick starts the countdown.
    Ready,
    Running,
    /// The round ended, or the last person crashed, `ticks` ago.
    Stopped {
        ticks: u32,
    },
    /// The ceremony has been running for `ticks`.
    Celebrating {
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
    kind: RoundKind,
    best_run: Option<BestRun>,
    /// The error from loading the stored best run, if that failed.
    best_run_error: Option<FileError>,
    /// The key to record the score under. `None` if unranked or already recorded.
    score_key: Option<ScoreKey>,
    best: Option<u64>,
    rank: Option<ScoreRank>,
    is_fast_forward: bool,
}

impl Play {
    /// A new round of the session.
    pub fn new(session: Session, setup: Setup) -> Self {
        let score_key = session.score_key(setup.level);
        let first_to = session.first_to.filter(|_| setup.roles.len() > 1);
        let kind = first_to.map_or(RoundKind::Classic, |first_to| RoundKind::Match { first_to });
        let names = match kind {
            RoundKind::Match { .. } => settings::match_names(&session.app, &setup),
            _ => setup.names(),
        };
        Self { kind, names, ..Self::of(session, Round::new(setup), score_key) }
    }

    /// The stage that a campaign is at.
    pub fn of_stage(session: Session, campaign: Campaign) -> Self {
        let stage = campaign.stage();
        let setup = stage.setup(campaign.people);
        let records = records::read(&session.app);
        let record = records.stage(campaign);
        let best_moves = record.map(|record| record.moves);
        Self {
            kind: RoundKind::Stage(StageTry {
                campaign,
                par: stage.par,
                sight: stage.sight,
                best_moves,
            }),
            ..Self::of(session, Round::new(setup), Some(campaign.score_key()))
        }
        .racing(record.map(|record| record.replay.as_str()))
    }

    /// The daily board of a date.
    pub fn of_daily(session: Session, date: NaiveDate) -> Self {
        let records = records::read(&session.app);
        let daily = Daily::on(date, &records);
        let setup = daily.setup();
        let target = records.daily_target(date).unwrap_or_else(|| Target::of(&setup));
        Self {
            kind: RoundKind::Daily(daily, target),
            best: daily.best.map(u64::from),
            ..Self::of(session, Round::new(setup), None)
        }
        .racing(records.daily_replay(date))
    }

    /// Adds the best run to race against, given the text of its stored replay, if any.
    fn racing(self, stored: Option<&str>) -> Self {
        match stored.map(|text| records::best_run(&self.session.app, text, self.round.setup())) {
            Some(Ok(run)) => Self { best_run: Some(run), ..self },
            Some(Err(error)) => Self { best_run_error: Some(error), ..self },
            None => self,
        }
    }

    /// Continues a replay as a live, unranked round. If no person is alive in it, the player takes
    /// the first living snake.
    pub fn take_over(mut session: Session, replay: Replay) -> Self {
        session.is_ranked = false;
        session.has_played = true;
        session.first_to = None;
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
            kind: RoundKind::Classic,
            best_run: None,
            best_run_error: None,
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

    /// Seeds the round, and then shows its card or starts the countdown.
    fn begin(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.phase, Phase::Ready) == Phase::Unseeded {
            if let Some(error) = &self.best_run_error {
                cx.warn(error.to_string());
            }
            match self.kind {
                RoundKind::Stage(stage) => return cx.push(self.stage_card(stage)),
                RoundKind::Daily(daily, target) => return cx.push(self.daily_card(daily, target)),
                RoundKind::Classic | RoundKind::Match { .. } => {
                    let seed = cx.rng().next_u64();
                    self.round = Round::new(Setup { seed, ..self.round.setup().clone() });
                }
            }
        }
        self.session.app.sounds.stop_music(cx);
        self.session.app.sounds.play(cx, Effect::Start);
        self.phase = Phase::Running;
        cx.countdown();
    }

    /// The next event. Handles the sound key, unless that key steers.
    fn next_event(&self, cx: &mut Context) -> Option<Event> {
        keys::next_past_sound(&self.session.app, cx, |key| self.controls.turn(key).is_some())
    }

    /// Handles this tick's keys, and advances the round unless one of them pauses it.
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
            self.best_run.iter_mut().for_each(|run| run.step(self.round.game()));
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

    /// Counts and saves a round that has just ended, for everyone or for the people in it.
    fn stop(&mut self, cx: &mut Context) {
        if let Some(Outcome::Won(id)) = self.round.game().outcome() {
            self.session.wins[id] += 1;
        }
        self.save(cx);
        self.phase = Phase::Stopped { ticks: 0 };
    }

    /// Shows the last crash for a moment.
    fn show_crash(&mut self, cx: &mut Context, ticks: u32) {
        // The player chose to watch the bots, so play resumes.
        if ticks > CRASH_TICKS {
            return self.phase = Phase::Running;
        }
        let is_over = self.is_skipped(cx) || ticks == CRASH_TICKS;
        self.phase = Phase::Stopped { ticks: 1 + if is_over { CRASH_TICKS } else { ticks } };
        if !is_over {
            return;
        }
        match self.kind {
            // The round still has to find its winner.
            RoundKind::Match { .. } if self.can_hurry() => self.is_fast_forward = true,
            _ if self.can_hurry() => cx.push(self.knocked_out()),
            _ if self.ceremony().is_some() => self.celebrate(cx, 0),
            _ => cx.push(self.ending()),
        }
    }

    /// Advances the ceremony by a tick, and opens the ending dialog once it is over or skipped.
    fn celebrate(&mut self, cx: &mut Context, ticks: u32) {
        let app = &self.session.app;
        let is_over = self.is_skipped(cx) || ticks >= app.animation(ceremony::TICKS);
        if is_over {
            cx.push(self.ending());
        } else if let Some(effect) = self.ceremony().and_then(|ceremony| ceremony.sound_at(ticks)) {
            app.sounds.play(cx, effect);
        }
        self.phase =
            Phase::Celebrating { ticks: 1 + if is_over { ceremony::TICKS } else { ticks } };
    }

    /// Drains this tick's events, and returns whether one skips the animation. Steering keys do
    /// not, since late ones may still be arriving.
    fn is_skipped(&self, cx: &mut Context) -> bool {
        let is_skip =
            |event: &Event| matches!(*event, Event::Key(key) if self.controls.turn(key).is_none());
        std::iter::from_fn(|| self.next_event(cx)).filter(is_skip).count() > 0
    }
}

impl Scene for Play {
    fn tick(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Unseeded | Phase::Ready => self.begin(cx),
            Phase::Running => self.play_on(cx),
            Phase::Stopped { ticks } => self.show_crash(cx, ticks),
            Phase::Celebrating { ticks } => self.celebrate(cx, ticks),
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
        // Held-key reports also give each letter's physical position on the keyboard.
        needs(self.round.game().map(), self.session.app.profile()).held_keys()
    }

    fn close(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Stopped { .. } | Phase::Celebrating { .. } => {}
            Phase::Running if !self.history.is_empty() => self.save(cx),
            _ if self.session.has_played => {}
            _ => self.save(cx),
        }
    }
}
