//! The renderer's time for one frame of each workload, kind of screen and drawing call.

mod calls;
mod drawing;
mod screens;
mod workloads;

use std::hint::black_box;
use std::time::Duration;

use arcade::{ColorDepth, Renderer};
use criterion::Criterion;
use screens::with_arcade::Assets;

/// Measures every case at every size.
fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1500))
        .sample_size(40)
        .configure_from_args();
    for size in workloads::SIZES {
        let assets = Assets::new(size);
        for name in workloads::NAMES {
            let frames =
                (0..workloads::FRAMES).map(|t| drawing::marks(name, size, t, drawing::style));
            measure(&mut criterion, name, size, frames, |renderer, marks| {
                drawing::render(renderer, marks)
            });
        }
        for name in screens::all_names() {
            let frames = (0..screens::FRAMES).map(|t| screens::frame(name, size, t));
            measure(&mut criterion, name, size, frames, |renderer, screen| {
                renderer.render(|canvas| assets.draw(screen, canvas))
            });
        }
        for (name, draw) in calls::CALLS {
            measure(&mut criterion, &format!("call/{name}"), size, 0..48, |renderer, &t| {
                renderer.render(|canvas| {
                    calls::backdrop(canvas);
                    draw(canvas, t);
                })
            });
        }
    }
    criterion.final_summary();
}

/// Measures one case, playing its frames in a loop.
fn measure<F>(
    criterion: &mut Criterion,
    name: &str,
    size @ (width, height): (usize, usize),
    frames: impl Iterator<Item = F>,
    render: impl for<'a> Fn(&'a mut Renderer, &F) -> &'a [u8],
) {
    let frames: Vec<_> = frames.collect();
    let mut renderer = drawing::renderer(ColorDepth::TrueColor, size);
    let mut frames = frames.iter().cycle();
    criterion.bench_function(&format!("{name}/{width}x{height}"), |bencher| {
        bencher.iter(|| frames.next().map(|frame| black_box(render(&mut renderer, frame)).len()));
    });
}
