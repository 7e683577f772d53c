//! The parts of a round that more than one screen shows.

use arcade::{Canvas, ui};

use super::question_form;
use super::rules::Round;
use crate::questions::Question;
use crate::quiz::card::Mark;
use crate::shell::theme::{self, Role};
use crate::shell::view::page;

/// Draws a mark for each question, or a bar if there are too many for that.
pub fn draw_track(canvas: &mut Canvas, round: &Round) {
    let length = round.questions().len();
    let pitch = (canvas.width() + 1) / length.max(1) as i32;
    if pitch < 2 {
        return ui::bar(canvas, round.answers().len() as u32, length as u32, theme::FRAME);
    }
    let mut row = canvas.centered(pitch * length as i32 - 1, 1);
    let mut answers = round.answers();
    for x in (0..row.width()).step_by(pitch as usize) {
        let (sign, style) = match answers.next().map(|answer| answer.is_right) {
            Some(true) => ('+', Role::Good.filled()),
            Some(false) => ('x', Role::Bad.filled()),
            None => ('·', theme::FAINT.bg(Role::Surface.color())),
        };
        let mut step = row.region(x, 0, pitch - 1, 1);
        step.fill(' ', style);
        step.put((pitch - 2) / 2, 0, sign, style);
    }
}

/// Draws a question of the launcher's preview.
pub fn draw_preview(canvas: &mut Canvas, question: &Question, marks: &[Mark]) {
    let profile = canvas.profile();
    let mut form = page::form();
    question_form::add_text(&mut form, &question.text, theme::BANNER, profile);
    question_form::add_controls(&mut form, question, profile, false, |place| marks[place]);
    if marks.contains(&Mark::Right) {
        question_form::add_verdict(&mut form, question, Some(true), profile);
    }
    form.draw(canvas);
}
