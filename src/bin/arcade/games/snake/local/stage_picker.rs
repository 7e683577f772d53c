//! The list of the campaign's stages.

use arcade::ui::{Hint, Menu};
use arcade::{Canvas, Context, Event, Key, Scene};

use super::map_picker::list_and_picture;
use super::{Menus, Play};
use crate::games::snake::campaign::{self, Campaign, STAGES, STARS, Stage, StageProgress};
use crate::games::snake::help::HELP;
use crate::games::snake::session::Session;
use crate::games::snake::view::preview;
use crate::shell::view::{hints, page, text};
use crate::shell::{keys, theme};

/// The columns of a row before its stars.
const TITLE_WIDTH: usize = 19;
/// The fewest columns in which the page's title counts the stars.
const COLUMNS_FOR_STARS: i32 = 60;

/// The stages, with the furthest that has been reached selected.
pub struct StagePicker {
    session: Session,
    people: usize,
    /// Each stage that has been reached, with its progress if it is cleared.
    reached: Vec<Option<StageProgress>>,
    list: Menu,
    selected: Stage,
}

impl StagePicker {
    /// The list for one player or two.
    pub fn new(session: Session, people: usize) -> Self {
        let reached = campaign::reached(&session.app, people);
        let mut list = Menu::new(STAGES.iter().enumerate().map(|(place, (id, _))| {
            let title = campaign::title(id);
            match reached.get(place) {
                Some(Some(best)) => {
                    format!("{title:TITLE_WIDTH$}{}", best.stars_text(session.app.profile()))
                }
                Some(None) => title,
                None => format!("{}. (locked)", place + 1),
            }
        }));
        list.select(reached.len() - 1);
        Self {
            session,
            people,
            selected: Campaign::at(people, list.selected()).stage(),
            reached,
            list,
        }
    }

    /// Draws the list, and the selected stage.
    fn show(&self, canvas: &mut Canvas) {
        let others = Hint::new("Tab", if self.people == 1 { "two players" } else { "one player" })
            .presses(Key::Tab);
        let cleared = self.reached.iter().flatten().count();
        let whose = if self.people == 1 { "" } else { " for two" };
        let mut title = format!("Campaign{whose}: {cleared} of {} cleared", STAGES.len());
        if canvas.width() >= COLUMNS_FOR_STARS {
            let stars: usize = self.reached.iter().flatten().map(|best| best.stars).sum();
            title += &format!(", {stars} of {} stars", STARS.len() * STAGES.len());
        }
        let mut body = page::draw(
            canvas,
            title,
            &[hints::CHOOSE, others, hints::MOVE, hints::BACK, hints::LEAVE, hints::HELP],
        );
        let stage = &self.selected;
        let chapter = Campaign::at(self.people, self.list.selected()).chapter();
        let best = self.reached.get(self.list.selected());
        let mut note = list_and_picture(&mut body, &self.list, STAGES.len(), |picture| {
            let snakes = stage.setup(self.people).roles.len();
            preview::draw_stage(picture, &stage.map, snakes, chapter.scenery, stage.sight);
        });
        let Some(best) = best else {
            text::centered(
                &mut note,
                &format!("Clear stage {} to open this one.", self.list.selected()),
                theme::FAINT,
            );
            return;
        };
        let moves = best.and_then(|best| best.moves);
        let best = moves.map_or(String::new(), |moves| format!(", your best {moves}"));
        let goal =
            format!("{}. {} Par {} moves{best}.", chapter.name, stage.goal_text(), stage.par);
        let y = text::centered(&mut note, &goal, theme::NOTICE);
        text::centered(
            &mut note.region(0, y, note.width(), note.height() - y),
            &stage.idea,
            theme::TEXT,
        );
    }
}

impl Scene for StagePicker {
    fn tick(&mut self, cx: &mut Context) {
        let app = self.session.app.clone();
        app.sounds.start_music(cx);
        while let Some(event) = keys::next_event(&app, &HELP, cx) {
            match (app.menu(cx, &mut self.list, &event), event) {
                (Some(place), _) if place < self.reached.len() => cx.replace(Play::of_stage(
                    self.session.clone(),
                    Campaign::at(self.people, place),
                )),
                (_, Event::Key(Key::Tab)) => {
                    *self = Self::new(self.session.clone(), 3 - self.people)
                }
                (_, Event::Key(Key::Esc)) => cx.replace(Menus::at_title(self.session.clone())),
                _ => self.selected = Campaign::at(self.people, self.list.selected()).stage(),
            }
        }
    }

    page::still_page!(session.app);
}
