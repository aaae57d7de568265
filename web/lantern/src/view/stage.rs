//! Shows a world: the camera, Wren's pose, the flames, and the light that they cast.

use glowkiln::prelude::*;

use super::place::glimmer;
use super::{Art, Place, figures, sparks};
use crate::inks::{self, BLACK, EMBER, GOLD, PLUM};
use crate::world::{BLACKOUT, Event, FLARE_REACH, Hearth, Moonflower, State, World};

/// How long a flare's light lasts.
const AFTERGLOW: f32 = 0.7;
/// The camera looks this far ahead of Wren's feet.
const LOOK: Vec2 = vec2(30.0, -24.0);
/// How far she can rise before it follows.
const RISE: f32 = 44.0;

pub struct Stage {
    pub place: Place,
    pub pose: Animator,
    feet: Smooth,
    camera: FollowCamera,
    /// The height that the camera keeps to, which a jump does not change.
    footing: f32,
    /// Which way the camera leads, easing from -1 to 1.
    lead: f32,
    shake: Shake,
    particles: Particles,
    /// Every campfire shows the first, and the beacon the second.
    flames: [Fire; 2],
    /// From 1 at a flare down to 0.
    flare: f32,
    /// From 1 at waking down to 0.
    drowsiness: f32,
    briars: usize,
}

fn flames(width: u32, height: u32) -> Result<Fire> {
    let mut fire = Fire::new(width.into(), width, height, &inks::FLAME)?;
    // A dome of steady heat gives so small a fire a solid heart.
    let (foot, dome) = (uvec2(width / 2, height).as_vec2(), uvec2(width, height).as_vec2() * vec2(0.3, 0.5));
    fire.set_source(|cell| (1.25 - 1.25 * ((cell.as_vec2() + 0.5 - foot) / dome).length()).clamp(0.0, 1.0));
    fire.flame_height = height as f32 * 0.65;
    Ok(fire)
}

impl Stage {
    pub fn new(place: Place, art: &Art, world: &mut World) -> Result<Self> {
        if let Some(dunes) = &mut world.dunes {
            dunes.sand.set_inks(Matter::Sand, &[GOLD]);
            dunes.sand.set_inks(Matter::Stone, &[Color::CLEAR]);
        }
        let mut camera = FollowCamera::new(world.hero.feet + LOOK).within(place.bounds);
        (camera.dead_zone, camera.lag) = (vec2(0.0, 16.0), 0.18);
        Ok(Self {
            pose: Animator::new(&art.idle),
            feet: world.hero.feet.into(),
            camera,
            footing: world.hero.feet.y,
            lead: 1.0,
            shake: Shake::default(),
            particles: Particles::new(1, 600),
            flames: [flames(24, 30)?, flames(40, 56)?],
            flare: 0.0,
            drowsiness: 0.0,
            briars: place.map.layer("briars")?,
            place,
        })
    }

    pub fn update(&mut self, tick: &mut Tick, art: &Art, world: &World) {
        let hero = &world.hero;
        self.flare = (self.flare - tick.dt / AFTERGLOW).max(0.0);
        self.drowsiness = (self.drowsiness - tick.dt / BLACKOUT).max(0.0);
        self.shake.update(tick);
        self.feet.set(tick, hero.feet);
        self.lead += (hero.facing - self.lead) * 1.5 * tick.dt;
        let slack = if hero.can_jump() { 0.0 } else { RISE };
        self.footing = self.footing.max(hero.feet.y).min(hero.feet.y + slack);
        self.camera.follow(tick, hero.feet.with_y(self.footing) + LOOK * vec2(self.lead, 1.0));
        world.events.iter().for_each(|&event| self.react(world, event));

        self.pose.play(match world.state {
            State::Won(_) if hero.can_jump() => &art.cheer,
            _ if world.events.contains(&Event::Dug) => &art.dig,
            _ if !hero.can_jump() && hero.velocity.y < 0.0 => &art.rise,
            _ if !hero.can_jump() => &art.fall,
            _ if hero.velocity.x != 0.0 => &art.run,
            _ => &art.idle,
        });
        self.pose.update(tick.dt);

        self.place.weather.update(tick, hero.feet);
        self.particles.wind = self.place.weather.wind.at(tick.time());
        self.particles.update(tick.dt);
        for hearth in world.hearths.iter().filter(|hearth| hearth.is_lit) {
            self.particles.stream(&sparks::EMBERS, hearth.bed(), tick.dt);
        }
        for fire in self.flames.iter_mut().filter(|_| tick.steps().is_multiple_of(2)) {
            fire.wind = self.particles.wind * 0.4;
            fire.step();
        }
    }

