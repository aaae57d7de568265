//! Drawing into a picture with any transform and blend mode. Only this links tiny-skia's rasteriser.

use glam::{Affine2, UVec2, Vec2, uvec2, vec2};
pub use tiny_skia::BlendMode;
use tiny_skia::{FilterQuality, Paint, Pattern, PixmapMut, PixmapRef, SpreadMode, Transform};

use crate::rows::{Four, Window, by_fours};
use crate::shape::scan::{View, fill_path};
use crate::{Color, PaintError, Path, Picture, Rect, Shape};

/// Far beyond this many pixels, tiny-skia's edges lose their order and it panics.
const LONGEST_PLACED: f32 = 32_768.0;

/// Where and how [`Picture::place`] draws one picture into another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    at: Vec2,
    turn: f32,
    scale: Vec2,
    alpha: f32,
    blend: BlendMode,
    smooth: bool,
}

impl Placement {
    /// With the source's pivot at this point, as a sprite is drawn.
    pub fn at(point: impl Into<Vec2>) -> Self {
        Self {
            at: point.into(),
            turn: 0.0,
            scale: Vec2::ONE,
            alpha: 1.0,
            blend: BlendMode::SourceOver,
            smooth: true,
        }
    }

    /// Turns it clockwise about its pivot, in radians.
    pub fn turn(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    /// Scales it about its pivot. A negative scale flips it.
    pub fn scale(self, x: f32, y: f32) -> Self {
        Self { scale: vec2(x, y), ..self }
    }

    /// Sets its opacity, from 0 to 1.
    pub fn alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    /// Sets how it mixes with what is there. Only pixels under the source's rectangle change.
    pub fn blend(self, blend: BlendMode) -> Self {
        Self { blend, ..self }
    }

    /// Keeps its pixels square, for pixel art.
    pub fn unsmoothed(self) -> Self {
        Self { smooth: false, ..self }
    }
}

impl Picture {
    /// Draws `source` into the picture turned, scaled, faded or blended.
    pub fn place(&mut self, source: &Self, placement: Placement) -> Result<(), PaintError> {
        let Placement { at, turn, scale, alpha, blend, smooth } = placement;
        let scale = scale * self.density() / source.density();
        let transform = Affine2::from_scale_angle_translation(scale, turn, at * self.density())
            * Affine2::from_translation(-source.pivot());
        PaintError::require(transform.is_finite() && alpha.is_finite(), "a placement", "finite")?;
        let size = source.size().as_vec2();
        let fits = (size * scale).abs().max_element() <= LONGEST_PLACED;
        PaintError::require(fits, "a placed picture", "at most 32,768 px a side")?;
        let bounds = Rect::centered(transform.transform_point2(size / 2.0), transform.matrix2.abs() * size);
        if !bounds.overlaps(Rect::at(Vec2::ZERO, self.size().as_vec2())) {
            return Ok(());
        }

        // One tap for each pixel would skip some, so shrink first.
        let shrunk = (size * scale.abs().min(Vec2::ONE)).ceil().as_uvec2().max(UVec2::ONE);
        if smooth && shrunk != source.size() {
            let transform = transform * Affine2::from_scale(size / shrunk.as_vec2());
            self.blend(&source.resized(shrunk.x, shrunk.y)?, transform, alpha, blend, smooth);
        } else {
            self.blend(source, transform, alpha, blend, smooth);
        }
        Ok(())
    }

    /// Paints a shape as [`Self::draw_shape`] does, with a blend mode. [`BlendMode::SourceAtop`] keeps it
    /// within what is already there, and [`BlendMode::DestinationOut`] cuts it out. Only pixels within the
    /// shape's bounds change.
    pub fn blend_shape(&mut self, shape: &Shape, blend: BlendMode) -> Result<(), PaintError> {
        if let Some((layer, at)) = self.shape_layer(shape)? {
            self.blend(&layer, Affine2::from_translation(at.as_vec2()), 1.0, blend, false);
        }
        Ok(())
    }

    /// The usual case, several times as fast as tiny-skia's general pipeline.
    fn lay_smoothly(&mut self, source: &Self, transform: Affine2, alpha: f32) {
        let corners = Rect::at(Vec2::ZERO, source.size().as_vec2()).corners();
        let (outline, to_source) = (Path::polygon(&corners).transformed(transform), transform.inverse());
        let alpha = Four::new([Color::WHITE.with_alpha(alpha).premultiplied(); 4]);
        fill_path(self, View { scale: 1.0, corner: Vec2::ZERO }, &outline, false, &|row, x, y| {
            let start = to_source.transform_point2(uvec2(x, y).as_vec2() + 0.5);
            Window::of(source).sample_row(row, start, to_source.matrix2.x_axis, true);
            by_fours(row, |pixels, _| Four::new(pixels).times(alpha).pixels());
        });
    }

    fn blend(&mut self, source: &Self, transform: Affine2, alpha: f32, blend_mode: BlendMode, smooth: bool) {
        if smooth && blend_mode == BlendMode::SourceOver {
            return self.lay_smoothly(source, transform, alpha);
        }
        let size = self.size();
        let (Some(mut target), Some(pixmap), Some(rect)) = (
            PixmapMut::from_bytes(self.as_bytes_mut(), size.x, size.y),
            PixmapRef::from_bytes(source.as_bytes(), source.width(), source.height()),
            tiny_skia::Rect::from_xywh(0.0, 0.0, source.width() as f32, source.height() as f32),
        ) else {
            unreachable!("tiny-skia takes every size that a picture can have");
        };
        let quality = if smooth { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        let shader = Pattern::new(pixmap, SpreadMode::Pad, quality, alpha, Transform::identity());
        let paint = Paint { shader, blend_mode, anti_alias: smooth, ..Paint::default() };
        let [a, b, c, d, e, f] = transform.to_cols_array();
        target.fill_rect(rect, &paint, Transform::from_row(a, b, c, d, e, f), None);
    }
}
