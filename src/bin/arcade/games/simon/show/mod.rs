//! The scene in which Simon plays the queue.

mod view;

use std::mem;

use arcade::{Canvas, Context, Key, Needs, Pace, Scene};

use super::acts::Act;
use super::command::Command;
use super::command_view::CommandView;
use super::menu::MenuScene;
use super::session::Session;
use crate::shell::app::App;
use crate::shell::sounds::Effect;
use crate::shell::{keys, theme};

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
    /// The command that he is on, which has left the queue.
    command: Option<Command>,
    act: Act,
    /// The ticks since the act began.
    age: u32,
    /// The commands begun in this show.
    begun: usize,
}

impl ShowScene {
    /// A show of a session's queue.
    pub fn new(app: App, session: Session, afterwards: Afterwards) -> Self {
        Self { app, session, afterwards, command: None, act: Act::WAITING, age: 0, begun: 0 }
    }

    /// Begins the next command. If there is none, or the log has failed, it ends the show.
    fn advance(&mut self, cx: &mut Context) {
        self.command = self.session.play_next(&mut self.act);
        self.begun += usize::from(self.command.is_some());
        self.age = 0;
        if self.command.is_none() || self.session.log.flush().is_err() {
            return self.end(cx);
        }
        self.app.sounds.play(cx, self.act.sound);
    }

    /// Leaves the show, keeping what is left of the queue.
    fn end(&mut self, cx: &mut Context) {
        // The log's error is printed once the terminal is restored.
        if self.afterwards == Afterwards::Leave || self.session.log.flush().is_err() {
            return cx.pop();
        }
        self.app.sounds.play(cx, Effect::Score);
        self.session.finish_playing(self.begun);
        cx.replace(MenuScene::new(self.app.clone(), mem::take(&mut self.session)));
    }
}

impl Scene for ShowScene {
    fn tick(&mut self, cx: &mut Context) {
        self.app.sounds.stop_music(cx);
        self.age += 1;
        if self.begun == 0 || self.age >= self.act.ticks() {
            self.advance(cx);
        }
        while let Some(key) = keys::next_key(cx) {
            match key {
                Key::Char(' ') => self.advance(cx),
                Key::Esc => self.end(cx),
                Key::Char('p') => cx.pause(),
                Key::Char('q') => cx.pop(),
                _ => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let command_view = CommandView {
            command: self.command.as_ref(),
            pose: self.act.pose_at(self.age),
            caption: self.act.caption,
            caption_style: theme::NOTICE,
        };
        view::draw(canvas, self.begun.max(1), self.begun + self.session.queue.len(), &command_view);
    }

    fn pace(&self) -> Pace {
        Pace::Animated
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(result) = self.session.result() {
            cx.report(result);
        }
    }
}
