//! How a hosted quiz looks from one seat.

use arcade::ui::Form;
use arcade::{Canvas, Event, Profile, TICKS_PER_SECOND};

use super::quiz::{Phase, Quiz};
use super::rules::Answer;
use super::typed_answers;
use crate::games::trivia::question_form;
use crate::party::roster::Guest;
use crate::party::view::{Viewer, leaderboard};
use crate::quiz::Labels;
use crate::quiz::card::{self, Mark};
use crate::shell::theme::{self, Role};
use crate::shell::view::page;
use crate::shell::words::spelled;

pub const TITLE: &str = "Trivia";
/// The ticks from one look of the timer to the next. Every guest's screen is drawn for each.
pub const TIMER_STEP: u32 = TICKS_PER_SECOND / 4;
/// The seconds from which the timer is urgent.
const LAST_SECONDS: u32 = 5;
/// The rows from which there is one for the topic and the score.
const ROOMY: i32 = 20;

/// Draws the quiz.
pub fn draw(canvas: &mut Canvas, viewer: &Viewer, quiz: &Quiz, topic: &str) {
    let mut form = page::form();
    match quiz.phase {
        Phase::Leaderboard => {
            let heading =
                format!("Leaderboard after {} of {}", quiz.shown + 1, quiz.questions.len());
            leaderboard::draw(canvas, viewer, TITLE, &heading, |guest| {
                match quiz.answer_of(guest) {
                    Some(answer) if answer.is_right() => format!("+{}", answer.points),
                    _ => String::new(),
                }
            });
        }
        Phase::Void => {
            form.paragraph(&format!("Question {} is void.", quiz.shown + 1), theme::BANNER);
            form.paragraph("It counts for nobody.", theme::TEXT);
            viewer.show(canvas, TITLE, "VOID", form);
        }
        Phase::Asking | Phase::Reveal => {
            let profile = canvas.profile();
            if canvas.height() >= ROOMY {
                let score = viewer.guest.map(|guest| format!("{}: {}", guest.name, guest.score));
                form.status(topic, &score.unwrap_or_default(), theme::ACCENT);
            }
            add_status(&mut form, viewer, quiz);
            match (quiz.phase, viewer.guest) {
                (Phase::Reveal, None) if quiz.shows_typed.contains(&viewer.seat) => {
                    add_typed(&mut form, quiz, profile)
                }
                (Phase::Reveal, None) => add_tally(&mut form, viewer, quiz, profile),
                _ => add_question(&mut form, viewer, quiz, profile),
            }
            let form = viewer.with_trouble(canvas, form);
            card::stage(&mut viewer.page(canvas, TITLE), |stage| form.show(stage));
        }
    }
}

/// Adds the question's number, how many have answered, and the timer or the viewer's points.
fn add_status(form: &mut Form, viewer: &Viewer, quiz: &Quiz) {
    let turnout = quiz.turnout(viewer.roster);
    let answers = turnout.iter().flatten();
    let (count, what) = match quiz.phase {
        Phase::Asking => (answers.count(), "answered"),
        _ => (answers.filter(|answer| answer.is_right()).count(), "got it right"),
    };
    let count = format!("{count} of {} {what}", turnout.len());
    let has_mistyped =
        |guest: &Guest| quiz.mistyped.contains(&guest.seat) && quiz.answer_of(guest).is_none();
    if quiz.phase == Phase::Asking && viewer.guest.is_some_and(has_mistyped) {
        let keys = Labels::fitting(quiz.question()).range(quiz.question());
        form.status(&format!("Answer with {keys}"), &count, Role::Notice.filled().bold());
    } else {
        let number = format!("Question {} of {}", quiz.shown + 1, quiz.questions.len());
        form.status(&number, &count, theme::TEXT);
    }

    let left = quiz.time_limit().saturating_sub(quiz.ticks / TIMER_STEP * TIMER_STEP);
    let seconds = left.div_ceil(TICKS_PER_SECOND);
    let (words, role) = match (quiz.phase, viewer.guest.map(|guest| quiz.answer_of(guest))) {
        (Phase::Asking, _) if viewer.is_paused => {
            (format!("Paused, with {seconds} s left"), Role::Notice)
        }
        (Phase::Asking, _) => {
            let role = if seconds <= LAST_SECONDS { Role::Bad } else { Role::Accent };
            let share = left as f32 / quiz.time_limit() as f32;
            form.bar(share, &format!("{seconds:>3} s"), role.text().bold());
            return;
        }
        (_, None) => return,
        (_, Some(None)) => ("You gave no answer".into(), Role::Notice),
        (_, Some(Some(answer))) if answer.is_right() => {
            (format!("+{} points", answer.points), Role::Good)
        }
        (_, Some(Some(_))) => ("No points".into(), Role::Bad),
    };
    form.status(&words, "", role.filled().bold());
}

