//! The binary messages that carry a sound's or a picture's file to the page.

/// The most bytes of a file in one message. A page takes a long silence for a lost link, and hears
/// nothing of a message until all of it has come.
const PIECE_BYTES: usize = 8 << 10;

/// What a file holds.
#[derive(Clone, Copy)]
pub enum FileKind {
    Sound,
    Picture,
}

/// The messages for a file of some number. Each has a byte for the kind, one that says whether it is
/// the last, four for the number, and then a piece of the file.
pub fn file_messages(kind: FileKind, number: u32, file: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let count = file.len().div_ceil(PIECE_BYTES);
    file.chunks(PIECE_BYTES).zip(1..).map(move |(piece, nth)| {
        [&[kind as u8, u8::from(nth == count)], &number.to_be_bytes()[..], piece].concat()
    })
}
