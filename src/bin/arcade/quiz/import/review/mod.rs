//! The screen on which the owner of a file sees how it is guessed, corrects that and accepts it.

mod controls;
mod listing;
#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use arcade::ui::{Extent, Scroll};
use arcade::{Canvas, Context, Event, Key, Pace, Scene};

use super::{Accepted, Audience, OpenFiles, Part};
use crate::questions::{Bank, ColumnList};
use crate::shell::app::App;
use crate::shell::help::{Help, List};
use crate::shell::keys;
use crate::shell::view::page;
use crate::storage::ParseError;
use controls::{Control, Step};

/// The ticks of quiet before a page shows, so that a key that was typed ahead or is held cannot
/// accept what nobody has seen.
const SETTLING_TICKS: u32 = 4;

/// What `?` says of the screen.
const HELP: Help = Help {
    title: "Checking questions",
    paragraphs: &[
        "The file does not say how it is laid out, so this is a guess. Check each question's \
         options, and that + marks the right one. Once you accept, you are not asked again.",
        "What cannot be put right here can be in a spreadsheet: arcade check --csv FILE prints \
         the questions as a table.",
    ],
    lists: &[List(
        "Keys",
        &[
            ("Enter", "Accept the questions as they are shown"),
            ("←→, Tab", "Select a column or a setting"),
            ("Space", "Change it. Backspace changes it back"),
            ("a", "Change how the answers count"),
            ("f", "Say whether the first row is a header"),
            ("e", "Change the encoding"),
            ("↑↓", "Scroll. End shows what was skipped"),
            ("Esc", "Leave this file or sheet out"),
        ],
    )],
};

/// Shows each guess among some files in turn.
pub struct Review {
    app: App,
    files: Rc<RefCell<OpenFiles>>,
    /// Takes the scene's place once nothing is left to show.
    finish: Box<dyn Fn(&mut Context)>,
    /// Whether the answers are held back from a projector.
    is_covered: bool,
    /// The ticks without a key that must still pass before the page shows.
    settling: u32,
    selected: Option<Control>,
    /// The columns' roles when the selection last moved.
    roles: ColumnList,
    scroll: Scroll,
}

impl Review {
    /// The review of some files that [need one](OpenFiles::needs_review).
    pub fn new(
        app: &App,
        files: &Rc<RefCell<OpenFiles>>,
        audience: Audience,
        finish: impl Fn(&mut Context) + 'static,
    ) -> Self {
        let mut review = Self {
            app: app.clone(),
            files: files.clone(),
            finish: Box::new(finish),
            is_covered: audience == Audience::Room,
            settling: 0,
            selected: None,
            roles: ColumnList::default(),
            scroll: Scroll::default(),
        };
        review.start_part();
        review
    }

    /// Goes to the top of the next part, and says whether there is one.
    fn start_part(&mut self) -> bool {
        let files = self.files.clone();
        let mut files = files.borrow_mut();
        let Some((_, part)) = files.next_to_show() else { return false };
        self.settling = SETTLING_TICKS;
        self.scroll = Scroll::default();
        self.selected = None;
        self.select(Control::first(part), part);
        true
    }

    /// Moves the selection.
    fn select(&mut self, control: Option<Control>, part: &Part) {
        if control != self.selected {
            self.selected = control;
            self.roles =
                part.bank.table.as_ref().map(|table| table.columns.clone()).unwrap_or_default();
        }
    }

    /// Selects a control and steps its value, if the part has it.
    fn change(&mut self, control: Option<Control>, step: Step, part: &mut Part) {
        if let Some(control) = control.filter(|control| Control::all(part).contains(control)) {
            self.select(Some(control), part);
            control.change(step, part, &self.roles);
        }
    }

    /// Takes an event on a part's page, and says whether that settles the part.
    fn handle(&mut self, cx: &mut Context, event: &Event) -> bool {
        self.scroll.fit(self.app.measure(cx, |canvas| self.show(canvas)));
        let files = self.files.clone();
        let mut files = files.borrow_mut();
        let Some((_, part)) = files.next_to_show() else { return true };
        let controls = Control::all(part);
        match *event {
            Event::Key(Key::Enter) if !part.bank.questions.is_empty() => {
                Accepted::remember(&self.app.folders, cx, part);
                part.is_waiting = false;
            }
            Event::Key(Key::Esc) => {
                part.bank = Bank::from(ParseError::whole(
                    "is left out, since its reading was not accepted",
                ));
                part.is_waiting = false;
            }
            Event::Key(Key::Right | Key::Tab | Key::Char('l')) => {
                self.select(Step::Next.from(self.selected, &controls), part)
            }
            Event::Key(Key::Left | Key::BackTab | Key::Char('h')) => {
                self.select(Step::Previous.from(self.selected, &controls), part)
            }
            Event::Key(Key::Char(' ')) => self.change(self.selected, Step::Next, part),
            Event::Key(Key::Backspace) => self.change(self.selected, Step::Previous, part),
            Event::Key(Key::Char('a')) => self.change(Some(Control::Answers), Step::Next, part),
            Event::Key(Key::Char('f')) => self.change(Some(Control::Header), Step::Next, part),
            Event::Key(Key::Char('e')) => self.change(Some(Control::Encoding), Step::Next, part),
            Event::Pick(column) => self.change(Some(Control::Column(column)), Step::Next, part),
            _ => _ = self.scroll.handle(event),
        }
        !part.is_waiting
    }

    /// Draws the page, and returns how its list fits.
    fn show(&self, canvas: &mut Canvas) -> Extent {
        let mut files = self.files.borrow_mut();
        let shown = files.next_to_show().filter(|_| self.settling == 0);
        let Some((path, part)) = shown else { return Extent::default() };
        if self.is_covered {
            view::draw_cover(canvas, path);
            return Extent::default();
        }
        view::draw(canvas, path, part, self.selected, &self.scroll)
    }
}

impl Scene for Review {
    fn tick(&mut self, cx: &mut Context) {
        if self.settling > 0 {
            let is_pressed = std::iter::from_fn(|| cx.next_key()).count() > 0;
            self.settling = if is_pressed { SETTLING_TICKS } else { self.settling - 1 };
            return;
        }
        while self.settling == 0
            && let Some(event) = keys::next_event(&self.app, &HELP, cx)
        {
            match event {
                Event::Key(Key::Enter) if self.is_covered => {
                    self.is_covered = false;
                    self.settling = SETTLING_TICKS;
                }
                Event::Key(Key::Esc) if self.is_covered => return cx.pop(),
                _ if self.is_covered => {}
                event => {
                    if self.handle(cx, &event) && !self.start_part() {
                        return (self.finish)(cx);
                    }
                }
            }
        }
    }

    page::draw_and_needs!(app);

    fn pace(&self) -> Pace {
        if self.settling > 0 { Pace::Animated } else { Pace::Still }
    }
}
