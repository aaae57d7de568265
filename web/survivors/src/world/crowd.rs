//! A grid that says which enemies are near a point, so that nothing has to look at them all.

use glowkiln::prelude::*;

use super::Enemy;

/// At least the reach of the largest minion.
pub const CELL: f32 = 32.0;
/// Cells along each side. The grid wraps, and is wider than the swarm ever spreads.
const SIDE: i32 = 64;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Cell {
    first: u32,
    /// The sum of its minions' squared radii.
    bulk: f32,
}

/// Each cell is a linked list through `next`, so that a step allocates nothing. Bosses fit in no cell.
#[derive(Default)]
pub struct Crowd {
    cells: Vec<Cell>,
    next: Vec<u32>,
    bosses: Vec<usize>,
    warning: Vec<usize>,
}

impl Crowd {
    pub fn clear(&mut self) {
        self.next.clear();
        self.bosses.clear();
        self.warning.clear();
        self.cells.clear();
        self.cells.resize((SIDE * SIDE) as usize, Cell { first: NONE, bulk: 0.0 });
    }

    /// Enemies are filed in the order of their indexes.
    #[inline(always)]
    pub fn file(&mut self, enemy: &Enemy) {
        let index = self.next.len();
        if enemy.warning().is_some() {
            self.warning.push(index);
        }
        if enemy.kind.boss().is_some() {
            self.bosses.push(index);
            self.next.push(NONE);
        } else {
            let cell = &mut self.cells[slot(cell(enemy.at.get()))];
            cell.bulk += enemy.radius * enemy.radius;
            self.next.push(std::mem::replace(&mut cell.first, index as u32));
        }
    }

    /// Those that were showing an attack when they were filed.
    pub fn warning(&self) -> &[usize] {
        &self.warning
    }

    pub fn bosses(&self) -> &[usize] {
        &self.bosses
    }

    #[inline(always)]
    pub fn bulk_at(&self, point: Vec2) -> f32 {
        self.cells[slot(cell(point))].bulk
    }

    /// Visits the bosses, and up to `most` minions from each cell within `reach` of `point`.
    #[inline(always)]
    pub fn visit(&self, point: Vec2, reach: f32, most: usize, mut visit: impl FnMut(usize)) {
        self.bosses.iter().for_each(|&index| visit(index));
        let (min, end) = (cell(point - reach), cell(point + reach) + 1);
        for y in min.y..end.y {
            for x in min.x..end.x {
                let (mut index, mut left) = (self.cells[slot(ivec2(x, y))].first, most);
                while index != NONE && left > 0 {
                    visit(index as usize);
                    (index, left) = (self.next[index as usize], left - 1);
                }
            }
        }
    }
}

#[inline(always)]
fn cell(point: Vec2) -> IVec2 {
    ivec2((point.x / CELL).floor() as i32, (point.y / CELL).floor() as i32)
}

#[inline(always)]
fn slot(cell: IVec2) -> usize {
    ((cell.y & (SIDE - 1)) * SIDE + (cell.x & (SIDE - 1))) as usize
}
