//! What the engine itself draws: the pause, the countdown and its notices.

use crate::grid::{Canvas, Color, Size, Style};
use crate::input::Key;
use crate::ui::{self, Hint};

const ACCENT: Style = Style::new().fg(Color::CYAN);
const NOTICE: Style = Style::new().fg(Color::YELLOW).bold();

/// Draws the pause panel over the scene.
pub fn paused(canvas: &mut Canvas) {
    const KEYS: [Hint; 2] = [
        Hint::new("p", "resume").presses(Key::Char('p')),
        Hint::new("q", "quit").presses(Key::Char('q')),
    ];
    let mut place = canvas.centered(25, 5);
    let mut inside = ui::panel(&mut place, "", ACCENT);
    inside.text_centered(0, "Paused", NOTICE);
    ui::hints(&mut inside, 2, &KEYS, ACCENT.bold());
}

/// Says at the right end of the picture's first row that sound has been turned off or on.
pub fn sound(canvas: &mut Canvas, muted: bool) {
    let notice = if muted { " Sound off " } else { " Sound on " };
    canvas.text_right(canvas.width(), canvas.first_drawn_row(), notice, ACCENT.reverse());
}

/// Draws the count under the picture's first row, where it hides least of the game.
pub fn countdown(canvas: &mut Canvas, count: u32) {
    let y = (canvas.first_drawn_row() + 1).min(canvas.height() - 1);
    canvas.text_centered(y, format_args!("   Get ready: {count}   "), NOTICE.reverse());
}

/// Says what size the window has to be.
pub fn too_small(canvas: &mut Canvas, needed: Size) {
    let Size { width, height } = needed;
    let (has_width, has_height) = (canvas.width(), canvas.height());
    if has_width < 22 || has_height < 3 {
        let label = if has_width < 11 { "" } else { "Need " };
        return canvas.text_centered(
            has_height / 2,
            format_args!("{label}{width}x{height}"),
            NOTICE,
        );
    }
    let mut middle = canvas.centered(has_width, 3);
    middle.text_centered(0, "Window too small", NOTICE);
    middle.text_centered(1, format_args!("Needs {width}x{height}"), Style::new());
    middle.text_centered(2, format_args!("It is {has_width}x{has_height}"), Style::new());
}
