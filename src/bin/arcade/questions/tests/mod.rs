//! Tests that go through `parse` and `load`, as the games do.

mod properties;
mod reading;

use super::{Bank, ReadOptions, parse};
use crate::storage::BeforeTerminal;

/// Reads a text that must hold questions.
fn bank(text: &str) -> Bank {
    parse(text.as_bytes(), ReadOptions::default(), &BeforeTerminal::for_test())
        .unwrap_or_else(|why| panic!("{why:?}\n{text}"))
}
