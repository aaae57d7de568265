//! The first instants of a hit or a shot.

use glowkiln_paint::{Vec2, vec2};

use super::envelope;
use crate::{Area, Canvas, Ease, Inputs, Param, Shade, heading};

const RADIUS: Param = Param::number("radius", 0.88, 0.05, 2.0, "How far it gets from the centre.");

templates! {
    /// A ring that races outward, thinning as it goes.
    SHOCKWAVE = "shockwave", Impact, Burst, shockwave, [
        RADIUS,
        Param::number("width", 0.3, 0.02, 1.0, "How far its wake trails behind."),
        Param::number("streaks", 0.5, 0.0, 1.0, "How torn the wake is."),
        Param::SEED,
    ];
    /// A gun's flash, from a muzzle near the left edge towards the right.
    MUZZLE_FLASH = "muzzleFlash", Impact, Burst, muzzle_flash, [
        Param::number("length", 1.6, 0.2, 3.0, "How long the main jet is."),
        Param::number("width", 0.26, 0.02, 0.8, "Its radius."),
        Param::whole("petals", 2, 0, 4, "How many smaller jets there are on each side."),
        Param::SEED,
    ];
    /// A blade's sweep, clockwise through the right of the tile.
    SLASH = "slash", Impact, Burst, slash, [
        RADIUS,
        Param::number("width", 0.36, 0.02, 1.0, "How thick it is at most."),
        Param::number("sweep", 220.0, 20.0, 340.0, "The angle that it covers."),
        Param::SEED,
    ];
    /// Spikes that fly out of a blow, as in a comic.
    HIT = "hit", Impact, Burst, hit, [
        RADIUS,
        Param::whole("spikes", 9, 2, 32, "How many there are."),
        Param::number("width", 0.1, 0.01, 0.4, "The radius of the thickest."),
        Param::SEED,
    ];
}

fn shockwave(inputs: &Inputs, canvas: &mut Canvas) {
    let [reach, width, streaks] = inputs.all(["radius", "width", "streaks"]);
    let (noise, age) = (inputs.noise(), inputs.time());
    let radius = reach * (Ease::Out.apply(age) * 0.8 + age * 0.2);
    let (strength, front) = (envelope(age, 0.03, 0.7), canvas.pixel() * 1.5 + 0.01);
    let wake = width * (1.0 - age * 0.7);
    canvas.paint(Area::ring(radius - wake * 1.6, radius + front), |at| {
        let behind = radius - at.length();
        let torn = noise.at(at.turns() * 4.0, behind * 0.15 + age * 0.1).clamp(-0.8, 0.6) * streaks;
        let left = (1.0 - behind.max(0.0) / ((torn + 1.0) * wake)).max(0.0).squared();
        let cover = (left * 1.4).min(1.0) * behind.smoothstep(-front, 0.0) * strength;
        Shade::new((left * 0.7 + 0.3) * (1.0 - age * 0.35), cover)
    });
}

fn muzzle_flash(inputs: &Inputs, canvas: &mut Canvas) {
    let [length, width, petals] = inputs.all(["length", "width", "petals"]);
    let (noise, age) = (inputs.noise(), inputs.time());
    let (muzzle, grown) = (vec2(-length / 2.0, 0.0), 0.6 + Ease::Out.apply(age * 1.5) * 0.4);
    let (strength, burnt) = (envelope(age, 0.03, 0.3), age * age * 0.9);
    for petal in -(petals as i32)..=petals as i32 {
        let mut rng = inputs.rng(petal as u32);
        let side = petal as f32 / petals.max(1.0);
        let axis = heading(side * 0.19 + rng.range(-0.01..0.01) * side);
        let size = if petal == 0 { 1.0 } else { (0.58 - side.abs() * 0.24) * rng.range(0.85..1.1) };
        let (long, wide) = (length * size * grown, width * (0.15 + size * 0.85) * grown);
        canvas.brighten(Area::segment(muzzle, muzzle + axis * long, wide * 1.5), |at| {
            let at = (at - muzzle).along(axis);
            let part = (at.x / long).saturate();
            let girth = part.sqrt() * (1.0 - part) * 2.6;
            let rags =
                noise.at(part * 0.35 - age * 0.3 + side, at.y * 1.1).min(0.8) * (0.25 + part * 0.4) * girth;
            let fuel = girth + rags - at.y.abs() / wide - burnt * (1.3 - part * 0.6);
            Shade::new(fuel * 0.9 + 0.42 - part * 0.25, (fuel * 7.0).min(1.0) * strength)
        });
    }
}

fn slash(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, width, sweep] = inputs.all(["radius", "width", "sweep"]);
    let (noise, age, pixel) = (inputs.noise(), inputs.time(), canvas.pixel());
    let (head, tail) = (Ease::Out.apply(age * 1.8), Ease::InOut.apply(age) * 0.8);
    let (strength, thick) = (envelope(age, 0.03, 0.4), width * (1.0 - age * age * 0.7));
    canvas.paint(Area::ring(radius - thick * 1.5 - pixel, radius + pixel), |at| {
        let swept = at.turns() * (360.0 / sweep) + 0.5;
        let part = ((swept - tail) / (head - tail).max(1e-3)).saturate();
        let girth = part * (1.0 - part.squared().squared()) * 1.87;
        let depth = radius - at.length();
        let streaks = noise.at(swept * 0.12, depth * 1.6).clamp(-1.0, 1.0);
        let inner = girth * thick * (1.0 + streaks * (0.2 + age * 0.25));
        let left = (1.0 - depth / inner.max(1e-4)).saturate();
        let edge = (-depth).inside(pixel) * (inner / pixel).min(1.0);
        Shade::new(
            left * 0.75 + part * 0.3 + streaks * 0.12 - age * 0.2,
            (left * 2.5).min(1.0) * edge * strength,
        )
    });
}

fn hit(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, spikes, width] = inputs.all(["radius", "spikes", "width"]);
    let (age, pixel) = (inputs.time(), canvas.pixel());
    let strength = envelope(age, 0.03, 0.2);
    for spike in 0..spikes as u32 {
        let mut rng = inputs.rng(spike);
        let axis: Vec2 = heading((spike as f32 + rng.range(0.0..0.7)) / spikes);
        let size = if spike % 2 == 0 { rng.range(0.8..1.0) } else { rng.range(0.45..0.7) };
        let tip = radius * size * (0.35 + Ease::Out.apply(age * 1.3) * 0.65);
        let root = tip * (Ease::InOut.apply(age) * 1.05 - 0.1);
        let wide = width * size * (1.0 - age * 0.85);
        canvas.brighten(Area::segment(axis * root, axis * tip, wide + pixel), |at| {
            let at = at.along(axis);
            let part = (at.x - root) / (tip - root);
            let girth = (part / 0.3).min((1.0 - part) / 0.7).max(0.0) * wide;
            let cover = (at.y.abs() - girth).inside(pixel) * (girth / pixel).min(1.0) * strength;
            Shade::new(0.5 + (girth - at.y.abs()) / wide * 0.9 - age * 0.15, cover)
        });
    }
}
