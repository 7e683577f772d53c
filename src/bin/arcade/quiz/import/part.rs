//! A text or a sheet, with the way that it is read.

use clap::ValueEnum;

use super::Accepted;
use crate::questions::{self, Bank, Doubt, ReadOptions, Source};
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
    pub(super) options: ReadOptions,
    pub(super) bank: Bank,
    /// What the file and the flags leave open, whether or not the owner has settled it.
    pub(super) doubts: Vec<Doubt>,
    /// Whether the owner has accepted the reading, or left the part out.
    pub(super) is_settled: bool,
}

impl Part {
    /// Reads the parts of a file: as the flags say, and otherwise as was accepted before.
    pub fn all_in(
        bytes: Vec<u8>,
        flags: &ReadFlags,
        accepted: &Accepted,
        before: &BeforeTerminal,
    ) -> Result<Vec<Self>, ParseError> {
        let read = |source: Source| {
            let bank = source.read(&flags.options);
            let is_hidden = source.is_hidden();
            let doubts = if is_hidden { Vec::new() } else { bank.doubts.clone() };
            let mut part =
                Self { source, options: flags.options.clone(), bank, doubts, is_settled: false };
            if !part.doubts.is_empty()
                && let Some(reading) = accepted.reading_of(&part)
            {
                (part.options, part.bank) = reading;
                part.is_settled = true;
            }
            if flags.accept_guess {
                part.doubts.clear();
            }
            part
        };
        Ok(Source::all_in(bytes, before)?.into_iter().map(read).collect())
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
    pub(super) fn is_guess(&self) -> bool {
        !self.doubts.is_empty() && !self.bank.questions.is_empty()
    }

    /// Why the reading is a guess, in words.
    pub(super) fn reasons(&self) -> String {
        Vec::from_iter(self.doubts.iter().copied().map(reason)).join(", and ")
    }

    /// Says that its questions are a guess, if they are, and which flags say that it is right.
    pub fn guess_note(&self) -> Option<ParseError> {
        let sheet = self.sheet_name().map(|name| format!(" of \"{name}\""));
        let what = format!(
            "the reading{} is a guess, since {}",
            sheet.unwrap_or_default(),
            self.reasons()
        );
        let remedy = match self.settling_flags() {
            _ if self.is_settled => "you have accepted it".into(),
            Some(flags) => format!("confirm it with --accept-guess, or settle it with {flags}"),
            None => "confirm it with --accept-guess, or mend what --csv prints".into(),
        };
        self.is_guess().then(|| {
            ParseError::whole(format!("{what}; see it with `arcade check --show`, and {remedy}"))
        })
    }

    /// The flags that ask for the same reading with no doubt, if any do.
    fn settling_flags(&self) -> Option<String> {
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
            | Doubt::SharedCell => {
                let table = self.bank.table.as_ref()?;
                let header = if table.has_header == Some(true) { " --header" } else { "" };
                Some(format!("--columns {}{header}", table.columns))
            }
        };
        let mut flags: Vec<_> = self.doubts.iter().map(flag).collect::<Option<_>>()?;
        flags.dedup();
        Some(flags.join(" "))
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
        Doubt::PipeFields => "a field could be something other than an option".into(),
        Doubt::Giveaways => "a mark on the right options is removed".into(),
        Doubt::Quotes(line) => format!("the quotes on line {line} are mended"),
        Doubt::Answers(taken, other) => format!("the answers could be {taken} or {other}"),
        Doubt::Encoding(encoding) => format!("the encoding seems to be {}", encoding.name()),
    }
}
