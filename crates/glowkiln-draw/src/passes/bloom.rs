//! Bloom: the glow layer, averaged down and blurred at two sizes, added to the scene.

use glam::{IVec2, UVec2, Vec2, Vec4, ivec2, vec4};
use glowkiln_paint::rows::Window;
use glowkiln_paint::{Picture, Pixel};

use super::{Layer, Phase};
use crate::frame::sampling::{channels, from_channels, shade};
use crate::{Context, EffectInputs, Shader};

static SHRINK: Shader =
    Shader::new("shrink.glsl", include_str!("../../shaders/shrink.glsl")).with_twin(shrink);
static BLUR: Shader = Shader::new("blur.glsl", include_str!("../../shaders/blur.glsl")).with_twin(blur);
static ADD: Shader = Shader::new("bloom.glsl", include_str!("../../shaders/bloom.glsl")).with_twin(add);

/// How many times wider the far level is than the near one.
const FAR_FACTOR: u32 = 4;

/// How glow spills over its surroundings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bloom {
    /// The strength of the tight halo.
    pub near: f32,
    /// The strength of the wide halo, which reaches four times as far.
    pub far: f32,
    /// The tight halo's blur, in game units.
    pub radius: f32,
}

impl Default for Bloom {
    fn default() -> Self {
        Self { near: 0.7, far: 0.9, radius: 2.0 }
    }
}

impl Context {
    /// Spills what was drawn with [glow](Self::set_glow) over its surroundings, in five draw calls.
    pub fn bloom(&mut self, bloom: Bloom) {
        let screen = *self.target_screen();
        let factor = 2 * ((bloom.radius * screen.density() / 2.0).round() as u32).clamp(1, 16);
        let near = self.shrunk_and_blurred(None, screen.scene_size(), factor);
        let far = self.shrunk_and_blurred(Some(near), near.pixels, FAR_FACTOR);
        let levels = vec4(bloom.near, bloom.far, factor as f32, (factor * FAR_FACTOR) as f32);
        self.effect(Phase::Bloom, &ADD).set("near", near).set("far", far).set("levels", levels);
    }

    /// Averaging, unlike picking pixels, loses no small light, so the bloom holds steady as things move.
    fn shrunk_and_blurred(&mut self, source: Option<Layer>, size: UVec2, factor: u32) -> Layer {
        let size = (size + factor - 1) / factor;
        let shrink = self.effect(Phase::Bloom, &SHRINK).set("factor", factor as i32);
        let shrunk = shrink.set("from_glow", source.is_none()).set("source", source).into_layer(size);
        self.effect(Phase::Bloom, &BLUR).set("source", shrunk).into_layer(size)
    }
}

#[inline(always)]
fn clamped(picture: &Picture, at: IVec2) -> Vec4 {
    let at = at.max(IVec2::ZERO).min(picture.size().as_ivec2() - 1);
    channels(picture.pixels()[(at.y * picture.width() as i32 + at.x) as usize])
}

fn shrink(inputs: &EffectInputs<'_>, shrunk: &mut Picture) {
    let source = inputs.picture(if inputs.int("from_glow") == 1 { "glow" } else { "source" });
    let factor = inputs.int("factor");
    shade(shrunk, |position, _| {
        let corner = position.as_ivec2() * factor;
        let row = |y| (0..factor).map(|x| clamped(source, corner + ivec2(x, y))).sum::<Vec4>();
        from_channels((0..factor).map(row).sum::<Vec4>() / (factor * factor) as f32)
    });
}

fn blur(inputs: &EffectInputs<'_>, blurred: &mut Picture) {
    const WEIGHTS: [f32; 5] = [1.0, 4.0, 6.0, 4.0, 1.0];
    let source = inputs.picture("source");
    // The last five columns, each already blurred downward.
    let mut columns = [Vec4::ZERO; 5];
    shade(blurred, |position, _| {
        let at = position.as_ivec2();
        for x in if at.x == 0 { -2 } else { at.x + 2 }..at.x + 3 {
            let column =
                (-2..).zip(WEIGHTS).map(|(dy, weight)| weight * clamped(source, ivec2(x, at.y + dy))).sum();
            columns = [columns[1], columns[2], columns[3], columns[4], column];
        }
        from_channels(
            columns.iter().zip(WEIGHTS).map(|(column, weight)| column * weight).sum::<Vec4>() / 256.0,
        )
    });
}

fn add(inputs: &EffectInputs<'_>, sum: &mut Picture) {
    let [scene, near, far] = ["scene", "near", "far"].map(|name| inputs.picture(name));
    let levels = inputs.vec4("levels");
    let mut wide = [Pixel::CLEAR; 64];
    for (y, (row, scene_row)) in sum.rows_mut().zip(scene.rows()).enumerate() {
        for (index, (pixels, own)) in row.chunks_mut(64).zip(scene_row.chunks(64)).enumerate() {
            let start = Vec2::new((64 * index) as f32, y as f32) + 0.5;
            Window::of(near).sample_row(pixels, start / levels.z, Vec2::X / levels.z, true);
            Window::of(far).sample_row(&mut wide[..own.len()], start / levels.w, Vec2::X / levels.w, true);
            for ((pixel, &own), &wide) in pixels.iter_mut().zip(own).zip(&wide) {
                let light = levels.x * channels(*pixel) + levels.y * channels(wide);
                *pixel = Pixel { a: own.a, ..from_channels(channels(own) + light) };
            }
        }
    }
}
