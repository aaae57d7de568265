//! A run: the world, and all that reacts to it.

use glowkiln::prelude::*;

use super::{Pause, Results};
use crate::view::hud::{self, Hud};
use crate::view::{Effects, scene};
use crate::world::{Event, World};
use crate::{Survivors, pilot};

/// Seconds for which the player watches their wreck before the results.
const MOURNING: f32 = 1.3;
const LATEST_MINUTE: u8 = 12;

pub struct Run {
    pub world: World,
    effects: Effects,
    hud: Hud,
    is_bot: bool,
    /// A bot's run, or one that skipped ahead, sets no record.
    is_ranked: bool,
    is_record: bool,
    is_paused: bool,
    until_results: Timer,
}

impl Run {
    pub fn boot(game: &mut Survivors, boot: &mut Boot) -> Result<Self> {
        boot.play_music(game.sounds.music);
        // With `?seed=N`, every try is the same run.
        let rng = if boot.query("seed").is_some() { Rng::new(boot.seed()) } else { boot.rng.fork() };
        let minute =
            boot.query("minute").and_then(|minute| minute.parse().ok()).unwrap_or(0).min(LATEST_MINUTE);
        let is_bot = boot.query("bot").is_some();
        Ok(Self {
            world: World::new(rng, minute),
            effects: Effects::new(),
            hud: Hud::new(),
            is_bot,
            is_ranked: !is_bot && minute == 0,
            is_record: false,
            is_paused: false,
            until_results: Timer::after(MOURNING),
        })
    }

    /// Says whether this run has set the best score.
    fn record(&mut self, game: &mut Survivors, tick: &mut Tick) -> bool {
        self.is_record |= self.is_ranked && game.profile.record(tick, self.world.score);
        self.is_record
    }

    fn pause(&mut self, tick: &mut Tick) {
        if self.world.player.is_alive() && !std::mem::replace(&mut self.is_paused, true) {
            tick.open(|_, _| Ok(Pause));
        }
    }
}

impl Level for Run {
    type Game = Survivors;

    fn update(&mut self, game: &mut Survivors, tick: &mut Tick) {
        self.is_paused = false;
        let steering = if self.is_bot { pilot::steer(&self.world) } else { tick.input.stick() };
        self.world.step(tick, steering);
        let World { events, player, .. } = &self.world;
        self.effects.step(tick, events, player.at.get());
        self.hud.step(tick, events);
        for &event in events {
            game.sounds.react(tick, event);
            match event {
                Event::Arrived(kind) => game.art.meet(tick, kind),
                Event::Killed(kind, _) if kind.boss().is_some() => tick.hit_stop(0.12),
                Event::Hurt => tick.hit_stop(0.05),
                Event::Died => tick.mixer().stop_music(),
                _ => {}
            }
        }

        tick.input.touch_button(Action::PAUSE, hud::pause_button(&tick.screen));
        if tick.input.pressed(Action::PAUSE) {
            self.pause(tick);
        }
        if !self.world.player.is_alive() && self.until_results.fires(tick.dt) {
            let is_record = self.record(game, tick);
            let results = Results::of(tick, &self.world, is_record);
            tick.open(|_, _| Ok(results));
        }
    }

    fn draw(&self, game: &Survivors, ctx: &mut Context) {
        scene::draw(ctx, &game.art, &self.world, &self.effects);
        if !self.until_results.is_done() {
            self.hud.draw(ctx, &game.art, &self.world);
        }
    }

    fn hidden(&mut self, game: &mut Survivors, tick: &mut Tick) {
        // The phone may never come back to this page.
        self.record(game, tick);
        self.pause(tick);
    }
}
