//! The `arcade` command: the games, which use nothing but the engine's public API.

mod cli;
mod games;
mod party;
mod questions;
mod quiz;
mod shell;
mod storage;

fn main() -> std::process::ExitCode {
    cli::run()
}
