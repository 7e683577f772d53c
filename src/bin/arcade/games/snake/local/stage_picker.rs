//! The list of the campaign's stages.

use arcade::ui::{Hint, Menu};
use arcade::{Canvas, Context, Event, Key, Scene};

use super::map_picker::list_and_picture;
use super::{Menus, Play};
use crate::games::snake::campaign::{self, Campaign, STAGES, Stage};
use crate::games::snake::help::HELP;
use crate::games::snake::session::Session;
use crate::games::snake::view::preview;
use crate::shell::view::{hints, page, text};
use crate::shell::{keys, theme};

/// The stages, with the furthest that has been reached selected.
pub struct StagePicker {
    session: Session,
    people: usize,
    /// The best score of each stage that has been reached.
    bests: Vec<Option<u64>>,
    list: Menu,
    selected: Stage,
}

impl StagePicker {
    /// The list for one player or two.
    pub fn new(session: Session, people: usize) -> Self {
        let bests = campaign::reached(&session.app.scores, people);
        let mut list = Menu::new(STAGES.iter().enumerate().map(|(place, (id, _))| {
            match place < bests.len() {
                true => campaign::title(id),
                false => format!("{}. (locked)", place + 1),
            }
        }));
        list.select(bests.len() - 1);
        Self {
            session,
            people,
            selected: Campaign::at(people, list.selected()).stage(),
            bests,
            list,
        }
    }

    /// Draws the list, and the selected stage.
    fn show(&self, canvas: &mut Canvas) {
        let others = Hint::new("Tab", if self.people == 1 { "two players" } else { "one player" })
            .presses(Key::Tab);
        let cleared = self.bests.iter().flatten().count();
        let whose = if self.people == 1 { "" } else { " for two" };
        let title = format_args!("Campaign{whose}: {cleared} of {} cleared", STAGES.len());
        let mut body = page::draw(
            canvas,
            title,
            &[hints::CHOOSE, others, hints::MOVE, hints::BACK, hints::LEAVE, hints::HELP],
        );
        let stage = &self.selected;
        let best = self.bests.get(self.list.selected());
        let mut note = list_and_picture(&mut body, &self.list, STAGES.len(), |picture| {
            preview::draw(picture, &stage.map, stage.setup(self.people).roles.len());
        });
        let Some(best) = best else {
            text::centered(
                &mut note,
                &format!("Clear stage {} to open this one.", self.list.selected()),
                theme::FAINT,
            );
            return;
        };
        let best = best.map_or(String::new(), |best| format!(" Best {best}."));
        let y = text::centered(&mut note, &(stage.goal_text() + &best), theme::NOTICE);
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
                (Some(place), _) if place < self.bests.len() => cx.replace(Play::of_stage(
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
