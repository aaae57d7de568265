//! Textures. All but the flame cover the whole tile, to be cut to shape by a mask.

use glowkiln_paint::vec2;

use crate::noise::cell_chance;
use crate::{Area, Canvas, Inputs, Lanes, Param, Points, Shade, heading};

const DETAIL: Param = Param::number("detail", 1.0, 0.1, 8.0, "How fine the pattern is.");
const FROM: Param = Param::number("from", 1.0, 0.0, 1.0, "The tone where it starts.");
const TO: Param = Param::number("to", 0.0, 0.0, 1.0, "The tone where it ends.");
const FADE: Param = Param::number("fade", 0.0, 0.0, 1.0, "How much it fades out towards its end.");

templates! {
    /// Boiling clouds.
    NOISE = "noise", Fill, Cycle, noise, [
        DETAIL,
        Param::number("contrast", 0.6, 0.0, 3.0, "How far its tones spread."),
        Param::number("holes", 0.0, 0.0, 1.0, "How much of it is clear."),
        Param::whole("rise", 0, -4, 4, "How fast it drifts upward."),
        Param::toggle("veins", "Draws thin bright veins in place of clouds."),
        Param::SEED,
    ];
    /// Rolling bands of colour.
    PLASMA = "plasma", Fill, Cycle, plasma, [
        DETAIL,
        Param::number("bands", 1.0, 0.2, 6.0, "How many times it runs through the palette."),
    ];
    /// A flame that burns upward. Turned on its side, it is a fireball or a thruster.
    FLAME = "flame", Fill, Cycle, flame, [
        Param::number("width", 0.42, 0.05, 1.0, "The radius of its base."),
        Param::number("height", 1.7, 0.3, 3.0, "Its height; the tile's is 2."),
        Param::number("turbulence", 0.6, 0.0, 1.5, "How ragged it is."),
        Param::number("softness", 0.12, 0.0, 1.0, "How blurred its edge is."),
        DETAIL, Param::SEED,
    ];
    /// Wandering cells with bright walls: water's light, scales or cracked lava.
    CELLS = "cells", Fill, Cycle, cells, [
        Param::whole("count", 4, 1, 24, "How many cells cross the tile. The pattern repeats with the tile."),
        Param::number("wall", 0.25, 0.01, 1.0, "How thick the walls are."),
        Param::number("motion", 0.5, 0.0, 1.0, "How far the cells wander."),
        Param::number("fill", 1.0, 0.0, 1.0, "How solid their insides are."),
        Param::SEED,
    ];
    /// Tones that change from the top to the bottom.
    LINEAR_GRADIENT = "linearGradient", Fill, Still, linear_gradient, [FROM, TO, FADE];
    /// Tones that change from the centre outward.
    RADIAL_GRADIENT = "radialGradient", Fill, Still, radial_gradient, [FROM, TO, FADE];
    /// Level stripes that move up by one in each cycle.
    STRIPES = "stripes", Fill, Cycle, stripes, [
        Param::number("count", 6.0, 0.25, 64.0, "How many cross the tile."),
        Param::number("width", 0.5, 0.02, 1.0, "The part of the tile that they cover."),
        Param::number("softness", 0.0, 0.0, 1.0, "How blurred they are."),
        Param::number("tone", 0.7, 0.0, 1.0, "Their place in the palette."),
    ];
    /// A honeycomb whose cells light up in turn.
    HEXAGONS = "hexagons", Fill, Cycle, hexagons, [
        Param::number("count", 6.0, 1.0, 32.0, "How many cross the tile."),
        Param::number("wall", 0.1, 0.0, 0.5, "How thick the walls are."),
        Param::number("flicker", 0.6, 0.0, 1.0, "How brightly the cells light up."),
    ];
}

fn noise(inputs: &Inputs, canvas: &mut Canvas) {
    let [detail, contrast, holes, rise, veins] = inputs.all(["detail", "contrast", "holes", "rise", "veins"]);
    let (noise, phase, drift) = (inputs.noise(), heading(inputs.time()), vec2(0.0, rise * inputs.time()));
    canvas.paint(Area::EVERYWHERE, |at| {
        let value = noise.churning(at * (detail / 2.0) + drift, phase) * contrast;
        let tone = if veins > 0.0 { (value.abs() * 2.5).falloff(1.0) } else { value + 0.5 };
        Shade::new(tone, (tone.saturate() - holes * 1.3) / 0.3 + (1.0 - holes * 4.0).max(0.0))
    });
}

fn plasma(inputs: &Inputs, canvas: &mut Canvas) {
    let [detail, bands] = inputs.all(["detail", "bands"]);
    let time = inputs.time();
    canvas.paint(Area::EVERYWHERE, |at| {
        let at = at * (detail * 0.6);
        let bent =
            Points::new(at.x + (at.y + time).sin_turns() * 0.2, at.y + (at.x * 0.8 - time).cos_turns() * 0.2);
        let sum =
            (bent.x + time).sin_turns() + (bent.y * 1.2).sin_turns() + (bent.length() - time).sin_turns();
        Shade::new((sum * (bands * 0.2) + 0.2).cos_turns() * 0.5 + 0.5, 1.0)
    });
}

