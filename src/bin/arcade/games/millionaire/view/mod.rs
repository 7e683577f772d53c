//! How a game looks: the question, the lifelines under it, and the ladder beside it if there is room.

mod ladder;
mod lifelines;

use arcade::ui::Scroll;
use arcade::{Canvas, Event, Key, Profile, text_width};

use super::ladder::{Pounds, SAFE_LEVELS};
use super::lifelines::Lifeline;
use super::moment::Moment;
use super::rules::{Ending, Game, Phase, Selection};
use crate::questions::Question;
use crate::quiz::card::{self, Card, Fit, Mark, Note};
use crate::quiz::{Labels, Lighting, Picker};
use crate::shell::theme::{self, Role};
use crate::shell::view::{confetti, logo, text};
use crate::shell::words::spelled;

/// The fewest columns in which the ladder stands beside the question.
const LEAST_FOR_LADDER: i32 = 70;
/// The ticks between two steps of a slow animation.
const BEAT_TICKS: u32 = 12;

/// What is on screen.
pub struct Screen<'a> {
    pub game: &'a Game,
    pub picker: &'a Picker,
    pub moment: Moment,
    /// The ticks since the moment began.
    pub ticks: u32,
    pub best: Pounds,
}

impl Screen<'_> {
    /// Draws it in a page's body, and returns how the card fits.
    pub fn draw(&self, body: &mut Canvas) -> Fit {
        let won = Pounds::at(self.game.answered());
        match self.moment {
            Moment::Celebration => {
                confetti::draw(body, self.ticks);
                self.draw_feat(body, "WINNER", &Ending::Won.to_string());
                Fit::default()
            }
            _ => card::stage(body, |stage| {
                let (mut width, height) = (stage.width(), stage.height());
                if width >= LEAST_FOR_LADDER && height >= ladder::HEIGHT {
                    let side = ladder::width(stage);
                    ladder::draw(&mut stage.region(width - side, 0, side, height), self);
                    width -= side + 2;
                }
                let mut main = stage.region(0, 0, width, height);
                match self.moment {
                    Moment::SafeLevel => self.draw_feat(
                        &mut main,
                        "SAFE",
                        &format!("{won} is yours, whatever happens."),
                    ),
                    Moment::Helping(lifeline) => {
                        lifelines::draw(&mut main, self, lifeline, self.ticks)
                    }
                    Moment::Helped(lifeline) => {
                        lifelines::draw(&mut main, self, lifeline, u32::MAX)
                    }
                    _ => return self.draw_question(&mut main),
                }
                Fit::default()
            }),
        }
    }

    /// The lighting, which changes as each safe level is celebrated.
    pub fn lighting(&self) -> Lighting {
        let passed = self.game.level() - usize::from(self.moment != Moment::SafeLevel);
        Lighting::after(SAFE_LEVELS.iter().filter(|&&safe| safe <= passed).count())
    }

    /// Draws a word in large letters whose colours cycle, over a sentence.
    fn draw_feat(&self, canvas: &mut Canvas, word: &str, sentence: &str) {
        let width = canvas.width();
        let rows = logo::height(canvas, word, canvas.height() / 2);
        let mut middle = canvas.centered(width, rows + 3);
        let shift = (2 * self.ticks / BEAT_TICKS) as usize;
        logo::draw_in(&mut middle.region(0, 0, width, rows), word, |band| Role::Logo(band + shift));
        let sentence = spelled(sentence, middle.profile());
        text::centered(&mut middle.region(0, rows + 1, width, 2), &sentence, theme::GOOD);
    }

    /// Draws the card between its heading and the lifelines.
    fn draw_question(&self, canvas: &mut Canvas) -> Fit {
        let width = canvas.width();
        let height = canvas.height();
        let level = self.game.level();
        let heading = format!("Question {level} for {}", Pounds::at(level));
        canvas.text_centered(0, spelled(heading, canvas.profile()), theme::NOTICE);
        draw_lifelines(&mut canvas.region(0, height - 1, width, 1), self.game);
        self.card(canvas.profile())
            .draw(&mut canvas.region(0, 1, width, height - 2), &self.picker.scroll)
    }

    /// Whether the right answer is on screen.
    fn is_revealed(&self) -> bool {
        !self.moment.is_open() && self.moment != Moment::Suspense
    }

    /// How the option at a place is marked.
    fn mark(&self, place: usize) -> Mark {
        let question = self.game.question();
        let chosen = self.game.chosen();
        if self.game.help().hidden[place] {
            return Mark::Hidden;
        }
        if self.is_revealed() {
            return Mark::revealed(question, chosen.as_slice(), place);
        }
        if chosen == Some(place) {
            return Mark::Selected;
        }
        if self.moment == Moment::Suspense {
            Mark::Passed
        } else {
            self.picker.mark(question, place)
        }
    }

    /// The question, with the help given or with the verdict.
    fn card(&self, profile: Profile) -> Card<'_> {
        let game = self.game;
        let question = self.game.question();
        let chosen = self.game.chosen();
        let mut card =
            Card::new(question, Labels::Letters, |place| self.mark(place)).lit(self.lighting());
        if self.is_revealed() {
            card.verdict(chosen);
        } else {
            self.add_help(&mut card);
        }
        if self.moment == Moment::Suspense {
            let dots = ".".repeat((self.ticks / BEAT_TICKS % 4) as usize);
            card.note(Note::Line(format!("Final answer{dots:3}"), theme::ACCENT));
            return card;
        }
        let won = Pounds::at(game.answered());
        let confirm = if profile.is_touch() { "Tap Confirm." } else { "Press Enter." };
        let prompt = match (game.phase(), game.selection()) {
            (Phase::Asking, None) => return card,
            (Phase::Asking, Some(Selection::WalkAway)) => {
                format!("Take {won} and go? {confirm}")
            }
            (Phase::Asking, Some(Selection::Option(place))) => {
                format!("Is {} your final answer? {confirm}", Labels::Letters.of(place))
            }
            (Phase::Over(ending), _) => ending.to_string(),
            _ if game.banked() == game.level() => format!("You have {won}, and it is safe."),
            _ => format!("You have {won}."),
        };
        card.text(prompt, theme::NOTICE);
        card
    }

    /// Adds a reminder of the help that the audience and the friend gave.
    fn add_help(&self, card: &mut Card) {
        let help = self.game.help();
        if let Some(votes) = help.votes {
            let shown = |(share, is_hidden): (u32, bool)| (!is_hidden).then_some(share);
            card.note(Note::Votes(votes.into_iter().zip(help.hidden).map(shown).collect()));
        }
        if let Some(advice) = &help.advice {
            card.text(format!("Friend: {advice}"), theme::ACCENT);
        }
    }
}

