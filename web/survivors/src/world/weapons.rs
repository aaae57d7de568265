//! The player's weapons, which aim and fire by themselves.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::shots::Shot;
use super::{Event, World};
use crate::upgrades::{CARDS, Upgrade, WEAPONS};

/// Nothing farther away is aimed at.
const RANGE: f32 = 240.0;
/// An enemy this close to the ship is fired at before any boss.
const THREAT: f32 = 60.0;
/// Seconds between uses of each weapon, before haste.
const RELOADS: [f32; WEAPONS] = [0.36, 1.8, 2.6, 0.12, 1.2, 1.6, 4.0];
const BLADE_ORBIT: f32 = 80.0;
const LANCE_LENGTH: f32 = 420.0;
const TESLA_LEAP: f32 = 95.0;
/// Hits past this many events in a step go unreported, since nobody could see them all.
const MOST_EVENTS: usize = 48;

/// A turret that stands where it was left.
pub struct Sentry {
    pub at: Vec2,
    /// A vector of length 1.
    pub aim: Vec2,
    /// Seconds left.
    pub life: f32,
    /// Where it is turning to.
    goal: Vec2,
    reload: Timer,
}

impl Sentry {
    pub(super) fn new(at: Vec2, life: f32) -> Self {
        Self { at, aim: Vec2::NEG_Y, life, goal: Vec2::NEG_Y, reload: Timer::every(0.22) }
    }
}

#[derive(Default)]
pub struct Weapons {
    pub shots: Vec<Shot>,
    pub sentries: Vec<Sentry>,
    /// The health that each has taken from enemies.
    pub dealt: [f32; WEAPONS],
    pub(super) reloads: [Timer; WEAPONS],
    /// Room for the enemies that one blow hits.
    victims: Vec<usize>,
}

impl World {
    /// Where each blade is, from the ship.
    pub fn blades(&self) -> impl Iterator<Item = Vec2> + use<> {
        let (rank, turned) = (self.player.rank(Upgrade::Blades), 3.4 * self.time);
        let count = if rank > 0.0 { rank + 1.0 } else { 0.0 };
        (0..count as u8)
            .map(move |index| Vec2::from_angle(turned + TAU * f32::from(index) / count) * BLADE_ORBIT)
    }

    pub(super) fn fire_weapons(&mut self, dt: f32) {
        let haste = 1.0 + 0.12 * self.player.rank(Upgrade::Haste);
        for (index, card) in CARDS[..WEAPONS].iter().enumerate() {
            self.weapons.reloads[index].advance(dt * haste);
            let rank = self.player.rank(card.upgrade);
            if rank > 0.0 && self.weapons.reloads[index].is_done() && self.fire(card.upgrade, rank).is_some()
            {
                self.weapons.reloads[index] = Timer::after(RELOADS[index]);
            }
        }
        self.work_sentries(dt * haste);
    }

    /// Gives `None` if there is nothing to fire at.
    fn fire(&mut self, weapon: Upgrade, rank: f32) -> Option<()> {
        let from = self.player.at.get();
        let aim = (self.target(from, THREAT)? - from).normalize_or(Vec2::X);
        match weapon {
            Upgrade::Bolts => self.weapons.shots.extend((0..rank as u8).map(|index| {
                let spread = Vec2::from_angle((f32::from(index) - (rank - 1.0) / 2.0) * 0.11);
                Shot::new(weapon, from, spread.rotate(aim) * 460.0, 12.0 + rank)
            })),
            Upgrade::Missiles => self.weapons.shots.extend((0..=rank as u8).map(|index| {
                let spread = Vec2::from_angle(TAU * f32::from(index) / (rank + 1.0));
                Shot::new(weapon, from, spread.rotate(aim.perp()) * 290.0, 24.0 + 7.0 * rank)
            })),
            Upgrade::Pulse => {
                let radius = 100.0 + 14.0 * rank;
                self.blast(weapon, from, radius, 14.0 + 8.5 * rank, 4200.0);
                self.hazards.plasma.retain(|plasma| plasma.at.get().distance(from) > radius);
                self.events.push(Event::Pulsed { radius });
            }
            Upgrade::Blades => {
                self.blades()
                    .for_each(|blade| self.blast(weapon, from + blade, 22.0, 10.0 + 3.0 * rank, 500.0));
                return Some(());
            }
            Upgrade::Tesla => self.fire_tesla(rank),
            Upgrade::Lance => self.fire_lance(aim, rank),
            _ => self.weapons.sentries.push(Sentry::new(from, 6.0 + 1.5 * rank)),
        }
        self.events.push(Event::Fired(weapon));
        Some(())
    }

