//! Bloom, blurred at a reduced size so that its cost does not grow with its radius.

use glowkiln_paint::Color;
use wide::f32x4;

use super::{Stage, Step};
use crate::tile::LIGHT_ONLY;
use crate::{Ease, Inputs, Param};

/// The blur reaches about this many of the reduced picture's pixels.
const REACH: f32 = 6.0;

/// Bloom fades over this much of the tile at each edge, where it would otherwise be cut off in a line.
const EDGE: f32 = 0.08;

pub(super) const BLOOM: Step = Step::new(
    "bloom",
    "Bright parts spill light around them. The light fades out at the tile's edge.",
    &[
        Param::number("strength", 0.8, 0.0, 4.0, "How much light is added."),
        Param::number("radius", 0.25, 0.02, 1.0, "How far it spreads."),
        Param::number("threshold", 0.3, 0.0, 1.0, "How bright a channel must be to spill."),
    ],
    bloom,
);

#[derive(Default)]
pub(super) struct Buffers {
    small: Vec<f32x4>,
    turned: Vec<f32x4>,
    /// The small picture's rows, stretched to the tile's width.
    wide: Vec<f32x4>,
    weights: Vec<f32>,
    taps: Vec<Tap>,
}

/// The two small pixels that a full-size one lies between, and their shares of it.
#[derive(Clone, Copy)]
struct Tap([(usize, f32); 2]);

fn bloom(inputs: &Inputs, Stage { tile, bloom: buffers, .. }: &mut Stage, _: &[Color]) {
    let [strength, radius, threshold] = inputs.all(["strength", "radius", "threshold"]);
    let Buffers { small, turned, wide, weights, taps } = buffers;
    let size = tile.size();
    let radius = radius * size as f32 / 2.0;
    let factor = ((radius / REACH) as usize).max(1);
    let side = size.div_ceil(factor);

    small.clear();
    small.resize(side * side, f32x4::ZERO);
    for y in 0..size {
        for (sum, run) in small[y / factor * side..].iter_mut().zip(tile.row(y).chunks(factor)) {
            *sum +=
                run.iter().fold(f32x4::ZERO, |sum, &pixel| sum + (pixel - threshold).fast_max(f32x4::ZERO));
        }
    }

    let reach = radius / factor as f32 + 1.0;
    weights.clear();
    weights.extend((-(reach as i32)..=reach as i32).map(|offset| {
        let left = 1.0 - offset.abs() as f32 / reach;
        left * Ease::InOut.apply(left)
    }));
    let total: f32 = weights.iter().sum();
    blur_and_transpose(small, turned, side, weights);
    blur_and_transpose(turned, small, side, weights);

    taps.clear();
    taps.extend((0..size).map(|pixel| {
        let place = ((pixel as f32 + 0.5) / factor as f32 - 0.5).max(0.0);
        let (first, fade) =
            (place as usize, Ease::InOut.apply(pixel.min(size - 1 - pixel) as f32 / (size as f32 * EDGE)));
        let part = place - first as f32;
        Tap([(first, (1.0 - part) * fade), ((first + 1).min(side - 1), part * fade)])
    }));
    let gain = LIGHT_ONLY * (strength / (total * total * (factor * factor) as f32));
    wide.clear();
    for row in small.chunks_exact(side) {
        wide.extend(taps.iter().map(|Tap([a, b])| (row[a.0] * a.1 + row[b.0] * b.1) * gain));
    }
    for (y, &Tap([a, b])) in taps.iter().enumerate() {
        let rows = wide[a.0 * size..].iter().zip(&wide[b.0 * size..]);
        for (pixel, (&above, &below)) in tile.row_mut(y).iter_mut().zip(rows) {
            // Screened, so that what is bright already keeps its detail.
            *pixel += (above * a.1 + below * b.1) * (f32x4::ONE - *pixel).fast_max(f32x4::ZERO);
        }
    }
}

fn blur_and_transpose(from: &[f32x4], to: &mut Vec<f32x4>, side: usize, weights: &[f32]) {
    to.resize(side * side, f32x4::ZERO);
    let reach = weights.len() / 2;
    for (y, row) in from.chunks_exact(side).enumerate() {
        for x in 0..side {
            let near = row[x.saturating_sub(reach)..].iter().zip(&weights[reach.saturating_sub(x)..]);
            to[x * side + y] = near.fold(f32x4::ZERO, |sum, (&pixel, &weight)| sum + pixel * weight);
        }
    }
}
