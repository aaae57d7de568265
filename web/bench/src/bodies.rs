//! The moving bodies that the steady scenes draw.

use glowkiln::prelude::*;

use crate::{HEIGHT, TINTS, WIDTH, page};

#[derive(Clone, Copy)]
pub struct Body {
    pub at: Vec2,
    pub angle: f32,
    pub cell: Sprite,
    pub tint: Color,
}

/// One list for each thing that changes, so that a step vectorises, as the tuned peers' typed arrays do.
#[derive(Default)]
pub struct Bodies {
    across: Vec<f32>,
    down: Vec<f32>,
    angles: Vec<f32>,
    /// What a step adds to each of those.
    speeds: [Vec<f32>; 3],
    looks: Vec<(Sprite, Color)>,
    started: bool,
}

impl Bodies {
    pub fn new(boot: &mut Boot) -> Result<Self> {
        let sheet = boot.atlas.reserve("sheet", 32, 32)?;
        boot.load(sheet, "/sheet.png").required();
        let cells = boot.atlas.grid(sheet, 8, 8)?;
        let mut state = boot.seed() as u32;
        let mut next = |below: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) % below
        };
        let count = boot.query("n").and_then(|n| n.parse().ok()).unwrap_or(0_u32);
        let mut bodies = Self::default();
        for _ in 0..count {
            bodies.across.push(next(WIDTH) as f32);
            bodies.down.push(next(HEIGHT) as f32);
            bodies.angles.push(0.0);
            for (speeds, (most, unit)) in bodies.speeds.iter_mut().zip([(32, 16.0), (32, 16.0), (16, 256.0)])
            {
                speeds.push((next(2 * most + 1) as f32 - most as f32) / unit);
            }
            bodies.looks.push((cells[next(16) as usize], Color::hex(TINTS[next(8) as usize])));
        }
        Ok(bodies)
    }

    pub fn iter(&self) -> impl Iterator<Item = Body> {
        let motions = self.across.iter().zip(&self.down).zip(&self.angles);
        motions.zip(&self.looks).map(|(((&x, &y), &angle), &(cell, tint))| Body {
            at: vec2(x, y),
            angle,
            cell,
            tint,
        })
    }

    /// The first step comes when the sheet is in. It only says so; every later one moves the bodies.
    pub fn step(&mut self) {
        if !std::mem::replace(&mut self.started, true) {
            return page::set_title("ready");
        }
        let [across, down, spins] = &self.speeds;
        for (places, speeds, size) in
            [(&mut self.across, across, WIDTH as f32), (&mut self.down, down, HEIGHT as f32)]
        {
            for (at, speed) in places.iter_mut().zip(speeds) {
                let moved = *at + speed;
                *at = moved + if moved < 0.0 { size } else { 0.0 } - if moved >= size { size } else { 0.0 };
            }
        }
        self.angles.iter_mut().zip(spins).for_each(|(angle, spin)| *angle += spin);
    }
}
