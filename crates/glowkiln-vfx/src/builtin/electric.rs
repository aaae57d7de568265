//! Lightning, as jagged lines that are rolled afresh for each strike.

use glowkiln_paint::{Rng, Vec2};

use crate::{Area, Canvas, Inputs, Param, Shade, heading};

const WIDTH: Param = Param::number("width", 0.025, 0.004, 0.15, "How thick the core is.");
const JAG: Param = Param::number("jag", 0.5, 0.0, 1.0, "How crooked it is.");
const HALO: Param = Param::number("glow", 0.18, 0.0, 0.6, "How far light spreads from it.");
const FORKS: Param = Param::whole("forks", 3, 0, 8, "How many branches leave each bolt.");
const STRIKES: Param = Param::whole("strikes", 6, 1, 64, "How many new shapes it takes in each cycle.");

templates! {
    /// A forked bolt from the top to the bottom.
    LIGHTNING = "lightning", Energy, Cycle, lightning, [
        Param::number("length", 1.7, 0.1, 3.0, "How long it is; the tile's height is 2."),
        WIDTH, JAG, HALO, FORKS, STRIKES, Param::SEED,
    ];
    /// Bolts that crackle out from the centre.
    DISCHARGE = "discharge", Energy, Cycle, discharge, [
        Param::whole("bolts", 5, 1, 16, "How many there are."),
        Param::number("radius", 0.75, 0.1, 1.5, "How far they reach."),
        WIDTH, JAG, HALO, FORKS, STRIKES, Param::SEED,
    ];
}

const JOINTS: usize = 16;

struct Bolts {
    width: f32,
    jag: f32,
    glow: f32,
    forks: u32,
}

impl Bolts {
    /// The bolts' look, and the random numbers of the present strike. The loop joins up in mid strike.
    fn at_present(inputs: &Inputs) -> (Self, Rng) {
        let [width, jag, glow, forks, strikes] = inputs.all(["width", "jag", "glow", "forks", "strikes"]);
        let strike = (inputs.time() * strikes + 0.49) as u32 % strikes as u32;
        (Self { width, jag, glow, forks: forks as u32 }, inputs.rng(strike))
    }

    fn forked(&self, canvas: &mut Canvas, rng: &mut Rng, from: Vec2, to: Vec2, end_strength: f32) {
        let trunk = self.strand(canvas, rng, (from, to), 1, (1.0, end_strength));
        for _ in 0..self.forks {
            let root = trunk[2 + rng.below(9) as usize];
            let aside = rng.range(0.06..0.13) * if rng.chance(0.5) { 1.0 } else { -1.0 };
            let tip = root + heading(aside).rotate(to - root) * rng.range(0.3..0.55);
            self.strand(canvas, rng, (root, tip), 2, (0.65, 0.15));
        }
    }

    /// Draws a crooked line through every `stride`th joint, with a strength at each end, and returns its joints.
    fn strand(
        &self,
        canvas: &mut Canvas,
        rng: &mut Rng,
        (from, to): (Vec2, Vec2),
        stride: usize,
        strengths: (f32, f32),
    ) -> [Vec2; JOINTS + 1] {
        let mut joints = [from; JOINTS + 1];
        joints[JOINTS] = to;
        let mut swing = self.jag * 0.24;
        for gap in [8, 4, 2, 1] {
            for joint in (gap..JOINTS).step_by(gap * 2) {
                let nudge = (to - from).perp() * rng.range(-1.0..1.0) + (to - from) * rng.range(-0.3..0.3);
                joints[joint] = (joints[joint - gap] + joints[joint + gap]) / 2.0 + nudge * swing;
            }
            swing *= 0.68;
        }
        let pixel = canvas.pixel();
        for joint in (0..JOINTS).step_by(stride) {
            let (a, b) = (joints[joint], joints[joint + stride]);
            let strength = strengths.0 + (strengths.1 - strengths.0) * joint as f32 / JOINTS as f32;
            let (half, glow) = (self.width * strength / 2.0, self.glow * (0.4 + strength * 0.6));
            canvas.brighten(Area::segment(a, b, half + glow + pixel), |at| {
                let distance = at.distance_to_segment(a, b) - half;
                let core = distance.inside(pixel) * (0.55 + strength * 0.45);
                Shade::light(
                    core.max(distance.falloff(glow) * (0.25 + strength * 0.35) * (glow * 40.0).min(1.0)),
                )
            });
        }
        joints
    }
}

fn lightning(inputs: &Inputs, canvas: &mut Canvas) {
    let (bolts, mut rng) = Bolts::at_present(inputs);
    let end = Vec2::Y * inputs.get("length") / 2.0;
    bolts.forked(canvas, &mut rng, -end, end, 0.85);
}

fn discharge(inputs: &Inputs, canvas: &mut Canvas) {
    let (bolts, mut rng) = Bolts::at_present(inputs);
    let [count, radius] = inputs.all(["bolts", "radius"]);
    let first = rng.f32();
    for index in 0..count as u32 {
        let tip =
            heading(first + (index as f32 + rng.range(0.0..0.7)) / count) * radius * rng.range(0.75..1.0);
        bolts.forked(canvas, &mut rng, Vec2::ZERO, tip, 0.35);
    }
}
