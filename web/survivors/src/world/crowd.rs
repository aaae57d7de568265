//! A grid that says which enemies are near a point, so that nothing has to look at them all.

use glowkiln::prelude::*;

use super::Enemy;

const CELL: f32 = 32.0;
/// Cells along each side. The grid wraps, and is wider than the swarm ever spreads.
const SIDE: i32 = 48;
/// An enemy is filed in every cell that comes within this of its edge.
const MARGIN: f32 = 20.0;
const NONE: u32 = u32::MAX;

/// Each cell is a linked list in `entries`, so that a step allocates nothing.
#[derive(Default)]
pub struct Crowd {
    firsts: Vec<u32>,
    entries: Vec<Entry>,
}

struct Entry {
    enemy: u32,
    next: u32,
}

impl Crowd {
    pub fn file(&mut self, enemies: &[Enemy]) {
        self.entries.clear();
        self.firsts.clear();
        self.firsts.resize((SIDE * SIDE) as usize, NONE);
        for (index, enemy) in (0..).zip(enemies) {
            let reach = enemy.radius + MARGIN;
            let (min, max) = (cell(enemy.at.get() - reach), cell(enemy.at.get() + reach));
            for y in min.y..=max.y {
                for x in min.x..=max.x {
                    let next =
                        std::mem::replace(&mut self.firsts[slot(ivec2(x, y))], self.entries.len() as u32);
                    self.entries.push(Entry { enemy: index, next });
                }
            }
        }
    }

    /// The indexes of the enemies that may touch something small at `point`.
    pub fn near(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let entry = |index: u32| self.entries.get(index as usize);
        std::iter::successors(entry(self.firsts[slot(cell(point))]), move |last| entry(last.next))
            .map(|entry| entry.enemy as usize)
    }
}

fn cell(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}

fn slot(cell: IVec2) -> usize {
    (cell.y.rem_euclid(SIDE) * SIDE + cell.x.rem_euclid(SIDE)) as usize
}
