//! A game that was built for the browser, wrapped in a page that needs no server.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::document::{PageKind, document};

/// The first bytes of a WebAssembly module.
const SIGNATURE: &[u8] = b"\0asm";
/// The module that a game imports from. Its number rises whenever the page's messages change.
const IMPORT_MODULE: &[u8] = b"arcade-page-1";

/// One HTML document that plays a game which was built for `wasm32-unknown-unknown`, with the `page`
/// feature. `arcade page` calls this.
///
/// # Errors
///
/// If the bytes are not such a game, or are one for another version of the page.
pub fn web_page(title: &str, wasm: &[u8]) -> io::Result<String> {
    check(wasm).map_err(|cause| io::Error::new(io::ErrorKind::InvalidData, cause))?;
    // Base64 alone would grow even a compressed download by a third.
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(wasm)?;
    let door = include_str!("assets/standalone.html")
        .replace("{game}", &BASE64_STANDARD.encode(gzip.finish()?));
    let modules = [include_str!("assets/engine.js"), include_str!("assets/standalone.js")];
    Ok(document(title, "", &PageKind { door: &door, modules: &modules }))
}

/// Says why the page could not run some bytes.
fn check(wasm: &[u8]) -> Result<(), &'static str> {
    if !wasm.starts_with(SIGNATURE) {
        return Err("is not WebAssembly: build the game with --target wasm32-unknown-unknown");
    }
    if !wasm.windows(IMPORT_MODULE.len()).any(|name| name == IMPORT_MODULE) {
        return Err("is not a game for this version of arcade: build it with the same one");
    }
    Ok(())
}

#[cfg(test)]
mod tests;
