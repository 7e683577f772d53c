//! A form in cells, and one seat's place in it.

mod layout;

use layout::{Layout, Piece};

use super::{Extent, Prompt, Scroll};
use crate::grid::{Canvas, Form, FormPart, PartKind, Rect, Style, text_width};
use crate::input::{Event, Key, Layout as KeyLayout};

/// The rows from which there is a blank one under the status.
const ROOMY: i32 = 18;

/// What a seat has done in its form, short of sending an event.
#[derive(Clone, Default)]
pub(crate) struct FormView {
    scroll: Scroll,
    prompt: Prompt,
    /// The place of the button that Enter presses.
    focus: Option<usize>,
    /// The buttons that stand side by side.
    columns: usize,
    /// Where the picture was drawn in the window, if all of it was.
    pub picture_area: Option<Rect>,
}

impl Form {
    /// The rows that it needs at a width so as not to look cramped, for placing it under a title.
    pub fn height(&self, width: i32) -> i32 {
        let rows = self.status.len() + Layout::comfortable(self, width).rows.len();
        rows.try_into().unwrap_or(i32::MAX)
    }

    /// Whether it fits so many cells without scrolling.
    pub fn fits(&self, width: i32, height: i32) -> bool {
        Layout::fitting(self, width, height - self.body_top(height)).top.is_some()
    }

    /// The row at which the body starts, in a canvas of some height.
    fn body_top(&self, height: i32) -> i32 {
        self.status.len() as i32 + i32::from(!self.status.is_empty() && height >= ROOMY)
    }

    /// Draws it in cells at once, in a browser too. It then takes no input, and does not scroll.
    pub fn draw(&self, canvas: &mut Canvas) {
        let hotspots = canvas.hotspots().len();
        FormView::default().draw(self, canvas);
        canvas.hotspots().truncate(hotspots);
    }
}

impl FormView {
    /// Forgets which button is focused.
    pub fn blur(&mut self) {
        self.focus = None;
    }

    /// Takes an event if it scrolls, types or moves the focus, and otherwise gives it back. Enter
    /// comes back as the focused button's event, or as the field's text.
    pub fn handle(&mut self, form: &Form, event: Event) -> Option<Event> {
        let focused = form.buttons().find(|&(place, _)| Some(place) == self.focus);
        if let (Event::Key(Key::Enter), Some((_, pressed))) = (&event, focused) {
            return Some(pressed.clone());
        }
        let limit = form.field_limit();
        if let Some(limit) = limit.filter(|_| is_typing(&event)) {
            return self.type_into(limit, event);
        }
        let arrow = arrow_of(&event);
        let is_arrow = |(_, event): (usize, &Event)| arrow_of(event).is_some();
        if arrow.is_some() && form.buttons().any(is_arrow) {
            return Some(event);
        }
        let is_taken =
            self.scroll.handle(&event) || arrow.is_some_and(|arrow| self.move_focus(form, arrow));
        (!is_taken).then_some(event)
    }

    /// Draws a form over a canvas.
    pub fn draw(&mut self, form: &Form, canvas: &mut Canvas) {
        canvas.cover_texts();
        canvas.fill(' ', form.base);
        canvas.layer(form.base.foreground(), |canvas| {
            let (width, height) = (canvas.width(), canvas.height());
            for (y, line) in (0..).zip(&form.status) {
                draw_status(&mut canvas.region(0, y, width, 1), line);
            }
            let top = form.body_top(height);
            self.draw_body(form, &mut canvas.region(0, top, width, height - top));
        });
    }

    /// Draws the parts as large as the canvas allows, or as much as fits with a scroll bar.
    fn draw_body(&mut self, form: &Form, canvas: &mut Canvas) {
        let (width, height) = (canvas.width(), canvas.height());
        let layout = Layout::fitting(form, width, height);
        self.columns = layout.columns;
        self.picture_area = layout.top.and_then(|top| {
            (top..).zip(&layout.rows).find_map(|(y, pieces)| match pieces[..] {
                [Piece::Picture { x, width, row: 0, rows }] => {
                    canvas.region(x, y, width, rows as i32).whole_area()
                }
                _ => None,
            })
        });
        let draw_row = |row: &mut Canvas, pieces: &Vec<Piece>| {
            pieces.iter().for_each(|piece| self.draw_piece(form, row, piece));
        };
        let mut extent = Extent::default();
        match layout.top {
            Some(top) => (top..).zip(&layout.rows).for_each(|(y, pieces)| {
                draw_row(&mut canvas.region(0, y, width, 1), pieces);
            }),
            None => extent = self.scroll.draw_rows(canvas, &layout.rows, form.accent, draw_row),
        }
        self.scroll.fit(extent);
    }

