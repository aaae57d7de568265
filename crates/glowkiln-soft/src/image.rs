//! Reading an image's texels for a row of pixels.

use glam::{IVec2, Mat2, Vec2, Vec4};
use glowkiln_draw::frame::Quad;
use glowkiln_draw::frame::sampling::{channels, from_channels, sample_within};
use glowkiln_paint::rows::Window;
use glowkiln_paint::{Picture, Pixel, Rect};

use crate::looks::cleanly;

/// Past this many texels under one pixel, they are averaged.
const SHRUNK: f32 = 1.03;
/// Past this many texels a side under one pixel, some are skipped.
const WIDEST_MEAN: f32 = 16.0;

/// A rectangle of a picture, addressed by the coordinates of its atlas page or layer.
pub(crate) struct Texels<'a> {
    picture: &'a Picture,
    to_picture: Vec2,
    first: IVec2,
    last: IVec2,
    /// The colours of its inks, if it is indexed.
    palette: Option<&'a [Pixel]>,
}

impl<'a> Texels<'a> {
    pub fn new(picture: &'a Picture, to_picture: Vec2, source: Rect, palette: Option<&'a [Pixel]>) -> Self {
        let (source, end) = (source.moved(to_picture), picture.size().as_ivec2() - 1);
        let first = source.min().floor().as_ivec2().max(IVec2::ZERO).min(end);
        Self {
            picture,
            to_picture,
            palette,
            first,
            last: (source.max().ceil().as_ivec2() - 1).max(first).min(end),
        }
    }

    pub fn size(&self) -> IVec2 {
        self.last - self.first + 1
    }

    /// A texel counted from the rectangle's corner.
    pub fn at(&self, cell: IVec2) -> Pixel {
        self.inked(self.clamped(self.first + cell))
    }

    #[inline(always)]
    fn inked(&self, texel: Pixel) -> Pixel {
        match self.palette {
            Some(colors) if texel.a > 0 => colors.get(usize::from(texel.r)).copied().unwrap_or_default(),
            _ => texel,
        }
    }

    /// The colour at `uv`, which is clear outside the rectangle.
    pub fn or_clear(&self, uv: Vec2, smooth: bool, clean: bool) -> Pixel {
        let inside = |texel: IVec2| texel.cmpge(self.first).all() && texel.cmple(self.last).all();
        let texel = |texel: IVec2| if inside(texel) { self.inked(self.clamped(texel)) } else { Pixel::CLEAR };
        let at = uv + self.to_picture;
        match (at - Quad::TIE_BREAK).floor().as_ivec2() {
            _ if clean => cleanly(at, texel),
            cell if smooth && inside(cell) => sample_within(self.picture, at, self.first, self.last),
            cell => texel(cell),
        }
    }

    #[inline(always)]
    fn clamped(&self, texel: IVec2) -> Pixel {
        let texel = texel.max(self.first).min(self.last);
        self.picture.pixels()[(texel.y * self.picture.width() as i32 + texel.x) as usize]
    }

    /// Fills at least `length` pixels of `row` from `uv` on; `steps` is how far that moves for a pixel across and down.
    pub fn read_row(&self, row: &mut [Pixel], length: usize, uv: Vec2, steps: Mat2, smooth: bool) {
        let start = uv + self.to_picture;
        let squared_footprint = steps.x_axis * steps.x_axis + steps.y_axis * steps.y_axis;
        if smooth && squared_footprint.max_element() > SHRUNK * SHRUNK {
            let footprint = squared_footprint.map(f32::sqrt).max(Vec2::ONE);
            (0..).zip(&mut row[..length]).for_each(|(index, pixel)| {
                *pixel = self.mean(start + steps.x_axis * index as f32, footprint)
            });
        } else {
            self.read_along(
                row,
                length,
                if smooth { start } else { start - Quad::TIE_BREAK },
                steps.x_axis,
                smooth,
            );
        }
    }

    /// The same with one tap for each pixel, from a place counted from the rectangle's corner.
    pub fn read_from_corner(&self, row: &mut [Pixel], length: usize, start: Vec2, step: Vec2, smooth: bool) {
        self.read_along(row, length, start + self.first.as_vec2(), step, smooth);
    }

    fn read_along(&self, row: &mut [Pixel], length: usize, start: Vec2, step: Vec2, smooth: bool) {
        let Self { picture, first, last, .. } = *self;
        let (corner, end) = (start.floor(), start.floor() + Vec2::X * (length - 1) as f32);
        let is_copy = step == Vec2::X
            && (!smooth || (start - corner - 0.5).abs().max_element() < 1e-3)
            && corner.cmpge(first.as_vec2()).all()
            && end.cmple(last.as_vec2()).all();
        if is_copy {
            let start = corner.y as usize * picture.width() as usize + corner.x as usize;
            row[..length].copy_from_slice(&picture.pixels()[start..][..length]);
        } else {
            // Whole groups of four are quicker than their first few.
            let end = length.next_multiple_of(4).min(row.len());
            Window { picture, first, last }.sample_row(&mut row[..end], start, step, smooth);
        }
        if self.palette.is_some() {
            row[..length].iter_mut().for_each(|pixel| *pixel = self.inked(*pixel));
        }
    }

    /// The mean of the texels under a pixel.
    fn mean(&self, center: Vec2, footprint: Vec2) -> Pixel {
        let stride = (footprint / WIDEST_MEAN).max(Vec2::ONE);
        let (from, to) = ((center - footprint / 2.0) / stride, (center + footprint / 2.0) / stride);
        let (first, last) = (from.floor().as_ivec2(), to.ceil().as_ivec2());
        let weight = |cell: i32, from: f32, to: f32| {
            (to - cell as f32).clamp(0.0, 1.0) - (from - cell as f32).clamp(0.0, 1.0)
        };
        let mut sum = Vec4::ZERO;
        for y in first.y..last.y {
            let texel = |x: i32| self.clamped(((IVec2::new(x, y).as_vec2() + 0.5) * stride).as_ivec2());
            let row: Vec4 = (first.x..last.x).map(|x| channels(texel(x)) * weight(x, from.x, to.x)).sum();
            sum += row * weight(y, from.y, to.y);
        }
        from_channels(sum / (to - from).element_product())
    }
}
