//! Paragraphs that wrap to the window, and scroll when they do not fit it.

use arcade::ui::{Extent, Scroll};
use arcade::{Canvas, Profile, Style, text_width};

use super::logo;
use crate::shell::theme;
use crate::shell::words::spelled_lines;

/// Text in one style, which hangs beside a label such as `1. `.
pub struct Paragraph {
    label: String,
    /// The column at which the text starts.
    indent: i32,
    text: String,
    style: Style,
    label_style: Style,
}

impl Paragraph {
    /// A paragraph with no label.
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { label: String::new(), indent: 0, text: text.into(), style, label_style: style }
    }

    /// With a label before the first line, and the other lines indented to match.
    pub fn labelled(self, label: &str, label_style: Style) -> Self {
        Self { label: label.into(), indent: text_width(label), label_style, ..self }
    }
}

/// One part of a passage, which is one row once the passage has been wrapped.
pub enum PassagePart {
    Paragraph(Paragraph),
    /// A gap that is left out when the window is short of room.
    OptionalGap,
}

impl PassagePart {
    /// Draws a part that is one row.
    pub fn draw(&self, row: &mut Canvas) {
        if let Self::Paragraph(line) = self {
            row.text(0, 0, &line.label, line.label_style);
            row.text(line.indent, 0, &line.text, line.style);
        }
    }
}

/// A column of paragraphs. However long it is, all of it can be read.
#[derive(Default)]
pub struct Passage(Vec<PassagePart>);

impl Passage {
    /// Adds a paragraph.
    pub fn push(&mut self, paragraph: Paragraph) -> &mut Self {
        self.0.push(PassagePart::Paragraph(paragraph));
        self
    }

    /// Adds plain wrapped text.
    pub fn text(&mut self, text: impl Into<String>, style: Style) -> &mut Self {
        self.push(Paragraph::new(text, style))
    }

    /// Adds a blank row if the window has room for it.
    pub fn optional_gap(&mut self) -> &mut Self {
        self.0.push(PassagePart::OptionalGap);
        self
    }

    /// Draws as much as fits, with a scroll bar if that is not all.
    pub fn draw(&self, canvas: &mut Canvas, scroll: &Scroll) -> Extent {
        let mut rows = self.rows(canvas.width() - Scroll::BAR_COLUMNS, canvas.profile());
        if rows.len() > canvas.height() as usize {
            rows.retain(|row| !matches!(row, PassagePart::OptionalGap));
        }
        scroll.draw_rows(canvas, &rows, theme::ACCENT, |canvas, row| row.draw(canvas))
    }

    /// Draws it in the middle of a body, under a logo if there is room for one.
    pub fn draw_under_logo(&self, body: &mut Canvas, word: &str, scroll: &Scroll) -> Extent {
        let rows = self.rows(body.width() - Scroll::BAR_COLUMNS, body.profile()).len();
        self.draw(&mut logo::above(body, word, rows.try_into().unwrap_or(i32::MAX)), scroll)
    }

    /// Wraps the passage to a width, as a terminal will show it.
    pub fn rows(&self, width: i32, profile: Profile) -> Vec<PassagePart> {
        let mut rows = Vec::new();
        for part in &self.0 {
            match part {
                PassagePart::OptionalGap => rows.push(PassagePart::OptionalGap),
                PassagePart::Paragraph(paragraph) => {
                    let mut label = paragraph.label.clone();
                    for text in spelled_lines(&paragraph.text, width - paragraph.indent, profile) {
                        let label = std::mem::take(&mut label);
                        rows.push(PassagePart::Paragraph(Paragraph { label, text, ..*paragraph }));
                    }
                }
            }
        }
        while matches!(rows.last(), Some(PassagePart::OptionalGap)) {
            rows.pop();
        }
        rows
    }
}
