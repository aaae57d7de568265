//! Fire and smoke, built from billows that swell and are eaten away.

use glowkiln_paint::{Vec2, vec2};

use super::{envelope, fract};
use crate::{Area, Canvas, Ease, Inputs, Noise, Param, Shade, heading};

const BILLOWS: Param = Param::whole("billows", 14, 1, 64, "How many billows make it up.");
const SOFTNESS: Param = Param::number("softness", 0.15, 0.0, 1.0, "How blurred their edges are.");
const ROUGHNESS: Param = Param::number("roughness", 0.5, 0.0, 1.0, "How ragged they are.");

templates! {
    /// A fireball that swells, cools and breaks up. The palette's first third is its smoke.
    EXPLOSION = "explosion", Impact, Burst, explosion, [
        Param::number("radius", 0.78, 0.05, 2.0, "How far it gets from the centre."),
        Param::number("rise", 0.1, -1.0, 1.0, "How far its smoke climbs."),
        BILLOWS, SOFTNESS, ROUGHNESS, Param::SEED,
    ];
    /// One puff of dust, thrown outward.
    PUFF = "puff", Impact, Burst, puff, [
        Param::number("radius", 0.8, 0.05, 2.0, "How far it gets from the centre."),
        Param::number("size", 0.3, 0.02, 1.0, "The radius of the largest billow."),
        Param::number("flatten", 0.0, 0.0, 1.0, "How much it keeps to the ground."),
        BILLOWS, SOFTNESS, ROUGHNESS, Param::SEED,
    ];
    /// A plume that rises without end.
    SMOKE = "smoke", Impact, Cycle, smoke, [
        Param::number("height", 1.35, 0.0, 3.0, "How far it climbs; the tile's height is 2."),
        Param::number("size", 0.36, 0.02, 1.0, "The radius of the largest billow."),
        Param::number("spread", 0.25, 0.0, 1.0, "How far it strays to each side."),
        Param::number("wind", 0.1, -1.0, 1.0, "How far it is blown to the right."),
        BILLOWS, SOFTNESS, ROUGHNESS, Param::SEED,
    ];
}

/// What the billows of one cloud share.
struct Cloud {
    noise: Noise,
    softness: f32,
    roughness: f32,
}

struct Billow {
    center: Vec2,
    radius: f32,
    /// Where its texture is in the noise.
    grain: Vec2,
    /// How much of it is eaten away, from 0 to 1.
    decay: f32,
    /// Its tone in shadow, and what full light adds.
    tones: (f32, f32),
    /// What fire adds to the tone in its middle.
    fire: f32,
    opacity: f32,
}

impl Cloud {
    fn new(inputs: &Inputs) -> Self {
        Self { noise: inputs.noise(), softness: inputs.get("softness"), roughness: inputs.get("roughness") }
    }

    fn draw(&self, canvas: &mut Canvas, billow: Billow) {
        let Billow { center, radius, grain, decay, tones, fire, opacity } = billow;
        if radius < 1e-3 || opacity <= 0.0 {
            return;
        }
        let sharpness = 1.0 / (self.softness + canvas.pixel() * 2.0 / radius);
        let bite = self.roughness * 0.5 + decay * 0.5;
        canvas.paint(Area::disc(radius).at(center), |at| {
            let at = (at - center) * (1.0 / radius);
            let lumps = self.noise.at(at.x * 0.24 + grain.x, at.y * 0.24 + grain.y);
            let dome = 1.0 - at.length_squared();
            let body = (dome + (lumps - 0.5) * bite - decay * 1.05).min(dome);
            let lit =
                (at.dot(vec2(-0.25, -0.4)) + dome * 0.3 + lumps * (self.roughness * 0.5) + 0.35).saturate();
            let flames = (body * 0.75 + lumps * 0.3 + 0.35).max(0.0);
            Shade::new(lit * tones.1 + tones.0 + flames * fire, (body * sharpness).min(1.0) * opacity)
        });
    }
}

fn explosion(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, rise, count] = inputs.all(["radius", "rise", "billows"]);
    let (cloud, time) = (Cloud::new(inputs), inputs.time());
    for index in 0..count as u32 {
        let mut rng = inputs.rng(index);
        // From the outside in, so that the hottest billows are in front.
        let out = (1.0 - (index + 1) as f32 / count).sqrt();
        let age = (time / rng.range(0.88..1.0)).min(1.0);
        let swell = Ease::Out.apply(age * 2.6) * 0.75 + age * 0.25;
        let place =
            heading(index as f32 * 0.382 + rng.range(0.0..0.12)) * out * radius * rng.range(0.55..0.8);
        let heat = (1.0 - age * (1.2 + out * rng.range(0.1..1.0))).max(0.0);
        let billow = Billow {
            center: place * swell - Vec2::Y * rise * age * age,
            radius: radius * (0.68 - out * 0.26) * rng.range(0.8..1.1) * (0.25 + swell * 0.75),
            grain: vec2(rng.f32(), rng.f32() + age * 0.12),
            decay: Ease::InOut.apply((age - 0.4) / 0.6) * 0.8,
            tones: (0.02, 0.28),
            fire: heat * (1.15 - out * 0.25),
            opacity: envelope(age, 0.02, 0.25),
        };
        cloud.draw(canvas, billow);
    }
}

fn puff(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, size, flatten, count] = inputs.all(["radius", "size", "flatten", "billows"]);
    let (cloud, time) = (Cloud::new(inputs), inputs.time());
    for index in 0..count as u32 {
        let mut rng = inputs.rng(index);
        let age = (time / rng.range(0.7..1.0)).min(1.0);
        let (swell, size) = (Ease::Out.apply(age * 1.2), size * rng.range(0.6..1.0));
        // From the back to the front, left and right by turns.
        let side = if index % 2 == 0 { 0.5 } else { -0.5 };
        let direction = heading((index as f32 + rng.f32()) / count * side - 0.25) * vec2(1.0, 1.0 - flatten);
        let billow = Billow {
            center: direction * (radius - size).max(0.0) * rng.range(0.55..1.0) * swell
                - Vec2::Y * age * flatten * 0.2,
            radius: size * (0.4 + Ease::Out.apply(age * 3.0) * 0.6),
            grain: vec2(rng.f32(), rng.f32() + age * 0.1),
            decay: age * age * 0.95,
            tones: (0.15, 0.95),
            fire: 0.0,
            opacity: envelope(age, 0.03, 0.2),
        };
        cloud.draw(canvas, billow);
    }
}

fn smoke(inputs: &Inputs, canvas: &mut Canvas) {
    let [height, size, spread, wind, count] = inputs.all(["height", "size", "spread", "wind", "billows"]);
    let (cloud, born) = (Cloud::new(inputs), inputs.time() * count);
    // The oldest first, so that the order does not change as one is reborn.
    for rank in (0..count as u32).rev() {
        let mut rng = inputs.rng((born as u32 + count as u32 - rank) % count as u32);
        let age = (rank as f32 + fract(born)) / count;
        let stray = rng.range(-1.0..1.0) * spread * age + wind * age * age;
        let billow = Billow {
            center: vec2(stray, height * (0.55 - age)),
            radius: size * rng.range(0.75..1.0) * (0.25 + Ease::Out.apply(age) * 0.45 + age * 0.45),
            grain: vec2(rng.f32(), rng.f32() + age * 0.15),
            decay: Ease::In.apply(age) * 0.8,
            tones: (0.05 + age * 0.2, 0.8),
            fire: 0.0,
            opacity: envelope(age, 0.08, 0.5),
        };
        cloud.draw(canvas, billow);
    }
}
