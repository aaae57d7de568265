//! Post steps that change the look of pixels where they stand.

use glowkiln_paint::{Color, hash, vec2};
use wide::f32x4;

use super::{Stage, Step};
use crate::noise::cell_chance;
use crate::ramp::premultiplied;
use crate::tile::LIGHT_ONLY;
use crate::{Inputs, Param};

pub(super) const GRAIN: Step = Step::new(
    "grain",
    "Speckles the brightness, afresh on each frame. It makes the PNG much larger.",
    &[Param::number("amount", 0.2, 0.0, 1.0, "How strong the speckles are.")],
    |inputs, stage, _| {
        let amount = inputs.get("amount");
        let salt = hash::unit(hash::mix((inputs.time() * 1024.0 + 0.5) as u32 % 1024));
        let half = stage.tile.size() as f32 / 2.0;
        stage.tile.change(|at, pixels| {
            let change = (cell_chance(at * half, salt) - 0.5) * (amount * 2.0);
            for (pixel, change) in pixels.iter_mut().zip(change.0.to_array()) {
                *pixel += *pixel * LIGHT_ONLY * change;
            }
        });
    },
);

pub(super) const VIGNETTE: Step = Step::new(
    "vignette",
    "Fades the picture away from the centre.",
    &[
        Param::number("radius", 0.98, 0.1, 1.5, "Where the fade ends."),
        Param::number("softness", 0.35, 0.01, 1.5, "How wide the fade is."),
        Param::number("amount", 1.0, 0.0, 1.0, "How much is gone by then."),
        Param::toggle("darken", "Fades to black, not to nothing."),
    ],
    |inputs, stage, _| {
        let [radius, softness, amount, darken] = inputs.all(["radius", "softness", "amount", "darken"]);
        let channels = if darken > 0.0 { LIGHT_ONLY } else { f32x4::ONE };
        stage.tile.change(|at, pixels| {
            let lost = at.length().smoothstep(radius - softness, radius) * amount;
            for (pixel, lost) in pixels.iter_mut().zip(lost.0.to_array()) {
                *pixel -= *pixel * channels * lost;
            }
        });
    },
);

pub(super) const OUTLINE: Step = Step::new(
    "outline",
    "Draws a line around what is solid, in the palette's first colour.",
    &[Param::number("width", 1.0, 0.0, 4.0, "How thick the line is, in pixels.")],
    |inputs, stage, inks| {
        let step = inputs.get("width") * 2.0 / stage.tile.size() as f32;
        // A line of one pixel leaves its corners open, as pixel art does.
        let slant = if inputs.get("width") > 1.0 { step * 0.7 } else { 0.0 };
        let ink = premultiplied(inks[0]);
        stage.redraw(|before, at| {
            let mut colors = before.sample(at);
            let mut most = colors;
            for offset in [vec2(step, 0.0), vec2(0.0, step), vec2(slant, slant), vec2(slant, -slant)] {
                for near in [before.sample(at + offset), before.sample(at - offset)] {
                    most = std::array::from_fn(|lane| most[lane].fast_max(near[lane]));
                }
            }
            for (color, most) in colors.iter_mut().zip(most) {
                *color += ink * (most.to_array()[3] - color.to_array()[3]);
            }
            colors
        });
    },
)
.covering();

pub(super) const PIXELATE: Step = Step::new(
    "pixelate",
    "Makes pixel art: each cell becomes one of the palette's inks, or nothing.",
    &[
        Param::whole("cell", 1, 1, 64, "The side of a cell, in pixels."),
        Param::number("threshold", 0.4, 0.02, 1.0, "How solid or bright a cell must be to stay."),
        Param::number("dither", 0.0, 0.0, 1.0, "How much an ordered pattern blends inks and edges."),
    ],
    pixelate,
)
.covering();

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// How much a difference in red, green and blue matters to the eye.
const CHANNEL_WEIGHTS: f32x4 = f32x4::from_array([0.3, 0.5, 0.2, 0.0]);

fn pixelate(inputs: &Inputs, Stage { tile, .. }: &mut Stage, inks: &[Color]) {
    let [cell, threshold, dither] = inputs.all(["cell", "threshold", "dither"]);
    let (size, cell) = (tile.size(), cell as usize);
    let inks: Vec<f32x4> = inks.iter().map(|ink| premultiplied(ink.with_alpha(1.0))).collect();
    for top in (0..size).step_by(cell) {
        for left in (0..size).step_by(cell) {
            let (rows, columns) = (top..(top + cell).min(size), left..(left + cell).min(size));
            let pixels = rows.clone().flat_map(|y| &tile.row(y)[columns.clone()]);
            let sum = pixels.fold(f32x4::ZERO, |sum, pixel| sum + pixel.fast_min(f32x4::ONE));
            let mean = sum / (rows.len() * columns.len()) as f32;
            let cover = mean.to_array().into_iter().fold(0.0, f32::max);
            let nudge = ((f32::from(BAYER[top / cell % 4][left / cell % 4]) + 0.5) / 16.0 - 0.5) * dither;
            let is_kept = cover >= threshold + nudge * 2.0 * threshold.min(1.0 - threshold) - 1e-4;
            let ink = if is_kept { nearest(&inks, mean / cover + nudge * 0.3) } else { f32x4::ZERO };
            rows.for_each(|y| tile.row_mut(y)[columns.clone()].fill(ink));
        }
    }
}

fn nearest(inks: &[f32x4], color: f32x4) -> f32x4 {
    let mut best = (f32::MAX, inks[0]);
    for &ink in inks {
        let [r, g, b, _] = ((ink - color) * (ink - color) * CHANNEL_WEIGHTS).to_array();
        if r + g + b < best.0 {
            best = (r + g + b, ink);
        }
    }
    best.1
}
