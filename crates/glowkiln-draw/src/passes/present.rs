//! Scaling the scene, and UI that was kept apart from it, up to the screen.

use glam::Vec2;
use glowkiln_paint::{Picture, Pixel};

use crate::frame::sampling::{sample, shade};
use crate::{EffectInputs, Shader};

pub(super) static PRESENT: Shader = Shader::new("present.glsl", include_str!("../../shaders/present.glsl"));
/// With no UI apart, half the reads of a pass that covers every pixel of the screen.
pub(super) static PRESENT_SCENE: Shader =
    Shader::new("present_scene.glsl", include_str!("../../shaders/present_scene.glsl"));

/// Sharp bilinear: a screen pixel is blended only if an edge between two of the game's runs through it.
#[inline]
fn sharp(picture: &Picture, position: Vec2, scale: f32) -> Pixel {
    let at = position / scale;
    let edge = (at + 0.5).floor();
    sample(picture, edge + ((at - edge) * scale).clamp(Vec2::splat(-0.5), Vec2::splat(0.5)))
}

/// Also stands in for a game's own way of presenting.
pub(super) fn twin(inputs: &EffectInputs<'_>, screen: &mut Picture) {
    let (scene, ui) = (inputs.picture("scene"), inputs.picture("ui"));
    let (scale, slide) = (inputs.float("present_scale"), inputs.vec2("present_slide"));
    if scale.fract() != 0.0 {
        return shade(screen, |at, _| sharp(ui, at, scale).over(sharp(scene, at - slide, scale)));
    }
    let (scale, slide, has_ui) = (scale as i32, slide.as_ivec2(), ui.size() == scene.size());
    let (width, last) = (scene.width() as usize, scene.size().as_ivec2() - 1);
    let row_start = |y: i32| (y / scale).clamp(0, last.y) as usize * width;
    let column = |x: i32| (x / scale).clamp(0, last.x) as usize;
    let screen_width = screen.width() as usize;
    let mut previous = None;
    for y in 0..screen.height() as usize {
        let starts = (row_start(y as i32 - slide.y), row_start(y as i32));
        if previous.replace(starts) == Some(starts) {
            screen.pixels_mut().copy_within((y - 1) * screen_width..y * screen_width, y * screen_width);
            continue;
        }
        for (x, pixel) in (0..).zip(&mut screen.pixels_mut()[y * screen_width..][..screen_width]) {
            let below = scene.pixels()[starts.0 + column(x - slide.x)];
            *pixel = if has_ui { ui.pixels()[starts.1 + column(x)].over(below) } else { below };
        }
    }
}
