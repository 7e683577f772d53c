//! What a form holds. It is here because a canvas carries it, and `ui` lays it out.

use super::{Canvas, Color, DrawnText, Illustration, Rect, Style};
use crate::input::{Event, Key};

/// A screen for reading and choosing. A browser shows it as an ordinary page, and a terminal draws
/// it in cells. Its text is never markup.
///
/// The engine scrolls it and keeps what is typed, and the scene gets only a button's event or
/// [`Event::Text`]. On a terminal, the arrows and Enter reach buttons that send something other than
/// a key. In a browser, the frame's clickable [hints](crate::ui::hints) become buttons under it.
///
/// ```
/// use arcade::ui::Form;
/// use arcade::{Canvas, Color, Event, Style};
///
/// fn draw(canvas: &mut Canvas) {
///     let mut form = Form::new(Style::new().fg(Color::CYAN));
///     form.status("Round 1", "Score 0", Style::new());
///     form.paragraph("What is the drawing?", Style::new().bold());
///     form.field("Your guess", 20);
///     form.button("", "Give up", Style::new().reverse(), Event::Pick(0));
///     form.show(canvas);
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// The colours of plain text and of the page.
    pub(crate) base: Style,
    pub(crate) accent: Style,
    /// The lines that stay at the top.
    pub(crate) status: Vec<FormPart>,
    pub(crate) parts: Vec<FormPart>,
}

/// One line of a form's status, or one part of its body.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FormPart {
    pub kind: PartKind,
    /// What stands before the text, and at the far side of it.
    pub label: String,
    pub text: String,
    pub value: String,
    pub style: Style,
    pub label_style: Style,
    /// Whether the style has a background of its own, which a theme would hide.
    pub is_filled: bool,
}

/// What a part is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PartKind {
    Status,
    /// With how full it is, from 0 to 1.
    Bar(f32),
    Paragraph,
    Code,
    Row,
    Score(f32),
    /// With its event, unless it is disabled.
    Button(Option<Event>),
    /// With the most characters that it takes.
    Field(usize),
    Picture(Illustration),
    Gap,
}

/// A clickable hint, which a browser shows as a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub label: String,
    pub key: Key,
}

impl Form {
    /// An empty form, whose labels, field and scroll bar are in the style `accent`.
    pub fn new(accent: Style) -> Self {
        Self { base: Style::new(), accent, status: Vec::new(), parts: Vec::new() }
    }

    /// Adds a line that stays at the top, with a text at each end. With no `right`, `left` is centred.
    pub fn status(&mut self, left: &str, right: &str, style: Style) -> &mut Self {
        self.status
            .push(FormPart { value: right.into(), ..self.part(PartKind::Status, left, style) });
        self
    }

    /// Adds a bar to the status, such as a timer, which is full by a share from 0 to 1.
    pub fn bar(&mut self, share: f32, value: &str, style: Style) -> &mut Self {
        let bar = self.part(PartKind::Bar(within_one(share)), "", style);
        self.status.push(FormPart { value: value.into(), ..bar });
        self
    }

    /// Adds centred text that wraps. In a style that has a background, it is a banner.
    pub fn paragraph(&mut self, text: &str, style: Style) -> &mut Self {
        self.add(self.part(PartKind::Paragraph, text, style))
    }

    /// Adds text that keeps its lines and its indents.
    pub fn code(&mut self, text: &str, style: Style) -> &mut Self {
        self.add(self.part(PartKind::Code, &text.replace('\t', "    "), style))
    }

    /// Adds text that starts at the margin, and wraps beside a label, which may be empty.
    pub fn row(&mut self, label: &str, text: &str, style: Style) -> &mut Self {
        self.add(FormPart { label: label.into(), ..self.part(PartKind::Row, text, style) })
    }

    /// Adds a row of a chart: a label, a text, a bar that is full by a share from 0 to 1, and a value.
    pub fn score(
        &mut self,
        label: &str,
        text: &str,
        share: f32,
        value: &str,
        style: Style,
    ) -> &mut Self {
        let score = self.part(PartKind::Score(within_one(share)), text, style);
        self.add(FormPart { label: label.into(), value: value.into(), ..score })
    }

    /// Adds a button that sends an event, or with `None` a disabled one. Its label may name its key.
    /// On a terminal, a click needs [`Needs::mouse`](crate::Needs::mouse).
    pub fn button(
        &mut self,
        label: &str,
        text: &str,
        style: Style,
        event: impl Into<Option<Event>>,
    ) -> &mut Self {
        let button = self.part(PartKind::Button(event.into()), text, style);
        self.add(FormPart { label: label.into(), ..button })
    }

