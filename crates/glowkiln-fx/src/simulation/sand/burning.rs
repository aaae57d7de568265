//! How fire spreads and smoke rises. Rows go from the top down, so that nothing rises twice in a step.

use glam::{IVec2, ivec2};

use super::{Matter, Sand};

/// Chances in a step, of 256.
const FIRE_DIES: u32 = 34;
const FIRE_LEAVES_SMOKE: u32 = 50;
const SMOKE_CLEARS: u32 = 4;
const EMBER_IS_SPENT: u32 = 3;
const EMBER_FLAMES: u32 = 70;
const FIRE_CATCHES: u32 = 90;
const EMBER_CATCHES: u32 = 44;

const AROUND: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

impl Sand {
    pub(super) fn burn(&mut self) {
        let columns = self.now.columns;
        for y in 0..self.picture.height() as i32 {
            let leftward = self.rng.chance(0.5);
            for column in (0..columns).map(|column| if leftward { columns - 1 - column } else { column }) {
                // Falling matter may just have pushed smoke out of this step's rectangle, into the next's.
                let spans = [self.now.span(column, y), self.next.span(column, y)].into_iter().flatten();
                let Some(span) = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) else {
                    continue;
                };
                let cells = &self.cells[self.index(ivec2(span.start, y))..][..span.len()];
                let is_lively = |(x, &cell): (usize, &u8)| u64::from(Matter::of(cell).is_lively()) << x;
                let mut lively: u64 = cells.iter().enumerate().map(is_lively).sum();
                if lively != 0 {
                    let (first, last) = (lively.trailing_zeros() as i32, lively.ilog2() as i32);
                    self.next.wake(ivec2(span.start + first - 2, y - 1), ivec2(span.start + last + 3, y + 2));
                    self.is_lively = true;
                }
                while lively != 0 {
                    let x = if leftward { lively.ilog2() } else { lively.trailing_zeros() };
                    lively ^= 1 << x;
                    self.burn_cell(ivec2(span.start + x as i32, y));
                }
            }
        }
    }

    fn burn_cell(&mut self, cell: IVec2) {
        let (index, stride) = (self.index(cell), self.stride);
        let (dice, shade) = (self.rng.u32(), self.rng.u32());
        let [fate, luck, way, _] = dice.to_le_bytes().map(u32::from);
        let cells = &mut self.cells;
        let matter = Matter::of(cells[index]);
        let (across, down) = AROUND[(dice >> 29) as usize];
        let neighbour = index.wrapping_add_signed(across + down * stride as isize);
        let catching = if matter == Matter::Ember { EMBER_CATCHES } else { FIRE_CATCHES };
        let is_wet = [index - 1, index + 1, index - stride, index + stride]
            .iter()
            .any(|&beside| Matter::of(cells[beside]) == Matter::Water);
        let becomes = match (matter, Matter::of(cells[neighbour])) {
            (Matter::Smoke, _) if fate < SMOKE_CLEARS => Matter::Air,
            (Matter::Smoke, _) => Matter::Smoke,
            (Matter::Fire, _) if is_wet => Matter::Smoke,
            (Matter::Ember, _) if is_wet => Matter::Wood,
            (_, Matter::Wood) if luck < catching => {
                cells[neighbour] = Matter::Ember.cell(shade);
                matter
            }
            (Matter::Fire, _) if fate < FIRE_DIES && luck < FIRE_LEAVES_SMOKE => Matter::Smoke,
            (Matter::Fire, _) if fate < FIRE_DIES => Matter::Air,
            (Matter::Ember, _) if fate < EMBER_IS_SPENT => Matter::Fire,
            _ => matter,
        };
        // What burns flickers.
        if becomes != matter || (matter != Matter::Smoke && way < 64) {
            cells[index] = becomes.cell(shade);
        }
        let above = index - stride;
        let is_air = |cell: u8| Matter::of(cell) == Matter::Air;
        if becomes == Matter::Ember && luck >= 256 - EMBER_FLAMES && is_air(cells[above]) {
            cells[above] = Matter::Fire.cell(shade);
        } else if matches!(becomes, Matter::Smoke | Matter::Fire) {
            let risen = if way & 3 != 0 && is_air(cells[above]) { above } else { index };
            let aside = risen.wrapping_add_signed([-1, 0, 0, 1][((way >> 2) & 3) as usize]);
            let end = if is_air(cells[aside]) { aside } else { risen };
            cells.swap(index, end);
        }
    }
}
