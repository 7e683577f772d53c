//! The last page of a round.

use arcade::ui::{self, Extent, Hint, Menu, Scroll};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, Seat, TICKS_PER_SECOND};

use super::title::Title;
use crate::games::trivia::rules::Round;
use crate::games::trivia::topics::Choice;
use crate::games::trivia::{Setup, TITLE, view};
use crate::quiz::input;
use crate::shell::content_area::content_area;
use crate::shell::sounds::Effect;
use crate::shell::{keys, theme};
use crate::storage::scores::ScoreRank;

/// How long the bar takes to rise to the score.
const COUNT_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;

/// The places of the two replies in their menu.
const YES: usize = 0;
const NO: usize = 1;

/// The page that says win or lose, reviews the answers and asks whether to continue.
pub struct Review {
    setup: Setup,
    choice: Choice,
    round: Round,
    rank: ScoreRank,
    scroll: Scroll,
    replies: Menu,
    ticks: u32,
}

impl Review {
    /// The page for a round that is over.
    pub fn new(setup: &Setup, choice: Choice, round: Round, rank: ScoreRank) -> Self {
        let replies = Menu::new(["Yes", "No"]).with_columns(2);
        Self {
            setup: setup.clone(),
            choice,
            round,
            rank,
            scroll: Scroll::default(),
            replies,
            ticks: 0,
        }
    }

    /// Moves the count on to a tick, and sounds the outcome when it gets to its end.
    fn count_to(&mut self, cx: &mut Context, ticks: u32) {
        let sounds = &self.setup.app.sounds;
        match (self.ticks, ticks) {
            (COUNT_TICKS, _) => return,
            (0, _) => sounds.play(cx, Effect::Score),
            (_, COUNT_TICKS) if self.round.is_won() => sounds.play(cx, Effect::Win),
            (_, COUNT_TICKS) => sounds.play(cx, Effect::Lose),
            _ => {}
        }
        self.ticks = ticks;
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        if keys::skips(event) {
            self.count_to(cx, COUNT_TICKS);
        }
        let reply = match event {
            _ if self.scroll.handle(event) => None,
            Event::Key(Key::Char('y') | Key::Esc) => Some(YES),
            Event::Key(Key::Char('n')) => Some(NO),
            _ => self.setup.app.menu(cx, &mut self.replies, event),
        };
        match reply {
            Some(YES) => cx.replace(Title::menu(&self.setup)),
            Some(_) => input::leave(&self.setup.app, cx),
            None => {}
        }
    }

    /// Draws the outcome and the score in the canvas's first three rows.
    fn draw_outcome(&self, canvas: &mut Canvas) {
        let (outcome, style) = match self.round.is_won() {
            true => ("You win!", theme::GOOD),
            false => ("You lose.", theme::BAD),
        };
        let (width, score, length) =
            (canvas.width(), self.round.score(), self.round.questions().len());
        canvas.text_centered(1, format_args!("  {outcome}  "), style.reverse());
        canvas.text(0, 1, format_args!("Score: {score}/{length}"), theme::NOTICE);
        let best = if self.rank.is_new { "New best" } else { "Best" };
        canvas.text_right(
            width,
            1,
            format_args!("{best}: {}/{length}", self.rank.best),
            theme::TEXT,
        );
        let (risen, full) = (score as u32 * self.ticks, length as u32 * COUNT_TICKS);
        ui::bar(&mut canvas.region(0, 2, width, 1), risen, full, style);
    }

    /// Draws the screen, and returns how its text fits.
    fn show(&self, canvas: &mut Canvas) -> Extent {
        let hints = [
            Hint::new("y", "main menu").presses(Key::Char('y')),
            Hint::new("n", "exit").presses(Key::Char('n')),
            theme::SOUND,
            theme::QUIT,
        ];
        let mut page = theme::page(canvas, TITLE, &hints);
        let logo = if self.round.is_won() { "YOU WIN" } else { "YOU LOSE" };
        let mut area = content_area(&mut page, logo, view::WIDTH);
        let (width, height) = (area.width(), area.height());
        self.draw_outcome(&mut area);
        let answers = view::review(self.setup.topics.name(self.choice), &self.round);
        let extent = answers.draw(&mut area.region(0, 4, width, height - 6), &self.scroll);

        let mut last_row = area.region(0, height - 1, width, 1);
        let mut prompt = last_row.centered(30, 1);
        let x = prompt.text(0, 0, "Continue?   ", theme::STRONG);
        self.replies.draw(&mut prompt.region(x, 0, 18, 1), theme::ACCENT);
        extent
    }

    /// Finds out how the text fits the window now.
    fn measure(&mut self, cx: &Context) {
        let (size, profile) = (cx.window_size(Seat::LOCAL), self.setup.app.profile());
        self.scroll.fit(Extent::measure(size, profile, |canvas| self.show(canvas)));
    }
}

impl Scene for Review {
    fn tick(&mut self, cx: &mut Context) {
        self.measure(cx);
        self.count_to(cx, self.ticks + 1);
        while let Some(event) = input::next(&self.setup.app, cx) {
            self.handle(cx, &event);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.show(canvas);
    }

    fn pace(&self) -> Pace {
        if self.ticks < COUNT_TICKS { Pace::Animated } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }
}
