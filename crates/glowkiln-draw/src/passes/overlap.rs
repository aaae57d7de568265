//! Choosing a run for each quad: the earliest of its material that nothing drawn under it comes after.
//!
//! A coarse grid remembers the last run to touch each cell. It is read eight cells and four rows at a
//! time, so that a small quad takes no branch that depends on where it lies.

use glam::{IVec2, UVec2, Vec2};
use wide::{f32x4, i16x8, i32x4};

use crate::frame::{Blending, Material};

/// The grid has at most this many cells, of 4 px or more.
const MAX_CELLS: u32 = 16_384;
/// How many of the latest materials are searched for an equal one.
const MATERIALS_SEARCHED: usize = 32;
/// How far past the runs under a quad it looks for one to join.
const RUNS_SEARCHED: usize = 64;
const LANES: i16x8 = i16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]);
const NO_MATERIAL: i16 = -1;

#[derive(Default)]
pub(super) struct Overlaps {
    /// For each cell, the number of the last run that touches it, counted from 1.
    cells: Vec<i16>,
    last_cell: IVec2,
    cells_per_pixel: f32,
    materials: Vec<Material>,
    /// Each run's index in `materials`, and then eight times `NO_MATERIAL`.
    runs: Vec<i16>,
}

impl Overlaps {
    /// Starts again with no runs, on a target of `size`.
    pub fn reset(&mut self, size: UVec2) {
        let shift =
            (2..16_u32).find(|&shift| ((size >> shift) + 1).element_product() <= MAX_CELLS).unwrap_or(16);
        (self.last_cell, self.cells_per_pixel) = ((size >> shift).as_ivec2(), 1.0 / (1 << shift) as f32);
        self.cells.clear();
        self.cells.resize(((self.last_cell.x + 1) * (self.last_cell.y + 4) + 8) as usize, 0);
        self.materials.clear();
        self.runs.clear();
        self.runs.extend([NO_MATERIAL; 8]);
    }

    /// Whether another run could not be numbered.
    pub fn is_full(&self) -> bool {
        self.runs.len() >= i16::MAX as usize
    }

    /// The material of each run so far.
    pub fn runs(&self) -> impl Iterator<Item = Material> {
        self.runs[..self.runs.len() - 8].iter().map(|&index| self.materials[index as usize])
    }

    /// The cells under `bounds`.
    #[inline(always)]
    pub fn area(&self, bounds: (Vec2, Vec2)) -> Area {
        let corners =
            f32x4::from_array([bounds.0.x, bounds.0.y, bounds.1.x, bounds.1.y]) * self.cells_per_pixel;
        let last =
            i32x4::from_array([self.last_cell.x, self.last_cell.y, self.last_cell.x, self.last_cell.y]);
        Area(corners.trunc_int().max(i32x4::ZERO).min(last))
    }

    /// The run for a quad that lies within `area`.
    #[inline(always)]
    pub fn place(&mut self, area: Area, material: Material) -> usize {
        let stride = self.last_cell.x as usize + 1;
        let mut below = i16x8::ZERO;
        area.each_piece(stride, |cell, inside| {
            below = below.max(eight(&self.cells[cell..cell + 8]) & inside)
        });
        // Quads keep their order within a run, except in one that is drawn twice.
        let joins_below = material.blending() != Blending::Multiply;
        let run = self.run_from((highest(below) as usize).saturating_sub(joins_below.into()), material);
        area.each_piece(stride, |cell, inside| {
            let cells = &mut self.cells[cell..cell + 8];
            cells.copy_from_slice(eight(cells).max(i16x8::splat(run as i16 + 1) & inside).as_array());
        });
        run
    }

    #[inline(always)]
    fn run_from(&mut self, first: usize, material: Material) -> usize {
        let count = self.runs.len() - 8;
        let searched = self.materials.len().saturating_sub(MATERIALS_SEARCHED);
        let Some(known) = self.materials[searched..].iter().position(|&known| known == material) else {
            self.materials.push(material);
            return self.new_run(self.materials.len() as i16 - 1);
        };
        let (index, mut start) = ((searched + known) as i16, first);
        while start < count {
            let found = eight(&self.runs[start..start + 8]).simd_eq(i16x8::splat(index)).to_bitmask();
            if found != 0 {
                return start + found.trailing_zeros() as usize;
            }
            start = if start - first < RUNS_SEARCHED { start + 8 } else { (start + 8).max(count - 8) };
        }
        self.new_run(index)
    }

    fn new_run(&mut self, material: i16) -> usize {
        let run = self.runs.len() - 8;
        self.runs[run] = material;
        self.runs.push(NO_MATERIAL);
        run
    }
}

/// The first column and row of some cells, then the last.
#[derive(Clone, Copy)]
pub(super) struct Area(i32x4);

impl Area {
    /// Calls `visit` with the first of eight cells, and a mask of those that are inside.
    #[inline(always)]
    fn each_piece(self, stride: usize, mut visit: impl FnMut(usize, i16x8)) {
        let [left, top, right, bottom] = self.0.to_array().map(|at| at as usize);
        let mut y = top;
        while y <= bottom {
            let mut x = left;
            while x <= right {
                let across = LANES.simd_lt(i16x8::splat((right + 1 - x) as i16));
                for row in [y, y + 1, y + 2, y + 3] {
                    visit(row * stride + x, across & i16x8::splat(-i16::from(row <= bottom)));
                }
                x += 8;
            }
            y += 4;
        }
    }
}

#[inline(always)]
fn eight(numbers: &[i16]) -> i16x8 {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(numbers))
}

/// Halves the lanes three times; `reduce_max` goes through all eight in turn on wasm.
#[inline(always)]
fn highest(lanes: i16x8) -> i16 {
    let fold = |lanes: i16x8, by: usize| {
        lanes.max(i16x8::from_array(std::array::from_fn(|lane| lanes.as_array()[lane ^ by])))
    };
    fold(fold(fold(lanes, 4), 2), 1).as_array()[0]
}
