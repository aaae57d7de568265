//! Trees, grown by forking.

use std::f32::consts::FRAC_PI_2;

use glowkiln::prelude::*;

use crate::canvas::{CLEAR, Canvas, Named, dice, disc};
use crate::inks::*;

pub fn all() -> Named {
    vec![
        ("oak", Tree::grow(3, ivec2(96, 92)).in_leaf()),
        ("thorn-tree", Tree::grow(8, ivec2(68, 62)).in_leaf()),
        ("dead-tree", Tree::grow(12, ivec2(110, 112)).canvas),
    ]
}

struct Tree {
    canvas: Canvas,
    rng: Rng,
    size: Vec2,
    /// Where leaves may grow.
    twigs: Vec<Vec2>,
}

impl Tree {
    fn grow(seed: u64, size: IVec2) -> Self {
        let canvas = Canvas::paint(size, |_| CLEAR);
        let mut tree = Self { canvas, rng: Rng::new(seed), size: size.as_vec2(), twigs: Vec::new() };
        let foot = tree.size * vec2(0.5, 1.0);
        for rise in 0..10 {
            disc(foot - vec2(0.0, rise as f32 - 3.0), 8.0 - 0.5 * rise as f32)
                .for_each(|at| tree.canvas.put(at, PLUM));
        }
        tree.branch(foot, -FRAC_PI_2, tree.size.y * 0.34, 7.0);
        let wood = tree.canvas;
        tree.canvas = Canvas::paint(size, |at| match wood.get(at) {
            PLUM if wood.get(at - IVec2::X) == CLEAR => EMBER,
            PLUM if dice(1, at / ivec2(1, 5)) < 0.25 => NAVY,
            ink => ink,
        });
        tree
    }

    fn branch(&mut self, mut at: Vec2, mut heading: f32, length: f32, girth: f32) {
        for step in 0..length as u32 {
            heading += self.rng.range(-0.09..0.09);
            at += vec2(libm::cosf(heading), libm::sinf(heading));
            let radius = girth * (0.5 - 0.15 * step as f32 / length);
            disc(at, radius.max(0.71)).for_each(|pixel| self.canvas.put(pixel, PLUM));
        }
        if girth < 3.2 {
            self.twigs.push(at);
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| girth > 1.3) {
            let fork = 0.8 * heading - 0.2 * FRAC_PI_2 + side * self.rng.range(0.4..0.8);
            let length = length * self.rng.range(0.55..0.75);
            self.branch(at, fork, length, girth * 0.6);
        }
    }

    /// Hangs a clump of leaves on each twig, the lower in front, each lit from above.
    fn in_leaf(mut self) -> Canvas {
        self.twigs.sort_by(|a, b| a.y.total_cmp(&b.y));
        for twig in self.twigs {
            let radius = self.rng.range(6.0..10.0) * vec2(1.3, 1.0);
            let center = twig.clamp(radius + 2.0, self.size - radius - 2.0);
            for at in disc(center, radius.x + 2.0) {
                let place = (at.as_vec2() - center) / radius;
                if place.length() + 0.35 * dice(2, at / 2) < 1.17 {
                    let light = 0.25 * place.x - 0.9 * place.y + 0.5 * dice(3, at / ivec2(2, 1));
                    self.canvas.put(at, [NAVY, SLATE, MIST, CREAM][((light * 1.5 + 1.6) as usize).min(3)]);
                }
            }
        }
        self.canvas
    }
}
