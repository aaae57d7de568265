//! What bosses fire: slow balls of plasma, in patterns with gaps to fly through.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::{Event, Player, World};
use crate::bestiary::Volley;

const SPEED: f32 = 125.0;
const RADIUS: f32 = 4.0;
const DAMAGE: f32 = 0.16;
const LIFE: f32 = 5.0;

pub struct Plasma {
    pub at: Smooth,
    /// Seconds left.
    pub life: f32,
    velocity: Vec2,
}

#[derive(Default)]
pub struct Barrage {
    pub plasma: Vec<Plasma>,
}

impl World {
    pub(super) fn fire_bosses(&mut self, dt: f32) {
        for enemy in &mut self.enemies {
            let Some(boss) = enemy.kind.boss().filter(|_| enemy.reload.fires(dt)) else { continue };
            let aim = (self.player.at.get() - enemy.at.get()).to_angle();
            let (count, first, between, reload) = match boss.volley {
                Volley::Ring(count) => (count, aim, TAU / f32::from(count), 2.6),
                Volley::Fan(count) => (count, aim - 0.13 * f32::from(count - 1), 0.26, 1.7),
                Volley::Spiral(count) => (count, 1.1 * enemy.age, TAU / f32::from(count), 0.4),
            };
            self.barrage.plasma.extend((0..count).map(|index| {
                let heading = Vec2::from_angle(first + between * f32::from(index));
                Plasma {
                    at: Smooth::new(enemy.at.get() + heading * 20.0),
                    life: LIFE,
                    velocity: heading * SPEED,
                }
            }));
            enemy.reload = Timer::after(reload);
            self.events.push(Event::BossFired);
        }
    }

    pub(super) fn move_barrage(&mut self, tick: &Tick) {
        self.barrage.plasma.retain_mut(|plasma| {
            plasma.at.move_by(tick, plasma.velocity * tick.dt);
            plasma.life -= tick.dt;
            let hits = plasma.at.get().distance(self.player.at.get()) < RADIUS + Player::RADIUS;
            if hits {
                self.player.hurt(DAMAGE, &mut self.events);
            }
            !hits && plasma.life > 0.0
        });
    }
}