fn flame(inputs: &Inputs, canvas: &mut Canvas) {
    let [width, height, turbulence, softness, detail] =
        inputs.all(["width", "height", "turbulence", "softness", "detail"]);
    let (noise, time) = (inputs.noise(), inputs.time());
    let foot = width.min(height * 0.4);
    let (base, tall) = (height / 2.0 - foot, height - foot);
    let (edge, half) = (softness + canvas.pixel() * 2.0 / width, width * (1.0 + turbulence * 0.5));
    canvas.paint(Area::rect(vec2(half, height / 2.0)), |at| {
        let (up, down) = (((base - at.y) / tall).max(0.0), ((at.y - base) / foot).max(0.0));
        let place = at * detail;
        let sway = noise.at(place.x * 0.25, place.y * 0.22 + time);
        let x = at.x + sway * up * (turbulence * width * 0.9);
        let licks = noise.at(x * (detail * 0.75) + 0.5, place.y * 0.26 + time);
        let body = 1.0 - Points::new(x / (width * (1.0 - up * 0.35).max(0.1)), up + down).length();
        let room = ((half - at.x.abs()) * (3.0 / width)).min((1.0 - up - down) * 2.0 - x.abs() * up / width);
        let fuel = (body + licks * (up * (1.5 - up) + 0.14) * turbulence).min(room);
        Shade::new(fuel * 1.05 + 0.16 - up * 0.12, fuel.smoothstep(0.0, edge))
    });
}

fn cells(inputs: &Inputs, canvas: &mut Canvas) {
    let [count, wall, motion, fill, seed] = inputs.all(["count", "wall", "motion", "fill", "seed"]);
    let time = inputs.time();
    canvas.paint(Area::EVERYWHERE, |at| {
        let at = (at + vec2(1.0, 1.0)) * (count / 2.0);
        let home = Points::new(at.x.floor(), at.y.floor());
        let repeated = |cell: Lanes| cell - ((cell + 0.5) / count).floor() * count;
        let (mut nearest, mut second) = (Lanes::from(9.0), Lanes::from(9.0));
        for neighbour in 0..9 {
            let cell = home + vec2((neighbour % 3 - 1) as f32, (neighbour / 3 - 1) as f32);
            let chance = cell_chance(Points::new(repeated(cell.x), repeated(cell.y)), seed * 0.0137);
            let other = (chance * 37.0).fract();
            let site =
                |base: Lanes, turns: Lanes| 0.5 + (base - 0.5) * 0.6 + turns.sin_turns() * (motion * 0.22);
            let offset = Points::new(
                cell.x - at.x + site(chance, other + time),
                cell.y - at.y + site(other, chance - time),
            );
            second = second.min(offset.length_squared().max(nearest));
            nearest = nearest.min(offset.length_squared());
        }
        let line = (second.sqrt() - nearest.sqrt()).falloff(wall * 2.0);
        Shade::new(0.12 + nearest * 0.55 + line * 0.62, line * 1.5 + fill)
    });
}

fn linear_gradient(inputs: &Inputs, canvas: &mut Canvas) {
    gradient(inputs, canvas, |at| at.y * 0.5 + 0.5);
}

fn radial_gradient(inputs: &Inputs, canvas: &mut Canvas) {
    gradient(inputs, canvas, Points::length);
}

fn gradient(inputs: &Inputs, canvas: &mut Canvas, part: impl Fn(Points) -> Lanes) {
    let [from, to, fade] = inputs.all(["from", "to", "fade"]);
    canvas.paint(Area::EVERYWHERE, |at| {
        let part = part(at).saturate();
        Shade::new(part.mix(from, to), 1.0 - part * fade)
    });
}

fn stripes(inputs: &Inputs, canvas: &mut Canvas) {
    let [count, width, softness, tone] = inputs.all(["count", "width", "softness", "tone"]);
    let (time, blur) = (inputs.time(), softness * width + canvas.pixel() * count / 2.0);
    canvas.paint(Area::EVERYWHERE, |at| {
        Shade::new(tone, ((at.y * (count / 2.0) + time).wrap().abs() - width / 2.0).inside(blur))
    });
}

fn hexagons(inputs: &Inputs, canvas: &mut Canvas) {
    let [count, wall, flicker] = inputs.all(["count", "wall", "flicker"]);
    let (time, blur) = (inputs.time(), canvas.pixel() * count / 2.0);
    canvas.paint(Area::EVERYWHERE, |at| {
        let (to_wall, lit) = honeycomb(at * (count / 2.0), time);
        let line = (to_wall - wall / 2.0).inside(blur);
        Shade::new(line.mix(lit * 0.6 + 0.2, lit * 0.3 + 0.65), line + lit * flicker)
    });
}

/// In a honeycomb of cells 1 wide: the distance to the nearest wall, and how lit the cell is at `time`.
#[inline(always)]
pub(super) fn honeycomb(at: Points, time: f32) -> (Lanes, Lanes) {
    const ROW_PAIR: f32 = 1.732_050_8;
    let center = |shift: f32| {
        Points::new(
            (at.x - shift).round() + shift,
            ((at.y * (1.0 / ROW_PAIR) - shift).round() + shift) * ROW_PAIR,
        )
    };
    let away = |center: Points| Points::new((at.x - center.x).abs(), (at.y - center.y).abs());
    let depth = |away: Points| 0.5 - away.x.max(away.dot(vec2(0.5, ROW_PAIR / 2.0)));
    let (even, odd) = (center(0.0), center(0.5));
    let (in_even, in_odd) = (depth(away(even)), depth(away(odd)));
    let cell = Points::new(in_even.if_below(in_odd, odd.x, even.x), in_even.if_below(in_odd, odd.y, even.y));
    (in_even.max(in_odd), (cell_chance(cell, 0.31) + time).cos_turns().smoothstep(0.5, 1.0))
}
