//! The scene of hosted trivia, which gives guests' events to the quiz.

use arcade::ui;
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Profile, Scene, Seat};

use super::quiz::{Phase, Quiz};
use super::view;
use crate::party::leaderboard::RISE_TICKS;
use crate::shell::view::page;

/// Hosted trivia.
pub struct HostedTrivia(pub Quiz);

impl HostedTrivia {
    /// Takes one guest's event.
    fn handle(&mut self, cx: &mut Context, seat: Seat, event: &Event) {
        let leads = self.0.roster.leads(seat);
        match (self.0.phase, event) {
            (_, Event::Key(Key::Char('q'))) => cx.dismiss(seat),
            (Phase::Asking, _) => self.attempt(cx, seat, event),
            // An Enter that was meant for the leaderboard must not skip the podium.
            (Phase::Podium, _) if self.0.ticks < RISE_TICKS => {}
            (_, Event::Key(Key::Enter)) if leads => self.go_on(cx),
            (Phase::Lobby, _) if leads => self.0.choose_topic(event),
            (Phase::Reveal, _) => self.attempt(cx, seat, event),
            _ => {}
        }
    }

    /// Gives an event to a guest's question, once it is known how that fits their window.
    fn attempt(&mut self, cx: &Context, seat: Seat, event: &Event) {
        // A tick cannot know a guest's terminal, and text is longest in ASCII.
        let (size, profile) = (cx.window_size(seat), Profile::default().with_ascii());
        let extent = ui::measure(size, profile, |canvas| view::draw(canvas, &self.0, seat));
        if let Some(guest) = self.0.roster.at_mut(seat) {
            guest.state.scroll.fit(extent);
        }
        self.0.attempt(seat, event);
    }

    /// Begins the next phase.
    fn go_on(&mut self, cx: &mut Context) {
        self.0.go_on(cx.rng());
        if self.0.phase == Phase::Asking {
            cx.discard_typeahead();
        }
    }
}

impl Scene for HostedTrivia {
    fn tick(&mut self, cx: &mut Context) {
        self.0.ticks = self.0.ticks.saturating_add(1);
        while let Some((seat, event)) = self.0.roster.next_event(cx) {
            self.handle(cx, seat, &event);
        }
        if self.0.is_over() {
            self.go_on(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.setup.app.paint(canvas, |canvas| view::draw(canvas, &self.0, canvas.seat()));
    }

    fn pace(&self) -> Pace {
        match self.0.phase {
            Phase::Lobby => Pace::Still,
            Phase::Podium if self.0.ticks >= RISE_TICKS => Pace::Still,
            _ => Pace::Animated,
        }
    }

    fn needs(&self) -> Needs {
        page::NEEDS
    }
}
