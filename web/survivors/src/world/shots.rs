//! The player's bolts and missiles in flight.

use glowkiln::prelude::*;

use super::World;
use crate::upgrades::Upgrade;

const RADIUS: f32 = 6.0;
/// Radians a second that a missile can turn.
const HOMING: f32 = 6.0;
/// Steps between a missile's looks for a target.
const SEEK_EVERY: usize = 4;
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
        let (mut shots, mut turn) = (std::mem::take(&mut self.weapons.shots), self.steps);
        shots.retain_mut(|shot| {
            turn += 1;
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
            if is_missile
                && turn.is_multiple_of(SEEK_EVERY)
                && let Some(target) = self.target(at, 0.0)
            {
                shot.velocity = shot.velocity.rotate_towards(
                    (target - at).normalize_or(Vec2::X),
                    HOMING * tick.dt * SEEK_EVERY as f32,
                );
            }
            shot.life > 0.0
        });
        self.weapons.shots = shots;
    }
}
