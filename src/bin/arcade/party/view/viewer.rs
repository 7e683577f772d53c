//! Whom a screen is drawn for, and the frame that all their screens have.

use arcade::ui::{Hint, Scroll};
use arcade::{Canvas, Key, Seat, text_width};

use crate::party::invitation::Invitation;
use crate::party::keys::{self, hint};
use crate::party::overlay::Request;
use crate::party::roster::{Guest, Roster};
use crate::shell::theme::{self, Role};
use crate::shell::view::{page, text};

/// The answers to a question in the footer.
pub(super) const YES_OR_NO: [Hint; 2] = [hint("y", keys::YES, "yes"), hint("n", Key::Esc, "no")];
/// The columns that they take, with a margin.
const YES_OR_NO_WIDTH: i32 = 14;

/// One seat's part in a room.
pub struct Viewer<'a> {
    pub roster: &'a Roster,
    pub seat: Seat,
    /// The guest at the seat, unless it is the host's.
    pub guest: Option<&'a Guest>,
    pub scroll: &'a Scroll,
    pub is_paused: bool,
    pub(in crate::party) hints: &'a [Hint<'a>],
    /// What the seat has yet to confirm.
    pub(in crate::party) request: Option<Request>,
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

    /// The part of the ranking that everyone may see. Of marks, that is only the leaders'.
    pub fn public_ranking(&self) -> Vec<(usize, &Guest)> {
        if self.gives_marks { self.roster.leaders() } else { self.roster.ranking() }
    }

    /// The same, with the viewer's own place.
    pub fn ranking(&self) -> Vec<(usize, &Guest)> {
        let public = self.public_ranking().len();
        let places = self.roster.ranking().into_iter().enumerate();
        places
            .filter(|(row, (_, guest))| *row < public || self.is(guest))
            .map(|(_, own)| own)
            .collect()
    }

    /// Whether the footer asks the seat a question, and so needs its whole row.
    pub fn is_asked(&self) -> bool {
        self.request.is_some()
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

    /// Draws the seat's keys, or what it has to confirm, in the canvas's last row.
    pub fn footer(&self, canvas: &mut Canvas) {
        let Some(request) = self.request else { return page::footer(canvas, self.hints) };
        page::footer(canvas, &[]);
        let question = format!(" {} ", request.question());
        let left = (canvas.width() - text_width(&question) - YES_OR_NO_WIDTH) / 2;
        let y = canvas.height() - 1;
        let x = canvas.text(left, y, question, Role::Notice.filled().bold());
        page::footer(&mut canvas.region(x, y, YES_OR_NO_WIDTH, 1), &YES_OR_NO);
    }

    /// The code that the seat should know, with as much of how to use it as fits so many columns.
    pub fn code_note(&self, columns: i32) -> Option<String> {
        self.codes().into_iter().find(|note| text_width(note) <= columns)
    }

    /// The ways to say which code the seat should know, the longest first.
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
