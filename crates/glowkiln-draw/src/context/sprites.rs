//! Drawing a sprite by its pivot: the call that games make thousands of times a frame.
//!
//! The quad is recorded at once and then amended. Recording it when the builder is dropped would be
//! simpler, but the compiler does not inline a drop, and the call would double a sprite's cost.

use glam::Vec2;
use glowkiln_paint::{Color, Rect};

use super::images::Placing;
use crate::frame::{Cut, PackedQuad};
use crate::{Context, Sprite};

/// A sprite whose cut is in the table, for as long as the pen stays down.
#[derive(Clone, Copy)]
pub(super) struct Prepared {
    /// See [`Pen::key`](super::pen::Pen::key).
    key: u64,
    cut: u32,
    /// Game units for each texel.
    unit: f32,
    /// No part of it is further than this from its pivot, in game units.
    reach: f32,
    /// How far from the middle of the view its pivot may be seen, unscaled.
    limits: Vec2,
}

/// A sprite that has just been drawn, and can still be turned, scaled and tinted.
pub struct SpriteDraw<'a> {
    ctx: &'a mut Context,
    sprite: Sprite,
    at: Vec2,
    scale: Vec2,
    angle: f32,
    color: Color,
    part: Option<Rect>,
    /// The index of its first quad.
    first: usize,
    /// Whether it is at most one quad, which can be amended without drawing it again.
    is_simple: bool,
}

impl Context {
    /// Draws `sprite` with its pivot at `at`.
    ///
    /// ```
    /// # use glowkiln_draw::*; use glowkiln_paint::*;
    /// # fn draw(ctx: &mut Context, ship: Sprite) {
    /// ctx.sprite(ship, vec2(40.0, 30.0));
    /// ctx.sprite(ship, vec2(80.0, 30.0)).turn(0.5).scale(2.0).tint(Color::hex(0xff6060)).alpha(0.5);
    /// # }
    /// ```
    #[inline(always)]
    pub fn sprite(&mut self, sprite: Sprite, at: Vec2) -> SpriteDraw<'_> {
        let (first, pen) = (self.quads.len(), &self.state.pen);
        let (scale, angle, color) = (Vec2::ONE, 0.0, Color::WHITE);
        let is_simple = match self.prepared(sprite) {
            Some(known) if self.can_put_plainly() => {
                if pen.is_within(at, known.limits) {
                    self.put_plainly(PackedQuad {
                        at,
                        scale: scale * known.unit,
                        angle,
                        color,
                        cut: known.cut,
                    });
                }
                true
            }
            _ => self.put_sprite(sprite, at, scale, angle, color),
        };
        SpriteDraw { ctx: self, sprite, at, scale, angle, color, part: None, first, is_simple }
    }

    #[inline(always)]
    fn prepared(&self, sprite: Sprite) -> Option<&Prepared> {
        let known = self.prepared.get(sprite.0.index as usize);
        known.filter(|known| known.key == self.state.pen.key(sprite))
    }

    /// Returns whether the sprite is a simple one.
    #[inline(never)]
    fn put_sprite(&mut self, sprite: Sprite, at: Vec2, scale: Vec2, angle: f32, color: Color) -> bool {
        let Some(known) = self.prepared(sprite).copied().or_else(|| self.prepare(sprite)) else {
            self.put_sprite_in_general(sprite, None, Placing { at, scale, angle, pivot: Vec2::ZERO, color });
            return false;
        };
        if self.state.pen.sees(at, known.reach * scale.abs().max_element()) {
            self.put_image(PackedQuad { at, scale: scale * known.unit, angle, color, cut: known.cut });
        }
        true
    }

    fn prepare(&mut self, sprite: Sprite) -> Option<Prepared> {
        let stamp = *self.atlas.stamp(sprite)?;
        if self.state.dress != Some(stamp.dress) {
            self.dress(Some(sprite));
        }
        self.lower_pen();
        self.watch_for_shrinking(Vec2::splat(stamp.unit));
        let cut = self.record_cut(Cut { source: stamp.source, detail: stamp.pivot, bits: stamp.page });
        let (key, index) = (self.state.pen.key(sprite), sprite.0.index);
        let reach = stamp.reach * stamp.unit;
        let prepared = Prepared { key, cut, unit: stamp.unit, reach, limits: self.state.pen.limits(reach) };
        if self.prepared.len() <= index as usize {
            self.prepared.resize(index as usize + 1, Prepared { key: u64::MAX, ..prepared });
        }
        self.prepared[index as usize] = prepared;
        Some(prepared)
    }

    /// The uncommon cases: a part, or a sprite that is empty, freed or larger than a page.
    #[inline(never)]
    fn put_sprite_in_general(&mut self, sprite: Sprite, part: Option<Rect>, mut placing: Placing) {
        let (view, density) = match self.atlas.resolve(sprite) {
            Ok((view, region)) => (view, region.density),
            Err(error) => return self.fail(error),
        };
        let whole = Rect::at(Vec2::ZERO, view.rect.size());
        let part = part.map(|part| Rect::between(part.min() * density, part.max() * density));
        placing.pivot = part.map_or(view.pivot, Rect::center);
        placing.scale /= density;
        self.put_image_part(sprite.into(), part.unwrap_or(whole), placing);
    }
}

