//! The sky at each hour. A phone shows the middle 180 rows of one, or its middle 180 columns.

use glowkiln::prelude::*;

use crate::canvas::{Canvas, Named, dice, disc, dithered};
use crate::inks::*;

pub const SIDE: i32 = 320;

#[derive(Clone, Copy)]
struct Sky {
    seed: u32,
    horizon: i32,
    /// The air, a cloud, and a cloud's lit edge, each from the top of the sky to its brightest part.
    air: &'static [Color],
    cloud: &'static [Color],
    lining: &'static [Color],
    /// How far along those the top of the sky is, and the horizon.
    zenith: f32,
    haze: f32,
    /// Clouds lie where their noise is above this.
    clearness: f32,
    /// The sun or the moon.
    light: Vec2,
    radius: f32,
    /// For a moon: its seas and its highlands.
    moon: Option<[Color; 2]>,
    stars: i32,
}

const DUSK: Sky = Sky {
    seed: 11,
    horizon: 200,
    air: &[NAVY, NAVY, PLUM, EMBER, GOLD],
    cloud: &[BLACK, NAVY, NAVY, PLUM, EMBER],
    lining: &[NAVY, PLUM, EMBER, GOLD, CREAM],
    zenith: 0.75,
    haze: 3.1,
    clearness: 0.55,
    light: vec2(160.0, 195.0),
    radius: 16.0,
    moon: None,
    stars: 90,
};

const NIGHT: Sky = Sky {
    seed: 41,
    horizon: 172,
    air: &[BLACK, NAVY, SLATE, MIST],
    cloud: &[NAVY, SLATE, SLATE, SLATE],
    lining: &[SLATE, SLATE, MIST, MIST],
    zenith: 0.5,
    haze: 2.45,
    clearness: 0.6,
    light: vec2(222.0, 112.0),
    radius: 14.0,
    moon: Some([MIST, CREAM]),
    stars: 260,
};

const FIRST_LIGHT: Sky = Sky {
    seed: 63,
    horizon: 172,
    air: &[BLACK, NAVY, SLATE, MIST, GOLD],
    cloud: &[BLACK, NAVY, NAVY, PLUM, EMBER],
    lining: &[NAVY, SLATE, PLUM, EMBER, CREAM],
    zenith: 0.5,
    clearness: 0.56,
    light: vec2(120.0, 186.0),
    radius: 0.0,
    ..DUSK
};

const DAWN: Sky = Sky {
    seed: 31,
    air: &[SLATE, SLATE, MIST, GOLD],
    cloud: &[PLUM, PLUM, EMBER, EMBER],
    lining: &[EMBER, EMBER, CREAM, CREAM],
    zenith: 0.9,
    haze: 2.8,
    clearness: 0.61,
    light: vec2(124.0, 187.0),
    radius: 19.0,
    stars: 0,
    ..DUSK
};

pub fn all() -> Named {
    let clear = Sky { seed: 57, clearness: 1.0, haze: 2.3, stars: 620, ..NIGHT };
    let moonset = Sky { seed: 72, moon: Some([EMBER, GOLD]), radius: 19.0, zenith: 0.7, ..NIGHT };
    vec![
        ("sky-dusk", DUSK.paint()),
        ("sky-storm", Sky { seed: 21, light: vec2(204.0, 194.0), clearness: 0.52, ..DUSK }.paint()),
        ("sky-night", NIGHT.paint()),
        ("sky-clear", Sky { light: vec2(112.0, 106.0), radius: 11.0, ..clear }.paint()),
        ("sky-moonset", Sky { light: vec2(208.0, 128.0), ..moonset }.paint()),
        ("sky-first-light", FIRST_LIGHT.paint()),
        ("sky-dawn", DAWN.paint()),
    ]
}

impl Sky {
    fn paint(self) -> Canvas {
        let mut canvas = Canvas::paint(IVec2::splat(SIDE), |at| self.ink_at(at));
        for star in 0..self.stars {
            let roll = |which| dice(self.seed, ivec2(star, which));
            let at = (vec2(roll(0), roll(1)) * ivec2(SIDE, self.horizon).as_vec2()).as_ivec2();
            if self.level(at) > 1.4 || self.is_cloud(at) {
                continue;
            }
            if star % 40 == 4 {
                disc(at.as_vec2() + 0.5, 1.0).for_each(|ray| canvas.put(ray, SLATE));
            }
            canvas.put(at, [SLATE, SLATE, SLATE, MIST, CREAM, SLATE, MIST, SLATE][star as usize % 8]);
        }
        canvas
    }

    /// How far along its ramps the sky is.
    fn level(&self, at: IVec2) -> f32 {
        let (down, from_light) = ((at.y as f32 / self.horizon as f32).min(1.0), at.as_vec2() - self.light);
        let level = self.zenith + (self.haze - self.zenith) * down * (0.55 + 0.45 * down * down * down);
        match self.moon {
            Some(_) => level.max(2.1 - (from_light.length() - self.radius) / 18.0),
            None => level + 1.5 * (1.0 - (from_light / vec2(2.4, 1.0)).length() / 62.0).max(0.0),
        }
    }

    /// Clouds grow thinner with distance, and leave the sun or the moon in sight.
    fn is_cloud(&self, at: IVec2) -> bool {
        let height = (self.horizon - at.y).max(0) as f32;
        let place = vec2(at.x as f32 / SIDE as f32, (height + 8.0).sqrt() / 15.0);
        let noise = 0.72 * tiling_noise(self.seed, place, uvec2(4, 20), 1)
            + 0.28 * tiling_noise(!self.seed, place, uvec2(16, 44), 2);
        let gap = (1.0 - at.as_vec2().distance(self.light) / (2.4 * self.radius + 1.0)).max(0.0);
        let low = (1.0 - height / if self.moon.is_some() { 70.0 } else { 36.0 }).max(0.0);
        noise > self.clearness + 0.6 * gap + 0.4 * low
    }

    fn ink_at(&self, at: IVec2) -> Color {
        let (level, from_light) = (self.level(at), at.as_vec2() + 0.5 - self.light);
        if at.y >= self.horizon && self.moon.is_none() {
            let path = (1.0 - from_light.x.abs() / 70.0).max(0.0) - (at.y - self.horizon) as f32 / 50.0;
            let glints = at.y % 2 == 0 && dice(self.seed, ivec2((at.x + 3 * at.y) / 5, at.y)) < 0.1 + path;
            return self.air[if glints { 2 + usize::from(path > 0.4) } else { 1 }];
        }
        if self.is_cloud(at) {
            let toward_light = ivec2(0, if from_light.y < 0.0 { 2 } else { -2 });
            let inks = if self.is_cloud(at + toward_light) { self.cloud } else { self.lining };
            return dithered(inks, level, 0.25, at);
        }
        match self.moon {
            _ if from_light.length() > self.radius => dithered(self.air, level, 0.5, at),
            None => CREAM,
            Some([sea, highland]) => {
                let is_sea = tiling_noise(9, from_light / self.radius / 2.0, uvec2(4, 4), 2) > 0.6;
                let is_limb = (from_light + vec2(2.0, 1.5)).length() > self.radius + 0.5;
                if is_sea || is_limb { sea } else { highland }
            }
        }
    }
}
