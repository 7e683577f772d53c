//! The form that a seat is looking at, and how its input becomes events.

use unicode_segmentation::UnicodeSegmentation;

use super::TICKS_PER_SECOND;
use super::context::printable;
use crate::grid::{Action, Canvas, Form, PartKind, Rect};
use crate::input::{Event, FormInput, Key, Report};
use crate::ui::FormView;

/// The pause after which a key is no longer part of a line whose field has gone.
const TYPING_PAUSE: u64 = TICKS_PER_SECOND as u64;

/// A form as a seat was shown it.
#[derive(Clone)]
pub(crate) struct ShownForm {
    pub form: Form,
    /// The frame's clickable hints, except those that the form has a button for.
    pub actions: Vec<Action>,
    /// A counter that changes whenever the controls do, so that stale taps can be ignored.
    pub screen: u32,
    /// A counter that changes with the first part or the picture, to reset scrolling and typing.
    pub subject: u32,
    /// Where its picture lies in the window, if all of that shows.
    #[cfg_attr(all(unix, not(feature = "kitty")), expect(dead_code, reason = "for its image"))]
    pub picture_area: Option<Rect>,
}

/// What the engine keeps of a seat's form.
#[derive(Default)]
pub(super) struct SeatForm {
    /// The last form that took input, which may be gone or covered by now.
    last: Option<ShownForm>,
    is_live: bool,
    view: FormView,
    /// The tick of the last key that was typed for a line that has not been entered.
    last_typed: Option<u64>,
}

impl SeatForm {
    /// The form that takes the seat's input.
    pub fn live(&self) -> Option<&ShownForm> {
        self.last.as_ref().filter(|_| self.is_live)
    }

    /// Draws any forms that a scene has shown, as cells that something else is about to cover.
    pub fn draw_covered(canvas: &mut Canvas) {
        for (form, area) in canvas.take_forms() {
            form.draw(&mut canvas.region(area.x, area.y, area.width, area.height));
        }
    }

    /// Ends a frame: draws the forms that its top scene has shown, and makes the last one live.
    pub fn finish_frame(&mut self, canvas: &mut Canvas) {
        let mut forms = canvas.take_forms();
        let Some((form, area)) = forms.pop() else { return self.is_live = false };
        for (covered, area) in forms {
            covered.draw(&mut canvas.region(area.x, area.y, area.width, area.height));
        }
        let mut actions = canvas.actions().clone();
        actions.retain(|action| form.buttons().all(|(_, event)| *event != Event::Key(action.key)));
        let shown = self.follow(form, actions);
        self.view.draw(&shown.form, &mut canvas.region(area.x, area.y, area.width, area.height));
        self.last = Some(ShownForm { picture_area: self.view.picture_area, ..shown });
        self.is_live = true;
    }

    /// Gives an event at a tick to any live form, and returns what is left for the scene. If time
    /// runs out in the middle of a word, the rest of it must not act as commands.
    pub fn filter(&mut self, event: Event, now: u64) -> Option<Event> {
        let has_field = self.live().is_some_and(|shown| shown.form.field_limit().is_some());
        let is_mid_line = self.last_typed.is_some_and(|typed| now - typed < TYPING_PAUSE);
        if let Event::Key(key) = event {
            let is_typed = matches!(key, Key::Char(_) | Key::Backspace);
            self.last_typed = (is_typed && (has_field || is_mid_line)).then_some(now);
            if is_mid_line && !has_field && (is_typed || key == Key::Enter) {
                return None;
            }
        }
        match self.last.as_ref().filter(|_| self.is_live) {
            Some(shown) => self.view.handle(&shown.form, event),
            None => Some(event),
        }
    }

    /// Converts a browser form's input to reports. Empty if `screen` is stale.
    pub fn reports_of(&self, screen: u32, input: FormInput) -> Vec<Report> {
        let shown = self.live().filter(|shown| shown.screen == screen);
        match shown.and_then(|shown| shown.event_of(input)) {
            Some(Event::Key(key)) => vec![Report::ButtonDown(key), Report::ButtonUp(key)],
            event => Vec::from_iter(event.map(Report::Event)),
        }
    }

    /// Assigns a new form its counters, and resets the view state that does not carry over to it.
    fn follow(&mut self, form: Form, actions: Vec<Action>) -> ShownForm {
        let (screen, subject) =
            self.last.as_ref().map_or((0, 0), |last| (last.screen, last.subject));
        let live = self.last.as_ref().filter(|_| self.is_live);
        let subject_of = |form: &Form| {
            (form.parts.first().map(|part| part.text.clone()), form.illustration().cloned())
        };
        let is_same_subject = live.is_some_and(|last| subject_of(&last.form) == subject_of(&form));
        let is_same_screen =
            live.is_some_and(|last| last.actions == actions && offer_the_same(&last.form, &form));
        if !is_same_subject {
            self.view = FormView::default();
        } else if !is_same_screen {
            self.view.blur();
        }
        ShownForm {
            form,
            actions,
            screen: screen.wrapping_add((!is_same_screen).into()),
            subject: subject.wrapping_add((!is_same_subject).into()),
            picture_area: None,
        }
    }
}

impl ShownForm {
    /// The event for a form input, or `None` if the input is invalid.
    fn event_of(&self, input: FormInput) -> Option<Event> {
        match input {
            FormInput::Press(place) => match self.actions.get(place) {
                Some(action) => Some(Event::Key(action.key)),
                None => match &self.form.parts.get(place - self.actions.len())?.kind {
                    PartKind::Button(event) => event.clone(),
                    _ => None,
                },
            },
            FormInput::Text(text) => {
                let text = printable(&text);
                let line =
                    String::from_iter(text.trim().graphemes(true).take(self.form.field_limit()?));
                (!line.is_empty()).then(|| Event::Text(line.trim_end().into()))
            }
        }
    }
}

/// Whether two forms have the same words and events up to their last controls, in any styles.
fn offer_the_same(one: &Form, other: &Form) -> bool {
    let [one, other] = [one, other].map(|form| form.controls().iter());
    one.map(|part| (&part.kind, &part.text)).eq(other.map(|part| (&part.kind, &part.text)))
}
