//! The screen of the ten best scores of each contest.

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

/// The contests, one at a time.
pub struct HallOfFame {
    app: App,
    contests: Result<Vec<Contest>, String>,
    list: Menu,
}

impl HallOfFame {
    /// The hall at its first contest.
    pub fn new(app: &App) -> Self {
        let contests = Contest::all(app);
        let list = Menu::new(contests.iter().flatten().map(Contest::title));
        Self { app: app.clone(), contests, list }
    }

    /// Draws the selected contest, beside the list of them if there is room.
    fn show(&self, canvas: &mut Canvas) {
        let contests = self.contests.as_deref().unwrap_or_default();
        let selected = self.list.selected();
        let Some(contest) = contests.get(selected) else {
            let mut body = page::draw(canvas, "Hall of fame", &HINTS[1..]);
            let (words, style) = match &self.contests {
                Ok(_) => {
                    ("No scores yet. Play a game, and your ten best are kept here.", theme::TEXT)
                }
                Err(error) => (error.as_str(), theme::BAD),
            };
            text::centered(&mut logo::above(&mut body, "TOP TEN", 6), words, style);
            return;
        };
        let title = format_args!("Hall of fame: {} of {}", selected + 1, contests.len());
        let mut body = page::draw(canvas, title, &HINTS);
        let rows = if body.height() >= 2 * ROWS + 6 { ROWS + PLACES as i32 } else { ROWS };
        let mut area = logo::above(&mut body, "TOP TEN", rows);
        let list_width = (area.width() - TABLE_WIDTH - 3).min(LIST_WIDTH);
        if list_width < LEAST_LIST_WIDTH {
            return contest.draw(&mut page::column(&mut area, TABLE_WIDTH));
        }
        let mut both = page::column(&mut area, list_width + 3 + TABLE_WIDTH);
        self.list.draw(&mut both.region(0, 0, list_width, rows), theme::ACCENT);
        both.region(list_width + 1, 0, 1, rows).fill('│', theme::FRAME);
        contest.draw(&mut both.region(list_width + 3, 0, TABLE_WIDTH, rows));
    }
}

impl Scene for HallOfFame {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_event(&self.app, &help::ARCADE, cx) {
            let event = match event {
                Event::Key(Key::Esc) => return cx.pop(),
                Event::Key(Key::Left) => Event::Key(Key::Up),
                Event::Key(Key::Right | Key::Enter) => Event::Key(Key::Down),
                event => event,
            };
            self.app.menu(cx, &mut self.list, &event);
        }
    }

    page::still_page!(app);
}
