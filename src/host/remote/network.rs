//! The network thread, which accepts connections.

use std::io;
use std::net::IpAddr;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::net::sockopt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::limits;

/// How long to wait after a failed accept, such as for want of descriptors, so as not to spin.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// The listeners of a network that is being set up.
pub struct Listeners {
    tasks: JoinSet<()>,
    /// It closes when the server stops.
    stop: watch::Receiver<()>,
}

/// The network thread. Dropping this gives the guests a moment to get their closing bytes, and then ends it.
pub struct Network {
    running: Option<(watch::Sender<()>, JoinHandle<()>)>,
}

impl Network {
    /// Starts the thread, with the listeners that `listen` sets up.
    pub fn start(listen: impl FnOnce(&mut Listeners) -> io::Result<()>) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (stop, stopped) = watch::channel(());
        let mut listeners = Listeners { tasks: JoinSet::new(), stop: stopped };
        runtime.block_on(async { listen(&mut listeners) })?;
        let thread = thread::Builder::new().name("network".into());
        let thread = thread.spawn(move || drop(runtime.block_on(listeners.tasks.join_all())))?;
        Ok(Self { running: Some((stop, thread)) })
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

impl Listeners {
    /// Spawns a `serve` task for each connection to a listener, until the server stops.
    pub fn accept<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        listener: std::net::TcpListener,
        serve: impl Fn(TcpStream, IpAddr) -> F + Send + 'static,
    ) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let listener = TcpListener::from_std(listener)?;
        let mut stop = self.stop.clone();
        self.tasks.spawn(async move {
            let mut connections = JoinSet::new();
            loop {
                tokio::select! {
                    _ = stop.changed() => break,
                    Some(_) = connections.join_next() => {}
                    accepted = listener.accept() => match accepted {
                        Ok((stream, peer)) => if tune(&stream).is_ok() {
                            connections.spawn(serve(stream, peer.ip()));
                        },
                        Err(_) => tokio::time::sleep(ACCEPT_RETRY).await,
                    },
                }
            }
            drop(listener);
            let all_ended = async { while connections.join_next().await.is_some() {} };
            let _ = tokio::time::timeout(limits::CLOSE_TIMEOUT, all_ended).await;
        });
        Ok(())
    }
}

/// Configures a socket for small frames and low latency.
fn tune(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    Ok(sockopt::set_socket_send_buffer_size(stream, limits::SEND_BUFFER)?)
}
