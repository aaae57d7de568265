//! What can be stood on, and briars that burn away.

use glowkiln::prelude::*;

use super::{Event, STEP};

pub const TILE: f32 = 8.0;
/// How long a briar burns before it lights its neighbours.
const BURN_SECONDS: f32 = 0.09;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Air,
    Rock,
    /// Bears what lands on it, and lets all else through.
    Ledge,
    Briar,
}

#[derive(Clone)]
pub struct Terrain {
    pub size: IVec2,
    /// The rock's outline, which casts shadows.
    pub walls: Walls,
    cells: Vec<Cell>,
    burning: Vec<(IVec2, f32)>,
}

pub fn cell_at(point: Vec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}

pub fn center_of(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TILE
}

/// Every cell that `area` touches.
pub fn cells_in(area: Rect) -> impl Iterator<Item = IVec2> {
    let (first, last) = (cell_at(area.min()), cell_at(area.max() - 0.01));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

impl Terrain {
    pub fn read(map: &TileMap) -> Result<Self> {
        let size = cell_at(map.bounds().max());
        let cells = vec![Cell::Air; size.element_product() as usize];
        let walls = Walls::from_tiles(size.as_uvec2(), TILE, |cell| map.is_solid(cell));
        let mut terrain = Self { size, walls, cells, burning: Vec::new() };
        for (layer, kind) in [("ledges", Cell::Ledge), ("briars", Cell::Briar), ("rock", Cell::Rock)] {
            map.layers[map.layer(layer)?].tiles.iter().for_each(|(cell, _)| terrain.set(cell, kind));
        }
        Ok(terrain)
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// The map has walls at its sides, and is open above and below.
    pub fn get(&self, cell: IVec2) -> Cell {
        let outside = if (0..self.size.x).contains(&cell.x) { Cell::Air } else { Cell::Rock };
        self.index(cell).map_or(outside, |index| self.cells[index])
    }

    pub fn set(&mut self, cell: IVec2, kind: Cell) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = kind;
        }
    }

    /// Sets fire to any briar in `area`.
    pub fn ignite(&mut self, area: Rect) {
        for cell in cells_in(area) {
            if self.get(cell) == Cell::Briar && self.burning.iter().all(|&(other, _)| other != cell) {
                self.burning.push((cell, BURN_SECONDS));
            }
        }
    }

    /// The middle of each briar that is alight.
    pub fn flames(&self) -> impl Iterator<Item = Vec2> {
        self.burning.iter().map(|&(cell, _)| center_of(cell))
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.burning.iter_mut().for_each(|(_, left)| *left -= STEP);
        while let Some(index) = self.burning.iter().position(|&(_, left)| left <= 0.0) {
            let (cell, _) = self.burning.remove(index);
            self.set(cell, Cell::Air);
            self.ignite(Rect::centered(center_of(cell), Vec2::splat(2.0 * TILE)));
            events.push(Event::Burnt(cell));
        }
    }
}
