//! The game and topic that are chosen in the lobby.

use arcade::{Event, Key, MouseAction};

use super::game::PartyGame;

/// The place of a game among a room's games, and of a topic among that game's.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub game: usize,
    pub topic: usize,
}

impl Choice {
    /// Takes an event. Left and Right change the game, or else like Up and Down the topic.
    pub fn handle(&mut self, event: &Event, games: &[Box<dyn PartyGame>]) {
        let (is_across, step) = match *event {
            Event::Pick(game) if game < games.len() => return *self = Self { game, topic: 0 },
            Event::Key(Key::Left | Key::Char('h')) => (true, -1),
            Event::Key(Key::Right | Key::Char('l') | Key::Tab) => (true, 1),
            Event::Key(Key::Up | Key::Char('k')) | Event::Mouse(MouseAction::WheelUp, ..) => {
                (false, -1)
            }
            Event::Key(Key::Down | Key::Char('j')) | Event::Mouse(MouseAction::WheelDown, ..) => {
                (false, 1)
            }
            _ => return,
        };
        let moved =
            |place: usize, count: usize| (place + count).saturating_add_signed(step) % count;
        if is_across && games.len() > 1 {
            *self = Self { game: moved(self.game, games.len()), topic: 0 };
        } else {
            self.topic = moved(self.topic, games[self.game].topics());
        }
    }
}