impl SpriteDraw<'_> {
    /// Turns it clockwise about its pivot, in radians.
    #[inline(always)]
    pub fn turn(self, angle: f32) -> Self {
        Self { angle, ..self }.amended(|quad, _| quad.angle = angle)
    }

    /// Scales it about its pivot.
    #[inline(always)]
    pub fn scale(self, scale: f32) -> Self {
        self.stretch(Vec2::splat(scale))
    }

    /// Scales it across and down separately, before it is turned.
    #[inline(always)]
    pub fn stretch(mut self, scale: Vec2) -> Self {
        self.scale *= scale;
        match self.ctx.quads.get_mut(self.first) {
            Some(quad) if self.is_simple => {
                quad.scale *= scale;
                let scale = quad.scale;
                self.ctx.watch_for_shrinking(scale);
                self
            }
            // What was out of sight stays so unless it grows.
            None if self.is_simple && scale.abs().cmple(Vec2::ONE).all() => self,
            _ => self.drawn_again(),
        }
    }

    /// Mirrors it left to right, about its pivot.
    #[inline(always)]
    pub fn flip_x(self) -> Self {
        self.stretch(Vec2::new(-1.0, 1.0))
    }

    /// Mirrors it top to bottom, about its pivot.
    #[inline(always)]
    pub fn flip_y(self) -> Self {
        self.stretch(Vec2::new(1.0, -1.0))
    }

    /// Multiplies it by a colour.
    #[inline(always)]
    pub fn tint(self, tint: Color) -> Self {
        let color = multiplied(tint, self.color);
        self.colored(color)
    }

    /// Multiplies its opacity, by 0 to 1.
    #[inline(always)]
    pub fn alpha(self, alpha: f32) -> Self {
        let color = Color { a: (f32::from(self.color.a) * alpha + 0.5) as u8, ..self.color };
        self.colored(color)
    }

    /// Draws only a rectangle of it, in its own game units, with that rectangle's centre as the pivot.
    /// A [part made at boot](crate::Atlas::part) is quicker.
    #[inline(always)]
    pub fn part(self, part: Rect) -> Self {
        Self { part: Some(part), is_simple: false, ..self }.drawn_again()
    }

    #[inline(always)]
    fn colored(self, color: Color) -> Self {
        Self { color, ..self }.amended(|quad, modulation| quad.color = multiplied(color, modulation))
    }

    #[inline(always)]
    fn amended(self, amend: impl FnOnce(&mut PackedQuad, Color)) -> Self {
        if !self.is_simple {
            return self.drawn_again();
        }
        if let Some(quad) = self.ctx.quads.get_mut(self.first) {
            amend(quad, self.ctx.state.modulation);
        }
        self
    }

    #[inline(always)]
    fn drawn_again(self) -> Self {
        let Self { sprite, at, scale, angle, color, part, .. } = self;
        self.ctx.quads.truncate(self.first);
        match part {
            None => _ = self.ctx.put_sprite(sprite, at, scale, angle, color),
            Some(_) => self.ctx.put_sprite_in_general(
                sprite,
                part,
                Placing { at, scale, angle, pivot: Vec2::ZERO, color },
            ),
        }
        self
    }
}

/// Skips the arithmetic, and keeps it out of the caller's loop, when `by` is white.
#[inline(always)]
fn multiplied(color: Color, by: Color) -> Color {
    #[inline(never)]
    fn tinted(color: Color, by: Color) -> Color {
        color.tinted(by)
    }
    if bytemuck::cast::<Color, u32>(by) == u32::MAX { color } else { tinted(color, by) }
}
