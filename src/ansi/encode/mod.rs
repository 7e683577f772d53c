//! Frames into bytes. Each way of saving time or bytes has a file of its own.

mod ascii;
mod changes;
mod columns;
mod console;
mod cursor;
mod erase;
mod forms;
mod motion;
mod nearest;
mod order;
mod output;
mod painter;
mod palette;
mod pen;
mod pixel_runs;
mod renderer;
mod reuse;
mod scroll;
mod shift;
mod text;

pub(crate) use ascii::ascii_for;
pub use renderer::Renderer;
