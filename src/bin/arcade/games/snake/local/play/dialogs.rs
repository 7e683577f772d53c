//! The dialogs over a round: the start of a stage, and each kind of ending.

use arcade::{Context, Key};

use super::Play;
use crate::games::snake::campaign::{self, Campaign, POINTS_PER_LIFE, STAGES};
use crate::games::snake::help::HELP;
use crate::games::snake::local::{Menus, ReplayViewer, StagePicker};
use crate::games::snake::map::Cell;
use crate::games::snake::round::Controller;
use crate::games::snake::rules::Outcome;
use crate::games::snake::verdict;
use crate::games::snake::view::summary::Summary;
use crate::games::snake::view::{Layout, skin};
use crate::shell::dialog::Dialog;
use crate::shell::run::{Run, SceneMaker, maker, switch_to};
use crate::shell::sounds::Effect;
use crate::shell::theme;
use crate::shell::words::counted;

impl Play {
    /// What the dialogs have to know.
    pub(super) fn run(&self) -> Run {
        let session = self.session.clone();
        let setup = self.round.setup().clone();
        let for_menu = session.clone();
        let is_live = self.round.has_living_person();
        let (restart, menu) = match self.campaign {
            // A restart costs a life, or it would save one from any crash.
            Some(campaign) => (
                self.stage_maker(if self.history.is_empty() {
                    campaign
                } else {
                    campaign.after_miss()
                }),
                maker(move || StagePicker::new(for_menu.clone(), campaign.people)),
            ),
            None => (
                maker(move || Self::new(session.clone(), setup.clone())),
                maker(move || Menus::at_title(for_menu.clone())),
            ),
        };
        let stake = is_live.then(|| "This round ends here.".into());
        Run {
            app: self.session.app.clone(),
            help: &HELP,
            restart,
            menu: Some(menu),
            stake,
            is_live,
        }
    }

    /// What starts the stage that a campaign is at.
    fn stage_maker(&self, campaign: Campaign) -> SceneMaker {
        let session = self.session.clone();
        maker(move || Self::of_stage(session.clone(), campaign))
    }

    /// What a stage asks for, before it starts.
    pub(super) fn briefing(&self, campaign: Campaign) -> Dialog {
        let stage = campaign.stage();
        let title = campaign::title(STAGES[campaign.place].0);
        let dialog = Dialog::new(&self.session.app, &HELP, format!("Stage {title}"))
            .line(stage.goal_text(), theme::NOTICE)
            .line(stage.idea, theme::TEXT)
            .line(counted(campaign.lives as usize, "life", "lives"), theme::BAD)
            .choice("Start", &[Key::Char(' ')], Context::pop);
        self.run().with_exits(dialog)
    }

    /// The ending for people who have crashed while bots play on.
    pub(super) fn knocked_out(&self) -> Dialog {
        let game = self.round.game();
        let run = self.run();
        let people = || self.controls.people.iter().map(|&id| (id, &game.snakes()[id]));
        let told = people().fold(run.ending("You are out"), |dialog, (id, snake)| {
            let ending = verdict::ending(game, snake, &self.names);
            dialog.line(
                format_args!("{} {ending}. Score {}", self.names[id], snake.score),
                skin::text(id),
            )
        });
        let last = people().max_by_key(|(_, snake)| snake.crash.map(|crash| crash.step));
        let dialog = self.with_best(told).choice("Watch the bots", &[Key::Tab], Context::pop);
        self.completed(dialog.with_sound(Effect::Lose), last.map_or(0, |(_, snake)| snake.head()))
    }

    /// The ending of a round that is over.
    pub(super) fn ending(&self) -> Dialog {
        let game = self.round.game();
        let roles = &self.round.setup().roles;
        let wins = if self.campaign.is_some() { &[][..] } else { &self.session.wins };
        let summary = Summary::new(game, &self.names, wins);
        let with_lines = |dialog: Dialog| {
            summary.lines.iter().fold(dialog, |dialog, (line, style)| dialog.line(line, *style))
        };
        let dialog = match (self.campaign, game.outcome()) {
            (Some(campaign), Some(Outcome::Cleared)) => self.stage_cleared(campaign),
            (Some(campaign), _) => with_lines(self.stage_missed(campaign)),
            (None, _) => self.with_best(with_lines(self.run().ending("Game over"))),
        };
        let sound = match game.outcome() {
            Some(Outcome::Cleared) => Effect::Win,
            Some(Outcome::Won(id)) if roles[id] == Controller::Person => Effect::Win,
            _ if self.rank.is_some_and(|rank| rank.is_new) => Effect::Score,
            _ if roles.contains(&Controller::Person) => Effect::Lose,
            _ => Effect::Score,
        };
        self.completed(dialog.with_sound(sound), summary.focus)
    }

    /// The start of the ending of a stage that was cleared.
    fn stage_cleared(&self, campaign: Campaign) -> Dialog {
        let dialog = match campaign.next() {
            Some(next) => self.leading_to("Stage cleared", "Next stage", next),
            None => self.leading_to(
                "Campaign complete!",
                "Play it all again",
                Campaign::at(campaign.people, 0),
            ),
        };
        let bonus = campaign.lives * POINTS_PER_LIFE;
        let lives = counted(campaign.lives as usize, "life", "lives");
        self.with_best(
            dialog.line(
                format_args!("Score {}, with {bonus} for {lives}", self.score()),
                theme::GOOD,
            ),
        )
    }

    /// The start of the ending of a stage that cost a life.
    fn stage_missed(&self, campaign: Campaign) -> Dialog {
        match campaign.lives - 1 {
            0 => self.leading_to("Game over", "Play this stage again", campaign.after_miss()),
            lives => {
                let title = format!("{} left", counted(lives as usize, "life", "lives"));
                self.leading_to(&title, "Try again", campaign.after_miss())
            }
        }
    }

    /// The start of an ending whose first choice goes on with a campaign.
    fn leading_to(&self, title: &str, label: &str, campaign: Campaign) -> Dialog {
        let dialog = Dialog::new(&self.session.app, &HELP, title).after_play();
        dialog.choice(label, &[Key::Char('y')], switch_to(self.stage_maker(campaign)))
    }

    /// Adds how the score ranks, if it counts.
    fn with_best(&self, dialog: Dialog) -> Dialog {
        self.rank
            .into_iter()
            .fold(dialog, |dialog, rank| self.run().with_rank(dialog, rank, rank.best))
    }

    /// Adds the replay and the ways out, and keeps a cell in view.
    fn completed(&self, dialog: Dialog, focus: Cell) -> Dialog {
        let session = self.session.clone();
        let replay = self.replay();
        let map = self.round.setup().map.clone();
        let watch = move |cx: &mut Context| {
            cx.push(ReplayViewer::new(session.clone(), replay.clone()).only_watching())
        };
        let dialog =
            self.run().with_exits(dialog.choice("Watch the replay", &[Key::Char('r')], watch));
        dialog.clear_of(move |canvas| Layout::between_bars(canvas, &map).row_of(&map, focus))
    }
}
