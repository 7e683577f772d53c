//! The host's list of guests, on which they are renamed, removed and released.

use arcade::ui::{Menu, Prompt};
use arcade::{Context, Event, Key, Seat};

use super::roster::{Guest, Roster};
use super::{keys, naming};
use crate::shell::keys::LEAVE;

pub const RENAME: Key = Key::Char('r');
pub const REMOVE: Key = Key::Char('d');
pub const RELEASE: Key = Key::Char('f');
pub const SIGN_IN_NAMES: Key = Key::Char('s');

/// The action in progress on the selected guest.
#[derive(Default)]
pub enum Task {
    #[default]
    Browsing,
    Renaming(Prompt),
    Removing,
    Releasing,
}

/// The state of the list.
#[derive(Default)]
pub struct GuestPage {
    /// The selection follows a guest, so one who joins or leaves meanwhile cannot move it.
    selected: Option<Seat>,
    pub task: Task,
    /// Whether it shows the names that guests signed in with, which may be unfit for a projector.
    pub shows_sign_in_names: bool,
    /// Why a name was refused.
    pub refusal: Option<&'static str>,
}

/// The guests in the order of the list, which is that of their first joining.
pub fn listed(roster: &Roster) -> Vec<&Guest> {
    let mut guests: Vec<_> = roster.all().collect();
    guests.sort_by_key(|guest| guest.seat);
    guests
}

impl GuestPage {
    /// The selected guest, unless the list is empty.
    pub fn selected<'a>(&self, roster: &'a Roster) -> Option<&'a Guest> {
        self.selected
            .and_then(|seat| roster.get(seat))
            .or_else(|| roster.all().min_by_key(|g| g.seat))
    }

    /// The list as a menu, with a label for each guest.
    pub fn menu(&self, roster: &Roster, label: impl Fn(&Guest) -> String) -> Menu {
        let guests = listed(roster);
        let selected = self.selected(roster).map(|guest| guest.seat);
        let mut menu = Menu::new(guests.iter().map(|guest| label(guest)));
        menu.select(guests.iter().position(|guest| Some(guest.seat) == selected).unwrap_or(0));
        menu
    }

    /// Whether the host is typing a name.
    pub fn is_typing(&self) -> bool {
        matches!(self.task, Task::Renaming(_))
    }

    /// Handles an event. Returns whether the page stays open.
    pub fn handle(&mut self, cx: &mut Context, roster: &mut Roster, event: &Event) -> bool {
        self.refusal = None;
        let selected = self.selected(roster).map(|guest| guest.seat);
        match (&mut self.task, selected, event) {
            (Task::Browsing, _, &Event::Key(Key::Esc | LEAVE | keys::GUESTS)) => return false,
            (Task::Browsing, Some(_), _) => self.browse(roster, event),
            (_, None, _) | (_, _, Event::Key(Key::Esc)) => self.task = Task::Browsing,
            (Task::Renaming(prompt), Some(seat), _) => {
                if let Some(line) = prompt.handle(event).first() {
                    self.refusal = roster.rename(seat, line).err();
                    self.task = self.refusal.map_or(Task::Browsing, |_| renaming(line));
                }
            }
            (task, Some(seat), &Event::Key(key)) => match (std::mem::take(task), key) {
                (Task::Removing, keys::YES | REMOVE) => roster.remove(cx, seat),
                (Task::Releasing, keys::YES | RELEASE) => roster.release(cx, seat),
                _ => {}
            },
            _ => {}
        }
        true
    }

    /// Moves the selection, or begins a task.
    fn browse(&mut self, roster: &Roster, event: &Event) {
        let mut menu = self.menu(roster, |_| String::new());
        menu.handle(event);
        self.selected = listed(roster).get(menu.selected()).map(|guest| guest.seat);
        match *event {
            Event::Key(RENAME) => self.task = renaming(""),
            Event::Key(REMOVE) => self.task = Task::Removing,
            Event::Key(RELEASE) => self.task = Task::Releasing,
            Event::Key(SIGN_IN_NAMES) => self.shows_sign_in_names ^= true,
            _ => {}
        }
    }
}

/// A renaming task whose prompt is prefilled with `text`.
fn renaming(text: &str) -> Task {
    Task::Renaming(Prompt::new().with_limit(naming::WIDTH as usize).with_text(text))
}
