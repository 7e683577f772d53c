//! The page that ends a round.

use arcade::ui::{self, Hint};
use arcade::{Canvas, Context, Key, Needs, Pace, Scene};

use super::{Menus, Play};
use crate::games::snake::round::{Role, Round, Setup};
use crate::games::snake::rules::{Game, Outcome};
use crate::games::snake::session::Session;
use crate::games::snake::view::status::{self, Status};
use crate::games::snake::view::summary::Summary;
use crate::games::snake::view::{self, Layout};
use crate::shell::sounds::Effect;
use crate::shell::{keys, theme};
use crate::storage::scores::ScoreRank;

/// The ticks from a press to its first repeat, on a slow keyboard.
const FIRST_REPEAT: u32 = 40;
/// The ticks between later repeats, on a slow keyboard.
const NEXT_REPEAT: u32 = 7;

const YES: Hint = Hint::new("y", "yes").presses(Key::Char('y'));
const NO: Hint = Hint::new("n", "no").presses(Key::Char('n'));
const AGAIN: Hint = Hint::new("Enter", "play again").presses(Key::Enter);
const MENU: Hint = Hint::new("Esc", "menu").presses(Key::Esc);

/// The key pressed last, for as long as it may still be down. Terminals report only its repeats.
#[derive(Clone, Copy, Default)]
pub struct HeldKey {
    key: Option<Key>,
    ticks_left: u32,
}

impl HeldKey {
    /// Notes a press or a repeat.
    pub fn note(&mut self, key: Key) {
        let ticks_left = if self.key == Some(key) { NEXT_REPEAT } else { FIRST_REPEAT };
        *self = Self { key: Some(key), ticks_left };
    }

    /// Lets a tick pass.
    pub fn age(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.key = None;
        }
    }
}

/// Says how each snake ended, and asks whether to play again.
pub struct GameOver {
    session: Session,
    setup: Setup,
    game: Game,
    names: Vec<String>,
    summary: Summary,
    rank: Option<ScoreRank>,
    held: HeldKey,
    /// The sound that is still to be played.
    end_sound: Option<Effect>,
}

impl GameOver {
    /// The page for a finished round. It ignores `held` until that is let go.
    pub fn new(session: Session, round: &Round, rank: Option<ScoreRank>, held: HeldKey) -> Self {
        let (setup, game) = (round.setup().clone(), round.game().clone());
        let names = setup.names();
        let end_sound = Some(match game.outcome() {
            Some(Outcome::Won(id)) if setup.roles[id] == Role::Person => Effect::Win,
            _ if rank.is_some_and(|rank| rank.is_new) => Effect::Score,
            _ if setup.roles.contains(&Role::Person) => Effect::Lose,
            _ => Effect::Score,
        });
        let summary = Summary::new(&game, &names, &session.wins);
        Self { session, setup, game, names, summary, rank, held, end_sound }
    }
}

impl Scene for GameOver {
    fn tick(&mut self, cx: &mut Context) {
        if let Some(effect) = self.end_sound.take() {
            self.session.app.sounds.play(cx, effect);
        }
        self.held.age();
        while let Some(key) = keys::next_key(cx) {
            match key {
                _ if self.held.key == Some(key) => self.held.note(key),
                Key::Char('y') | Key::Enter => {
                    cx.replace(Play::new(self.session.clone(), self.setup.clone()));
                }
                Key::Char('n' | 'q') => cx.pop(),
                Key::Esc => cx.replace(Menus::at_title(self.session.clone())),
                _ => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let layout = Layout::between_bars(canvas, self.game.map());
        view::board(canvas, layout, &self.game, None);
        let best = self.rank.map(|rank| rank.best);
        let status = Status { names: &self.names, wins: &self.session.wins, best };
        status::draw(&mut layout.status_bar(canvas), &self.setup, &self.game, status);
        theme::footer(&mut layout.footer(canvas), &[AGAIN, MENU, theme::SOUND, theme::QUIT]);

        let mut foot = self.summary.draw(canvas, if best.is_some() { 5 } else { 3 });
        if let Some(ScoreRank { best, is_new }) = self.rank {
            let (words, style) =
                if is_new { ("New best", theme::GOOD) } else { ("Best", theme::TEXT) };
            foot.text_centered(0, format_args!("{words} score: {best}"), style);
        }
        let y = foot.height() - 3;
        foot.text_centered(y, "Play again?", theme::STRONG);
        ui::hints(&mut foot, y + 1, &[YES, NO], theme::ACCENT);
    }

    fn pace(&self) -> Pace {
        if self.held.key.is_some() { Pace::Animated } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        view::needs(self.game.map(), self.session.app.profile())
    }
}
