//! How the review of a guess looks: the reason, the columns, the settings and the questions.

use std::path::Path;

use arcade::ui::{Extent, Hint, Scroll};
use arcade::{Canvas, Event, Key, Style, text_width};

use super::controls::Control;
use super::listing;
use crate::questions::{Bank, ColumnList, Role as ColumnRole, TablePreview};
use crate::quiz::import::Part;
use crate::shell::theme::{self, Role};
use crate::shell::view::{hints, logo, page, text};
use crate::shell::words::{capitalized, counted, spelled};
use crate::storage::printable;

const ACCEPT: Hint = Hint::new("Enter", "accept").presses(Key::Enter);
const SELECT: Hint = Hint::new("←→", "select").presses(Key::Right);
const CHANGE: Hint = Hint::new("Space", "change").presses(Key::Char(' '));
const LEAVE_OUT: Hint = Hint::new("Esc", "leave out").presses(Key::Esc);
const SHOW: Hint = Hint::new("Enter", "show the answers").presses(Key::Enter);

/// The most columns of the page.
const WIDTH: i32 = 132;
/// The rows from which there are gaps between the parts.
const ROOMY: i32 = 20;
/// The most rows of the reason for the guess.
const REASON_ROWS: i32 = 3;
/// The fewest and the most columns of a table's column, with the gap after it.
const COLUMN_WIDTHS: (i32, i32) = (9, 44);

/// Draws the page that holds the answers back from a projector.
pub fn draw_cover(canvas: &mut Canvas, path: &Path) {
    let mut body = page::draw(canvas, "Check the questions", &[SHOW, hints::LEAVE, hints::HELP]);
    let name = text::shortened(&file_name(path), 36).into_owned();
    let advice = format!(
        "The layout of {name} is a guess, which you need to check. If players can see this screen, turn it away first."
    );
    let width = body.width().min(60);
    let mut area = logo::above(&mut body, "WAIT", 2 + text::rows(&advice, width));
    area.text_centered(0, "The answers are about to show", theme::NOTICE);
    let mut column = page::column(&mut area, width);
    text::centered(&mut column.region(0, 2, width, column.height() - 2), &advice, theme::TEXT);
}

/// Draws a part, and returns how its list fits.
pub fn draw(
    canvas: &mut Canvas,
    path: &Path,
    part: &Part,
    selected: Option<Control>,
    scroll: &Scroll,
) -> Extent {
    let controls = Control::all(part);
    let mut keys = Vec::from_iter((!part.bank.questions.is_empty()).then_some(ACCEPT));
    keys.extend((!controls.is_empty()).then_some(CHANGE));
    keys.extend((controls.len() > 1).then_some(SELECT));
    keys.extend([LEAVE_OUT, hints::LEAVE, hints::HELP]);
    let sheet = part.sheet_name().map(|name| format!(", {}", printable(name)));
    let title = format!("Check {}{}", file_name(path), sheet.unwrap_or_default());
    let title = text::shortened(&title, canvas.width() - 4);
    let mut body = page::draw(canvas, title, &keys);
    let mut body = page::column(&mut body, WIDTH);
    let width = body.width();
    let height = body.height();
    let gap = i32::from(height >= ROOMY);

    let reason = format!("This is a guess: {}.", part.reasons());
    let mut y = text::wrapped(&mut body.region(0, gap, width, REASON_ROWS), &reason, theme::NOTICE)
        + 2 * gap;
    if let Some(table) = &part.bank.table {
        let rows = 1 + (table.rows.len() as i32).min(height / 7);
        draw_table(&mut body.region(0, y, width, rows), table, selected);
        y += rows + gap;
    }
    let settings =
        draw_settings(&mut body.region(0, y, width, height - y), part, &controls, selected);
    y += settings + gap.min(settings);
    draw_summary(&mut body.region(0, y, width, 1), &part.bank);
    let rows = listing::rows(&part.bank, width - Scroll::BAR_COLUMNS, body.profile());
    scroll.draw_rows(
        &mut body.region(0, y + 1, width, height - y - 1),
        &rows,
        theme::ACCENT,
        |line, row| {
            row.iter().fold(0, |x, (text, style)| line.text(x, 0, text, *style));
        },
    )
}

/// A file's name without its folder.
fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// The sign before a control and its style, which tell whether it is selected.
fn control_look(is_selected: bool) -> (char, Style) {
    if is_selected {
        ('►', Role::Accent.filled())
    } else {
        (' ', theme::ACCENT.bg(Role::Surface.color()))
    }
}

