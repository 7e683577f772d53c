//! A seat's frames as JSON for the page: the cells that have changed, and nothing to interpret.

use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;

use super::form::FormMessage;
use crate::grid::{
    Attribute, BackBuffer, Canvas, Color, Frame, Glyph, Hotspot, Illustration, Profile, Size, Style,
};
use crate::input::{Event, Seat};
use crate::scene::{Needs, ShownForm, Stepper};

/// The most styles and clusters that are remembered. Beyond that, all start afresh.
const MAX_REMEMBERED: usize = 1 << 14;

/// A style, as [`describe`] gives it.
pub(super) type StyleMessage = (Option<u32>, Option<u32>, u32);

/// One frame. What has not changed since the last is left out.
#[derive(Default, Serialize)]
struct FrameMessage {
    /// The columns and rows of a screen that starts blank, with no styles.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<[usize; 2]>,
    /// Further styles, each as its colours and the bits of its attributes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    styles: Vec<StyleMessage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    controls: Option<Controls>,
    /// The form that stands in place of the cells, or `null` when that goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<Option<FormMessage>>,
}

/// What a frame takes as input, and the room that it needs.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Controls {
    /// The column, row, width and height of each area that takes a click, and whether it holds a key.
    buttons: Vec<(i32, i32, i32, i32, bool)>,
    /// The label and the key of each clickable hint.
    actions: Vec<(String, String)>,
    wants_mouse: bool,
    wants_moves: bool,
    wants_releases: bool,
    least_size: [u16; 2],
}

/// Cells in a row, from a place that is counted row by row, in the style of some number.
#[derive(Serialize)]
#[serde(untagged)]
enum Run {
    /// Characters of one column each.
    Narrow(usize, usize, String),
    /// One glyph, and its columns.
    Glyph(usize, usize, String, usize),
}

/// Turns each of a seat's frames into a message.
pub struct CellDisplay {
    seat: Seat,
    profile: Profile,
    size: Size,
    /// What the page shows, unless it has to start afresh.
    shown: Option<Frame>,
    back: BackBuffer,
    /// The number of each style that the page has been told.
    style_numbers: HashMap<Style, usize>,
    controls: Option<Controls>,
    form: Option<ShownForm>,
    /// The last picture that the page was sent.
    picture: Option<Illustration>,
}

impl CellDisplay {
    /// A display whose first frame is sent whole.
    pub fn new(seat: Seat, profile: Profile, size: Size) -> Self {
        Self {
            seat,
            profile,
            size,
            shown: None,
            back: BackBuffer::new(size),
            style_numbers: HashMap::new(),
            controls: None,
            form: None,
            picture: None,
        }
    }

    /// Takes the window's size, and sends the next frame whole.
    pub fn reset(&mut self, size: Size) {
        let fresh = Self::new(self.seat, self.profile, size);
        *self = Self { form: self.form.take(), picture: self.picture.take(), ..fresh };
    }

    /// Appends the message that brings the page up to date, unless it is.
    pub fn frame(&mut self, stepper: &mut Stepper, out: &mut Vec<u8>) {
        if self.style_numbers.len().max(self.back.state.clusters.count()) > MAX_REMEMBERED {
            self.reset(self.size);
        }
        let mut canvas = self.back.fresh_canvas(self.profile);
        stepper.draw(self.seat, &mut canvas);
        let controls = Controls::of(&mut canvas, stepper.needs(self.seat));
        let mut message = FrameMessage::default();
        match stepper.form(self.seat) {
            Some(form) => message.form = FormMessage::between(self.form.as_ref(), form).map(Some),
            None => {
                message.form = self.form.is_some().then_some(None);
                self.add_cells(&mut message);
                if self.controls.as_ref() != Some(&controls) {
                    message.controls = Some(controls.clone());
                    self.controls = Some(controls);
                }
            }
        }
        self.form = stepper.form(self.seat).cloned();
        let text = serde_json::to_vec(&message).unwrap_or_default();
        if text != b"{}" {
            out.extend(text);
        }
    }

    /// The picture of the last frame, if the page lacks it and has to be sent it now.
    pub fn take_picture(&mut self) -> Option<Illustration> {
        let wanted = self.form.as_ref()?.form.illustration()?;
        (self.picture.replace(wanted.clone()).as_ref() != Some(wanted)).then(|| wanted.clone())
    }

    /// Adds the cells that differ from what is shown.
    fn add_cells(&mut self, message: &mut FrameMessage) {
        let shown = self.shown.take().unwrap_or_else(|| {
            message.size = Some([self.back.frame.width(), self.back.frame.height()]);
            Frame::new(self.size)
        });
        for y in 0..shown.height() {
            if self.back.frame.row(y) != shown.row(y) {
                self.add_row(&shown, y, message);
            }
        }
        self.shown = Some(std::mem::replace(&mut self.back.frame, shown));
    }

    /// Adds the runs of a row that differ from what is shown.
    fn add_row(&mut self, shown: &Frame, y: usize, message: &mut FrameMessage) {
        let row = self.back.frame.row(y);
        // The cells of the last narrow run, and its style.
        let mut open: Option<(Range<usize>, Style)> = None;
        for x in (0..row.width()).filter(|&x| row.cell(x) != shown.row(y).cell(x)) {
            let cell = row.cell(x).as_text();
            if cell.glyph == Glyph::TAIL {
                continue;
            }
            let count = self.style_numbers.len();
            let style = *self.style_numbers.entry(cell.style).or_insert_with(|| {
                message.styles.push(describe(cell.style));
                count
            });
            let place = y * row.width() + x;
            let cluster = cell.glyph.cluster_number().map(|n| self.back.state.clusters.text(n));
            if cluster.is_some() || cell.glyph.width() > 1 {
                let text = cluster.map_or_else(|| cell.glyph.char().into(), String::from);
                message.runs.push(Run::Glyph(place, style, text, cell.glyph.width()));
                continue;
            }
            match (message.runs.last_mut(), &mut open) {
                (Some(Run::Narrow(.., text)), Some((cells, style)))
                    if cells.end == x && *style == cell.style =>
                {
                    text.push(cell.glyph.char());
                    cells.end += 1;
                }
                _ => {
                    message.runs.push(Run::Narrow(place, style, cell.glyph.char().into()));
                    open = Some((x..x + 1, cell.style));
                }
            }
        }
    }
}

impl Controls {
    /// The controls of a frame that has just been drawn.
    fn of(canvas: &mut Canvas, Needs { size, modes }: Needs) -> Self {
        let buttons = canvas.hotspots().iter().map(|Hotspot { area, event }| {
            (area.x, area.y, area.width, area.height, matches!(event, Event::Key(_)))
        });
        let buttons = buttons.collect();
        let actions = canvas.actions().iter().map(|one| (one.label.clone(), one.key.to_string()));
        Self {
            buttons,
            actions: actions.collect(),
            wants_mouse: modes.mouse,
            wants_moves: modes.pointer,
            wants_releases: modes.releases,
            least_size: [size.width, size.height],
        }
    }
}

/// A style's colours as `0xRRGGBB` unless they are the default, and a bit for each of its attributes.
pub(super) fn describe(style: Style) -> StyleMessage {
    let number = |color: Color| color.rgb().map(|[r, g, b]| u32::from_be_bytes([0, r, g, b]));
    let attributes = (0..).zip(Attribute::ALL).filter(|&(_, attribute)| style.has(attribute));
    (number(style.foreground()), number(style.background()), attributes.map(|(n, _)| 1 << n).sum())
}

#[cfg(test)]
mod tests;
