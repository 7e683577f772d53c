//! Proof that no game has taken the terminal yet.

use std::sync::atomic::{AtomicBool, Ordering};

/// What reading a question file needs, and what playing a scene borrows.
///
/// A damaged workbook can make its library panic. The reader survives that, but any panic ends a
/// running game. A process has only one of these, and a scene cannot borrow it, so files cannot be
/// read at a time when that would matter.
pub struct BeforeTerminal(());

impl BeforeTerminal {
    /// The process's one proof, the first time that it is asked for.
    pub fn take() -> Option<Self> {
        static TAKEN: AtomicBool = AtomicBool::new(false);
        (!TAKEN.swap(true, Ordering::Relaxed)).then_some(Self(()))
    }

    /// A proof for a test, in which no terminal is ever taken.
    #[cfg(test)]
    pub fn for_test() -> Self {
        Self(())
    }
}
