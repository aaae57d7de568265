//! Fog and stars, sliding past at different speeds.

use glowkiln::prelude::*;

use crate::palette;

pub struct Sky {
    fog: Sprite,
    far_stars: Sprite,
    near_stars: Sprite,
}

impl Sky {
    pub fn bake(boot: &mut Boot) -> Result<Self> {
        // Tiles of unlike sizes hide each other's repeats.
        let far = stamps::star_field(1, 196.0, 50).radius(0.8).max_density(1.3);
        let near = stamps::star_field(2, 280.0, 15).radius(1.9).max_density(1.3);
        // Thinning what is already thin leaves clouds with black space between them.
        let mut fog = stamps::fog(4)?;
        fog.pixels_mut().iter_mut().for_each(|pixel| *pixel = pixel.faded(pixel.a).faded(pixel.a));
        Ok(Self {
            fog: boot.atlas.add("fog", fog)?,
            far_stars: boot.atlas.add("far stars", far)?,
            near_stars: boot.atlas.add("near stars", near)?,
        })
    }

    /// Fills the screen as it looks from `eye`. Its colours change with `progress`, from 0 to 1.
    pub fn draw(&self, ctx: &mut Context, eye: Vec2, progress: f32) {
        let along = progress.clamp(0.0, 0.999) * (palette::SKIES.len() - 1) as f32;
        let [from, to] = [0, 1].map(|next| palette::SKIES[along as usize + next]);
        let [far, near] = [0, 1].map(|layer| from[layer].mix(to[layer], along.fract()));
        let wind = vec2(5.0, -3.0) * ctx.moment().time as f32;
        let layers = [
            (self.fog, 3.0, far.with_alpha(0.6), eye * 0.08),
            (self.far_stars, 1.0, palette::ICE, eye * 0.16),
            (self.near_stars, 1.0, Color::WHITE, eye * 0.38),
            (self.fog, -2.2, near.with_alpha(0.36), eye * 0.6 + wind),
        ];
        ctx.saving(|ctx| {
            for (tile, scale, tint, travelled) in layers {
                ctx.set_tint(tint);
                ctx.fill(Pattern::new(tile).scale(scale).offset(-travelled));
            }
        });
    }
}
