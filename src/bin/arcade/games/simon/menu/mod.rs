//! The scene of the menu and the queue.

mod view;

use std::mem;

use arcade::ui::{Menu, Prompt};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, Seat};

use super::challenge::{ChallengeScene, Routine};
use super::session::{CHOICES, Next, Question, Session};
use super::show::{Afterwards, ShowScene};
use crate::shell::app::App;
use crate::shell::sounds::Effect;
use crate::shell::{keys, theme};

/// The menu, which takes a typed number as well as the arrows and clicks.
pub struct MenuScene {
    app: App,
    session: Session,
    menu: Menu,
    prompt: Prompt,
}

impl MenuScene {
    /// The menu of a session.
    pub fn new(app: App, session: Session) -> Self {
        Self { app, session, menu: Menu::new(CHOICES), prompt: Prompt::new() }
    }

    /// Whether the keyboard belongs to the text field, so that letters are not shortcuts.
    fn is_typing(&self) -> bool {
        self.session.question != Question::Choice || !self.prompt.text().is_empty()
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let key = if let Event::Key(key) = event {
            Some(cx.key_by_place(Seat::LOCAL, *key))
        } else {
            None
        };
        match (key, event) {
            (_, Event::Pick(_)) => self.steer(cx, event),
            (Some(Key::Up | Key::Down), _) if self.session.question == Question::Choice => {
                self.prompt = Prompt::new();
                self.steer(cx, event);
            }
            (Some(Key::Esc), _) if self.is_typing() => self.cancel(),
            _ if self.is_typing() => self.type_in(cx, event),
            (Some(Key::Esc | Key::Char('q')), _) => cx.pop(),
            (Some(key), _) if keys::handle_common(cx, &Event::Key(key)) => {}
            // A Space meant for a show that has just ended must not open the text field.
            (Some(Key::Char(' ')), _) => {}
            (Some(Key::Tab), _) => self.start_challenge(cx),
            (Some(Key::Char('j' | 'k')), _) => self.steer(cx, event),
            (Some(Key::Char(_)), _) | (_, Event::Paste(_)) => self.type_in(cx, event),
            _ => self.steer(cx, event),
        }
    }

    /// Gives an event to the list of choices, where choosing a row types its number.
    fn steer(&mut self, cx: &mut Context, event: &Event) {
        if let Some(index) = self.app.menu(cx, &mut self.menu, event) {
            self.cancel();
            self.answer(cx, &(index + 1).to_string());
        }
    }

    /// Gives an event to the text field.
    fn type_in(&mut self, cx: &mut Context, event: &Event) {
        for line in self.prompt.handle(event) {
            if self.answer(cx, &line) != Next::Ask {
                return;
            }
            let effect = if self.session.has_error() { Effect::Wrong } else { Effect::Choose };
            self.app.sounds.play(cx, effect);
        }
        self.follow_number();
    }

    /// Selects the row whose number is typed, if one is.
    fn follow_number(&mut self) {
        let typed = self.prompt.text();
        if let (Question::Choice, Ok(number @ 1..)) =
            (self.session.question, typed.parse::<usize>())
        {
            self.menu.select(number - 1);
        }
    }

    /// Drops what is typed, and goes back to the choices.
    fn cancel(&mut self) {
        self.prompt = Prompt::new();
        self.session.question = Question::Choice;
        self.session.messages.clear();
    }

    /// Answers the present question, and goes where that leads.
    fn answer(&mut self, cx: &mut Context, line: &str) -> Next {
        let next = self.session.answer_at_once(line);
        match next {
            Next::Ask => {}
            Next::Play => {
                let session = mem::take(&mut self.session);
                cx.replace(ShowScene::new(self.app.clone(), session, Afterwards::Menu));
            }
            Next::Exit => cx.pop(),
        }
        next
    }

    /// Goes to a challenge of random commands, from which Esc comes back to this queue.
    fn start_challenge(&mut self, cx: &mut Context) {
        let session = Some(mem::take(&mut self.session));
        cx.replace(ChallengeScene::new(self.app.clone(), Routine::random(), session));
    }
}

impl Scene for MenuScene {
    fn tick(&mut self, cx: &mut Context) {
        self.app.sounds.start_music(cx);
        if let Some(result) = self.session.result() {
            cx.report(result);
        }
        while let Some((_, event)) = cx.next_event() {
            self.handle(cx, &event);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Self { session, menu, prompt, .. } = self;
        view::draw(canvas, &view::Screen { session, menu, prompt, is_typing: self.is_typing() });
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }
}
