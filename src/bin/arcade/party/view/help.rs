//! The pages of text that one seat can open: the help, and what was skipped in the host's files.

use arcade::{Canvas, Key};

use super::Viewer;
use crate::party::game::PartyGame;
use crate::party::keys::hint;
use crate::shell::theme;
use crate::shell::view::{hints, page};
use crate::storage::FileError;

const HOST_KEYS: &[(&str, &str)] = &[
    ("Enter", "Start, and go to the next screen"),
    ("a", "In the lobby, show this machine's next address"),
    ("p", "Pause or resume"),
    ("c", "Close the question or round now"),
    ("v", "Void the question, so that it counts for nobody"),
    ("e", "End the game, and show the final scores"),
    ("g", "Rename or remove a guest, or release their name"),
    ("x", "Lock the room to newcomers, or unlock it"),
    ("q", "Leave. On the server's own terminal, stop the server"),
];
const LEADER_KEYS: &[(&str, &str)] =
    &[("Enter", "Start, and skip to the next screen"), ("q", "Leave"), ("F1", "Leave at once")];
const GUEST_KEYS: &[(&str, &str)] = &[("q", "Leave"), ("F1", "Leave at once")];

/// Draws the help for a seat.
pub fn draw(canvas: &mut Canvas, viewer: Viewer, game: &dyn PartyGame) {
    let viewer = Viewer { hints: &[hints::BACK], ..viewer };
    let keys = match viewer.guest {
        None => HOST_KEYS,
        Some(guest) if guest.is_touch => &[],
        Some(_) if viewer.roster.is_in_charge(viewer.seat) => LEADER_KEYS,
        Some(_) => GUEST_KEYS,
    };
    let mut form = page::form();
    for (key, meaning) in keys {
        form.row(&format!("{key:7}"), meaning, theme::TEXT);
    }
    let mut add = |heading: &str, text: &str| {
        form.gap().row("", heading, theme::NOTICE).row("", text, theme::TEXT);
    };
    add(game.title(), game.help(viewer.guest));
    add("Joining again", &rejoining(&viewer));
    if viewer.guest.is_none() {
        let invitation = viewer.invitation;
        let lines = [
            invitation.web().map(|web| web.url.clone()),
            Some(invitation.command()),
            invitation.alternatives(),
            Some(format!("Fingerprint: {}", invitation.fingerprint)),
        ];
        add("Joining", &Vec::from_iter(lines.into_iter().flatten()).join("\n"));
    }
    viewer.show(canvas, "Help", "HELP", form);
}

/// Draws what was wrong with the host's files.
pub fn draw_warnings(canvas: &mut Canvas, viewer: Viewer, game: &dyn PartyGame) {
    let viewer = Viewer { hints: &[hint("Enter", Key::Enter, "go on")], trouble: None, ..viewer };
    let mut form = page::form();
    form.row("", "Skipped rows will not be asked.", theme::NOTICE);
    for warning in game.file_warnings() {
        let file = warning.file.rsplit('/').next().unwrap_or_default().into();
        form.gap().row("", &FileError { file, ..warning }.to_string(), theme::TEXT);
    }
    viewer.show(canvas, "Your questions", "SKIPPED", form);
}

/// How a guest who drops gets their score back.
fn rejoining(viewer: &Viewer) -> String {
    match viewer.guest {
        None => {
            "A page comes back by itself. Over ssh or on another device, a guest gives the same \
            name and the personal code from their screen. If they have lost it, release their name."
                .into()
        }
        Some(guest) => format!(
            "A page comes back by itself. Over ssh or on another device, join as {} with your \
            personal code, {}.",
            guest.name_to_rejoin(),
            guest.personal_code,
        ),
    }
}
