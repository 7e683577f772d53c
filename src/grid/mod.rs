//! A grid of styled cells, and the canvas that draws on it.

mod back_buffer;
mod canvas;
mod cell;
mod chunk;
mod clusters;
mod color;
mod drawn_text;
mod frame;
mod picture;
mod pixels;
mod profile;
mod rect;
mod sprite;
mod style;
mod text;
mod touched;
pub(crate) mod widths;

pub(crate) use back_buffer::{BackBuffer, Hotspot};
pub use canvas::Canvas;
pub(crate) use cell::{Cell, Glyph};
pub(crate) use clusters::Clusters;
pub(crate) use color::palette_rgb;
pub use color::{Color, ColorDepth};
pub(crate) use drawn_text::DrawnText;
pub(crate) use frame::{Frame, FrameRow};
pub use picture::{Picture, PictureError, PictureView};
pub use pixels::{Camera, Light, Pixels, big_text_size};
pub use profile::Profile;
pub(crate) use rect::Size;
pub use sprite::Sprite;
pub use style::Style;
use style::StyleBytes;
pub(crate) use style::{Attribute, PackedColor};
pub use text::text_width;
pub(crate) use text::{is_printable_ascii, pieces};
pub(crate) use touched::{CHUNK, set_bits};
