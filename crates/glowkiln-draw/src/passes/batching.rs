//! Turning quads in painter's order into few runs. A quad joins an earlier run of its material when
//! nothing drawn in between touches it, so the picture is the same.

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2};

use crate::frame::{Blending, Material, Quad, Run, Table};

/// Sorting a quad takes about as long as this share of a draw call.
const QUADS_WORTH_A_DRAW: usize = 256;
/// The overlap grid has at most this many cells, of 4 px or more.
const MAX_CELLS: u32 = 16_384;
/// How far past the runs that a quad overlaps it looks for one to join.
const RUNS_SEARCHED: usize = 32;

#[derive(Default)]
pub(super) struct Batcher {
    /// For each cell, the number of the last run that touches it, counted from 1.
    cells: Vec<u16>,
    /// The runs as recorded, while they are sorted.
    strips: Vec<Run>,
    /// The material of each sorted run, and how many quads it has.
    sorted: Vec<(Material, usize)>,
    run_of_quad: Vec<u16>,
    scratch: Vec<Quad>,
}

impl Batcher {
    /// Appends the runs of one drawing, rearranging its quads where that saves draws.
    pub fn batch(
        &mut self,
        stretches: impl Iterator<Item = (Range<usize>, Material)>,
        quads: &mut [Quad],
        table: &Table,
        size: UVec2,
        opaque: &mut bool,
        runs: &mut Vec<Run>,
    ) {
        for (range, material) in stretches.filter(|(range, _)| !range.is_empty()) {
            // Sorted runs are numbered in 16 bits, and each stretch's quads are sorted within their own span.
            if self.strips.last().is_some_and(|last| last.quads.end != range.start) {
                self.flush(quads, table, size, runs);
            }
            *opaque &= material.blending != Blending::Erase;
            match material.blending {
                Blending::Over if !*opaque => {
                    for index in range {
                        let blending =
                            if quads[index].is_additive() { Blending::Add } else { Blending::Over };
                        quads[index].bits &= !Quad::ADDITIVE;
                        self.add_strip(index..index + 1, Material { blending, ..material });
                    }
                }
                Blending::MultiplyOpaque if !*opaque => {
                    self.add_strip(range, Material { blending: Blending::Multiply, ..material });
                }
                _ => self.add_strip(range, material),
            }
        }
        self.flush(quads, table, size, runs);
    }

    #[inline]
    fn add_strip(&mut self, quads: Range<usize>, material: Material) {
        match self.strips.last_mut() {
            Some(last) if last.material == material => last.quads.end = quads.end,
            _ => self.strips.push(Run { quads, material }),
        }
    }

    fn flush(&mut self, quads: &mut [Quad], table: &Table, size: UVec2, runs: &mut Vec<Run>) {
        let (Some(first), Some(last)) = (self.strips.first(), self.strips.last()) else { return };
        let span = first.quads.start..last.quads.end;
        let may_overlap = |run: &Run| run.material.blending == Blending::Multiply && run.quads.len() > 1;
        let many = self.strips.len() > 2 && self.strips.len() * QUADS_WORTH_A_DRAW > span.len();
        if !many && !self.strips.iter().any(may_overlap) {
            return runs.append(&mut self.strips);
        }
        let shift =
            (2..16_u32).find(|&shift| ((size >> shift) + 1).element_product() <= MAX_CELLS).unwrap_or(16);
        let grid = Grid { cells: (size >> shift).as_ivec2() + 1, per_pixel: 1.0 / (1 << shift) as f32 };
        let strips = std::mem::take(&mut self.strips);
        let mut start = span.start;
        self.cells.clear();
        self.cells.resize(grid.cells.element_product() as usize, 0);
        for strip in &strips {
            for index in strip.quads.clone() {
                if self.sorted.len() == usize::from(u16::MAX) {
                    self.write_sorted(start, quads, runs);
                    self.cells.fill(0);
                    start = index;
                }
                self.sort(&quads[index], strip.material, table, grid);
            }
        }
        self.write_sorted(start, quads, runs);
        self.strips = strips;
        self.strips.clear();
    }

    #[inline]
    fn sort(&mut self, quad: &Quad, material: Material, table: &Table, grid: Grid) {
        let (columns, rows) = grid.under(quad, table);
        let row =
            |y: usize| y * grid.cells.x as usize + columns.start..y * grid.cells.x as usize + columns.end;
        let mut below = 0;
        for y in rows.clone() {
            below = self.cells[row(y)].iter().fold(below, |below, &run| run.max(below));
        }
        let keeps_order = material.blending != Blending::Multiply;
        let first = usize::from(below).saturating_sub(usize::from(keeps_order));
        let count = self.sorted.len();
        let candidates =
            (first..count.min(first + RUNS_SEARCHED)).chain(count.checked_sub(1).filter(|&n| n >= first));
        let run = candidates.into_iter().find(|&run| self.sorted[run].0 == material).unwrap_or_else(|| {
            self.sorted.push((material, 0));
            count
        });
        self.sorted[run].1 += 1;
        self.run_of_quad.push(run as u16);
        for y in rows {
            self.cells[row(y)].fill(run as u16 + 1);
        }
    }

    /// Moves the quads from `start` on into their runs.
    fn write_sorted(&mut self, start: usize, quads: &mut [Quad], runs: &mut Vec<Run>) {
        let mut next = start;
        for (material, count) in &mut self.sorted {
            runs.push(Run { quads: next..next + *count, material: *material });
            next += std::mem::replace(count, next);
        }
        self.scratch.clear();
        self.scratch.extend_from_slice(&quads[start..next]);
        for (quad, run) in self.scratch.iter().zip(self.run_of_quad.drain(..)) {
            let place = &mut self.sorted[usize::from(run)].1;
            quads[*place] = *quad;
            *place += 1;
        }
        self.sorted.clear();
    }
}

#[derive(Clone, Copy)]
struct Grid {
    cells: IVec2,
    per_pixel: f32,
}

impl Grid {
    /// The columns and rows that `quad` may touch.
    #[inline]
    fn under(self, quad: &Quad, table: &Table) -> (Range<usize>, Range<usize>) {
        let (min, max) = quad.bounds(table);
        let cell =
            |at: Vec2| (at * self.per_pixel).as_ivec2().max(IVec2::ZERO).min(self.cells - 1).as_uvec2();
        let (first, last) = (cell(min), cell(max));
        let last = last.max(first);
        (first.x as usize..last.x as usize + 1, first.y as usize..last.y as usize + 1)
    }
}
