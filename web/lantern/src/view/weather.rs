//! Wind, rain, grass and water, as a map's properties and objects ask for them.

use std::f32::consts::FRAC_PI_2;

use glowkiln::prelude::*;

use crate::inks::{self, CREAM, EMBER, GOLD, MIST, NAVY, PLUM, SLATE};
use crate::world::terrain::cell_at;

const GLINTS: Glints = Glints { density: 26.0, ..Glints::new(&[SLATE, MIST]) };
const FIREFLIES: Fireflies = Fireflies { density: 14.0, ..Fireflies::new(&[SLATE, MIST, MIST, CREAM]) };
const CAVE_WATER: InkRamp = InkRamp::new(&[NAVY, NAVY, SLATE, SLATE, SLATE, MIST, MIST]);
const SPRAY: Emitter = Emitter::new(&[SLATE, MIST, CREAM, CREAM])
    .shape(EmitterShape::Line(vec2(12.0, 0.0)))
    .aim(-FRAC_PI_2, 1.0)
    .speed(15.0..75.0)
    .gravity(vec2(0.0, 110.0))
    .life(0.5..1.1)
    .round()
    .swelling(1.0, 3.0, 0.0)
    .count(44);
const WAVE_SECONDS: f64 = 2.2;
/// How far from a waterfall it can be heard.
const EARSHOT: f32 = 220.0;

pub struct Weather {
    pub wind: Wind,
    rain: Rain,
    leaves: Leaves,
    dust: Motes,
    mirror: Water,
    waterfall: Waterfall,
    waters: Vec<(Rect, Foam)>,
    /// Where waves break.
    surf: Vec<Vec2>,
    waterfalls: Vec<Rect>,
    meadows: Vec<(Rect, Grass)>,
    swarms: Vec<Rect>,
}

impl Weather {
    pub fn new(boot: &mut Boot, map: &TileMap) -> Result<Self> {
        let amount = |name| map.properties.number(name).unwrap_or(0.0);
        let areas = |class| map.objects_of(class).map(|object| object.bounds);
        let (wash, foam) = match (map.properties.flag("underground"), amount("darkness")) {
            // A plain mirror of a cave's wall would pass for more wall.
            (true, _) => (Wash::Reink(CAVE_WATER), &[SLATE; 3]),
            (_, 2.0..) => (Wash::Steps(inks::palette()?, -1), &[SLATE; 3]),
            _ => (Wash::Steps(inks::sunlit()?, -1), &[SLATE, MIST, CREAM]),
        };
        let shore = |area: Rect| -> Result<_> {
            // Seen from the side, rock meets the water only along its top row.
            let is_water = |at: IVec2| at.y as f32 > area.y || !map.is_solid(cell_at(at.as_vec2()));
            Ok((area, Foam::new(Rect { height: 8.0, ..area }, foam, is_water)?))
        };
        let meadow = |area: Rect| -> Result<_> {
            let mut grass = Grass::new(area.x as u64, area.expanded(8.0), &[SLATE, MIST, MIST, CREAM])?;
            grass.sow(Rect::new(area.x, area.bottom(), area.width, 2.0), area.width as u32, area.height);
            Ok((area, grass))
        };
        Ok(Self {
            wind: Wind::new(amount("wind"), amount("wind").abs() * 0.7),
            rain: Rain { density: amount("rain"), ..Rain::new(&[SLATE, SLATE, MIST]) },
            leaves: Leaves { density: amount("leaves"), ..Leaves::new(&[PLUM, EMBER]) },
            dust: Motes { density: amount("dust"), ..Motes::new(&[EMBER, GOLD, CREAM]) },
            mirror: Water { reach: amount("mirror").max(1.0), ..Water::new(wash) },
            waterfall: Waterfall::new(&mut boot.atlas, "waterfall", 1, &inks::WATER)?,
            waters: areas("water").map(shore).collect::<Result<_>>()?,
            surf: map.objects_of("surf").map(|object| object.at).collect(),
            waterfalls: areas("waterfall").collect(),
            meadows: areas("grass").map(meadow).collect::<Result<_>>()?,
            swarms: areas("swarm").collect(),
        })
    }

    /// Bends the grass that is near enough to `walker` to be seen.
    pub fn update(&mut self, tick: &Tick, walker: Vec2) {
        let (wind, sight) = (self.wind.at(tick.time()), Rect::centered(walker, 2.0 * tick.screen.size()));
        for (_, grass) in self.meadows.iter_mut().filter(|(area, _)| area.overlaps(sight)) {
            grass.step(tick.dt, wind, &[walker]);
        }
    }

    /// How loud rain, wind and waterfalls are at `ear`, from 0 to 1.
    pub fn loudness(&self, ear: Vec2, time: f64) -> f32 {
        let falls = self
            .waterfalls
            .iter()
            .map(|fall| 1.0 - ear.clamp(fall.min(), fall.max()).distance(ear) / EARSHOT);
        falls.fold(self.rain.density / 120.0 + self.wind.at(time).abs() / 200.0, f32::max).min(1.0)
    }

    /// Draws what stands in front of the figures and takes the light.
    pub fn draw_lit(&self, ctx: &mut Context) {
        let view = ctx.visible();
        for (_, grass) in self.meadows.iter().filter(|(area, _)| area.expanded(8.0).overlaps(view)) {
            grass.draw(ctx);
        }
        self.dust.draw(ctx, view, self.wind);
    }

    /// Draws what shows even in the dark.
    pub fn draw_glowing(&self, ctx: &mut Context) {
        self.waterfalls.iter().for_each(|&area| self.waterfall.draw(ctx, area));
        self.swarms.iter().for_each(|&area| FIREFLIES.draw(ctx, area));
        self.leaves.draw(ctx, ctx.visible(), self.wind);
    }

    /// Mirrors the scene in the water, and lets the rain fall. Call it after the light, which it mirrors too.
    pub fn draw_water(&self, ctx: &mut Context, ground: impl Fn(f32) -> f32) {
        self.waters.iter().for_each(|&(area, _)| self.mirror.reflect(ctx, area));
        ctx.over_lit(|ctx| {
            for (area, foam) in &self.waters {
                ctx.set_fill_style(SLATE);
                ctx.fill_rect(area.x, area.y, area.width, 1.0);
                GLINTS.draw(ctx, *area, |_| true);
                self.rain.draw_rings(ctx, *area, |_| true);
                foam.draw(ctx);
            }
            for &at in &self.surf {
                let seconds = (ctx.moment().time + f64::from(at.x) / 50.0) % WAVE_SECONDS;
                SPRAY.draw_burst(ctx, at.x as u32, at, seconds as f32);
            }
            self.rain.draw_onto(ctx, self.wind, ground);
        });
    }
}
