//! Frames drawn on ratatui, through `Terminal::draw`, its widgets and its buffer.

use std::cell::{Ref, RefCell};
use std::io::{self, Write};
use std::rc::Rc;

use ratatui::backend::TermionBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, Padding, Paragraph, Widget, Wrap};
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::drawing::Mark;
use crate::screens::plain_loops::Compositor;
use crate::screens::{ACTORS, Letter, PANEL_LINES, PANEL_WIDTH, Screen, TILES};
use crate::workloads::{self, Cell};

/// A cell's two colours and its attributes.
pub type CellStyle = (Color, Color, Modifier);

/// Memory that a backend writes to while the benchmark can still reach it.
#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Vec<u8>>>);

impl Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A ratatui terminal that writes into memory.
pub struct Renderer {
    terminal: Terminal<TermionBackend<Memory>>,
    memory: Memory,
}

impl Renderer {
    /// A renderer for a window of this size.
    pub fn new((width, height): (usize, usize)) -> Self {
        let memory = Memory::default();
        let viewport = Viewport::Fixed(Rect::new(0, 0, width as u16, height as u16));
        let backend = TermionBackend::new(memory.clone());
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport });
        Self { terminal: terminal.expect("memory is writable"), memory }
    }

    /// The bytes of one frame.
    pub fn render(&mut self, draw: impl FnOnce(&mut Buffer)) -> Ref<'_, Vec<u8>> {
        self.memory.0.borrow_mut().clear();
        self.terminal.draw(|frame| draw(frame.buffer_mut())).expect("memory is writable");
        self.memory.0.borrow()
    }
}

/// A colour for ratatui.
fn color(color: workloads::Color) -> Color {
    match color {
        workloads::Color::Default => Color::Reset,
        workloads::Color::Indexed(index) => Color::Indexed(index),
        workloads::Color::Rgb(r, g, b) => Color::Rgb(r, g, b),
    }
}

/// A cell's style for ratatui.
pub fn style(cell: Cell) -> CellStyle {
    (color(cell.fg), color(cell.bg), if cell.bold { Modifier::BOLD } else { Modifier::empty() })
}

/// Sets the buffer's cells directly, as ratatui's own widgets do.
pub fn draw_marks(marks: &[Mark<CellStyle>], buffer: &mut Buffer) {
    for &Mark { x, y, ch, style: (fg, bg, modifier) } in marks {
        buffer[(x, y)].set_char(ch).set_fg(fg).set_bg(bg).modifier = modifier;
    }
}

/// Fills an area with pixels, row by row, as half blocks.
fn draw_pixels<P: Copy>(pixels: &[P], color: impl Fn(P) -> Color, area: Rect, buffer: &mut Buffer) {
    let width = usize::from(area.width);
    for (y, rows) in (0..).zip(pixels.chunks(width * 2)) {
        for (x, (&upper, &lower)) in (area.x..).zip(rows.iter().zip(&rows[width..])) {
            buffer[(x, y)].set_char('▀').set_fg(color(upper)).set_bg(color(lower));
        }
    }
}

/// Draws a screen in an area. ratatui has no sprites or plain pixels, so those go into the buffer's
/// cells. It has no pictures either: a world's pixels come ready made, and a sprite game's are put
/// together by the compositor.
pub fn draw_screen(screen: &Screen, compositor: &mut Compositor, area: Rect, buffer: &mut Buffer) {
    let plain = Style::new();
    let width = usize::from(area.width);
    match screen {
        Screen::Story { seconds, text } => {
            let panel = Block::bordered().title(" Chapter one ").padding(Padding::horizontal(1));
            let inside = panel.inner(area);
            panel.border_style(plain.cyan()).render(area, buffer);
            let clock = format!("Time {:02}:{:02}", seconds / 60, seconds % 60);
            buffer.set_string(inside.x, inside.y, clock, plain.bold());
            let below = Rect { y: inside.y + 2, height: inside.height - 2, ..inside };
            Paragraph::new(text.as_str()).wrap(Wrap { trim: true }).render(below, buffer);
        }
        Screen::Table(records) => {
            for (y, record) in (0..).zip(records) {
                buffer.set_string(0, y, record.to_string(), plain.fg(color(record.color)));
            }
        }
        Screen::Actors(actors) => {
            for &(left, top, kind) in actors {
                let (art, fg) = (ACTORS[kind].0, color(ACTORS[kind].1));
                for (y, line) in (top..).zip(art.lines()) {
                    for (x, c) in (left..).zip(line.chars()).filter(|&(_, c)| c != ' ') {
                        buffer[(x, y)].set_char(c).set_fg(fg);
                    }
                }
            }
        }
        Screen::Tiles { tiles, camera } => {
            let looks = TILES.map(|(text, fg, bg)| (text, plain.fg(color(fg)).bg(color(bg))));
            for (y, row) in (0..).zip(tiles.chunks(width / 2)) {
                for (x, &tile) in (0..).zip(row) {
                    let (text, style) = looks[usize::from(tile)];
                    buffer.set_string(x * 2, y, text, style);
                }
            }
            let status = format!("East {}  South {}", camera.0, camera.1);
            buffer.set_string(0, area.height - 1, status, plain.bold());
        }
        Screen::Picture(colors) | Screen::World(_, colors) => {
            draw_pixels(colors, color, area, buffer);
        }
        Screen::Sprites(stage) | Screen::TileMap(stage) => {
            draw_pixels(compositor.compose(stage), |[r, g, b]| Color::Rgb(r, g, b), area, buffer);
        }
        Screen::Framed(screen) => {
            let width = PANEL_WIDTH as u16;
            for side in [0, area.width - width].map(|x| Rect { x, width, ..area }) {
                let panel = Block::bordered().title(" Hero ").padding(Padding::horizontal(1));
                let inside = panel.inner(side);
                panel.border_style(plain.cyan()).render(side, buffer);
                for (y, line) in (inside.y..).zip(PANEL_LINES) {
                    buffer.set_string(inside.x, y, line, plain);
                }
            }
            draw_screen(screen, compositor, area.inner(Margin::new(width, 0)), buffer);
        }
        Screen::Letters(letters) => {
            for &Letter { x, y, ch, fg, bg } in letters {
                buffer[(x, y)].set_char(ch).set_fg(color(fg)).set_bg(color(bg));
            }
        }
    }
}
