//! Saves a round's score, records and replay, and reports its result line.

use arcade::Context;

use super::{Play, RoundKind};
use crate::games::snake::campaign::{Campaign, POINTS_PER_LIFE};
use crate::games::snake::records;
use crate::games::snake::replay::Replay;
use crate::games::snake::rules::Outcome;
use crate::games::snake::view::ceremony::Ceremony;
use crate::games::snake::{COMMAND, verdict};
use crate::shell::words::counted;

impl Play {
    /// The round so far.
    pub(super) fn replay(&self) -> Replay {
        Replay { setup: self.round.setup().clone(), turns: self.history.clone() }
    }

    /// The people's score: the best of theirs, or in a campaign their sum and a bonus for lives.
    pub(super) fn score(&self) -> u32 {
        let scores = self.controls.people.iter().map(|&id| self.round.game().snakes()[id].score);
        match self.kind.stage() {
            Some(stage) => scores.sum::<u32>() + stage.campaign.lives * POINTS_PER_LIFE,
            None => scores.max().unwrap_or(0),
        }
    }

    /// The score of a stage that was cleared, and how much of it is for lives.
    pub(super) fn score_with_bonus(&self, campaign: Campaign) -> String {
        let lives = counted(campaign.lives as usize, "life", "lives");
        format!("{}, with {} for {lives}", self.score(), campaign.lives * POINTS_PER_LIFE)
    }

    /// The rounds that each snake has won.
    pub(super) fn wins(&self) -> &[u32] {
        &self.session.wins[..self.names.len()]
    }

    /// The ceremony that the round has earned, by clearing a stage or deciding a match.
    pub(super) fn ceremony(&self) -> Option<Ceremony<'_>> {
        let game = self.round.game();
        match (self.kind, game.outcome()?) {
            (RoundKind::Stage(stage), Outcome::Cleared) => {
                Some(Ceremony::Stars(stage.campaign.stars(game.steps(), stage.par)))
            }
            (RoundKind::Match { first_to }, Outcome::Won(id)) if self.wins()[id] >= first_to => {
                Some(Ceremony::MatchWinner { id, name: &self.names[id] })
            }
            _ => None,
        }
    }

    /// Saves the replay, score and records, and reports the result so far.
    pub(super) fn save(&mut self, cx: &mut Context) {
        let replay = self.replay();
        self.session.keep(cx, &replay);
        if !self.history.is_empty() {
            self.save_score(cx);
            self.save_record(cx, &replay);
        }
        cx.report(self.result_line());
    }

    /// Records the score in the hall of fame, at most once.
    fn save_score(&mut self, cx: &mut Context) {
        let Some(score_key) = self.score_key.take() else { return };
        let is_won = match self.round.game().outcome() {
            Some(Outcome::Won(id)) => self.controls.people.contains(&id),
            outcome => outcome == Some(Outcome::Cleared),
        };
        let app = &self.session.app;
        let is_kept = match self.kind {
            RoundKind::Stage(_) => is_won,
            _ => self.score() > 0 || self.best.is_some(),
        };
        match is_kept {
            true => self.rank = Some(app.record(cx, &score_key, self.score().into(), is_won)),
            false => app.scores.count(cx, COMMAND, is_won),
        }
    }

    /// Saves the run of a daily board, or of a cleared stage.
    fn save_record(&mut self, cx: &mut Context, replay: &Replay) {
        if let (Some(stage), Some(Ceremony::Stars(won))) = (self.kind.stage(), self.ceremony()) {
            let stars = won.iter().filter(|&&won| won).count();
            records::add_stage(&self.session.app, cx, stage.campaign, stars, replay);
        }
        let score = self.score();
        if let RoundKind::Daily(daily, target) = &mut self.kind {
            daily.best = daily.best.max(Some(score));
            records::add_daily(&self.session.app, cx, daily.date, *target, replay);
            self.session.app.scores.count(cx, COMMAND, false);
        }
    }

    /// The result line that is printed on exit.
    fn result_line(&self) -> String {
        let standing = Vec::from_iter(self.wins().iter().map(u32::to_string)).join("-");
        match (self.kind, self.ceremony()) {
            (RoundKind::Daily(daily, target), _) => daily.result_line(self.score(), target),
            (RoundKind::Stage(stage), Some(_)) => {
                let name = &self.round.game().map().name;
                format!("Snake: {name} cleared, score {}", self.score_with_bonus(stage.campaign))
            }
            (_, Some(Ceremony::MatchWinner { name, .. })) => {
                format!("Snake: {name} wins the match, {standing}")
            }
            (RoundKind::Match { first_to }, _) => {
                format!("Snake: first to {first_to}, stopped at {standing}")
            }
            _ => verdict::result_line(self.round.game(), &self.names),
        }
    }
}
