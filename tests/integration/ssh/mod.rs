//! `arcade serve` and the real OpenSSH client, on pseudo-terminals and on 127.0.0.1 alone.

mod admission;
mod guests;
mod hosting;
mod lessons;
mod names;
mod own_scene;
