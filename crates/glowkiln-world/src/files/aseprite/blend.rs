//! Aseprite's blend modes, on colours with straight alpha.

use aseprite_loader::binary::blend_mode::BlendMode;
use glam::Vec3;
use glowkiln_paint::Color;

/// `source`, which is not clear, blended onto `below` at an `opacity` above 0 and up to 1.
pub(super) fn blend(mode: BlendMode, below: Color, source: Color, opacity: f32) -> Color {
    let split = |color: Color| {
        let [r, g, b, a] = [color.r, color.g, color.b, color.a].map(|byte| f32::from(byte) / 255.0);
        (Vec3::new(r, g, b), a)
    };
    let ((back, back_alpha), (front, front_alpha)) = (split(below), split(source));
    let front_alpha = front_alpha * opacity;
    // Over a translucent backdrop Aseprite leans further to the blend than CSS does.
    let share = back_alpha + (1.0 - back_alpha) * back_alpha * front_alpha;
    let front = front.lerp(mix(mode, back, front), share);
    let alpha = front_alpha + back_alpha * (1.0 - front_alpha);
    let [r, g, b, a] =
        back.lerp(front, front_alpha / alpha).extend(alpha).to_array().map(|part| (part * 255.0 + 0.5) as u8);
    Color::rgba(r, g, b, a)
}

fn mix(mode: BlendMode, back: Vec3, front: Vec3) -> Vec3 {
    let each = |mix: fn(f32, f32) -> f32| {
        Vec3::new(mix(back.x, front.x), mix(back.y, front.y), mix(back.z, front.z))
    };
    match mode {
        BlendMode::Normal | BlendMode::Unknown(_) => front,
        BlendMode::Multiply => back * front,
        BlendMode::Screen => back + front - back * front,
        BlendMode::Overlay => each(|back, front| hard_light(front, back)),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => each(|back, front| divide(back, 1.0 - front)),
        BlendMode::ColorBurn => each(|back, front| 1.0 - divide(1.0 - back, front)),
        BlendMode::HardLight => each(hard_light),
        BlendMode::SoftLight => each(soft_light),
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2.0 * back * front,
        BlendMode::Hue => with_luminosity(with_saturation(front, back), back),
        BlendMode::Saturation => with_luminosity(with_saturation(back, front), back),
        BlendMode::Color => with_luminosity(front, back),
        BlendMode::Luminosity => with_luminosity(back, front),
        BlendMode::Addition => (back + front).min(Vec3::ONE),
        BlendMode::Subtract => (back - front).max(Vec3::ZERO),
        BlendMode::Divide => each(divide),
    }
}

fn divide(value: f32, by: f32) -> f32 {
    if value == 0.0 { 0.0 } else { (value / by).min(1.0) }
}

fn hard_light(back: f32, front: f32) -> f32 {
    if front < 0.5 { 2.0 * back * front } else { 1.0 - 2.0 * (1.0 - back) * (1.0 - front) }
}

fn soft_light(back: f32, front: f32) -> f32 {
    let lifted = if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
    back + (2.0 * front - 1.0) * if front <= 0.5 { back * (1.0 - back) } else { lifted - back }
}

fn with_saturation(color: Vec3, from: Vec3) -> Vec3 {
    let range = |color: Vec3| color.max_element() - color.min_element();
    if range(color) > 0.0 { (color - color.min_element()) * range(from) / range(color) } else { Vec3::ZERO }
}

fn with_luminosity(color: Vec3, from: Vec3) -> Vec3 {
    let weights = Vec3::new(0.3, 0.59, 0.11);
    let (light, tone) = (from.dot(weights), color - color.dot(weights));
    // The tone shrinks until every channel fits. `min` passes over the NaN of a grey.
    let fit = (light / tone.min_element().abs()).min((1.0 - light) / tone.max_element().abs()).min(1.0);
    light + tone * fit
}
