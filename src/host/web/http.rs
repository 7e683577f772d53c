//! One connection's HTTP: the page, or the start of a WebSocket.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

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
use crate::host::page::document::{PageKind, document};
use crate::host::remote::admission::Admission;
use crate::host::remote::throttle::Throttled;
use crate::host::remote::{codes, limits};

/// The HTML and scripts specific to the guest page.
const GUEST_PAGE: PageKind = PageKind {
    door: include_str!("../page/assets/guest.html"),
    modules: &[
        include_str!("../page/assets/visit.js"),
        include_str!("../page/assets/link.js"),
        include_str!("../page/assets/guest.js"),
    ],
};
/// The path of the WebSocket.
const SOCKET_PATH: &str = "/play";
/// The most bytes of a request's head.
const MAX_HEAD_BYTES: usize = 16 << 10;
/// The most bytes of an origin: a scheme, the longest name of a host, and a port.
const MAX_ORIGIN_BYTES: usize = 270;

/// The headers of every response but a WebSocket upgrade. Nothing is cached, so no stale script
/// survives a new server version.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
    (header::CONNECTION, "close"),
];
/// The characters in the nonce of the page's scripts.
const NONCE_LENGTH: usize = 28;

/// What serves the browsers of one server.
#[derive(Clone)]
pub struct WebService {
    admission: Arc<Admission>,
    sounds: Arc<SoundCache>,
    /// The page's public URL behind a proxy, which may not forward the `Host` header.
    public_url: Option<Uri>,
    title: Arc<str>,
    /// The last origin refused, so that a page that retries every second is reported once.
    reported_origin: Arc<Mutex<String>>,
}

impl WebService {
    /// The service of a server whose page may also be at a public address.
    pub fn new(admission: Arc<Admission>, public_url: Option<&str>, title: &str) -> Self {
        let public_url = public_url.and_then(|url| url.parse().ok());
        let (sounds, reported_origin) = Default::default();
        Self { admission, sounds, public_url, title: title.into(), reported_origin }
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

    /// The response to a request.
    fn respond<B>(&self, request: &Request<B>) -> Response<String> {
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return refusal(StatusCode::METHOD_NOT_ALLOWED);
        }
        match request.uri().path() {
            "/" => page(&self.title),
            SOCKET_PATH if self.is_from_another_site(request) => {
                self.report_origin(request);
                refusal(StatusCode::FORBIDDEN)
            }
            SOCKET_PATH => create_response_with_body(request, String::new)
                .unwrap_or_else(|_| refusal(StatusCode::BAD_REQUEST)),
            _ => refusal(StatusCode::NOT_FOUND),
        }
    }

    /// Whether a request's `Origin` header names another site.
    fn is_from_another_site<B>(&self, request: &Request<B>) -> bool {
        if !request.headers().contains_key(header::ORIGIN) {
            return false;
        }
        let origin = origin(request);
        let Some(site) = origin.as_ref().and_then(Uri::authority) else { return true };
        let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
        host.is_none_or(|host| site != host)
            && self.public_url.as_ref().and_then(Uri::authority) != Some(site)
    }

    /// Tells the log and the scene of a refused origin, which is most often the host's own proxy.
    fn report_origin<B>(&self, request: &Request<B>) {
        let Some(origin) = origin(request).map(|uri| uri.to_string()) else { return };
        let mut reported = self.reported_origin.lock().unwrap_or_else(PoisonError::into_inner);
        if *reported != origin {
            self.admission.log.line(format!(
                "Refused a page at {origin}. If that address is yours, make it the web URL, as in \
                 --web-url {origin}"
            ));
            let _ = self.admission.to_loop.refused_origins.try_send(origin.clone());
            self.admission.to_loop.wake_loop();
            *reported = origin;
        }
    }
}

/// A request's `Origin` header, if it is a valid URL within the length limit.
fn origin<B>(request: &Request<B>) -> Option<Uri> {
    let origin = request.headers().get(header::ORIGIN)?.to_str().ok()?;
    let uri = Uri::try_from(origin).ok()?;
    (uri.scheme().is_some() && origin.len() <= MAX_ORIGIN_BYTES).then_some(uri)
}

/// The response that holds the page.
fn page(title: &str) -> Response<String> {
    let nonce = codes::random(NONCE_LENGTH);
    let mut response = plain("text/html; charset=utf-8", document(title, &nonce, &GUEST_PAGE));
    // Older browsers do not count a WebSocket as `'self'`.
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data: blob:; \
         connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let policy = HeaderValue::try_from(policy).ok();
    response.headers_mut().extend(policy.map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    response
}

/// A plain-text error response.
fn refusal(status: StatusCode) -> Response<String> {
    let mut response = plain("text/plain", format!("{status}\n"));
    *response.status_mut() = status;
    response
}

/// A response with a body of content type `kind`, which closes the connection.
fn plain(kind: &'static str, text: String) -> Response<String> {
    let mut response = Response::new(text);
    for (name, value) in HEADERS.into_iter().chain([(header::CONTENT_TYPE, kind)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
