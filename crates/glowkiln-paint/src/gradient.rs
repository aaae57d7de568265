//! What a shape or a label is coloured with.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::{Color, Pixel};

/// Colours that vary with position, in the coordinates of what it fills. Colours are mixed
/// premultiplied, as in CSS, so a fade to [`Color::CLEAR`] does not darken.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    form: Form,
    stops: Vec<(f32, Pixel)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Linear { from: Vec2, to: Vec2 },
    Radial { center: Vec2, radius: f32, focus: Vec2 },
    Conic { center: Vec2, start: f32 },
}

impl Gradient {
    /// From 0 at `from` to 1 at `to`.
    pub fn linear(from: impl Into<Vec2>, to: impl Into<Vec2>) -> Self {
        Self { form: Form::Linear { from: from.into(), to: to.into() }, stops: Vec::new() }
    }

    /// From 0 at `center` to 1 at `radius` from it.
    pub fn radial(center: impl Into<Vec2>, radius: f32) -> Self {
        let center = center.into();
        Self::focused(center, center, radius)
    }

    /// From 0 at `focus` to 1 on a circle around it, like the light on a ball. The focus is kept inside.
    pub fn focused(focus: impl Into<Vec2>, center: impl Into<Vec2>, radius: f32) -> Self {
        let center = center.into();
        let focus = center + (focus.into() - center).clamp_length_max((radius * 0.99).max(0.0));
        Self { form: Form::Radial { center, radius, focus }, stops: Vec::new() }
    }

    /// From 0 to 1 clockwise around `center`, starting `start` radians from the x axis.
    pub fn conic(center: impl Into<Vec2>, start: f32) -> Self {
        Self { form: Form::Conic { center: center.into(), start }, stops: Vec::new() }
    }

    /// Adds a colour at an offset from 0 to 1. Two at one offset make a hard edge.
    pub fn stop(mut self, offset: f32, color: Color) -> Self {
        let index = self.stops.partition_point(|&(other, _)| other <= offset);
        self.stops.insert(index, (offset, color.premultiplied()));
        self
    }

    fn offset_at(&self, point: Vec2) -> f32 {
        match self.form {
            Form::Linear { from, to } => (point - from).dot(to - from) / (to - from).length_squared(),
            Form::Radial { center, radius, focus } => {
                // The circle that has moved t of the way from the focus, and grown to t × radius, meets the point.
                let (path, point) = (center - focus, point - focus);
                let (room, along) = (radius * radius - path.length_squared(), point.dot(path));
                ((along * along + room * point.length_squared()).sqrt() - along) / room
            }
            Form::Conic { center, start } => {
                let turns = ((point - center).to_angle() - start) / TAU;
                turns - turns.floor()
            }
        }
    }

    fn pixel_at(&self, point: Vec2) -> Pixel {
        let offset = self.offset_at(point);
        let next = self.stops.iter().position(|&(stop, _)| stop > offset);
        let (&(from_offset, from), &(to_offset, to)) = match next {
            Some(0) => return self.stops[0].1,
            Some(next) => (&self.stops[next - 1], &self.stops[next]),
            None => return self.stops.last().map_or(Pixel::CLEAR, |&(_, pixel)| pixel),
        };
        let amount = (offset - from_offset) / (to_offset - from_offset);
        // `Color::mix` treats the four bytes alike, whether or not they are premultiplied.
        bytemuck::cast(bytemuck::cast::<Pixel, Color>(from).mix(bytemuck::cast(to), amount))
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
            Self::Gradient(gradient) => gradient.pixel_at(point),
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
