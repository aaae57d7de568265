//! Gives rock its edges and walls their pattern, so that a map can be painted with one tile of each.

use glowkiln::prelude::*;

/// The tiles along a side of a painted tileset, and of one block of an edged one.
const COLUMNS: i32 = 16;
const BLOCK: i32 = 4;
/// North, east, south and west.
const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

/// Replaces each tile of the class `edged` or `pattern` by the one in its tileset that suits its cell.
pub fn dress(map: &mut TileMap) {
    let size = map.size.unwrap_or_default();
    for layer in 0..map.layers.len() {
        let plain = map.layers[layer].tiles.clone();
        let is_open = |cell: IVec2| plain.get(cell.clamp(IVec2::ZERO, size - 1)).is_empty();
        for (cell, tile) in plain.iter() {
            let place = match map.kind(tile).class.as_str() {
                "pattern" => cell % COLUMNS,
                "edged" => {
                    let open: i32 = (0..4).map(|side| i32::from(is_open(cell + SIDES[side])) << side).sum();
                    ivec2(open % 4, open / 4) * BLOCK + cell % BLOCK
                }
                _ => continue,
            };
            map.layers[layer].tiles.set(cell, tile.after((place.y * COLUMNS + place.x) as u32));
        }
    }
}
