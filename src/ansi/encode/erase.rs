//! Erasing blanks instead of writing spaces.
//!
//! Spaces cost a byte each. Erasing the rest of the row costs 3, and erasing some cells about 5,
//! plus 5 to step over them afterwards. Erasing the rest of the screen costs 3.

use super::changes::Changes;
use super::columns::ColumnSet;
use crate::grid::{Frame, FrameRow, PackedColor, Profile};

/// How to erase a run of bare cells.
pub enum Erase {
    RestOfRow,
    /// This many cells.
    Cells(usize),
}

/// The shortest run for which erasing cells beats writing spaces.
pub const MIN_ERASURE: usize = 10;

/// The cells of a run of changes that have to be blank before an erasure is looked for.
const HINT: usize = 4;

/// A bit for each column of a word from which at least [`HINT`] cells on end have changed.
#[inline]
pub fn long_runs(changes: &ColumnSet, word: usize) -> u64 {
    let next = changes.0.get(word + 1).copied().unwrap_or(0);
    let both = u128::from(changes.0[word]) | u128::from(next) << 64;
    (0..HINT).fold(u64::MAX, |all, n| all & (both >> n) as u64)
}

/// Whether the changes from column `x` on look blank, given the [`long_runs`] of its word. It is
/// decided without a branch, and is seldom true, so sparse frames pay next to nothing for erasing.
#[inline(always)]
pub fn seems_likely(row: FrameRow, x: usize, long_runs: u64) -> bool {
    let ahead = row.glyph_or_tail(x + HINT - 1);
    row.cell(x).glyph.bits() | ahead.bits() | (!long_runs >> (x % 64)) as u32 & 1 == 0
}

/// The erasure that beats spaces from the changed cell in column `x`, if there is one.
pub fn plan(row: FrameRow, x: usize, changes: &ColumnSet, profile: Profile) -> Option<Erase> {
    let blank = row.cell(x);
    if !blank.is_bare()
        || !(profile.erases_in_color || blank.style.packed_bg() == PackedColor::DEFAULT)
    {
        return None;
    }
    let last = changes.last_before(row.width())?;
    if last >= x + 3 && row.cell(last) == blank && row.part(x..row.width()).is_uniform() {
        return Some(Erase::RestOfRow);
    }
    let end = (x..=last).find(|&x| row.cell(x) != blank).unwrap_or(last + 1);
    let count = changes.last_before(end)? + 1 - x;
    (count >= MIN_ERASURE && profile.erases_cells).then_some(Erase::Cells(count))
}

/// The row from which to erase the rest of the screen, if that clears several changed rows.
pub fn plan_below(new: &Frame, changes: &mut Changes) -> Option<usize> {
    let blank_rows = (0..new.height()).rev().take_while(|&y| new.row(y).is_blank());
    // The first changed row is left out of the count: one erasure would clear it anyway.
    blank_rows.filter(|&y| !changes.row(y).is_empty()).skip(1).last()
}
