//! Trees and bushes, lit from the upper right.

use super::*;

const LIGHT: Vec2 = vec2(0.55, -0.83);

/// Clumps of leaves that fill an ellipse, the front ones first.
struct Crown {
    clumps: Vec<(Vec2, f32, f32)>,
}

impl Crown {
    fn new(seed: u32, center: Vec2, radii: Vec2, count: u32) -> Self {
        let mut rng = Rng::new(seed.into());
        let clump = |index| {
            let reach = ((index as f32 + 0.5) / count as f32).sqrt();
            let place = Vec2::from_angle(index as f32 * 2.4 + rng.f32()) * reach;
            let light = 0.42 + 0.3 * place.dot(LIGHT) + rng.range(-0.08..0.08);
            (center + place * radii, rng.range(3.5..6.0), light)
        };
        let mut clumps: Vec<_> = (0..count).map(clump).collect();
        clumps.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        // Some lower clumps come forward, so that the crown is not a roof of tiles.
        (0..clumps.len() / 2).step_by(3).for_each(|index| clumps.swap(index, index + 4));
        Self { clumps }
    }

    fn color_at(&self, x: i32, y: i32) -> Option<Color> {
        let leaf = chance(30, (x + y % 2) / 2, y) - 0.5;
        self.clumps.iter().find_map(|&(center, radius, light)| {
            let within = (ivec2(x, y).as_vec2() - center) / radius * vec2(1.0, 1.25);
            (within.length() + 0.3 * leaf < 1.0)
                .then(|| tone(&GREENS, light + 0.24 * within.dot(LIGHT) + 0.1 * leaf))
        })
    }
}

/// A broad tree, 60 by 68.
pub fn oak(seed: u32) -> Picture {
    let crown = Crown::new(seed, vec2(30.0, 23.0), vec2(23.0, 17.0), 64);
    standing(paint(60, 68, |x, y| {
        let up = (67 - y) as f32;
        let spine = 30.0 + 2.0 * libm::sinf(up * 0.13);
        let fork = (up - 17.0).max(0.0);
        let limbs =
            [(0.0, 2.6 + 4.5 / (1.0 + up * 0.5)), (-0.9 * fork, 1.6), (0.8 * (fork - 3.0).max(0.0), 1.5)];
        let wood = limbs.into_iter().find_map(|(lean, half)| {
            let across = (x as f32 - spine - lean) / half;
            let light = 0.35 + 0.35 * across + 0.3 * chance(31, x, y / 4) - fork * 0.04;
            (across.abs() < 1.0 && up < 36.0).then(|| tone(&BROWNS[..3], light))
        });
        crown.color_at(x, y).or(wood)
    }))
}

/// A low bush, 26 by 13.
pub fn bush(seed: u32) -> Picture {
    let crown = Crown::new(seed, vec2(13.0, 10.0), vec2(7.5, 5.0), 12);
    standing(paint(26, 13, |x, y| crown.color_at(x, y)))
}

/// A fir, half as wide as it is high.
pub fn pine(height: u32) -> Picture {
    const TIER: i32 = 7;
    let (width, foot) = (height / 4 * 2 + 1, height as i32 - 6);
    standing(paint(width, height, |x, y| {
        let across = x - width as i32 / 2;
        // Boughs droop toward their tips, and end in needles.
        let along = y - across.abs() / 3 + (chance(32, x, y / TIER) * 2.2) as i32;
        let within = along.rem_euclid(TIER) as f32 / TIER as f32;
        let reach = along as f32 * 0.25 * (0.62 + 0.45 * within) + 0.5;
        if (0..foot / TIER * TIER).contains(&along) && (across.abs() as f32) < reach {
            Some(tone(&GREENS[..4], 0.12 + 0.5 * within + 0.3 * across as f32 / reach))
        } else {
            (across.abs() <= 1 && y > foot / 2).then_some(if across > 0 { BARK } else { PEAT })
        }
    }))
}
