//! Enemies' attacks. Each is aimed, shown for a moment, and only then made, so each can be dodged.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::swarm::turn_between;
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
/// No attack starts from farther away, so none comes from off a phone's screen.
const BOSS_RANGE: f32 = 260.0;
const MINION_RANGE: f32 = 210.0;
/// Minions hold their fire while this much plasma is flying, so that there is always a way through.
const BUSY_SKY: usize = 8;

impl Enemy {
    fn next_attack(&self) -> Option<Attack> {
        let attacks = self.kind.traits().attacks;
        attacks.get(usize::from(self.attacks_made) % attacks.len().max(1)).copied()
    }

    /// The attack that it is showing, and how near that is, from 0 to 1.
    #[inline(always)]
    pub fn warning(&self, now: f32) -> Option<(Attack, f32)> {
        let left = self.attacks_at - now;
        if left >= WARNING {
            return None;
        }
        Some((self.next_attack()?, (1.0 - left / WARNING).min(1.0)))
    }
}

impl World {
    /// `seconds` pass before this enemy next thinks.
    #[inline]
    pub(super) fn consider_attack(&mut self, index: usize, seconds: f32) {
        let Some(attack) = self.enemies[index].next_attack() else { return };
        let (now, is_over) = (self.now(), self.is_over());
        let enemy = &mut self.enemies[index];
        if enemy.warning(now).is_none() {
            let gap = self.player.at.get() - enemy.at(now);
            enemy.aim += turn_between(enemy.aim, gap.to_angle()) * 0.6;
            let range = match attack {
                _ if enemy.kind.is_boss() => BOSS_RANGE,
                Attack::Detonate => 75.0,
                Attack::Fan(_) if self.hazards.plasma.len() > BUSY_SKY => 0.0,
                _ => MINION_RANGE,
            };
            if gap.length() > range || is_over {
                enemy.attacks_at = enemy.attacks_at.max(now + WARNING + 3.0 * seconds);
            }
        } else if now >= enemy.attacks_at && enemy.health > 0.0 {
            enemy.attacks_made = enemy.attacks_made.wrapping_add(1);
            enemy.attacks_at = now + if enemy.kind.is_boss() { 2.6 } else { 6.0 };
            self.attack(index, attack);
        }
    }

    fn attack(&mut self, index: usize, attack: Attack) {
        let now = self.now();
        let enemy = &mut self.enemies[index];
        let (from, aim, radius) = (enemy.at(now), enemy.aim, enemy.radius);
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
                enemy.replot(now).velocity = Vec2::from_angle(aim) * CHARGE_SPEED;
                enemy.charges_until = now + CHARGE_SECONDS;
            }
            Attack::Detonate => {
                hazards.bomb(from, 0.0);
                self.destroy(index);
            }
        }
        self.events.push(Event::EnemyFired);
    }
}
