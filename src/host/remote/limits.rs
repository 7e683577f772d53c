//! Resource limits and timeouts for remote clients.

use std::time::Duration;

use crate::grid::Size;

/// Guests in the game at once.
pub const GUESTS: usize = 64;
/// Seats taken with the host code at once. Several, so that a stale one cannot lock the host out.
pub const HOSTS: usize = 4;
/// Guests who are known, seated or departed. Beyond that, newcomers are refused.
pub const KNOWN_GUESTS: usize = 256;
/// How long a departed guest's name is kept for them, unless the scene frees it sooner.
pub const NAME_KEPT_TIME: Duration = Duration::from_secs(12 * 60 * 60);
/// Connections that have no seat yet.
pub const WAITING: usize = 128;
/// Connections with no seat yet from one address, which a whole class may share.
pub const WAITING_PER_ADDRESS: usize = 64;
/// The timeout from connecting to taking a seat. A new ssh user has a fingerprint to check.
pub const SIGN_IN_TIME: Duration = Duration::from_secs(5 * 60);
/// Codes that one connection may try.
pub const ATTEMPTS: usize = 3;
/// How long a wrong code holds up every attempt from its address.
pub const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);
/// The columns of a name.
pub const NAME_WIDTH: usize = 12;
/// The largest window that is drawn.
pub const WINDOW: Size = Size { width: 320, height: 100 };
/// Bytes read from one connection in a second. The rest wait.
pub const BYTES_PER_SECOND: usize = 64 << 10;
/// Keys and clicks taken from one guest in a second. The rest are dropped.
pub const EVENTS_PER_SECOND: usize = 120;
/// The socket's send buffer size. Once it is full, a guest's frames are dropped.
pub const SEND_BUFFER: usize = 32 << 10;
/// The longest time between two pings, and how long one may go unanswered before the connection
/// counts as lost.
pub const IDLE_PING_INTERVAL: Duration = Duration::from_secs(5);
pub const PING_TIMEOUT: Duration = Duration::from_secs(14);
/// The timeout for sending a leaving guest the bytes that restore their terminal.
pub const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// The time from the end of one measured round trip to the start of the next.
pub const PING_INTERVAL: Duration = Duration::from_millis(200);
/// How long a guest who is leaving waits for the scene's last line.
pub const LAST_WORDS_TIMEOUT: Duration = Duration::from_millis(500);
/// The timeout for a browser's HTTP request, and again for its first WebSocket message.
#[cfg(feature = "web")]
pub const REQUEST_TIME: Duration = Duration::from_secs(10);