/// Draws each lifeline as a button, or as spent.
fn draw_lifelines(canvas: &mut Canvas, game: &Game) {
    let labels = |name: fn(Lifeline) -> &'static str| {
        Lifeline::ALL.map(|lifeline| {
            format!(
                "[{}] {}",
                if game.has(lifeline) { lifeline.key() } else { 'x' },
                name(lifeline)
            )
        })
    };
    let width =
        |labels: &[String; 3]| labels.iter().map(|label| text_width(label) + 3).sum::<i32>() - 3;
    let full = Some(labels(Lifeline::name)).filter(|full| width(full) <= canvas.width());
    let labels = full.unwrap_or_else(|| labels(Lifeline::short_name));
    let mut x = (canvas.width() - width(&labels)) / 2;
    for (lifeline, label) in Lifeline::ALL.into_iter().zip(labels) {
        let mut button = canvas.region(x, 0, text_width(&label), 1);
        let style =
            if game.has(lifeline) { theme::ACCENT.bg(Role::Surface.color()) } else { theme::FAINT };
        x += button.text(0, 0, label, style) + 3;
        button.on_click(Event::Key(Key::Char(lifeline.key())));
    }
}

/// Draws a question of the launcher's preview.
pub fn draw_preview(canvas: &mut Canvas, question: &Question, marks: &[Mark]) {
    let mut card = Card::new(question, Labels::Letters, |place| marks[place]);
    if let Some(right) = marks.iter().position(|&mark| mark == Mark::Right) {
        card.verdict(Some(right));
    }
    card.draw(canvas, &Scroll::default());
}
