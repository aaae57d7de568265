//! The player's weapons, which aim and fire by themselves.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::shots::Shot;
use super::{Event, World};
use crate::upgrades::{CARDS, Upgrade, WEAPONS};

/// Nothing farther away is aimed at.
pub const RANGE: f32 = 230.0;
/// Seconds between uses of each weapon, before haste.
const RELOADS: [f32; WEAPONS] = [0.2, 1.8, 3.0, 0.12, 1.3, 2.3, 5.0];
const BLADE_ORBIT: f32 = 72.0;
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
    reload: Timer,
}

#[derive(Default)]
pub struct Weapons {
    pub shots: Vec<Shot>,
    pub sentries: Vec<Sentry>,
    reloads: [Timer; WEAPONS],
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
        let nearest = self.nearest(from, RANGE, |_| true)?;
        let aim = (self.enemies[nearest].at.get() - from).normalize_or(Vec2::X);
        match weapon {
            Upgrade::Bolts => self.weapons.shots.extend((0..rank as u8).map(|index| {
                let spread = Vec2::from_angle((f32::from(index) - (rank - 1.0) / 2.0) * 0.14);
                Shot::new(weapon, from, spread.rotate(aim) * 420.0, 9.0 + rank)
            })),
            Upgrade::Missiles => self.weapons.shots.extend((0..=rank as u8).map(|index| {
                let spread = Vec2::from_angle(TAU * f32::from(index) / (rank + 1.0));
                Shot::new(weapon, from, spread.rotate(aim.perp()) * 290.0, 20.0 + 6.0 * rank)
            })),
            Upgrade::Pulse => {
                let radius = 85.0 + 14.0 * rank;
                self.blast(weapon, from, radius, 12.0 + 7.0 * rank, 4200.0);
                self.hazards.plasma.retain(|plasma| plasma.at.get().distance(from) > radius);
                self.events.push(Event::Pulsed { radius });
            }
            Upgrade::Blades => {
                self.blades()
                    .for_each(|blade| self.blast(weapon, from + blade, 18.0, 7.0 + 2.0 * rank, 500.0));
                return Some(());
            }
            Upgrade::Tesla => self.fire_tesla(nearest, rank),
            Upgrade::Lance => self.fire_lance(aim, rank),
            _ => self.weapons.sentries.push(Sentry {
                at: from,
                aim,
                life: 7.0 + 2.0 * rank,
                reload: Timer::every(0.22),
            }),
        }
        self.events.push(Event::Fired(weapon));
        Some(())
    }

    fn fire_tesla(&mut self, first: usize, rank: f32) {
        let (mut from, mut next) = (self.player.at.get(), Some(first));
        for _ in 0..3 + 2 * rank as u8 {
            let Some(index) = next else { return };
            let to = self.enemies[index].at.get();
            self.events.push(Event::Beam { from, to, width: 3.0, weapon: Upgrade::Tesla });
            self.strike(Upgrade::Tesla, index, 14.0 + 7.0 * rank, Vec2::ZERO);
            // What has just been struck is at full flash, so the arc never leaps back.
            (from, next) = (to, self.nearest(to, TESLA_LEAP, |enemy| enemy.flash < 1.0));
        }
    }

    /// It prefers a boss to whatever is nearest.
    fn fire_lance(&mut self, aim: Vec2, rank: f32) {
        let (from, reach) = (self.player.at.get(), 6.0 + 2.0 * rank);
        let aim = self.boss_near(from).map_or(aim, |boss| (boss - from).normalize_or(aim));
        self.events.push(Event::Beam {
            from,
            to: from + aim * LANCE_LENGTH,
            width: 2.0 * reach,
            weapon: Upgrade::Lance,
        });
        for index in 0..self.enemies.len() {
            let along = (self.enemies[index].at.get() - from).dot(aim).clamp(0.0, LANCE_LENGTH);
            if self.enemies[index].touches(from + aim * along, reach) {
                self.strike(Upgrade::Lance, index, 26.0 + 18.0 * rank, aim * 1500.0);
            }
        }
    }

    fn work_sentries(&mut self, dt: f32) {
        let damage = 8.0 + 5.0 * self.player.rank(Upgrade::Sentry);
        let mut sentries = std::mem::take(&mut self.weapons.sentries);
        sentries.retain_mut(|sentry| {
            sentry.life -= dt;
            if let Some(target) = self.nearest(sentry.at, RANGE, |_| true) {
                let gap = self.enemies[target].at.get() - sentry.at;
                sentry.aim = sentry.aim.rotate_towards(gap, 7.0 * dt);
                if sentry.reload.fires(dt) {
                    let muzzle = sentry.at + sentry.aim * 20.0;
                    self.weapons.shots.push(Shot::new(Upgrade::Sentry, muzzle, sentry.aim * 420.0, damage));
                }
            }
            sentry.life > 0.0
        });
        self.weapons.sentries = sentries;
    }

    pub(super) fn boss_near(&self, point: Vec2) -> Option<Vec2> {
        self.bosses().find(|boss| boss.touches(point, 1.3 * RANGE)).map(|boss| boss.at.get())
    }

    pub(super) fn blast(&mut self, weapon: Upgrade, center: Vec2, radius: f32, damage: f32, force: f32) {
        let mut victims = std::mem::take(&mut self.weapons.victims);
        self.each_touching(center, radius, &mut |index| victims.push(index));
        for index in victims.drain(..) {
            self.strike(
                weapon,
                index,
                damage,
                (self.enemies[index].at.get() - center).normalize_or_zero() * force,
            );
        }
        self.weapons.victims = victims;
    }

    /// `shove` is the speed that the blow would give an enemy of radius 1.
    pub(super) fn strike(&mut self, weapon: Upgrade, index: usize, damage: f32, shove: Vec2) {
        let damage = damage * (1.0 + 0.2 * self.player.rank(Upgrade::Power));
        let enemy = &mut self.enemies[index];
        enemy.health -= damage;
        enemy.flash = 1.0;
        if enemy.kind.boss().is_none() && enemy.charging <= 0.0 {
            enemy.velocity += shove / enemy.radius;
        }
        if self.events.len() < MOST_EVENTS {
            self.events.push(Event::Struck { at: enemy.at.get(), damage, weapon });
        }
    }
}
