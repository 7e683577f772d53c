//! The screen of the ten best scores of each contest, and of the best on each stage of a campaign.

use arcade::ui::{Hint, Menu};
use arcade::{Canvas, Context, Event, Key, Scene};

use super::app::App;
use super::view::{hints, logo, page, text};
use super::{help, keys, theme, words};
use crate::storage::printable;
use crate::storage::scores::{PLACES, ScoreEntry, Totals};

/// The columns of the scores, and the most of the list of contests beside them.
const TABLE_WIDTH: i32 = 38;
const LIST_WIDTH: i32 = 56;
/// The fewest columns in which that list is of use.
const LEAST_LIST_WIDTH: i32 = 30;
/// The rows of a contest: its name on two, its scores and its game's totals.
const ROWS: i32 = PLACES as i32 + 4;

const HINTS: [Hint; 4] = [Hint::new("↑↓", "contest"), hints::BACK, hints::SOUND, hints::HELP];

/// The scores of one key, in words.
pub struct Contest {
    pub game: String,
    mode: String,
    pub label: String,
    pub places: Vec<Place>,
    totals: Totals,
}

/// One score, in words.
pub struct Place {
    pub score: String,
    name: String,
    date: String,
}

impl Contest {
    /// Every contest that has a score, in the order of the games, or why none can be read.
    pub fn all(app: &App) -> Result<Vec<Self>, String> {
        let table = app.scores.table().map_err(|error| error.to_string())?;
        let place_of = |entries: &&[ScoreEntry]| {
            app.games.iter().position(|game| game.command == entries[0].score_key.game)
        };
        let mut contests: Vec<_> = table.contests().collect();
        contests.sort_by_key(place_of);
        let in_words = |entries: &[ScoreEntry]| {
            let game = &app.games[place_of(&entries)?];
            let score_key = &entries[0].score_key;
            let known = |text: &Option<String>| printable(text.as_deref().unwrap_or_default());
            let place = |entry: &ScoreEntry| Place {
                score: words::spelled((game.score_text)(score_key, entry.score), app.profile()),
                name: known(&entry.name),
                date: known(&entry.date),
            };
            Some(Self {
                game: game.name.into(),
                mode: score_key.mode.clone(),
                label: printable(&(game.contest_label)(score_key)),
                places: entries.iter().take(PLACES).map(place).collect(),
                totals: table.totals.get(game.command).copied().unwrap_or_default(),
            })
        };
        Ok(contests.into_iter().filter_map(in_words).collect())
    }

    /// The game and the label.
    pub fn title(&self) -> String {
        format!("{}: {}", self.game, self.label)
    }

    /// Draws the scores between the contest's name and the game's totals.
    fn draw(&self, canvas: &mut Canvas) {
        let width = canvas.width();
        canvas.text_centered(0, &self.game, theme::NOTICE);
        canvas.text_centered(1, text::shortened(&self.label, width), theme::STRONG);
        let spacing = (canvas.height() - 4) / PLACES as i32;
        for number in 0..PLACES {
            let y = 2 + spacing / 2 + number as i32 * spacing;
            canvas.text_right(2, y, number + 1, theme::FAINT);
            let Some(Place { score, name, date }) = self.places.get(number) else {
                canvas.put(3, y, '·', theme::FAINT);
                continue;
            };
            let style = if number == 0 { theme::NOTICE } else { theme::TEXT };
            canvas.text_right(width, y, text::shortened(date, 10), theme::FAINT);
            text::labelled(
                &mut canvas.region(3, y, width - 14, 1),
                0,
                (name, style),
                (score, style),
            );
        }
        if let Totals { played: played @ 1.., won } = self.totals {
            let played = words::counted(played as usize, "game", "games");
            let totals = format_args!("{played} in all, {won} won");
            canvas.text_centered(canvas.height() - 1, totals, theme::FAINT);
        }
    }
}

/// All the contests of one mode, which are the stages of a campaign.
pub struct StageTable {
    pub mode: &'static str,
    pub rows: Vec<StageRow>,
}

/// The best that has been done on one stage.
pub struct StageRow {
    pub name: String,
    pub stars: String,
    pub moves: Option<usize>,
    pub score: u64,
}

