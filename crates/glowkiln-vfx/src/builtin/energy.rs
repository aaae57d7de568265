//! Steady fields of force.

use glowkiln_paint::vec2;

use super::fills::honeycomb;
use crate::{Area, Canvas, Inputs, Param, Points, Shade, heading};

const RADIUS: Param = Param::number("radius", 0.7, 0.05, 1.5, "How far its rim is from the centre.");

templates! {
    /// A beam that streams to the right. Where it is longer than the tile, tiles join up end to end.
    BEAM = "beam", Energy, Cycle, beam, [
        Param::number("width", 0.16, 0.01, 0.6, "The radius of its core."),
        Param::number("length", 4.0, 0.0, 4.0, "How long it is; the tile's width is 2."),
        Param::number("glow", 0.45, 0.0, 1.0, "How far light spreads from it."),
        Param::number("turbulence", 0.5, 0.0, 1.0, "How ragged it is."),
        Param::number("coil", 0.6, 0.0, 1.0, "How bright the strands that wind round it are."),
        Param::SEED,
    ];
    /// A whirlpool with a burning rim. With the `alpha` blend, its middle hides what is behind it.
    PORTAL = "portal", Energy, Cycle, portal, [
        RADIUS,
        Param::number("rim", 0.22, 0.02, 0.6, "How thick the rim is."),
        Param::number("twist", 0.7, -3.0, 3.0, "The turns that its streaks make on the way in."),
        Param::number("turbulence", 0.5, 0.0, 1.0, "How ragged the rim is."),
        Param::SEED,
    ];
    /// A bubble of hexagons with a bright rim.
    SHIELD = "shield", Energy, Cycle, shield, [
        RADIUS,
        Param::number("cells", 6.0, 2.0, 24.0, "How many hexagons cross it."),
        Param::number("grid", 0.6, 0.0, 1.0, "How bright they are."),
        Param::number("glow", 0.18, 0.01, 0.6, "How far light spreads from the rim."),
    ];
    /// A ring of fire that streams outward, like the sun's.
    CORONA = "corona", Energy, Cycle, corona, [
        Param::number("radius", 0.45, 0.0, 1.2, "Where the flames start."),
        Param::number("height", 0.45, 0.02, 1.0, "How far they reach."),
        Param::whole("tongues", 3, 1, 8, "How fine they are."),
        Param::SEED,
    ];
}

fn beam(inputs: &Inputs, canvas: &mut Canvas) {
    let [width, length, glow, turbulence, coil] =
        inputs.all(["width", "length", "glow", "turbulence", "coil"]);
    let (noise, time, pixel) = (inputs.noise(), inputs.time(), canvas.pixel());
    let (swing, thread) = (width * 1.9, width * 0.3 + pixel);
    let reach = (width * 1.5 + glow).max(swing + thread) + pixel;
    canvas.paint(Area::rect(vec2(length / 2.0 + reach, reach)), |at| {
        let beyond = (at.x.abs() - length / 2.0).max(0.0);
        let streaks = noise.at(at.x * 0.5 - time, at.y * (0.22 / width));
        let distance = Points::new(beyond, at.y).length();
        let edge = (streaks * (turbulence * 0.6)).clamp(-0.5, 0.5) * width + width;
        let core = (1.0 - (distance / edge).squared()).max(0.0);
        let halo = (distance - edge).falloff(glow) * (glow * 20.0).min(0.45);
        let turn = at.x - time * 2.0;
        let strand = |side: f32| {
            (at.y - turn.sin_turns() * (swing * side)).abs().smoothstep(thread, 0.0)
                * (turn.cos_turns() * (0.3 * side) + 0.7)
        };
        let strands = strand(1.0).max(strand(-1.0)) * beyond.smoothstep(width, 0.0) * coil;
        Shade::light(halo + core * (0.62 + streaks * (turbulence * 0.3)) + strands * 0.55)
    });
}

fn portal(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, rim, twist, turbulence] = inputs.all(["radius", "rim", "twist", "turbulence"]);
    let (noise, time, pixel) = (inputs.noise(), inputs.time(), canvas.pixel());
    let ragged = turbulence * rim * 0.6;
    canvas.paint(Area::disc(radius + rim + ragged + pixel), |at| {
        let (distance, turns) = (at.length(), at.turns());
        let out = distance / radius;
        let wound = turns + out.sqrt() * twist;
        let streaks = noise.at(wound - time, out * 0.25);
        let wisps = noise.at(wound * 2.0 - time, out * 0.7 + time);
        let past_rim = distance - radius + (wisps + streaks * 0.5).clamp(-1.0, 1.0) * ragged;
        let fire = past_rim.abs().falloff(rim);
        let depth = out.min(1.0).squared();
        let inside = past_rim.inside(pixel * 2.0);
        let whirl = depth * 0.4 + (streaks * 0.55 + wisps * 0.25 + 0.1) * out.min(1.0).sqrt() * 0.7;
        Shade::new(inside.mix(0.3, whirl.max(0.0)) + fire * 0.65, inside.max(fire * 2.0))
    });
}

fn shield(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, cells, grid, glow] = inputs.all(["radius", "cells", "grid", "glow"]);
    let (time, pixel) = (inputs.time(), canvas.pixel());
    let blur = pixel * cells / radius * 0.7;
    canvas.paint(Area::disc(radius + glow + pixel), |at| {
        let (distance, normal) = (at.length(), at * (1.0 / radius));
        let facing = (1.0 - normal.length_squared()).sqrt();
        let (to_wall, lit) = honeycomb(normal * (cells * 0.75 / (1.0 + facing * 0.8)), time);
        let sweep = (normal.dot(vec2(0.15, 0.4)) + time).cos_turns().smoothstep(0.4, 1.0);
        let rim = (1.0 - facing).squared();
        let walls = (to_wall - 0.025).inside(blur) * (0.16 + sweep * 0.5 + rim * 0.4) + lit * 0.16;
        let glint = (normal - vec2(-0.42, -0.5)).length().falloff(0.45) * 0.6;
        let within = 0.07 + rim * 0.85 + walls * grid + glint;
        Shade::light((distance - radius).inside(pixel).mix((distance - radius).falloff(glow) * 0.55, within))
    });
}

fn corona(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, height, tongues] = inputs.all(["radius", "height", "tongues"]);
    let (noise, time) = (inputs.noise(), inputs.time());
    let (within, phase) = (height * 0.3, heading(time));
    canvas.paint(Area::ring(radius - within, radius + height), |at| {
        let (above, turns) = (at.length() - radius, at.turns());
        let up = above / height;
        let sway = noise.at(turns + phase.x * 0.03, up * 0.15 + phase.y * 0.03);
        let licks = noise.at(turns * tongues + sway * up * 0.08, up * 0.2 - time);
        let fuel = (0.75 - up * 1.15 + (licks + sway * 0.3) * (up * 0.3 + 0.28)).min(1.0 - up);
        Shade::new(fuel + 0.1, (fuel * 4.0).saturate() * above.smoothstep(-within, 0.0))
    });
}
