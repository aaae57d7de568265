//! Small pictures that most games need. Sizes are in game units.
//!
//! White stamps take their colour from a sprite's tint. Those that point, point along the x axis, so a
//! sprite turned by its velocity's angle flies forward.

mod sky;

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};
pub use sky::{StarField, fog, star_field};

use crate::{Color, Gradient, Path, Rect, Rng, Shape};

/// A white disc.
pub fn circle(radius: f32) -> Shape {
    Shape::circle(radius).fill(Color::WHITE)
}

/// White light that fades smoothly to nothing at `radius`.
pub fn soft_glow(radius: f32) -> Shape {
    Shape::circle(radius).fill(falloff(Color::WHITE, radius, 3))
}

/// A white square, for sparks and confetti.
pub fn particle_square(side: f32) -> Shape {
    Shape::rect(Rect::centered(Vec2::ZERO, Vec2::splat(side))).fill(Color::WHITE)
}

/// A white sparkle with four points.
pub fn star(radius: f32) -> Shape {
    let tips = [Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X].map(|tip| tip * radius);
    let sides = tips
        .iter()
        .fold(Path::new().move_to(tips[3]), |path, &tip| path.quadratic_to((tip - tip.perp()) * 0.08, tip));
    Shape::new(sides.close()).fill(Color::WHITE)
}

/// A white ring, with `radius` to the middle of its line.
pub fn ring(radius: f32, width: f32) -> Shape {
    Shape::circle(radius).stroke(Color::WHITE, width)
}

/// A white triangle with a notched tail.
pub fn missile(length: f32) -> Shape {
    let corners = [vec2(0.5, 0.0), vec2(-0.5, 0.32), vec2(-0.3, 0.0), vec2(-0.5, -0.32)];
    Shape::polygon(&corners.map(|corner| corner * length)).fill(Color::WHITE)
}

/// White light with a hot, solid middle.
pub fn bullet_glow(radius: f32) -> Shape {
    let core = Gradient::radial(Vec2::ZERO, radius)
        .stop(0.22, Color::WHITE)
        .stop(0.36, Color::WHITE.with_alpha(0.0));
    soft_glow(radius).fill(core)
}

/// A glowing bolt of any colour, with a white core and a tail that fades.
pub fn neon_bullet(color: Color, length: f32) -> [Shape; 2] {
    let bolt = |color: Color| {
        Gradient::linear((-0.5 * length, 0.0), (0.1 * length, 0.0))
            .stop(0.0, color.with_alpha(0.0))
            .stop(1.0, color)
    };
    let drop = |radius: f32| {
        let path = Path::new().move_to((-0.5, 0.0)).arc((0.34, 0.0), radius, -TAU / 4.0, TAU / 4.0).close();
        Shape::new(path.transformed(Affine2::from_scale(Vec2::splat(length))))
    };
    [drop(0.16).fill(bolt(color)).glow(0.24 * length), drop(0.08).fill(bolt(Color::WHITE))]
}

/// A jagged piece of wreckage, grey with a white edge. Each seed gives its own, always the same.
pub fn shard(seed: u64, radius: f32) -> Shape {
    let mut rng = Rng::new(seed);
    let count = 3 + rng.below(3);
    let squash = vec2(radius, radius * rng.range(0.5..0.85));
    let mut corner = |index: u32| {
        let angle = (index as f32 + rng.range(-0.25..0.25)) / count as f32 * TAU;
        Vec2::from_angle(angle) * squash * if index == 0 { 1.0 } else { rng.range(0.55..1.0) }
    };
    let facets =
        Gradient::linear(-squash, squash).stop(0.5, Color::hex(0xd0d0d0)).stop(0.5, Color::hex(0x808080));
    Shape::polygon(&(0..count).map(&mut corner).collect::<Vec<_>>())
        .fill(facets)
        .stroke(Color::WHITE, radius * 0.12)
        .pivot(Vec2::ZERO)
}

/// A green pickup: a glow to twice `radius`, a black rim, a green disc and a white-hot core.
pub fn xp_orb(radius: f32) -> [Shape; 4] {
    const GREEN: Color = Color::hex(0x35f27a);
    let disc = Gradient::radial(Vec2::ZERO, radius).stop(0.3, GREEN).stop(0.8, Color::hex(0x12b552));
    let core = Gradient::radial(Vec2::ZERO, radius)
        .stop(0.25, Color::WHITE)
        .stop(0.55, Color::WHITE.with_alpha(0.0));
    [
        Shape::circle(2.0 * radius).fill(falloff(GREEN, 2.0 * radius, 2)),
        Shape::circle(radius).fill(Color::BLACK),
        Shape::circle(0.8 * radius).fill(disc),
        Shape::circle(0.55 * radius).fill(core),
    ]
}

/// A bell of light, narrower for a higher `power`, that reaches nothing with no visible rim.
fn falloff(color: Color, radius: f32, power: u8) -> Gradient {
    (0..=16).fold(Gradient::radial(Vec2::ZERO, radius), |gradient, step| {
        let offset = step as f32 / 16.0;
        let left = (1.0 - offset) * (1.0 + 0.6 * offset);
        gradient.stop(offset, color.with_alpha((0..power).map(|_| left).product()))
    })
}
