//! The benchmark's workloads cost no allocation, and no more bytes than any peer needs.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use arcade::{Color, ColorDepth, Light, Picture, Profile, Renderer, Style};

use super::model::{halves, look_of};
use crate::screens::with_arcade::Assets;
use crate::screens::{self, Screen};
use crate::support::emulator::Emulator;
use crate::{drawing, workloads};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

/// Counts each thread's allocations.
struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// How many allocations some work makes.
fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn allocations_are_counted() {
    assert_ne!(allocations(|| drop(Renderer::new(Profile::default(), 80, 24))), 0);
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for name in workloads::NAMES {
        let size = workloads::SIZES[0];
        let frames: Vec<_> =
            (0..12).map(|t| drawing::marks(name, size, t, drawing::style)).collect();
        let mut renderer = drawing::renderer(ColorDepth::TrueColor, size);
        let mut play = || frames.iter().for_each(|marks| _ = drawing::render(&mut renderer, marks));
        play();
        assert_eq!(allocations(&mut play), 0, "{name}");
    }
}

#[test]
fn a_steady_screen_allocates_nothing() {
    let size = workloads::SIZES[0];
    let assets = Assets::new(size);
    for name in screens::all_names() {
        let frames: Vec<_> = (0..24).map(|t| screens::frame(name, size, t)).collect();
        let mut renderer = drawing::renderer(ColorDepth::TrueColor, size);
        let mut play = |frames: &[Screen]| {
            frames
                .iter()
                .for_each(|screen| _ = renderer.render(|canvas| assets.draw(screen, canvas)));
        };
        play(&frames[..4]);
        assert_eq!(allocations(|| play(&frames[4..])), 0, "{name}");
    }
}

#[test]
fn moving_pictures_come_out_right_in_a_fraction_of_ratatuis_bytes() {
    let size @ (width, height) = workloads::SIZES[0];
    let assets = Assets::new(size);
    for (name, ratatui_bytes, share) in
        [("tiles", 6135, 10), ("landscape", 7830, 10), ("corridor", 15945, 4)]
    {
        let mut renderer = drawing::renderer(ColorDepth::TrueColor, size);
        let (mut emulator, mut total) = (Emulator::new(width as u16, height as u16), 0);
        emulator.feed(b"\x1b[?7l");
        for t in 0..screens::FRAMES {
            let screen = screens::frame(name, size, t);
            let bytes = renderer.render(|canvas| assets.draw(&screen, canvas));
            emulator.feed(bytes);
            total += if t > 0 { bytes.len() } else { 0 };
            let Screen::Picture(pixels) = screen else { continue };
            for (x, y) in (0..width * height).map(|at| (at % width, at / width)) {
                let wanted = [0, 1].map(|half| drawing::color(pixels[(2 * y + half) * width + x]));
                let cell = emulator.cell(x, y);
                assert_eq!(halves(cell.c, look_of(cell)), Some(wanted), "{name} {t} at {x},{y}");
            }
        }
        let mean = total / (screens::FRAMES - 1);
        assert!(mean <= ratatui_bytes / share, "{name}: {mean} a frame");
    }
}

#[test]
fn a_picture_of_countless_colours_comes_out_right() {
    let color = |x: i32, y: i32| Color::Rgb(x as u8 * 3, y as u8 / 2 * 10, (y % 2 * (x % 2)) as u8);
    let (mut renderer, mut emulator) =
        (Renderer::new(Profile::default(), 80, 24), Emulator::new(80, 24));
    let places = || (0..48).flat_map(|y| (0..80).map(move |x| (x, y)));
    emulator.feed(b"\x1b[?7l");
    emulator.feed(
        renderer
            .render(|canvas| places().for_each(|(x, y)| canvas.pixels().set(x, y, color(x, y)))),
    );
    for (x, y) in places() {
        let cell = emulator.cell(x as usize, y as usize / 2);
        assert_eq!(halves(cell.c, look_of(cell)).unwrap()[y as usize % 2], color(x, y));
    }
}

#[test]
fn formatting_and_clusters_allocate_nothing() {
    let mut renderer = Renderer::new(Profile::default(), 80, 24);
    let mut show = |score: u32| {
        renderer.render(|canvas| {
            canvas.text_centered(3, format_args!("Score {score:5} 👍🏽 e\u{301}"), Style::new())
        });
    };
    show(0);
    assert_eq!(allocations(|| (1..200).for_each(show)), 0);
}

#[test]
fn pictures_tiles_lights_and_layers_allocate_nothing() {
    let picture = Picture::from_rgba(4, 4, &[200; 64]).unwrap();
    let mut renderer = Renderer::new(Profile::default(), 80, 24);
    let mut show = |scale: i32| {
        renderer.render(|canvas| {
            let view = picture.part(1, 1, 3, 3).mirrored().scaled(scale).tinted(Color::RED, 0.5);
            canvas.layer(Color::WHITE, |canvas| canvas.pixels().picture(0, 0, view));
            canvas.pixels().shade(|x, _, color| color.mix(Color::BLUE, x as f32 / 80.0));
            canvas.pixels().tile_map(0, 0, view, (1, 2), |column, _| Some(column % 4));
            canvas.pixels().picture(0, 0, view.repeated_across().repeated_down());
            canvas.pixels().darken(Color::BLUE, 0.5, (0..scale).map(|x| Light::new(x, 9, scale)));
        });
    };
    show(1);
    assert_eq!(allocations(|| (2..30).for_each(show)), 0);
}

#[test]
fn no_workload_takes_more_bytes_than_the_thriftiest_peer() {
    // The least that ratatui, termwiz, ncurses or notcurses writes for the mean frame at 80x24.
    let fewest = [0, 46, 2689, 132, 71023, 848, 951];
    for (name, fewest) in workloads::NAMES.into_iter().zip(fewest) {
        let (size, frames) = (workloads::SIZES[0], workloads::FRAMES);
        let mut renderer = drawing::renderer(ColorDepth::TrueColor, size);
        let length = |t| {
            drawing::render(&mut renderer, &drawing::marks(name, size, t, drawing::style)).len()
        };
        let total: usize = (0..frames).map(length).collect::<Vec<_>>()[1..].iter().sum();
        assert!(total <= fewest * (frames - 1), "{name}: {} a frame", total / (frames - 1));
    }
}
