//! A visibility polygon. The exact shape that a point sees, among fences that touch, cross and line up.
//! Touch to move the eye.

use glowkiln::prelude::*;

use crate::kit;

const FENCES: [[f32; 4]; 11] = [
    [22.0, 28.0, 62.0, 20.0],
    [22.0, 28.0, 26.0, 62.0],
    [86.0, 16.0, 116.0, 42.0],
    [116.0, 16.0, 86.0, 42.0],
    [146.0, 24.0, 176.0, 24.0],
    [162.0, 24.0, 162.0, 46.0],
    [16.0, 104.0, 40.0, 104.0],
    [32.0, 104.0, 56.0, 104.0],
    [68.0, 104.0, 84.0, 104.0],
    [140.0, 112.0, 156.0, 98.0],
    [166.0, 90.0, 180.0, 78.0],
];

pub struct Demo {
    meadow: Sprite,
    walls: Walls,
    sight: Visibility,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let meadow = boot.atlas.add("meadow", kit::meadow())?;
        Ok(Self { meadow, walls: Walls::default(), sight: Visibility::default() })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walls.clear();
        self.walls.extend(FENCES.map(|[x, y, to_x, to_y]| [vec2(x, y), vec2(to_x, to_y)]));
        let (hub, arm) = (vec2(108.0, 84.0), Vec2::from_angle(tick.time() as f32 * 0.5) * 13.0);
        self.walls.extend([arm, arm.perp()].map(|arm| [hub - arm, hub + arm]));
        self.sight.look(kit::finger(tick), 192.0, &self.walls);
    }

    fn draw(&self, ctx: &mut Context) {
        let eye = self.sight.eye();
        ctx.fill(Pattern::new(self.meadow));
        let light = ctx.layer(ctx.size(), |ctx| {
            ctx.fill(Color::hex(0x30386c));
            ctx.set_fill_style(
                &Gradient::radial(eye, 170.0)
                    .stop(0.0, kit::CREAM)
                    .stop(0.4, kit::PEACH)
                    .stop(1.0, kit::ROSE),
            );
            ctx.fill_fan(eye, self.sight.rim());
        });
        ctx.light(Light::layer(light, Rect::at(Vec2::ZERO, ctx.size())).gain(1.3));
        ctx.over_lit(|ctx| {
            for (color, width, lift) in [(kit::PEAT, 3.0, 0.0), (kit::OCHRE, 1.0, 1.0)] {
                ctx.set_stroke_style(color);
                ctx.set_fill_style(color);
                ctx.set_line_width(width);
                for [from, to] in
                    self.walls.segments().iter().map(|ends| ends.map(|end| end - vec2(0.0, lift)))
                {
                    ctx.line(from, to);
                    let posts = (from.distance(to) / 9.0).round();
                    for post in (0..=posts as i32).map(|post| from.lerp(to, post as f32 / posts).floor()) {
                        ctx.fill_rect(
                            post.x - 2.0 + lift,
                            post.y - 3.0 + 2.0 * lift,
                            4.0 - 2.0 * lift,
                            5.0 - 2.0 * lift,
                        );
                    }
                }
            }
            ctx.set_glow(1.0);
            ctx.set_fill_style(kit::CREAM);
            ctx.fill_circle(eye, 2.5);
        });
        ctx.bloom(Bloom::default());
    }
}
