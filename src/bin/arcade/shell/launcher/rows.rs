//! What the launcher offers.

use arcade::Canvas;

use super::hosting::{self, PartyRequest};
use crate::shell::app::App;
use crate::shell::game_entry::{Preview, PreviewMaker};
use crate::shell::hall_of_fame::{Contest, HallOfFame};
use crate::shell::run::{SceneMaker, maker};
use crate::shell::settings::SettingsPage;
use crate::shell::theme;
use crate::shell::view::{logo, page, text};
use crate::storage::{BeforeTerminal, platform};

/// The most columns of a table in the preview's place.
const TABLE_WIDTH: i32 = 60;

/// One row of the launcher.
pub struct LauncherRow {
    pub name: &'static str,
    pub description: &'static str,
    pub preview: PreviewMaker,
    /// The scene that it opens. `None` for Quit.
    pub open: Option<SceneMaker>,
}

/// All rows: the games, then hosting, the hall of fame, the settings and Quit.
pub fn all(app: &App, party: &PartyRequest, before: &BeforeTerminal) -> Vec<LauncherRow> {
    let row = |name, description, preview, open| LauncherRow { name, description, preview, open };
    let games = app.games.iter().map(|game| {
        row(game.name, game.description, game.preview, Some((game.prepare)(app, before)))
    });
    let for_party = app.clone();
    let for_hall = app.clone();
    let for_settings = app.clone();
    let party = party.clone();
    let host = row(
        "Host a party",
        "Friends join from a phone or with ssh.",
        |_| Box::new(WordPreview("PARTY")),
        Some(maker(move || hosting::dialog(&for_party, &party, &hosting::QuizPlan::default()))),
    );
    let quit = row("Quit", "Back to the shell.", |_| Box::new(WordPreview("BYE")), None);
    let others = [
        row(
            "Hall of fame",
            "The ten best scores of each contest.",
            best_scores,
            Some(maker(move || HallOfFame::new(&for_hall))),
        ),
        row(
            "Settings",
            "The theme, sound, motion, your name and your keys.",
            |app| Box::new(TablePreview(SettingsPage::new(app).summary())),
            Some(maker(move || SettingsPage::new(&for_settings))),
        ),
    ];
    let [host, quit] = [host, quit].map(|row| platform::HAS_FILES.then_some(row));
    games.chain(host).chain(others).chain(quit).collect()
}

/// A preview of the best score of each contest.
fn best_scores(app: &App) -> Box<dyn Preview> {
    let best = |contest: &Contest| (contest.title(), contest.places[0].score.clone());
    match Contest::all(app).unwrap_or_default().as_slice() {
        [] => Box::new(WordPreview("TOP 10")),
        contests => Box::new(TablePreview(contests.iter().map(best).collect())),
    }
}

/// A preview that is one word in large letters.
struct WordPreview(&'static str);

impl Preview for WordPreview {
    fn draw(&self, canvas: &mut Canvas) {
        logo::draw(canvas, self.0);
    }
}

/// A preview that is as many labels and values as fit.
struct TablePreview(Vec<(String, String)>);

impl Preview for TablePreview {
    fn draw(&self, canvas: &mut Canvas) {
        let rows = page::menu_rows(self.0.len(), canvas.height());
        let spacing = if rows > self.0.len() as i32 { 2 } else { 1 };
        let mut table = canvas.centered((canvas.width() - 4).min(TABLE_WIDTH), rows);
        for (y, (label, value)) in (0..rows).step_by(spacing).zip(&self.0) {
            text::labelled(&mut table, y, (label, theme::TEXT), (value, theme::NOTICE));
        }
    }
}
