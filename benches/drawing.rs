//! The workloads' frames, drawn on arcade through the API that games use.

use arcade::{Color, ColorDepth, Profile, Renderer, Style};

use crate::workloads::{self, BLANK, Cell, WIDE_TAIL};

/// A cell that has to be drawn, in some renderer's terms.
#[derive(Clone, Copy)]
pub struct Mark<S> {
    pub x: u16,
    pub y: u16,
    pub ch: char,
    pub style: S,
}

/// The cells of frame `t` that are not blank, with their styles converted.
pub fn marks<S>(
    name: &str,
    (width, height): (usize, usize),
    t: usize,
    convert: impl Fn(Cell) -> S,
) -> Vec<Mark<S>> {
    let cells = workloads::frame(name, width, height, t).into_iter().enumerate();
    let drawn = cells.filter(|&(_, cell)| cell != BLANK && cell.ch != WIDE_TAIL);
    let mark = |(at, cell): (usize, Cell)| Mark {
        x: (at % width) as u16,
        y: (at / width) as u16,
        ch: cell.ch,
        style: convert(cell),
    };
    drawn.map(mark).collect()
}

/// A colour for arcade.
pub fn color(color: workloads::Color) -> Color {
    match color {
        workloads::Color::Default => Color::Default,
        workloads::Color::Indexed(index) => Color::Indexed(index),
        workloads::Color::Rgb(r, g, b) => Color::Rgb(r, g, b),
    }
}

/// A cell's style for arcade.
pub fn style(cell: Cell) -> Style {
    let style = Style::new().fg(color(cell.fg)).bg(color(cell.bg));
    if cell.bold { style.bold() } else { style }
}

/// A renderer for an xterm with so many colours, of this size.
pub fn renderer(colors: ColorDepth, (width, height): (usize, usize)) -> Renderer {
    Renderer::new(Profile::default().with_colors(colors), width as i32, height as i32)
}

/// One whole frame: clear, draw, compare, encode and swap.
pub fn render<'a>(renderer: &'a mut Renderer, marks: &[Mark<Style>]) -> &'a [u8] {
    renderer.render(|canvas| {
        for mark in marks {
            canvas.put(mark.x.into(), mark.y.into(), mark.ch, mark.style);
        }
    })
}
