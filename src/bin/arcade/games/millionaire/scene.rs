//! The scene of a game: it passes keys to the rules, times each `Moment`, and stores the prize.

use arcade::ui::Hint;
use arcade::{Canvas, Context, Event, Key, Pace, Scene};

use super::TITLE;
use super::help::HELP;
use super::ladder::{OPTIONS, Pounds};
use super::lifelines::Lifeline;
use super::moment::Moment;
use super::rules::{Ending, Game, Move, Phase, Selection};
use super::setup::Setup;
use super::view::Screen;
use crate::quiz::card::Fit;
use crate::quiz::{Labels, Picker, READING_TICKS, Splash};
use crate::shell::dialog::Dialog;
use crate::shell::run::{Run, maker};
use crate::shell::sounds::Effect;
use crate::shell::view::{hints, page};
use crate::shell::words::spelled;
use crate::shell::{keys, theme};
use crate::storage::scores::ScoreRank;

const WALK_AWAY: Key = Key::Char('w');
const BACK_TO_QUESTION: Hint = Hint::new("Any key", "back to the question").presses(Key::Enter);

/// The scene that starts a game.
pub fn start(setup: &Setup) -> Splash {
    let kept = setup.clone();
    Splash::new(&setup.app, TITLE, &setup.warnings, move |cx| Millionaire::new(&kept, cx))
}

/// A game in play.
pub struct Millionaire {
    setup: Setup,
    game: Game,
    picker: Picker,
    moment: Moment,
    /// The ticks since the moment began.
    ticks: u32,
    /// The best prize before this game.
    best: Pounds,
    /// How the prize ranks, once it has been kept.
    rank: Option<ScoreRank>,
}

impl Millionaire {
    /// A newly drawn game at its first question.
    fn new(setup: &Setup, cx: &mut Context) -> Self {
        Self {
            setup: setup.clone(),
            game: Game::new(setup.draw(cx.rng())),
            picker: Picker::new(setup.app.animation(READING_TICKS)),
            moment: Moment::Asking,
            ticks: 0,
            best: Pounds::of_score(setup.app.scores.best(&setup.score_key).unwrap_or(0)),
            rank: None,
        }
    }

    /// The state that the pause and leave dialogs need.
    fn run(&self) -> Run {
        let setup = self.setup.clone();
        let stake = match self.moment {
            // What is at stake would give the verdict away.
            Moment::Suspense => Some("Your answer stands.".into()),
            _ if self.rank.is_some() || self.game.answered() == 0 => None,
            _ => Some(format!("You would walk away with {}.", Pounds::at(self.game.answered()))),
        };
        let restart = maker(move || start(&setup));
        Run { app: self.setup.app.clone(), help: &HELP, restart, menu: None, stake, is_live: false }
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let is_esc = *event == Event::Key(Key::Esc);
        if matches!(self.moment, Moment::Helping(_) | Moment::Helped(_)) && keys::skips(event) {
            self.picker.scroll.show_end();
            self.begin(cx, Moment::Asking);
            // The selection was out of sight, so these keys must not make it final or drop it.
            if is_esc || *event == Event::Key(Key::Enter) {
                return;
            }
        }
        if self.picker.scroll.handle(event) {
            return;
        }
        if is_esc && self.moment.is_open() && self.make(cx, Move::Deselect) {
            return;
        }
        if is_esc && self.rank.is_some() {
            return self.go_on(cx);
        }
        if Run::intercept(cx, event, || self.run()) {
            return;
        }
        if let (&Event::Key(key), true) = (event, self.moment.is_open()) {
            // A selection can be taken back, so it need not wait.
            let is_safe =
                |action: &Move| self.picker.is_open() || matches!(action, Move::Select(_));
            if let Some(action) = self.move_for(key).filter(is_safe) {
                self.make(cx, action);
            }
        } else if keys::skips(event) {
            self.go_on(cx);
        }
    }

