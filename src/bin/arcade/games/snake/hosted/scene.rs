//! The scene of hosted snake, which gives guests' keys to the tournament.

use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, Seat};

use super::tournament::{NOTICE_TICKS, Phase, Tournament};
use super::view;
use crate::games::snake::keys::Keys;
use crate::shell::app::App;
use crate::shell::view::page;

/// Hosted snake.
pub struct HostedSnake(pub Tournament, pub App);

impl HostedSnake {
    /// Takes one guest's key.
    fn press(&mut self, cx: &mut Context, seat: Seat, key: Key) {
        let Self(tournament, _) = self;
        let (leads, is_in_round) = (tournament.roster.leads(seat), tournament.is_in_round());
        let Some(guest) = tournament.roster.at_mut(seat) else { return };
        let player = &mut guest.state;
        match key {
            // It sits beside WASD.
            Key::Char('q') if is_in_round && player.leaving == 0 => player.leaving = NOTICE_TICKS,
            Key::Char('q') => cx.dismiss(seat),
            Key::Enter if leads && !is_in_round => tournament.go_on(cx.rng()),
            _ => {
                if let (Some(snake), Some((_, turn))) = (player.snake, Keys::default().turn(key, 1))
                {
                    player.leaving = 0;
                    tournament.round.steer(snake, turn);
                }
            }
        }
    }
}

impl Scene for HostedSnake {
    fn tick(&mut self, cx: &mut Context) {
        self.0.age_notices();
        while let Some((seat, event)) = self.0.roster.next_event(cx) {
            match event {
                Event::Key(key) => self.press(cx, seat, key),
                Event::Joined(_) | Event::Departed => self.0.note_presence(seat),
                _ => {}
            }
        }
        if self.0.advance() {
            self.0.go_on(cx.rng());
        }
        cx.expect_lull(self.0.idle_ticks());
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.1.paint(canvas, |canvas| view::draw(canvas, &self.0));
    }

    fn pace(&self) -> Pace {
        if matches!(self.0.phase, Phase::Lobby) { Pace::Still } else { Pace::Live }
    }

    fn needs(&self) -> Needs {
        page::NEEDS
    }
}
