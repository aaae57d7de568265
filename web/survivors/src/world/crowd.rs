//! A grid that says which enemies are near a point, so that nothing has to look at them all.

use glowkiln::prelude::*;

use super::Enemy;

/// At least the reach of the largest minion.
pub const CELL: f32 = 32.0;
/// Cells along each side. The grid wraps, and is wider than the swarm ever spreads.
const SIDE: i32 = 64;
/// Bosses fit in no cell of the grid, so they have one beside it.
const BOSS_CELL: u16 = (SIDE * SIDE) as u16;
const NONE: u16 = u16::MAX;

/// A linked list of members, so that a step allocates nothing.
#[derive(Clone, Copy)]
struct Cell {
    first: u16,
    /// The sum of its members'.
    bulk: u16,
}

#[derive(Clone, Copy)]
struct Member {
    cell: u16,
    next: u16,
    /// Its radius, squared.
    bulk: u16,
}

/// Knows each enemy by its index in the world's list.
pub struct Crowd {
    cells: Vec<Cell>,
    members: Vec<Member>,
}

impl Crowd {
    pub fn new() -> Self {
        Self { cells: vec![Cell { first: NONE, bulk: 0 }; usize::from(BOSS_CELL) + 1], members: Vec::new() }
    }

    pub fn push(&mut self, enemy: &Enemy, at: Vec2) {
        let cell = if enemy.kind.is_boss() { BOSS_CELL } else { slot(cell(at)) };
        self.members.push(Member { cell, next: NONE, bulk: (enemy.radius * enemy.radius) as u16 });
        self.link(self.members.len() - 1);
    }

    pub fn swap_remove(&mut self, index: usize) {
        let last = self.members.len() - 1;
        self.unlink(index);
        if index < last {
            self.unlink(last);
            self.members[index] = self.members[last];
            self.link(index);
        }
        self.members.pop();
    }

    #[inline]
    pub fn shift(&mut self, index: usize, to: Vec2) {
        let (old, new) = (self.members[index].cell, slot(cell(to)));
        if old != new && old != BOSS_CELL {
            self.unlink(index);
            self.members[index].cell = new;
            self.link(index);
        }
    }

    pub fn bosses(&self) -> impl Iterator<Item = usize> {
        self.members_of(BOSS_CELL)
    }

    #[inline]
    pub fn bulk_at(&self, point: Vec2) -> f32 {
        self.cells[usize::from(slot(cell(point)))].bulk.into()
    }

    /// Visits the bosses, and up to `most` minions from each cell within `reach` of `point`.
    #[inline(always)]
    pub fn visit(&self, point: Vec2, reach: f32, most: usize, mut visit: impl FnMut(usize)) {
        self.bosses().for_each(&mut visit);
        let (min, end) = (cell(point - reach), cell(point + reach) + 1);
        for y in min.y..end.y {
            for x in min.x..end.x {
                self.members_of(slot(ivec2(x, y))).take(most).for_each(&mut visit);
            }
        }
    }

    #[inline(always)]
    fn members_of(&self, cell: u16) -> impl Iterator<Item = usize> {
        let mut next = self.cells[usize::from(cell)].first;
        std::iter::from_fn(move || {
            let index = usize::from(next);
            next = self.members.get(index)?.next;
            Some(index)
        })
    }

    fn link(&mut self, index: usize) {
        let member = &mut self.members[index];
        let cell = &mut self.cells[usize::from(member.cell)];
        member.next = std::mem::replace(&mut cell.first, index as u16);
        cell.bulk = cell.bulk.wrapping_add(member.bulk);
    }

    fn unlink(&mut self, index: usize) {
        let Member { cell, next, bulk } = self.members[index];
        let before = self.members_of(cell).take_while(|&other| other != index).last();
        let cell = &mut self.cells[usize::from(cell)];
        *before.map_or(&mut cell.first, |before| &mut self.members[before].next) = next;
        cell.bulk = cell.bulk.wrapping_sub(bulk);
    }
}

#[inline(always)]
fn cell(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}

#[inline(always)]
fn slot(cell: IVec2) -> u16 {
    ((cell.y & (SIDE - 1)) * SIDE + (cell.x & (SIDE - 1))) as u16
}
