//! How to join, for a room full of people to read.

use arcade::{Canvas, Style};

use super::large_text::LargeText;
use crate::party::invitation::{Invitation, NAME};
use crate::shell::theme::{self, Role};
use crate::shell::view::text;

/// The rows from which there can be gaps between the parts, and a footnote.
const ROOMY: i32 = 9;
/// The rows of the smallest large letters.
const LARGE_ROWS: i32 = 4;

/// One part of the invitation.
enum Part<'a> {
    Gap,
    Plain(String, Style),
    /// A line of the command, whose text says where the guest's name is.
    Command(LargeText<'a>, &'a str),
    Code(LargeText<'a>),
}

impl Part<'_> {
    /// The rows that it takes in a width.
    fn rows(&self, width: i32) -> i32 {
        match self {
            Self::Gap => 1,
            Self::Plain(words, _) => text::rows(words, width),
            Self::Command(large, _) | Self::Code(large) => large.rows(),
        }
    }
}

/// Draws the join command and the code in the middle of the canvas, as large as they fit.
pub fn draw(canvas: &mut Canvas, invitation: &Invitation) {
    let (width, height, command) = (canvas.width(), canvas.height(), invitation.command());
    let [roomy, tight] =
        [height >= ROOMY, false].map(|gaps| parts(canvas, invitation, &command, gaps));
    let has_large_command =
        |parts: &[Part]| parts.iter().any(|part| matches!(part, Part::Command(..)));
    let parts = if has_large_command(&tight) && !has_large_command(&roomy) { tight } else { roomy };
    let mut y = (height - parts.iter().map(|part| part.rows(width)).sum::<i32>() + 1).max(0) / 2;
    for part in &parts {
        match part {
            Part::Gap => {}
            Part::Plain(words, style) => {
                text::centered(&mut canvas.region(0, y, width, height - y), words, *style);
            }
            Part::Command(large, words) => {
                let name = words.find(NAME).map_or(0..0, |start| start..start + NAME.len());
                let role = |place| if name.contains(&place) { Role::Good } else { Role::Accent };
                large.draw(canvas, y, |place| role(place).color());
            }
            Part::Code(large) => large.draw(canvas, y, |_| Role::Notice.color()),
        }
        y += part.rows(width);
    }
}

/// The parts that fit a canvas, from the top. The code has the first claim to large letters.
fn parts<'a>(
    canvas: &Canvas,
    invitation: &'a Invitation,
    command: &'a str,
    has_gaps: bool,
) -> Vec<Part<'a>> {
    let width = canvas.width();
    let fits = |words: &String| text::rows(words, width) == 1;
    let spare =
        |parts: &[Part]| canvas.height() - parts.iter().map(|part| part.rows(width)).sum::<i32>();
    let gap = || has_gaps.then_some(Part::Gap);
    let join = Some(format!("Join with {command}")).filter(fits).unwrap_or(command.into());
    let note = Some(footnote(invitation)).filter(|note| canvas.height() >= ROOMY && fits(note));

    let mut parts = vec![Part::Plain(join, theme::STRONG)];
    parts.extend(gap());
    parts.push(Part::Plain(format!("Password: {}", invitation.code), theme::STRONG));
    parts.extend(gap());
    let code_place = parts.len();
    parts.extend(note.map(|note| Part::Plain(note, theme::FAINT)));
    let rows = (spare(&parts) * 2 / 5).max(LARGE_ROWS).min(spare(&parts));
    let code = LargeText::fit(canvas, &invitation.code, rows).map(Part::Code);
    parts.splice(code_place..code_place, code);
    let lines = large_lines(canvas, command, spare(&parts) - i32::from(has_gaps));
    if !lines.is_empty() {
        let lines = lines.into_iter().map(|(large, words)| Part::Command(large, words));
        parts.splice(1..1, gap().into_iter().chain(lines));
    }
    parts
}

/// What else the host has to know or to show.
fn footnote(invitation: &Invitation) -> String {
    match invitation.address.ip().is_loopback() {
        true => "Only this machine can join.".into(),
        false => format!("Fingerprint: {}", invitation.fingerprint),
    }
}

/// The command in large letters on one line, or else on two of one size, or else not at all.
fn large_lines<'a>(canvas: &Canvas, command: &'a str, rows: i32) -> Vec<(LargeText<'a>, &'a str)> {
    let one = || Some(vec![(LargeText::fit(canvas, command, rows)?, command)]);
    let two = || {
        let (start, end) = command.rsplit_once(' ')?;
        let second = LargeText::fit(canvas, end, rows / 2)?;
        let first = LargeText::fit(canvas, start, second.rows())?;
        Some(vec![(first, start), (second, end)])
    };
    let sizes = [two(), one()].into_iter().flatten();
    sizes.max_by_key(|lines| lines[0].0.rows()).unwrap_or_default()
}
