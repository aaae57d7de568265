//! The moving bodies that the steady scenes draw.

use glowkiln::prelude::*;

use crate::{HEIGHT, TINTS, WIDTH, page};

pub struct Body {
    pub at: Vec2,
    speed: Vec2,
    pub angle: f32,
    spin: f32,
    pub cell: Sprite,
    pub tint: Color,
}

pub struct Bodies {
    pub all: Vec<Body>,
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
        let all = (0..count).map(|_| Body {
            at: uvec2(next(WIDTH), next(HEIGHT)).as_vec2(),
            speed: (uvec2(next(65), next(65)).as_vec2() - 32.0) / 16.0,
            angle: 0.0,
            spin: (next(33) as f32 - 16.0) / 256.0,
            cell: cells[next(16) as usize],
            tint: Color::hex(TINTS[next(8) as usize]),
        });
        Ok(Self { all: all.collect(), started: false })
    }

    /// The first step comes when the sheet is in. It only says so; every later one moves the bodies.
    pub fn step(&mut self) {
        if !std::mem::replace(&mut self.started, true) {
            return page::set_title("ready");
        }
        let wrap = |at: f32, size: f32| match at {
            ..0.0 => at + size,
            _ if at >= size => at - size,
            _ => at,
        };
        for body in &mut self.all {
            let at = body.at + body.speed;
            body.at = vec2(wrap(at.x, WIDTH as f32), wrap(at.y, HEIGHT as f32));
            body.angle += body.spin;
        }
    }
}
