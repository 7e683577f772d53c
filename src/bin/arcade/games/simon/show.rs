//! The scene in which Simon plays the queue.

use std::mem;

use arcade::ui::Hint;
use arcade::{Canvas, Context, Event, Key, Pace, Scene};

use super::acts::Act;
use super::challenge::{ChallengeScene, Routine};
use super::command::Command;
use super::command_view::CommandView;
use super::help::{CHALLENGE, HELP};
use super::menu::MenuScene;
use super::script::Script;
use super::session::Session;
use crate::shell::app::App;
use crate::shell::run::{Run, SceneMaker, maker};
use crate::shell::sounds::Effect;
use crate::shell::view::{hints, page};
use crate::shell::{keys, theme};

const SKIP: Hint = Hint::new("Space", "skip").presses(Key::Char(' '));
const STOP: Hint = Hint::new("Esc", "stop").presses(Key::Esc);
const MENU: Hint = Hint::new("Esc", "menu").presses(Key::Esc);

/// Where the player goes when the show ends or is stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Afterwards {
    Menu,
    Leave,
}

/// Simon going through the queue, one animation for each command.
pub struct ShowScene {
    app: App,
    session: Session,
    afterwards: Afterwards,
    /// The commands that have left the queue in this show. He is on the last.
    begun: Vec<Command>,
    act: Act,
    /// The ticks since the act began.
    age: u32,
}

impl ShowScene {
    /// A show of a session's queue.
    pub fn new(app: App, session: Session, afterwards: Afterwards) -> Self {
        Self { app, session, afterwards, begun: Vec::new(), act: Act::WAITING, age: 0 }
    }

    /// What starts a show of a built-in routine, in a session whose queue is empty.
    pub fn routine_maker(app: &App, session: &Session, routine: &str) -> SceneMaker {
        let app = app.clone();
        let mut session = session.clone();
        session.queue = Script::parse(routine).commands;
        maker(move || Self::new(app.clone(), session.clone(), Afterwards::Menu))
    }

    /// Begins the next command. If there is none, or the log has failed, it ends the show.
    fn advance(&mut self, cx: &mut Context) {
        let is_over = self.session.queue.is_empty();
        self.begun.extend(self.session.play_next(&mut self.act));
        self.age = 0;
        if is_over || self.session.log.flush().is_err() {
            return self.end(cx);
        }
        self.app.sounds.play(cx, self.act.sound);
    }

    /// The state that the pause and leave dialogs need.
    fn run(&self) -> Run {
        let app = self.app.clone();
        let afterwards = self.afterwards;
        let mut whole = self.session.clone();
        self.begun.iter().rev().for_each(|command| whole.queue.push_front(command.clone()));
        let restart = maker(move || Self::new(app.clone(), whole.clone(), afterwards));
        let app = self.app.clone();
        let stake = self.session.stake();
        Run { app, help: &HELP, restart, menu: None, stake, is_live: false }
    }

    /// Leaves the show, keeping what is left of the queue.
    fn end(&mut self, cx: &mut Context) {
        // The log's error is printed once the terminal is restored.
        if self.afterwards == Afterwards::Leave || self.session.log.flush().is_err() {
            return cx.pop();
        }
        self.app.sounds.play(cx, Effect::Score);
        self.session.finish_playing(self.begun.len());
        cx.replace(MenuScene::new(self.app.clone(), mem::take(&mut self.session)).at_play());
    }

    /// Goes to a challenge of random commands, from which Esc leads to the menu.
    fn start_challenge(&mut self, cx: &mut Context) {
        self.session.finish_playing(self.begun.len());
        let session = Some(mem::take(&mut self.session));
        cx.replace(ChallengeScene::new(self.app.clone(), Routine::random(), session));
    }

    /// Draws Simon at the command that he is on, under a count of how far he has got.
    fn show(&self, canvas: &mut Canvas) {
        let mut hints = match self.afterwards {
            Afterwards::Menu => vec![MENU, CHALLENGE, SKIP],
            Afterwards::Leave => vec![SKIP, STOP],
        };
        hints.extend([hints::PAUSE, hints::LEAVE, hints::SOUND, hints::HELP]);
        let number = self.begun.len().max(1);
        let total = self.begun.len() + self.session.queue.len();
        page::draw(canvas, format_args!("Command {number} of {total}"), &hints);
        let command_view = CommandView {
            command: self.begun.last(),
            pose: self.act.pose_at(self.age),
            caption: self.act.caption,
            caption_style: theme::NOTICE,
        };
        command_view.draw(&mut canvas.inset(0, 1));
    }
}

impl Scene for ShowScene {
    fn tick(&mut self, cx: &mut Context) {
        self.app.sounds.stop_music(cx);
        self.age += 1;
        if self.begun.is_empty() || self.age >= self.act.ticks() {
            self.advance(cx);
        }
        while let Some(event) = keys::next_past_sound(&self.app, cx, |_| false) {
            match event {
                Event::Key(Key::Char(' ')) => self.advance(cx),
                Event::Key(Key::Esc) => self.end(cx),
                Event::Key(Key::Tab) if self.afterwards == Afterwards::Menu => {
                    self.start_challenge(cx)
                }
                event => _ = Run::intercept(cx, &event, || self.run()),
            }
        }
    }

    page::draw_and_needs!(app);

    fn pace(&self) -> Pace {
        Pace::Animated
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(result) = self.session.result() {
            cx.report(result);
        }
    }
}
