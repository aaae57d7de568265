//! Tilesets, painted as the flame shows them. The dark takes each ink two steps down its ramp, so warm back
//! walls turn navy, and the cool rock in front of them turns black with a slate edge.

use glowkiln::prelude::*;

use crate::canvas::{CLEAR, Canvas, Named, dice, disc, points};
use crate::inks::*;

const TILE: i32 = 8;
/// A tileset's side, and that of the pattern that an edged one repeats, in pixels.
const SHEET: i32 = 128;
const PATTERN: i32 = 32;

pub fn all() -> Named {
    let pebbles = |at| rock(courses(at, |at| cobble(5, at, PATTERN, ivec2(4, 4))), 0.3);
    let rocks = |at| rock(courses(at, |at| cobble(3, at, PATTERN, ivec2(3, 4))), 0.5);
    let blocks = |size| move |at| rock(courses(at, |at| brick(at, PATTERN, size)), 0.8);
    let (bare, grassy, sandy) = ([CREAM, MIST, SLATE], [CREAM, MIST, MIST], [CREAM, GOLD, EMBER]);
    vec![
        ("stone", edged(true, bare, rocks)),
        ("turf", edged(true, grassy, pebbles)),
        ("sandstone", edged(false, sandy, blocks(ivec2(16, 16)))),
        ("brick", edged(false, bare, blocks(ivec2(16, 8)))),
        ("cave-wall", wall(0.5, |at| cobble(8, at, SHEET, ivec2(7, 9)))),
        ("hall-wall", carved(wall(0.36, |at| brick(at, SHEET, ivec2(32, 16))))),
        ("tower-wall", wall(0.4, |at| brick(at, SHEET, ivec2(16, 8)))),
        ("briars", briars()),
    ]
}

/// Which of `count` cobbles a pixel belongs to, in a square that repeats after `period`.
fn cobble(seed: u32, at: IVec2, period: i32, count: IVec2) -> IVec2 {
    let pitch = period as f32 / count.as_vec2();
    let distance = |cell: IVec2| {
        let own = cell.rem_euclid(count);
        let jitter = vec2(0.5 * (own.y % 2) as f32 + 0.6 * dice(seed, own), 0.2 + 0.6 * dice(!seed, own));
        ((cell.as_vec2() + jitter) * pitch - at.as_vec2()).length_squared() as i32
    };
    let near = (at.as_vec2() / pitch).floor().as_ivec2();
    points(near - 2, near + 2).min_by_key(|&cell| distance(cell)).unwrap_or(near).rem_euclid(count)
}

/// Which brick of this `size` a pixel belongs to.
fn brick(at: IVec2, period: i32, size: IVec2) -> IVec2 {
    let shift = at.y.div_euclid(size.y).rem_euclid(2) * size.x / 2;
    (at + ivec2(shift, 0)).rem_euclid(IVec2::splat(period)) / size
}

/// A pixel's part of its stone (0 a joint, 1 the underside, 2 the face, 3 the top), and the stone.
fn courses(at: IVec2, stone_at: impl Fn(IVec2) -> IVec2) -> (usize, IVec2) {
    let stone = stone_at(at);
    let differs = |x, y| stone_at(at + ivec2(x, y)) != stone;
    let part = match () {
        () if differs(0, -1) || differs(-1, 0) => 0,
        () if differs(0, -2) && !differs(3, 0) => 3,
        () if differs(0, 1) || (differs(1, 2) && at.element_sum() % 2 == 0) => 1,
        () => 2,
    };
    (part, stone)
}

/// The ink of a part of a stone, of which this share have a `pale` face.
fn rock((part, stone): (usize, IVec2), pale: f32) -> Color {
    if dice(2, stone) < pale { [BLACK, NAVY, SLATE, MIST][part] } else { [BLACK, NAVY, NAVY, SLATE][part] }
}

