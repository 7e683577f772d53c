//! Paragraphs that wrap to the window, and scroll when they do not fit it.

use std::borrow::Cow;

use arcade::ui::{Extent, Scroll};
use arcade::{Canvas, Profile, Style, text_width, ui};

use super::logo;
use crate::shell::theme;
use crate::shell::words::spelled;

/// Text in one style, which hangs beside a label such as `1. `.
pub struct Paragraph<'a> {
    label: String,
    text: Cow<'a, str>,
    style: Style,
    label_style: Style,
}

impl<'a> Paragraph<'a> {
    /// A paragraph with no label.
    pub fn new(text: impl Into<Cow<'a, str>>, style: Style) -> Self {
        Self { label: String::new(), text: text.into(), style, label_style: style }
    }

    /// With a label before the first line, and the other lines indented to match.
    pub fn labelled(self, label: impl Into<String>, label_style: Style) -> Self {
        Self { label: label.into(), label_style, ..self }
    }
}

/// One part of a passage.
enum Part<'a> {
    Paragraph(Paragraph<'a>),
    Gap,
    /// A gap that is left out when the window is short of room.
    OptionalGap,
}

/// One row of a passage that has been wrapped.
enum PassageRow<'a> {
    Line { paragraph: &'a Paragraph<'a>, label: &'a str, text: &'a str },
    Gap,
    OptionalGap,
}

/// A column of paragraphs. However long it is, all of it can be read.
#[derive(Default)]
pub struct Passage<'a>(Vec<Part<'a>>);

impl<'a> Passage<'a> {
    /// Adds a paragraph.
    pub fn push(&mut self, paragraph: Paragraph<'a>) -> &mut Self {
        self.0.push(Part::Paragraph(paragraph));
        self
    }

    /// Adds plain wrapped text.
    pub fn text(&mut self, text: impl Into<Cow<'a, str>>, style: Style) -> &mut Self {
        self.push(Paragraph::new(text, style))
    }

    /// Adds a blank row.
    pub fn gap(&mut self) -> &mut Self {
        self.0.push(Part::Gap);
        self
    }

    /// Adds a blank row if the window has room for it.
    pub fn optional_gap(&mut self) -> &mut Self {
        self.0.push(Part::OptionalGap);
        self
    }

    /// Draws as much as fits, with a scroll bar if that is not all.
    pub fn draw(mut self, canvas: &mut Canvas, scroll: &Scroll) -> Extent {
        self.spell_for(canvas.profile());
        let (width, height) = (canvas.width() - Scroll::BAR_COLUMNS, canvas.height() as usize);
        let mut rows = self.rows(width);
        if rows.len() > height {
            rows.retain(|row| !matches!(row, PassageRow::OptionalGap));
        }
        scroll.draw_rows(canvas, &rows, theme::ACCENT, |line, row| {
            let &PassageRow::Line { paragraph, label, text } = row else { return };
            line.text(0, 0, label, paragraph.label_style);
            line.text(text_width(&paragraph.label), 0, text, paragraph.style);
        })
    }

    /// Draws it in the middle of a body, under a logo if there is room for one.
    pub fn draw_under_logo(mut self, body: &mut Canvas, word: &str, scroll: &Scroll) -> Extent {
        self.spell_for(body.profile());
        let rows = self.rows(body.width() - Scroll::BAR_COLUMNS).len();
        self.draw(&mut logo::above(body, word, rows.try_into().unwrap_or(i32::MAX)), scroll)
    }

    /// Spells the text as a terminal will show it, so that it can be measured.
    fn spell_for(&mut self, profile: Profile) {
        for part in &mut self.0 {
            if let Part::Paragraph(Paragraph { text, .. }) = part {
                *text = spelled(&text, profile).into();
            }
        }
    }

    /// Wraps the passage to a width.
    fn rows(&self, width: i32) -> Vec<PassageRow<'_>> {
        let mut rows = Vec::new();
        for part in &self.0 {
            match part {
                Part::Gap => rows.push(PassageRow::Gap),
                Part::OptionalGap => rows.push(PassageRow::OptionalGap),
                Part::Paragraph(paragraph) => {
                    let mut label = paragraph.label.as_str();
                    for text in ui::wrap(&paragraph.text, width - text_width(label)) {
                        rows.push(PassageRow::Line {
                            paragraph,
                            label: std::mem::take(&mut label),
                            text,
                        });
                    }
                }
            }
        }
        while matches!(rows.last(), Some(PassageRow::Gap | PassageRow::OptionalGap)) {
            rows.pop();
        }
        rows
    }
}
