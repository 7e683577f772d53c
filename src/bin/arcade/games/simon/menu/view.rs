//! How the menu looks.

use arcade::ui::{self, Hint, Menu, Prompt};
use arcade::{Canvas, Key};

use crate::games::simon::command::{Queue, count_commands};
use crate::games::simon::figure::{Figure, Pose};
use crate::games::simon::session::{CHOICES, Message, MessageKind, Question, Session};
use crate::games::simon::{TITLE, acts, command_view};
use crate::shell::theme::{self, LOGO_HEIGHT};

const CHOOSING: [Hint; 5] = [
    theme::MOVE,
    theme::CHOOSE,
    Hint::new("Tab", "challenge").presses(Key::Tab),
    theme::SOUND,
    theme::QUIT,
];
const TYPING: [Hint; 3] =
    [Hint::new("Enter", "done").presses(Key::Enter), theme::BACK, Hint::new("F1", "quit")];

/// The fewest columns of the choices and the queue.
const LIST_WIDTH: i32 = 44;
/// The rows that are kept for messages. More are taken from the queue when they are needed.
const MESSAGE_ROWS: i32 = 2;
/// The rows of the smallest queue: its frame, one command and the count of the rest.
const LEAST_QUEUE_ROWS: i32 = 4;

/// What the menu shows.
pub struct Screen<'a> {
    pub session: &'a Session,
    pub menu: &'a Menu,
    pub prompt: &'a Prompt,
    pub is_typing: bool,
}

/// Draws the logo over Simon on the left, and the choices, prompt and queue on the right.
pub fn draw(canvas: &mut Canvas, screen: &Screen) {
    let hints: &[Hint] = if screen.is_typing { &TYPING } else { &CHOOSING };
    let mut page = theme::page(canvas, TITLE, hints);
    let margin = i32::from(page.height() > 27);
    let mut page = page.inset(2 * margin, margin);
    let (width, height) = (page.width(), page.height());
    let list_width = LIST_WIDTH.max(width * 9 / 20);
    let left_width = width - list_width - 1;
    draw_simon(&mut page.region(0, 0, left_width, height), pose(screen.session));
    draw_lists(screen, &mut page.region(left_width + 1, 0, list_width, height));
}

/// How Simon takes the latest message.
fn pose(session: &Session) -> Pose {
    match session.question {
        _ if session.has_error() => acts::SHRUGGING,
        Question::Choice => acts::GREETING,
        _ => Pose::REST.looking(1),
    }
}

/// Draws Simon under his name.
fn draw_simon(canvas: &mut Canvas, pose: Pose) {
    let figure = Figure::fitting(canvas.width(), canvas.height() - LOGO_HEIGHT - 2);
    let top = (canvas.height() - LOGO_HEIGHT - 2 - figure.height()) / 2;
    theme::logo(canvas, top, "SIMON");
    figure.draw(canvas, top + LOGO_HEIGHT + 2, pose);
}

/// Draws the choices, the prompt, the messages and the queue, one under another.
fn draw_lists(screen: &Screen, canvas: &mut Canvas) {
    let (width, height) = (canvas.width(), canvas.height());
    let menu_rows = CHOICES.len() as i32 * if height > 27 { 2 } else { 1 };
    screen.menu.draw(&mut canvas.region(0, 1, width, menu_rows), theme::ACCENT);

    let y = menu_rows + 2;
    let x = canvas.text(1, y, screen.session.question.prompt(), theme::ACCENT) + 1;
    screen.prompt.draw(&mut canvas.region(x, y, width - x, 1), theme::STRONG);

    let y = y + 2;
    let mut room = canvas.region(1, y, width - 1, height - y - LEAST_QUEUE_ROWS);
    let y = y + draw_messages(&mut room, &screen.session.messages).max(MESSAGE_ROWS);
    draw_queue(&mut canvas.region(0, y, width, height - y), &screen.session.queue);
}

/// Draws as many whole messages as fit, with a pointer to the rest, and returns the rows used.
fn draw_messages(canvas: &mut Canvas, messages: &[Message]) -> i32 {
    let (width, height) = (canvas.width(), canvas.height());
    let mut y = 0;
    for (index, Message { kind, text }) in messages.iter().enumerate() {
        let left = messages.len() - index;
        let room = height - y - i32::from(left > 1);
        if index > 0 && ui::wrap(text, width).count() as i32 > room {
            canvas.text(0, y, "Run `arcade check` on it for the rest.", theme::FAINT);
            return y + 1;
        }
        let style = if *kind == MessageKind::Info {
            theme::TEXT.fg(theme::GOOD.foreground())
        } else {
            theme::BAD
        };
        y += ui::paragraph(&mut canvas.region(0, y, width, room), text, style).min(room);
    }
    y
}

/// Draws the front of the queue. It looks at no more commands than it shows.
fn draw_queue(canvas: &mut Canvas, queue: &Queue) {
    let mut inside =
        ui::panel(canvas, &format!("Queue: {}", count_commands(queue.len())), theme::FRAME);
    let (width, rows) = (inside.width(), inside.height().max(1) as usize);
    if queue.is_empty() {
        inside.centered(width, 1).text_centered(0, "Simon has nothing to do yet.", theme::FAINT);
    }
    let shown = if queue.len() > rows { (rows - 1).max(1) } else { queue.len() };
    for (y, command) in (0..).zip(queue.iter().take(shown)) {
        inside.text_right(2, y, y + 1, theme::FAINT);
        command_view::draw_line(&mut inside.region(3, y, width - 3, 1), command, theme::TEXT);
    }
    if shown < queue.len() {
        inside.text(
            3,
            shown as i32,
            format_args!("and {} more", queue.len() - shown),
            theme::FAINT,
        );
    }
}
