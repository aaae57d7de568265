//! A run: the world, and all that reacts to it.

use glowkiln::prelude::*;

use super::{LevelUp, Pause, Results};
use crate::view::hud::{self, Hud};
use crate::view::{Effects, scene};
use crate::world::{Checkpoint, Event, World};
use crate::{Survivors, pilot};

/// Seconds for which the player watches the end before the results.
const AFTERMATH: f32 = 2.0;
/// A phone may end the page without warning, so the run is saved this often.
const SAVE_EVERY: f32 = 5.0;
const LATEST_MINUTE: u32 = 9;
const STRESS_MINUTE: u32 = 8;

pub struct Run {
    pub world: World,
    effects: Effects,
    hud: Hud,
    is_bot: bool,
    /// A bot's run, or one that skipped ahead, is not saved and sets no record.
    is_ranked: bool,
    is_record: bool,
    is_under_menu: bool,
    until_save: Timer,
    until_results: Timer,
}

impl Run {
    pub fn boot(game: &mut Survivors, boot: &mut Boot) -> Result<Self> {
        // With `?seed=N`, every try is the same run.
        let rng = if boot.query("seed").is_some() { Rng::new(boot.seed()) } else { boot.rng.fork() };
        let is_stress = boot.query("stress").is_some();
        let asked = boot.query("minute").and_then(|minute| minute.parse().ok());
        let minute = if is_stress { STRESS_MINUTE } else { asked.unwrap_or(0).min(LATEST_MINUTE) };
        Ok(Self::new(game, boot, World::new(&Checkpoint::start(rng, minute), is_stress), minute == 0))
    }

    /// Goes on with the saved run, if there is one.
    pub fn resume(game: &mut Survivors, boot: &mut Boot) -> Result<Self> {
        match game.profile.run.as_ref().map(|checkpoint| World::new(checkpoint, false)) {
            Some(world) => Ok(Self::new(game, boot, world, true)),
            None => Self::boot(game, boot),
        }
    }

    fn new(game: &Survivors, boot: &mut Boot, world: World, is_whole: bool) -> Self {
        boot.play_music(game.sounds.music);
        let is_bot = boot.query("bot").is_some();
        Self {
            world,
            effects: Effects::new(),
            hud: Hud::new(),
            is_bot,
            is_ranked: is_whole && !is_bot,
            is_record: false,
            is_under_menu: false,
            until_save: Timer::every(SAVE_EVERY),
            until_results: Timer::after(AFTERMATH),
        }
    }

    fn react(&mut self, game: &mut Survivors, tick: &mut Tick) {
        let World { events, player, .. } = &self.world;
        self.effects.step(tick, events, player.at.get());
        self.hud.step(tick, events);
        for &event in events {
            game.sounds.react(tick, event);
            match event {
                Event::Arrived(kind) => game.art.meet(tick, kind),
                Event::Killed(kind, _) if kind.boss().is_some() => tick.hit_stop(0.12),
                Event::Hurt => tick.hit_stop(0.05),
                Event::Died | Event::Won => {
                    tick.mixer().stop_music();
                    self.is_record = self.is_ranked && game.profile.record(tick, &self.world);
                }
                _ => {}
            }
        }
    }

    fn offer_upgrades(&mut self, game: &Survivors, tick: &mut Tick) {
        let offer = self.world.offer();
        let Some(bots_choice) = pilot::choose(&self.world, &offer) else { return };
        if self.is_bot || self.world.is_stress {
            self.world.player.take(bots_choice);
        } else {
            let menu = LevelUp::new(game, &self.world.player, &offer);
            tick.open(|_, _| Ok(menu));
            self.is_under_menu = true;
        }
    }

    fn save(&self, game: &mut Survivors, tick: &mut Tick) {
        if self.is_ranked && !self.world.is_over() {
            game.profile.run = Some(self.world.checkpoint());
            game.profile.store(tick);
        }
    }

    fn pause(&mut self, game: &mut Survivors, tick: &mut Tick) {
        self.save(game, tick);
        if !self.world.is_over() && !std::mem::replace(&mut self.is_under_menu, true) {
            tick.open(Pause::boot);
        }
    }
}

impl Level for Run {
    type Game = Survivors;

    fn update(&mut self, game: &mut Survivors, tick: &mut Tick) {
        self.is_under_menu = false;
        if let Some(upgrade) = game.chosen.take() {
            self.world.player.take(upgrade);
        }
        let steering = if self.is_bot { pilot::steer(&self.world) } else { tick.input.stick() };
        self.world.step(tick, steering);
        self.react(game, tick);

        if self.world.is_over() {
            if self.until_results.fires(tick.dt) {
                let results = Results::new(game, &self.world, self.is_record);
                tick.open(|_, _| Ok(results));
            }
            return;
        }
        self.offer_upgrades(game, tick);
        tick.input.touch_button(Action::PAUSE, hud::pause_button(&tick.screen));
        if tick.input.pressed(Action::PAUSE) {
            self.pause(game, tick);
        } else if self.until_save.fires(tick.dt) {
            self.save(game, tick);
        }
    }

    fn draw(&self, game: &Survivors, ctx: &mut Context) {
        scene::draw(ctx, &game.art, &game.profile, &self.world, &self.effects);
        if !self.world.is_over() {
            ctx.ui(|ctx| self.hud.draw(ctx, &game.art, &self.world));
        }
    }

    fn hidden(&mut self, game: &mut Survivors, tick: &mut Tick) {
        self.pause(game, tick);
    }
}