/// Adds the question with the viewer's own answer, and at the reveal with the right one.
fn add_question(form: &mut Form, viewer: &Viewer, quiz: &Quiz, profile: Profile) {
    let question = quiz.question();
    let answer = viewer.guest.and_then(|guest| quiz.answer_of(guest));
    let chosen = answer.map_or(&[][..], |answer| answer.response.places());
    let is_asking = quiz.phase == Phase::Asking;
    let can_answer = is_asking && viewer.guest.is_some() && answer.is_none() && !viewer.is_paused;
    let is_ticked = |place| quiz.ticked.get(&viewer.seat).is_some_and(|ticked| ticked.has(place));
    question_form::add_question(form, question, quiz.picture.as_ref(), theme::BANNER, profile);
    question_form::add_controls(form, question, profile, can_answer, |place| {
        if !is_asking {
            Mark::revealed(question, chosen, place)
        } else if chosen.contains(&place) || answer.is_none() && is_ticked(place) {
            Mark::Selected
        } else if can_answer || viewer.guest.is_none() {
            Mark::Open
        } else {
            Mark::Waiting
        }
    });
    answer.inspect(|answer| question_form::add_typed(form, &answer.response, profile));
    if !is_asking {
        question_form::add_verdict(form, question, answer.map(Answer::is_right), profile);
    } else if answer.is_some() {
        form.paragraph("Locked in. Waiting for the others.", theme::TEXT);
    } else if viewer.guest.is_none() && question.options.is_empty() {
        form.paragraph("Type your answer.", theme::NOTICE);
    }
}

/// Adds what was typed, with a button for each answer that the host can accept or take back.
fn add_typed(form: &mut Form, quiz: &Quiz, profile: Profile) {
    question_form::add_text(form, &quiz.question().text, theme::BANNER, profile);
    let answer = quiz.question().answer_text();
    form.paragraph(&spelled(format_args!("The answer is {answer}"), profile), theme::NOTICE);
    let groups = typed_answers::groups(quiz);
    for (place, group) in groups.iter().enumerate() {
        let (sign, style) = match group.is_right {
            true => ('+', Role::Good.filled()),
            false => ('x', Role::Surface.behind()),
        };
        let key =
            if place < 9 && !group.is_in_file { format!("{}.", place + 1) } else { String::new() };
        let text = spelled(format_args!("{} ({})", group.text, group.seats.len()), profile);
        form.button(
            &format!("{sign} {key}"),
            &text,
            style,
            (!group.is_in_file).then_some(Event::Pick(place)),
        );
    }
    if groups.is_empty() {
        form.paragraph("Nobody typed anything.", theme::TEXT);
    } else if groups.iter().any(|group| !group.is_in_file) {
        form.paragraph("Choose one to accept it, or to take that back.", theme::TEXT);
    }
}

/// Adds the host's view of a closed question: a bar for each option, and why one is right.
fn add_tally(form: &mut Form, viewer: &Viewer, quiz: &Quiz, profile: Profile) {
    let question = quiz.question();
    let answers = quiz.turnout(viewer.roster);
    let picked = || answers.iter().flatten().flat_map(|answer| answer.response.places());
    let count = |place| picked().filter(|&&chosen| chosen == place).count();
    let most = (0..question.options.len()).map(count).max().unwrap_or(0).max(1);
    question_form::add_question(form, question, quiz.picture.as_ref(), theme::BANNER, profile);
    for (place, option) in question.options.iter().enumerate() {
        let mark = Mark::revealed(question, &[], place);
        let style = if mark == Mark::Right { theme::GOOD } else { theme::TEXT };
        let label = question_form::label(question, place, mark, profile);
        let share = count(place) as f32 / most as f32;
        form.score(&label, &spelled(option, profile), share, &count(place).to_string(), style);
    }
    question_form::add_verdict(form, question, None, profile);
}
