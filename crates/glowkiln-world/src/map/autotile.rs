//! Choosing each tile of a terrain by which of its neighbours are of the same terrain.

use glam::{IVec2, ivec2};

use super::{Tile, TileCells};

const SIDES: u8 = 0b0101_0101;

/// Which of a cell's eight neighbours are of its terrain: one bit each, clockwise from north as the lowest.
/// To an [`Autotile`] a corner counts only if the sides next to it do, which leaves 47 cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(pub u8);

impl Neighbours {
    /// The way to the neighbour that each bit stands for.
    pub const STEPS: [IVec2; 8] = [
        ivec2(0, -1),
        ivec2(1, -1),
        ivec2(1, 0),
        ivec2(1, 1),
        ivec2(0, 1),
        ivec2(-1, 1),
        ivec2(-1, 0),
        ivec2(-1, -1),
    ];

    /// Those of `cell` that are `inside`, with every corner counted.
    pub fn of(cell: IVec2, inside: impl Fn(IVec2) -> bool) -> Self {
        Self((0..).zip(Self::STEPS).map(|(bit, step)| u8::from(inside(cell.wrapping_add(step))) << bit).sum())
    }

    /// The 47 cases in rising order, which is the order that [`Autotile::blob`] takes its tiles in.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|&each| Self::reduced(each.0) == each)
    }

    /// Whether the terrain goes on `dx` cells to the right and `dy` down, each from -1 to 1.
    pub fn has(self, dx: i32, dy: i32) -> bool {
        Self::STEPS.iter().position(|&way| way == ivec2(dx, dy)).is_none_or(|bit| self.0 >> bit & 1 == 1)
    }

    fn reduced(bits: u8) -> Self {
        Self(bits & (SIDES | bits.rotate_left(1) & bits.rotate_right(1)))
    }
}

/// A terrain, such as water or wall, that picks its own edge and corner tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Autotile {
    /// By the bits of all eight neighbours.
    table: Box<[Tile; 256]>,
    /// Every tile that counts as this terrain, unflipped.
    members: Vec<Tile>,
}

impl Autotile {
    /// A terrain that shows `tile_for(neighbours)`.
    pub fn new(tile_for: impl Fn(Neighbours) -> Tile) -> Self {
        let table: Box<[Tile; 256]> =
            Box::new(std::array::from_fn(|bits| tile_for(Neighbours::reduced(bits as u8))));
        let members = Neighbours::all().map(|case| table[usize::from(case.0)]).collect::<Vec<_>>();
        Self { table, members: Vec::new() }.joining(&members)
    }

    /// From a block of three by three tiles, row by row: corners, edges and a middle.
    pub fn block(tiles: [Tile; 9]) -> Self {
        let third = |before, after| if before { 2 - usize::from(after) } else { 0 };
        Self::new(|near| {
            tiles[third(near.has(0, -1), near.has(0, 1)) * 3 + third(near.has(-1, 0), near.has(1, 0))]
        })
    }

    /// From 16 tiles, as for roads and fences. A tile's number adds 1 for north, 2 for east, 4 for south and
    /// 8 for west.
    pub fn sides(tiles: [Tile; 16]) -> Self {
        Self::new(|near| {
            tiles[(0..4).map(|side| usize::from(near.0 >> (2 * side) & 1) << side).sum::<usize>()]
        })
    }

    /// From 47 tiles, which also have inner corners, in the order of [`Neighbours::all`].
    pub fn blob(tiles: [Tile; 47]) -> Self {
        Self::new(|near| tiles[Neighbours::all().take_while(|&case| case != near).count()])
    }

    /// Counts `tiles` as this terrain too, such as variations of its middle.
    #[must_use]
    pub fn joining(mut self, tiles: &[Tile]) -> Self {
        for tile in tiles.iter().map(|tile| tile.unflipped()) {
            if !tile.is_empty() && !self.members.contains(&tile) {
                self.members.push(tile);
            }
        }
        self
    }

    /// Whether `tile` is of this terrain.
    pub fn contains(&self, tile: Tile) -> bool {
        self.members.contains(&tile.unflipped())
    }

    /// The tile for `cell`, where the terrain covers the cells that are `inside`.
    pub fn tile(&self, cell: IVec2, inside: impl Fn(IVec2) -> bool) -> Tile {
        self.table[usize::from(Neighbours::of(cell, inside).0)]
    }
}

impl TileCells {
    /// Makes `cell` part of `terrain`, and mends the tiles around it.
    pub fn paint(&mut self, cell: IVec2, terrain: &Autotile) {
        self.set(cell, terrain.table[0]);
        self.mend(cell, terrain);
        self.mend_around(cell, terrain);
    }

    /// Empties `cell`, and mends the tiles of `terrain` around it.
    pub fn erase(&mut self, cell: IVec2, terrain: &Autotile) {
        self.set(cell, Tile::EMPTY);
        self.mend_around(cell, terrain);
    }

    fn mend_around(&mut self, cell: IVec2, terrain: &Autotile) {
        Neighbours::STEPS.iter().for_each(|&way| self.mend(cell.wrapping_add(way), terrain));
    }

    fn mend(&mut self, cell: IVec2, terrain: &Autotile) {
        if terrain.contains(self.get(cell)) {
            self.set(cell, terrain.tile(cell, |near| terrain.contains(self.get(near))));
        }
    }
}