    fn react(&mut self, world: &World, event: Event) {
        sparks::react(&mut self.particles, &world.hero, event);
        match event {
            Event::Flared => self.flare = 1.0,
            Event::Bitten | Event::Won => self.shake.add(0.6),
            Event::Burnt(cell) => _ = self.place.map.layers[self.briars].tiles.set(cell, Tile::EMPTY),
            Event::Woke => {
                self.feet.jump(world.hero.feet);
                self.camera.jump(world.hero.feet + LOOK);
                (self.footing, self.drowsiness) = (world.hero.feet.y, 1.0);
            }
            _ => {}
        }
    }

    pub fn draw(&self, ctx: &mut Context, art: &Art, world: &World) {
        let (feet, pose) = (self.feet.at(ctx), self.pose.sprite());
        let mut camera = self.camera.at(ctx).following(feet, pose);
        camera.center += self.shake.offset();
        ctx.set_camera(camera);

        let heart = feet + world.hero.heart() - world.hero.feet;
        let lamps = || self.lamps(world, heart);
        self.place.draw_distance(ctx, |ctx| {
            let shows_halo = |lamp: &Lamp| lamp.casts_shadows && self.place.shows_halos;
            lamps().filter(shows_halo).for_each(|lamp| draw_halo(ctx, &lamp));
        });
        let sand = |ctx: &mut Context| world.dunes.iter().for_each(|dunes| draw_sand(ctx, &dunes.sand));
        self.place.draw_land(ctx, sand, |ctx| {
            self.draw_flames(ctx, world);
            figures::draw_things(ctx, art, world);
            let is_raised = self.flare > 0.5 || self.pose.is_playing(&art.cheer);
            let hand = if is_raised {
                vec2(7.0, -13.0)
            } else {
                vec2(8.0, -2.0 - (self.pose.frame() % 3 / 2) as f32)
            };
            figures::draw_wren(ctx, art, pose, feet, world.hero.facing, hand);
            figures::draw_shades(ctx, art, world);
            self.particles.draw(ctx);
        });
        self.place.finish(ctx, &mut lamps());

        let cover = if let State::Lost(seconds) = world.state { seconds / BLACKOUT } else { self.drowsiness };
        Transition::iris(camera.to_screen(heart, ctx.size())).color(BLACK).draw(ctx, cover);
    }

    fn draw_flames(&self, ctx: &mut Context, world: &World) {
        for hearth in world.hearths.iter().filter(|hearth| hearth.is_lit) {
            let fire = &self.flames[usize::from(hearth.is_beacon)];
            fire.draw(ctx, hearth.bed() - fire.picture().size().as_vec2() * vec2(0.5, 1.0));
        }
    }

    /// The lantern, the fires, burning briars and open flowers.
    fn lamps(&self, world: &World, heart: Vec2) -> impl Iterator<Item = Lamp> {
        let flame =
            |at, radius, seed| Lamp::point(at, radius * 1.2, Color::WHITE).strength(1.2).flicker(0.1, seed);
        let reach = world.reach() + FLARE_REACH * self.flare * self.flare;
        let blaze = if let State::Won(seconds) = world.state { 1.0 + seconds.min(1.0) * 1.5 } else { 1.0 };
        let fires = world.hearths.iter().filter(|hearth| hearth.is_lit);
        let flowers = world.flowers.iter().filter(|flower| flower.open_for > 0.0);
        // Light that grazes the ground hardly enters it, so a second lamp warms the rock nearby.
        let warmth = flame(heart, reach * 0.62, 0).strength(0.9).without_shadows();
        [flame(heart, reach, 0), warmth]
            .into_iter()
            .chain(
                fires
                    .map(move |hearth| flame(hearth.bed() - 4.0 * Vec2::Y, Hearth::LIGHT * blaze, hearth.id)),
            )
            .chain(world.terrain.flames().take(6).map(glimmer))
            .chain(flowers.map(move |flower: &Moonflower| glimmer(flower.petals.center())))
    }
}

/// Drawn in ember and then in all but a few pixels of its gold, which gives it a grain.
fn draw_sand(ctx: &mut Context, sand: &Sand) {
    ctx.saving(|ctx| {
        ctx.set_flash(EMBER, 1.0);
        sand.draw(ctx, Vec2::ZERO);
        ctx.set_flash(EMBER, 0.0);
        ctx.set_dither_alpha(15.0 / 16.0);
        sand.draw(ctx, Vec2::ZERO);
    });
}

/// The glow of a flame on the night air, which has nothing else for light to fall on.
fn draw_halo(ctx: &mut Context, lamp: &Lamp) {
    let radius = lamp.radius * lamp.flame(ctx.moment().time);
    ctx.saving(|ctx| {
        for (ink, share, cover) in
            [(PLUM, 0.7, 0.125), (PLUM, 0.52, 0.5), (PLUM, 0.36, 1.0), (EMBER, 0.22, 0.125)]
        {
            ctx.set_fill_style(ink);
            ctx.set_dither_alpha(cover);
            ctx.fill_circle(lamp.at.round(), (radius * share).round());
        }
    });
}
