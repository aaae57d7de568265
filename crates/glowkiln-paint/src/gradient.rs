//! What a shape or a label is coloured with.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable, cast};
use glam::{Vec2, Vec4, vec4};
use smallvec::SmallVec;
use wide::{f32x4, u32x4};

use crate::rows::{by_fours, columns, whole_bits};
use crate::{Color, Pixel};

/// Colours that vary with position, in the coordinates of what it fills. As in Canvas 2D, colour and
/// opacity are mixed separately, so fade to `color.with_alpha(0.0)`: [`Color::CLEAR`] is clear black.
///
/// Making one of up to eight stops allocates nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    shape: GradientShape,
    stops: SmallVec<[Stop; 8]>,
}

/// How a gradient's offset depends on position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GradientShape {
    /// From the first point to the second.
    Linear(Vec2, Vec2),
    /// From the first circle to the second, each a centre and a radius.
    Radial((Vec2, f32), (Vec2, f32)),
    /// Clockwise around a centre, from an angle.
    Conic(Vec2, f32),
}

/// One colour of a gradient.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Stop {
    /// From 0 to 1.
    pub offset: f32,
    /// The colour there.
    pub color: Color,
}

impl Gradient {
    fn new(shape: GradientShape) -> Self {
        Self { shape, stops: SmallVec::new() }
    }

    /// From 0 at `from` to 1 at `to`.
    pub fn linear(from: impl Into<Vec2>, to: impl Into<Vec2>) -> Self {
        Self::new(GradientShape::Linear(from.into(), to.into()))
    }

    /// From 0 at `center` to 1 at `radius` from it.
    pub fn radial(center: impl Into<Vec2>, radius: f32) -> Self {
        let center = center.into();
        Self::between_circles(center, 0.0, center, radius)
    }

    /// From 0 at `focus` to 1 on a circle around it, like the light on a ball. The focus is kept inside.
    pub fn focused(focus: impl Into<Vec2>, center: impl Into<Vec2>, radius: f32) -> Self {
        let center = center.into();
        let focus = center + (focus.into() - center).clamp_length_max((radius * 0.99).max(0.0));
        Self::between_circles(focus, 0.0, center, radius)
    }

    /// From 0 on one circle to 1 on another: Canvas 2D's `createRadialGradient`.
    pub fn between_circles(
        from: impl Into<Vec2>,
        from_radius: f32,
        to: impl Into<Vec2>,
        to_radius: f32,
    ) -> Self {
        Self::new(GradientShape::Radial((from.into(), from_radius), (to.into(), to_radius)))
    }

    /// From 0 to 1 clockwise around `center`, starting `start` radians from the x axis.
    pub fn conic(center: impl Into<Vec2>, start: f32) -> Self {
        Self::new(GradientShape::Conic(center.into(), start))
    }

    /// Adds a colour at an offset, which is kept from 0 to 1. Two at one offset make a hard edge.
    pub fn stop(mut self, offset: f32, color: Color) -> Self {
        let offset = if offset > 0.0 { offset.min(1.0) } else { 0.0 };
        self.stops.insert(self.stops.partition_point(|stop| stop.offset <= offset), Stop { offset, color });
        self
    }

    /// How the offset depends on position.
    pub fn shape(&self) -> GradientShape {
        self.shape
    }

    /// The colours, in order.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }
}

impl GradientShape {
    /// Fills `row` with the colours of a gradient with these stops, at points `step` apart from `first` on.
    /// It is clear where no offset lies.
    pub fn fill_row(self, stops: &[Stop], row: &mut [Pixel], first: Vec2, step: Vec2) {
        if stops.is_empty() {
            return row.fill(Pixel::CLEAR);
        }
        let mut span = Span::default();
        by_fours(row, |_, index| {
            let offsets = self.offsets(columns(index) * step.x + first.x, columns(index) * step.y + first.y);
            let (mut pixels, mut left) = (u32x4::ZERO, offsets.is_finite());
            // Neighbours mostly lie between the same two stops.
            loop {
                let within = left & offsets.simd_ge(span.from) & offsets.simd_lt(span.to);
                pixels |= span.pixels(offsets) & cast::<_, u32x4>(within);
                left ^= within;
                match offsets.to_array().get(left.to_bitmask().trailing_zeros() as usize) {
                    Some(&offset) => span = Span::around(stops, offset),
                    None => return cast(pixels),
                }
            }
        });
    }

