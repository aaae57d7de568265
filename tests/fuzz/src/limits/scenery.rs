//! Limits on simulations, light and particles.

use glowkiln::prelude::*;

use super::{HELD, Limit, honoured, matters};
use crate::stage::{RED, Stage, quads, show};

/// Stays on the stage for ten seconds.
const SPECK: Emitter = Emitter::new(&[RED]).speed(0.0..0.0).life(10.0..10.0).size(1.0, 1.0);
const MIDDLE: Vec2 = vec2(12.0, 12.0);

pub const LIMITS: &[Limit] = &[
    Limit::new("simulation: side", 8192, &["8193"], |side| {
        Sand::new(1, side, 8)?.step();
        Ok(())
    }),
    Limit::new("sand: rows of 2048", 2048, &["2049"], |rows| {
        let mut sand = Sand::new(1, 2048, rows)?;
        sand.pour(vec2(999.0, 999.0), 900.0, Matter::Water);
        sand.step();
        Ok(())
    })
    .mib(40),
    Limit::new("fluid: rows of 2048", 2048, &["2049"], |rows| {
        Fluid::new(2048, rows, &[RED])?.step(0.1);
        Ok(())
    })
    .mib(200),
    Limit::new("light grid: rows of 8192", 8192, &["tiles"], |rows| {
        Ok(LightGrid::new(uvec2(8192, rows), 8.0, 1, |tile| tile.x == tile.y).map(drop)?)
    })
    .mib(80),
    Limit::new("field of view: radius", 512, HELD, |radius| {
        let mut view = FieldOfView::default();
        view.look(IVec2::ZERO, radius, |_| false);
        honoured(view.sees(ivec2(radius as i32, 0)))
    }),
    Limit::new("particles: budget", 1 << 20, HELD, |count| {
        let mut particles = Particles::new(1, count as usize);
        particles.burst(&Emitter::sparks().count(count), Vec2::ZERO);
        honoured(particles.len() == count as usize)
    })
    .mib(72),
    Limit::new("ramp: inks", 16, HELD, |inks| {
        honoured(InkRamp::new(&vec![RED; inks as usize]).colors().len() == inks as usize)
    }),
    Limit::new("colour table: steps", 45, &["45"], |steps| {
        Ok(ColorLut::from_strip(Picture::from_fn(steps * steps, steps, |_, _| RED.premultiplied())?)
            .map(drop)?)
    }),
    Limit::new("light grid: cells in a tile", 16, &["fineness", "16"], |fineness| {
        Ok(LightGrid::new(uvec2(8, 8), 8.0, fineness, |_| false).map(drop)?)
    }),
    Limit::new("light grid: a lamp's reach", 256, HELD, |reach| {
        let grid = dark_grid(Lamp::point(vec2(0.5, 0.5), 1000.0, Color::WHITE))?;
        honoured(grid.at(vec2(reach as f32 + 0.5, 0.5), 0.0) != Color::BLACK)
    }),
    Limit::new("light grid: cells across the view", 2047, HELD, |cells| {
        let grid = dark_grid(Lamp::point(vec2(cells as f32 - 0.5, 0.5), 2.0, Color::WHITE))?;
        lights_up(Config::fit(cells, 2), uvec2(cells - 1, 0), move |ctx| grid.draw(ctx))
    })
    .refused_by(2052),
    Limit::new("lamps with shadows", 1024, HELD, |lamps| {
        let mut lights = Lights::new(Color::BLACK);
        lights.walls.add_rect(Rect::new(4.0, 4.0, 2.0, 2.0));
        lights.lamps.extend((1..lamps).map(|at| Lamp::point(vec2(at as f32 / 256.0, 2.0), 4.0, RED)));
        lights.lamps.push(Lamp::point(vec2(20.5, 20.5), 4.0, Color::WHITE));
        lights_up(Config::fit(24, 24), uvec2(20, 20), move |ctx| lights.draw(ctx))
    }),
    Limit::new("particles: a stateless burst", 65_536, HELD, |count| {
        matters(count, |count| quads(move |ctx| SPECK.count(count).draw_burst(ctx, 1, MIDDLE, 1.0)))
    }),
    Limit::new("particles: a stateless stream", 65_536, HELD, |count| {
        let stream = |count| SPECK.life(1.0..1.0).rate(count as f32);
        matters(count, |count| quads(move |ctx| stream(count).draw_stream(ctx, 1, MIDDLE, 0.0)))
    }),
    Limit::new("particles: frames of a sprite", 8, HELD, |count| {
        let mut atlas = Atlas::default();
        let (frames, other) = (vec![atlas.reserve("a", 1, 1)?; count as usize], atlas.reserve("b", 1, 1)?);
        let is_played = |at| {
            SPECK.sprites(&[&frames[..at], &[other], &frames[at + 1..]].concat()) != SPECK.sprites(&frames)
        };
        honoured((0..frames.len()).all(is_played))
    }),
    Limit::new("rising text: labels", 4096, HELD, |count| {
        matters(count, |count| {
            let mut labels = RisingText::new(count as usize);
            (0..count).for_each(|_| labels.add(1, MIDDLE, &[RED]));
            quads(move |ctx| labels.draw(ctx))
        })
    }),
];

/// A grid with no walls, whose cells are one unit wide.
fn dark_grid(lamp: Lamp) -> Result<LightGrid> {
    let mut grid = LightGrid::new(UVec2::ONE, 1.0, 1, |_| false)?;
    (grid.ambient, grid.lamps) = (Color::BLACK, vec![lamp]);
    Ok(grid)
}

/// Honoured if `light` leaves a pixel of a white scene lit.
fn lights_up(config: Config, pixel: UVec2, light: impl Fn(&mut Context) + 'static) -> Result<()> {
    let picture = show(&mut Headless::<Stage>::start(config)?, move |ctx| {
        ctx.fill(Color::WHITE);
        light(ctx);
    })?;
    honoured(picture.pixel(pixel.x, pixel.y).is_some_and(|pixel| pixel.g > 64))
}
