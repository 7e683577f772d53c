//! The pause menu and the ending, which every game has.

use std::rc::Rc;

use arcade::{Context, Event, Key, Scene};

use super::app::App;
use super::dialog::Dialog;
use super::help::{Help, HelpPage};
use super::settings::SettingsPage;
use super::{keys, theme, words};
use crate::storage::scores::ScoreRank;

/// Makes a scene, as often as it is asked to.
pub type SceneMaker = Rc<dyn Fn() -> Box<dyn Scene>>;

/// Wraps a function that makes a scene.
pub fn maker<S: Scene>(make: impl Fn() -> S + 'static) -> SceneMaker {
    Rc::new(move || Box::new(make()))
}

/// What a choice does that closes its dialog and puts another scene in the game's place.
pub fn switch_to(scene: SceneMaker) -> impl Fn(&mut Context) {
    move |cx| {
        cx.pop();
        cx.replace(scene());
    }
}

/// Closes a dialog and the game under it.
pub fn leave(cx: &mut Context) {
    cx.pop();
    cx.pop();
}

/// What the dialogs have to know of a game in play.
pub struct Run {
    pub app: App,
    pub help: &'static Help,
    pub restart: SceneMaker,
    /// The game's own menu, if it has one.
    pub menu: Option<SceneMaker>,
    /// What leaving now would cost, if anything.
    pub stake: Option<String>,
    /// Whether the player has to keep up. Such a game gives [`Self::pause_menu`] as its
    /// [`Scene::pause_screen`], and the engine counts down when that closes.
    pub is_live: bool,
}

impl Run {
    /// Acts on an event if it is `p`, `q`, Esc or `?`, and returns whether it was.
    pub fn intercept(cx: &mut Context, event: &Event, run: impl FnOnce() -> Self) -> bool {
        let Event::Key(key @ (keys::PAUSE | keys::LEAVE | keys::HELP | Key::Esc)) = *event else {
            return false;
        };
        let run = run();
        match (key, &run.stake, &run.menu) {
            (keys::HELP, ..) => {
                if run.is_live {
                    cx.pause();
                }
                cx.push(HelpPage::new(&run.app, run.help));
            }
            (keys::LEAVE, Some(stake), _) => {
                let question = format!("Leave the game? {stake}");
                run.pause(cx);
                cx.replace(run.with_pause_choices(run.paused().line(question, theme::TEXT)));
            }
            (keys::PAUSE, ..) | (_, Some(_), _) => run.pause(cx),
            (Key::Esc, None, Some(menu)) => cx.replace(menu()),
            _ => cx.pop(),
        }
        true
    }

    /// The pause menu.
    pub fn pause_menu(&self) -> Dialog {
        self.with_pause_choices(self.paused())
    }

    /// The start of an ending, whose first choice plays again. [`Self::with_exits`] completes it.
    pub fn ending(&self, title: impl Into<String>) -> Dialog {
        let again = switch_to(self.restart.clone());
        Dialog::new(&self.app, self.help, title).after_play().choice(
            "Play again",
            &[Key::Char('y')],
            again,
        )
    }

    /// Adds the choices that close every ending.
    pub fn with_exits(&self, ending: Dialog) -> Dialog {
        let keys = [keys::LEAVE, Key::Char('n'), Key::Esc];
        self.with_menu(ending, &[Key::Esc]).choice("Leave", &keys, leave)
    }

    /// Adds the ways out of a dialog between rounds. Leaving asks first, and names the stake.
    pub fn with_asking_exits(self, dialog: Dialog) -> Dialog {
        self.with_menu(dialog, &[]).choice("Leave", &[keys::LEAVE, Key::Esc], move |cx| {
            let question = Dialog::new(&self.app, self.help, "Leave the game?")
                .line(self.stake.as_deref().unwrap_or_default(), theme::TEXT)
                .choice("Play on", &[Key::Esc, Key::Char('n')], Context::pop)
                .choice("Leave", &[keys::LEAVE], |cx| {
                    cx.pop();
                    leave(cx);
                });
            cx.push(question);
        })
    }

    /// Adds a line on how a score ranks, given the best one in words.
    pub fn with_rank(
        &self,
        ending: Dialog,
        rank: ScoreRank,
        best: impl std::fmt::Display,
    ) -> Dialog {
        match rank.place {
            _ if rank.is_new => ending.line(format_args!("New best score: {best}"), theme::GOOD),
            Some(place) => {
                let place = words::ordinal(place);
                ending.line(format_args!("{place} of all time. Best: {best}"), theme::TEXT)
            }
            None => ending.line(format_args!("Best: {best}"), theme::TEXT),
        }
    }

    /// Opens the pause menu. A game that waits for its player has nothing to stop, and needs no
    /// countdown afterwards.
    fn pause(&self, cx: &mut Context) {
        if self.is_live { cx.pause() } else { cx.push(self.pause_menu()) }
    }

    /// The pause menu with nothing in it.
    fn paused(&self) -> Dialog {
        Dialog::new(&self.app, self.help, "Paused")
    }

    /// Adds the choices of the pause menu.
    fn with_pause_choices(&self, dialog: Dialog) -> Dialog {
        let help = self.help;
        let app_for_help = self.app.clone();
        let app_for_settings = self.app.clone();
        let resume_keys = [Key::Esc, keys::PAUSE, Key::Char(' '), Key::Char('n')];
        let dialog = dialog
            .choice("Resume", &resume_keys, Context::pop)
            .choice("Restart", &[], switch_to(self.restart.clone()))
            .choice("Help", &[keys::HELP], move |cx| cx.push(HelpPage::new(&app_for_help, help)))
            .choice("Settings", &[], move |cx| cx.push(SettingsPage::new(&app_for_settings)));
        self.with_menu(dialog, &[]).choice("Leave", &[keys::LEAVE], leave)
    }

    /// Adds the way to the game's menu, if it has one.
    fn with_menu(&self, dialog: Dialog, keys: &[Key]) -> Dialog {
        match &self.menu {
            Some(menu) => dialog.choice("Main menu", keys, switch_to(menu.clone())),
            None => dialog,
        }
    }
}
