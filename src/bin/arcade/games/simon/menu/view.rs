//! How the menu looks.

use arcade::ui::{Hint, Menu, Prompt};
use arcade::{Canvas, Event, Key};

use super::queue;
use crate::games::simon::figure::{Figure, Pose};
use crate::games::simon::help::CHALLENGE;
use crate::games::simon::session::{
    CHOICES, EMPTY_LINE_ENDS, Message, MessageKind, Question, Session,
};
use crate::games::simon::{TITLE, acts};
use crate::shell::view::{hints, logo, page, text};
use crate::shell::{keys, theme};

const SOUND: Hint = Hint::new("F2", "sound").presses(keys::SOUND_ANYWHERE);
const CHOOSING: [Hint; 6] =
    [hints::CHOOSE, CHALLENGE, hints::MOVE, hints::LEAVE, SOUND, hints::HELP];
const TYPING: [Hint; 4] =
    [Hint::new("Enter", "done").presses(Key::Enter), hints::BACK, SOUND, Hint::new("F1", "quit")];

/// The fewest columns that are worth giving to Simon.
const LEAST_FIGURE_WIDTH: i32 = 29;
/// The fewest columns of the choices and the queue.
const LIST_WIDTH: i32 = 44;
/// The rows that are kept for messages. More are taken from the queue when they are needed.
const MESSAGE_ROWS: i32 = 2;
/// The rows of the smallest queue: its frame and one command.
const LEAST_QUEUE_ROWS: i32 = 3;

/// What the menu shows.
pub struct Screen<'a> {
    pub session: &'a Session,
    pub menu: &'a Menu,
    pub prompt: &'a Prompt,
    /// The place of the first command in view.
    pub first_shown: usize,
    pub is_typing: bool,
}

/// Draws Simon on the left if there is room, and the choices, prompt and queue on the right. Returns
/// how many commands the queue has room for.
pub fn draw(canvas: &mut Canvas, screen: &Screen) -> usize {
    let hints: &[Hint] = match screen.is_typing {
        true if canvas.profile().is_touch() => &[hints::BACK],
        true => &TYPING,
        false => &CHOOSING,
    };
    let mut body = page::draw(canvas, TITLE, hints);
    if screen.is_typing {
        // A phone's field sends no empty line.
        let messages = screen
            .session
            .messages
            .iter()
            .map(|message| message.text.trim_end_matches(EMPTY_LINE_ENDS));
        page::show_field_for_touch(&mut body, screen.session.question.prompt(), messages);
    }
    let margin = i32::from(body.height() > 27);
    let mut body = body.inset(2 * margin, margin);
    let (width, height) = (body.width(), body.height());
    let list_width = LIST_WIDTH.max(width * 9 / 20);
    let left_width = width - list_width - 1;
    if left_width < LEAST_FIGURE_WIDTH {
        return draw_lists(screen, &mut body);
    }
    let mut left = body.region(0, 0, left_width, height);
    let figure = Figure::fitting(left_width, height - logo::USUAL_ROOM - 2);
    let mut stage = logo::above(&mut left, "SIMON", figure.height() + 2);
    figure.draw(&mut stage, 0, pose(screen.session));
    if !screen.is_typing {
        let mut button = stage.region(0, figure.height() + 1, left_width, 1);
        button.text_centered(0, "[Tab] Simon's challenge", theme::ACCENT);
        button.on_click(Event::Key(Key::Tab));
    }
    draw_lists(screen, &mut body.region(left_width + 1, 0, list_width, height))
}

/// Simon's pose: a shrug after an error, a wave at the choices, and a look at the text field.
fn pose(session: &Session) -> Pose {
    if session.has_error() {
        return acts::SHRUGGING;
    }
    match session.question {
        Question::Choice => acts::GREETING,
        _ => Pose::REST.looking(1),
    }
}

/// Draws the choices, the prompt, the messages and the queue, one under another.
fn draw_lists(screen: &Screen, canvas: &mut Canvas) -> usize {
    let (width, height) = (canvas.width(), canvas.height());
    let gap = i32::from(height > 18);
    let menu_rows = CHOICES.len() as i32 * if height > 27 { 2 } else { 1 };
    screen.menu.draw(&mut canvas.region(0, gap, width, menu_rows), theme::ACCENT);
    let y = menu_rows + 2 * gap;
    let x = canvas.text(1, y, screen.session.question.prompt(), theme::ACCENT) + 1;
    screen.prompt.draw(&mut canvas.region(x, y, width - x, 1), theme::STRONG);
    let y = y + 1 + gap;
    let mut room = canvas.region(1, y, width - 1, height - y - LEAST_QUEUE_ROWS);
    let y = y + draw_messages(&mut room, &screen.session.messages).max(MESSAGE_ROWS);
    queue::draw(
        &mut canvas.region(0, y, width, height - y),
        &screen.session.queue,
        screen.first_shown,
    )
}

/// Draws as many whole messages as fit, with a pointer to the rest, and returns the rows used.
fn draw_messages(canvas: &mut Canvas, messages: &[Message]) -> i32 {
    let (width, height) = (canvas.width(), canvas.height());
    let mut y = 0;
    for (index, Message { kind, text }) in messages.iter().enumerate() {
        let left = messages.len() - index;
        let room = height - y - i32::from(left > 1);
        if index > 0 && text::rows(text, width) > room {
            canvas.text(0, y, "Run `arcade check` for the rest.", theme::FAINT);
            return y + 1;
        }
        let style = if *kind == MessageKind::Info { theme::GOOD } else { theme::BAD };
        y += text::wrapped(&mut canvas.region(0, y, width, room), text, style);
    }
    y
}