    /// The move that a key stands for while a question is open.
    fn move_for(&self, key: Key) -> Option<Move> {
        let lifeline = Lifeline::ALL.into_iter().find(|lifeline| key == Key::Char(lifeline.key()));
        let is_there = |place: usize| !self.game.help().hidden[place];
        let by_arrow = self.picker.step(self.game.chosen(), key, OPTIONS, is_there);
        let option = Labels::Letters.place(key, self.game.question()).or(by_arrow);
        match key {
            Key::Enter => Some(Move::Confirm),
            WALK_AWAY => Some(Move::Select(Selection::WalkAway)),
            _ => lifeline.map(Move::Use).or(option.map(Selection::Option).map(Move::Select)),
        }
    }

    /// Makes a move if the rules allow it, and says whether they did.
    fn make(&mut self, cx: &mut Context, action: Move) -> bool {
        if !self.game.step(action, cx.rng()) {
            return false;
        }
        match action {
            Move::Select(_) | Move::Deselect => self.sound(cx, Effect::Move),
            Move::Use(lifeline) => {
                self.sound(cx, Effect::Choose);
                self.picker.scroll.show_end();
                self.begin(cx, Moment::Helping(lifeline));
            }
            Move::Confirm if self.game.chosen().is_some() => self.begin(cx, Moment::Suspense),
            Move::Confirm => self.begin(cx, Moment::Verdict),
            Move::Continue => {
                self.picker = Picker::new(self.setup.app.animation(READING_TICKS));
                self.begin(cx, Moment::Asking);
                cx.discard_typeahead();
            }
        }
        true
    }

    /// Begins a moment, and passes it at once if it takes no time.
    fn begin(&mut self, cx: &mut Context, moment: Moment) {
        (self.moment, self.ticks) = (moment, 0);
        if self.length() == Some(0) {
            return self.go_on(cx);
        }
        match (moment, self.game.phase()) {
            (Moment::Suspense, _) => self.sound(cx, Effect::Choose),
            (Moment::Verdict, phase) => {
                self.picker.scroll.show_end();
                self.sound(
                    cx,
                    match phase {
                        Phase::Over(Ending::Won) => Effect::Win,
                        Phase::Over(Ending::Lost(_)) => Effect::Lose,
                        Phase::Over(Ending::WalkedAway(_)) => Effect::Score,
                        _ => Effect::Right,
                    },
                );
                if let Phase::Over(ending) = phase {
                    self.keep(cx, ending);
                }
            }
            (Moment::SafeLevel, _) => self.sound(cx, Effect::Score),
            (Moment::Over, Phase::Over(ending)) => cx.push(self.ending(ending)),
            _ => {}
        }
    }

    /// Ends the moment, and begins the one after it.
    fn go_on(&mut self, cx: &mut Context) {
        let next = match (self.moment, self.game.phase()) {
            (Moment::Asking | Moment::Helping(Lifeline::FiftyFifty) | Moment::Helped(_), _) => {
                Moment::Asking
            }
            (Moment::Helping(lifeline), _) => Moment::Helped(lifeline),
            (Moment::Suspense, _) => Moment::Verdict,
            (Moment::Verdict, Phase::Over(Ending::Won)) => Moment::Celebration,
            (_, Phase::Over(_)) => Moment::Over,
            (Moment::Verdict, _) if self.game.banked() == self.game.level() => Moment::SafeLevel,
            _ => {
                self.make(cx, Move::Continue);
                return;
            }
        };
        self.begin(cx, next);
    }

    /// The ticks that the moment lasts. A verdict that has to be scrolled waits for a key instead.
    fn length(&self) -> Option<u32> {
        let waits =
            self.moment == Moment::Verdict && self.ticks > 0 && self.picker.scroll.overflows();
        self.moment.length(&self.game, &self.setup.app).filter(|_| !waits)
    }

