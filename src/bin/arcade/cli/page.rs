//! `arcade page`, which wraps a game that was built for the browser.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::shell::error::CliError;
use crate::shell::words::capitalized;
use crate::storage::{FileError, ParseError, text};

/// What `--help` ends with.
pub const EXAMPLES: &str = "Examples:
  cargo build --release --target wasm32-unknown-unknown
  arcade page target/wasm32-unknown-unknown/release/catch.wasm --output catch.html";
/// Words that every page has, and that a file of the user's own would not.
const PAGE_MARK: &str = "arcade-page-";

/// The arguments of `arcade page`.
#[derive(Args)]
pub struct PageArgs {
    /// The game's .wasm file
    game: PathBuf,
    /// The file to write, in place of the game's name with .html
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The page's title, in place of the game's name
    #[arg(long)]
    title: Option<String>,
}

/// Writes the page.
pub fn run(PageArgs { game, output, title }: PageArgs) -> Result<(), CliError> {
    let name = game.file_stem().unwrap_or_default().to_string_lossy();
    let title = title.unwrap_or_else(|| capitalized(&name.replace(['_', '-'], " ")));
    let output = output.unwrap_or_else(|| format!("{name}.html").into());
    let page = arcade::web_page(&title, &text::read_bytes(&game, text::MAX_BYTES)?)
        .map_err(|error| ParseError::whole(error.to_string()).in_file(&game))?;
    check_replaceable(&output)?;
    arcade::write_atomically(&output, page.as_bytes()).map_err(|error| {
        ParseError::whole(format!("cannot be written: {error}")).in_file(&output)
    })?;
    Ok(())
}

/// Refuses to replace anything but an earlier page.
fn check_replaceable(path: &Path) -> Result<(), FileError> {
    let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if has_contents && !std::fs::read_to_string(path).is_ok_and(|old| old.contains(PAGE_MARK)) {
        let cause = "exists, and is not a page that arcade wrote: give --output another name";
        return Err(ParseError::whole(cause).in_file(path));
    }
    Ok(())
}
