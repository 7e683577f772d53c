//! What each row of a form's body holds, at the roomiest spacing that fits.

use std::ops::Range;

use crate::grid::{Form, FormPart, Illustration, PartKind, Style, text_width};
use crate::ui::{Scroll, wrap};

/// The fewest columns in which buttons stand side by side, and the most lines of one that does.
const LEAST_FOR_PAIRS: i32 = 46;
const MAX_PAIRED_LINES: usize = 3;
/// The fewest columns in which a score is also shown as a bar.
const SHORTEST_BAR: i32 = 8;
/// The most columns of a field.
const MAX_FIELD_WIDTH: i32 = 50;
/// The rows that are kept free under the controls, so that a note there does not move them.
const ROWS_FOR_NOTES: usize = 3;
/// The rows of a picture: the fewest, and those that it takes where the height is not known.
const LEAST_PICTURE_ROWS: usize = 4;
const USUAL_PICTURE_ROWS: usize = 12;
/// The rows from which the parts round a picture are not cramped.
const ROOMY_FOR_PICTURE: i32 = 30;

/// The blank rows inside a banner and a button, between two buttons or scores, and between parts of
/// different kinds.
#[derive(Clone, Copy)]
struct Spacing {
    banner: usize,
    button: usize,
    between: usize,
    around: usize,
}

const COMFORTABLE: Spacing = Spacing { banner: 1, button: 0, between: 1, around: 1 };
const TIGHTEST: Spacing = Spacing { banner: 0, button: 0, between: 0, around: 0 };
/// The spacings to try, from the roomiest.
const SPACINGS: [Spacing; 8] = [
    Spacing { banner: 3, button: 2, between: 1, around: 2 },
    Spacing { banner: 2, button: 2, between: 1, around: 1 },
    Spacing { banner: 2, button: 1, between: 1, around: 1 },
    Spacing { banner: 1, button: 1, between: 1, around: 1 },
    COMFORTABLE,
    Spacing { banner: 1, button: 0, between: 0, around: 1 },
    Spacing { banner: 0, button: 0, between: 0, around: 1 },
    TIGHTEST,
];

/// Something in a row, from column `x`.
#[derive(Clone)]
pub(super) enum Piece {
    Fill {
        x: i32,
        width: i32,
        glyph: char,
        style: Style,
    },
    Text {
        x: i32,
        text: String,
        style: Style,
    },
    /// What a click on the button at a place in the form presses.
    Button {
        x: i32,
        width: i32,
        place: usize,
        is_first_line: bool,
    },
    Field {
        x: i32,
        width: i32,
        place: usize,
    },
    /// One row of the picture, which has so many.
    Picture {
        x: i32,
        width: i32,
        row: usize,
        rows: usize,
    },
}

/// The kinds of parts that are laid out together.
#[derive(PartialEq, Eq)]
enum Group {
    Banner,
    Text,
    Scores,
    Buttons,
    Field,
    Picture,
}

/// A form's body, wrapped to a width.
pub(super) struct Layout<'a> {
    form: &'a Form,
    width: i32,
    spacing: Spacing,
    /// The most rows that a picture may take.
    picture_rows: usize,
    pub rows: Vec<Vec<Piece>>,
    /// The rows up to the end of the last control.
    control_rows: usize,
    /// The most buttons that stand side by side.
    pub columns: usize,
    /// The blank rows that centre it, unless it has to scroll.
    pub top: Option<i32>,
}

impl<'a> Layout<'a> {
    /// The layout with single blank rows.
    pub fn comfortable(form: &'a Form, width: i32) -> Self {
        Self::new(form, width, COMFORTABLE, USUAL_PICTURE_ROWS)
    }

    /// The roomiest layout that fits, or else the tightest, with room for a scroll bar.
    pub fn fitting(form: &'a Form, width: i32, height: i32) -> Self {
        let picture_rows = form.illustration().map_or(0, |_| {
            let spacing = if height >= ROOMY_FOR_PICTURE { COMFORTABLE } else { TIGHTEST };
            let others = Self::new(form, width, spacing, 0).wanted_rows();
            (height.max(0) as usize).saturating_sub(others).max(LEAST_PICTURE_ROWS)
        });
        let tightest = Self::new(form, width, TIGHTEST, picture_rows);
        if tightest.rows.len() > height.max(0) as usize {
            return Self::new(form, width - Scroll::BAR_COLUMNS, TIGHTEST, picture_rows);
        }
        let mut layouts =
            SPACINGS.iter().map(|&spacing| Self::new(form, width, spacing, picture_rows));
        let layout = layouts.find(|one| one.wanted_rows() <= height as usize).unwrap_or(tightest);
        Self { top: Some((height - layout.wanted_rows() as i32).max(0) / 2), ..layout }
    }

