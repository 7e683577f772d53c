//! An independent terminal emulator, Alacritty's, to say what bytes look like on a screen.

use alacritty_terminal::event::VoidListener;
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::{Column, Line};
use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::term::test::TermSize;
use alacritty_terminal::term::{Config, Term, TermMode};
use alacritty_terminal::vte::ansi::Processor;

/// An emulated terminal.
pub struct Emulator {
    term: Term<VoidListener>,
    parser: Processor,
}

impl Emulator {
    /// A terminal of this size that knows the kitty keyboard protocol.
    pub fn new(width: u16, height: u16) -> Self {
        let config = Config { scrolling_history: 0, kitty_keyboard: true, ..Config::default() };
        Self {
            term: Term::new(config, &size(width, height), VoidListener),
            parser: Processor::new(),
        }
    }

    /// Takes a program's output.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.parser.advance(&mut self.term, bytes);
    }

    /// Changes the window's size.
    pub fn resize(&mut self, width: u16, height: u16) {
        self.term.resize(size(width, height));
    }

    /// One cell.
    pub fn cell(&self, x: usize, y: usize) -> &Cell {
        &self.term.grid()[Line(y as i32)][Column(x)]
    }

    /// Whether the cursor is on a wide character.
    pub fn is_on_wide_character(&self) -> bool {
        self.term.grid()[self.term.grid().cursor.point].flags.contains(Flags::WIDE_CHAR)
    }

    /// The modes that are on.
    pub fn modes(&self) -> TermMode {
        *self.term.mode()
    }

    /// Whether text would be written in the default colours, with no attribute.
    pub fn has_plain_pen(&self) -> bool {
        self.term.grid().cursor.template == Cell::default()
    }

    /// Whether text would be written on the default background.
    pub fn has_default_background(&self) -> bool {
        self.term.grid().cursor.template.bg == Cell::default().bg
    }

    /// The screen as lines of text, without the spaces at their ends.
    pub fn text(&self) -> String {
        let line = |y| {
            let cells = (0..self.term.columns()).map(|x| self.cell(x, y));
            let cells = cells.filter(|cell| !cell.flags.contains(Flags::WIDE_CHAR_SPACER));
            cells.map(cell_text).collect::<String>().trim_end().to_owned() + "\n"
        };
        (0..self.term.screen_lines()).map(line).collect()
    }
}

/// A cell's character with its marks.
pub fn cell_text(cell: &Cell) -> String {
    [cell.c].iter().chain(cell.zerowidth().unwrap_or_default()).collect()
}

/// A size that the emulator can have.
fn size(width: u16, height: u16) -> TermSize {
    TermSize::new(usize::from(width).clamp(2, 4096), usize::from(height).clamp(1, 200))
}
