//! A client that speaks to the web port as the page does.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::server::Host;

/// How long a message gets. Only a failing test waits for it.
const TIMEOUT: Duration = Duration::from_secs(30);

/// One WebSocket to a server.
pub struct Page {
    socket: WebSocket<TcpStream>,
    /// The bytes of all the messages that have come, with the longest usual header for each.
    pub bytes_read: usize,
}

/// A connection to a server's web port.
pub fn connect(host: &Host) -> TcpStream {
    let stream = TcpStream::connect(("127.0.0.1", host.web_port())).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).and_then(|()| stream.set_nodelay(true)).unwrap();
    stream
}

impl Page {
    /// Opens the WebSocket, and says nothing.
    pub fn open(host: &Host) -> Self {
        let (socket, _) = tungstenite::client("ws://127.0.0.1/play", connect(host)).unwrap();
        Self { socket, bytes_read: 0 }
    }

    /// Opens it, and asks for a seat of 80x24.
    pub fn sign_in(host: &Host, name: &str, code: &str, token: Option<&str>) -> Self {
        let join = json!({ "name": name, "code": code, "token": token, "columns": 80, "rows": 24 });
        let mut page = Self::open(host);
        page.send(join.to_string());
        page
    }

    /// Sends any message. The server may hang up before it has all of it.
    pub fn send(&mut self, message: impl Into<Message>) {
        let _ = self.socket.send(message.into());
    }

    /// Presses a key, by its name.
    pub fn press(&mut self, key: &str) {
        self.send(json!({ "type": "key", "key": key, "shift": false }).to_string());
    }

    /// Changes the size of the screen.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.send(json!({ "type": "size", "columns": columns, "rows": rows }).to_string());
    }

    /// The next message of text, unless the server hangs up.
    pub fn next(&mut self) -> Option<String> {
        loop {
            let message = match self.socket.read() {
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the server neither spoke nor hung up")
                }
                result => result.ok()?,
            };
            self.bytes_read += message.len() + 4;
            if let Message::Text(text) = message {
                return Some(text.as_str().into());
            }
        }
    }

    /// The first message that holds some text.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> Value {
        let found = self.messages_for_a_time().find(|message| message.contains(text));
        serde_json::from_str(&found.unwrap_or_else(|| panic!("{text:?} never came"))).unwrap()
    }

    /// Reads until the server hangs up.
    #[track_caller]
    pub fn wait_for_end(&mut self) {
        self.messages_for_a_time().for_each(drop);
        assert_eq!(self.next(), None);
    }

    /// The messages until the server hangs up or the time is out. Heartbeats keep a read from timing out.
    fn messages_for_a_time(&mut self) -> impl Iterator<Item = String> {
        let start = std::time::Instant::now();
        std::iter::from_fn(|| self.next()).take_while(move |_| start.elapsed() < TIMEOUT)
    }
}
