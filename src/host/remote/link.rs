//! The channels between the network thread and the game loop. Neither ever blocks on the other.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crossbeam_channel::{Receiver, Sender, bounded};
use tokio::sync::{mpsc, oneshot};

use super::admission::WayIn;
use super::guest_list::Admitted;
use super::limits;
use crate::ansi::Modes;
use crate::grid::{Illustration, Profile, Size};
use crate::input::Report;
use crate::scene::{LinkState, Sound};

/// A frame on its way to a guest, with the reporting modes that go with it.
pub struct Frame {
    pub modes: Modes,
    pub bytes: Vec<u8>,
    /// The effects to play with it, each at a volume.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only a browser can play them"))]
    pub sounds: Vec<(Sound, f32)>,
    /// Its picture, for a page that lacks it.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only a page is sent it apart"))]
    pub picture: Option<Illustration>,
}

/// A guest's input since the loop last polled it.
#[derive(Default)]
pub struct PendingInput {
    pub reports: Vec<Report>,
    /// The window's latest size, if it changed.
    pub size: Option<Size>,
    pub end: Option<ConnectionEnd>,
    pub link: LinkState,
}

/// How a connection has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConnectionEnd {
    /// The guest pressed a key that quits, or the loop ended it.
    Closed,
    /// It broke, and the guest may come back.
    Lost,
}

impl PendingInput {
    /// Takes the pending input. The link state is kept until it is measured again.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self { link: self.link, ..Self::default() })
    }
}

/// Where a guest's input waits for the loop.
#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<PendingInput>>);

impl Inbox {
    /// Locks the input.
    pub fn open(&self) -> MutexGuard<'_, PendingInput> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Why a guest's connection has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Farewell {
    Left,
    Lost,
    Removed,
    NameReleased,
    JoinedElsewhere,
    ServerStopped,
    GameFailed,
}

impl Farewell {
    /// The message printed on the guest's normal screen.
    pub fn text(self) -> &'static str {
        match self {
            Self::Left => "",
            Self::Lost => "The connection was lost.\r\n",
            Self::Removed => "The host has removed you from the game.\r\n",
            Self::NameReleased => "The host has released your name. Use the join code again.\r\n",
            Self::JoinedElsewhere => "You have joined from somewhere else.\r\n",
            Self::ServerStopped => "The server has stopped. Thanks for playing.\r\n",
            Self::GameFailed => "The game has failed, and the server has stopped. Sorry.\r\n",
        }
    }
}

/// What a guest is told when their seat ends.
pub struct LastWords {
    /// The scene's own line, if it left one.
    pub line: Option<String>,
    pub farewell: Farewell,
}

/// A guest or host who has signed in, as the loop gets them.
pub struct Arrival {
    pub who: Admitted,
    pub way_in: WayIn,
    pub profile: Profile,
    pub size: Size,
    pub inbox: Inbox,
    /// A queue of one frame. While it is full, the guest's frames are dropped. Closing it ends the
    /// guest's channel.
    pub frames: mpsc::Sender<Frame>,
    /// Sends the guest's closing message. It is dropped unused if the scene panics.
    pub last_words: oneshot::Sender<LastWords>,
}

/// The network's end of the link to the loop.
#[derive(Clone)]
pub struct LoopSender {
    pub arrivals: Sender<Arrival>,
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only a page has an origin"))]
    pub refused_origins: Sender<String>,
    wake: Sender<()>,
}

/// The loop's end of a [`LoopSender`].
pub struct LoopReceiver {
    pub guests: Receiver<Arrival>,
    /// The origins of the pages that were refused.
    pub refused_origins: Receiver<String>,
    /// Gets a message whenever the loop has something to process.
    pub wake: Receiver<()>,
}

/// Makes both ends of the link to the loop.
pub fn channel() -> (LoopSender, LoopReceiver) {
    let (arrivals, guests) = bounded(limits::GUESTS + limits::HOSTS);
    let (wake, woken) = bounded(1);
    let (refused_origins, origins) = bounded(1);
    let receiver = LoopReceiver { guests, refused_origins: origins, wake: woken };
    (LoopSender { arrivals, refused_origins, wake }, receiver)
}

impl LoopSender {
    /// Wakes the loop.
    pub fn wake_loop(&self) {
        let _ = self.wake.try_send(());
    }
}
