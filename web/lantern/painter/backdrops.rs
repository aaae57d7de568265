//! What lies between the sky and the land. Each is darker when nearer, and repeats across.

use glowkiln::prelude::*;

use crate::canvas::{CLEAR, Canvas, Named, dice, points};
use crate::inks::*;
use crate::skies::SIDE;

const SIZE: IVec2 = IVec2::splat(SIDE);

pub fn all() -> Named {
    vec![("isles", isles()), ("hills", hills()), ("woods", woods()), ("forest", forest()), ("tombs", tombs())]
}

/// The y of a skyline that rises as much as `height` above `base`, in this many `humps`.
fn skyline(seed: u32, base: i32, height: f32, humps: u32, octaves: u32) -> impl Fn(i32) -> i32 + Copy {
    move |x| {
        base - (height * tiling_noise(seed, vec2(x as f32 / SIDE as f32, 0.0), uvec2(humps, 1), octaves))
            as i32
    }
}

fn isles() -> Canvas {
    const SEA: i32 = 200;
    let top = skyline(6, SEA + 30, 54.0, 6, 4);
    Canvas::paint(SIZE, |at| if (top(at.x)..SEA).contains(&at.y) { PLUM } else { CLEAR })
}

fn hills() -> Canvas {
    let top = skyline(3, 186, 62.0, 4, 4);
    Canvas::paint(SIZE, |at| match at.y - top(at.x) {
        ..0 => CLEAR,
        // Stripes make a tone between two inks that does not flicker as it scrolls.
        depth if depth == 0 || at.y % 2 == 0 => NAVY,
        _ => SLATE,
    })
}

/// Plants a fir, in tiers that widen to its foot.
fn fir(canvas: &mut Canvas, foot: IVec2, height: i32) {
    let tier = 3 + height / 14;
    for row in 0..height {
        let spread = row as f32 * 0.15 + (row % tier) as f32 * 0.5 * (row as f32 / 9.0).min(1.0);
        let ragged = dice(1, foot + ivec2(0, row)) * height as f32 / 50.0;
        let half = if row > height * 5 / 6 { height / 40 } else { (spread + ragged) as i32 };
        (-half..=half).for_each(|x| canvas.put_wrapped(foot + ivec2(x, row - height), NAVY));
    }
}

/// Firs on rolling ground, of heights from `least` to `most`.
fn firs(seed: u32, count: i32, [least, most]: [f32; 2], ground: impl Fn(i32) -> i32) -> Canvas {
    let mut canvas = Canvas::paint(SIZE, |at| if at.y > ground(at.x) { NAVY } else { CLEAR });
    for tree in 0..count {
        let [place, growth] = [0, 1].map(|which| dice(seed, ivec2(tree, which)));
        let x = ((tree as f32 + place) * SIDE as f32 / count as f32) as i32;
        fir(&mut canvas, ivec2(x, ground(x) + 3), (least + (most - least) * growth * growth) as i32);
    }
    canvas
}

fn woods() -> Canvas {
    firs(2, 34, [9.0, 30.0], skyline(9, 196, 30.0, 3, 2))
}

fn forest() -> Canvas {
    firs(7, 10, [44.0, 140.0], skyline(5, 200, 16.0, 5, 2))
}

/// Stepped tombs among dunes, with the moon on their left sides.
fn tombs() -> Canvas {
    let dune = skyline(14, 190, 34.0, 5, 1);
    let mut canvas = Canvas::paint(SIZE, |_| CLEAR);
    for (peak, height) in [(ivec2(196, 124), 70), (ivec2(252, 146), 46), (ivec2(48, 142), 50)] {
        for at in points(ivec2(-height - 4, 0), ivec2(height + 4, height)) {
            let half = 3 + at.y / 4 * 4;
            if at.x.abs() <= half {
                let is_moonlit = at.x < -half / 3 && at.y % 4 == 0;
                canvas.put_wrapped(peak + at, if is_moonlit { MIST } else { NAVY });
            }
        }
    }
    Canvas::paint(SIZE, |at| match at.y - dune(at.x) {
        ..0 => canvas.get(at),
        0 => SLATE,
        _ => NAVY,
    })
}