    /// Draws one piece of a row.
    fn draw_piece(&self, form: &Form, row: &mut Canvas, piece: &Piece) {
        match *piece {
            Piece::Fill { x, width, glyph, style } => row.region(x, 0, width, 1).fill(glyph, style),
            Piece::Text { x, ref text, style } => _ = row.text(x, 0, text, style),
            Piece::Button { x, width, place, is_first_line } => {
                let part = &form.parts[place];
                let mut button = row.region(x, 0, width, 1);
                if self.focus == Some(place) && is_first_line {
                    button.put(0, 0, '►', part.label_style);
                    button.put(width - 1, 0, '◄', part.label_style);
                }
                if let PartKind::Button(Some(event)) = &part.kind {
                    button.on_click(event.clone());
                }
            }
            Piece::Field { x, width, place } => {
                let mut field = row.region(x, 0, width, 1);
                if self.prompt.text().is_empty() {
                    field.text(2, 0, &form.parts[place].text, form.base.dim());
                }
                self.prompt.draw(&mut field, form.base.bold());
            }
            Piece::Picture { x, width, row: number, rows } => {
                let Some(picture) = form.illustration() else { return };
                let colors = picture.scaled(width as usize, 2 * rows);
                let mut pixels = row.pixels();
                for (y, line) in (0..2).zip(colors.chunks(width as usize).skip(2 * number)) {
                    (x..).zip(line).for_each(|(x, &color)| pixels.set(x, y, color));
                }
            }
        }
    }

    /// Gives an event to the field, and returns its line if that is finished.
    fn type_into(&mut self, limit: usize, event: Event) -> Option<Event> {
        self.focus = None;
        if self.prompt.text().is_empty() {
            self.prompt = Prompt::new().with_limit(limit);
        }
        let event = match event {
            Event::Paste(text) => Event::Paste(text.replace(['\n', '\t'], " ")),
            event => event,
        };
        let line = self.prompt.handle(&event).pop()?;
        Some(line.trim()).filter(|line| !line.is_empty()).map(|line| Event::Text(line.into()))
    }

    /// Moves the focus among the buttons, unless each has a key of its own, and returns whether it did.
    fn move_focus(&mut self, form: &Form, arrow: Key) -> bool {
        if form.buttons().all(|(_, event)| matches!(event, Event::Key(_))) {
            return false;
        }
        let places = Vec::from_iter(form.buttons().map(|(place, _)| place));
        let count = places.len();
        let stride = if matches!(arrow, Key::Up | Key::Down) { self.columns.max(1) } else { 1 };
        let next = match places.iter().position(|&place| Some(place) == self.focus) {
            None => 0,
            Some(at) if matches!(arrow, Key::Down | Key::Right) => (at + stride) % count,
            Some(at) => (at + count - stride % count) % count,
        };
        self.focus = Some(places[next]);
        true
    }
}

/// Whether an event types or edits.
fn is_typing(event: &Event) -> bool {
    use Key::{Backspace, Char, Ctrl, Delete, End, Enter, Home, Left, Right};
    matches!(
        event,
        Event::Paste(_)
            | Event::Key(Char(_) | Ctrl('a' | 'e' | 'u') | Enter | Backspace | Delete)
            | Event::Key(Left | Right | Home | End)
    )
}

/// The arrow that an event is, or stands for as `hjkl` do.
fn arrow_of(event: &Event) -> Option<Key> {
    let &Event::Key(key) = event else { return None };
    match KeyLayout::default().by_place(key) {
        Key::Up | Key::Char('k') => Some(Key::Up),
        Key::Down | Key::Char('j') => Some(Key::Down),
        Key::Left | Key::Char('h') => Some(Key::Left),
        Key::Right | Key::Char('l') => Some(Key::Right),
        _ => None,
    }
}

/// Draws one line of the status.
fn draw_status(row: &mut Canvas, FormPart { kind, text, value, style, .. }: &FormPart) {
    row.fill(' ', *style);
    let end = row.text_right(row.width(), 0, value, *style) - i32::from(!value.is_empty());
    match *kind {
        PartKind::Bar(share) => {
            row.region(0, 0, end, 1).fill('░', Style::new().dim());
            row.region(0, 0, (share * end as f32).ceil() as i32, 1).fill('█', *style);
        }
        _ if text_width(text) > end => {
            let start = super::wrap(text, end - 1).next().unwrap_or_default();
            row.text(0, 0, format_args!("{start}…"), *style);
        }
        _ if value.is_empty() => row.text_centered(0, text, *style),
        _ => _ = row.text(0, 0, text, *style),
    }
}
