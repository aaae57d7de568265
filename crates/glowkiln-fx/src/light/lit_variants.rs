//! A sprite baked once for each of several directions of light, in a palette's inks.

use std::f32::consts::TAU;

use glam::Vec2;
use glowkiln_draw::{Atlas, AtlasError, Sprite};
use glowkiln_paint::{IndexedPicture, PaintError};

use super::NormalMap;

/// How steeply the baked light falls: its rise for each unit along the ground.
const RISE: f32 = 0.8;
/// Steps along a ramp for a change of 1 in the cosine of the light.
const CONTRAST: f32 = 2.6;

/// A sprite lit from evenly spread directions. It needs no light pass, and stays on its palette.
///
/// ```
/// # use glowkiln_draw::*; use glowkiln_fx::*; use glowkiln_paint::*;
/// # fn game(ctx: &mut Context, urn: IndexedPicture, at: Vec2, lamp: Vec2) -> Result<(), AtlasError> {
/// let normals = NormalMap::bevel(&urn.to_picture(), 5.0);
/// let lit = LitVariants::new(ctx.atlas_mut(), "urn", &urn, &normals, 8)?;
/// ctx.sprite(lit.toward(lamp - at), at);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct LitVariants {
    sprites: Vec<Sprite>,
}

impl LitVariants {
    /// Adds `directions` pictures to the atlas, from 1 to 64, named `name lit 0` and so on. The first is lit
    /// from the right, and the rest go round clockwise. Slopes move up to two steps along their ink's ramp.
    pub fn new(
        atlas: &mut Atlas,
        name: &str,
        picture: &IndexedPicture,
        normals: &NormalMap,
        directions: u32,
    ) -> Result<Self, AtlasError> {
        let refuse =
            |what, rule| AtlasError::Picture { name: name.into(), cause: PaintError::Setting { what, rule } };
        if !(1..=64).contains(&directions) {
            return Err(refuse("the directions of light", "from 1 to 64"));
        }
        if normals.picture().size() != picture.size() {
            return Err(refuse("a normal map", "the same size as its picture"));
        }
        let (palette, size, pivot) = (picture.palette(), picture.size(), picture.to_picture().pivot());
        let mut sprites = Vec::new();
        for direction in 0..directions {
            let to_light =
                Vec2::from_angle(TAU * direction as f32 / directions as f32).extend(RISE).normalize();
            let lit = IndexedPicture::from_inks(palette, size.x, size.y, |x, y| {
                let gain = normals.normal(x, y).dot(to_light) - to_light.z;
                Some(palette.step(picture.ink(x, y)?, ((gain * CONTRAST).round() as i32).clamp(-2, 2)))
            });
            match atlas.add(&format!("{name} lit {direction}"), lit.map(|lit| lit.with_pivot(pivot))) {
                Ok(sprite) => sprites.push(sprite),
                Err(error) => {
                    sprites.into_iter().for_each(|sprite| atlas.free(sprite));
                    return Err(error);
                }
            }
        }
        Ok(Self { sprites })
    }

    /// The variant for a light that lies along `to_light`. For a sprite that is flipped or turned, undo that
    /// on `to_light` first.
    pub fn toward(&self, to_light: Vec2) -> Sprite {
        let count = self.sprites.len() as i32;
        self.sprites[((to_light.to_angle() / TAU * count as f32).round() as i32).rem_euclid(count) as usize]
    }

    /// Every variant, clockwise from the one lit from the right.
    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }
}