    /// Adds a field for a line of at most `limit` characters, which comes as [`Event::Text`]. It
    /// takes every key that types or edits. A form has one field, so a second is left out.
    pub fn field(&mut self, placeholder: &str, limit: usize) -> &mut Self {
        if self.field_limit().is_some() {
            return self;
        }
        self.add(self.part(PartKind::Field(limit), placeholder, Style::new()))
    }

    /// Adds a picture, as large as the other parts allow, with words for those who cannot see it. A
    /// form has one picture, so a second is left out.
    pub fn picture(&mut self, picture: &Illustration, description: &str) -> &mut Self {
        if self.illustration().is_some() {
            return self;
        }
        self.add(self.part(PartKind::Picture(picture.clone()), description, Style::new()))
    }

    /// Adds a blank line.
    pub fn gap(&mut self) -> &mut Self {
        self.add(self.part(PartKind::Gap, "", Style::new()))
    }

    /// Makes this the seat's form for one frame. A terminal draws it over the canvas once the scene
    /// has drawn, and a browser shows it in place of all the cells. Of several, the last takes the
    /// input. [`Canvas::restyle`] changes its styles too.
    ///
    /// A tap counts only while the form is the same up to its last button or field, so put what
    /// changes often in the status or at the end.
    pub fn show(self, canvas: &mut Canvas) {
        canvas.state.forms.push((self, canvas.clip));
    }

    /// The most characters of its field, if it has one.
    pub(crate) fn field_limit(&self) -> Option<usize> {
        self.parts.iter().find_map(|part| match part.kind {
            PartKind::Field(limit) => Some(limit),
            _ => None,
        })
    }

    /// Its picture, if it has one.
    pub(crate) fn illustration(&self) -> Option<&Illustration> {
        self.parts.iter().find_map(|part| match &part.kind {
            PartKind::Picture(picture) => Some(picture),
            _ => None,
        })
    }

    /// The place and the event of each button that is enabled.
    pub(crate) fn buttons(&self) -> impl Iterator<Item = (usize, &Event)> {
        self.parts.iter().enumerate().filter_map(|(place, part)| match &part.kind {
            PartKind::Button(event) => Some((place, event.as_ref()?)),
            _ => None,
        })
    }

    /// The parts up to the last button or field.
    pub(crate) fn controls(&self) -> &[FormPart] {
        let is_control =
            |part: &FormPart| matches!(part.kind, PartKind::Button(_) | PartKind::Field(_));
        &self.parts[..self.parts.iter().rposition(is_control).map_or(0, |last| last + 1)]
    }

    /// A part with no label or value.
    fn part(&self, kind: PartKind, text: &str, style: Style) -> FormPart {
        FormPart {
            kind,
            label: String::new(),
            text: text.into(),
            value: String::new(),
            style,
            label_style: if style == Style::new() { self.accent } else { style.bold() },
            is_filled: style.background() != Color::Default || style == style.reverse(),
        }
    }

    /// Adds a part to the body.
    fn add(&mut self, part: FormPart) -> &mut Self {
        self.parts.push(part);
        self
    }
}

impl Canvas<'_> {
    /// Takes the forms that have been shown, each with its area.
    pub(crate) fn take_forms(&mut self) -> Vec<(Form, Rect)> {
        std::mem::take(&mut self.state.forms)
    }

    /// Where the canvas lies in the window, if none of it is clipped.
    pub(crate) fn whole_area(&self) -> Option<Rect> {
        (self.area == self.clip).then_some(self.area)
    }

    /// Notes that a form covers the canvas on purpose, so that a test does not miss the text there.
    pub(crate) fn cover_texts(&mut self) {
        let is_clear = |text: &DrawnText| !self.clip.contains(text.start.0, text.start.1);
        self.state.texts.iter_mut().for_each(|texts| texts.retain(is_clear));
    }

    /// The clickable hints of this frame, which are kept only for a browser.
    pub(crate) fn actions(&mut self) -> &mut Vec<Action> {
        &mut self.state.actions
    }

    /// Changes the styles of each form that lies within the canvas.
    pub(super) fn restyle_forms(&mut self, mut change: impl FnMut(Style) -> Style) {
        let forms = self.state.forms.iter_mut();
        for (form, _) in forms.filter(|(_, area)| self.clip.overlap(*area) == *area) {
            let parts = form.status.iter_mut().chain(&mut form.parts);
            let styles = parts.flat_map(|part| [&mut part.style, &mut part.label_style]);
            for style in styles.chain([&mut form.base, &mut form.accent]) {
                *style = change(*style);
            }
        }
    }
}

/// A share from 0 to 1. NaN is 0.
fn within_one(share: f32) -> f32 {
    if share > 0.0 { share.min(1.0) } else { 0.0 }
}
