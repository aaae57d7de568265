//! The colours of a repeating image.

use glam::{Affine2, IVec2, Vec2, ivec2};
use glowkiln_draw::frame::Paint;
use glowkiln_draw::frame::sampling::{mix_four, neighbours};
use glowkiln_paint::Pixel;

use crate::image::Texels;

/// Fills at least `length` pixels of `row` from `point` on, `step` apart. Pixels within one copy of the image are read together.
pub(crate) fn pattern(
    row: &mut [Pixel],
    length: usize,
    paint: &Paint,
    texels: &Texels<'_>,
    point: Vec2,
    step: Vec2,
    smooth: bool,
) {
    let (to_texels, size) = (Affine2::from_cols_array(&paint.geometry), texels.size().as_vec2());
    let (start, step) = (to_texels.transform_point2(point), to_texels.transform_vector2(step));
    let smooth = smooth && paint.palette == 0;
    if paint.outside == [Paint::CLAMP; 2] {
        return texels.read_from_corner(row, length, start, step, smooth);
    }
    // Nearer than this to an edge, a pixel may show some of the next copy.
    let margin = if smooth { 0.5 } else { 0.01 };
    let repeats = Vec2::from(paint.outside.map(|outside| f32::from(outside == Paint::REPEAT)));
    let mut done = 0;
    while done < length {
        let at = start + step * done as f32;
        let within = at - (at / size).floor() * size * repeats;
        let (before, after) = (within - margin, size - margin - within);
        let room = (Vec2::select(step.cmplt(Vec2::ZERO), before, after) + 1e-6) / step.abs();
        let count = (room.min_element() as usize).min(length - done);
        if before.min(after).cmpge(Vec2::ZERO).all() && count > 0 {
            texels.read_from_corner(&mut row[done..], count, within, step, smooth);
            done += count;
        } else {
            row[done] = pixel_at(paint, texels, at, smooth);
            done += 1;
        }
    }
}

fn pixel_at(paint: &Paint, texels: &Texels<'_>, at: Vec2, smooth: bool) -> Pixel {
    let size = texels.size();
    let fold = |cell: i32, size: i32, outside: u16| match outside {
        _ if (0..size).contains(&cell) => Some(cell),
        Paint::REPEAT => Some(cell.rem_euclid(size)),
        _ => None,
    };
    let read = |cell: IVec2| {
        let folded = fold(cell.x, size.x, paint.outside[0]).zip(fold(cell.y, size.y, paint.outside[1]));
        folded.map_or(Pixel::CLEAR, |(x, y)| texels.at(ivec2(x, y)))
    };
    if !smooth {
        return read(at.floor().as_ivec2());
    }
    let (cell, weights) = neighbours(at);
    mix_four([cell, cell + IVec2::X, cell + IVec2::Y, cell + 1].map(read), weights)
}
