//! Lit metal. A pixel's slope comes from its depth inside a solid and the way to the nearest edge.

use glowkiln::prelude::{Color, Picture, Vec2, hash, vec2};

use crate::design::{Design, Solid, Tone};

/// Where the light comes from, across the picture: ahead and a little to the left.
const LIGHT: Vec2 = vec2(-0.5, -0.866);
const INK: Color = Color::hex(0x0a0814);
const SHADE: Color = Color::hex(0x171430);
/// How far a part's shadow falls on those below, in design units.
const SHADOW: f32 = 3.5;

impl Solid {
    fn points(&self) -> &[Vec2] {
        let (Self::Plate(points) | Self::Shell(points) | Self::Tube(points, _)) = self;
        points
    }

    /// How far inside `point` is, negative if outside, and the way out.
    fn depth(&self, point: Vec2) -> (f32, Vec2) {
        let points = self.points();
        let sides = points.len() - usize::from(matches!(self, Self::Tube(..)));
        let (mut nearest, mut inside) = (Vec2::splat(1000.0), false);
        for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)).take(sides) {
            let side = to - from;
            let along = ((point - from).dot(side) / side.length_squared().max(1e-6)).clamp(0.0, 1.0);
            let gap = from + side * along - point;
            if gap.length_squared() < nearest.length_squared() {
                nearest = gap;
            }
            inside ^= (from.y > point.y) != (to.y > point.y)
                && (side.perp_dot(point - from) > 0.0) == (side.y > 0.0);
        }
        let (distance, toward) = (nearest.length(), nearest.normalize_or_zero());
        match self {
            Self::Tube(_, radius) => (radius - distance, -toward),
            _ if inside => (distance, toward),
            _ => (-distance, -toward),
        }
    }
}

/// Paints one solid and its shadow, edged with ink `line` wide. The picture's middle is the design's origin.
pub fn paint(picture: &mut Picture, design: &Design, tone: Tone, solid: &Solid, line: f32) {
    let density = picture.density();
    let reach = SHADOW + if let Solid::Tube(_, radius) = solid { *radius } else { 0.0 };
    let min = solid.points().iter().fold(Vec2::MAX, |min, &point| min.min(point)) - reach;
    let max = solid.points().iter().fold(Vec2::MIN, |max, &point| max.max(point)) + reach;
    let finish = Finish { design, tone, solid, density, line };

    for (y, row) in (0..).zip(picture.rows_mut()) {
        for (x, pixel) in (0..).zip(row) {
            let point = (vec2(x as f32, y as f32) + 0.5) / density - 50.0;
            if point.cmplt(min).any() || point.cmpgt(max).any() {
                continue;
            }
            let (depth, outward) = solid.depth(point);
            let shadow = (1.0 + depth / SHADOW).clamp(0.0, 1.0);
            *pixel = pixel.tinted(Color::WHITE.mix(SHADE, 0.7 * shadow * shadow));
            let cover = finish.past(depth, -line / 2.0);
            if cover > 0.0 {
                *pixel = finish.color(point, depth, outward).with_alpha(cover).premultiplied().over(*pixel);
            }
        }
    }
}

struct Finish<'a> {
    design: &'a Design,
    tone: Tone,
    solid: &'a Solid,
    density: f32,
    line: f32,
}

impl Finish<'_> {
    /// From 0 to 1 as `length` passes `edge`, over one pixel.
    fn past(&self, length: f32, edge: f32) -> f32 {
        ((length - edge) * self.density + 0.5).clamp(0.0, 1.0)
    }

    fn color(&self, point: Vec2, depth: f32, outward: Vec2) -> Color {
        let Design { hull, accent, .. } = *self.design;
        let base = match self.tone {
            Tone::Dark => hull.mix(SHADE, 0.76),
            Tone::Mid => hull.mix(SHADE, 0.45),
            Tone::Light => hull.mix(SHADE, 0.08),
            Tone::Paint => accent.mix(SHADE, 0.18),
            Tone::Glass => accent.mix(SHADE, 0.6),
        };
        let bevel = 1.0 - self.past(depth, 2.2 * self.line);
        let slope = match self.solid {
            Solid::Plate(_) => 0.42,
            Solid::Shell(_) => 0.8 * (1.0 - depth / 8.0).max(0.0),
            Solid::Tube(_, radius) => 0.85 * (1.0 - depth / radius),
        };
        let facing = outward.dot(LIGHT) * (slope + (1.0 - slope) * bevel);
        let gloss = if self.tone == Tone::Glass { 1.6 } else { 0.75 };
        let lit = base
            .mix(SHADE, 0.12 - 0.85 * facing + self.panel(point, depth))
            .mix(Color::WHITE, gloss * (facing - 0.25));
        // The far edge catches the craft's own lights.
        let rimmed = lit.mix(accent, 0.55 * bevel * -facing);
        INK.mix(rimmed, self.past(depth, self.line / 2.0))
    }

    /// How much darker the seams between swept-back panels, and each panel's own wear, make a point.
    fn panel(&self, point: Vec2, depth: f32) -> f32 {
        if matches!(self.solid, Solid::Tube(..)) || matches!(self.tone, Tone::Paint | Tone::Glass) {
            return 0.0;
        }
        let pitch = 7.0 + 9.0 * self.line;
        let along = (point.y - 0.5 * point.x.abs()) / pitch;
        let seam = 1.0 - self.past((along - along.round()).abs() * pitch, 0.4 * self.line);
        let wear = hash::unit(hash::cell(self.tone as u32, along.floor() as i32, 0)) - 0.5;
        (0.5 * seam + 0.16 * wear) * self.past(depth, 2.2 * self.line)
    }
}
