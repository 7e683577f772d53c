//! A seat's form as JSON for the page.

use serde::Serialize;

use super::cells::{StyleMessage, describe};
use crate::grid::{FormPart, PartKind};
use crate::scene::ShownForm;

/// A form. Its body is left out if that has not changed, since a timer in the status often has.
#[derive(Serialize)]
pub struct FormMessage {
    screen: u32,
    subject: u32,
    base: StyleMessage,
    accent: StyleMessage,
    actions: Vec<String>,
    status: Vec<PartMessage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<PartMessage>>,
}

/// One part.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PartMessage {
    #[serde(flatten)]
    kind: KindMessage,
    label: String,
    text: String,
    value: String,
    style: StyleMessage,
    label_style: StyleMessage,
    is_filled: bool,
}

/// What a part is.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", tag = "kind")]
enum KindMessage {
    Status,
    Bar { share: f32 },
    Paragraph,
    Code,
    Row,
    Score { share: f32 },
    Button { is_enabled: bool },
    Field { limit: usize },
    Picture { id: u32, size: (usize, usize) },
    Gap,
}

impl FormMessage {
    /// The message that turns the form that a page has into another, unless they are the same.
    pub fn between(old: Option<&ShownForm>, new: &ShownForm) -> Option<Self> {
        if old.is_some_and(|old| old.form == new.form && old.screen == new.screen) {
            return None;
        }
        let has_body = old.is_some_and(|old| old.form.parts == new.form.parts);
        let described = |parts: &[FormPart]| parts.iter().map(PartMessage::of).collect();
        Some(Self {
            screen: new.screen,
            subject: new.subject,
            base: describe(new.form.base),
            accent: describe(new.form.accent),
            actions: new.actions.iter().map(|action| action.label.clone()).collect(),
            status: described(&new.form.status),
            parts: (!has_body).then(|| described(&new.form.parts)),
        })
    }
}

impl PartMessage {
    /// The message for a part.
    fn of(part: &FormPart) -> Self {
        let kind = match part.kind {
            PartKind::Status => KindMessage::Status,
            PartKind::Bar(share) => KindMessage::Bar { share },
            PartKind::Paragraph => KindMessage::Paragraph,
            PartKind::Code => KindMessage::Code,
            PartKind::Row => KindMessage::Row,
            PartKind::Score(share) => KindMessage::Score { share },
            PartKind::Button(ref event) => KindMessage::Button { is_enabled: event.is_some() },
            PartKind::Field(limit) => KindMessage::Field { limit },
            PartKind::Picture(ref picture) => {
                KindMessage::Picture { id: picture.id(), size: picture.size() }
            }
            PartKind::Gap => KindMessage::Gap,
        };
        Self {
            kind,
            label: part.label.clone(),
            text: part.text.clone(),
            value: part.value.clone(),
            style: describe(part.style),
            label_style: describe(part.label_style),
            is_filled: part.is_filled,
        }
    }
}
