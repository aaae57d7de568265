//! Room in the atlas's pages: finding it, giving it back, and who has a given texel.

use etagere::{AllocId, AtlasAllocator, size2};
use glam::{UVec2, uvec2};
use glowkiln_paint::PixelRect;

use crate::frame::Quad;
use crate::slots::Key;

/// The packer numbers its items in 16 bits, and a freed gap is an item too.
const MAX_TILES_PER_PAGE: u32 = 30_000;

/// How large the atlas may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtlasLimits {
    /// The side of a page in pixels, from 64 to 4096. WebGL2 promises only the default, 2048.
    pub page_size: u32,
    /// The most texture memory that the pages may take together. There is always room for one.
    pub max_bytes: usize,
}

impl Default for AtlasLimits {
    fn default() -> Self {
        Self { page_size: 2048, max_bytes: 256 << 20 }
    }
}

/// The piece of a region that lies on one page. Only a region larger than a page has several.
#[derive(Clone, Copy)]
pub(crate) struct Tile {
    /// Which of the region's pixels.
    pub source: PixelRect,
    pub page: u32,
    /// Where those lie on the page.
    pub origin: UVec2,
    room: AllocId,
}

impl Tile {
    fn place(&self) -> (u32, u32, u32) {
        (self.page, self.origin.y, self.origin.x)
    }
}

pub(super) struct Pages {
    pub size: u32,
    max_count: usize,
    packers: Vec<(AtlasAllocator, u32)>,
    /// Sorted by page, row and column. The packer fills shelves, so two searches find any texel's tile.
    owners: Vec<(Tile, Key)>,
}

impl Pages {
    pub fn new(limits: AtlasLimits) -> Self {
        let size = limits.page_size.clamp(64, 4096);
        let max_count = (limits.max_bytes / page_bytes(size)).clamp(1, Quad::LAYER_PAGE as usize);
        Self { size, max_count, packers: Vec::new(), owners: Vec::new() }
    }

    pub fn count(&self) -> u32 {
        self.packers.len() as u32
    }

    pub fn bytes(&self) -> usize {
        self.packers.len() * page_bytes(self.size)
    }

    pub fn budget_mib(&self) -> u32 {
        ((self.max_count * page_bytes(self.size)) >> 20) as u32
    }

    /// Finds room for all of a region or for none of it.
    pub fn allocate(&mut self, size: UVec2, owner: Key) -> Option<Vec<Tile>> {
        let mut tiles = Vec::new();
        for (y, height) in spans(size.y, self.size) {
            for (x, width) in spans(size.x, self.size) {
                let Some(tile) = self.allocate_tile(PixelRect::new(x, y, width, height)) else {
                    self.free(&tiles);
                    return None;
                };
                self.owners.insert(self.before(tile.place()), (tile, owner));
                tiles.push(tile);
            }
        }
        Some(tiles)
    }

    fn allocate_tile(&mut self, source: PixelRect) -> Option<Tile> {
        for page in 0..self.max_count {
            if page == self.packers.len() {
                self.packers.push((AtlasAllocator::new(size2(self.size as i32, self.size as i32)), 0));
            }
            let (packer, count) = &mut self.packers[page];
            if *count < MAX_TILES_PER_PAGE
                && let Some(room) = packer.allocate(size2(source.width as i32, source.height as i32))
            {
                *count += 1;
                let origin = uvec2(room.rectangle.min.x as u32, room.rectangle.min.y as u32);
                return Some(Tile { source, page: page as u32, origin, room: room.id });
            }
        }
        None
    }

    pub fn free(&mut self, tiles: &[Tile]) {
        for tile in tiles {
            self.owners.remove(self.before(tile.place()));
            let (packer, count) = &mut self.packers[tile.page as usize];
            packer.deallocate(tile.room);
            *count -= 1;
        }
        while self.packers.len() > 1 && self.packers.last().is_some_and(|page| page.1 == 0) {
            self.packers.pop();
        }
    }

    /// Every tile with the region that it belongs to.
    pub fn tiles(&self) -> &[(Tile, Key)] {
        &self.owners
    }

    pub fn tile_at(&self, page: u32, texel: UVec2) -> Option<&(Tile, Key)> {
        let last_before = |place| self.owners.get(self.before(place).checked_sub(1)?);
        let shelf = last_before((page, texel.y + 1, 0))?.0.origin.y;
        last_before((page, shelf, texel.x + 1)).filter(|(tile, _)| {
            tile.page == page && texel.wrapping_sub(tile.origin).cmplt(tile.source.size()).all()
        })
    }

    fn before(&self, place: (u32, u32, u32)) -> usize {
        self.owners.partition_point(|(tile, _)| tile.place() < place)
    }
}

fn page_bytes(size: u32) -> usize {
    (size * size * 4) as usize
}

/// Cuts a side into pieces no longer than a page. Neighbours share a texel, so smoothing runs across the join.
fn spans(length: u32, page: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..(length - 1).max(1)).step_by(page as usize - 1).map(move |start| (start, page.min(length - start)))
}