/// Draws each column's role over its first cells: as many columns as fit, the selected one among them.
fn draw_table(canvas: &mut Canvas, table: &TablePreview, selected: Option<Control>) {
    let roles = &table.columns.0;
    let widths = column_widths(table, canvas.width());
    let current =
        if let Some(Control::Column(at)) = selected { at.min(roles.len() - 1) } else { 0 };
    let fits = |columns: &[i32]| columns.iter().sum::<i32>() <= canvas.width();
    let first = (0..current).find(|&first| fits(&widths[first..=current])).unwrap_or(current);
    let end = (first + 1..=roles.len()).rfind(|&end| fits(&widths[first..end])).unwrap_or(first);
    let mut x = 0;
    for at in first..end {
        let width = widths[at] - 1;
        let mut column = canvas.region(x, 0, width, canvas.height());
        column.on_click(Event::Pick(at));
        let (sign, style) = control_look(selected == Some(Control::Column(at)));
        let sign = if at == first && first > 0 && at != current { '…' } else { sign };
        column.region(0, 0, width, 1).fill(' ', style);
        column.text(
            0,
            0,
            format_args!("{sign}{}", capitalized(ColumnList::name(roles[at]))),
            style,
        );
        for (y, row) in (1..column.height()).zip(&table.rows) {
            let is_unread =
                y == 1 && table.has_header != Some(false) || roles[at] == ColumnRole::Ignored;
            let cell = spelled(start_of(row.cell(at)), column.profile());
            column.text(
                1,
                y,
                text::shortened(&cell, width - 1),
                if is_unread { theme::FAINT } else { theme::TEXT },
            );
        }
        x += widths[at];
    }
    if end < roles.len() {
        canvas.text(x - 1, 0, "…", theme::ACCENT);
    }
}

/// As much of a cell as any column can show, on one line.
fn start_of(cell: &str) -> String {
    printable(&String::from_iter(cell.chars().take(COLUMN_WIDTHS.1 as usize)))
}

/// The width of each column. Long cells are cut so that as many columns as possible fit.
fn column_widths(table: &TablePreview, room: i32) -> Vec<i32> {
    let wanted = Vec::from_iter(table.columns.0.iter().enumerate().map(|(at, &role)| {
        let cells = table.rows.iter().map(|row| text_width(&start_of(row.cell(at))) + 2).max();
        (cells.unwrap_or(0), (text_width(ColumnList::name(role)) + 2).max(COLUMN_WIDTHS.0))
    }));
    let capped = |cap: i32| wanted.iter().map(move |&(cells, least)| cells.min(cap).max(least));
    let cap = (0..=COLUMN_WIDTHS.1).rfind(|&cap| capped(cap).sum::<i32>() <= room);
    capped(cap.unwrap_or(0)).collect()
}

/// Draws the controls that are not columns, and returns the rows that they took.
fn draw_settings(
    canvas: &mut Canvas,
    part: &Part,
    controls: &[Control],
    selected: Option<Control>,
) -> i32 {
    let Part { bank, options, .. } = part;
    let has_header = bank.table.as_ref().is_some_and(|table| table.has_header == Some(true));
    let mut x = canvas.width();
    let mut rows = 0;
    for &control in controls {
        let (key, name, value) = match control {
            Control::Column(_) => continue,
            Control::Answers => {
                ('a', "Answers", bank.answers.map(|style| style.to_string()).unwrap_or_default())
            }
            Control::Header => {
                ('f', "First row", if has_header { "header" } else { "question" }.into())
            }
            Control::Encoding => (
                'e',
                "Encoding",
                options.encoding.or(bank.encoding).map_or("", |own| own.name()).into(),
            ),
        };
        let width = text_width(name) + text_width(&value) + 5;
        if x + width > canvas.width() {
            x = 0;
            rows += 1;
        }
        let mut place = canvas.region(x, rows - 1, width, 1);
        place.on_click(Event::Key(Key::Char(key)));
        let (sign, style) = control_look(selected == Some(control));
        place.text(0, 0, key, theme::ACCENT);
        let after = place.text(2, 0, name, theme::TEXT);
        place.text(after + 1, 0, format_args!("{sign}{value} "), style);
        x += width + 2;
    }
    rows
}

/// Draws a rule with the counts of what is below it.
fn draw_summary(row: &mut Canvas, bank: &Bank) {
    row.fill('─', theme::FRAME);
    let questions = counted(bank.questions.len(), "question", "questions");
    let mut x = row.text(1, 0, format_args!(" {questions} "), theme::STRONG);
    if !bank.skipped.is_empty() {
        x = row.text(x - 1, 0, format_args!(", {} skipped ", bank.skipped.len()), theme::BAD);
    }
    let legend = " + marks the right answer ";
    if x + text_width(legend) + 2 <= row.width() && !bank.questions.is_empty() {
        row.text_right(row.width() - 1, 0, legend, theme::GOOD);
    }
}
