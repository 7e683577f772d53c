//! The rules of the menu and its queue, which the scenes and plain mode share.

use std::num::IntErrorKind;
use std::path::Path;

use super::acts::{Act, Stage};
use super::command::{Command, Move, Queue, count_commands};
use super::log::Log;
use super::script::{Script, parse_line};
use super::source;
use crate::storage::{ParseError, printable, text};

/// The menu's rows.
pub const CHOICES: [&str; 5] = [
    "1. Give Simon commands",
    "2. Load commands from a file",
    "3. Delete commands",
    "4. Play Simon Says",
    "5. Exit",
];

/// How to stop giving commands.
pub const EMPTY_LINE_ENDS: &str = " An empty line ends.";

/// The number of the row that plays the queue.
pub const PLAY_CHOICE: u8 = 4;

/// The most skipped lines of a file that are reported one by one.
const MAX_LISTED_SKIPS: usize = 100;

/// What the next line of input answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Question {
    #[default]
    Choice,
    Command,
    FileName,
    HowMany,
}

impl Question {
    /// The words before the place to type.
    pub fn prompt(self) -> &'static str {
        match self {
            Self::Choice => "Choose 1-5:",
            Self::Command => "Command:",
            Self::FileName => "File name:",
            Self::HowMany => "Delete how many?",
        }
    }
}

/// What the scene or plain mode must do after an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Ask,
    Play,
    Exit,
}

/// What kind of thing a message says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
    Info,
    /// An answer was refused.
    BadAnswer,
    /// Something is wrong with a file.
    FileError,
}

/// A line for the player, which is safe to print.
#[derive(Clone, Debug)]
pub struct Message {
    pub kind: MessageKind,
    pub text: String,
}

/// The queue, the menu's current question, and its latest messages.
#[derive(Clone, Default)]
pub struct Session {
    pub queue: Queue,
    pub question: Question,
    /// What there is to tell the player since the last answer.
    pub messages: Vec<Message>,
    pub log: Log,
    played: usize,
    /// Whether any command was typed, and so is in no file.
    has_typed: bool,
}

impl Session {
    /// Takes a line of input as the answer to the present question.
    pub fn answer(&mut self, line: &str) -> Next {
        self.messages.clear();
        match (std::mem::take(&mut self.question), line.trim()) {
            (Question::Choice, line) => return self.choose(line),
            (_, "") => {}
            (Question::Command, line) => self.add(line),
            (Question::FileName, name) => {
                self.load(&source::typed_path(name, std::env::home_dir()))
            }
            (Question::HowMany, count) => self.delete(count),
        }
        Next::Ask
    }

    /// As [`Self::answer`], for a scene, which must not wait for a pipe or a device to be read.
    pub fn answer_at_once(&mut self, line: &str) -> Next {
        let path = source::typed_path(line.trim(), std::env::home_dir());
        if self.question != Question::FileName || !path.exists() || path.is_file() || path.is_dir()
        {
            return self.answer(line);
        }
        let next = self.answer("");
        let cause = "is a pipe or a device: name it on the command line instead";
        self.say(MessageKind::FileError, ParseError::whole(cause).in_file(path));
        next
    }

    /// Whether a line would ask for an empty queue to be played.
    pub fn asks_to_play_nothing(&self, line: &str) -> bool {
        self.question == Question::Choice
            && self.queue.is_empty()
            && choice_number(line.trim()) == Some(PLAY_CHOICE)
    }

    /// The command that a line probably means: a bare move such as `dance`, or a whole command
    /// typed in place of a menu number. If there is one, it asks the player to confirm it.
    pub fn offer_command(&mut self, line: &str) -> Option<Command> {
        let command = match (self.question, parse_line(line)?) {
            (Question::Choice, Ok(command)) => command,
            (Question::Choice | Question::Command, Err(_)) => command_for_move(line)?,
            _ => return None,
        };
        self.messages.clear();
        self.ask(Question::Command, "Simon moves only if Simon says. Press Enter to add this.");
        Some(command)
    }

    /// Appends the commands of a file, and says how that went.
    pub fn load(&mut self, path: &Path) {
        let built_in = source::built_in(path);
        let read = built_in.map_or_else(|| text::read(path), |routine| Ok(routine.into()));
        let mut script = match read {
            Ok(text) => Script::parse(&text),
            Err(error) => return self.say(MessageKind::FileError, error),
        };
        let name = path.display();
        let count = count_commands(script.commands.len());
        let skips = script.skipped().len();
        let skipped = if skips > 0 { format!(", and skipped {skips}") } else { String::new() };
        match (script.refusal(), built_in) {
            (Some(refusal), _) => self.say(MessageKind::FileError, refusal.in_file(path)),
            (None, None) => {
                self.say(MessageKind::Info, format!("Loaded {count} from {name}{skipped}."))
            }
            (None, Some(_)) => {
                let text = format!(
                    "Loaded {count} from the built-in routine {name}, as no such file is here."
                );
                self.say(MessageKind::Info, text);
            }
        }
        for error in script.skipped().take(MAX_LISTED_SKIPS) {
            self.say(MessageKind::FileError, error.in_file(path));
        }
        if skips > MAX_LISTED_SKIPS {
            let rest = format!(
                "{name}: and {} more, which `arcade check` lists",
                skips - MAX_LISTED_SKIPS
            );
            self.say(MessageKind::FileError, rest);
        }
        self.queue.append(&mut script.commands);
    }

