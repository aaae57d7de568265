//! The player's bolts and missiles in flight.

use glowkiln::prelude::*;

use super::World;
use super::weapons::RANGE;
use crate::upgrades::Upgrade;

const RADIUS: f32 = 6.0;
/// Radians a second that a missile can turn.
const HOMING: f32 = 6.0;
const MISSILE_BURST: f32 = 28.0;

pub struct Shot {
    pub weapon: Upgrade,
    pub at: Smooth,
    pub velocity: Vec2,
    /// Seconds left.
    pub life: f32,
    damage: f32,
}

impl Shot {
    pub(super) fn new(weapon: Upgrade, from: Vec2, velocity: Vec2, damage: f32) -> Self {
        let life = if weapon == Upgrade::Missiles { 2.0 } else { 0.9 };
        Self { weapon, at: from.into(), velocity, life, damage }
    }
}

impl World {
    pub(super) fn move_shots(&mut self, tick: &Tick) {
        let mut shots = std::mem::take(&mut self.weapons.shots);
        shots.retain_mut(|shot| {
            shot.at.move_by(tick, shot.velocity * tick.dt);
            shot.life -= tick.dt;
            let (at, is_missile) = (shot.at.get(), shot.weapon == Upgrade::Missiles);
            if let Some(index) = self.first_touching(at, RADIUS) {
                self.strike(shot.weapon, index, shot.damage, shot.velocity * 1.8);
                if is_missile {
                    self.blast(shot.weapon, at, MISSILE_BURST, shot.damage / 2.0, 1500.0);
                }
                return false;
            }
            let nearest = || self.nearest(at, RANGE, |_| true).map(|index| self.enemies[index].at.get());
            if is_missile && let Some(target) = self.boss_near(at).or_else(nearest) {
                shot.velocity = shot.velocity.rotate_towards(target - at, HOMING * tick.dt);
            }
            shot.life > 0.0
        });
        self.weapons.shots = shots;
    }
}
