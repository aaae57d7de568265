//! Limits on sound, replays, simulations, light and movement.

use glowkiln::prelude::*;

use super::{HELD, Limit, honoured};
use crate::stage::{RED, stage};

pub const LIMITS: &[Limit] = &[
    Limit::new("sound: seconds", 180, &["180 s"], |seconds| {
        let notes = "x ".repeat(seconds as usize);
        Ok(Music::new(60.0).steps_per_beat(1).track(Synth::KICK, &notes).compose().map(drop)?)
    }),
    Limit::new("sound: seconds of a note", 30, &["30 s"], |seconds| {
        Ok(Synth::new(Wave::Sine, 440.0)
            .attack(5.0)
            .hold(15.0)
            .decay(seconds as f32 - 20.0)
            .compose()
            .map(drop)?)
    }),
    Limit::new("replay: steps", 10_368_000, &["limit of 10368000 steps"], |steps| {
        let mut file = stage().start()?.tick().replay_file();
        file.push(0);
        file.extend(steps.to_le_bytes());
        stage().replay(&file).map(drop)
    })
    .slow(),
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
    .mib(40)
    .slow(),
    Limit::new("fluid: rows of 2048", 2048, &["2049"], |rows| {
        Fluid::new(2048, rows, &[RED])?.step(0.1);
        Ok(())
    })
    .mib(200)
    .slow(),
    Limit::new("light grid: rows of 8192", 8192, &["tiles"], |rows| {
        Ok(LightGrid::new(uvec2(8192, rows), 8.0, 1, |tile| tile.x == tile.y).map(drop)?)
    })
    .mib(80)
    .slow(),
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
    Limit::new("slide: tiles moved", 4096, HELD, |tiles| slides(1.0, tiles as f32)),
    Limit::new("slide: side of the box", 256, HELD, |side| slides(side as f32, 1.0)),
];

fn slides(side: f32, distance: f32) -> Result<()> {
    let moved = slide(Rect::new(0.0, 0.0, side, side), vec2(distance, 0.0), Vec2::ONE, |_| false).moved;
    honoured((moved.x - distance).abs() < 0.25)
}
