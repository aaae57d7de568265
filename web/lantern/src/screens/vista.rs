//! The view of the lighthouse across the bay, behind the title and the story.

use glowkiln::prelude::*;

use crate::view::{Art, Place, draw_wren};
use crate::{Lantern, inks};

pub const DUSK: &str = "assets/dusk.tmx";
pub const DAWN: &str = "assets/dawn.tmx";

/// What the camera looks at. All that matters lies within 90 pixels of it, to show either way up.
const CENTER: Vec2 = vec2(160.0, 156.0);
/// The seconds that the boat takes to cross from its place on the map to the `mooring`.
const CROSSING: f32 = 12.0;

pub struct Vista {
    place: Place,
    wren: Vec2,
    homecoming: Option<Homecoming>,
}

/// What only the dawn has.
struct Homecoming {
    boat: Tween<Vec2>,
    lamp: Vec2,
}

impl Vista {
    pub fn boot(game: &Lantern, boot: &mut Boot, url: &str) -> Result<Self> {
        let place = Place::read(boot, url, &game.art.palette)?;
        let spot = |name| place.map.object(name).map(|object| object.at);
        let mut homecoming = None;
        if url == DAWN {
            let boat = Tween::new(boot, spot("boat")?, spot("mooring")?, CROSSING);
            homecoming = Some(Homecoming { boat, lamp: spot("lamp")? });
        }
        Ok(Self { wren: spot("start")?, homecoming, place })
    }

    pub fn update(&mut self, game: &Lantern, tick: &mut Tick) {
        self.place.weather.update(tick, self.wren);
        let loudness = self.place.weather.loudness(self.wren, tick.time());
        tick.play(game.sounds.rush).volume(loudness).looped();
    }

    pub fn draw(&self, art: &Art, ctx: &mut Context) {
        let (camera, time) = (FollowCamera::new(CENTER).within(self.place.bounds).at(ctx), ctx.moment().time);
        ctx.set_camera(camera);
        self.place.draw_distance(ctx, |ctx| self.homecoming.iter().for_each(|scene| scene.draw(art, ctx)));
        let (pose, facing, hand) = match self.homecoming {
            Some(_) => (&art.cheer, -1.0, vec2(7.0, -13.0)),
            None => (&art.idle, 1.0, vec2(8.0, -2.0)),
        };
        self.place.draw_land(ctx, |_| {}, |ctx| draw_wren(ctx, art, pose.at(time), self.wren, facing, hand));
        let lantern = Lamp::point(self.wren - vec2(0.0, 8.0), 60.0, Color::WHITE).flicker(0.1, 0);
        self.place.finish(ctx, &mut [lantern].into_iter());
    }
}

impl Homecoming {
    fn draw(&self, art: &Art, ctx: &mut Context) {
        let (time, boat) = (ctx.moment().time, self.boat.at(ctx));
        let seconds = (time % 1000.0) as f32;
        ctx.saving(|ctx| {
            // The beam is a row of bars that widen and fade, and it shortens as it turns to face us.
            let width = 8.0 * Vec2::from_angle(0.5 * seconds).x;
            ctx.set_fill_style(inks::CREAM);
            for bar in (0..28_u8).map(f32::from) {
                let half = (3.0 + 0.6 * bar).round();
                ctx.set_dither_alpha(0.9 - bar / 32.0);
                ctx.fill_rect(self.lamp.x - bar * width, self.lamp.y - half, -width, 2.0 * half);
            }
        });
        for gull in (0..5_u8).map(f32::from) {
            let turn = Vec2::from_angle(0.35 * seconds + 1.9 * gull);
            let at = boat + vec2(7.0 * gull - 10.0, -42.0) + turn * vec2(34.0, 9.0);
            ctx.sprite(art.gull.at(time + 0.13 * f64::from(gull)), at);
        }
        ctx.set_outline(inks::PLUM);
        ctx.sprite(art.boat.at(time), boat);
    }
}
