//! `arcade serve`: games for guests who join with ssh.
//!
//! Each game is one scene that lasts as long as the server. They share a `roster` of guests, a
//! `lobby` and a `leaderboard`. Only `hosting` needs the `ssh` feature, so the scenes are built and
//! tested without it too.

#[cfg_attr(not(feature = "ssh"), path = "no_hosting.rs")]
mod hosting;

use std::net::SocketAddr;

use super::examples;
use crate::games::snake::hosted as snake;
use crate::games::trivia::hosted as trivia;
use crate::shell::app::App;
use crate::shell::error::CliError;

/// The heading in the help of the flags that both games take.
const HEADING: &str = "Options for hosting";

/// The arguments of `arcade serve`.
#[derive(Debug, clap::Args)]
pub struct ServeArgs {
    #[command(subcommand)]
    game: Game,
    /// Where to listen: 0.0.0.0:2222 opens the game to your network, and port 0 takes a free one
    #[arg(long, global = true, value_name = "ADDR:PORT", default_value = "127.0.0.1:2222")]
    #[arg(help_heading = HEADING)]
    listen: SocketAddr,
    /// The join code, which guests give as their ssh password [default: a random one]
    #[arg(long, global = true, value_parser = typeable, help_heading = HEADING)]
    code: Option<String>,
}

/// The games that can be hosted.
#[derive(Debug, clap::Subcommand)]
enum Game {
    /// Host snake: four play, and the others watch and take turns
    #[command(after_help = examples::SERVE_SNAKE)]
    Snake(snake::SnakeArgs),
    /// Host a quiz: everyone gets the same question, against a timer
    #[command(after_help = examples::SERVE_TRIVIA)]
    Trivia(trivia::TriviaArgs),
}

/// Hosts a game until a signal ends the process.
pub fn run(args: &ServeArgs, app: &App) -> Result<(), CliError> {
    match &args.game {
        Game::Snake(game) => hosting::host("snake", args, app, || snake::first_scene(game, app)),
        Game::Trivia(game) => hosting::host("trivia", args, app, || trivia::first_scene(game, app)),
    }
}

/// Accepts a code that can be typed at a password prompt.
fn typeable(code: &str) -> Result<String, &'static str> {
    if code.trim().is_empty() || code.contains(char::is_control) {
        return Err("a code needs a visible character, and cannot have control characters");
    }
    Ok(code.into())
}
