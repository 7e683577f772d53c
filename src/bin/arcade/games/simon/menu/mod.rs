//! The scene of the menu and the queue.

mod queue;
mod view;

use std::mem;

use arcade::ui::{Menu, Prompt};
use arcade::{Canvas, Context, Event, Key, MouseAction, Scene, Seat};

use super::challenge::{ChallengeScene, Routine};
use super::help::HELP;
use super::session::{CHOICES, Next, PLAY_CHOICE, Question, Session};
use super::show::{Afterwards, ShowScene};
use super::source::ROUTINES;
use crate::shell::app::App;
use crate::shell::dialog::Dialog;
use crate::shell::help::HelpPage;
use crate::shell::sounds::Effect;
use crate::shell::view::page;
use crate::shell::words::capitalized;
use crate::shell::{keys, run, theme};
use crate::storage::platform;

/// The index of Play in the menu.
const PLAY_ROW: usize = PLAY_CHOICE as usize - 1;
/// The index of the row that loads a file, and its label for a player who has none.
const LOAD_ROW: usize = 1;
const ROUTINE_LABEL: &str = "2. Play one of Simon's routines";

/// The menu, which takes a typed number as well as the arrows and clicks.
pub struct MenuScene {
    app: App,
    session: Session,
    menu: Menu,
    prompt: Prompt,
    /// The place of the first command in view.
    first_shown: usize,
}

impl MenuScene {
    /// The menu of a session, with Play selected if there is something to play.
    pub fn new(app: App, session: Session) -> Self {
        let mut menu = Menu::new(CHOICES);
        if !platform::HAS_FILES {
            menu.set_label(LOAD_ROW, ROUTINE_LABEL);
        }
        menu.select(if session.queue.is_empty() { 0 } else { PLAY_ROW });
        Self { app, session, menu, prompt: Prompt::new(), first_shown: 0 }
    }

    /// The same menu with Play selected, so that Enter plays on after a show.
    pub fn at_play(mut self) -> Self {
        self.menu.select(PLAY_ROW);
        self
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
            (Some(keys::SOUND_ANYWHERE), _) => keys::toggle_sound(&self.app, cx),
            (Some(Key::PageUp), _) | (_, Event::Mouse(MouseAction::WheelUp, ..)) => {
                self.scroll(cx, -1)
            }
            (Some(Key::PageDown), _) | (_, Event::Mouse(MouseAction::WheelDown, ..)) => {
                self.scroll(cx, 1)
            }
            (Some(Key::Up | Key::Down), _) if self.session.question == Question::Choice => {
                self.prompt = Prompt::new();
                self.steer(cx, event);
            }
            (Some(Key::Esc), _) if self.is_typing() => self.cancel(),
            _ if self.is_typing() => self.type_in(cx, event),
            (Some(Key::Esc | keys::LEAVE), _) => self.leave(cx),
            (Some(keys::HELP), _) => cx.push(HelpPage::new(&self.app, &HELP)),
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
            if let Some(command) = self.session.offer_command(&line) {
                self.prompt = Prompt::new().with_text(&command.to_string());
            } else if self.answer(cx, &line) != Next::Ask {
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
        if self.session.asks_to_play_nothing(line) {
            cx.push(self.routines());
            return Next::Play;
        }
        let held = self.session.queue.len();
        let is_loading = self.session.question == Question::FileName;
        let next = self.session.answer_at_once(line);
        if self.session.question == Question::FileName && !platform::HAS_FILES {
            self.cancel();
            cx.push(self.routines());
        }
        if is_loading && self.session.queue.len() > held {
            self.menu.select(PLAY_ROW);
        }
        // A command that has just been typed comes into view.
        self.first_shown = if self.session.question == Question::Command { held } else { 0 };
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

    /// Scrolls the queue by so many pages.
    fn scroll(&mut self, cx: &Context, pages: isize) {
        let rows = self.app.measure(cx, |canvas| self.show(canvas));
        let last = self.session.queue.len().saturating_sub(rows);
        self.first_shown =
            self.first_shown.min(last).saturating_add_signed(pages * rows as isize).min(last);
    }

    /// The built-in routines, for a player who has no queue or no file to play.
    fn routines(&self) -> Dialog {
        let dialog = Dialog::new(&self.app, &HELP, "Play a routine")
            .line("Simon knows these by heart.", theme::TEXT);
        let with_routines = ROUTINES.into_iter().fold(dialog, |dialog, (name, text)| {
            let label = if name == "cmds" { "The basics".into() } else { capitalized(name) };
            let show = ShowScene::routine_maker(&self.app, &self.session, text);
            dialog.choice(label, &[], run::switch_to(show))
        });
        with_routines.or_back()
    }

    /// Leaves the game, after asking if that would lose anything.
    fn leave(&self, cx: &mut Context) {
        let Some(stake) = self.session.stake() else { return cx.pop() };
        let dialog = Dialog::new(&self.app, &HELP, "Leave the game?").line(stake, theme::TEXT);
        cx.push(dialog.choice("Stay", &[Key::Esc], Context::pop).choice(
            "Leave",
            &[keys::LEAVE],
            run::leave,
        ));
    }

    /// Draws the screen, and returns how many commands the queue has room for.
    fn show(&self, canvas: &mut Canvas) -> usize {
        let Self { session, menu, prompt, first_shown, .. } = self;
        view::draw(
            canvas,
            &view::Screen {
                session,
                menu,
                prompt,
                first_shown: *first_shown,
                is_typing: self.is_typing(),
            },
        )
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

    page::still_page!(app);
}
