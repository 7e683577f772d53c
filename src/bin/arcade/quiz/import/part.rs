//! A text or a sheet, with the way that it is read.

use std::path::Path;
use std::rc::Rc;

use clap::ValueEnum;

use super::Accepted;
use crate::questions::{self, Bank, Doubt, PictureLoader, ReadOptions, Source};
use crate::storage::{BeforeTerminal, ParseError};

/// The flags of every command that reads question files.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct ReadFlags {
    #[command(flatten)]
    pub options: ReadOptions,
    /// Take a guessed reading as right, without being shown it
    #[arg(long)]
    pub accept_guess: bool,
}

/// A text or a sheet, with the way that it is read.
pub struct Part {
    pub(super) source: Source,
    /// The pictures of its file, which are kept for the next reading.
    pictures: Rc<PictureLoader>,
    pub(super) options: ReadOptions,
    pub(super) bank: Bank,
    /// What the file and the flags leave open, whether or not the owner has settled it.
    pub(super) doubts: Vec<Doubt>,
    /// Whether the owner has yet to accept the reading, or to leave the part out.
    pub(super) is_waiting: bool,
}

impl Part {
    /// Reads the parts of a file: as the flags say, and otherwise as was accepted before.
    pub fn all_in(
        path: &Path,
        bytes: Vec<u8>,
        flags: &ReadFlags,
        accepted: &Accepted,
        before: &BeforeTerminal,
    ) -> Result<Vec<Self>, ParseError> {
        let pictures = Rc::new(PictureLoader::beside(path));
        let read = |source: Source| {
            let bank = source.read(&flags.options, &pictures);
            let doubts = if source.is_hidden() { Vec::new() } else { bank.doubts.clone() };
            let options = flags.options.clone();
            let pictures = Rc::clone(&pictures);
            let mut part = Self { source, pictures, options, bank, doubts, is_waiting: false };
            let earlier = (!part.doubts.is_empty()).then(|| accepted.reading_of(&part)).flatten();
            if flags.accept_guess {
                part.doubts.clear();
            }
            match earlier {
                Some(reading) => (part.options, part.bank) = reading,
                None => part.is_waiting = part.is_guess(),
            }
            part
        };
        Ok(Source::all_in(bytes, before)?.into_iter().map(read).collect())
    }

    /// Its bank as some options read it.
    pub(super) fn read(&self, options: &ReadOptions) -> Bank {
        self.source.read(options, &self.pictures)
    }

    /// The bank of a file's parts together.
    pub fn join(parts: Vec<Self>) -> Bank {
        let readings = parts.into_iter().map(|part| (part.source, part.bank));
        questions::join(readings.collect()).unwrap_or_else(Bank::from)
    }

    /// Its name, if it is a sheet.
    pub(super) fn sheet_name(&self) -> Option<&str> {
        if let Source::Sheet(sheet) = &self.source { Some(&sheet.name) } else { None }
    }

    /// Whether it has questions, and they are a guess.
    fn is_guess(&self) -> bool {
        !self.doubts.is_empty() && !self.bank.questions.is_empty()
    }

    /// Why the reading is a guess, in words.
    pub(super) fn reasons(&self) -> String {
        Vec::from_iter(self.doubts.iter().copied().map(reason)).join(", and ")
    }

    /// Says that its questions are a guess, if they are, and how to see and accept them.
    pub fn guess_note(&self) -> Option<ParseError> {
        let sheet = String::from_iter(self.sheet_name().map(|name| format!(" of \"{name}\"")));
        let mut note = format!("the reading{sheet} is a guess, since {}; ", self.reasons());
        if self.is_waiting {
            note.extend(self.flags().map(|flags| format!("it is read as with {flags}; ")));
            note += "see it with `arcade check --show`, and accept it with --accept-guess";
        } else {
            note += "you have accepted it";
        }
        self.is_guess().then(|| ParseError::whole(note))
    }

    /// The flags that ask for what was guessed, if any do.
    fn flags(&self) -> Option<String> {
        let answers = self.bank.answers.and_then(|style| style.to_possible_value());
        let answers = answers.map(|style| format!("--answers {}", style.get_name()));
        let flag = |doubt: &Doubt| match doubt {
            Doubt::Answers(..) => answers.clone(),
            Doubt::PipeFields if self.bank.table.is_none() => answers.clone(),
            Doubt::Encoding(encoding) => Some(format!("--encoding {}", encoding.name())),
            Doubt::TypedText | Doubt::Giveaways | Doubt::Quotes(_) => None,
            Doubt::PipeFields
            | Doubt::UnknownColumns
            | Doubt::RivalQuestion
            | Doubt::RivalAnswers
            | Doubt::UnreadOptions
            | Doubt::SharedCell => {
                let table = self.bank.table.as_ref()?;
                let header = if table.has_header == Some(true) { " --header" } else { "" };
                Some(format!("--columns {}{header}", table.columns))
            }
        };
        let mut flags = Vec::from_iter(self.doubts.iter().filter_map(flag));
        flags.dedup();
        (!flags.is_empty()).then(|| flags.join(" "))
    }
}

/// A doubt in words.
fn reason(doubt: Doubt) -> String {
    match doubt {
        Doubt::TypedText => "it is typed text".into(),
        Doubt::UnknownColumns => "some columns have no known name".into(),
        Doubt::RivalQuestion => "two columns could be the question".into(),
        Doubt::RivalAnswers => "another column could be the answer".into(),
        Doubt::SharedCell => "the options are split at their punctuation".into(),
        Doubt::UnreadOptions => "a column or key that is not read could hold options".into(),
        Doubt::PipeFields => "a field could be something other than an option".into(),
        Doubt::Giveaways => "a mark on the right options is removed".into(),
        Doubt::Quotes(line) => format!("the quotes on line {line} are mended"),
        Doubt::Answers(taken, other) => format!("the answers could be {taken} or {other}"),
        Doubt::Encoding(encoding) => format!("the encoding seems to be {}", encoding.name()),
    }
}
