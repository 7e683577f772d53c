//! How each row of a card is drawn.

use arcade::{Canvas, ColorDepth, Event, Key, Style, text_width};

use super::layout::{CardRow, LABEL_COLUMNS, Layout, Slice, margin, option_width};
use super::{Card, Mark};
use crate::shell::theme::{self, Role};

/// The columns of a lozenge's point.
const POINT_COLUMNS: usize = 3;
/// The most columns of the votes for one option.
const VOTES_WIDTH: i32 = 40;

/// Draws one row.
pub fn draw_row(canvas: &mut Canvas, card: &Card, layout: &Layout, row: &CardRow) {
    let width = canvas.width();
    match *row {
        CardRow::Gap => {}
        CardRow::Banner(slice) => {
            draw_shape(canvas, slice, card.banner_style(), margin(width));
            if let Some((_, line)) = slice.line(&layout.question) {
                let left = layout.question_left.unwrap_or((width - text_width(line)) / 2);
                canvas.text(left, 0, line, card.banner_style().bold());
            }
        }
        CardRow::Options(first, slice) => {
            let each = option_width(width, layout.columns);
            if slice.of % 2 == 1 && slice.row == slice.of / 2 {
                canvas.fill('─', theme::FRAME);
            }
            for (place, x) in
                (first..layout.options.len()).zip([0, width - each]).take(layout.columns)
            {
                let mut shape = canvas.region(x, 0, each, 1);
                draw_option(&mut shape, card, place, layout, slice, margin(width));
            }
        }
        CardRow::Text(ref line, style) => canvas.text_centered(0, line, style),
        CardRow::Votes(ref pair) => {
            let each = option_width(width, 2).min(VOTES_WIDTH);
            for (&(place, share), x) in pair.iter().zip([width / 2 - 1 - each, width / 2 + 1]) {
                let Some(share) = share else { continue };
                let x = canvas.text(
                    x,
                    0,
                    format_args!("{} {share:2}% ", card.labels.of(place)),
                    theme::STRONG,
                );
                let length = (share * (each as u32).saturating_sub(6)).div_ceil(100);
                let block = if canvas.profile().has_block_elements() { '▆' } else { '█' };
                canvas.region(x, 0, length as i32, 1).fill(block, theme::ACCENT);
            }
        }
    }
}

/// Draws one row of an option.
fn draw_option(
    canvas: &mut Canvas,
    card: &Card,
    place: usize,
    layout: &Layout,
    slice: Slice,
    margin: i32,
) {
    let mark = card.marks[place];
    let label = card.labels.of(place);
    let (sign, style) = appearance(card, mark);
    // In the question's colour it would look like part of the question.
    let style = if layout.is_tight && style == card.banner_style() {
        Role::Surface.behind()
    } else {
        style
    };
    draw_shape(canvas, slice, style, margin);
    if mark == Mark::Hidden {
        return;
    }
    canvas.on_click(Event::Key(Key::Char(label)));
    if let Some((number, line)) = slice.line(&layout.options[place]) {
        if number == 0 {
            canvas.text(margin, 0, format_args!("{sign} {label}. "), style.bold());
        }
        canvas.text(margin + LABEL_COLUMNS, 0, line, style.bold());
    }
}

/// The sign before an option, so that colour is not all that tells, and the option's style.
fn appearance(card: &Card, mark: Mark) -> (char, Style) {
    let unlit = theme::FAINT.bg(Role::Surface.color());
    match mark {
        Mark::Open => (' ', card.banner_style()),
        Mark::Selected => ('►', Role::Notice.filled()),
        Mark::Waiting | Mark::Hidden | Mark::Passed => (' ', unlit),
        Mark::Right => ('+', Role::Good.filled().bold()),
        Mark::Wrong => ('x', Role::Bad.filled()),
    }
}

/// Fills one row of a shape, and cuts a lozenge's ends to points.
fn draw_shape(canvas: &mut Canvas, slice: Slice, style: Style, margin: i32) {
    canvas.fill(' ', style);
    let last = canvas.width() - 1;
    let profile = canvas.profile();
    let is_plain = profile.is_ascii() || profile.colors() == ColorDepth::Monochrome;
    if is_plain || slice.of == 1 || margin < POINT_COLUMNS as i32 {
        let (left, right) = if slice.row == slice.of / 2 { ('<', '>') } else { (' ', ' ') };
        canvas.put(0, 0, left, theme::FRAME);
        return canvas.put(last, 0, right, theme::FRAME);
    }
    let color = if style == style.reverse() { style.foreground() } else { style.background() };
    // The columns that are cut from the upper and the lower half of the row.
    let [upper, lower] = [1, 3]
        .map(|half| (4 * slice.row + half).abs_diff(2 * slice.of) / 2 * POINT_COLUMNS / slice.of);
    for x in 0..upper.max(lower) {
        let glyph = match (x < upper, x < lower) {
            _ if color == Role::Surface.color() && profile.colors() < ColorDepth::Ansi256 => ' ',
            (true, false) => '▄',
            (false, true) => '▀',
            _ => ' ',
        };
        for x in [x as i32, last - x as i32] {
            canvas.put(x, 0, glyph, Style::new().fg(color));
        }
    }
}