    /// Removes the command at the front, displays it on the stage and logs it.
    pub fn play_next(&mut self, stage: &mut dyn Stage) -> Option<Command> {
        let command = self.queue.pop_front()?;
        (command.display)(stage);
        self.played += 1;
        self.log.record(self.played, &command, Act::shown_by(command.display).caption);
        Some(command)
    }

    /// Says how playing ended, in place of older messages.
    pub fn finish_playing(&mut self, played: usize) {
        self.messages.clear();
        let text = match self.queue.len() {
            0 => format!("Played {}. Simon takes a bow.", count_commands(played)),
            left => {
                format!("Stopped after {}, with {left} still in the queue.", count_commands(played))
            }
        };
        self.say(MessageKind::Info, text);
    }

    /// The line to leave on the screen, once anything has been played.
    pub fn result(&self) -> Option<String> {
        (self.played > 0).then(|| format!("Simon Says: {} played", count_commands(self.played)))
    }

    /// A warning that typed commands would be lost by leaving now, if any would.
    pub fn stake(&self) -> Option<String> {
        (self.has_typed && !self.queue.is_empty())
            .then(|| "The commands that you typed will be lost.".into())
    }

    /// Whether the latest answer or file was refused.
    pub fn has_error(&self) -> bool {
        self.messages.first().is_some_and(|message| message.kind != MessageKind::Info)
    }

    /// Adds a message.
    fn say(&mut self, kind: MessageKind, text: impl ToString) {
        self.messages.push(Message { kind, text: printable(&text.to_string()) });
    }

    /// Acts on a number from the menu.
    fn choose(&mut self, line: &str) -> Next {
        match choice_number(line) {
            Some(1) => {
                let help =
                    format!(r#"Type one a line, such as "Simon says dance".{EMPTY_LINE_ENDS}"#);
                self.ask(Question::Command, &help);
            }
            Some(2) => {
                let routines = source::ROUTINES.map(|(name, _)| name).join(", ");
                self.ask(Question::FileName, &format!("Name a file, or a routine: {routines}."));
            }
            Some(3) => {
                self.ask(Question::HowMany, "Commands are deleted from the front of the queue.")
            }
            Some(PLAY_CHOICE) if self.queue.is_empty() => {
                self.say(
                    MessageKind::BadAnswer,
                    "The queue is empty. Give Simon commands, or load some.",
                );
            }
            Some(PLAY_CHOICE) => return Next::Play,
            Some(5) => return Next::Exit,
            _ => self.refuse(line, "is not a choice: type a number from 1 to 5."),
        }
        Next::Ask
    }

    /// Moves on to a question, with a line of help.
    fn ask(&mut self, question: Question, help: &str) {
        self.question = question;
        self.say(MessageKind::Info, help);
    }

    /// Appends a typed command, and asks for another.
    fn add(&mut self, line: &str) {
        self.question = Question::Command;
        match parse_line(line) {
            Some(Ok(command)) => {
                self.say(MessageKind::Info, format!("Added: {command}"));
                self.queue.push_back(command);
                self.has_typed = true;
            }
            Some(Err(mistake)) => {
                let advice = command_for_move(line)
                    .map_or(mistake.to_string(), |command| format!("type \"{command}\""));
                self.say(MessageKind::BadAnswer, format!("Not added: {advice}."))
            }
            None => {}
        }
    }

    /// Removes a typed number of commands from the front.
    fn delete(&mut self, typed: &str) {
        let wanted = match typed.parse::<usize>() {
            Ok(wanted) => wanted,
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => usize::MAX,
            Err(_) => return self.refuse(typed, "is not a count: type a whole number, 0 or more."),
        };
        let held = self.queue.len();
        self.queue = self.queue.split_off(wanted.min(held));
        let text = match held {
            0 => "The queue is empty, so there is nothing to delete.".into(),
            _ if wanted > held => {
                format!("The queue held only {}, and is now empty.", count_commands(held))
            }
            _ => format!("Deleted {}.", count_commands(wanted)),
        };
        self.say(MessageKind::Info, text);
    }

    /// Adds an error message that quotes the start of the answer.
    fn refuse(&mut self, typed: &str, reason: &str) {
        self.say(MessageKind::BadAnswer, format!("\"{typed:.20}\" {reason}"));
    }
}

/// `Simon says dance` for the line `dance`, and likewise for the other moves that Simon knows.
fn command_for_move(line: &str) -> Option<Command> {
    let command = parse_line(&format!("Simon says {line}"))?.ok()?;
    Move::named(&command.description).map(|_| command)
}

/// The number in an answer to the menu.
fn choice_number(line: &str) -> Option<u8> {
    line.strip_suffix('.').unwrap_or(line).parse().ok()
}

#[cfg(test)]
mod tests;
