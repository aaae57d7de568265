//! Drawing one quad, a row at a time: its colours, its style, its coverage, then the blend.

use glam::{IVec2, Vec2, Vec4, ivec2};
use glowkiln_draw::Frame;
use glowkiln_draw::frame::sampling::{channels, from_channels};
use glowkiln_draw::frame::{Blending, Edge, LightMap, Paint, Placement, Quad, Style};
use glowkiln_paint::{Color, GradientShape, Picture, Pixel, Rect, Stop};

use crate::blend::blend;
use crate::coverage::{Shape, within_edges};
use crate::geometry::Geometry;
use crate::image::Texels;
use crate::pattern::pattern;

/// What a pass draws on and reads.
pub(crate) struct Surface<'a> {
    pub picture: &'a mut Picture,
    pub glow: Option<&'a mut Picture>,
    pub light: Option<(LightMap, &'a Picture)>,
    /// Where the pass's own (0, 0) lies in `picture`, which may hold only a window of the target.
    pub origin: IVec2,
    pub size: IVec2,
    pub row: &'a mut Vec<Pixel>,
}

enum Colors<'a> {
    Plain,
    Image(Texels<'a>),
    Gradient(GradientShape, &'a [Stop]),
    Pattern(&'a Paint, Texels<'a>),
}

impl<'a> Colors<'a> {
    fn of(quad: &Quad, is_image: bool, frame: &Frame<'a>, layer: &'a Picture) -> Option<Self> {
        let texels = |page: u32, source: Rect| {
            let found = if page == Quad::LAYER_PAGE {
                (layer, Vec2::ZERO)
            } else {
                frame.atlas_picture(page, source.min().as_uvec2())?
            };
            Some(Texels::new(found.0, found.1, source))
        };
        if is_image {
            return texels(quad.page(), quad.source_rect()).map(Self::Image);
        }
        let Some(paint) = (quad.detail != 0).then(|| frame.table.get::<Paint>(quad.detail)) else {
            return Some(Self::Plain);
        };
        if let Some(shape) = paint.gradient_shape() {
            return Some(Self::Gradient(shape, frame.table.stops(quad.detail)));
        }
        let source = Quad { source: paint.source, ..*quad }.source_rect();
        texels(paint.count, source).map(|texels| Self::Pattern(paint, texels))
    }
}

impl Surface<'_> {
    pub fn draw(&mut self, frame: &Frame<'_>, quad: &Quad, blending: Blending, layer: &Picture) {
        let placement = frame.table.get::<Placement>(quad.placement());
        let style = frame.table.get::<Style>(placement.style);
        let Some(geometry) = Geometry::new(quad, placement.transform()) else { return };
        let shape = Shape::new(quad, &geometry, frame.table);
        let Some(colors) = Colors::of(quad, shape.is_none(), frame, layer) else { return };
        let clip_edges: &[Edge] = frame.table.list(style.clip_edges, style.clip_edge_count);
        let whole_clip = [style.clip_min, style.clip_max].iter().all(|corner| *corner == corner.floor());
        let first = style.clip_min.floor().as_ivec2().max(-self.origin).max(IVec2::ZERO);
        let end =
            style.clip_max.ceil().as_ivec2().min(self.picture.size().as_ivec2() - self.origin).min(self.size);
        let to_point = placement.transform().inverse();
        let nudge = if quad.is_smooth() { 0.0 } else { Quad::TIE_BREAK };

        for y in geometry.min.y.max(first.y)..geometry.max.y.min(end.y) {
            let span = geometry.span(y);
            let (left, right) = (span.start.max(first.x), span.end.min(end.x));
            if left >= right {
                continue;
            }
            let length = (right - left) as usize;
            self.row.resize(self.row.len().max(length), Pixel::CLEAR);
            let row = &mut self.row[..length];
            let start = ivec2(left, y).as_vec2() + 0.5;
            let position = |index: usize| start + Vec2::X * index as f32;
            let point = |index: usize| to_point.transform_point2(position(index) - nudge);
            let uv = |index: usize| geometry.to_uv.transform_point2(position(index));
            match &colors {
                Colors::Plain => row.fill(quad.color.premultiplied()),
                Colors::Image(texels) => {
                    texels.read_row(row, uv(0), geometry.to_uv.matrix2, quad.is_smooth())
                }
                Colors::Gradient(shape, stops) => map(row, |_, index| shape.pixel_at(stops, point(index))),
                Colors::Pattern(paint, texels) => {
                    map(row, |_, index| pattern(paint, texels, point(index), quad.is_smooth()));
                }
            }
            if quad.color != Color::WHITE && !matches!(colors, Colors::Plain) {
                map(row, |pixel, _| pixel.tinted(quad.color));
            }
            if style.flash.a > 0 {
                let flash = channels(Color { a: 255, ..style.flash }.premultiplied()) / 255.0;
                let amount = f32::from(style.flash.a) / 255.0;
                map(row, |pixel, _| from_channels(channels(pixel).lerp(flash * f32::from(pixel.a), amount)));
            }
            if let (Some((light, cells)), 1) = (self.light, style.light_map) {
                map(row, |pixel, index| {
                    let lit = channels(pixel) * light.light_at(cells, position(index));
                    from_channels(lit.min(Vec4::splat(f32::from(pixel.a))))
                });
            }
            if let Some(shape) = &shape {
                cover(row, shape.is_convex(), &|index| shape.coverage(uv(index), position(index)));
            }
            if !whole_clip || !clip_edges.is_empty() {
                cover(row, true, &|index| {
                    let at = position(index);
                    let overlap = (at + 0.5).min(style.clip_max) - (at - 0.5).max(style.clip_min);
                    overlap.max(Vec2::ZERO).element_product() * within_edges(clip_edges, at)
                });
            }
            let offset = ((y + self.origin.y) * self.picture.width() as i32 + left + self.origin.x) as usize;
            if style.glow_only == 0 {
                blend(&mut self.picture.pixels_mut()[offset..], row, blending, quad.is_additive());
            }
            if let Some(glow) = &mut self.glow {
                map(row, |pixel, _| Pixel { a: pixel.a, ..pixel.faded(style.glow) });
                blend(&mut glow.pixels_mut()[offset..], row, blending, quad.is_additive());
            }
        }
    }
}

#[inline(always)]
fn map(row: &mut [Pixel], change: impl Fn(Pixel, usize) -> Pixel) {
    row.iter_mut().enumerate().for_each(|(index, pixel)| *pixel = change(*pixel, index));
}

/// Fades each pixel by its coverage. A convex shape is walked only from each end to where it is solid.
fn cover(row: &mut [Pixel], convex: bool, coverage: &dyn Fn(usize) -> f32) {
    let length = row.len();
    let mut is_solid = |index: usize| {
        let amount = (coverage(index) * 255.0 + 0.5) as u8;
        row[index] = row[index].faded(amount);
        convex && amount == 255
    };
    if let Some(first_solid) = (0..length).find(|&index| is_solid(index)) {
        (first_solid + 1..length).rev().find(|&index| is_solid(index));
    }
}
