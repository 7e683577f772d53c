//! How a round looks at one keyboard.

use arcade::ui::Hint;
use arcade::{Canvas, Key};

use super::{Controls, Phase, Play, RoundKind};
use crate::games::snake::rules::Outcome;
use crate::games::snake::view::skin::Scenery;
use crate::games::snake::view::status::{self, Status};
use crate::games::snake::view::{self, Board, Layout, Motion};
use crate::shell::view::{hints, page};

/// The fewest columns in which a label has a snake's name as well as its keys.
const MIN_WIDTH_FOR_NAMES: i32 = 60;

impl Play {
    /// Whether the snakes glide on a canvas.
    pub(super) fn glides(&self, canvas: &Canvas) -> bool {
        let layout = Layout::between_bars(canvas, self.round.game().map());
        !self.session.app.settings().reduced_motion && Board::can_glide(canvas, layout)
    }

    /// Draws the board between its bars.
    pub(super) fn show(&self, canvas: &mut Canvas) {
        // The food has yet to be placed, and would be seen to jump.
        if self.phase == Phase::Unseeded {
            return;
        }
        if let (Phase::Celebrating { ticks }, Some(ceremony)) = (self.phase, self.ceremony()) {
            return ceremony.draw(canvas, ticks);
        }
        let game = self.round.game();
        let stage = self.kind.stage();
        let is_calm = self.session.app.settings().reduced_motion;
        let layout = Layout::between_bars(canvas, game.map());
        let since_crash =
            if let Phase::Stopped { ticks } = self.phase { Some(ticks) } else { None };
        let sight = stage.and_then(|stage| stage.sight).filter(|_| game.outcome().is_none());
        let best_run = self.best_run.as_ref().filter(|_| self.session.app.settings().race_best);
        Board {
            game,
            motion: (!is_calm).then(|| Motion::of(&self.round)),
            since_crash: since_crash.filter(|_| !is_calm),
            sight,
            scenery: stage.map_or(Scenery::USUAL, |stage| stage.campaign.chapter().scenery),
            best_run,
        }
        .draw(canvas, layout);
        layout.draw_size_hint(canvas, game.map(), 1);
        if let Some(Outcome::Won(id)) = game.outcome().filter(|_| self.names.len() > 1) {
            view::label(canvas, layout, game, id, "► WINNER ◄");
        }
        let lives_lost = u32::from(game.outcome() == Some(Outcome::Lost));
        let status = Status {
            names: &self.names,
            wins: &self.session.wins,
            best: self.best.filter(|_| stage.is_none()),
            lives: stage.map(|stage| stage.campaign.lives - lives_lost),
            par: stage.map(|stage| stage.par),
            daily: match self.kind {
                RoundKind::Daily(daily, target) => Some((daily, target)),
                _ => None,
            },
            gap: best_run.and_then(|run| Some(run.split?.gap)),
        };
        status::draw(&mut layout.status_bar(canvas), self.round.setup(), game, status);
        if let Some(mut footer) = layout.footer(canvas) {
            let changed = self.controls.changed(&self.session.app);
            page::footer(&mut footer, &self.hints(changed.as_ref().unwrap_or(&self.controls)));
        }
    }

    /// Draws the count, and points out each snake.
    pub(super) fn show_countdown(&self, canvas: &mut Canvas, count: u32) {
        let app = &self.session.app;
        let game = self.round.game();
        let layout = Layout::between_bars(canvas, game.map());
        let changed = self.controls.changed(app);
        app.theme().paint_over(canvas, |canvas| {
            for (id, name) in self.names.iter().enumerate() {
                let label = match changed.as_ref().unwrap_or(&self.controls).label(id) {
                    Some(keys) if canvas.width() >= MIN_WIDTH_FOR_NAMES => {
                        format!("{name}: {keys}")
                    }
                    keys => keys.unwrap_or(name).into(),
                };
                view::label(canvas, layout, game, id, &label);
            }
        });
        app.paint_countdown(canvas, layout.top, count);
    }

    /// The footer's key hints.
    fn hints<'a>(&self, controls: &'a Controls) -> Vec<Hint<'a>> {
        let steering = controls.hints.iter().filter(|_| self.round.has_living_person());
        let pace = if self.is_fast_forward { "slower" } else { "faster" };
        let hurry = self.can_hurry().then_some(Hint::new("Tab", pace).presses(Key::Tab));
        let own = steering.map(|(keys, whose)| Hint::new(keys, whose)).chain(hurry);
        own.chain([hints::PAUSE, hints::LEAVE, hints::SOUND, hints::HELP]).collect()
    }
}