    /// Reports an ending, and keeps its prize as a score.
    fn keep(&mut self, cx: &mut Context, ending: Ending) {
        let Setup { app, score_key, .. } = &self.setup;
        let is_won = ending == Ending::Won;
        self.rank = Some(app.record(cx, score_key, ending.prize().0.into(), is_won));
        cx.report(spelled(ending, app.profile()));
    }

    /// The dialog at the end, with the prize and the offer to play again.
    fn ending(&self, ending: Ending) -> Dialog {
        let (title, style) = match ending {
            Ending::Won => ("You are a millionaire", theme::GOOD),
            Ending::Lost(_) => ("Game over", theme::BAD),
            Ending::WalkedAway(_) => ("Game over", theme::NOTICE),
        };
        let run = self.run();
        let mut dialog = run.ending(title).line(ending, style);
        if let Some(rank) = self.rank {
            dialog = run.with_rank(dialog, rank, Pounds::of_score(rank.best));
        }
        if ending != Ending::Won {
            let answer = Labels::Letters.answer(self.game.question());
            dialog = dialog.line(format_args!("The answer is {answer}"), theme::TEXT);
        }
        run.with_exits(dialog)
    }

    /// Plays an effect.
    fn sound(&self, cx: &mut Context, effect: Effect) {
        self.setup.app.sounds.play(cx, effect);
    }

    /// The keys that work just now.
    fn hints(&self) -> Vec<Hint<'static>> {
        let mut hints = match self.moment {
            Moment::Asking if !self.picker.is_open() => Vec::new(),
            Moment::Helping(_) | Moment::Helped(_) => vec![BACK_TO_QUESTION],
            Moment::Asking => vec![
                match self.game.selection() {
                    None => Hint::new("A-D", "select"),
                    Some(_) => Hint::new("Enter", "confirm").presses(Key::Enter),
                },
                Hint::new("w", "walk away").presses(WALK_AWAY),
            ],
            Moment::Verdict => vec![hints::NEXT],
            _ => vec![hints::SKIP],
        };
        hints.extend([hints::LEAVE, hints::PAUSE, hints::SOUND, hints::HELP]);
        hints
    }

    /// Draws the screen, and returns how the card fits.
    fn show(&self, canvas: &mut Canvas) -> Fit {
        let Self { game, picker, moment, ticks, best, .. } = self;
        let screen = Screen { game, picker, moment: *moment, ticks: *ticks, best: *best };
        theme::on(canvas, screen.lighting().backdrop, |canvas| {
            let mut body = page::draw(canvas, TITLE, &self.hints());
            // The warnings take rows that the later questions need more.
            match game.level() {
                1 => screen.draw(&mut self.setup.warnings.draw(&mut body)),
                _ => screen.draw(&mut body),
            }
        })
    }
}

impl Scene for Millionaire {
    fn tick(&mut self, cx: &mut Context) {
        self.picker.fit(self.setup.app.measure(cx, |canvas| self.show(canvas)));
        self.picker.tick();
        self.ticks = self.ticks.saturating_add(1);
        if self.length().is_some_and(|length| self.ticks > length) {
            self.go_on(cx);
        }
        while let Some(event) = keys::next_past_sound(&self.setup.app, cx, |_| false) {
            self.handle(cx, &event);
        }
    }

    page::draw_and_needs!(setup.app);

    fn pace(&self) -> Pace {
        if self.length().is_some() || !self.picker.is_open() { Pace::Animated } else { Pace::Still }
    }

    fn close(&mut self, cx: &mut Context) {
        match (self.game.phase(), self.game.answered()) {
            _ if self.rank.is_some() => {}
            (Phase::Over(ending), _) => self.keep(cx, ending),
            (_, 0) => {}
            (_, answered) => self.keep(cx, Ending::WalkedAway(Pounds::at(answered))),
        }
        self.setup.remember(cx, self.game.asked());
    }
}
