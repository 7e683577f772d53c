//! Reading and filling a form in a test, as a browser would.

use super::Harness;
use crate::input::{FormInput, Report};

impl Harness {
    /// The lines of the [form](crate::ui::Form) on screen, whole and not wrapped: its status, and then
    /// its parts. There are none if the screen has no form.
    pub fn form_lines(&self) -> Vec<String> {
        let form = self.shown_form().map(|shown| &shown.form);
        let parts = form.into_iter().flat_map(|form| form.status.iter().chain(&form.parts));
        let lines = parts.map(|part| {
            let words = [&part.label, &part.text, &part.value].map(|words| words.trim());
            Vec::from_iter(words.into_iter().filter(|words| !words.is_empty())).join(" ")
        });
        lines.filter(|line| !line.is_empty()).collect()
    }

    /// Taps the form's button that has this text, and lets one tick pass.
    ///
    /// # Panics
    ///
    /// If the screen has no such button, or it is disabled.
    #[track_caller]
    pub fn tap(&mut self, text: &str) -> &mut Self {
        let report = self.shown_form().and_then(|shown| {
            let mut buttons = shown.form.buttons().map(|(place, _)| place);
            let button = buttons.find(|&place| shown.form.parts[place].text == text);
            let action = || shown.actions.iter().position(|action| action.label == text);
            let place = button.map(|place| shown.actions.len() + place).or_else(action)?;
            Some(Report::Form(shown.screen, FormInput::Press(place)))
        });
        let Some(report) = report else { panic!("no button {text:?} in {:?}", self.form_lines()) };
        self.report(report).tick(1)
    }

    /// Enters a line in the form's field, and lets one tick pass.
    ///
    /// # Panics
    ///
    /// If the screen has no field.
    #[track_caller]
    pub fn fill(&mut self, line: &str) -> &mut Self {
        let shown = self.shown_form().filter(|shown| shown.form.field_limit().is_some());
        let Some(shown) = shown else { panic!("no field in {:?}", self.form_lines()) };
        self.report(Report::Form(shown.screen, FormInput::Text(line.into()))).tick(1)
    }
}
