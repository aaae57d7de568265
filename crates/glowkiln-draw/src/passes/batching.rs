//! Turning quads in painter's order into few runs. A quad joins an earlier run of its material when
//! nothing drawn in between touches it, so the picture is the same.

use std::ops::Range;

use glam::{IVec2, UVec2};
use wide::{f32x4, i16x8, i32x4};

use crate::frame::{Blending, Material, PackedQuad, Quad, Run, Table};

/// Sorting a quad takes about as long as this share of a draw call.
const QUADS_WORTH_A_DRAW: usize = 256;
/// The overlap grid has at most this many cells, of 4 px or more.
const MAX_CELLS: u32 = 16_384;
/// How far past the runs that a quad overlaps it looks for one to join.
const RUNS_SEARCHED: usize = 32;
const LANES: i16x8 = i16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]);

#[derive(Default)]
pub(super) struct Batcher {
    /// For each cell, the number of the last run that touches it, counted from 1.
    cells: Vec<i16>,
    /// The runs as recorded, while they are sorted.
    strips: Vec<Run>,
    /// The material of each sorted run, and how many quads it has.
    sorted: Vec<(Material, usize)>,
    run_of_quad: Vec<u16>,
    scratch: Vec<PackedQuad>,
}

impl Batcher {
    /// Appends the runs of one drawing, rearranging its quads where that saves draws.
    pub fn batch(
        &mut self,
        stretches: impl Iterator<Item = (Range<usize>, Material)>,
        quads: &mut [PackedQuad],
        table: &Table,
        size: UVec2,
        opaque: &mut bool,
        runs: &mut Vec<Run>,
    ) {
        for (range, material) in stretches.filter(|(range, _)| !range.is_empty()) {
            // Quads are sorted only within a span that no other drawing interrupts.
            if self.strips.last().is_some_and(|last| last.quads.end != range.start) {
                self.flush(quads, table, size, runs);
            }
            *opaque &= material.blending != Blending::Erase;
            match material.blending {
                Blending::Over if !*opaque => {
                    for index in range {
                        let blending = if quads[index].cut & PackedQuad::ADDITIVE != 0 {
                            Blending::Add
                        } else {
                            Blending::Over
                        };
                        quads[index].cut &= !PackedQuad::ADDITIVE;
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

    fn flush(&mut self, quads: &mut [PackedQuad], table: &Table, size: UVec2, runs: &mut Vec<Run>) {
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
        self.cells.resize(grid.cells.element_product() as usize + 8, 0);
        for strip in &strips {
            for index in strip.quads.clone() {
                if self.sorted.len() == i16::MAX as usize {
                    self.write_sorted(start, quads, runs);
                    self.cells.fill(0);
                    start = index;
                }
                self.sort(&quads[index].unpack(table), strip.material, table, grid);
            }
        }
        self.write_sorted(start, quads, runs);
        self.strips = strips;
        self.strips.clear();
    }

    #[inline]
    fn sort(&mut self, quad: &Quad, material: Material, table: &Table, grid: Grid) {
        let (corner, size) = grid.under(quad, table);
        let stride = grid.cells.x as usize;
        let first_cell = corner.y as usize * stride + corner.x as usize;
        // Eight cells at a time; a lane outside the quad reads 0 and writes what it read.
        let (rows, mut highest) = (size.y as usize, i16x8::ZERO);
        let inside = |x: usize| LANES.simd_lt(i16x8::splat((size.x as usize - x) as i16));
        for x in (0..(size.x as usize).div_ceil(8)).map(|piece| 8 * piece) {
            for cell in (0..rows).map(|y| first_cell + y * stride + x) {
                highest = highest.max(eight(&self.cells[cell..cell + 8]) & inside(x));
            }
        }
        let below = highest.reduce_max() as u16;
        let keeps_order = material.blending != Blending::Multiply;
        let first = usize::from(below).saturating_sub(usize::from(keeps_order));
        let count = self.sorted.len();
        let mut run = first;
        while run < count && self.sorted[run].0 != material {
            run = if run - first < RUNS_SEARCHED { run + 1 } else { (run + 1).max(count - 1) };
        }
        if run == count {
            self.sorted.push((material, 0));
        }
        self.sorted[run].1 += 1;
        self.run_of_quad.push(run as u16);
        for x in (0..(size.x as usize).div_ceil(8)).map(|piece| 8 * piece) {
            let mark = i16x8::splat(run as i16 + 1) & inside(x);
            for cell in (0..rows).map(|y| first_cell + y * stride + x) {
                let cells = &mut self.cells[cell..cell + 8];
                cells.copy_from_slice(eight(cells).max(mark).as_array());
            }
        }
    }

    /// Moves the quads from `start` on into their runs.
    fn write_sorted(&mut self, start: usize, quads: &mut [PackedQuad], runs: &mut Vec<Run>) {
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

#[inline(always)]
fn eight(cells: &[i16]) -> i16x8 {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(cells))
}

#[derive(Clone, Copy)]
struct Grid {
    cells: IVec2,
    per_pixel: f32,
}

impl Grid {
    /// The first cell that `quad` may touch, and how many across and down.
    #[inline(always)]
    fn under(self, quad: &Quad, table: &Table) -> (IVec2, IVec2) {
        let (min, max) = quad.bounds(table);
        let corners =
            (f32x4::from_array([min.x, min.y, max.x, max.y]) * self.per_pixel).trunc_int().max(i32x4::ZERO);
        let last = self.cells - 1;
        let [left, top, right, bottom] =
            corners.min(i32x4::from_array([last.x, last.y, last.x, last.y])).to_array();
        (IVec2::new(left, top), IVec2::new(right - left, bottom - top).max(IVec2::ZERO) + 1)
    }
}
