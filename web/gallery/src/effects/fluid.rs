//! Stable fluid. Dye rises, swirls round the arch, and is shown in a few inks. Drag to stir it.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

pub struct Demo {
    glade: Glade,
    fluid: Fluid,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut fluid = Fluid::new(
            192,
            GROUND as u32,
            &[kit::NAVY, kit::OCEAN, kit::AZURE, kit::AZURE, kit::ICE, kit::CREAM],
        )?;
        fluid.swirl = 16.0;
        let arch = kit::arch();
        fluid.set_obstacles(|cell| {
            arch.pixel((cell.x - 124) as u32, (cell.y - 50) as u32).is_some_and(|pixel| pixel.a > 0)
        });
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, fluid })
    }

    fn update(&mut self, tick: &mut Tick) {
        let sway = libm::sinf(tick.time() as f32 * 1.3);
        for (vent, lean) in [(vec2(74.0, 82.0), 14.0), (vec2(122.0, 100.0), -12.0)] {
            self.fluid.add_dye(vent, 5.0, 0.2);
            self.fluid.push(vent, 5.0, vec2(lean + 26.0 * sway, -46.0));
        }
        for finger in tick.input.pointers() {
            self.fluid.add_dye(finger.at, 5.0, 0.2);
            self.fluid.push(finger.at, 8.0, finger.velocity());
        }
        self.fluid.step(tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.fluid.draw(ctx, Vec2::ZERO);
    }
}
