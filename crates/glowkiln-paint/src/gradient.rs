//! What a shape or a label is coloured with.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4};
use smallvec::SmallVec;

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
    /// The colour at `point` of a gradient with these stops. It is clear where no offset lies.
    pub fn pixel_at(self, stops: &[Stop], point: Vec2) -> Pixel {
        let (Some(offset), Some(last)) = (self.offset_at(point), stops.last()) else { return Pixel::CLEAR };
        let next = stops.partition_point(|stop| stop.offset <= offset);
        let (before, after) = (stops[next.saturating_sub(1)], *stops.get(next).unwrap_or(last));
        let span = after.offset - before.offset;
        let along = if span > 0.0 { (offset - before.offset) / span } else { 0.0 };
        let channels = |Color { r, g, b, a }| Vec4::from([r, g, b, a].map(f32::from));
        let color = channels(before.color).lerp(channels(after.color), along);
        let [r, g, b, a] = (color * Vec4::splat(color.w / 255.0).with_w(1.0) + 0.5).to_array();
        Pixel { r: r as u8, g: g as u8, b: b as u8, a: a as u8 }
    }

    fn offset_at(self, point: Vec2) -> Option<f32> {
        let offset = match self {
            Self::Linear(from, to) => (point - from).dot(to - from) / (to - from).length_squared(),
            Self::Radial((from, radius), (to, last_radius)) => {
                // The largest offset whose circle passes through the point and has a radius of 0 or more.
                let (point, path, growth) = (point - from, to - from, last_radius - radius);
                let a = path.length_squared() - growth * growth;
                let b = point.dot(path) + radius * growth;
                let c = point.length_squared() - radius * radius;
                let q = b + (b * b - a * c).sqrt().copysign(b);
                let near = if q == 0.0 && a != 0.0 { 0.0 } else { c / q };
                let far = if a == 0.0 { near } else { q / a };
                [near.max(far), near.min(far)].into_iter().find(|offset| radius + offset * growth >= -1e-4)?
            }
            Self::Conic(center, start) => {
                let turns = ((point - center).to_angle() - start) / TAU;
                turns - turns.floor()
            }
        };
        offset.is_finite().then_some(offset)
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
    #[inline]
    pub(crate) fn pixel_at(&self, point: Vec2) -> Pixel {
        match self {
            Self::Solid(color) => color.premultiplied(),
            Self::Gradient(gradient) => gradient.shape.pixel_at(&gradient.stops, point),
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
