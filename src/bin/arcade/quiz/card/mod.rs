//! A question with its options, as Millionaire shows it, and what trivia shares of that.

mod layout;
mod shapes;

use arcade::ui::{Extent, Scroll};
use arcade::{Canvas, Style, TICKS_PER_SECOND};

use super::{Labels, Lighting};
use crate::questions::Question;
use crate::shell::theme::{self, Role};
use layout::Layout;

/// The most columns and rows that a game's stage takes.
const MAX_STAGE: (i32, i32) = (168, 50);
/// The ticks that a reader needs for a character of an explanation.
const TICKS_PER_CHARACTER: u32 = TICKS_PER_SECOND / 20;

/// The state of one option, which decides its colour and sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It cannot be chosen yet.
    Waiting,
    Open,
    Selected,
    Hidden,
    Right,
    Wrong,
    /// Neither chosen nor right, once the answer is out.
    Passed,
}

impl Mark {
    /// The mark of an option once the answer is out.
    pub fn revealed(question: &Question, chosen: &[usize], place: usize) -> Self {
        if question.right_places().contains(&place) {
            Self::Right
        } else if chosen.contains(&place) {
            Self::Wrong
        } else {
            Self::Passed
        }
    }
}

/// Something under the options.
pub enum Note {
    Text(String, Style),
    /// One short line, whose spaces count when it is centred.
    Line(String, Style),
    /// A percentage for each option that has one.
    Votes(Vec<Option<u32>>),
}

/// How a card fits its canvas.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    pub extent: Extent,
    /// The options that stand side by side.
    pub columns: usize,
}

/// A question, its options, and notes under them. Room is kept for the notes that the game may
/// add, so that the options stay where they are.
pub struct Card<'a> {
    question: &'a Question,
    labels: Labels,
    /// The colour that the question stands on.
    banner: Role,
    marks: Vec<Mark>,
    notes: Vec<Note>,
}

impl<'a> Card<'a> {
    /// A card with no notes. A click on an option presses its key.
    pub fn new(question: &'a Question, labels: Labels, mark_of: impl Fn(usize) -> Mark) -> Self {
        let marks = (0..question.options.len()).map(mark_of).collect();
        Self { question, labels, banner: Role::Banner, marks, notes: Vec::new() }
    }

    /// The same card in another lighting.
    pub fn lit(self, lighting: Lighting) -> Self {
        Self { banner: lighting.banner, ..self }
    }

    /// The style of the question.
    fn banner_style(&self) -> Style {
        Role::BannerText.text().bg(self.banner.color())
    }

    /// Adds a note.
    pub fn note(&mut self, note: Note) -> &mut Self {
        self.notes.push(note);
        self
    }

    /// Adds a note of plain text.
    pub fn text(&mut self, text: impl Into<String>, style: Style) -> &mut Self {
        self.note(Note::Text(text.into(), style))
    }

    /// Adds the verdict on an answer, or on the lack of one, with the right answer and the reason.
    pub fn verdict(&mut self, chosen: Option<usize>) -> &mut Self {
        let question = self.question;
        let (word, style) = match chosen {
            Some(place) if question.right_places() == [place] => ("Correct! ", theme::GOOD),
            Some(_) => ("Wrong! ", theme::BAD),
            None => ("", theme::NOTICE),
        };
        self.text(format!("{word}The answer is {}", self.labels.answer(question)), style);
        question.explanation.iter().fold(self, |card, reason| card.text(reason, theme::TEXT))
    }

    /// Draws it as large as the canvas allows, or as much as fits with a scroll bar.
    pub fn draw(&self, canvas: &mut Canvas, scroll: &Scroll) -> Fit {
        let width = canvas.width();
        let height = canvas.height();
        let profile = canvas.profile();
        let layout = Layout::new(self, width, height, profile);
        let spare = height - layout.rows.len() as i32;
        if spare >= 0 {
            for (y, row) in (layout.top.min(spare)..).zip(&layout.rows) {
                shapes::draw_row(&mut canvas.region(0, y, width, 1), self, &layout, row);
            }
            return Fit { extent: Extent::default(), columns: layout.columns };
        }
        let layout = Layout::new(self, width - Scroll::BAR_COLUMNS, height, profile);
        let extent = scroll.draw_rows(canvas, &layout.rows, theme::ACCENT, |line, row| {
            shapes::draw_row(line, self, &layout, row);
        });
        Fit { extent, columns: layout.columns }
    }
}

/// The part of a page's body in which a game is played: all of it, or in a very large window the
/// middle.
pub fn stage<T>(body: &mut Canvas, view: impl FnOnce(&mut Canvas) -> T) -> T {
    view(&mut body.centered(body.width().min(MAX_STAGE.0), body.height().min(MAX_STAGE.1)))
}

/// The ticks that it takes to read a question's explanation.
pub fn explanation_ticks(question: &Question) -> u32 {
    let characters = question.explanation.as_ref().map_or(0, |text| text.chars().count());
    (characters as u32).saturating_mul(TICKS_PER_CHARACTER)
}
