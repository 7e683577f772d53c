//! The menu and the show as lines of text, for scripts and screen readers.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};

use super::acts::Act;
use super::command::count_commands;
use super::session::{CHOICES, Message, MessageKind, Next, Question, Session};
use super::{TITLE, figure};
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::text;

/// The most bytes in a line of input, as in the scene's text field.
const MAX_LINE_LENGTH: usize = 4096;
/// The most commands that are listed above the menu.
const LISTED_COMMANDS: usize = 20;

/// Runs the menu on standard input and output until Exit or the end of input.
pub fn run_menu(mut session: Session) -> Result<(), CliError> {
    stdout::write_with(|out| ask_until_exit(&mut session, &mut io::stdin().lock(), out))
}

/// Plays the queue on standard output.
pub fn run_show(mut session: Session) -> Result<(), CliError> {
    stdout::write_with(|out| {
        print_messages(&mut session, out)?;
        play(&mut session, out)?;
        print_result(&session, out)
    })
}

/// Runs the menu until Exit, the end of input or an error.
fn ask_until_exit(
    session: &mut Session,
    input: &mut impl BufRead,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{TITLE}")?;
    // The caller that opened the log reports its failure.
    while session.log.flush().is_ok() {
        print_messages(session, out)?;
        if session.question == Question::Choice {
            write_menu(session, out)?;
        }
        writeln!(out, "{}", session.question.prompt())?;
        out.flush()?;
        match read_line(input)? {
            Line::End => break,
            Line::TooLong => {
                writeln!(out, "That line is too long: the limit is {MAX_LINE_LENGTH} bytes.")?
            }
            Line::Text(line) => match session.answer(&line) {
                Next::Ask => {}
                Next::Play => {
                    let played = play(session, out)?;
                    session.finish_playing(played);
                }
                Next::Exit => break,
            },
        }
    }
    print_result(session, out)
}

/// Prints the session's messages, with those about files on standard error.
fn print_messages(session: &mut Session, out: &mut dyn Write) -> io::Result<()> {
    for Message { kind, text } in session.messages.drain(..) {
        if kind == MessageKind::FileError {
            out.flush()?;
            // A failure of stderr cannot be reported.
            let _ = writeln!(io::stderr(), "{text}");
        } else {
            writeln!(out, "{text}")?;
        }
    }
    Ok(())
}

/// Prints the front of the queue, and the choices.
fn write_menu(session: &Session, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nQueue: {}", count_commands(session.queue.len()))?;
    for command in session.queue.iter().take(LISTED_COMMANDS) {
        writeln!(out, "  {command}")?;
    }
    if session.queue.len() > LISTED_COMMANDS {
        writeln!(out, "  and {} more", session.queue.len() - LISTED_COMMANDS)?;
    }
    writeln!(out, "\n{}", CHOICES.join("\n"))
}

/// Prints each command with its picture and description, and returns how many there were.
fn play(session: &mut Session, out: &mut dyn Write) -> io::Result<usize> {
    let mut act = Act::WAITING;
    let mut played = 0;
    let mut pictures = HashMap::new();
    while let Some(command) = session.play_next(&mut act) {
        let picture = pictures.entry(act.caption).or_insert_with(|| figure::picture(act.picture()));
        writeln!(out, "\n> {command}\n{picture}{}", act.caption)?;
        played += 1;
    }
    writeln!(out)?;
    Ok(played)
}

/// Prints the result line, if there is one.
fn print_result(session: &Session, out: &mut dyn Write) -> io::Result<()> {
    session.result().map_or(Ok(()), |result| writeln!(out, "{result}"))
}

/// What came from the input.
#[derive(Debug, PartialEq, Eq)]
enum Line {
    Text(String),
    TooLong,
    End,
}

/// Reads a line, keeping no more of it than [`MAX_LINE_LENGTH`]. One that has no end is an error.
fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_LENGTH as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Line::End);
    }
    if bytes.len() > MAX_LINE_LENGTH && !bytes.ends_with(b"\n") {
        let skipped = input.take(text::MAX_BYTES).skip_until(b'\n')?;
        let endless = || io::Error::other("a line of input is longer than 64 MiB");
        return if skipped as u64 == text::MAX_BYTES { Err(endless()) } else { Ok(Line::TooLong) };
    }
    let lossy = |_| String::from_utf8_lossy(&bytes).into_owned();
    Ok(Line::Text(text::decode(&bytes).unwrap_or_else(lossy)))
}

#[cfg(test)]
mod tests;
