//! Drag, or press the arrow keys, to fly through a ring of jellyfish.

use glowkiln::prelude::*;

const CYAN: Color = Color::hex(0x4df0ff);
const PINK: Color = Color::hex(0xff4da6);
const HULL: [(f32, f32); 4] = [(26.0, 0.0), (-18.0, 18.0), (-8.0, 0.0), (-18.0, -18.0)];

struct Hello {
    sky: Sprite,
    ship: Sprite,
    jelly: Sprite,
    at: Smooth<Vec2>,
    heading: f32,
}

impl Game for Hello {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let sky = boot.atlas.add("sky", stamps::star_field(1, 256.0, 60))?;
        let hull = Shape::polygon(&HULL).fill(Color::hex(0x10305a)).stroke(CYAN, 3.0).glow(14.0);
        let ship = boot.atlas.add("ship", hull)?;
        let jelly = boot.atlas.reserve("jelly", 128, 128)?;
        boot.load_into(jelly, "assets/jelly.png", |png| png.outlined(Outline::new(PINK).glow(PINK)));
        Ok(Self { sky, ship, jelly, at: Smooth::default(), heading: 0.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        let stick = tick.input.stick();
        self.at.move_by(tick, stick * 240.0 * tick.dt);
        if stick != Vec2::ZERO {
            self.heading = stick.to_angle();
        }
    }

    fn draw(&self, ctx: &mut Context) {
        let (at, time) = (self.at.at(ctx), ctx.moment().time as f32);
        ctx.set_camera(Camera::at(at));
        ctx.fill(Pattern::new(self.sky));
        for i in 0..7 {
            let place = Vec2::from_angle(i as f32 * 0.8976 + time * 0.3) * 140.0;
            ctx.sprite(self.jelly, place).scale(0.6).turn(place.x / 500.0);
        }
        ctx.sprite(self.ship, at).turn(self.heading);
    }
}

fn main() {
    glowkiln::run::<Hello>(Config::expand(390, 390).background(Color::hex(0x0b0a1e)));
}

#[cfg(test)]
mod tests;
