//! The benchmark's workloads cost no allocation, and no more bytes than any peer needs.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

#[path = "../../benches/drawing.rs"]
mod drawing;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use arcade::{ColorDepth, Profile, Renderer, Style};

use crate::workloads;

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
fn a_steady_frame_allocates_nothing() {
    for name in workloads::NAMES {
        let size = workloads::SIZES[0];
        let frames: Vec<_> =
            (0..12).map(|t| drawing::marks(name, size, t, drawing::style)).collect();
        let mut renderer = drawing::renderer(ColorDepth::TrueColor, size);
        let mut play = || frames.iter().for_each(|marks| _ = drawing::render(&mut renderer, marks));
        assert_ne!(allocations(&mut play), 0, "the first frames grow the buffer");
        assert_eq!(allocations(&mut play), 0, "{name}");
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
