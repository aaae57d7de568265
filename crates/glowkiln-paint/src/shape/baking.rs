//! Turning shapes into pixels.

use std::slice;

use glam::{IVec2, Vec2};

use super::scan::{View, fill_path};
use super::{Coat, Shape};
use crate::blur::REACH;
use crate::{Bake, Color, Fill, PaintError, Path, Picture, Rect};

/// A thin stroke's glow is strengthened until it is about this opaque beside the stroke.
const GLOW_STRENGTH: f32 = 0.55;

/// A shape that has been checked, with the area of each coat worked out for one scale.
struct Plan<'a> {
    shape: &'a Shape,
    scale: f32,
    areas: Vec<Path>,
    path_bounds: Rect,
    /// The whole pixels that it touches, glow included, counted from the origin.
    pixels: Rect,
}

impl<'a> Plan<'a> {
    fn new(shape: &'a Shape, scale: f32) -> Result<Self, PaintError> {
        let is_length = |length: f32| length.is_finite() && length >= 0.0;
        PaintError::require(is_length(scale) && scale > 0.0, "a density", "above 0")?;
        PaintError::require(is_length(shape.glow), "a glow's radius", "0 or more")?;
        PaintError::require(shape.pivot.is_none_or(Vec2::is_finite), "a pivot", "finite")?;
        PaintError::require(!shape.coats.is_empty(), "a shape", "given a fill or a stroke")?;
        let no_path = PaintError::Setting { what: "a shape's path", rule: "two or more points, all finite" };
        let path_bounds = shape.path.bounds().ok_or(no_path)?;

        let mut areas = Vec::new();
        let mut bounds = path_bounds;
        for coat in &shape.coats {
            PaintError::require(coat.stroke_width.is_none_or(is_length), "a stroke's width", "0 or more")?;
            let area = match coat.stroke_width {
                Some(width) => shape.path.stroked(width, shape.cap, shape.join, scale),
                None => shape.path.clone(),
            };
            bounds = around(bounds, area.bounds().unwrap_or(bounds));
            areas.push(area);
        }
        let bounds = bounds.expanded(shape.glow / 2.0 * REACH);
        // The slack keeps rounding errors from adding a row.
        let pixels =
            Rect::between((bounds.min() * scale + 0.001).floor(), (bounds.max() * scale - 0.001).ceil());
        Ok(Self { shape, scale, areas, path_bounds, pixels })
    }

    /// Paints over `picture`, whose top left is `corner` pixels from the origin.
    fn paint(&self, picture: &mut Picture, corner: Vec2) -> Result<(), PaintError> {
        if self.shape.glow > 0.0 {
            self.paint_glow(picture, corner)?;
        }
        self.paint_coats(picture, corner, None);
        Ok(())
    }

    fn paint_coats(&self, picture: &mut Picture, corner: Vec2, instead: Option<&Fill>) {
        let view = View { scale: self.scale, corner };
        for (coat, area) in self.shape.coats.iter().zip(&self.areas) {
            let even_odd = self.shape.even_odd && coat.stroke_width.is_none();
            let fill = match (instead, &coat.fill) {
                // A coat that can be seen through would show a stronger glow as a solid fill.
                (Some(&Fill::Solid(glow)), Fill::Solid(own)) => {
                    &Fill::Solid(Color { a: glow.a.min(own.a), ..glow })
                }
                _ => instead.unwrap_or(&coat.fill),
            };
            fill_path(picture, view, area, even_odd, &|row, x, y| view.color_row(fill, row, x, y));
        }
    }

    fn paint_glow(&self, picture: &mut Picture, corner: Vec2) -> Result<(), PaintError> {
        let sigma = self.shape.glow / 2.0;
        let within_reach =
            Rect::at(corner, picture.size().as_vec2()).expanded((sigma * self.scale * REACH).ceil());
        let part = self.pixels.intersection(within_reach);
        if part.is_empty() {
            return Ok(());
        }
        let mut light = Picture::new(part.width as u32, part.height as u32)?;
        let own_color = self.shape.glow_color.map(Fill::from);
        self.paint_coats(
            &mut light,
            part.min(),
            own_color.as_ref().or(self.shape.coats.last().map(|coat| &coat.fill)),
        );

        // Blurring leaves a line of width w at about w / 2.5σ of its opacity.
        let width = |coat: &Coat| coat.stroke_width.unwrap_or(f32::INFINITY);
        let thickest = self.shape.coats.iter().map(width).fold(0.1, f32::max);
        let gain = (GLOW_STRENGTH * 2.5 * sigma / thickest).max(1.0);
        let size = light.size();
        // The sharp picture goes before the blurred one is scaled up, so that a large glow needs less memory.
        light = light.coarse_blur(sigma * self.scale, gain)?;
        picture.lay_over(&light.into_size(size)?, (part.min() - corner).as_ivec2());
        Ok(())
    }
}

fn around(a: Rect, b: Rect) -> Rect {
    Rect::between(a.min().min(b.min()), a.max().max(b.max()))
}

impl Picture {
    /// Paints a shape over the picture. Its coordinates are units from the picture's top left.
    pub fn draw_shape(&mut self, shape: &Shape) -> Result<(), PaintError> {
        Plan::new(shape, self.density())?.paint(self, Vec2::ZERO)
    }

    /// The part of `shape` that lies on this picture, painted alone, and where it goes.
    pub(crate) fn shape_layer(&self, shape: &Shape) -> Result<Option<(Self, IVec2)>, PaintError> {
        let plan = Plan::new(shape, self.density())?;
        let part = plan.pixels.intersection(Rect::at(Vec2::ZERO, self.size().as_vec2()));
        if part.is_empty() {
            return Ok(None);
        }
        let mut layer = Self::new(part.width as u32, part.height as u32)?.with_density(self.density());
        plan.paint(&mut layer, part.min())?;
        Ok(Some((layer, part.min().as_ivec2())))
    }
}

/// The first pivot given is used, or else the middle of all the paths.
impl Bake for &[Shape] {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        let mut plans = Vec::new();
        for shape in self {
            plans.push(Plan::new(shape, density)?);
        }
        let (pixels, paths) = plans
            .iter()
            .map(|plan| (plan.pixels, plan.path_bounds))
            .reduce(|a, b| (around(a.0, b.0), around(a.1, b.1)))
            .ok_or(PaintError::Setting { what: "a list of shapes", rule: "at least one long" })?;
        let pixels = pixels.expanded(1.0);
        let mut picture = Picture::new(pixels.width as u32, pixels.height as u32)?;
        for plan in &plans {
            plan.paint(&mut picture, pixels.min())?;
        }
        let pivot = self.iter().find_map(|shape| shape.pivot).unwrap_or(paths.center());
        Ok(picture.with_density(density).with_pivot(pivot * density - pixels.min()))
    }
}

impl<const N: usize> Bake for [Shape; N] {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        self.as_slice().bake(density)
    }
}

impl Bake for Vec<Shape> {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        self.as_slice().bake(density)
    }
}

impl Bake for &Shape {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        slice::from_ref(self).bake(density)
    }
}

impl Bake for Shape {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        (&self).bake(density)
    }
}
