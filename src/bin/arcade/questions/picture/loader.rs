//! Giving the questions of a file their pictures, each of which is decoded once.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{panic, thread};

use super::{PictureSource, QuestionPicture, codec};
use crate::questions::Bank;
use crate::questions::wording::{one_line, quote};
use crate::storage::ParseError;
use crate::storage::checksum::checksum;

/// The most questions with a picture in one text or sheet.
const MAX_PICTURES: usize = 1000;
/// Why any further one is skipped.
const TOO_MANY: &str = "too many questions have a picture: the limit is 1,000";

/// A picture, or the reason to skip its question.
type Loaded = Result<QuestionPicture, String>;

/// A picture that a question of a bank still lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingPicture {
    /// The question's place in the bank.
    pub place: usize,
    pub line: usize,
    pub source: PictureSource,
}

/// The pictures of one question file. The default has no folder, and finds only embedded ones.
#[derive(Default)]
pub struct PictureLoader {
    /// The file's folder, with links resolved.
    folder: Option<PathBuf>,
    loaded: RefCell<HashMap<PictureSource, Loaded>>,
}

impl PictureLoader {
    /// The loader for the question file at a path. A pipe has no folder.
    pub fn beside(path: &Path) -> Self {
        let folder = path.parent().filter(|_| path.is_file());
        let folder = folder.and_then(|folder| Path::new(".").join(folder).canonicalize().ok());
        Self { folder, loaded: RefCell::default() }
    }

    /// Gives a bank's questions their pictures, and skips those whose picture is bad or missing.
    pub fn complete(&self, mut bank: Bank) -> Bank {
        let pending = std::mem::take(&mut bank.pending_pictures);
        if pending.is_empty() {
            return bank;
        }
        let mut loaded = self.loaded.borrow_mut();
        let sources = pending.iter().take(MAX_PICTURES).map(|picture| &picture.source);
        let new = HashSet::<_>::from_iter(sources.filter(|source| !loaded.contains_key(source)));
        loaded.extend(load_all(&Vec::from_iter(new), self.folder.as_deref()));

        let mut failed = HashSet::new();
        for (count, PendingPicture { place, line, source }) in pending.into_iter().enumerate() {
            let found = (count < MAX_PICTURES).then(|| loaded[&source].clone());
            match found.unwrap_or_else(|| Err(TOO_MANY.into())) {
                Ok(picture) => bank.questions[place].picture = Some(picture),
                Err(cause) => {
                    failed.insert(place);
                    bank.skipped.push(ParseError::at(line, cause));
                }
            }
        }
        let kept = bank.questions.into_iter().enumerate().filter(|(at, _)| !failed.contains(at));
        bank.questions = kept.map(|(_, question)| question).collect();
        bank.skipped.sort_by_key(|skip| skip.line);
        bank
    }
}

/// Loads some pictures, half of them on a second thread if one can be started. More threads would
/// hold too many large pictures in memory at once.
fn load_all(sources: &[&PictureSource], folder: Option<&Path>) -> Vec<(PictureSource, Loaded)> {
    let load_each = |sources: &[&PictureSource]| {
        Vec::from_iter(sources.iter().map(|&source| (source.clone(), load(source, folder))))
    };
    if sources.len() < 2 {
        return load_each(sources);
    }
    let (first, second) = sources.split_at(sources.len() / 2);
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || load_each(second));
        let mut all = load_each(first);
        let helped = helper.ok().and_then(|helper| helper.join().ok());
        all.extend(helped.unwrap_or_else(|| load_each(second)));
        all
    })
}

/// Reads one picture, and makes its small copy.
fn load(source: &PictureSource, folder: Option<&Path>) -> Loaded {
    let explain = |cause| match source {
        PictureSource::Named(name) => format!("the picture {} {cause}", quote(name)),
        _ => format!("the picture {cause}"),
    };
    let bytes = source.bytes(folder).map_err(explain)?;
    // A fault in a decoder must cost only one question.
    let copy = panic::catch_unwind(|| codec::small_copy(&bytes));
    let file = copy.unwrap_or_else(|_| Err("is damaged".into())).map_err(explain)?;
    let checksum = checksum(bytes.iter().copied());
    Ok(QuestionPicture {
        name: one_line(source.name()).unwrap_or_default(),
        checksum,
        file: file.into(),
    })
}
