//! What each row of a card holds.

use std::iter::repeat_n;

use arcade::{Profile, Style, text_width};

use super::{Card, Note};
use crate::shell::words::spelled_lines;

/// The columns before an option's text, for its sign and its label.
pub const LABEL_COLUMNS: i32 = 5;
/// The fewest columns in which options stand side by side, and the most lines of one that does.
const LEAST_FOR_PAIRS: i32 = 46;
const MAX_PAIRED_LINES: usize = 3;

/// The blank rows above and below the question's text and an option's, between two options, and
/// round all the options.
struct Spacing {
    banner: usize,
    tile: usize,
    between: usize,
    around: usize,
}

/// The spacings to try, from the roomiest.
const SPACINGS: [Spacing; 8] = [
    Spacing { banner: 3, tile: 2, between: 1, around: 2 },
    Spacing { banner: 2, tile: 2, between: 1, around: 1 },
    Spacing { banner: 2, tile: 1, between: 1, around: 1 },
    Spacing { banner: 1, tile: 1, between: 1, around: 1 },
    Spacing { banner: 1, tile: 0, between: 1, around: 1 },
    Spacing { banner: 1, tile: 0, between: 0, around: 1 },
    Spacing { banner: 0, tile: 0, between: 0, around: 1 },
    Spacing { banner: 0, tile: 0, between: 0, around: 0 },
];

/// One row of a shape.
#[derive(Clone, Copy)]
pub struct Slice {
    /// The row's place in the shape, and the shape's rows.
    pub row: usize,
    pub of: usize,
}

impl Slice {
    /// The line that this row holds, and its number, of lines that are centred in the shape.
    pub fn line(self, lines: &[String]) -> Option<(usize, &str)> {
        let number = self.row.checked_sub((self.of - lines.len()) / 2)?;
        Some((number, lines.get(number)?))
    }
}

/// What a row holds.
#[derive(Clone)]
pub enum CardRow {
    Gap,
    Banner(Slice),
    /// The options from this place on.
    Options(usize, Slice),
    /// A line of a note.
    Text(String, Style),
    /// The votes for two options, each with its place.
    Votes(Vec<(usize, Option<u32>)>),
}

/// A card, wrapped to a size.
pub struct Layout {
    pub question: Vec<String>,
    /// The column at which each line of the question starts, if its lines must stay aligned.
    pub question_left: Option<i32>,
    pub options: Vec<Vec<String>>,
    pub columns: usize,
    pub rows: Vec<CardRow>,
    /// Whether the options touch the question.
    pub is_tight: bool,
    /// The blank rows that centre it.
    pub top: i32,
}

/// The columns between a shape's edge and its text.
pub fn margin(width: i32) -> i32 {
    if width >= LEAST_FOR_PAIRS { 3 } else { 1 }
}

/// The columns of one option's shape.
pub fn option_width(width: i32, columns: usize) -> i32 {
    (width + 2) / columns as i32 - 2
}

impl Layout {
    /// The roomiest layout that fits, or else the tightest.
    pub fn new(card: &Card, width: i32, height: i32, profile: Profile) -> Self {
        let wrap = |text: &str, width| spelled_lines(text, width, profile);
        let margin = margin(width);
        let room_in = |columns| option_width(width, columns) - 2 * margin - LABEL_COLUMNS;
        let options_in = |columns| -> Vec<Vec<String>> {
            card.question.options.iter().map(|option| wrap(option, room_in(columns))).collect()
        };
        let is_short = |lines: &Vec<String>| lines.len() <= MAX_PAIRED_LINES;
        let mut words = card.question.options.iter().flat_map(|option| option.split_whitespace());
        let is_paired = width >= LEAST_FOR_PAIRS
            && options_in(2).iter().all(is_short)
            && words.all(|word| text_width(word) <= room_in(2));
        let columns = 1 + usize::from(is_paired);
        let question = wrap(&card.question.text, width - 2 * margin);
        let widest = question.iter().map(|line| text_width(line)).max().unwrap_or(0);
        let question_left = card.question.text.contains('\n').then_some((width - widest) / 2);
        let options = options_in(columns);
        let mut layout = Self {
            question,
            question_left,
            options,
            columns,
            rows: vec![],
            is_tight: false,
            top: 0,
        };

        let rows_of = |text: &Option<String>| wrap(text.as_deref().unwrap_or(""), width - 10).len();
        let kept = 3 + rows_of(&card.question.explanation).max(rows_of(&card.question.hint));
        for spacing in &SPACINGS {
            (layout.rows, layout.is_tight) = (layout.spaced(spacing), spacing.around == 0);
            let spare = height - (layout.rows.len() + kept) as i32;
            layout.top = spare.max(0) / 2;
            if spare >= 0 {
                break;
            }
        }
        for note in &card.notes {
            match note {
                Note::Text(text, style) => {
                    let lines = wrap(text, width).into_iter();
                    layout.rows.extend(lines.map(|line| CardRow::Text(line, *style)));
                }
                Note::Line(line, style) => layout.rows.push(CardRow::Text(line.clone(), *style)),
                Note::Votes(votes) => {
                    let placed: Vec<_> = votes.iter().copied().enumerate().collect();
                    layout.rows.extend(placed.chunks(2).map(|pair| CardRow::Votes(pair.into())));
                }
            }
        }
        layout.rows.pop_if(|row| matches!(row, CardRow::Gap));
        layout
    }

    /// The rows of the question and the options at a spacing.
    fn spaced(&self, spacing: &Spacing) -> Vec<CardRow> {
        let slices = |of| (0..of).map(move |row| Slice { row, of });
        let banner = slices(self.question.len() + 2 * spacing.banner).map(CardRow::Banner);
        let mut rows: Vec<_> = banner.collect();
        let tallest = self.options.iter().map(Vec::len).max().unwrap_or(0);
        for first in (0..self.options.len()).step_by(self.columns) {
            rows.extend(repeat_n(
                CardRow::Gap,
                if first == 0 { spacing.around } else { spacing.between },
            ));
            let lines = if self.columns == 1 { self.options[first].len() } else { tallest };
            rows.extend(
                slices(lines + 2 * spacing.tile).map(|slice| CardRow::Options(first, slice)),
            );
        }
        rows.extend(repeat_n(CardRow::Gap, spacing.around.min(1)));
        rows
    }
}
