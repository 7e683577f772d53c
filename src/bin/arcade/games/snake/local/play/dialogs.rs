//! The dialogs that pause or end a round.

use arcade::{Context, Key};

use super::{Play, RoundKind, StageTry};
use crate::games::snake::campaign::Campaign;
use crate::games::snake::daily::Daily;
use crate::games::snake::help::HELP;
use crate::games::snake::local::viewer::Opener;
use crate::games::snake::local::{Menus, ReplayViewer, StagePicker};
use crate::games::snake::map::Cell;
use crate::games::snake::round::Controller;
use crate::games::snake::rules::Outcome;
use crate::games::snake::session::Session;
use crate::games::snake::verdict;
use crate::games::snake::view::ceremony::Ceremony;
use crate::games::snake::view::summary::Summary;
use crate::games::snake::view::{Layout, skin};
use crate::shell::dialog::Dialog;
use crate::shell::run::{Run, SceneMaker, maker, switch_to};
use crate::shell::sounds::Effect;
use crate::shell::theme;
use crate::shell::words::counted;

/// The ticks for which an ending keeps its first choice selected, against late steering keys.
const LATE_KEY_TICKS: u32 = 45;

impl Play {
    /// How the pause menu and the endings restart or leave this round.
    pub(super) fn run(&self) -> Run {
        let session = self.session.clone();
        let for_menu = session.clone();
        let is_live = self.round.has_living_person();
        let restart = match self.kind {
            RoundKind::Classic => self.round_maker(session),
            RoundKind::Match { .. } => {
                self.round_maker(Session { wins: Default::default(), ..session })
            }
            RoundKind::Stage(stage) if self.history.is_empty() => self.stage_maker(stage.campaign),
            // A restart costs a life, or players could restart to dodge a crash.
            RoundKind::Stage(stage) => self.stage_maker(stage.campaign.after_miss()),
            // Midnight may have passed since this round began.
            RoundKind::Daily(..) => maker(move || Self::of_daily(session.clone(), Daily::today())),
        };
        let menu = match self.kind.stage() {
            Some(stage) => maker(move || StagePicker::new(for_menu.clone(), stage.campaign.people)),
            None => maker(move || Menus::at_title(for_menu.clone())),
        };
        let stake = match self.kind {
            RoundKind::Match { .. } => Some("The match ends here.".into()),
            _ => is_live.then(|| "This round ends here.".into()),
        };
        Run {
            app: self.session.app.clone(),
            help: &HELP,
            restart,
            menu: Some(menu),
            stake,
            is_live,
        }
    }

    /// A scene factory for another round like this one.
    fn round_maker(&self, session: Session) -> SceneMaker {
        let setup = self.round.setup().clone();
        maker(move || Self::new(session.clone(), setup.clone()))
    }

    /// A scene factory for a campaign's current stage.
    fn stage_maker(&self, campaign: Campaign) -> SceneMaker {
        let session = self.session.clone();
        maker(move || Self::of_stage(session.clone(), campaign))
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
        let focus = last.map_or(0, |(_, snake)| snake.head());
        self.completed(dialog.with_sound(Effect::Lose), focus)
    }

