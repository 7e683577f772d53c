//! The cards that say what a stage or a daily board asks for, before it starts.

use arcade::{Context, Key};

use super::{Play, StageTry};
use crate::games::snake::campaign::{self, STAGES};
use crate::games::snake::daily::{Daily, Medal, Target};
use crate::games::snake::help::HELP;
use crate::games::snake::map::Tile;
use crate::games::snake::records;
use crate::games::snake::view::skin;
use crate::shell::dialog::Dialog;
use crate::shell::theme;
use crate::shell::words::counted;

impl Play {
    /// A stage's goal, its par and the lives that are left.
    pub(super) fn stage_card(&self, attempt: StageTry) -> Dialog {
        let StageTry { campaign, par, best_moves, .. } = attempt;
        let stage = campaign.stage();
        let title = campaign::title(STAGES[campaign.place].0);
        let mut card = self
            .card(format!("Stage {title}"))
            .line(stage.goal_text(), theme::NOTICE)
            .line(&stage.idea, theme::TEXT);
        if let Some(kind) = stage.only_item() {
            let sign = skin::item_sign(kind, self.session.app.profile());
            let style = skin::item_text_color(kind).text().bold();
            card = card.line(format_args!("Look out for {sign}"), style);
        }
        let best = best_moves.map_or(String::new(), |moves| format!(" Your best is {moves}."));
        card.line(format_args!("Par is {par} moves.{best}"), theme::TEXT)
            .line(counted(campaign.lives as usize, "life", "lives"), theme::BAD)
    }

    /// A day's rules, its medals, and the player's results on it and in the week before.
    pub(super) fn daily_card(&self, daily: Daily, target: Target) -> Dialog {
        let map = self.round.game().map();
        let rules = self.round.game().rules();
        let apples = counted(rules.foods, "apple", "apples");
        let has_open_edges = map.cells().any(|cell| map.tile(cell) == Tile::Edge);
        let edges = if has_open_edges { ", open edges" } else { "" };
        let medals = Medal::ALL.map(|medal| format!("{} {}", medal.title(), target.points(medal)));
        let mut card = self
            .card(format!("Daily {}", daily.date))
            .line(format_args!("{}: {apples} at a time, items{edges}.", map.name), theme::TEXT)
            .line(format_args!("Each apple adds {} segments.", rules.growth), theme::NOTICE)
            .line(medals.join("  "), theme::STRONG)
            .line(format_args!("Gold: the hard bot after {} moves", Target::MOVES), theme::FAINT);
        if let Some(best) = daily.best {
            card = card.line(format_args!("Best today: {}", target.judged(best)), theme::GOOD);
        }
        let Some(week) = daily.last_week(&records::read(&self.session.app)) else { return card };
        card = card.line(" ", theme::TEXT);
        let styles = [theme::FAINT, theme::TEXT, theme::NOTICE];
        week.iter().zip(styles).fold(card, |card, (row, style)| card.line(row, style))
    }

    /// A card with its choices, and a warning if the best run cannot be raced.
    fn card(&self, title: String) -> Dialog {
        let mut card = Dialog::new(&self.session.app, &HELP, title);
        if self.best_run_error.is_some() {
            card = card.line("Your best run cannot be read.", theme::BAD);
        }
        self.run().with_exits(card.choice("Start", &[Key::Char(' ')], Context::pop))
    }
}
