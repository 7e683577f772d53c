//! The seat that a screen is drawn for, and the page frame that all screens share.

use arcade::ui::{Form, Hint};
use arcade::{Canvas, Seat, text_width};

use crate::party::invitation::Invitation;
use crate::party::roster::{Guest, Roster};
use crate::shell::theme;
use crate::shell::view::{page, text};

/// The most columns of a form under a logo.
const FORM_WIDTH: i32 = 76;

/// What is needed to draw a room for one seat.
pub struct Viewer<'a> {
    pub roster: &'a Roster,
    pub seat: Seat,
    /// The guest at the seat, unless it is the host's.
    pub guest: Option<&'a Guest>,
    pub is_paused: bool,
    pub(in crate::party) hints: &'a [Hint<'a>],
    pub(in crate::party) invitation: &'a Invitation,
    pub(in crate::party) is_locked: bool,
    /// Whether the scores are marks.
    pub(in crate::party) gives_marks: bool,
    pub(in crate::party) trouble: Option<&'a str>,
}

impl Viewer<'_> {
    /// Whether a guest is the one who is looking.
    pub fn is(&self, guest: &Guest) -> bool {
        guest.seat == self.seat
    }

    /// The part of the ranking that everyone may see: only the leaders, if the scores are marks.
    pub fn public_ranking(&self) -> Vec<(usize, &Guest)> {
        if self.gives_marks { self.roster.leaders() } else { self.roster.ranking() }
    }

    /// The public ranking, plus the viewer's own place.
    pub fn ranking(&self) -> Vec<(usize, &Guest)> {
        let public = self.public_ranking().len();
        let places = self.roster.ranking().into_iter().enumerate();
        places
            .filter(|(row, (_, guest))| *row < public || self.is(guest))
            .map(|(_, own)| own)
            .collect()
    }

    /// Draws a page that holds a form, under a logo if there is room.
    pub fn show(&self, canvas: &mut Canvas, title: &str, logo: &str, form: Form) {
        let form = self.with_trouble(canvas, form);
        page::show_under_logo(&mut self.page(canvas, title), logo, FORM_WIDTH, form);
    }

    /// Adds any warning to the form's status, for a browser, which shows only the form.
    pub fn with_trouble(&self, canvas: &Canvas, mut form: Form) -> Form {
        if let Some(trouble) = self.trouble.filter(|_| canvas.profile().is_browser()) {
            form.status(trouble, "", theme::BAD);
        }
        form
    }

    /// Draws a page with the seat's keys and the code to join with, and returns its body.
    pub fn page<'c>(&self, canvas: &'c mut Canvas, title: &str) -> Canvas<'c> {
        let note = self.code_note((canvas.width() - text_width(title)) / 2 - 1);
        self.page_with_note(canvas, title, note.as_deref().unwrap_or_default())
    }

    /// Draws a page with the seat's keys and a note beside its title, and returns its body.
    pub fn page_with_note<'c>(
        &self,
        canvas: &'c mut Canvas,
        title: &str,
        note: &str,
    ) -> Canvas<'c> {
        let (width, height) = (canvas.width(), canvas.height());
        let margin = (width - page::draw(canvas, title, &[]).width()) / 2;
        self.footer(canvas);
        canvas.text_right(width, 0, note, theme::NOTICE);
        if let Some(trouble) = self.trouble {
            canvas.text_centered(height - 2, text::shortened(trouble, width), theme::BAD);
        }
        canvas.region(margin, 1, width - 2 * margin, height - 2 - i32::from(self.trouble.is_some()))
    }

    /// Draws the seat's keys in the canvas's last row.
    pub fn footer(&self, canvas: &mut Canvas) {
        page::footer(canvas, self.hints);
    }

    /// The longest note on the seat's code that fits in `columns`.
    pub fn code_note(&self, columns: i32) -> Option<String> {
        self.codes().into_iter().find(|note| text_width(note) <= columns)
    }

    /// The wordings of the note on the seat's code, longest first.
    fn codes(&self) -> Vec<String> {
        let Invitation { code, .. } = self.invitation;
        match self.guest.map(|guest| &guest.personal_code) {
            Some(code) => vec![format!(" Your code: {code} "), format!(" Code {code} ")],
            None if self.is_locked => vec![" Locked ".into()],
            None => {
                let web = self.invitation.web().map(|web| web.short_url().to_owned());
                let label = if web.is_some() { "Code" } else { "Password" };
                let way = web.unwrap_or_else(|| self.invitation.command());
                vec![
                    format!(" {way}  {label}: {code} "),
                    format!(" {way}  {code} "),
                    format!(" Join code: {code} "),
                    format!(" {code} "),
                ]
            }
        }
    }
}
