//! Bending what has been drawn: row by row, or by a map.

use glam::{Vec2, Vec4, Vec4Swizzles, uvec2, vec2, vec4};
use glowkiln_draw::{Context, EffectInputs, Phase, Shader};
use glowkiln_paint::{Picture, Rect, bayer};

use crate::anchor::{Anchor, anchored, start_from_scene};
use crate::cells::nearest_pixel;
use crate::noise::two_noises;
use crate::wave::{phase, wave};

static ROWS: Shader = Shader::new("refract_rows.glsl", include_str!("../../shaders/refract_rows.glsl"))
    .with_library(concat!(
        include_str!("../../shaders/anchor.glsl"),
        include_str!("../../shaders/ripple.glsl")
    ))
    .with_twin(refract_rows);
static DISPLACE: Shader = Shader::new("displace.glsl", include_str!("../../shaders/displace.glsl"))
    .with_library(include_str!("../../shaders/anchor.glsl"))
    .with_twin(displace);

/// Waves that slide each row sideways by whole units, so that no new colour appears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ripple {
    /// The furthest that a row moves.
    pub amplitude: f32,
    /// The rows from one crest to the next.
    pub wavelength: f32,
    /// Waves a second.
    pub speed: f32,
}

impl Ripple {
    /// Slow and broad.
    pub const WATER: Self = Self { amplitude: 2.0, wavelength: 11.0, speed: 0.45 };
    /// Slight and quick.
    pub const HEAT: Self = Self { amplitude: 1.1, wavelength: 7.0, speed: 1.7 };

    /// Wobbles the scene within `area`, as if it lay under water.
    pub fn refract(self, ctx: &mut Context, area: Rect) {
        self.run(ctx, area, false);
    }

    /// Shimmers the scene within `area`, most at the bottom, as hot air does.
    pub fn haze(self, ctx: &mut Context, area: Rect) {
        self.run(ctx, area, true);
    }

    fn run(self, ctx: &mut Context, area: Rect, rises: bool) {
        if area.overlaps(ctx.visible()) {
            let ripple = self.uniform(ctx);
            anchored(ctx, Phase::Light, &ROWS, area).set("ripple", ripple).set("rises", rises);
        }
    }

    pub(super) fn uniform(self, ctx: &Context) -> Vec4 {
        let [first, second] = [1.0, 1.3].map(|pace| phase(ctx.moment().time, self.speed * pace));
        vec4(self.amplitude, 1.0 / self.wavelength.max(1.0), first, second)
    }
}

/// The twin of `ripple.glsl`, for the row that is `depth` into the area.
pub(super) fn row_shift(ripple: Vec4, depth: f32, share: f32) -> f32 {
    let turns = depth * ripple.y;
    (ripple.x * share * (0.7 * wave(turns + ripple.z) + 0.4 * wave(turns * 2.375 - ripple.w)) + 0.5).floor()
}

fn refract_rows(inputs: &EffectInputs<'_>, picture: &mut Picture) {
    let (anchor, scene) = (Anchor::new(inputs), inputs.picture("scene"));
    let (ripple, rises, area) = (inputs.vec4("ripple"), inputs.int("rises") == 1, anchor.area);
    start_from_scene(inputs, picture);
    anchor.shade(picture, |row| {
        let share = if rises { 0.4 + 0.6 * (row - area.y) / (area.w - area.y) } else { 1.0 };
        let shift = row_shift(ripple, row - area.y, share);
        let margin = if rises { 6.0 * bayer(0, row as i32) } else { 0.0 };
        move |pixel, at, cell: Vec2| {
            if (cell.x - area.x).min(area.z - 1.0 - cell.x) < margin {
                return pixel;
            }
            anchor.read_moved(scene, at, vec2((cell.x + shift).max(area.x).min(area.z - 1.0) - cell.x, 0.0))
        }
    });
}

/// Refraction by a repeating map, which moves each pixel its own way by whole units.
#[derive(Clone, Debug)]
pub struct Displacement {
    /// The furthest that a pixel moves.
    pub strength: f32,
    /// How fast the map slides, in units a second. A second copy slides across it, so that the pattern churns.
    pub velocity: Vec2,
    map: Picture,
}

impl Displacement {
    /// Gentle swells.
    pub fn new(seed: u32) -> Self {
        Self::from_map(two_noises(seed, uvec2(64, 64), uvec2(4, 6), 1))
    }

    /// Uses an opaque picture: red above 128 reads from further right, and green from further down.
    pub fn from_map(map: Picture) -> Self {
        Self { strength: 4.0, velocity: vec2(9.0, 4.0), map }
    }

    /// Bends the scene within `area`.
    pub fn refract(&self, ctx: &mut Context, area: Rect) {
        if area.overlaps(ctx.visible()) {
            let size = self.map.size().as_vec2();
            let slid = |velocity: Vec2| {
                (Vec2::from((velocity / size).to_array().map(|pace| phase(ctx.moment().time, pace))) * size)
                    .floor()
            };
            let drift = Vec4::from((slid(self.velocity), slid(self.velocity.perp())));
            let effect = anchored(ctx, Phase::Light, &DISPLACE, area);
            effect.set("map", &self.map).set("drift", drift).set("strength", self.strength);
        }
    }
}

fn displace(inputs: &EffectInputs<'_>, picture: &mut Picture) {
    let (anchor, scene, map) = (Anchor::new(inputs), inputs.picture("scene"), inputs.picture("map"));
    let (drift, strength, area) = (inputs.vec4("drift"), inputs.float("strength"), anchor.area);
    let push = |at: Vec2| {
        let texel = nearest_pixel(map, at.as_ivec2().rem_euclid(map.size().as_ivec2()));
        vec2(texel.r.into(), texel.g.into()) - 128.0
    };
    start_from_scene(inputs, picture);
    anchor.shade(picture, |_| {
        |_, at, cell: Vec2| {
            let shift =
                ((push(cell - drift.xy()) + push(cell - drift.zw())) * strength / 254.0 + 0.5).floor();
            anchor.read_moved(scene, at, (cell + shift).max(area.xy()).min(area.zw() - 1.0) - cell)
        }
    });
}
