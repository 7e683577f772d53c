//! How to join, for a room full of people to read.

use arcade::{Canvas, Style};

use crate::party::invitation::Invitation;
use crate::shell::theme::{self, Role};
use crate::shell::view::{logo, text};

/// The minimum height for gaps between the parts.
const ROOMY: i32 = 11;
/// The rows allowed for the code in large letters, even if that is over half of the spare rows.
const LEAST_CODE_ROWS: i32 = 5;

/// One part of the invitation.
enum Part {
    Gap,
    Plain(String, Style),
    /// Words in large letters, and their rows.
    Large(String, Role, i32),
}

impl Part {
    /// Words in large letters, at most `max_rows` high. `None` if they do not fit or the font lacks
    /// a character.
    fn large(canvas: &Canvas, words: String, role: Role, max_rows: i32) -> Option<Self> {
        let is_in_font = words.chars().all(|c| c.is_ascii_alphanumeric() || ".-:/".contains(c));
        let rows = logo::height(canvas, &words, max_rows);
        (is_in_font && rows > 0).then_some(Self::Large(words, role, rows))
    }

    /// The rows that it takes in a width.
    fn rows(&self, width: i32) -> i32 {
        match self {
            Self::Gap => 1,
            Self::Plain(words, _) => text::rows(words, width),
            Self::Large(.., rows) => *rows,
        }
    }
}

/// Draws the join command and the code in the middle of the canvas, with the code and the address
/// again as large as they fit.
pub fn draw(canvas: &mut Canvas, invitation: &Invitation) {
    let (width, height) = (canvas.width(), canvas.height());
    let parts = parts(canvas, invitation);
    let mut y = (height - parts.iter().map(|part| part.rows(width)).sum::<i32>() + 1).max(0) / 2;
    for part in &parts {
        let mut place = canvas.region(0, y, width, part.rows(width).min(height - y));
        match part {
            Part::Gap => {}
            Part::Plain(words, style) => _ = text::centered(&mut place, words, *style),
            Part::Large(words, role, _) => logo::draw_in(&mut place, words, |_| *role),
        }
        y += part.rows(width);
    }
}

/// The parts that fit a canvas, from the top. The code has the first claim to large letters.
fn parts(canvas: &Canvas, invitation: &Invitation) -> Vec<Part> {
    let width = canvas.width();
    let is_roomy = canvas.height() >= ROOMY;
    let fits = |words: &String| text::rows(words, width) == 1;
    let spare =
        |parts: &[Part]| canvas.height() - parts.iter().map(|part| part.rows(width)).sum::<i32>();
    let gap = || is_roomy.then_some(Part::Gap);
    let command = invitation.command();
    let (way, verb, label) = match invitation.web() {
        Some(web) => (web.short_url().to_owned(), "Join at", "Code"),
        None => (command.clone(), "Join with", "Password"),
    };
    let join = Some(format!("{verb} {way}")).filter(fits).unwrap_or(way.clone());

    let mut parts = vec![Part::Plain(join, theme::STRONG)];
    parts.extend(gap());
    parts.push(Part::Plain(format!("{label}: {}", invitation.code), theme::STRONG));
    parts.extend(gap());
    let code_place = parts.len();
    if invitation.web().is_some() {
        let ssh = [format!("Or {command}"), command].into_iter().find(fits);
        parts.extend(ssh.map(|ssh| Part::Plain(ssh, theme::TEXT)));
    }
    let reach =
        invitation.how_to_open.as_ref().map(|how| format!("Only this machine can join. {how}"));
    let reach = reach.map(|words| Part::Plain(words, theme::NOTICE));
    let labelled = Some(format!("Fingerprint: {}", invitation.fingerprint)).filter(fits);
    let fingerprint = Part::Plain(labelled.unwrap_or(invitation.fingerprint.clone()), theme::FAINT);
    for note in reach.into_iter().chain([fingerprint]) {
        if note.rows(width) <= spare(&parts) {
            parts.push(note);
        }
    }

    let code_rows = (spare(&parts) / 2).max(LEAST_CODE_ROWS).min(spare(&parts));
    let code = Part::large(canvas, invitation.code.clone(), Role::Notice, code_rows);
    if let Some(code) = code {
        parts.insert(code_place, code);
        if spare(&parts) > 0 {
            parts.insert(code_place + 1, Part::Gap);
        }
    }
    let address = if invitation.web().is_some() { way } else { invitation.ip().to_string() };
    if let Some(address) = Part::large(canvas, address, Role::Accent, spare(&parts) - 1) {
        parts.splice(1..1, [Part::Gap, address]);
    }
    parts
}
