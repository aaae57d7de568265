//! The view of the lighthouse across the bay, behind the title and the story.

use glowkiln::prelude::*;

use crate::view::{Art, Scenery, draw_wren};
use crate::{Lantern, inks};

pub const DUSK: &str = "assets/dusk.tmx";
pub const DAWN: &str = "assets/dawn.tmx";

/// The seconds that the boat takes to cross from its place on the map to the `mooring`.
const CROSSING: f32 = 14.0;

pub struct Vista {
    pub scenery: Scenery,
    wren: Vec2,
    boat: Tween<Vec2>,
    is_dawn: bool,
}

impl Vista {
    pub fn boot(game: &Lantern, boot: &mut Boot, url: &str) -> Result<Self> {
        let scenery = Scenery::read(boot, url, &game.art.palette)?;
        let place = |name| scenery.map.object(name).map(|object| object.at);
        let boat = Tween::new(boot, place("boat")?, place("mooring")?, CROSSING);
        Ok(Self { wren: place("start")?, boat, is_dawn: url == DAWN, scenery })
    }

    pub fn update(&mut self, game: &Lantern, tick: &mut Tick) {
        self.scenery.weather.update(tick, self.wren);
        let loudness = self.scenery.weather.loudness(self.wren, tick.time());
        tick.play(game.sounds.rush).volume(loudness).looped();
    }

    pub fn draw(&self, art: &Art, ctx: &mut Context) {
        let (time, boat) = (ctx.moment().time, self.boat.at(ctx));
        self.scenery.draw_distance(ctx, |ctx| {
            ctx.saving(|ctx| {
                ctx.set_outline(inks::PLUM);
                ctx.sprite(art.boat.at(time), boat);
            });
            for gull in (0..5).filter(|_| self.is_dawn) {
                let turn = Vec2::from_angle((time % 1000.0) as f32 * 0.35 + gull as f32 * 1.9);
                let at = boat + vec2(gull as f32 * 7.0 - 10.0, -42.0) + turn * vec2(34.0, 9.0);
                ctx.sprite(art.gull.at(time + f64::from(gull) * 0.13), at);
            }
        });
        let wren = |ctx: &mut Context| {
            let (pose, hand) =
                if self.is_dawn { (&art.cheer, vec2(7.0, -13.0)) } else { (&art.idle, vec2(8.0, -2.0)) };
            draw_wren(ctx, art, pose.at(time), self.wren, if self.is_dawn { -1.0 } else { 1.0 }, hand);
        };
        self.scenery.draw_land(ctx, |_| {}, wren);
        self.scenery
            .finish(ctx, [Lamp::point(self.wren - vec2(0.0, 8.0), 60.0, Color::WHITE).flicker(0.1, 0)]);
    }
}
