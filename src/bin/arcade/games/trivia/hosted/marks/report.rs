//! Marks for reading or for a spreadsheet, as a list or as a grid of pupils by questions.

use std::io::{self, Write};

use arcade::ui::Form;

use super::count::{GameMarks, PupilMarks};
use crate::games::trivia::hosted::results::cell::{BYTE_ORDER_MARK, cell};
use crate::shell::theme;
use crate::shell::view::page;
use crate::shell::words::counted;

/// The columns of a spreadsheet's row for a pupil.
const CSV_HEADER: &str = "game,name,right,questions,points,percent,answered,quiz,started";

/// One line of a report.
pub enum ReportLine {
    Heading(String),
    /// Figures, and the text that they are about.
    Row(String, String),
    Gap,
}

/// Each game's pupils, and its questions with the hardest first.
pub fn list(games: &[GameMarks]) -> Vec<ReportLine> {
    let mut lines = Vec::new();
    for game in games {
        lines.extend([heading(game), ReportLine::Gap]);
        lines.push(ReportLine::Row(format!("{:>14}  {:>6}  ", "Mark", "Points"), "Pupil".into()));
        for pupil in &game.pupils {
            let figures = format!("{}  {:>6}  ", share(pupil.right, game.out_of), pupil.points);
            lines.push(ReportLine::Row(figures, pupil.name.into()));
        }

        let title = "Question, the hardest first".into();
        lines.extend([ReportLine::Gap, ReportLine::Row(format!("{:>14}  ", "Right"), title)]);
        let mut questions = Vec::from_iter(&game.questions);
        questions.sort_by(|one, other| one.by_difficulty(other));
        for question in questions {
            let figures =
                format!("{}  {}. ", share(question.right, question.asked), question.number);
            lines.push(ReportLine::Row(figures, question.text.into()));
            if let Some(wrong) = question.commonest_wrong() {
                let words = format!("Commonest wrong answer: {wrong}");
                lines.push(ReportLine::Row(" ".repeat(19), words));
            }
        }
        lines.push(ReportLine::Gap);
    }
    lines
}

/// For each game, a grid of pupils by questions, followed by the questions' text.
pub fn grid(games: &[GameMarks]) -> Vec<ReportLine> {
    let mut lines = Vec::new();
    for game in games {
        lines.extend([heading(game), ReportLine::Gap]);
        let numbers = game.questions.iter().map(|question| format!("{:>3}", question.number));
        let figures = format!("{:>14} {}  ", "Mark", String::from_iter(numbers));
        lines.push(ReportLine::Row(figures, "Pupil".into()));
        for pupil in &game.pupils {
            let cells = String::from_iter(grid_cells(game, pupil).map(|cell| format!("{cell:>3}")));
            let figures = format!("{} {cells}  ", share(pupil.right, game.out_of));
            lines.push(ReportLine::Row(figures, pupil.name.into()));
        }
        lines.push(ReportLine::Gap);
        for question in &game.questions {
            lines.push(ReportLine::Row(format!("{:>14}. ", question.number), question.text.into()));
        }
        lines.push(ReportLine::Gap);
    }
    lines
}

/// Writes a report as plain text.
pub fn write_text(out: &mut dyn Write, lines: &[ReportLine]) -> io::Result<()> {
    let Some((_last_gap, lines)) = lines.split_last() else { return writeln!(out, "No marks.") };
    lines.iter().try_for_each(|line| match line {
        ReportLine::Heading(words) => writeln!(out, "{words}"),
        ReportLine::Row(figures, words) => writeln!(out, "{figures}{words}"),
        ReportLine::Gap => writeln!(out),
    })
}

/// A report for a screen.
pub fn form(lines: Vec<ReportLine>) -> Form {
    let mut form = page::form();
    for line in lines {
        match line {
            ReportLine::Heading(words) => form.row("", &words, theme::NOTICE),
            // A narrow window has no room for the margin.
            ReportLine::Row(figures, words) => {
                form.row(figures.strip_prefix("    ").unwrap_or(&figures), &words, theme::TEXT)
            }
            ReportLine::Gap => form.gap(),
        };
    }
    form
}

/// Writes a row for each pupil and game.
pub fn write_csv(out: &mut dyn Write, games: &[GameMarks]) -> io::Result<()> {
    write!(out, "{BYTE_ORDER_MARK}{CSV_HEADER}\r\n")?;
    for game in games {
        game.pupils.iter().try_for_each(|pupil| write!(out, "{}\r\n", csv_row(game, pupil)))?;
    }
    Ok(())
}

/// Writes the same rows with a column for each question, under a header for each game.
pub fn write_csv_grid(out: &mut dyn Write, games: &[GameMarks]) -> io::Result<()> {
    write!(out, "{BYTE_ORDER_MARK}")?;
    for game in games {
        let names =
            game.questions.iter().map(|one| cell(&format!("Q{}: {}", one.number, one.text)));
        write!(out, "{CSV_HEADER},{}\r\n", Vec::from_iter(names).join(","))?;
        for pupil in &game.pupils {
            let cells = Vec::from_iter(grid_cells(game, pupil)).join(",");
            write!(out, "{},{cells}\r\n", csv_row(game, pupil))?;
        }
    }
    Ok(())
}

/// A pupil's cells under [`CSV_HEADER`].
fn csv_row(game: &GameMarks, pupil: &PupilMarks) -> String {
    let PupilMarks { name, right, points, answered, .. } = *pupil;
    let GameMarks { label, out_of, .. } = *game;
    let [name, quiz, started] = [name, &label.quiz, &label.started].map(cell);
    let percent = percent(right, out_of);
    format!(
        "{},{name},{right},{out_of},{points},{percent},{answered},{quiz},{started}",
        label.number
    )
}

/// A pupil's cell for each question: 1 if right, 0 if not, and empty if they were absent.
fn grid_cells(game: &GameMarks, pupil: &PupilMarks) -> impl Iterator<Item = String> {
    let rights = game.questions.iter().map(|question| pupil.by_question.get(&question.number));
    rights.map(|right| right.map(usize::to_string).unwrap_or_default())
}

/// The line that names a game, with its quiz and date if its rows have them.
fn heading(game: &GameMarks) -> ReportLine {
    let label = game.label;
    let pupils = counted(game.pupils.len(), "pupil", "pupils");
    let questions = counted(game.out_of, "question", "questions");
    let about = match label.id.is_empty() {
        true => String::new(),
        false => format!(", {}, {}", label.quiz, label.started),
    };
    ReportLine::Heading(format!("Game {}{about}: {pupils}, {questions}", label.number))
}

/// Formats a fraction and its percentage in 14 columns, such as `7/10  70%`.
fn share(part: usize, whole: usize) -> String {
    format!("{:>9} {:>3}%", format!("{part}/{whole}"), percent(part, whole))
}

/// `part` as a rounded percentage of `whole`, which must not be 0.
fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole) / (2 * whole)
}
