//! The dialog that starts a presented party from the launcher.

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::rc::Rc;

use arcade::Context;
use arcade::ui::Form;

use super::question_files::QuestionFiles;
use crate::shell::app::App;
use crate::shell::dialog::Dialog;
use crate::shell::help::{self, HelpPage};
use crate::shell::theme;
use crate::storage::printable;

pub const TITLE: &str = "Host a party";
/// The command that installs a build that can host.
pub const INSTALL_FOR_HOSTING: &str = "cargo install --path . --locked --features web";
/// The timer choices, in seconds per question. `None` uses each question's own.
const TIMERS: [Option<u32>; 7] =
    [None, Some(10), Some(20), Some(30), Some(60), Some(120), Some(600)];
/// The index of the dialog's first choice that changes a quiz setting.
const FIRST_SETTING: usize = 3;

/// The party that the host has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyPlan {
    /// Where it listens, which decides who can reach it.
    pub address: Ipv4Addr,
    pub quiz: QuizPlan,
}

/// How a party's quiz is asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuizPlan {
    /// The file to play in place of the built-in questions.
    pub file: Option<PathBuf>,
    pub selection: Selection,
    pub timer: Option<u32>,
    pub has_flat_scores: bool,
}

/// Which of the questions a game asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    SomeShuffled,
    AllInOrder,
    AllShuffled,
}

/// The outcome of a party, which the launcher shows afterwards.
pub enum PartyOutcome {
    /// Why it did not start, or failed.
    Failed(String),
    /// Its quizzes' marks, and the file of their results.
    Marks(Form, PathBuf),
}

impl QuizPlan {
    /// Sets the question file. A custom file defaults to all its questions, in order.
    pub fn with_file(self, file: Option<PathBuf>) -> Self {
        let selection = if file.is_some() { Selection::AllInOrder } else { Selection::default() };
        Self { file, selection, ..self }
    }

    /// Each setting's label, with the plan that results from cycling it.
    fn settings(&self) -> [(String, Self); 3] {
        let (asked, selection) = match self.selection {
            Selection::SomeShuffled => ("15, shuffled", Selection::AllInOrder),
            Selection::AllInOrder => ("all, in order", Selection::AllShuffled),
            Selection::AllShuffled => ("all, shuffled", Selection::SomeShuffled),
        };
        let time = self.timer.map_or("the file's, or 20 s".into(), |time| format!("{time} s"));
        let timer = TIMERS.into_iter().find(|&timer| timer > self.timer).flatten();
        let bonus = if self.has_flat_scores { "off" } else { "on" };
        let has_flat_scores = !self.has_flat_scores;
        [
            (format!("Ask: {asked}"), Self { selection, ..self.clone() }),
            (format!("Timer: {time}"), Self { timer, ..self.clone() }),
            (format!("Speed bonus: {bonus}"), Self { has_flat_scores, ..self.clone() }),
        ]
    }
}

/// Where the launcher leaves its plan for a party, which starts once the launcher has ended.
pub type PartyRequest = Rc<RefCell<Option<PartyPlan>>>;

/// The dialog that sets up a party and asks whether to open it to the network. In a build that
/// cannot host, it says how to get one.
pub fn dialog(app: &App, request: &PartyRequest, quiz: &QuizPlan) -> Dialog {
    let frame = Dialog::new(app, &help::ARCADE, TITLE);
    if !cfg!(feature = "ssh") {
        return frame
            .line(
                "This build cannot host. For one that can, run this in the source folder:",
                theme::TEXT,
            )
            .line(INSTALL_FOR_HOSTING, theme::ACCENT)
            .or_back();
    }
    let start = |address| {
        let request = request.clone();
        let plan = PartyPlan { address, quiz: quiz.clone() };
        move |cx: &mut Context| {
            request.replace(Some(plan.clone()));
            cx.quit();
        }
    };
    let choose_file = {
        let (app, request, quiz) = (app.clone(), request.clone(), quiz.clone());
        move |cx: &mut Context| cx.replace(QuestionFiles::new(&app, &request, &quiz))
    };
    let file = quiz.file.as_ref().and_then(|path| path.file_name());
    let file = file.map_or("built in".into(), |name| printable(&name.to_string_lossy()));
    let question =
        "Open the game to your network? Anyone on it who has the join code can then play.";
    let mut choices = frame
        .line(question, theme::TEXT)
        .line(format_args!("Questions: {file}"), theme::ACCENT)
        .choice("No, only this machine", &[], start(Ipv4Addr::LOCALHOST))
        .choice("Yes, open it", &[], start(Ipv4Addr::UNSPECIFIED))
        .choice("Choose a question file", &[], choose_file);
    for (place, (label, changed)) in (FIRST_SETTING..).zip(quiz.settings()) {
        let (app, request) = (app.clone(), request.clone());
        let change = move |cx: &mut Context| {
            cx.replace(dialog(&app, &request, &changed).selecting(place));
        };
        choices = choices.choice(label, &[], change);
    }
    choices.or_back()
}

/// Says how a party ended. The marks wait for a key, since this screen may be on a projector.
pub fn outcome(app: &App, outcome: PartyOutcome) -> Dialog {
    let dialog = Dialog::new(app, &help::ARCADE, TITLE);
    match outcome {
        PartyOutcome::Failed(lines) => {
            lines.lines().fold(dialog, |dialog, line| dialog.line(line, theme::TEXT))
        }
        PartyOutcome::Marks(marks, file) => {
            let app = app.clone();
            let show = move |cx: &mut Context| cx.push(HelpPage::of(&app, "Marks", marks.clone()));
            dialog
                .line("The marks name every pupil, so turn any projector off.", theme::NOTICE)
                .line(format_args!("The results are in {}", file.display()), theme::TEXT)
                .choice("Show the marks", &[], show)
        }
    }
    .or_back()
}

#[cfg(all(test, feature = "ssh"))]
mod tests;
