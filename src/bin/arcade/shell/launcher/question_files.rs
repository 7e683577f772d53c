//! The list from which a party's question file is chosen.

use std::path::{Path, PathBuf};

use arcade::ui::Menu;
use arcade::{Canvas, Context, Event, Key, Scene};

use super::hosting::{self, PartyRequest, QuizPlan};
use crate::shell::app::App;
use crate::shell::view::hints;
use crate::shell::view::page::{self, MenuPage};
use crate::shell::{help, keys};
use crate::storage::printable;

/// The extensions of question files. Contents are read only once the launcher has released the
/// terminal.
const EXTENSIONS: [&str; 13] =
    ["csv", "tsv", "xlsx", "xls", "ods", "docx", "txt", "md", "json", "yaml", "yml", "gift", "xml"];
/// Name prefixes to skip: hidden files, Office's lock files and arcade's own files.
const OTHER_FILES: [&str; 6] =
    [".", "~$", "readings.json", "scores.json", "seen.json", "snake.json"];
/// The most columns of the list.
const LIST_WIDTH: i32 = 50;

/// A choice of file. Its first row keeps the built-in questions.
pub struct QuestionFiles {
    app: App,
    request: PartyRequest,
    quiz: QuizPlan,
    files: Vec<PathBuf>,
    list: Menu,
}

impl QuestionFiles {
    /// The files in the current folder, in the data folder and in its `questions` folder.
    pub fn new(app: &App, request: &PartyRequest, quiz: &QuizPlan) -> Self {
        let data = &app.folders.data;
        let mut folders = Vec::new();
        for folder in [Path::new("."), data, &data.join("questions")] {
            folders.extend(folder.canonicalize().ok().filter(|found| !folders.contains(found)));
        }
        let files: Vec<_> = folders.iter().flat_map(|folder| question_files(folder)).collect();
        let names = files.iter().map(|file| printable(&name_of(file)));
        let list = Menu::new(["The built-in questions".into()].into_iter().chain(names));
        Self { app: app.clone(), request: request.clone(), quiz: quiz.clone(), files, list }
    }

    /// The selected file, unless the first row is selected.
    fn selected(&self) -> Option<&PathBuf> {
        self.files.get(self.list.selected().checked_sub(1)?)
    }

    /// Draws the list, and below it the selected file's folder.
    fn show(&self, canvas: &mut Canvas) {
        let data = self.app.folders.data.display();
        let note = match self.selected().and_then(|file| file.parent()) {
            Some(folder) => format!("In {}", folder.display()),
            None => format!("Files are listed from the current folder and {data}"),
        };
        let list = MenuPage {
            logo: "PARTY",
            heading: "Which questions?",
            menu: &self.list,
            width: LIST_WIDTH,
            rows: self.files.len() + 1,
            note: &printable(&note),
        };
        list.draw(&mut page::draw(canvas, hosting::TITLE, &hints::MENU));
    }
}

impl Scene for QuestionFiles {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_event(&self.app, &help::ARCADE, cx) {
            if event == Event::Key(Key::Esc) {
                cx.replace(hosting::dialog(&self.app, &self.request, &self.quiz));
            } else if self.app.menu(cx, &mut self.list, &event).is_some() {
                let quiz = self.quiz.clone().with_file(self.selected().cloned());
                cx.replace(hosting::dialog(&self.app, &self.request, &quiz));
            }
        }
    }

    page::still_page!(app);
}

/// The files in a folder that may hold questions, by name.
fn question_files(folder: &Path) -> Vec<PathBuf> {
    let may_hold_questions = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
            && !OTHER_FILES.iter().any(|start| name_of(path).starts_with(start))
            && !is_results_name(&name_of(path))
            && path.is_file()
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(may_hold_questions).collect();
    files.sort_by_cached_key(|path| name_of(path).to_lowercase());
    files
}

/// Whether a name is one that a party gives its results, such as `results-2.more-1.csv`.
fn is_results_name(name: &str) -> bool {
    let letters = name.replace(|c: char| c.is_ascii_digit() || c == '-' || c == '.', "");
    ["resultscsv", "resultsmorecsv"].contains(&&*letters)
}

/// A file's name without its folder.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
