//! Light with no body.

use glowkiln_paint::vec2;

use crate::{Area, Canvas, Inputs, Param, Shade, heading};

const RADIUS: Param = Param::number("radius", 0.9, 0.0, 2.0, "How far the light reaches.");
const INTENSITY: Param = Param::number("intensity", 1.0, 0.0, 4.0, "How bright it is.");

templates! {
    /// A soft ball of light.
    GLOW = "glow", Glow, Cycle, glow, [
        RADIUS, INTENSITY, Param::number("pulse", 0.0, 0.0, 1.0, "How much it dims in each cycle."),
    ];
    /// A glint with thin spikes.
    FLARE = "flare", Glow, Still, flare, [
        Param::whole("spikes", 4, 1, 16, "How many spikes it has."),
        Param::number("width", 0.1, 0.01, 0.6, "How thick they are at the centre."),
        RADIUS, INTENSITY,
    ];
    /// Shimmering shafts of light from the centre.
    RAYS = "rays", Glow, Cycle, rays, [
        Param::whole("count", 12, 2, 48, "How many shafts there are."),
        Param::number("sharpness", 0.5, 0.0, 1.0, "How narrow they are."),
        Param::number("shimmer", 0.6, 0.0, 1.0, "How much their lengths vary."),
        RADIUS, INTENSITY, Param::SEED,
    ];
    /// A column of light that streams up from a disc on the ground.
    PILLAR = "pillar", Glow, Cycle, pillar, [
        Param::number("width", 0.5, 0.02, 1.0, "Its radius."),
        Param::number("height", 1.6, 0.1, 3.0, "Its height; the tile's is 2."),
        INTENSITY, Param::SEED,
    ];
}

fn glow(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, intensity, pulse] = inputs.all(["radius", "intensity", "pulse"]);
    let strength = intensity * (1.0 - pulse * (0.5 - heading(inputs.time()).x / 2.0));
    canvas.paint(Area::disc(radius), |at| {
        let near = (1.0 - at.length() / radius.max(1e-3)).max(0.0);
        Shade::new(near * near * strength * 0.85 + near * 0.15, near * near * (strength * 1.6))
    });
}

fn flare(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, intensity, spikes, width] = inputs.all(["radius", "intensity", "spikes", "width"]);
    let (radius, pixel) = (radius.max(1e-3), canvas.pixel());
    canvas.paint(Area::disc(radius), |at| {
        let distance = at.length();
        let left = (1.0 - distance / radius).max(0.0);
        let off_spike = (at.turns() * spikes).wrap().abs() * distance * (std::f32::consts::TAU / spikes);
        let spike = (1.0 - off_spike / (left.squared() * width + pixel)).max(0.0) * left.sqrt();
        Shade::light((spike * (left * 0.6 + 0.4) + distance.falloff(radius * 0.6) * 0.7) * intensity)
    });
}

fn rays(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, intensity, count, sharpness, shimmer] =
        inputs.all(["radius", "intensity", "count", "sharpness", "shimmer"]);
    let (noise, radius, phase) = (inputs.noise(), radius.max(1e-3), heading(inputs.time()));
    canvas.paint(Area::disc(radius), |at| {
        let (turns, out) = (at.turns() * count, at.length() / radius);
        let shaft = turns.round();
        let shaft = shaft - (shaft / count + 0.001).floor() * count;
        let luck = noise.at(shaft * 0.173 + phase.x * 0.07, shaft * 0.291 + phase.y * 0.07);
        let length = 1.0 - (0.4 - luck * 0.7).clamp(0.0, 0.8) * shimmer;
        let across = turns.wrap().abs().smoothstep(0.5 - sharpness * 0.35, 0.0);
        let along = (1.0 - out / length).max(0.0);
        Shade::light((across * along * 0.75 + out.falloff(0.7) * 0.5) * intensity)
    });
}

fn pillar(inputs: &Inputs, canvas: &mut Canvas) {
    let [width, height, intensity] = inputs.all(["width", "height", "intensity"]);
    let (noise, time, blur) = (inputs.noise(), inputs.time(), canvas.pixel() * 2.0 + 0.03);
    let squash = (width * 0.35).min(height / 3.0);
    canvas.paint(Area::rect(vec2(width, height / 2.0)), |at| {
        let across = at.x / width;
        let facing = (1.0 - across.squared()).sqrt();
        let above = height / 2.0 - squash * (1.0 - facing) - at.y;
        let up = above / (height - squash);
        let streaks = noise.at(across * 0.6, at.y * 0.06 + time) * 0.3
            + noise.at(across * 0.3 + 0.5, at.y * 0.15 + time) * 0.3;
        let wall = (1.0 - up).saturate() * (1.0 - up * 0.7 + streaks).max(0.0) * (1.0 - facing * 0.45);
        Shade::light(
            wall * above.smoothstep(0.0, blur) * at.x.abs().smoothstep(width, width - blur) * intensity,
        )
    });
}
