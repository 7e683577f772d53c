//! What a game gives the engine.

use std::any::Any;

use super::{Context, overlay};
use crate::ansi::Modes;
use crate::grid::{Canvas, Size};

/// How many times a second a moving scene ticks.
pub const TICKS_PER_SECOND: u32 = 60;

/// One screen of a game: its state, how that changes, and how it looks.
///
/// Scenes stand on a stack, and only the top one ticks. It alone draws, unless it is an
/// [overlay](Self::is_overlay). F1 and Ctrl-C, Ctrl-Z and Ctrl-L
/// belong to the engine and never reach a scene.
pub trait Scene: Any {
    /// Advances by one tick, taking the events that came since the last.
    fn tick(&mut self, cx: &mut Context);

    /// Draws the present state on a blank canvas, or over the scene below.
    ///
    /// Frames can be dropped, and a hosted game draws
    /// once for each guest, so nothing may depend on how often this is called. It can be called
    /// before the first tick.
    fn draw(&self, canvas: &mut Canvas);

    /// How the scene uses time just now.
    fn pace(&self) -> Pace {
        Pace::Live
    }

    /// What the scene needs of a terminal just now.
    fn needs(&self) -> Needs {
        Needs::new()
    }

    /// Whether the scene below is drawn first, as under a menu or a dialogue. That scene gets no
    /// ticks or clicks, but the window must still be large enough for it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The scene's own pause screen, in place of the engine's. It is pushed for [`Context::pause`]
    /// and for every interruption. When it pops, this scene goes on after a countdown.
    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        None
    }

    /// Draws the countdown over this scene, as `count` goes from 3 to 1.
    fn draw_countdown(&self, canvas: &mut Canvas, count: u32) {
        overlay::countdown(canvas, count);
    }

    /// Called once when the scene leaves the stack, also when a quit, a signal or a closed terminal
    /// ends the game. This is the place to save and to [report](Context::report). It is not called
    /// after a scene has panicked, or if there was no terminal to start on.
    fn close(&mut self, _cx: &mut Context) {}
}

/// A scene that is chosen at run time can go wherever any other can, as a `Box<dyn Scene>`.
impl<S: Scene + ?Sized> Scene for Box<S> {
    fn tick(&mut self, cx: &mut Context) {
        S::tick(self, cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        S::draw(self, canvas);
    }

    fn pace(&self) -> Pace {
        S::pace(self)
    }

    fn needs(&self) -> Needs {
        S::needs(self)
    }

    fn is_overlay(&self) -> bool {
        S::is_overlay(self)
    }

    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        S::pause_screen(self)
    }

    fn draw_countdown(&self, canvas: &mut Canvas, count: u32) {
        S::draw_countdown(self, canvas, count);
    }

    fn close(&mut self, cx: &mut Context) {
        S::close(self, cx);
    }
}

/// How a scene uses time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Nothing moves. The scene ticks once on coming to the top and then only for events, and the
    /// program sleeps in between.
    Still,
    /// Something moves, but the player loses nothing by looking away.
    Animated,
    /// The player has to keep up. The engine pauses a local game when the window loses focus or
    /// gets too small, and after a suspension.
    Live,
}

/// What a scene needs of a terminal.
///
/// ```
/// const NEEDS: arcade::Needs = arcade::Needs::new().size(80, 24).mouse();
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Needs {
    pub(crate) size: Size,
    pub(crate) modes: Modes,
}

impl Needs {
    /// A keyboard, and a window of any size.
    pub const fn new() -> Self {
        Self { size: Size { width: 0, height: 0 }, modes: Modes::NONE }
    }

    /// A window of at least this size. In a smaller one the engine says what size is needed, and
    /// holds a local game until it is there. A hosted game goes on.
    pub const fn size(self, width: i32, height: i32) -> Self {
        Self { size: Size::nearest(width, height), ..self }
    }

    /// Clicks, drags and the wheel.
    pub const fn mouse(self) -> Self {
        Self { modes: Modes { mouse: true, ..self.modes }, ..self }
    }

    /// The [mouse](Self::mouse), and also each [move](crate::MouseAction::Move) of its pointer while
    /// no button is down.
    pub const fn pointer(self) -> Self {
        Self { modes: Modes { mouse: true, pointer: true, ..self.modes }, ..self }
    }

    /// Key releases, which make [`Context::is_held`] exact in terminals that have the kitty
    /// keyboard protocol.
    pub const fn held_keys(self) -> Self {
        Self { modes: Modes { releases: true, ..self.modes }, ..self }
    }
}
