//! A box of choices over the dimmed screen.

use arcade::ui::{self, Menu};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, Seat, Style, text_width};

use super::app::App;
use super::help::{Help, HelpPage};
use super::sounds::Effect;
use super::theme::{self, Role};
use super::view::{hints, page, text};
use super::{keys, words};

/// The fewest and the most columns of the box, where the window has them.
const WIDTHS: (i32, i32) = (36, 64);
/// The columns of the choices.
const CHOICES_WIDTH: i32 = 32;
/// How far the screen behind is faded, and how far if something on it has to stay in view.
const FADE: f32 = 0.7;
const LIGHT_FADE: f32 = 0.3;
/// The ticks of quiet after which no key can still be repeating.
const SETTLING_TICKS: u32 = 8;

/// A choice's callback. The dialog is still the top scene when it is called.
type Act = Box<dyn Fn(&mut Context)>;
/// Finds the row of a window that has to stay in view.
type Focus = Box<dyn Fn(&Canvas) -> i32>;

/// One choice.
struct Choice {
    label: String,
    /// The keys that choose it at once. The first is shown.
    keys: Vec<Key>,
    act: Act,
}

/// A dialog with a title, lines of text and choices. The first choice starts selected.
pub struct Dialog {
    app: App,
    help: &'static Help,
    title: String,
    /// The last lines are dropped when there is no room.
    lines: Vec<(String, Style)>,
    choices: Vec<Choice>,
    menu: Menu,
    focus: Option<Focus>,
    /// The sound that is still to be played.
    sound: Option<Effect>,
    /// The ticks for which the repeats of a key that was held in the game are still ignored.
    settling: u32,
    /// The ticks for which the selection still stays on the first choice.
    pinned: u32,
}

impl Dialog {
    /// A dialog with nothing in it yet.
    pub fn new(app: &App, help: &'static Help, title: impl Into<String>) -> Self {
        Self {
            app: app.clone(),
            help,
            title: title.into(),
            lines: Vec::new(),
            choices: Vec::new(),
            menu: Menu::new([""; 0]),
            focus: None,
            sound: None,
            settling: 0,
            pinned: 0,
        }
    }

    /// Adds a line, which wraps.
    pub fn line(mut self, text: impl std::fmt::Display, style: Style) -> Self {
        self.lines.push((words::spelled(text, self.app.profile()), style));
        self
    }

    /// Adds a choice.
    pub fn choice(
        mut self,
        label: impl Into<String>,
        keys: &[Key],
        act: impl Fn(&mut Context) + 'static,
    ) -> Self {
        self.choices.push(Choice { label: label.into(), keys: keys.into(), act: Box::new(act) });
        self.menu = Menu::new(self.choices.iter().map(Choice::row));
        self
    }

    /// Adds a Back choice, which Esc and `q` also trigger.
    pub fn or_back(self) -> Self {
        self.choice("Back", &[Key::Esc, keys::LEAVE], Context::pop)
    }

    /// Selects the choice at index `place`.
    pub fn selecting(mut self, place: usize) -> Self {
        self.menu.select(place);
        self
    }

    /// Places the dialog clear of the row that `focus` returns.
    pub fn clear_of(self, focus: impl Fn(&Canvas) -> i32 + 'static) -> Self {
        Self { focus: Some(Box::new(focus)), ..self }
    }

    /// Plays a sound when the dialog opens.
    pub fn with_sound(self, effect: Effect) -> Self {
        Self { sound: Some(effect), ..self }
    }

    /// Ignores a key that is still held from the game, until it is released.
    pub fn after_play(self) -> Self {
        Self { settling: SETTLING_TICKS, ..self }
    }

    /// Keeps the first choice selected for `ticks`, since a player may still be pressing the
    /// steering keys, which move the selection.
    pub fn pinned_for(self, ticks: u32) -> Self {
        Self { pinned: ticks, ..self }
    }

