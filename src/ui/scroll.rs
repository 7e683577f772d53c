//! One reader's place in a text that may be taller than the window.

use crate::grid::{BackBuffer, Canvas, Profile, Size, Style};
use crate::input::{Event, Key, Layout, MouseAction};

/// How some rows fit the place that they are drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    /// The rows that there is room for.
    room: usize,
    /// The rows that have to be left out.
    excess: usize,
}

/// What a view returns in a window of this size, so that a tick can learn how things fit. The
/// canvas has the size and no cells: nothing that is drawn on it is kept, or can be read back.
pub fn measure<T>(
    (width, height): (i32, i32),
    profile: Profile,
    view: impl FnOnce(&mut Canvas) -> T,
) -> T {
    let mut nothing = BackBuffer::new(Size::default());
    view(&mut nothing.fresh_canvas(profile).region(0, 0, width, height))
}

/// How far some rows are scrolled. It takes Up, Down, `k`, `j`, the page keys, Home, End and the wheel.
///
/// Drawing changes nothing, so a scene tells it in each tick how its rows fit:
///
/// ```
/// use arcade::ui::{Extent, Scroll, measure, wrap};
/// use arcade::{Canvas, Context, Profile, Scene, Seat, Style};
///
/// struct Help(Scroll);
///
/// impl Help {
///     fn show(&self, canvas: &mut Canvas) -> Extent {
///         let rows: Vec<_> = wrap("A long story", canvas.width() - Scroll::BAR_COLUMNS).collect();
///         self.0.draw_rows(canvas, &rows, Style::new(), |row, text| {
///             row.text(0, 0, text, Style::new());
///         })
///     }
/// }
///
/// impl Scene for Help {
///     fn tick(&mut self, cx: &mut Context) {
///         let size = cx.window_size(Seat::LOCAL);
///         self.0.fit(measure(size, Profile::default(), |canvas| self.show(canvas)));
///         while let Some((_, event)) = cx.next_event() {
///             self.0.handle(&event);
///         }
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         self.show(canvas);
///     }
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    top: usize,
    extent: Extent,
}

impl Scroll {
    /// The columns at the right that are kept for the scroll bar.
    pub const BAR_COLUMNS: i32 = 2;

    /// Notes how the rows fit.
    pub fn fit(&mut self, extent: Extent) {
        self.extent = extent;
    }

    /// Whether some rows do not fit.
    pub fn overflows(&self) -> bool {
        self.extent.excess > 0
    }

    /// Goes to the end, however long the text turns out to be.
    pub fn show_end(&mut self) {
        self.top = usize::MAX;
    }

    /// Takes an event, and says whether it was one that scrolls. None is, while the rows fit.
    pub fn handle(&mut self, event: &Event) -> bool {
        let top = self.top.min(self.extent.excess);
        let page = self.extent.room.saturating_sub(1).max(1);
        self.top = match *event {
            _ if !self.overflows() => return false,
            Event::Mouse(MouseAction::WheelUp, ..) => top.saturating_sub(3),
            Event::Mouse(MouseAction::WheelDown, ..) => top + 3,
            Event::Key(key) => match Layout::default().by_place(key) {
                Key::Up | Key::Char('k') => top.saturating_sub(1),
                Key::Down | Key::Char('j') => top + 1,
                Key::PageUp => top.saturating_sub(page),
                Key::PageDown => top + page,
                Key::Home => 0,
                Key::End => usize::MAX,
                _ => return false,
            },
            _ => return false,
        };
        true
    }

    /// Draws each row that is in view with `draw`. If that is not all of them, a bar in `accent`
    /// shows the place, and the canvas's last row names the keys.
    pub fn draw_rows<T>(
        &self,
        canvas: &mut Canvas,
        rows: &[T],
        accent: Style,
        mut draw: impl FnMut(&mut Canvas, &T),
    ) -> Extent {
        let (width, height) = (canvas.width() - Self::BAR_COLUMNS, canvas.height() as usize);
        let room = height.saturating_sub(usize::from(rows.len() > height));
        let excess = rows.len().saturating_sub(room);
        let top = self.top.min(excess);
        for (y, row) in (0..room as i32).zip(&rows[top..]) {
            draw(&mut canvas.region(0, y, width, 1), row);
        }
        if excess > 0 {
            let mut bar = canvas.region(canvas.width() - 1, 0, 1, canvas.height());
            draw_bar(&mut bar, top, excess, accent);
            let x = canvas.text_right(width, room as i32, " scroll", Style::new());
            canvas.text_right(x, room as i32, "↑↓ PgUp PgDn", accent);
        }
        Extent { room, excess }
    }
}

/// Draws a scroll bar for a text whose first row can go from 0 to `last_top`.
fn draw_bar(bar: &mut Canvas, top: usize, last_top: usize, accent: Style) {
    let bottom = bar.height() - 1;
    bar.fill('░', Style::new().dim());
    let travel = (bottom - 2).max(0) as usize;
    bar.put(0, 1 + (top * travel / last_top) as i32, '█', accent);
    for (y, arrow, key) in [(0, '▲', Key::PageUp), (bottom, '▼', Key::PageDown)] {
        let mut button = bar.region(0, y, 1, 1);
        button.put(0, 0, arrow, accent);
        button.on_click(Event::Key(key));
    }
}
