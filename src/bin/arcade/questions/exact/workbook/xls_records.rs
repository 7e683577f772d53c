//! The records of an XLS workbook, and the strings in them.

use crate::questions::exact::markup::Script;

/// The type of a record that holds more of the one before it.
const CONTINUE: usize = 0x3c;

/// A record, or what is left of it.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub kind: usize,
    pub data: &'a [u8],
    /// The stream after it.
    rest: &'a [u8],
}

/// The records of a stream.
pub fn records(stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::successors(Record::first_in(stream), |record| Record::first_in(record.rest))
}

/// The little-endian number of `size` bytes at an offset, or 0 past the end.
pub fn number(data: &[u8], offset: usize, size: usize) -> usize {
    let bytes = data.get(offset..offset + size).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

impl<'a> Record<'a> {
    /// The record that starts a stream.
    fn first_in(stream: &'a [u8]) -> Option<Self> {
        let (record, rest) = stream.split_at_checked(4 + number(stream, 2, 2))?;
        Some(Self { kind: number(record, 0, 2), data: &record[4..], rest })
    }

    /// Takes a number of so many bytes, which may run on into the next record.
    fn take(&mut self, size: usize) -> Option<usize> {
        (0..size).try_fold(0, |number, at| {
            while self.data.is_empty() {
                *self = Self::first_in(self.rest).filter(|next| next.kind == CONTINUE)?;
            }
            Some(number | usize::from(*self.data.split_off_first()?) << (8 * at))
        })
    }

    /// The string at an offset, whose length takes so many bytes.
    pub fn text_at(&mut self, offset: usize, length_size: usize) -> String {
        self.data = self.data.get(offset..).unwrap_or_default();
        self.next_text(length_size, &[]).unwrap_or_default()
    }

    /// Takes a string, whose runs may be in fonts that raise or lower them.
    pub fn next_text(&mut self, length_size: usize, fonts: &[Option<Script>]) -> Option<String> {
        let length = self.take(length_size)?;
        let mut flags = self.take(1)?;
        let run_count = self.take((flags & 8) / 4)?;
        let phonetic_size = self.take(flags & 4)?;
        let mut units = Vec::new();
        while units.len() < length {
            // Characters that run into the next record say again how wide they are.
            if self.data.is_empty() {
                flags = self.take(1)?;
            }
            units.push(self.take(1 + (flags & 1))? as u16);
        }
        let runs = Vec::from_iter((0..run_count).map_while(|_| self.take(2).zip(self.take(2))));
        (0..phonetic_size).try_for_each(|_| self.take(1).map(drop))?;
        let pieces = Vec::from_iter(runs.into_iter().rev().map(|(start, font)| {
            // No font has the number 4.
            let script = fonts.get(font - usize::from(font > 4)).copied().flatten();
            Script::write(
                script,
                &String::from_utf16_lossy(&units.split_off(start.min(units.len()))),
            )
        }));
        Some(
            pieces.into_iter().rfold(String::from_utf16_lossy(&units), |text, piece| text + &piece),
        )
    }
}

#[cfg(test)]
mod tests;