/// Sixteen blocks of 4×4 tiles, one for each set of open sides: north adds 1, east 2, south 4 and west 8.
/// `crust` is the inks of its top, downward.
fn edged(is_rough: bool, crust: [Color; 3], body: impl Fn(IVec2) -> Color) -> Canvas {
    Canvas::paint(IVec2::splat(SHEET), |at| {
        let (sides, within, place) = (at.y / PATTERN * 4 + at.x / PATTERN, at % TILE, at % PATTERN);
        let wear = |seed, along: i32| i32::from(is_rough && dice(seed, ivec2(along / 3, 0)) < 0.4);
        let depth = |side: i32, pixels| if sides & side == 0 { TILE } else { pixels };
        let (top, bottom) = (depth(1, within.y), depth(4, TILE - 1 - within.y - wear(1, place.x)));
        let side = depth(8, within.x).min(depth(2, TILE - 1 - within.x)) - wear(2, place.y);
        let corner = side + top.min(bottom) - if is_rough { 2 } else { 0 };
        let fringe = 2 + (dice(3, place.with_y(0) / 2) * if is_rough { 3.0 } else { 1.4 }) as i32;
        match side.min(bottom).min(corner) {
            ..0 => CLEAR,
            0 if top < 3 => CREAM,
            _ if top <= fringe => crust[if top == 0 { 0 } else { 1 + usize::from(top == fringe) }],
            0 => CREAM,
            1 if body(place) != BLACK => MIST,
            _ => body(place),
        }
    })
}

/// A back wall, with about this share of its stones `sunk` into shadow, in patches.
fn wall(sunk: f32, stone_at: impl Fn(IVec2) -> IVec2) -> Canvas {
    let mut first_pixels = std::collections::BTreeMap::new();
    Canvas::paint(IVec2::splat(SHEET), |at| {
        let (part, stone) = courses(at, &stone_at);
        let corner: IVec2 = *first_pixels.entry(stone.to_array()).or_insert(at);
        let patch = tiling_noise(4, corner.as_vec2() / SHEET as f32, uvec2(3, 3), 1);
        let is_sunk = 0.6 * patch + 0.4 * dice(5, stone) < sunk - 0.08;
        match part {
            0 => PLUM,
            1 | 2 if is_sunk && (at.element_sum() % 2 == 0 || part == 1) => PLUM,
            _ => EMBER,
        }
    })
}

/// Cuts a mirrored sign into some of the blocks of a wall.
fn carved(mut wall: Canvas) -> Canvas {
    for block in points(IVec2::ZERO, ivec2(4, 8)).filter(|&block| dice(6, block) < 0.3) {
        let center = block * ivec2(32, 16) + ivec2(16 - block.y % 2 * 16, 8);
        for at in points(ivec2(-7, -5), ivec2(8, 6)) {
            let is_cut = at.x.abs() < 5
                && at.y.abs() < 4
                && dice(7, block * 9 + ivec2(at.x.abs(), at.y) / ivec2(1, 2)) < 0.5;
            wall.put_wrapped(center + at, if is_cut { GOLD } else { EMBER });
        }
    }
    wall
}

/// A tangle of thorny stems.
fn briars() -> Canvas {
    const STEMS: u32 = 110;
    let (mut canvas, mut rng) = (Canvas::paint(IVec2::splat(SHEET), |_| CLEAR), Rng::new(4));
    for index in 0..STEMS {
        let start = (uvec2(index % 10, index / 10).as_vec2() + vec2(rng.f32(), rng.f32())) * 12.0;
        let (mut at, mut heading, curl) = (start, rng.angle(), rng.range(-0.14..0.14));
        let mut stem = Vec::new();
        for _ in 0..36 {
            (at, heading) = (at + vec2(libm::cosf(heading), libm::sinf(heading)), heading + curl);
            stem.push(at);
        }
        for (ink, radius) in [(BLACK, 2.2), (EMBER, 1.2)] {
            stem.iter().flat_map(|&at| disc(at, radius)).for_each(|at| canvas.put_wrapped(at, ink));
        }
        for (along, at) in stem.iter().map(|at| at.as_ivec2()).enumerate() {
            canvas.put_wrapped(at - IVec2::Y, GOLD);
            if along % 8 == 3 {
                (2..4).for_each(|rise| canvas.put_wrapped(at + ivec2(rise - 2, -rise), CREAM));
            }
        }
    }
    canvas
}
