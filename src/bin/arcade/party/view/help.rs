//! The pages of text that one seat can open: the help, and what was skipped in the host's files.

use arcade::ui::Extent;
use arcade::{Canvas, Key};

use super::Viewer;
use crate::party::game::PartyGame;
use crate::party::keys::hint;
use crate::shell::theme;
use crate::shell::view::passage::{Paragraph, Passage};
use crate::shell::view::{hints, page};
use crate::storage::FileError;

/// The most columns of the text.
const WIDTH: i32 = 76;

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
pub fn draw(canvas: &mut Canvas, viewer: Viewer, game: &dyn PartyGame) -> Extent {
    let viewer = Viewer { hints: &[hints::BACK], ..viewer };
    let keys = match viewer.guest {
        None => HOST_KEYS,
        Some(_) if viewer.roster.is_in_charge(viewer.seat) => LEADER_KEYS,
        Some(_) => GUEST_KEYS,
    };
    let mut passage = Passage::default();
    for (key, meaning) in keys {
        passage.push(
            Paragraph::new(*meaning, theme::TEXT).labelled(&format!("{key:7}"), theme::ACCENT),
        );
    }
    passage.gap().text(game.title(), theme::NOTICE).text(game.help(viewer.seat), theme::TEXT);
    passage.gap().text("Joining again", theme::NOTICE).text(rejoining(&viewer), theme::TEXT);
    if viewer.guest.is_none() {
        let invitation = viewer.invitation;
        passage.gap().text("Joining", theme::NOTICE);
        invitation.web().iter().for_each(|web| _ = passage.text(&*web.url, theme::TEXT));
        passage.text(invitation.command(), theme::TEXT);
        passage.text(invitation.alternatives().unwrap_or_default(), theme::TEXT);
        passage.text(format!("Fingerprint: {}", invitation.fingerprint), theme::TEXT);
    }
    let mut body = viewer.page(canvas, "Help");
    passage.draw_under_logo(&mut page::column(&mut body, WIDTH), "HELP", viewer.scroll)
}

/// Draws what was wrong with the host's files.
pub fn draw_warnings(canvas: &mut Canvas, viewer: Viewer, game: &dyn PartyGame) -> Extent {
    let viewer = Viewer { hints: &[hint("Enter", Key::Enter, "go on")], trouble: None, ..viewer };
    let mut passage = Passage::default();
    passage.text("Skipped rows will not be asked.", theme::NOTICE).gap();
    for warning in game.file_warnings() {
        let file = warning.file.rsplit('/').next().unwrap_or_default().into();
        passage.text(FileError { file, ..warning }.to_string(), theme::TEXT).optional_gap();
    }
    let mut body = viewer.page(canvas, "Your questions");
    passage.draw_under_logo(&mut page::column(&mut body, WIDTH), "SKIPPED", viewer.scroll)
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
            "If you drop, join as {} again, with {} as the code or password, to get your score back.",
            guest.name_to_rejoin(),
            guest.personal_code,
        ),
    }
}
