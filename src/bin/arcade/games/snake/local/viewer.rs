//! Plays a replay back.

use arcade::ui::Hint;
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene};

use super::{Play, sound_step};
use crate::games::snake::help::HELP;
use crate::games::snake::level::StepTimer;
use crate::games::snake::replay::{Replay, Timeline};
use crate::games::snake::rules::Game;
use crate::games::snake::session::Session;
use crate::games::snake::turns::Plan;
use crate::games::snake::verdict;
use crate::games::snake::view::status::{self, Status};
use crate::games::snake::view::summary::Summary;
use crate::games::snake::view::{self, Board, Layout, Motion, Movement};
use crate::shell::view::{hints, page};
use crate::shell::{keys, theme};

/// The playback speeds: each label, and the quarter ticks that it advances per tick.
const SPEEDS: [(&str, u32); 7] =
    [("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32), ("16", 64)];
/// The index of normal speed in `SPEEDS`.
const NORMAL_SPEED: usize = 2;
/// The steps that one press of an arrow skips.
const SEEK_STEPS: usize = 25;

const STEP: Hint = Hint::new(",.", "step").presses(Key::Char('.'));
const SEEK: Hint = Hint::new("←→", "seek").presses(Key::Right);
const SPEED: Hint = Hint::new("+-", "speed").presses(Key::Char('+'));
const TAKE_OVER: Hint = Hint::new("t", "take over").presses(Key::Char('t'));

/// What opened a viewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opener {
    Command,
    /// The menus, to which Esc goes back.
    Menu,
    /// A round's ending dialog. It stays on the stack below, so taking over is disabled.
    Ending,
}

/// The scene that plays a replay back.
pub struct ReplayViewer {
    session: Session,
    timeline: Timeline,
    names: Vec<String>,
    game: Game,
    summary: Summary,
    result: String,
    timer: StepTimer,
    speed: usize,
    is_paused: bool,
    opener: Opener,
}

impl ReplayViewer {
    /// A viewer at the start of a replay.
    pub fn new(session: Session, replay: Replay, opener: Opener) -> Self {
        let names = replay.setup.names();
        let game = replay.setup.game();
        let timeline = Timeline::new(replay);
        let mut end = game.clone();
        timeline.seek(&mut end, usize::MAX);
        Self {
            session,
            game,
            summary: Summary::new(&end, &names, &[]),
            result: verdict::result_line(&end, &names),
            timeline,
            names,
            timer: StepTimer::default(),
            speed: NORMAL_SPEED,
            is_paused: false,
            opener,
        }
    }

    /// Whether there are no more steps to show.
    fn is_at_end(&self) -> bool {
        self.game.steps() >= self.timeline.replay.turns.len()
    }

    /// Goes to a step.
    fn seek(&mut self, step: usize) {
        self.timeline.seek(&mut self.game, step);
    }

    /// Handles a key press.
    fn press(&mut self, cx: &mut Context, key: Key) {
        let now = self.game.steps();
        self.is_paused |= matches!(key, Key::Char('.' | ','));
        match key {
            Key::Char(' ' | 'p') if self.is_at_end() => {
                self.seek(0);
                self.is_paused = false;
            }
            Key::Char(' ' | 'p') => self.is_paused = !self.is_paused,
            Key::Char('.') => self.seek(now + 1),
            Key::Char(',') => self.seek(now.saturating_sub(1)),
            Key::Right | Key::Char('l' | '>') => self.seek(now + SEEK_STEPS),
            Key::Left | Key::Char('h' | '<') => self.seek(now.saturating_sub(SEEK_STEPS)),
            Key::Home => self.seek(0),
            Key::End => self.seek(usize::MAX),
            Key::Char(digit @ '0'..='9') => {
                self.seek(self.timeline.replay.turns.len() * (digit as usize - '0' as usize) / 10);
            }
            Key::Up | Key::Char('+' | '=' | 'k') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Key::Down | Key::Char('-' | 'j') => self.speed = self.speed.saturating_sub(1),
            Key::Char('t') if self.opener != Opener::Ending && self.game.outcome().is_none() => {
                self.take_over(cx)
            }
            Key::Esc if self.opener == Opener::Menu => {
                cx.replace(super::Menus::at_title(self.session.clone()))
            }
            Key::Esc => cx.pop(),
            _ => {}
        }
    }

    /// Continues as a live round from the current step.
    fn take_over(&self, cx: &mut Context) {
        let turns = self.timeline.replay.turns[..self.game.steps()].to_vec();
        let played = Replay { setup: self.timeline.replay.setup.clone(), turns };
        cx.replace(Play::take_over(self.session.clone(), played));
    }

    /// The quarters of a tick from this step to the next.
    fn period(&self) -> u32 {
        self.timeline.replay.setup.level.period(&self.game) * SPEEDS[NORMAL_SPEED].1
    }

    /// Draws the board between its bars.
    fn show(&self, canvas: &mut Canvas) {
        let layout = Layout::between_bars(canvas, self.game.map());
        let glides = self.pace() != Pace::Still && !self.session.app.settings().reduced_motion;
        let progress = self.timer.progress(SPEEDS[self.speed].1, self.period());
        // As in play, a snake looks the way that it will turn only once its nose goes there.
        let turns = self.timeline.replay.turns.get(self.game.steps()).filter(|_| progress >= 0.5);
        let plans = turns.copied().unwrap_or_default().map(Plan::of);
        let motion = glides.then_some(Motion {
            movement: Movement::Gliding,
            progress,
            plans,
            lead: None,
            economy: None,
        });
        Board { motion, ..Board::still(&self.game) }.draw(canvas, layout);
        layout.draw_size_hint(canvas, self.game.map(), 1);
        let status = Status { names: &self.names, ..Status::default() };
        status::draw(
            &mut layout.status_bar(canvas),
            &self.timeline.replay.setup,
            &self.game,
            status,
        );
        // With no row to spare, the footer covers the board's last.
        self.draw_footer(&mut canvas.region(0, canvas.height() - 1, canvas.width(), 1));
        if self.game.outcome().is_some() {
            self.summary.draw(canvas, layout, &self.game);
        }
    }

    /// Draws the playback position, the speed and the key hints.
    fn draw_footer(&self, row: &mut Canvas) {
        let now = self.game.steps();
        let all = self.timeline.replay.turns.len();
        let digits = all.checked_ilog10().unwrap_or(0) as usize + 1;
        let action = if self.is_at_end() {
            "again"
        } else if self.is_paused {
            "play"
        } else {
            "pause"
        };
        row.fill(' ', theme::TEXT);
        let x = row.text(0, 0, format_args!("{now:>digits$}/{all} "), theme::STRONG);
        match self.is_paused && !self.is_at_end() {
            true => row.text(x, 0, "Paused", theme::NOTICE),
            false => row.text(x, 0, format_args!("x{}", SPEEDS[self.speed].0), theme::NOTICE),
        };
        let mut hints = vec![Hint::new("p", action).presses(keys::PAUSE), SEEK, hints::BACK];
        hints.extend(
            (self.opener != Opener::Ending && self.game.outcome().is_none()).then_some(TAKE_OVER),
        );
        hints.extend([SPEED, STEP, hints::HELP]);
        page::footer(&mut row.region(x + 7, 0, row.width() - x - 7, 1), &hints);
    }
}

impl Scene for ReplayViewer {
    fn tick(&mut self, cx: &mut Context) {
        self.session.app.sounds.stop_music(cx);
        while let Some(event) = keys::next_event(&self.session.app, &HELP, cx) {
            if let Event::Key(key) = event {
                self.press(cx, key);
            }
        }
        if self.pace() == Pace::Still {
            self.timer = StepTimer::default();
            return;
        }
        self.timer.wait(SPEEDS[self.speed].1);
        while !self.is_at_end() && self.timer.take_step(self.period()) {
            self.seek(self.game.steps() + 1);
            if self.speed <= NORMAL_SPEED + 1 {
                sound_step(&self.session.app, cx, &self.game);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.session.app.paint(canvas, |canvas| self.show(canvas));
    }

    fn pace(&self) -> Pace {
        if self.is_paused || self.is_at_end() { Pace::Still } else { Pace::Animated }
    }

    fn needs(&self) -> Needs {
        view::needs(self.game.map(), self.session.app.profile())
    }

    fn close(&mut self, cx: &mut Context) {
        // The round's own line says more, such as the bonus for lives or the state of a match.
        if self.opener != Opener::Ending {
            cx.report(&self.result);
        }
    }
}
