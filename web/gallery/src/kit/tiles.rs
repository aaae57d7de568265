//! Floors and walls that repeat both ways.

use super::*;

/// For irregular stones about `size` across that repeat after `period` of them: a number for the stone
/// at `at`, and how much that pixel faces the light, from -1 to 1, unless it lies in a joint.
pub(super) fn cobble(seed: u32, at: IVec2, size: i32, period: i32) -> (f32, Option<f32>) {
    let stone_at = |at: IVec2| {
        let cells =
            (0..9).map(|index| at.div_euclid(IVec2::splat(size)) + ivec2(index % 3 - 1, index / 3 - 1));
        let stones = cells.map(|cell| {
            let (x, y) = cell.rem_euclid(IVec2::splat(period)).into();
            let center = cell.as_vec2() + 0.15 + 0.7 * vec2(chance(seed, x, y), chance(seed + 1, x, y));
            ((center * size as f32).distance(at.as_vec2()), chance(seed + 2, x, y))
        });
        stones.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |nearest| nearest.1)
    };
    let stone = stone_at(at);
    let differs = |x, y| stone_at(at + ivec2(x, y)) != stone;
    let slope = f32::from(differs(0, -1) || differs(-1, 0)) - f32::from(differs(0, 2));
    (stone, (!differs(0, 1) && !differs(1, 0)).then_some(slope))
}

/// A floor of worn stones with moss in the joints, 64 pixels square.
pub fn flagstones() -> Picture {
    paint(64, 64, |x, y| {
        let wear = tiling_noise(21, ivec2(x, y).as_vec2() / 64.0, uvec2(4, 4), 3);
        Some(match cobble(20, ivec2(x, y), 16, 4) {
            (_, None) if wear > 0.55 => FERN,
            (_, None) => MIDNIGHT,
            (stone, Some(slope)) => {
                let grit = 0.2 * chance(29, x, y);
                tone(&GREYS[1..4], 0.2 + 0.2 * stone + 0.3 * wear + 0.3 * slope + grit)
            }
        })
    })
}

/// A wall of bricks, 32 pixels square. Each 16 of them also tile.
pub fn bricks() -> Picture {
    paint(32, 32, |x, y| {
        let along = (x + y / 4 % 2 * 4) % 32;
        let light = 0.25 + 0.4 * chance(22, along / 8, y / 4) + if y % 4 == 0 { 0.3 } else { 0.0 };
        let chip = if chance(23, x, y) < 0.06 { 0.3 } else { 0.0 };
        Some(if y % 4 == 3 || along % 8 == 7 { PEAT } else { tone(&BROWNS[1..4], light - chip) })
    })
}

/// Grass from above, with tufts and flowers, 64 pixels square.
pub fn meadow() -> Picture {
    paint(64, 64, |x, y| {
        let is_at = |seed, share, dx: i32, dy: i32| chance(seed, (x + dx) & 63, (y + dy) & 63) < share;
        let lush = tiling_noise(24, ivec2(x, y).as_vec2() / 64.0, uvec2(3, 5), 3);
        let shade = 2 + usize::from(lush + 0.12 * chance(25, x, y / 2) > 0.56);
        let is_tuft = [(0, 0), (1, 1), (-1, 1), (-1, 2)].into_iter().any(|(dx, dy)| is_at(26, 0.012, dx, dy));
        Some(match () {
            () if is_at(27, 0.002, 0, 0) => CREAM,
            () if is_at(28, 0.002, 0, 0) => CORAL,
            () => GREENS[shade + usize::from(is_tuft)],
        })
    })
}