    fn fire_tesla(&mut self, rank: f32) {
        let (now, mut from, mut range) = (self.now(), self.player.at.get(), RANGE);
        for _ in 0..2 + 2 * rank as u8 {
            // The arc never leaps back to what it has just struck.
            let Some(index) = self.nearest(from, range, now) else { return };
            let to = self.enemies[index].at(now);
            self.events.push(Event::Beam { from, to, width: 3.5, weapon: Upgrade::Tesla });
            self.strike(Upgrade::Tesla, index, 14.0 + 7.0 * rank, Vec2::ZERO);
            (from, range) = (to, TESLA_LEAP);
        }
    }

    fn fire_lance(&mut self, aim: Vec2, rank: f32) {
        let (now, from, reach) = (self.now(), self.player.at.get(), 8.0 + 2.0 * rank);
        self.events.push(Event::Beam {
            from,
            to: from + aim * LANCE_LENGTH,
            width: reach,
            weapon: Upgrade::Lance,
        });
        for index in 0..self.enemies.len() {
            let along = (self.enemies[index].at(now) - from).dot(aim).clamp(0.0, LANCE_LENGTH);
            if self.enemies[index].touches(now, from + aim * along, reach) {
                self.strike(Upgrade::Lance, index, 40.0 + 30.0 * rank, aim * 1500.0);
            }
        }
    }

    fn work_sentries(&mut self, dt: f32) {
        let damage = 6.0 + 2.8 * self.player.rank(Upgrade::Sentry);
        let mut sentries = std::mem::take(&mut self.weapons.sentries);
        sentries.retain_mut(|sentry| {
            sentry.life -= dt;
            sentry.aim = sentry.aim.rotate_towards(sentry.goal, 9.0 * dt);
            if sentry.reload.fires(dt)
                && let Some(target) = self.target(sentry.at, THREAT)
            {
                sentry.goal = (target - sentry.at).normalize_or(sentry.goal);
                let muzzle = sentry.at + sentry.aim * 26.0;
                self.weapons.shots.push(Shot::new(Upgrade::Sentry, muzzle, sentry.aim * 420.0, damage));
            }
            sentry.life > 0.0
        });
        self.weapons.sentries = sentries;
    }

    /// Where to fire from a point: at the nearest enemy within `threat`, or else at a boss, or else at the nearest.
    pub(super) fn target(&self, from: Vec2, threat: f32) -> Option<Vec2> {
        let boss = self.bosses().find(|boss| boss.touches(self.now(), from, RANGE));
        let nearest = self.nearest(from, if boss.is_some() { threat } else { RANGE }, f32::INFINITY);
        Some(nearest.map(|index| &self.enemies[index]).or(boss)?.at(self.now()))
    }

    pub(super) fn blast(&mut self, weapon: Upgrade, center: Vec2, radius: f32, damage: f32, force: f32) {
        let mut victims = std::mem::take(&mut self.weapons.victims);
        self.each_touching(center, radius, &mut |index| victims.push(index));
        for index in victims.drain(..) {
            let outward = (self.enemies[index].at(self.now()) - center).normalize_or_zero();
            self.strike(weapon, index, damage, outward * force);
        }
        self.weapons.victims = victims;
    }

    /// `shove` is the speed that the blow would give an enemy of radius 1.
    pub(super) fn strike(&mut self, weapon: Upgrade, index: usize, damage: f32, shove: Vec2) {
        let (now, damage) = (self.now(), damage * (1.0 + 0.15 * self.player.rank(Upgrade::Power)));
        let enemy = &mut self.enemies[index];
        self.weapons.dealt[weapon as usize] += damage.min(enemy.health);
        enemy.health -= damage;
        enemy.struck = now;
        if !enemy.kind.is_boss() && now >= enemy.charges_until {
            let shove = shove / enemy.radius;
            enemy.replot(now).velocity += shove;
        }
        if self.events.len() < MOST_EVENTS {
            self.events.push(Event::Struck { at: enemy.at(now), damage, weapon });
        }
        if enemy.health <= 0.0 {
            self.destroy(index);
        }
    }
}
