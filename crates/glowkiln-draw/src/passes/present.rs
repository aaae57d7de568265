//! Scaling the scene, and UI that was kept apart from it, up to the screen.

use glam::Vec2;
use glowkiln_paint::rows::{Four, Window, by_fours, columns};
use glowkiln_paint::{Picture, Pixel};
use wide::f32x4;

use crate::{EffectInputs, Shader};

pub(super) static PRESENT: Shader =
    Shader::new("present.glsl", include_str!("../../shaders/present.glsl")).with_twin(twin);
/// With no UI apart, half the reads of a pass that covers every pixel of the screen.
pub(super) static PRESENT_SCENE: Shader =
    Shader::new("present_scene.glsl", include_str!("../../shaders/present_scene.glsl")).with_twin(twin);

/// Sharp bilinear: a screen pixel is blended only if an edge between two of the game's runs through it.
#[inline(always)]
fn sharpened(position: f32x4, scale: f32) -> f32x4 {
    let at = position / scale;
    let edge = (at + 0.5).floor();
    edge + ((at - edge) * scale).fast_max(f32x4::splat(-0.5)).fast_min(f32x4::splat(0.5))
}

/// Also stands in for a game's own way of presenting.
pub(super) fn twin(inputs: &EffectInputs<'_>, screen: &mut Picture) {
    let (scene, ui) = (inputs.picture("scene"), inputs.picture("ui"));
    let (scale, slide) = (inputs.float("present_scale"), inputs.vec2("present_slide"));
    let layers = [(scene, slide), (ui, Vec2::ZERO)];
    let layers = &layers[..if ui.size() == scene.size() { 2 } else { 1 }];
    let (width, mut previous) = (screen.width() as usize, None);
    for y in 0..screen.height() as usize {
        let slides = f32x4::from_array([slide.y, 0.0, 0.0, 0.0]);
        let lines = sharpened(f32x4::splat(y as f32 + 0.5) - slides, scale).to_array();
        let (above, row) = screen.pixels_mut()[..(y + 1) * width].split_at_mut(y * width);
        if previous.replace(lines) == Some(lines) {
            row.copy_from_slice(&above[(y - 1) * width..]);
            continue;
        }
        row.fill(Pixel::CLEAR);
        for (&(picture, slide), line) in layers.iter().zip(lines) {
            by_fours(row, |below, index| {
                let x = sharpened(columns(index) + (0.5 - slide.x), scale);
                let pixels = Window::of(picture).sample(x, f32x4::splat(line), scale.fract() != 0.0);
                Four::new(pixels).over(Four::new(below)).pixels()
            });
        }
    }
}