    /// The rows that it takes, with room for notes if it is a banner over controls.
    fn wanted_rows(&self) -> usize {
        let is_question = self.control_rows > 0 && self.form.parts[0].is_filled;
        self.rows.len().max(if is_question { self.control_rows + ROWS_FOR_NOTES } else { 0 })
    }

    /// The layout at a spacing.
    fn new(form: &'a Form, width: i32, spacing: Spacing, picture_rows: usize) -> Self {
        let mut layout = Self {
            form,
            width,
            spacing,
            picture_rows,
            rows: Vec::new(),
            control_rows: 0,
            columns: 1,
            top: None,
        };
        let mut start = 0;
        for parts in form.parts.chunk_by(|one, next| group(one) == group(next)) {
            if start > 0 {
                layout.add_blanks(spacing.around);
            }
            match group(&parts[0]) {
                Group::Banner => layout.add_banner(parts),
                Group::Text => parts.iter().for_each(|part| layout.add_text(part, 0)),
                Group::Scores => layout.add_scores(parts),
                Group::Buttons => layout.add_buttons(start..start + parts.len()),
                Group::Field => layout.add_field(start),
                Group::Picture => {
                    form.illustration().into_iter().for_each(|one| layout.add_picture(one))
                }
            }
            start += parts.len();
        }
        while layout.rows.pop_if(|row| row.is_empty()).is_some() {}
        layout
    }

    /// Adds blank rows.
    fn add_blanks(&mut self, count: usize) {
        self.rows.resize(self.rows.len() + count, Vec::new());
    }

    /// Adds paragraphs and code on their own background.
    fn add_banner(&mut self, parts: &[FormPart]) {
        for (number, part) in parts.iter().enumerate() {
            let first = self.rows.len();
            self.add_blanks(if number == 0 {
                self.spacing.banner
            } else {
                self.spacing.banner.min(1)
            });
            self.add_text(part, 1);
            if number + 1 == parts.len() {
                self.add_blanks(self.spacing.banner);
            }
            let fill = Piece::Fill { x: 0, width: self.width, glyph: ' ', style: part.style };
            self.rows[first..].iter_mut().for_each(|row| row.insert(0, fill.clone()));
        }
    }

    /// Adds a paragraph, code, a row or a gap, within a margin.
    fn add_text(&mut self, part: &FormPart, margin: i32) {
        let indent = text_width(&part.label);
        let lines = lines_of(&part.text, self.width - 2 * margin - indent);
        let widest = lines.iter().map(|line| text_width(line)).max().unwrap_or(0);
        for (number, line) in lines.into_iter().enumerate() {
            let x = match part.kind {
                PartKind::Row => indent,
                // Lines that the author broke stay aligned.
                _ if part.text.contains('\n') => (self.width - widest) / 2,
                _ => (self.width - text_width(&line)) / 2,
            };
            let label = text(0, &part.label, part.label_style).filter(|_| number == 0);
            self.rows.push(label.into_iter().chain(text(x, &line, part.style)).collect());
        }
    }

    /// Adds a chart, whose bars start in one column.
    fn add_scores(&mut self, parts: &[FormPart]) {
        let widest =
            |of: fn(&FormPart) -> &str| parts.iter().map(|part| text_width(of(part))).max();
        let indent = widest(|part| &part.label).unwrap_or(0) + 1;
        let end = self.width - widest(|part| &part.value).unwrap_or(0) - 2;
        let wanted = indent + widest(|part| &part.text).unwrap_or(0) + 2;
        let bars = wanted.min(self.width * 2 / 3).max(self.width / 5);
        let bars = if end - bars >= SHORTEST_BAR { bars } else { end + 1 };
        let padding = self.spacing.button.min(1);
        for (number, part) in parts.iter().enumerate() {
            let PartKind::Score(share) = part.kind else { continue };
            self.add_blanks(if number > 0 { self.spacing.between } else { 0 });
            let lines = lines_of(&part.text, bars - indent - 1);
            let rows = lines.len().max(1 + 2 * padding);
            let glyph = if rows > 1 { '█' } else { '■' };
            let length = (share * (end - bars) as f32).ceil() as i32;
            let first = self.rows.len() + (rows - lines.len()) / 2;
            let ground = Piece::Fill { x: 0, width: self.width, glyph: ' ', style: part.style };
            let bar = Piece::Fill { x: bars, width: length, glyph, style: part.label_style };
            self.rows.resize(self.rows.len() + rows, vec![ground, bar]);
            let value_x = self.width - 1 - text_width(&part.value);
            self.rows[first].extend(text(0, &part.label, part.label_style));
            self.rows[first].extend(text(value_x, &part.value, part.style));
            for (row, line) in self.rows[first..].iter_mut().zip(lines) {
                row.extend(text(indent, &line, part.style));
            }
        }
    }