    /// Handles one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let key = if let &Event::Key(key) = event { Some(key) } else { None };
        let is_repeat = |key| key != keys::LEAVE && cx.held_ticks(Seat::LOCAL, key) > Some(0);
        if self.settling > 0 && key.is_some_and(is_repeat) {
            self.settling = SETTLING_TICKS;
            return;
        }
        let has_key = |choice: &Choice| key.is_some_and(|key| choice.keys.contains(&key));
        let by_key = self.choices.iter().position(has_key);
        match by_key.or_else(|| self.app.menu(cx, &mut self.menu, event)) {
            Some(index) => (self.choices[index].act)(cx),
            None if key == Some(keys::HELP) => cx.push(HelpPage::new(&self.app, self.help)),
            None if self.pinned > 0 && key.is_some() => self.menu.select(0),
            None => {}
        }
    }

    /// Draws the box in the middle of an area.
    fn draw_box(&self, area: &mut Canvas) {
        let texts = self.lines.iter().map(|(line, _)| line).chain([&self.title]);
        let widest = texts.map(|text| text_width(text) + 6).max().unwrap_or(0);
        let width = widest.clamp(WIDTHS.0, WIDTHS.1).min(area.width());
        let choices = self.choices.len() as i32;
        let room = (area.height() - 2 - choices).max(0);
        let wanted: i32 = self.lines.iter().map(|(line, _)| text::rows(line, width - 4)).sum();
        let rows = wanted.min(room);
        let gap = i32::from(rows > 0 && rows < room);
        let margin = i32::from(room - rows - gap >= 2);

        let mut place = area.centered(width, 2 + 2 * margin + rows + gap + choices);
        theme::on(&mut place, Role::Surface, |place| {
            ui::panel(place, "", theme::FRAME);
            let title = text::shortened(&self.title, width - 4);
            place.text_centered(0, format_args!(" {title} "), theme::NOTICE);
            let mut inside = place.inset(2, 1 + margin);
            self.lines.iter().fold(0, |y, (line, style)| {
                y + text::centered(&mut inside.region(0, y, width - 4, rows - y), line, *style)
            });
            let left = (inside.width() - CHOICES_WIDTH) / 2;
            self.menu
                .draw(&mut inside.region(left, rows + gap, CHOICES_WIDTH, choices), theme::ACCENT);
        });
    }
}

impl Choice {
    /// The label, and at the end of the row the first key.
    fn row(&self) -> String {
        let key = match self.keys.first() {
            Some(Key::Char(letter @ '!'..)) => letter.to_string(),
            key => words::capitalized(&key.map(Key::to_string).unwrap_or_default()),
        };
        let room = (CHOICES_WIDTH - 4 - text_width(&self.label)).max(0) as usize;
        format!("{}{key:>room$}", self.label)
    }
}

impl Scene for Dialog {
    fn tick(&mut self, cx: &mut Context) {
        if let Some(effect) = self.sound.take() {
            self.app.sounds.play(cx, effect);
        }
        self.settling = self.settling.saturating_sub(1);
        self.pinned = self.pinned.saturating_sub(1);
        while let Some(event) = keys::next_past_sound(&self.app, cx, |_| false) {
            self.handle(cx, &event);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let theme = self.app.theme();
        let last_row = canvas.height() - 1;
        let (fade, rows) = match self.focus.as_ref().map(|focus| focus(canvas)) {
            None => (FADE, 0..last_row),
            Some(row) if row > last_row / 2 => (LIGHT_FADE, 0..row - 1),
            Some(row) => (LIGHT_FADE, row + 2..last_row),
        };
        theme.dim(canvas, fade);
        theme.paint_over(canvas, |canvas| {
            page::footer(canvas, &[hints::MOVE, hints::CHOOSE, hints::SOUND, hints::HELP]);
            let height = (rows.len() as i32).max(self.choices.len() as i32 + 3);
            let top = rows.start.min(last_row - height).max(0);
            self.draw_box(&mut canvas.region(0, top, canvas.width(), height));
        });
    }

    fn pace(&self) -> Pace {
        if self.settling > 0 || self.pinned > 0 { Pace::Animated } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        page::NEEDS
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
