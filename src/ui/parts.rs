//! Parts that have no state: panels, bars and key hints.

use crate::grid::{Action, Canvas, Style, text_width};
use crate::input::{Event, Key};

/// Blanks the canvas and draws a frame round it, with a title in the top edge unless that is
/// empty. Returns the area inside, less a column of padding on each side.
pub fn panel<'a>(canvas: &'a mut Canvas, title: &str, frame: Style) -> Canvas<'a> {
    let (width, height) = (canvas.width(), canvas.height());
    let (right, bottom) = (width - 1, height - 1);
    canvas.fill(' ', Style::new());
    for y in [0, bottom] {
        canvas.region(0, y, width, 1).fill('─', frame);
    }
    for x in [0, right] {
        canvas.region(x, 0, 1, height).fill('│', frame);
    }
    for (x, y, corner) in [(0, 0, '┌'), (right, 0, '┐'), (0, bottom, '└'), (right, bottom, '┘')]
    {
        canvas.put(x, y, corner, frame);
    }
    if !title.is_empty() {
        canvas.inset(1, 0).text_centered(0, format_args!(" {title} "), frame.bold());
    }
    canvas.inset(2, 1)
}

/// Fills the canvas from the left in the proportion of `value` to `full`, and shades the rest.
pub fn bar(canvas: &mut Canvas, value: u32, full: u32, style: Style) {
    let share = u64::from(value.min(full)) * canvas.width() as u64;
    let filled = share.div_ceil(u64::from(full.max(1))) as i32;
    canvas.fill('░', Style::new().dim());
    canvas.region(0, 0, filled, canvas.height()).fill('█', style);
}

/// A key and what it does, for [`hints`].
#[derive(Clone, Copy, Debug)]
pub struct Hint<'a> {
    keys: &'a str,
    action: &'a str,
    click: Option<Key>,
}

impl<'a> Hint<'a> {
    /// A hint such as `Hint::new("Arrows", "move")`.
    pub const fn new(keys: &'a str, action: &'a str) -> Self {
        Self { keys, action, click: None }
    }

    /// The same hint as a button: it holds `key` down for as long as it is pressed.
    #[must_use]
    pub const fn presses(self, key: Key) -> Self {
        Self { click: Some(key), ..self }
    }

    /// The columns that the hint takes.
    fn width(&self) -> i32 {
        text_width(self.keys) + 1 + text_width(self.action)
    }
}

/// Draws the keys that work, centred in row `y`, with the keys themselves in `key_style`.
///
/// If they do not all fit, the last is kept and the others are dropped from right to left. On a
/// touch screen, those that [press a key](Hint::presses) are real buttons beside the cells.
pub fn hints(canvas: &mut Canvas, y: i32, hints: &[Hint], key_style: Style) {
    let profile = canvas.profile();
    if profile.is_browser() {
        let action = |hint: &Hint| Some(Action { label: hint.action.into(), key: hint.click? });
        canvas.actions().extend(hints.iter().filter_map(action));
    }
    if profile.is_touch() {
        let unpressable = Vec::from_iter(hints.iter().copied().filter(|hint| hint.click.is_none()));
        return draw_hints(canvas, y, &unpressable, key_style);
    }
    draw_hints(canvas, y, hints, key_style);
}

/// Draws as many hints as fit.
fn draw_hints(canvas: &mut Canvas, y: i32, hints: &[Hint], key_style: Style) {
    let Some((last, mut others)) = hints.split_last() else { return };
    let width = |others: &[Hint], gap: i32| {
        last.width() + others.iter().map(|hint| hint.width() + gap).sum::<i32>()
    };
    while let [fewer @ .., _] = others
        && width(others, 2) > canvas.width()
    {
        others = fewer;
    }
    let gap = if width(others, 3) <= canvas.width() { 3 } else { 2 };
    let mut x = (canvas.width() - width(others, gap)) / 2;
    for hint in others.iter().chain([last]) {
        let mut place = canvas.region(x, y, hint.width(), 1);
        let after = place.text(0, 0, hint.keys, key_style);
        place.text(after + 1, 0, hint.action, Style::new());
        if let Some(key) = hint.click {
            place.on_click(Event::Key(key));
        }
        x += hint.width() + gap;
    }
}
