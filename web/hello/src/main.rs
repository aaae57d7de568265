//! Drag, or press the arrow keys, to fly through a ring of jellyfish.

use glowkiln::prelude::*;

struct Hello {
    sprites: [Sprite; 3],
    at: Smooth<Vec2>,
}

impl Game for Hello {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let (cyan, pink) = (Color::hex(0x4df0ff), Color::hex(0xff4da6));
        let sky = boot.atlas.add("sky", stamps::star_field(1, 256.0, 60))?;
        let star = boot.atlas.add("star", Shape::star(5, 26.0, 12.0).stroke(cyan, 3.0).glow(14.0))?;
        let jelly = boot.atlas.reserve("jelly", 128, 128)?;
        boot.load_into(jelly, "assets/jelly.png", move |png| png.outlined(Outline::new(pink).glow(pink)));
        Ok(Self { sprites: [sky, star, jelly], at: Smooth::default() })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.at.move_by(tick, tick.input.stick() * 240.0 * tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        let ([sky, star, jelly], at, time) = (self.sprites, self.at.at(ctx), ctx.moment().time as f32);
        ctx.set_camera(Camera::at(at));
        ctx.fill(Pattern::new(sky));
        for i in 0..7 {
            ctx.sprite(jelly, Vec2::from_angle(i as f32 * 0.8976 + time * 0.3) * 140.0).scale(0.6);
        }
        ctx.sprite(star, at).turn(time);
    }
}

fn main() {
    glowkiln::run::<Hello>(Config::expand(390, 390).background(Color::hex(0x0b0a1e)));
}

#[cfg(test)]
mod tests;