    /// The ending of a round that is over.
    pub(super) fn ending(&self) -> Dialog {
        let game = self.round.game();
        let roles = &self.round.setup().roles;
        let wins = if self.kind.stage().is_some() { &[] } else { self.wins() };
        let summary = Summary::new(game, &self.names, wins);
        let with_lines = |dialog: Dialog| {
            summary.lines.iter().fold(dialog, |dialog, (line, style)| dialog.line(line, *style))
        };
        let dialog = match (self.kind, self.ceremony()) {
            (RoundKind::Stage(stage), Some(_)) => self.stage_cleared(stage),
            (RoundKind::Stage(stage), None) => with_lines(self.stage_missed(stage.campaign)),
            (RoundKind::Match { first_to }, Some(_)) => {
                let dialog = self.with_standing(self.run().ending("Final standing"), first_to);
                // The ceremony has made its own sound.
                return self.completed(dialog, summary.focus);
            }
            (RoundKind::Match { first_to }, None) => {
                let next = switch_to(self.round_maker(self.session.clone()));
                let (headline, style) = &summary.lines[0];
                let dialog = Dialog::new(&self.session.app, &HELP, format!("First to {first_to}"))
                    .after_play()
                    .line(headline, *style)
                    .choice("Next round", &[Key::Char('y')], next);
                self.with_standing(dialog, first_to)
            }
            (RoundKind::Daily(daily, target), _) => {
                let best = daily.best.unwrap_or(0);
                let is_new = Some(best.into()) > self.best.or(Some(0));
                let (label, style) = if is_new {
                    ("New best today", theme::GOOD)
                } else {
                    ("Best today", theme::TEXT)
                };
                with_lines(self.run().ending("Game over"))
                    .line(format_args!("{label}: {}", target.judged(best)), style)
                    .line(
                        format_args!("{} · {}", target.next_text(best), daily.streak_text()),
                        theme::TEXT,
                    )
                    .line("Leave to get a line to paste to a friend", theme::FAINT)
            }
            (RoundKind::Classic, _) => self.with_best(with_lines(self.run().ending("Game over"))),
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

    /// Adds a line for each snake of a match, with the rounds that it has won.
    fn with_standing(&self, dialog: Dialog, first_to: u32) -> Dialog {
        let snakes = self.names.iter().zip(self.wins()).enumerate();
        snakes.fold(dialog, |dialog, (id, (name, wins))| {
            dialog.line(format_args!("{name}: {wins} of {first_to}"), skin::text(id))
        })
    }

    /// The base dialog for a cleared stage.
    fn stage_cleared(&self, attempt: StageTry) -> Dialog {
        let StageTry { campaign, par, best_moves, .. } = attempt;
        let afresh = |place| Campaign::at(campaign.people, place);
        let dialog = match campaign.next() {
            Some(next) => self.leading_to("Stage cleared", "Next stage", next),
            None => self.leading_to("Campaign complete!", "Play it all again", afresh(0)),
        };
        let moves = self.history.len();
        let (best, style) = match best_moves {
            Some(best) if moves < best => (format!("New best, by {}", best - moves), theme::GOOD),
            Some(best) => (format!("Best {best}"), theme::STRONG),
            None => (String::new(), theme::STRONG),
        };
        let again = switch_to(self.stage_maker(afresh(campaign.place)));
        dialog
            .line(format!("{moves} moves, par {par}. {best}").trim_end(), style)
            .line(format_args!("Score {}", self.score_with_bonus(campaign)), theme::TEXT)
            .choice("Try for better", &[Key::Char('t')], again)
    }

    /// The base dialog for a failed stage, which costs a life.
    fn stage_missed(&self, campaign: Campaign) -> Dialog {
        match campaign.lives - 1 {
            0 => self.leading_to("Game over", "Play this stage again", campaign.after_miss()),
            lives => {
                let title = format!("{} left", counted(lives as usize, "life", "lives"));
                self.leading_to(&title, "Try again", campaign.after_miss())
            }
        }
    }

    /// A base dialog whose first choice continues a campaign.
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

    /// Adds the replay and exit choices, and places the dialog clear of the ceremony or of `focus`.
    fn completed(&self, dialog: Dialog, focus: Cell) -> Dialog {
        let session = self.session.clone();
        let replay = self.replay();
        let map = self.round.setup().map.clone();
        let watch = move |cx: &mut Context| {
            cx.push(ReplayViewer::new(session.clone(), replay.clone(), Opener::Ending))
        };
        let dialog =
            dialog.choice("Watch the replay", &[Key::Char('r')], watch).pinned_for(LATE_KEY_TICKS);
        if self.ceremony().is_some() {
            return self.run().with_exits(dialog).clear_of(Ceremony::last_row);
        }
        let dialog = match self.kind {
            RoundKind::Match { .. } => self.run().with_asking_exits(dialog),
            _ => self.run().with_exits(dialog),
        };
        dialog.clear_of(move |canvas| Layout::between_bars(canvas, &map).row_of(&map, focus))
    }
}
