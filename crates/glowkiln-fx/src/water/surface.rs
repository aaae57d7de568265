//! What shows on top of water: foam along its shores, and glints.

use glam::{IVec2, Vec2, ivec2};
use glowkiln_draw::Context;
use glowkiln_paint::{Color, PaintError, Picture, Rect, hash};

use crate::InkRamp;
use crate::cells::pixel_at;
use crate::scatter::{DOT, Scatter, scattered, stamp};
use crate::wave::{phase, wave};

/// How far from land the waves begin.
const FOAM_REACH: i32 = 6;

/// Lines of foam that roll in to a shore of any shape.
#[derive(Clone, Debug)]
pub struct Foam {
    /// From a wave far out to the line along the shore.
    pub inks: InkRamp,
    /// Waves a second.
    pub speed: f32,
    /// The water near land, in order of x, with how far from land each pixel is.
    shallows: Vec<(IVec2, f32)>,
}

impl Foam {
    /// Finds the shore within `area`, asking `is_water` about each of its pixels. It fails if the area is
    /// empty, or larger than a [`Picture`] may be.
    pub fn new(area: Rect, inks: &[Color], is_water: impl Fn(IVec2) -> bool) -> Result<Self, PaintError> {
        let (corner, size) = (area.min().floor().as_ivec2(), area.size().ceil().as_uvec2());
        let land = Picture::from_fn(size.x, size.y, |x, y| {
            if is_water(corner + ivec2(x as i32, y as i32)) { Color::CLEAR } else { Color::WHITE }
                .premultiplied()
        })?;
        let is_land = |at: IVec2| pixel_at(&land, at).map(|pixel| pixel.a > 0);
        let is_wet = |at: IVec2| is_land(at) == Some(false);
        let height = size.y as i32;
        let columns = || (0..size.x as i32 * height).map(|index| ivec2(index / height, index % height));
        // The square of each pixel's distance from the shore, column by column.
        let mut squares = vec![u8::MAX; land.pixels().len()];
        for at in columns().filter(|&at| is_land(at) == Some(true)) {
            if !IVec2::AXES.iter().any(|&step| is_wet(at + step) || is_wet(at - step)) {
                continue;
            }
            for x in -FOAM_REACH..FOAM_REACH + 1 {
                for y in (-FOAM_REACH..FOAM_REACH + 1).filter(|&y| is_wet(at + ivec2(x, y))) {
                    let square = &mut squares[((at.x + x) * height + at.y + y) as usize];
                    *square = (*square).min((x * x + y * y) as u8);
                }
            }
        }
        let near = columns().zip(squares).filter(|&(_, square)| i32::from(square) <= FOAM_REACH * FOAM_REACH);
        let mut shallows: Vec<_> = near.map(|(at, square)| (corner + at, f32::from(square).sqrt())).collect();
        shallows.shrink_to_fit();
        Ok(Self { inks: InkRamp::new(inks), speed: 0.3, shallows })
    }

    /// Draws it.
    pub fn draw(&self, ctx: &mut Context) {
        let (view, rolled) = (ctx.visible().expanded(1.0), phase(ctx.moment().time, self.speed));
        let first = self.shallows.partition_point(|shallow| (shallow.0.x as f32) < view.x);
        let seen = self.shallows[first..].iter().take_while(|shallow| (shallow.0.x as f32) < view.right());
        ctx.saving(|ctx| {
            for &(pixel, distance) in seen.filter(|shallow| view.contains(shallow.0.as_vec2())) {
                let at = pixel.as_vec2();
                // Waves reach different parts of the shore at different times.
                let turns =
                    rolled + 0.16 * wave(at.x / 53.0 + at.y / 71.0) + 0.08 * wave(at.x / 17.0 - at.y / 23.0);
                let (age, rag) = (turns - turns.floor(), hash::unit(hash::cell(0, pixel.x >> 1, pixel.y)));
                let crest = 1.0 + (1.0 - age) * FOAM_REACH as f32;
                if distance < 1.2 + 1.6 * (0.5 - age).max(0.0) * 2.0 * rag {
                    stamp(ctx, at, self.inks.at(1.0), DOT);
                } else if (distance - crest).abs() < 0.55 && rag < 0.25 + 1.4 * age {
                    stamp(ctx, at, self.inks.at(age), DOT);
                }
            }
        });
    }
}

scattered!(
    /// Short dashes of light that swell up their inks and go.
    Glints, 90.0, [0x3d8cc4, 0x7fd0e0, 0xfff4dc]
);

impl Glints {
    /// Draws them within `area`, wherever `is_water`.
    pub fn draw(&self, ctx: &mut Context, area: Rect, is_water: impl Fn(Vec2) -> bool) {
        let (time, seen) = (ctx.moment().time, area.intersection(ctx.visible().expanded(6.0)));
        ctx.saving(|ctx| {
            Scatter::still(self.seed, self.density).each(seen, &mut |at, traits| {
                let age = traits.cycle(0, time, 0.45).1;
                let shine = wave(age) * (0.4 + 0.6 * traits.unit(1));
                let (at, half) = (at + Vec2::X * age * 5.0, (shine * 3.6) as i8);
                let ends = [-1.0, 1.0].map(|side| at + Vec2::X * side * f32::from(half));
                if shine > 0.1 && ends.into_iter().all(|end| area.contains(end) && is_water(end)) {
                    stamp(ctx, at, self.inks.at(shine), &[[-half, 0, 2 * half + 1, 1]]);
                }
            });
        });
    }
}
