//! One connection's HTTP: a file of the page, or the start of a WebSocket.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::Upgraded;
use hyper::{Method, Request, Response, StatusCode, Uri};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::socket;
use super::sounds::SoundCache;
use crate::host::remote::admission::Admission;
use crate::host::remote::limits;
use crate::host::remote::throttle::Throttled;

/// The path of the WebSocket.
const SOCKET_PATH: &str = "/play";
/// The most bytes of a request's head.
const MAX_HEAD_BYTES: usize = 16 << 10;

/// One file of the page.
struct PageFile {
    path: &'static str,
    kind: &'static str,
    text: &'static str,
}

const SCRIPT: &str = "text/javascript; charset=utf-8";
/// All that is served.
const FILES: [PageFile; 7] = [
    PageFile { path: "/", kind: "text/html; charset=utf-8", text: include_str!("page/index.html") },
    PageFile { path: "/page.css", kind: "text/css", text: include_str!("page/page.css") },
    PageFile { path: "/main.js", kind: SCRIPT, text: include_str!("page/main.js") },
    PageFile { path: "/link.js", kind: SCRIPT, text: include_str!("page/link.js") },
    PageFile { path: "/screen.js", kind: SCRIPT, text: include_str!("page/screen.js") },
    PageFile { path: "/input.js", kind: SCRIPT, text: include_str!("page/input.js") },
    PageFile { path: "/sound.js", kind: SCRIPT, text: include_str!("page/sound.js") },
];

/// The headers of every answer but an upgrade. Nothing is cached, so no script outlives an upgrade
/// of the server. Older browsers do not count a WebSocket as `'self'`.
const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; \
         connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
    (header::CONNECTION, "close"),
];

/// What serves the browsers of one server.
#[derive(Clone)]
pub struct WebService {
    admission: Arc<Admission>,
    sounds: Arc<SoundCache>,
    /// The address of the page behind a proxy, which may not pass on the host's name.
    public_url: Option<Uri>,
}

impl WebService {
    /// The service of a server whose page may also be at a public address.
    pub fn new(admission: Arc<Admission>, public_url: Option<&str>) -> Self {
        let public_url = public_url.and_then(|url| url.parse().ok());
        Self { admission, sounds: Arc::default(), public_url }
    }

    /// Serves a connection until it ends. Returning closes it.
    pub async fn serve(self, stream: TcpStream, address: IpAddr) {
        let Some((slot, waiter)) = self.admission.waiting.queue(address) else { return };
        let guest = async {
            let upgraded = timeout(limits::REQUEST_TIME, self.answer(stream)).await.ok()??;
            socket::serve(upgraded, &self.admission, &self.sounds, slot, &waiter).await
        };
        tokio::select! {
            _ = guest => {}
            () = waiter.evicted() => {}
        }
    }

    /// Answers a connection's one request, and returns the connection if it has become a WebSocket.
    async fn answer(&self, stream: TcpStream) -> Option<Upgraded> {
        let (reader, writer) = stream.into_split();
        let stream = tokio::io::join(Throttled::new(reader, limits::BYTES_PER_SECOND), writer);
        let upgrade = Mutex::new(None);
        let service = service_fn(|request| {
            let response = self.respond(&request);
            if let (StatusCode::SWITCHING_PROTOCOLS, Ok(mut upgrade)) =
                (response.status(), upgrade.lock())
            {
                *upgrade = Some(hyper::upgrade::on(request));
            }
            std::future::ready(Ok::<_, Infallible>(response))
        });
        let mut http = http1::Builder::new();
        let connection =
            http.max_buf_size(MAX_HEAD_BYTES).serve_connection(TokioIo::new(stream), service);
        connection.with_upgrades().await.ok()?;
        upgrade.into_inner().ok()??.await.ok()
    }

    /// The answer to a request.
    fn respond<B>(&self, request: &Request<B>) -> Response<String> {
        let refusal = |status: StatusCode| plain(status, "text/plain", &format!("{status}\n"));
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return refusal(StatusCode::METHOD_NOT_ALLOWED);
        }
        if request.uri().path() != SOCKET_PATH {
            return match FILES.iter().find(|file| file.path == request.uri().path()) {
                Some(file) => plain(StatusCode::OK, file.kind, file.text),
                None => refusal(StatusCode::NOT_FOUND),
            };
        }
        if self.is_from_another_site(request) {
            return refusal(StatusCode::FORBIDDEN);
        }
        let upgrade = create_response_with_body(request, String::new);
        upgrade.unwrap_or_else(|_| refusal(StatusCode::BAD_REQUEST))
    }

    /// Whether a browser says that a request comes from some other site's page.
    fn is_from_another_site<B>(&self, request: &Request<B>) -> bool {
        let Some(origin) = request.headers().get(header::ORIGIN) else { return false };
        let origin = Uri::try_from(origin.as_bytes()).ok().filter(|uri| uri.scheme().is_some());
        let Some(site) = origin.as_ref().and_then(Uri::authority) else { return true };
        let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
        host.is_none_or(|host| site != host)
            && self.public_url.as_ref().and_then(Uri::authority) != Some(site)
    }
}

/// An answer that has a body of some kind, and ends the connection.
fn plain(status: StatusCode, kind: &'static str, text: &str) -> Response<String> {
    let mut response = Response::new(text.to_owned());
    *response.status_mut() = status;
    for (name, value) in HEADERS.into_iter().chain([(header::CONTENT_TYPE, kind)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests;
