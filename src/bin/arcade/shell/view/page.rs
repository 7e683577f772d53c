//! The title, the footer and the body of an ordinary screen.

use std::fmt::Display;

use arcade::ui::{self, Form, Hint, Menu};
use arcade::{Canvas, Needs};

use super::{logo, text};
use crate::shell::theme::{self, Role};

/// The smallest window that every screen works in.
pub const SMALLEST: (i32, i32) = (40, 16);
/// What an ordinary screen needs.
pub const NEEDS: Needs = Needs::new().size(SMALLEST.0, SMALLEST.1).mouse();

/// Implements `draw` and `needs` for an ordinary screen, given the path to its `App`. The scene
/// must have a `show` method that draws in role colours.
macro_rules! draw_and_needs {
    ($($app:ident).+) => {
        fn draw(&self, canvas: &mut arcade::Canvas) {
            self.$($app).+.paint(canvas, |canvas| self.show(canvas));
        }

        fn needs(&self) -> arcade::Needs {
            $crate::shell::view::page::NEEDS
        }
    };
}
pub(crate) use draw_and_needs;

/// Like `draw_and_needs!`, and also implements `pace` for a screen on which nothing moves.
macro_rules! still_page {
    ($($app:ident).+) => {
        $crate::shell::view::page::draw_and_needs!($($app).+);

        fn pace(&self) -> arcade::Pace {
            arcade::Pace::Still
        }
    };
}
pub(crate) use still_page;

/// The rows for a note under a menu that has a page to itself.
const NOTE_ROWS: i32 = 2;

/// Draws a title in the first row and a footer in the last, and returns the body between them:
/// 38x14 at 40x16, and 76x22 at 80x24.
pub fn draw<'a>(canvas: &'a mut Canvas, title: impl Display, hints: &[Hint]) -> Canvas<'a> {
    let width = canvas.width();
    canvas.region(0, 0, width, 1).fill('─', theme::FRAME);
    canvas.text_centered(0, format_args!(" {title} "), theme::ACCENT);
    footer(canvas, hints);
    canvas.inset(if width < 60 { 1 } else { 2 }, 1)
}

/// Draws the keys that work in the canvas's last row.
pub fn footer(canvas: &mut Canvas, hints: &[Hint]) {
    let mut row = canvas.region(0, canvas.height() - 1, canvas.width(), 1);
    theme::on(&mut row, Role::Surface, |row| ui::hints(row, 0, hints, theme::ACCENT));
}

/// The middle of a body, at most so many columns wide.
pub fn column<'a>(body: &'a mut Canvas, width: i32) -> Canvas<'a> {
    body.centered(width.min(body.width()), body.height())
}

/// An empty form in the theme's colours.
pub fn form() -> Form {
    Form::new(theme::ACCENT)
}

/// Shows a form centred in a body, at most `width` wide, under a logo if there is room.
pub fn show_under_logo(body: &mut Canvas, word: &str, width: i32, form: Form) {
    let mut column = column(body, width);
    let rows = form.height(column.width());
    form.show(&mut logo::above(&mut column, word, rows));
}

/// The rows that a menu takes, with gaps between its choices if there is `room`.
pub fn menu_rows(choices: usize, room: i32) -> i32 {
    let spaced = 2 * choices as i32 - 1;
    if spaced <= room { spaced } else { (choices as i32).min(room) }
}

/// A menu that has a page to itself.
pub struct MenuPage<'a> {
    pub logo: &'a str,
    /// The question that the menu answers. May be empty.
    pub heading: &'a str,
    pub menu: &'a Menu,
    /// The most columns that the menu takes, and its rows of choices.
    pub width: i32,
    pub rows: usize,
    /// The note on the selected choice.
    pub note: &'a str,
}

impl MenuPage<'_> {
    /// Draws it in the middle of a body.
    pub fn draw(&self, body: &mut Canvas) {
        let top = if self.heading.is_empty() { 0 } else { 2 };
        let around = top + 1 + NOTE_ROWS;
        let spaced = menu_rows(self.rows, body.height() - around - logo::USUAL_ROOM);
        let rows = spaced.max((self.rows as i32).min(body.height() - around));
        let mut area = logo::above(body, self.logo, around + rows);
        let width = area.width();
        area.text_centered(0, self.heading, theme::STRONG);
        let mut list = area.region(0, top, width, rows);
        self.menu.draw(&mut column(&mut list, self.width), theme::ACCENT);
        text::centered(
            &mut area.region(0, top + rows + 1, width, NOTE_ROWS),
            self.note,
            theme::FAINT,
        );
    }
}

/// On a touch device, shows a text field with a prompt and notes in place of the cells. Only a
/// field brings up a phone's keyboard.
pub fn show_field_for_touch<'a>(
    canvas: &mut Canvas,
    prompt: &str,
    notes: impl IntoIterator<Item = &'a str>,
) {
    const MAX_TYPED: usize = 40;
    if canvas.profile().is_touch() {
        let mut form = form();
        form.paragraph(prompt.trim_end(), theme::BANNER).field("", MAX_TYPED);
        notes.into_iter().for_each(|note| _ = form.paragraph(note, theme::TEXT));
        form.show(canvas);
    }
}
