//! The `arcade` command: the games, which use nothing but the engine's public API.

mod cli;
mod games;
mod party;
mod questions;
mod quiz;
mod shell;
mod storage;

use std::process::ExitCode;

use storage::BeforeTerminal;

fn main() -> ExitCode {
    BeforeTerminal::take().map_or(ExitCode::FAILURE, cli::run)
}
