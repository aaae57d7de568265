//! Small things on the air, each a function of time: snow, leaves, dust and fireflies.

use glam::{Vec2, vec2};
use glowkiln_draw::Context;
use glowkiln_paint::{Rect, hash};

use super::Wind;
use crate::scatter::{CROSS, DOT, Scatter, Traits, scattered, stamp};
use crate::wave::wave;

scattered!(
    /// Three layers of swaying flakes. The far ones are small, dim and slow, and move less with the camera.
    Snow, 110.0, [0x9498b2, 0xcfd0dc, 0xfff4dc]
);
scattered!(
    /// Leaves that tumble down the wind.
    Leaves, 14.0, [0x8e2440, 0xd6423c, 0xf5822e, 0xffd24a]
);
scattered!(
    /// Dust that hangs in the air and catches the light.
    Motes, 50.0, [0xc8894f, 0xffc98f, 0xfff4dc]
);
scattered!(
    /// Wandering, blinking lights. They are drawn with glow, so light does not dim them and bloom spreads them.
    Fireflies, 26.0, [0x2b7354, 0x56a05a, 0xa8d068, 0xfff4dc]
);

/// A point of a Lissajous figure of the point's own, within 1 of the origin on each axis.
fn wander(traits: Traits, time: f64, per_second: f32) -> Vec2 {
    vec2(wave(traits.cycle(1, time, per_second).1), wave(traits.cycle(2, time, per_second * 1.4).1))
}

impl Snow {
    /// Draws it over all that can be seen.
    pub fn draw(&self, ctx: &mut Context, wind: Wind) {
        // Each layer's nearness, its share of the flakes, and their shape.
        const LAYERS: [(f32, f32, &[[i8; 4]]); 3] =
            [(0.5, 0.6, DOT), (0.8, 0.3, DOT), (1.2, 0.1, &[[0, 0, 2, 2]])];
        let (time, view) = (ctx.moment().time, ctx.visible());
        ctx.saving(|ctx| {
            for (layer, (nearness, share, shape)) in (0..).zip(LAYERS) {
                let lag = (view.min() * (1.0 - nearness)).round();
                let offset = [(wind.travel(time), lag.x), (time * 22.0, lag.y)]
                    .map(|(moved, lag)| moved * f64::from(nearness) + f64::from(lag));
                let ink = self.inks.at((layer as f32 + 0.5) / 3.0);
                let flakes =
                    Scatter { seed: hash::nth(self.seed, layer), density: self.density * share, offset };
                flakes.each(view.expanded(10.0), &mut |at, traits| {
                    let shape = if layer == 2 && traits.unit(3) < 0.3 { CROSS } else { shape };
                    stamp(ctx, at + wander(traits, time, 0.3) * vec2(5.0, 1.0) * nearness, ink, shape);
                });
            }
        });
    }
}

impl Leaves {
    /// Draws them within `area`.
    pub fn draw(&self, ctx: &mut Context, area: Rect, wind: Wind) {
        const TUMBLE: [&[[i8; 4]]; 4] = [
            &[[-1, 0, 2, 1], [0, 1, 2, 1]],
            &[[-1, 0, 3, 1]],
            &[[0, 0, 2, 1], [-1, 1, 2, 1]],
            &[[0, -1, 1, 2], [1, 0, 1, 2]],
        ];
        let time = ctx.moment().time;
        ctx.saving(|ctx| {
            for (layer, pace) in [(0, 0.8), (1, 1.3)] {
                let offset = [wind.travel(time) * pace, time * 13.0 * pace];
                let leaves =
                    Scatter { seed: hash::nth(self.seed, layer), density: self.density / 2.0, offset };
                leaves.each(ctx.visible().expanded(14.0), &mut |at, traits| {
                    // A leaf swings like a pendulum, highest at the ends.
                    let swing = wave(traits.cycle(1, time, 0.4).1);
                    let at = at + vec2(9.0 * swing, -4.0 * swing * swing);
                    let frame = (traits.cycle(2, time, 1.2).1 * 4.0) as usize % 4;
                    if area.contains(at) {
                        stamp(
                            ctx,
                            at,
                            self.inks.at(traits.unit(3) + 0.25 * (frame % 2) as f32),
                            TUMBLE[frame],
                        );
                    }
                });
            }
        });
    }
}

impl Motes {
    /// Draws them within `area`.
    pub fn draw(&self, ctx: &mut Context, area: Rect, wind: Wind) {
        let time = ctx.moment().time;
        let dust =
            Scatter { seed: self.seed, density: self.density, offset: [wind.travel(time) * 0.15, time] };
        ctx.saving(|ctx| {
            dust.each(area.intersection(ctx.visible()).expanded(8.0), &mut |at, traits| {
                let at = at + wander(traits, time, 0.07) * 7.0;
                let shine = wave(traits.cycle(3, time, 0.25).1) * 0.7 + 0.3;
                if shine > 0.0 && area.contains(at) {
                    if shine > 0.95 && traits.unit(4) < 0.3 {
                        stamp(ctx, at, self.inks.at(0.0), CROSS);
                    }
                    stamp(ctx, at, self.inks.at(shine), DOT);
                }
            });
        });
    }
}

impl Fireflies {
    /// How far one strays from its home.
    const RANGE: Vec2 = vec2(14.0, 8.0);

    /// Visits each one at home in `area` that is alight at `time`, with its place and its brightness
    /// from 0 to 1, such as to give it a light.
    pub fn each(&self, area: Rect, time: f64, mut visit: impl FnMut(Vec2, f32)) {
        Scatter::still(self.seed, self.density).each(area, &mut |home, traits| {
            let brightness = wave(traits.cycle(3, time, 0.3).1) * 0.7 + 0.3;
            if brightness > 0.0 {
                visit(home + wander(traits, time, 0.09) * Self::RANGE, brightness);
            }
        });
    }

    /// Draws those at home in `area`.
    pub fn draw(&self, ctx: &mut Context, area: Rect) {
        let area = area.intersection(ctx.visible().expanded(Self::RANGE.x + 2.0));
        ctx.saving(|ctx| {
            ctx.set_glow(1.0);
            self.each(area, ctx.moment().time, |at, brightness| {
                if brightness > 0.6 {
                    stamp(ctx, at, self.inks.at(brightness - 0.45), CROSS);
                }
                stamp(ctx, at, self.inks.at(brightness), DOT);
            });
        });
    }
}