    /// Not finite where there is none.
    #[inline(always)]
    fn offsets(self, x: f32x4, y: f32x4) -> f32x4 {
        match self {
            Self::Linear(from, to) => {
                let path = to - from;
                ((x - from.x) * path.x + (y - from.y) * path.y) / path.length_squared()
            }
            Self::Radial((from, radius), (to, last_radius)) => {
                // The largest offset whose circle passes through the point and has a radius of 0 or more.
                let (x, y, path, growth) = (x - from.x, y - from.y, to - from, last_radius - radius);
                let a = path.length_squared() - growth * growth;
                let b = x * path.x + y * path.y + radius * growth;
                let c = x * x + y * y - radius * radius;
                let q = b + (b * b - c * a).sqrt().copysign(b);
                let (near, far) = if a == 0.0 { (c / q, c / q) } else { ((c / q) & q.simd_ne(0.0), q / a) };
                let real = |offset: f32x4| (offset * growth + radius).simd_ge(-1e-4);
                let takes_near = real(near) & (near.simd_gt(far) | !real(far));
                // A mask's bits are not a number.
                takes_near.select(near, far | !real(far))
            }
            Self::Conic(center, start) => {
                let turns = ((y - center.y).atan2(x - center.x) - start) / TAU;
                turns - turns.floor()
            }
        }
    }
}

/// The offsets from one stop to the next, or beyond the first or last.
#[derive(Default)]
struct Span {
    from: f32,
    to: f32,
    /// The offset that has `color`.
    origin: f32,
    /// Red, green and blue run to 1, and alpha to 255.
    color: Vec4,
    slope: Vec4,
}

impl Span {
    #[inline(never)]
    fn around(stops: &[Stop], offset: f32) -> Self {
        let next = stops.partition_point(|stop| stop.offset <= offset);
        let (before, after) = (stops[next.saturating_sub(1)], stops[next.min(stops.len() - 1)]);
        let channels =
            |Color { r, g, b, a }| Vec4::from([r, g, b, a].map(f32::from)) / vec4(255.0, 255.0, 255.0, 1.0);
        Self {
            from: if next == 0 { f32::NEG_INFINITY } else { before.offset },
            to: if after.offset > offset { after.offset } else { f32::INFINITY },
            origin: before.offset,
            color: channels(before.color),
            slope: (channels(after.color) - channels(before.color))
                / (after.offset - before.offset).max(1e-30),
        }
    }

    #[inline(always)]
    fn pixels(&self, offsets: f32x4) -> u32x4 {
        let channel = |index: usize| (offsets - self.origin) * self.slope[index] + self.color[index];
        let byte = |value: f32x4| whole_bits::<_, u32x4>(value) & u32x4::splat(255);
        let (alpha, premultiplied) = (channel(3), |index| byte(channel(index) * channel(3)));
        premultiplied(0) | premultiplied(1) << 8 | premultiplied(2) << 16 | byte(alpha) << 24
    }
}

/// A colour or a gradient.
#[derive(Clone, Debug, PartialEq)]
pub enum Fill {
    /// The same everywhere.
    Solid(Color),
    /// Varying with position.
    Gradient(Gradient),
}

impl Fill {
    /// See [`GradientShape::fill_row`].
    pub(crate) fn fill_row(&self, row: &mut [Pixel], first: Vec2, step: Vec2) {
        match self {
            Self::Solid(color) => row.fill(color.premultiplied()),
            Self::Gradient(gradient) => gradient.shape.fill_row(&gradient.stops, row, first, step),
        }
    }
}

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

impl From<Gradient> for Fill {
    fn from(gradient: Gradient) -> Self {
        Self::Gradient(gradient)
    }
}
