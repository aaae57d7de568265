//! Enemies' attacks. Each is aimed, shown for a moment, and only then made, so each can be dodged.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::enemy::turn_between;
use super::{Enemy, Event, World};
use crate::bestiary::Attack;

/// Seconds for which an attack shows before it lands.
const WARNING: f32 = 0.9;
/// Radians between the shots of a fan.
pub const FAN_STEP: f32 = 0.26;
pub const CHARGE_LENGTH: f32 = CHARGE_SPEED * CHARGE_SECONDS;
const CHARGE_SPEED: f32 = 400.0;
const CHARGE_SECONDS: f32 = 0.7;
const PLASMA_SPEED: f32 = 125.0;
/// Minions hold their fire while this much plasma is flying, so that there is always a way through.
const BUSY_SKY: usize = 14;

impl Enemy {
    fn next_attack(&self) -> Option<Attack> {
        let attacks = self.kind.attacks();
        attacks.get(usize::from(self.attacks_made) % attacks.len().max(1)).copied()
    }

    /// The attack that it is showing, and how near that is, from 0 to 1.
    #[inline(always)]
    pub fn warning(&self) -> Option<(Attack, f32)> {
        if self.reload >= WARNING {
            return None;
        }
        Some((self.next_attack()?, (1.0 - self.reload / WARNING).min(1.0)))
    }
}

impl World {
    /// `seconds` pass before this enemy next thinks.
    pub(super) fn consider_attack(&mut self, index: usize, seconds: f32) {
        let is_over = self.is_over();
        let enemy = &mut self.enemies[index];
        let Some(attack) = enemy.next_attack() else { return };
        let (from, is_boss) = (enemy.at.get(), enemy.kind.boss().is_some());
        if enemy.reload >= WARNING {
            let gap = self.player.at.get() - from;
            enemy.aim += turn_between(enemy.aim, gap.to_angle()) * 0.6;
            let range = match attack {
                _ if is_boss => 380.0,
                Attack::Detonate => 75.0,
                Attack::Fan(_) if self.hazards.plasma.len() > BUSY_SKY => 0.0,
                _ => 200.0,
            };
            if gap.length() > range || is_over {
                enemy.reload = enemy.reload.max(WARNING + 3.0 * seconds);
            }
        } else if enemy.reload <= 0.0 {
            enemy.attacks_made = enemy.attacks_made.wrapping_add(1);
            enemy.reload = if is_boss { 2.6 } else { 5.5 };
            self.attack(index, attack);
        }
    }

    fn attack(&mut self, index: usize, attack: Attack) {
        let enemy = &mut self.enemies[index];
        let (from, aim, radius) = (enemy.at.get(), enemy.aim, enemy.radius);
        let around = |index: u8, count: u8| aim + TAU * f32::from(index) / f32::from(count);
        let hazards = &mut self.hazards;
        match attack {
            Attack::Ring(count) => {
                (0..count).for_each(|index| hazards.fire(from, around(index, count), PLASMA_SPEED))
            }
            Attack::Fan(count) => (0..count).for_each(|index| {
                hazards.fire(
                    from,
                    aim + FAN_STEP * (f32::from(index) - f32::from(count - 1) / 2.0),
                    PLASMA_SPEED,
                );
            }),
            // Shots that leave together at different speeds spread into arms.
            Attack::Spiral(arms) => (0..6 * arms).for_each(|index| {
                let along = f32::from(index / arms);
                hazards.fire(from, around(index, arms) + 0.17 * along, PLASMA_SPEED * (0.55 + 0.13 * along));
            }),
            Attack::Lasers(count) => (0..count).for_each(|index| hazards.laser(from, around(index, count))),
            Attack::Bombs(count) => (0..count).for_each(|index| {
                let scatter = Vec2::from_angle(around(index, count)) * if index == 0 { 0.0 } else { 125.0 };
                hazards.bomb(self.player.at.get() + scatter, 1.2 + 0.12 * f32::from(index));
            }),
            Attack::Summon(archetype) => self.send_ring(archetype, 8, from, radius + 20.0),
            Attack::Charge => {
                (enemy.velocity, enemy.charging) = (Vec2::from_angle(aim) * CHARGE_SPEED, CHARGE_SECONDS);
            }
            Attack::Detonate => {
                enemy.health = 0.0;
                hazards.bomb(from, 0.0);
            }
        }
        self.events.push(Event::EnemyFired);
    }
}
