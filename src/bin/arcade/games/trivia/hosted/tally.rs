//! The host's view of a closed question: a bar for each option, and why one is right.

use arcade::ui::{Extent, Scroll};
use arcade::{Canvas, Style, text_width};

use super::rules::Answer;
use crate::questions::Question;
use crate::quiz::Labels;
use crate::shell::theme::{self, Role};
use crate::shell::words::spelled_lines;

/// The columns before an option's text, for its sign and its label, and those for its count.
const LABEL_COLUMNS: i32 = 5;
const COUNT_COLUMNS: i32 = 4;
/// The blank rows between the parts, and the rows of a bar, to try from the roomiest.
const SPACINGS: [(usize, usize); 5] = [(2, 3), (1, 3), (1, 2), (1, 1), (0, 1)];

/// What a row holds.
#[derive(Clone)]
enum TallyRow {
    Gap,
    Text(String, Style),
    /// A row of the option at a place: any of its text, and whether that is its first line.
    Option {
        place: usize,
        text: String,
        is_first: bool,
    },
}

/// A question, and how many chose each option.
struct Tally<'a> {
    question: &'a Question,
    counts: Vec<u32>,
    /// The column at which the bars start.
    bars_left: i32,
}

/// Draws a question with the answers that it got.
pub fn draw(
    canvas: &mut Canvas,
    question: &Question,
    answers: &[Option<Answer>],
    scroll: &Scroll,
) -> Extent {
    let count = |place| answers.iter().flatten().filter(|answer| answer.chosen == place).count();
    let counts = (0..question.options.len()).map(|place| count(place) as u32).collect();
    let (width, height) = (canvas.width() - Scroll::BAR_COLUMNS, canvas.height());
    let widest = question.options.iter().map(|option| text_width(option)).max().unwrap_or(0);
    let bars_left = (LABEL_COLUMNS + widest + 2).clamp(width / 5, width * 2 / 3);
    let tally = Tally { question, counts, bars_left };
    let mut rows = Vec::new();
    for (gap, thickness) in SPACINGS {
        rows = tally.rows(canvas, width, gap, thickness);
        if rows.len() as i32 <= height {
            break;
        }
    }
    let top = (height - rows.len() as i32).max(0) / 2;
    let mut area = canvas.region(0, top, canvas.width(), height - top);
    scroll.draw_rows(&mut area, &rows, theme::ACCENT, |line, row| tally.draw_row(line, row))
}

impl Tally<'_> {
    /// The rows at a spacing.
    fn rows(&self, canvas: &Canvas, width: i32, gap: usize, thickness: usize) -> Vec<TallyRow> {
        let wrap = |text: &str, width| spelled_lines(text, width, canvas.profile());
        let paragraph = |text: &str, style| {
            let lines = wrap(text, width);
            // Lines that the author broke stay aligned.
            let block =
                lines.iter().map(|line| text_width(line)).max().filter(|_| text.contains('\n'));
            let centred = move |line: String| {
                let indent = (width - block.unwrap_or(text_width(&line))).max(0) as usize / 2;
                TallyRow::Text(" ".repeat(indent) + &line, style)
            };
            lines.into_iter().map(centred)
        };
        let mut rows = Vec::from_iter(paragraph(&self.question.text, theme::STRONG));
        for (place, option) in self.question.options.iter().enumerate() {
            rows.extend(vec![TallyRow::Gap; if place == 0 { gap } else { gap.min(1) }]);
            let lines = wrap(option, self.bars_left - LABEL_COLUMNS - 1);
            let first = thickness.saturating_sub(lines.len()) / 2;
            rows.extend((0..thickness.max(lines.len())).map(|row| {
                let text = row.checked_sub(first).and_then(|line| lines.get(line)).cloned();
                TallyRow::Option { place, text: text.unwrap_or_default(), is_first: row == first }
            }));
        }
        rows.extend(vec![TallyRow::Gap; gap]);
        let answer = Labels::fitting(self.question).answer(self.question);
        rows.extend(paragraph(&format!("The answer is {answer}"), theme::GOOD));
        rows.extend(self.question.explanation.iter().flat_map(|why| paragraph(why, theme::TEXT)));
        rows
    }

    /// Draws one row.
    fn draw_row(&self, canvas: &mut Canvas, row: &TallyRow) {
        let (place, text, is_first) = match row {
            TallyRow::Gap => return,
            TallyRow::Text(line, style) => {
                canvas.text(0, 0, line, *style);
                return;
            }
            TallyRow::Option { place, text, is_first } => (*place, text, *is_first),
        };
        let (sign, style, role) = match place == self.question.answer {
            true => ('+', theme::GOOD, Role::Good),
            false => (' ', theme::TEXT, Role::Frame),
        };
        canvas.text(LABEL_COLUMNS, 0, text, style);
        let room = canvas.width() - self.bars_left - COUNT_COLUMNS;
        let most = self.counts.iter().copied().max().unwrap_or(0).max(1);
        let length = (self.counts[place] * room.max(0) as u32).div_ceil(most) as i32;
        canvas.region(self.bars_left, 0, room, 1).fill(' ', Role::Surface.behind());
        canvas.region(self.bars_left, 0, length, 1).fill('█', role.text());
        if is_first {
            let label = Labels::fitting(self.question).of(place);
            canvas.text(0, 0, format_args!("{sign} {label}."), style.bold());
            canvas.text_right(canvas.width(), 0, self.counts[place], style.bold());
        }
    }
}
