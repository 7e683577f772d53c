//! A real-time game engine for the raw terminal.
//!
//! A game is a [`Scene`]: one method advances it by a sixtieth of a second, and one draws it.
//! [`run`] does the rest: the loop, input, signals, resizing, pausing, and writing only what changed.
//!
//! ```no_run
//! use arcade::{Canvas, Context, Key, Scene, Style};
//!
//! struct Walker {
//!     x: i32,
//! }
//!
//! impl Scene for Walker {
//!     fn tick(&mut self, cx: &mut Context) {
//!         while let Some(key) = cx.next_key_by_place() {
//!             match key {
//!                 Key::Left => self.x -= 1,
//!                 Key::Right => self.x += 1,
//!                 Key::Char('q') => cx.quit(),
//!                 _ => {}
//!             }
//!         }
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.put(self.x, 5, '@', Style::new().bold());
//!     }
//! }
//!
//! fn main() -> Result<(), arcade::Error> {
//!     arcade::run(Walker { x: 10 })
//! }
//! ```
//!
//! [`Harness`] runs the same scene in a test, with no terminal.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `games` (default) | The `arcade` binary. A game of your own wants `default-features = false` |
//! | `save` | `Store`, for scores and settings, and saving an [`Rng`] in one |
//! | `png` | `Picture::from_png` |
//! | `kitty` | A form's picture as a sharp image in kitty and Ghostty |
//! | `page` | `web_page`, which wraps a game that was built for the browser |
//! | `ssh` | `Server`, which hosts a scene for guests |
//! | `web` | `Server::with_web`, for guests who join from a browser. It includes `ssh` |
//! | `everything` | A Simon who obeys whether or not Simon said |

#![warn(missing_debug_implementations)]
#![cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "terminals need more")
)]

mod ansi;
mod grid;
mod host;
mod input;
mod scene;
pub mod ui;

pub use ansi::Renderer;
pub use grid::{
    Camera, Canvas, Color, ColorDepth, Light, Picture, PictureError, PictureView, Pixels, Profile,
    Sprite, Style, big_text_size, text_width,
};
#[cfg(feature = "ssh")]
pub use host::Server;
#[cfg(feature = "web")]
pub use host::WebAddress;
#[cfg(feature = "page")]
pub use host::page::standalone::web_page;
#[cfg(feature = "save")]
pub use host::save::{Document, Store, StoreError, write_atomically};
#[cfg(target_family = "wasm")]
pub use host::wasm::browser;
pub use host::{Error, Options, OutputFile, run};
pub use input::{Button, Event, Key, Modifiers, MouseAction, ParseKeyError, Seat};
pub use scene::{
    Context, Ease, Harness, Needs, Pace, RecordingError, Rng, Scene, Sound, TICKS_PER_SECOND, Tune,
    Wave,
};
