//! How far the player has come, and how well they did on the way.

use arcade::Profile;

use super::{Campaign, MODES, STAGES, STARS, title};
use crate::games::snake::records;
use crate::shell::app::App;
use crate::shell::hall_of_fame::{StageRow, StageTable};

/// The best that has been done on a stage that is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageProgress {
    pub score: u64,
    pub stars: usize,
    /// The fewest moves. A release that had no stars kept none.
    pub moves: Option<usize>,
}

impl StageProgress {
    /// Its stars as a terminal can show them, such as `★★☆`.
    pub fn stars_text(self, profile: Profile) -> String {
        let [won, missing] = if profile.has_block_elements() { ['★', '☆'] } else { ['*', '-'] };
        (0..STARS.len()).map(|star| if star < self.stars { won } else { missing }).collect()
    }
}

/// Each stage that so many people have reached, with their progress if they have cleared it.
pub fn reached(app: &App, people: usize) -> Vec<Option<StageProgress>> {
    let scores = app.scores.table().unwrap_or_default();
    let records = records::read(app);
    let progress = |place| {
        let campaign = Campaign::at(people, place);
        let record = records.stage(campaign);
        Some(StageProgress {
            score: scores.of(&campaign.score_key()).first()?.score,
            stars: record.map_or(1, |record| record.stars.min(STARS.len())),
            moves: record.map(|record| record.moves),
        })
    };
    let mut stages: Vec<_> = (0..STAGES.len()).map(progress).collect();
    stages.truncate(stages.iter().rposition(Option::is_some).map_or(1, |last| last + 2));
    stages
}

/// The campaigns for one and for two, as the hall of fame shows them.
pub fn stage_tables(app: &App) -> Vec<StageTable> {
    let row = |(progress, (id, _)): (Option<StageProgress>, &(&str, &str))| {
        let progress = progress?;
        Some(StageRow {
            name: title(id),
            stars: progress.stars_text(app.profile()),
            moves: progress.moves,
            score: progress.score,
        })
    };
    let table = |(people, mode)| StageTable {
        mode,
        rows: reached(app, people).into_iter().zip(STAGES).filter_map(row).collect(),
    };
    (1..).zip(MODES).map(table).collect()
}
