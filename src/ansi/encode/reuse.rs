//! Reusing what is already on screen: finding motion, and making the scroll and shifts that pay.

use super::changes::{Changes, RowPair};
use super::columns::ColumnSet;
use super::motion::{self, Candidates, MAX_PROBES};
use super::painter::Painter;
use super::scroll::Scroll;
use super::shift::{self, Shift};
use crate::grid::Frame;

/// The fewest changed cells of a frame that are worth a search.
const MIN_CELLS: usize = 16;
/// How many rows on end may gain nothing from a shift before it is tried no further that way.
/// Every two rows that have gained add one.
const MAX_MISSES: usize = 3;
/// How many rows have to gain from a shift before one that does not is taken for another layer.
const HITS_OF_A_LAYER: usize = 3;

/// Memory for the search, kept from frame to frame.
pub struct Reuse {
    candidates: Candidates,
    changed_rows: Vec<usize>,
    /// The rows found to have moved sideways, and how far left. Layers may each have their own speed.
    sideways: Vec<(usize, isize)>,
    /// The shift chosen for each row.
    shifts: Vec<Option<Shift>>,
    /// The changes that a row would have after the move being tried.
    tried: Vec<u64>,
}

impl Reuse {
    /// Room for frames like this one.
    pub fn new(frame: &Frame) -> Self {
        Self {
            candidates: Candidates::new(frame),
            changed_rows: Vec::with_capacity(frame.height()),
            sideways: Vec::with_capacity(MAX_PROBES),
            shifts: vec![None; frame.height()],
            tried: vec![0; frame.width().div_ceil(64)],
        }
    }

    /// Moves content on the screen, and brings `changes` up to date. `old` is of no use afterwards.
    pub fn move_content(
        &mut self,
        old: &mut Frame,
        new: &Frame,
        changes: &mut Changes,
        painter: &mut Painter,
    ) {
        let scroll = self.search(old, new, changes);
        if let Some(scroll) = &scroll {
            painter.scroll(scroll, new.height());
            old.clear_rows(scroll.lost_rows());
            for y in scroll.band.clone() {
                RowPair { old, old_y: scroll.source_of(y), new, y }.compare(0, &mut changes.row(y));
            }
        }
        if self.sideways.is_empty() || !painter.profile.shifts_cells {
            return;
        }
        let pair = |y| RowPair {
            old,
            old_y: scroll.as_ref().map_or(y, |scroll| scroll.source_of(y)),
            new,
            y,
        };
        for probe in 0..self.sideways.len() {
            let (y, left) = self.sideways[probe];
            self.plan_shifts((0..y).rev().map(pair), left, changes);
            self.plan_shifts((y..new.height()).map(pair), left, changes);
        }
        for (y, shift) in self.shifts.iter_mut().enumerate() {
            if let Some(shift) = shift.take() {
                painter.shift(&shift, y, new.width());
            }
        }
    }

    /// Notes how far rows have moved sideways, and returns a scroll if one pays.
    fn search(&mut self, old: &Frame, new: &Frame, changes: &mut Changes) -> Option<Scroll> {
        self.sideways.clear();
        self.changed_rows.clear();
        let mut cells = 0;
        for y in 0..new.height() {
            if !changes.row(y).is_empty() {
                self.changed_rows.push(y);
                cells += changes.row(y).count();
            }
        }
        if cells < MIN_CELLS {
            return None;
        }
        let mut scroll = None::<Scroll>;
        let mut last_tried = None;
        let scratch = &mut ColumnSet(&mut self.tried);
        for y in motion::probe_rows(&self.changed_rows, cells) {
            if scroll.as_ref().is_some_and(|scroll| scroll.band.contains(&y)) {
                continue;
            }
            let rows = RowPair { old, old_y: y, new, y };
            let Some(motion) = self.candidates.find(rows, &changes.row(y), scratch) else {
                continue;
            };
            if motion.left != 0 {
                self.sideways.push((y, motion.left));
            }
            if motion.up != 0 && scroll.is_none() && last_tried.replace(motion) != Some(motion) {
                scroll = Scroll::plan(motion, y, old, new, changes, scratch);
            }
        }
        scroll
    }

    /// Tries a shift on one row after another, and gives each row that gains the changes it leaves.
    #[inline(never)]
    fn plan_shifts<'a>(
        &mut self,
        rows: impl Iterator<Item = RowPair<'a>>,
        mut left: isize,
        changes: &mut Changes,
    ) {
        let mut hits = 0;
        let mut misses = 0;
        let scratch = &mut ColumnSet(&mut self.tried);
        for row in rows {
            let shift = &mut self.shifts[row.y];
            let changes = &mut changes.row(row.y);
            if shift.is_some() || !shift::might_pay(changes) {
                continue;
            }
            *shift = Shift::plan(row, left, changes, scratch);
            if shift.is_none() && hits >= HITS_OF_A_LAYER {
                left = self.candidates.find_sideways(row, changes, scratch).unwrap_or(left);
                *shift = Shift::plan(row, left, changes, scratch);
            }
            (hits, misses) = if shift.is_some() { (hits + 1, 0) } else { (hits, misses + 1) };
            if misses == MAX_MISSES + hits / 2 {
                return;
            }
        }
    }
}
