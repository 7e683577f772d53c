//! A distant network on this machine: a TCP proxy that passes everything on late.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// The share by which the time of each packet varies, either way.
const JITTER: f64 = 0.2;

/// Starts passing one connection on to a port of 127.0.0.1, and returns the port to connect to.
pub fn start(target: u16, round_trip: Duration) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        let client = listener.accept().unwrap().0;
        let server = TcpStream::connect(("127.0.0.1", target)).unwrap();
        carry(client.try_clone().unwrap(), server.try_clone().unwrap(), round_trip / 2);
        carry(server, client, round_trip / 2);
    });
    port
}

/// Starts carrying one direction of a connection, in order.
fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) {
    to.set_nodelay(true).unwrap();
    let (sender, packets) = mpsc::channel();
    thread::spawn(move || {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut buffer = [0; 1400];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let due = Instant::now() + delay.mul_f64(1.0 + JITTER * (2.0 * rng.f64() - 1.0));
            let _ = sender.send((due, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in packets {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
