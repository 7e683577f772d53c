//! Printing marks, for reading or for a spreadsheet.

use std::io::{self, Write};

use super::count::GameMarks;
use crate::games::trivia::hosted::results::cell::{BYTE_ORDER_MARK, cell};
use crate::shell::words::counted;

/// Writes each game's pupils and questions in columns.
pub fn text(out: &mut dyn Write, games: &[GameMarks]) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "No results yet.");
    }
    for (place, game) in games.iter().enumerate() {
        let gap = if place == 0 { "" } else { "\n" };
        let pupils = counted(game.pupils.len(), "pupil", "pupils");
        let questions = counted(game.questions.len(), "question", "questions");
        writeln!(out, "{gap}Game {}: {pupils}, {questions}", game.number)?;

        writeln!(out, "\n{:>14}  {:>6}  Pupil", "Mark", "Points")?;
        for pupil in &game.pupils {
            let mark = share(pupil.right, game.questions.len());
            writeln!(out, "{mark}  {:>6}  {}", pupil.points, pupil.name)?;
        }

        writeln!(out, "\n{:>14}  Question, the hardest first", "Right")?;
        for question in &game.questions {
            let right = share(question.right, question.asked);
            writeln!(out, "{right}  {}. {}", question.number, question.text)?;
            if let Some(wrong) = question.commonest_wrong() {
                writeln!(out, "{:19}Commonest wrong answer: {wrong}", "")?;
            }
        }
    }
    Ok(())
}

/// Writes a row for each pupil and game.
pub fn csv(out: &mut dyn Write, games: &[GameMarks]) -> io::Result<()> {
    write!(out, "{BYTE_ORDER_MARK}game,name,right,questions,points,percent,answered\r\n")?;
    for game in games {
        let questions = game.questions.len();
        for pupil in &game.pupils {
            write!(
                out,
                "{},{},{},{questions},{},{},{}\r\n",
                game.number,
                cell(pupil.name),
                pupil.right,
                pupil.points,
                percent(pupil.right, questions),
                pupil.answered,
            )?;
        }
    }
    Ok(())
}

/// A part of a whole in 14 columns, such as `7/10  70%`.
fn share(part: usize, whole: usize) -> String {
    format!("{:>9} {:>3}%", format!("{part}/{whole}"), percent(part, whole))
}

/// A part of a whole that is not 0, to the nearest hundredth.
fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole) / (2 * whole)
}