    /// Adds the buttons at some places, in pairs if they are short.
    fn add_buttons(&mut self, places: Range<usize>) {
        let parts = &self.form.parts[places.clone()];
        let label_width = parts.iter().map(|part| text_width(&part.label)).max().unwrap_or(0);
        let indent = label_width + 2;
        let width_in = |columns: i32| (self.width + 2) / columns - 2;
        let room_in = |columns| width_in(columns) - indent - 1;
        let is_short = |part: &FormPart| {
            lines_of(&part.text, room_in(2)).len() <= MAX_PAIRED_LINES
                && part.text.split_whitespace().all(|word| text_width(word) <= room_in(2))
        };
        let is_paired =
            self.width >= LEAST_FOR_PAIRS && parts.len() > 1 && parts.iter().all(is_short);
        let columns = 1 + usize::from(is_paired);
        let width = width_in(columns as i32);
        let texts =
            Vec::from_iter(parts.iter().map(|part| lines_of(&part.text, width - indent - 1)));
        let tallest = texts.iter().map(Vec::len).max().unwrap_or(0);

        let mut top = 0;
        for (number, (part, lines)) in parts.iter().zip(texts).enumerate() {
            let rows = 2 * self.spacing.button + if is_paired { tallest } else { lines.len() };
            let is_left = number % columns == 0;
            if is_left {
                self.add_blanks(if number > 0 { self.spacing.between } else { 0 });
                top = self.rows.len();
                self.add_blanks(rows);
            }
            let x = if is_left { 0 } else { self.width - width };
            let first = (rows - lines.len()) / 2;
            for (y, row) in self.rows[top..].iter_mut().enumerate() {
                let is_first_line = y == first;
                row.push(Piece::Fill { x, width, glyph: ' ', style: part.style });
                row.extend(text(x + 1, &part.label, part.label_style).filter(|_| is_first_line));
                if let Some(line) = y.checked_sub(first).and_then(|number| lines.get(number)) {
                    let centred = (width - text_width(line)) / 2;
                    row.extend(text(
                        x + if label_width > 0 { indent } else { centred },
                        line,
                        part.style,
                    ));
                }
                row.push(Piece::Button { x, width, place: places.start + number, is_first_line });
            }
        }
        self.columns = self.columns.max(columns);
        self.control_rows = self.rows.len();
    }

    /// Adds a picture in its own proportions. A cell is two pixels high.
    fn add_picture(&mut self, picture: &Illustration) {
        let (own_width, own_height) = picture.size();
        let room = self.width.max(1) as usize;
        let rows = (room * own_height / (2 * own_width)).max(1).min(self.picture_rows);
        let width = (2 * rows * own_width / own_height).clamp(1, room) as i32;
        let x = (self.width - width) / 2;
        self.rows.extend((0..rows).map(|row| vec![Piece::Picture { x, width, row, rows }]));
    }

    /// Adds the field at a place, in a frame.
    fn add_field(&mut self, place: usize) {
        let width = self.width.min(MAX_FIELD_WIDTH);
        let x = (self.width - width) / 2;
        let style = self.form.accent;
        let edge = |left, glyph, right| {
            let fill = |x, width, glyph| Piece::Fill { x, width, glyph, style };
            vec![fill(x, width, glyph), fill(x, 1, left), fill(x + width - 1, 1, right)]
        };
        let mut middle = edge('│', ' ', '│');
        middle.push(Piece::Field { x: x + 2, width: width - 4, place });
        self.rows.extend([edge('┌', '─', '┐'), middle, edge('└', '─', '┘')]);
        self.control_rows = self.rows.len();
    }
}

/// The group of a part.
fn group(part: &FormPart) -> Group {
    match part.kind {
        PartKind::Paragraph | PartKind::Code if part.is_filled => Group::Banner,
        PartKind::Score(_) => Group::Scores,
        PartKind::Button(_) => Group::Buttons,
        PartKind::Field(_) => Group::Field,
        PartKind::Picture(_) => Group::Picture,
        _ => Group::Text,
    }
}

/// A piece of text, unless that is empty.
fn text(x: i32, text: &str, style: Style) -> Option<Piece> {
    (!text.is_empty()).then(|| Piece::Text { x, text: text.into(), style })
}

/// The lines of a text, of which there is at least one. The rest of an indented line goes on
/// further in, so that code keeps its shape.
fn lines_of(text: &str, width: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let words = line.trim_start_matches(' ');
        let indent = (line.len() - words.len()).min(width.max(0) as usize / 2);
        let further = if indent > 0 && text_width(line) > width { indent + 2 } else { indent };
        let mut wrapped = wrap(words, width - further as i32);
        lines.push(" ".repeat(indent) + wrapped.next().unwrap_or_default());
        lines.extend(wrapped.map(|rest| " ".repeat(further) + rest));
    }
    lines
}
