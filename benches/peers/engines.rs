//! The engines that are compared. Each gets a frame's content before its clock starts.

use std::hint::black_box;
use std::time::Instant;

use arcade::ColorDepth;

use crate::drawing::{self, Mark};
use crate::ncurses::Driver;
use crate::screens::Screen;
use crate::screens::plain_loops::Compositor;
use crate::screens::with_arcade::Assets;
use crate::support::emulator::Emulator;
use crate::workloads::Cell;
use crate::{Case, Frames, with_ratatui};

/// A way of turning frames into bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Arcade,
    /// arcade, for a terminal with 256 colours.
    Arcade256,
    /// arcade, for a terminal with 16 colours.
    Arcade16,
    Ratatui,
    Ncurses,
    /// One comparison and one fill of a screen of 16-byte cells, which draws and writes nothing.
    Floor,
}

/// How far a frame's bytes go while the clock runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Memory,
    /// Alacritty's emulator parses them too.
    Emulator,
}

/// What one frame took.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample {
    pub nanoseconds: u64,
    pub bytes: u64,
}

impl Engine {
    /// The engine's name in reports.
    pub fn name(self) -> &'static str {
        ["arcade", "arcade-256", "arcade-16", "ratatui", "ncurses", "floor"][self as usize]
    }

    /// Plays a case from its first frame, unless the engine cannot do that here.
    pub fn play(self, case: &Case, driver: Option<&Driver>) -> Option<Vec<Sample>> {
        match (self, &case.frames) {
            (Self::Arcade, _) => Some(arcade(case, ColorDepth::TrueColor)),
            (Self::Arcade256, _) => Some(arcade(case, ColorDepth::Ansi256)),
            (Self::Arcade16, _) => Some(arcade(case, ColorDepth::Ansi16)),
            (Self::Ratatui, _) => Some(ratatui(case)),
            (Self::Ncurses, Frames::Cells(frames)) => driver?
                .play(case.size, frames)
                .inspect_err(|why| eprintln!("ncurses, {}: {why}", case.name))
                .ok(),
            (Self::Floor, Frames::Cells(frames)) => Some(floor(case.size, frames)),
            (Self::Ncurses | Self::Floor, Frames::Screens(_)) => None,
        }
    }
}

/// Times `render`, which returns its byte count, on one frame.
fn time(render: impl FnOnce() -> usize) -> Sample {
    let start = Instant::now();
    let bytes = render() as u64;
    Sample { nanoseconds: start.elapsed().as_nanos() as u64, bytes }
}

/// Times each frame of cells, which are first converted to the engine's own styles.
fn time_cells<S>(
    frames: &[Vec<Mark<Cell>>],
    convert: impl Fn(Cell) -> S,
    mut render: impl FnMut(&[Mark<S>]) -> usize,
) -> Vec<Sample> {
    let mut marks = Vec::new();
    let sample = |frame: &Vec<Mark<Cell>>| {
        marks.clear();
        marks.extend(frame.iter().map(|&Mark { x, y, ch, style }| Mark {
            x,
            y,
            ch,
            style: convert(style),
        }));
        time(|| render(black_box(&marks)))
    };
    frames.iter().map(sample).collect()
}

/// Times each screen, which is first copied so that it is in the cache, as a game's state is.
fn time_screens(screens: &[Screen], mut render: impl FnMut(&Screen) -> usize) -> Vec<Sample> {
    let sample = |screen: &Screen| {
        let copy = screen.clone();
        time(|| render(black_box(&copy)))
    };
    screens.iter().map(sample).collect()
}

/// What takes each frame's bytes to the case's destination, and counts them.
fn receiver(case: &Case) -> impl FnMut(&[u8]) -> usize {
    let mut emulator = (case.destination == Destination::Emulator).then(|| {
        let mut emulator = Emulator::new(case.size.0 as u16, case.size.1 as u16);
        emulator.feed(b"\x1b[?1049h\x1b[?7l");
        emulator
    });
    move |bytes| {
        if let Some(emulator) = &mut emulator {
            emulator.feed(bytes);
        }
        black_box(bytes).len()
    }
}

/// arcade, for a terminal with so many colours.
fn arcade(case: &Case, colors: ColorDepth) -> Vec<Sample> {
    let (mut renderer, mut receive) = (drawing::renderer(colors, case.size), receiver(case));
    match &case.frames {
        Frames::Cells(frames) => time_cells(frames, drawing::style, |marks| {
            receive(drawing::render(&mut renderer, marks))
        }),
        Frames::Screens(screens) => {
            let assets = Assets::new(case.size);
            time_screens(screens, |screen| {
                receive(renderer.render(|canvas| assets.draw(screen, canvas)))
            })
        }
    }
}

/// ratatui, with its termion backend.
fn ratatui(case: &Case) -> Vec<Sample> {
    let (mut renderer, mut receive) = (with_ratatui::Renderer::new(case.size), receiver(case));
    match &case.frames {
        Frames::Cells(frames) => time_cells(frames, with_ratatui::style, |marks| {
            receive(&renderer.render(|buffer| with_ratatui::draw_marks(marks, buffer)))
        }),
        Frames::Screens(screens) => {
            let mut compositor = Compositor::new(case.size);
            time_screens(screens, |screen| {
                receive(&renderer.render(|buffer| {
                    with_ratatui::draw_screen(screen, &mut compositor, buffer.area, buffer);
                }))
            })
        }
    }
}

/// The least that a double buffer does for a frame.
fn floor((width, height): (usize, usize), frames: &[Vec<Mark<Cell>>]) -> Vec<Sample> {
    let mut front = vec![0_u128; width * height];
    let mut back = front.clone();
    time_cells(frames, drop, |_| {
        black_box(black_box(&front) == black_box(&back));
        std::mem::swap(&mut front, &mut back);
        black_box(&mut back).fill(0);
        0
    })
}
