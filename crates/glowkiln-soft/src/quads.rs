//! Drawing one quad, a row at a time: its colours, its style, its coverage, then the blend.

use glam::{IVec2, Vec2, Vec4, ivec2, vec2};
use glowkiln_draw::Frame;
use glowkiln_draw::frame::sampling::{channels, from_channels};
use glowkiln_draw::frame::{Blending, Edge, Features, LightMap, Placement, Quad, Style};
use glowkiln_paint::{Color, Picture, Pixel, bayer};

use crate::blend::blend;
use crate::colors::Colors;
use crate::coverage::{Shape, clip};
use crate::geometry::Geometry;

/// What a pass draws on and reads.
pub(crate) struct Surface<'a> {
    pub picture: &'a mut Picture,
    pub glow: Option<&'a mut Picture>,
    pub normals: Option<&'a mut Picture>,
    pub light: Option<(LightMap, &'a Picture)>,
    /// Where the pass's own (0, 0) lies in `picture`, which may hold only a window of the target.
    pub origin: IVec2,
    pub size: IVec2,
    /// Room for two rows.
    pub rows: &'a mut Vec<Pixel>,
}

impl Surface<'_> {
    pub fn draw(&mut self, frame: &Frame<'_>, quad: &Quad, blending: Blending, layer: &Picture) {
        let placement: &Placement = frame.table.get(quad.placement());
        let style: &Style = frame.table.get(placement.style);
        let Some(geometry) = Geometry::new(quad, style, placement.transform()) else { return };
        let Some(colors) = Colors::new(quad, style, &geometry, frame, layer) else { return };
        let maps = Colors::maps(quad, style, &geometry, frame);
        let shape = Shape::new(quad, quad.is_smooth(style), &geometry, frame.table);
        let clip_edges: &[Edge] = frame.table.list(style.clip_edges, style.clip_edge_count);
        let whole_clip = [style.clip_min, style.clip_max].iter().all(|corner| *corner == corner.floor());
        let first = style.clip_min.floor().as_ivec2().max(-self.origin).max(IVec2::ZERO);
        let end =
            style.clip_max.ceil().as_ivec2().min(self.picture.size().as_ivec2() - self.origin).min(self.size);
        let additive = quad.is_additive();
        self.rows.resize(self.rows.len().max(2 * self.size.x as usize), Pixel::CLEAR);

        let is_clipped = Features::CLIPS.is_linked() && (!whole_clip || !clip_edges.is_empty());
        let has_more_targets = self.glow.is_some() || self.normals.is_some();
        // Then a row that the shape covers as it did the one above is the same row.
        let is_even = colors.is_plain()
            && !is_clipped
            && !has_more_targets
            && style.light_map | style.dithered_out == 0;
        let (top, mut span) = (geometry.min.y.max(first.y), 0..0);

        for y in top..geometry.max.y.min(end.y) {
            let repeats =
                is_even && y > top && shape.as_ref().is_some_and(|shape| shape.repeats_row_above(y));
            if !repeats {
                span = geometry.span(y);
            }
            let (left, right) = (span.start.max(first.x), span.end.min(end.x));
            if left >= right {
                continue;
            }
            let length = (right - left) as usize;
            let (row, map_row) = self.rows[..2 * length].split_at_mut(length);
            let start = ivec2(left, y).as_vec2() + 0.5;
            if !repeats {
                colors.fill(row, start);
                restyle(row, style, self.light, start, placement);
                shape.iter().for_each(|shape| shape.cover(row, start));
            }
            if is_clipped {
                clip(row, start, style, clip_edges);
            }
            let offset = ((y + self.origin.y) * self.picture.width() as i32 + left + self.origin.x) as usize;
            if style.glow_only == 0 {
                blend(&mut self.picture.pixels_mut()[offset..], row, blending, additive);
            }
            match &maps {
                _ if !(Features::STYLES.is_linked() || Features::MAPS.is_linked()) => continue,
                _ if !has_more_targets => continue,
                Some(maps) => maps.fill(map_row, start),
                None => map_row.fill(Pixel { r: 128, g: 128, b: 0, a: 255 }),
            }
            if let Some(glow) = &mut self.glow {
                map(row, |pixel, index| Pixel {
                    a: pixel.a,
                    ..pixel.faded(style.glow.max(map_row[index].b))
                });
                blend(&mut glow.pixels_mut()[offset..], row, blending, additive);
            }
            if let (Some(normals), Blending::Over, false, 0) =
                (&mut self.normals, blending, additive, style.glow_only)
            {
                map(map_row, |own, index| {
                    let turned = geometry.axes * (vec2(own.r.into(), own.g.into()) - 128.0) + 128.5;
                    Pixel { r: turned.x as u8, g: turned.y as u8, b: 0, a: 255 }.faded(row[index].a)
                });
                blend(&mut normals.pixels_mut()[offset..], map_row, blending, false);
            }
        }
    }
}

/// Applies the flash, the light map and the dither to a row whose first pixel is centred on `start`.
fn restyle(
    row: &mut [Pixel],
    style: &Style,
    light: Option<(LightMap, &Picture)>,
    start: Vec2,
    placement: &Placement,
) {
    if Features::STYLES.is_linked() && style.flash.a > 0 {
        let flash = channels(Color { a: 255, ..style.flash }.premultiplied()) / 255.0;
        let amount = f32::from(style.flash.a) / 255.0;
        map(row, |pixel, _| from_channels(channels(pixel).lerp(flash * f32::from(pixel.a), amount)));
    }
    if let (true, Some((light, cells)), 1) = (Features::STYLES.is_linked(), light, style.light_map) {
        map(row, |pixel, index| {
            let lit = channels(pixel) * light.light_at(cells, start + Vec2::X * index as f32);
            from_channels(lit.min(Vec4::splat(f32::from(pixel.a))))
        });
    }
    if Features::LOOKS.is_linked() && style.dithered_out > 0 {
        let IVec2 { x, y } =
            (start.floor() - (placement.transform().translation + 0.5).floor()).as_ivec2() & 3;
        let left_out = f32::from(style.dithered_out) / 16.0;
        map(row, |pixel, index| if bayer(x + index as i32, y) < left_out { Pixel::CLEAR } else { pixel });
    }
}

#[inline(always)]
fn map(row: &mut [Pixel], change: impl Fn(Pixel, usize) -> Pixel) {
    row.iter_mut().enumerate().for_each(|(index, pixel)| *pixel = change(*pixel, index));
}
