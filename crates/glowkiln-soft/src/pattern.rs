//! The colour of a repeating image at a point.

use glam::{Affine2, IVec2, Vec2, ivec2};
use glowkiln_draw::frame::Paint;
use glowkiln_draw::frame::sampling::{mix_four, neighbours};
use glowkiln_paint::Pixel;

use crate::image::Texels;

pub(crate) fn pattern(paint: &Paint, texels: &Texels<'_>, point: Vec2, smooth: bool) -> Pixel {
    let (at, size) = (Affine2::from_cols_array(&paint.geometry).transform_point2(point), texels.size());
    let fold = |cell: i32, size: i32, outside: u16| match outside {
        _ if (0..size).contains(&cell) => Some(cell),
        Paint::REPEAT => Some(cell.rem_euclid(size)),
        Paint::CLAMP => Some(cell.clamp(0, size - 1)),
        _ => None,
    };
    let read = |cell: IVec2| {
        let folded = fold(cell.x, size.x, paint.outside[0]).zip(fold(cell.y, size.y, paint.outside[1]));
        folded.map_or(Pixel::CLEAR, |(x, y)| texels.at(ivec2(x, y)))
    };
    if !smooth || paint.palette != 0 {
        return read(at.floor().as_ivec2());
    }
    let (cell, weights) = neighbours(at);
    mix_four([cell, cell + IVec2::X, cell + IVec2::Y, cell + 1].map(read), weights)
}