impl StageTable {
    /// Draws the stages under a heading. If they do not all fit, it draws one part of them, counted
    /// round and round, and says how to see the next.
    fn draw(&self, canvas: &mut Canvas, part: usize) {
        let width = canvas.width();
        let fits = (self.rows.len() as i32) < canvas.height();
        let room = (canvas.height() - if fits { 1 } else { 2 }).max(1) as usize;
        canvas.text(0, 0, words::capitalized(self.mode), theme::NOTICE);
        canvas.text_right(width, 0, "Stars Moves Score", theme::FAINT);
        let rows = self.rows.chunks(room).cycle().nth(part).unwrap_or_default();
        for (y, StageRow { name, stars, moves, score }) in (1..).zip(rows) {
            let moves = moves.map_or("·".into(), |moves| moves.to_string());
            canvas.text(0, y, text::shortened(name, width - 17), theme::TEXT);
            canvas.text_right(width - 12, y, stars, theme::NOTICE);
            canvas.text_right(width - 6, y, moves, theme::TEXT);
            canvas.text_right(width, y, score, theme::TEXT);
        }
        if !fits {
            canvas.text_centered(canvas.height() - 1, "Space shows the rest", theme::FAINT);
        }
    }
}

/// What one row of the hall's list shows.
enum HallPage {
    Contest(Contest),
    Stages { game: String, table: StageTable },
}

impl HallPage {
    /// A page for each contest, but only one for all those that a game puts in a table.
    fn all(app: &App) -> Result<Vec<Self>, String> {
        let mut pages = Vec::from_iter(Contest::all(app)?.into_iter().map(Self::Contest));
        for game in app.games {
            for table in (game.stage_tables)(app) {
                let is_stage = |page: &Self| matches!(page, Self::Contest(contest) if contest.game == game.name && contest.mode == table.mode);
                if let Some(first) = pages.iter().position(is_stage) {
                    pages.retain(|page| !is_stage(page));
                    pages.insert(first, Self::Stages { game: game.name.into(), table });
                }
            }
        }
        Ok(pages)
    }

    /// Its row in the list.
    fn title(&self) -> String {
        match self {
            Self::Contest(contest) => contest.title(),
            Self::Stages { game, table } => format!("{game}: {}", words::capitalized(table.mode)),
        }
    }
}

/// The contests, one at a time.
pub struct HallOfFame {
    app: App,
    pages: Result<Vec<HallPage>, String>,
    list: Menu,
    /// Which part of a table that is too long shows.
    part: usize,
}

impl HallOfFame {
    /// The hall at its first contest.
    pub fn new(app: &App) -> Self {
        let pages = HallPage::all(app);
        let list = Menu::new(pages.iter().flatten().map(HallPage::title));
        Self { app: app.clone(), pages, list, part: 0 }
    }

    /// Draws the selected contest, beside the list of them if there is room.
    fn show(&self, canvas: &mut Canvas) {
        let pages = self.pages.as_deref().unwrap_or_default();
        let selected = self.list.selected();
        let Some(shown) = pages.get(selected) else {
            let mut body = page::draw(canvas, "Hall of fame", &HINTS[1..]);
            let (words, style) = match &self.pages {
                Ok(_) => {
                    ("No scores yet. Play a game, and your ten best are kept here.", theme::TEXT)
                }
                Err(error) => (error.as_str(), theme::BAD),
            };
            text::centered(&mut logo::above(&mut body, "TOP TEN", 6), words, style);
            return;
        };
        let title = format_args!("Hall of fame: {} of {}", selected + 1, pages.len());
        let mut body = page::draw(canvas, title, &HINTS);
        let rows = if body.height() >= 2 * ROWS + 6 { ROWS + PLACES as i32 } else { ROWS };
        let rows = match shown {
            HallPage::Stages { table, .. } => {
                rows.max(table.rows.len() as i32 + 1).min(body.height())
            }
            HallPage::Contest(_) => rows,
        };
        let draw = |canvas: &mut Canvas| match shown {
            HallPage::Contest(contest) => contest.draw(canvas),
            HallPage::Stages { table, .. } => table.draw(canvas, self.part),
        };
        let mut area = logo::above(&mut body, "TOP TEN", rows);
        let list_width = (area.width() - TABLE_WIDTH - 3).min(LIST_WIDTH);
        if list_width < LEAST_LIST_WIDTH {
            return draw(&mut page::column(&mut area, TABLE_WIDTH));
        }
        let mut both = page::column(&mut area, list_width + 3 + TABLE_WIDTH);
        self.list.draw(&mut both.region(0, 0, list_width, rows), theme::ACCENT);
        both.region(list_width + 1, 0, 1, rows).fill('│', theme::FRAME);
        draw(&mut both.region(list_width + 3, 0, TABLE_WIDTH, rows));
    }
}

impl Scene for HallOfFame {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_event(&self.app, &help::ARCADE, cx) {
            let event = match event {
                Event::Key(Key::Esc) => return cx.pop(),
                Event::Key(Key::Left) => Event::Key(Key::Up),
                Event::Key(Key::Right | Key::Enter) => Event::Key(Key::Down),
                Event::Key(Key::Char(' ')) => {
                    self.part += 1;
                    continue;
                }
                event => event,
            };
            self.part = 0;
            self.app.menu(cx, &mut self.list, &event);
        }
    }

    page::still_page!(app);
}
