//! The choice of a replay to watch.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::viewer::{Opener, ReplayViewer};
use crate::games::snake::help::HELP;
use crate::games::snake::replay::{self, Replay};
use crate::games::snake::session::Session;
use crate::shell::dialog::Dialog;
use crate::shell::theme;
use crate::shell::view::text::shortened;
use crate::storage::{platform, printable};

const TITLE: &str = "Snake replays";
/// The most files that are offered.
const MAX_FILES: usize = 6;

/// A dialog of the last round, and the newest `.replay` files in a folder. The viewer takes the
/// place of the menus under it.
pub fn dialog(session: &Session, folder: &Path) -> Dialog {
    let app = &session.app;
    let last = Some(replay::last_path(&app.folders)).filter(|path| platform::is_file(path));
    let found = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = found
        .filter(|path| path.is_file() && path.extension().is_some_and(|e| e == "replay"))
        .collect();
    files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    let named =
        |path: PathBuf| (printable(&path.file_name().unwrap_or_default().to_string_lossy()), path);
    let note = match (&last, files.len()) {
        (None, 0) => "There are none yet. Play a round of snake, and it is kept here.",
        (_, 0) if !platform::HAS_FILES => "The last round is kept here.",
        _ => "The last round, and any .replay files in this folder.",
    };
    let offers = last.map(|path| ("The last round".into(), path)).into_iter();
    let offers = offers.chain(files.into_iter().take(MAX_FILES).map(named));
    let with_offers = offers.fold(
        Dialog::new(app, &HELP, TITLE).line(note, theme::TEXT),
        |dialog, (name, path)| {
            let session = session.clone();
            dialog.choice(shortened(&name, 28), &[], move |cx| match Replay::load(&path) {
                Ok(replay) => {
                    cx.pop();
                    cx.replace(ReplayViewer::new(session.clone(), replay, Opener::Menu));
                }
                Err(error) => cx.replace(
                    Dialog::new(&session.app, &HELP, TITLE).line(error, theme::BAD).or_back(),
                ),
            })
        },
    );
    with_offers.or_back()
}
