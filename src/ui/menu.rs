//! A list or grid of choices.

use crate::grid::{Canvas, Style, text_width};
use crate::input::{Event, Key, Layout, MouseAction};

/// A list or grid of choices that wraps round, and scrolls when it does not fit.
///
/// It takes the arrows, `hjkl` and the wheel to move, and Enter or a click to choose. A click
/// comes as an [`Event::Pick`] of the index, so other buttons on the screen need higher numbers.
///
/// ```
/// use arcade::{Event, Key, ui::Menu};
///
/// let mut menu = Menu::new(["Play", "Options", "Quit"]);
/// assert_eq!(menu.handle(&Event::Key(Key::Up)), None);
/// assert_eq!(menu.handle(&Event::Key(Key::Enter)), Some(2));
/// ```
#[derive(Clone, Debug)]
pub struct Menu {
    labels: Vec<String>,
    columns: usize,
    selected: usize,
}

impl Menu {
    /// A menu of one column, with the first choice selected.
    pub fn new(labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { labels: labels.into_iter().map(Into::into).collect(), columns: 1, selected: 0 }
    }

    /// The same choices as a grid, filled row by row. There are never more columns than choices.
    #[must_use]
    pub fn with_columns(self, columns: usize) -> Self {
        Self { columns: columns.min(self.labels.len()).max(1), ..self }
    }

    /// The index of the selected choice.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Selects a choice, if there is one at this index.
    pub fn select(&mut self, index: usize) {
        if index < self.labels.len() {
            self.selected = index;
        }
    }

    /// Changes a choice's label, if there is one at this index.
    pub fn set_label(&mut self, index: usize, label: impl Into<String>) {
        if let Some(old) = self.labels.get_mut(index) {
            *old = label.into();
        }
    }

    /// Takes an event, and returns the index of the choice that it made, if it made one.
    pub fn handle(&mut self, event: &Event) -> Option<usize> {
        let count = self.labels.len();
        let key = match *event {
            _ if count == 0 => return None,
            Event::Key(key) => Layout::default().by_place(key),
            Event::Mouse(MouseAction::WheelUp, ..) => Key::Up,
            Event::Mouse(MouseAction::WheelDown, ..) => Key::Down,
            Event::Pick(index) if index < count => {
                self.selected = index;
                Key::Enter
            }
            _ => return None,
        };
        let (row, column) = (self.selected / self.columns, self.selected % self.columns);
        // The last row may be short.
        let rows = (count - column).div_ceil(self.columns);
        let columns = (count - row * self.columns).min(self.columns);
        let (row, column) = match key {
            Key::Enter => return Some(self.selected),
            Key::Up | Key::Char('k') => ((row + rows - 1) % rows, column),
            Key::Down | Key::Char('j') => ((row + 1) % rows, column),
            Key::Left | Key::Char('h') => (row, (column + columns - 1) % columns),
            Key::Right | Key::Char('l') => (row, (column + 1) % columns),
            Key::Home => (0, 0),
            Key::End => (rows - 1, column),
            _ => return None,
        };
        self.selected = row * self.columns + column;
        None
    }

    /// Draws the choices over the canvas, with a blank row between them if there is room. The
    /// selected one has a pointer and is in `highlight`, reversed.
    pub fn draw(&self, canvas: &mut Canvas, highlight: Style) {
        let rows = self.labels.len().div_ceil(self.columns);
        let height = canvas.height().max(1) as usize;
        let spacing = if rows * 2 <= height + 1 { 2 } else { 1 };
        let first_row = (self.selected / self.columns).saturating_sub(height / 2);
        let first_row = first_row.min(rows.saturating_sub(height));
        let scrolls = rows > height;
        let width = (canvas.width() - if scrolls { 2 } else { 0 }) / self.columns as i32;

        let shown = self.labels.iter().enumerate().skip(first_row * self.columns);
        for (index, label) in shown.take(height * self.columns) {
            let x = (index % self.columns) as i32 * width;
            let y = (index / self.columns - first_row) as i32 * spacing;
            let mut place = canvas.region(x, y, width, 1);
            let (pointer, style) = match index == self.selected {
                true => ('►', highlight.reverse()),
                false => (' ', Style::new()),
            };
            place.fill(' ', style);
            place.put(1, 0, pointer, style);
            place.region(3, 0, width - 4, 1).text(0, 0, label, style);
            if text_width(label) > width - 4 {
                place.put(width - 2, 0, '…', style);
            }
            place.on_click(Event::Pick(index));
        }
        if first_row > 0 {
            canvas.put(canvas.width() - 1, 0, '▲', highlight);
        }
        if first_row + height < rows {
            canvas.put(canvas.width() - 1, canvas.height() - 1, '▼', highlight);
        }
    }
}

#[cfg(test)]
mod tests;
