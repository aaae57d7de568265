//! Drawing a sprite by its pivot: the call that games make thousands of times a frame.

use glam::Vec2;
use glowkiln_paint::{Color, Rect};

use super::images::Placing;
use crate::frame::Quad;
use crate::{Context, Sprite};

/// A sprite about to be drawn. It is drawn when this is dropped, at the end of the statement.
pub struct SpriteDraw<'a> {
    ctx: &'a mut Context,
    sprite: Sprite,
    at: Vec2,
    scale: Vec2,
    angle: f32,
    color: Color,
    part: Option<Rect>,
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
        SpriteDraw { ctx: self, sprite, at, scale: Vec2::ONE, angle: 0.0, color: Color::WHITE, part: None }
    }

    fn put_sprite(&mut self, sprite: Sprite, at: Vec2, scale: Vec2, angle: f32, color: Color) {
        let pen = &self.state.pen;
        // With room made beforehand, nothing below calls anything, and so nothing is spilled.
        let has_room = self.quads.len() != self.quads.capacity();
        let Some(stamp) = self.atlas.stamp(sprite).filter(|stamp| has_room && pen.is_ready_for(stamp.dress))
        else {
            return self.put_sprite_unprepared(sprite, at, scale, angle, color);
        };
        let scale = scale * stamp.unit;
        if pen.sees(at, stamp.reach * scale.abs().element_sum()) {
            self.put_image(Quad {
                at,
                scale,
                source: stamp.source,
                detail: stamp.pivot,
                bits: stamp.page,
                angle,
                color,
            });
        }
    }

    #[inline(never)]
    fn put_sprite_unprepared(&mut self, sprite: Sprite, at: Vec2, scale: Vec2, angle: f32, color: Color) {
        if let Some(dress) = self.atlas.stamp(sprite).map(|stamp| stamp.dress) {
            if self.state.dress != Some(dress) {
                self.dress(Some(sprite));
            }
            self.lower_pen();
            self.quads.reserve(1);
            if self.state.pen.is_ready_for(dress) {
                self.put_sprite(sprite, at, scale, angle, color);
            }
        } else {
            self.sprite_in_general(sprite, None, Placing { at, scale, angle, pivot: Vec2::ZERO, color });
        }
    }

    /// The uncommon cases: a part, or a sprite that is empty, freed or larger than a page.
    #[inline(never)]
    fn sprite_in_general(&mut self, sprite: Sprite, part: Option<Rect>, mut placing: Placing) {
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
    pub fn turn(mut self, angle: f32) -> Self {
        self.angle = angle;
        self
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
        self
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
    pub fn tint(mut self, tint: Color) -> Self {
        self.color = if self.color == Color::WHITE { tint } else { self.color.tinted(tint) };
        self
    }

    /// Multiplies its opacity, by 0 to 1.
    #[inline(always)]
    pub fn alpha(mut self, alpha: f32) -> Self {
        self.color.a = (f32::from(self.color.a) * alpha + 0.5) as u8;
        self
    }

    /// Draws only a rectangle of it, in its own game units, with that rectangle's centre as the pivot.
    /// A [part made at boot](crate::Atlas::part) is quicker.
    #[inline(always)]
    pub fn part(mut self, part: Rect) -> Self {
        self.part = Some(part);
        self
    }
}

impl Drop for SpriteDraw<'_> {
    /// Kept small, since the compiler inlines a drop only then.
    #[inline(always)]
    fn drop(&mut self) {
        let Self { sprite, at, scale, angle, color, part, .. } = *self;
        match part {
            None => self.ctx.put_sprite(sprite, at, scale, angle, color),
            Some(_) => self.ctx.sprite_in_general(
                sprite,
                part,
                Placing { at, scale, angle, pivot: Vec2::ZERO, color },
            ),
        }
    }
}
