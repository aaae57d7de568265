//! How much further than a straight line light must go to reach each cell about a lamp.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, ivec2};

/// The lengths of a step along and of a step across the diagonal.
const STRAIGHT: u16 = 12;
const DIAGONAL: u16 = 17;
const UNREACHED: u16 = u16::MAX;
/// The cells of a wall in which the brightest light dies away.
const SOAKED_CELLS: u16 = 5;
/// The eight neighbours, clockwise from the top.
pub(super) const STEPS: [IVec2; 8] = [
    ivec2(0, -1),
    ivec2(1, -1),
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
];

/// The cells that wait to pass light on, nearest first.
pub(super) type Frontier = BinaryHeap<Reverse<(u16, [i32; 2])>>;

/// A square of cells about a lamp. Keeping detours, not distances, leaves light round in the open and lets
/// a lamp glide within its cell.
#[derive(Default)]
pub(super) struct Detours {
    pub center: IVec2,
    pub reach: i32,
    pub is_current: bool,
    /// The length of the shortest way to each cell.
    lengths: Vec<u16>,
}

impl Detours {
    /// A lamp that reaches further is cut off at this many cells.
    pub const MAX_REACH: i32 = 256;

    /// Starts again, with only the middle reached.
    pub fn reset(&mut self, center: IVec2, reach: i32) {
        (self.center, self.reach, self.is_current) = (center, reach, true);
        self.lengths.clear();
        self.lengths.resize(((2 * reach + 1) * (2 * reach + 1)) as usize, UNREACHED);
        self.reach_directly(center);
    }

    pub fn reach_directly(&mut self, cell: IVec2) {
        if let Some(index) = self.index(cell) {
            self.lengths[index] = open_length(cell - self.center);
        }
    }

    /// Spreads through open cells, and a little way into solid ones but never out of them again.
    pub fn flood(&mut self, solid: impl Fn(IVec2) -> bool, frontier: &mut Frontier) {
        // Steps make a way up to a twelfth longer than a straight line.
        let longest = self.reach as u16 * (STRAIGHT + 1) + DIAGONAL;
        let soaking = longest / SOAKED_CELLS;
        frontier.push(Reverse((0, self.center.into())));
        while let Some(Reverse((length, cell))) = frontier.pop() {
            let cell = IVec2::from(cell);
            let in_wall = cell != self.center && solid(cell);
            for step in STEPS {
                let (next, length) = (cell + step, length + open_length(step) + u16::from(in_wall) * soaking);
                let Some(index) = self.index(next).filter(|&index| length < self.lengths[index].min(longest))
                else {
                    continue;
                };
                let passes = if in_wall {
                    // A wall's far face stays dark, or smoothing would spill its light past the wall.
                    solid(next) && STEPS.iter().all(|&beyond| solid(next + beyond))
                } else {
                    let is_straight = step.x == 0 || step.y == 0;
                    is_straight
                        || solid(next)
                        || !(solid(cell + step.with_x(0)) || solid(cell + step.with_y(0)))
                };
                if passes {
                    self.lengths[index] = length;
                    frontier.push(Reverse((length, next.into())));
                }
            }
        }
    }

    /// In cells, unless light does not get there.
    #[inline]
    pub fn at(&self, cell: IVec2) -> Option<f32> {
        let length = Some(self.lengths[self.index(cell)?]).filter(|&length| length != UNREACHED)?;
        Some(f32::from(length - open_length(cell - self.center)) / f32::from(STRAIGHT))
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let (offset, side) = (cell - self.center + self.reach, 2 * self.reach + 1);
        (offset.min_element() >= 0 && offset.max_element() < side)
            .then(|| (offset.y * side + offset.x) as usize)
    }
}

/// The length of the shortest way where nothing is solid.
#[inline]
fn open_length(offset: IVec2) -> u16 {
    let offset = offset.abs();
    offset.max_element() as u16 * STRAIGHT + offset.min_element() as u16 * (DIAGONAL - STRAIGHT)
}
