//! The enemies together: taking turns to think, jostling, being found and being cleared away.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use glowkiln::prelude::*;

use super::crowd::CELL;
use super::{Enemy, World};
use crate::bestiary::Gait;

/// Steps between an enemy's turns to think.
const THINK_EVERY: usize = 8;
/// A minion this far from the ship takes only one in so many of its turns.
const FAR: f32 = 320.0;
const FAR_TURNS: usize = 3;
/// How quickly an enemy takes up the speed that it wants, each second.
const AGILITY: f32 = 4.0;
/// The bulk of a full cell, which those behind it wait for.
const FULL: f32 = 300.0;

/// A vector's angle to within four degrees, which is enough to point a nose, for far less than the true one.
fn rough_angle(vector: Vec2) -> f32 {
    let (across, down) = (vector.x.abs(), vector.y.abs());
    let angle = FRAC_PI_4 * (1.0 - (across - down) / (across + down + 1e-9));
    (if vector.x < 0.0 { PI - angle } else { angle }).copysign(vector.y)
}

/// The shortest turn from one angle to another.
pub(super) fn turn_between(from: f32, to: f32) -> f32 {
    let turn = to - from + PI;
    turn - TAU * (turn / TAU).floor() - PI
}

impl World {
    pub(super) fn add_enemy(&mut self, enemy: Enemy) {
        self.crowd.push(&enemy, enemy.at(self.now()));
        self.enemies.push(enemy);
    }

    /// Ends a living enemy. It keeps its index until the next step.
    pub(super) fn destroy(&mut self, index: usize) {
        self.enemies[index].health = 0.0;
        let place = self.wrecks.partition_point(|&other| other < index);
        self.wrecks.insert(place, index);
    }

    pub(super) fn move_enemies(&mut self, dt: f32) {
        // The highest goes first, so that no other's index changes.
        while let Some(index) = self.wrecks.pop() {
            self.crowd.swap_remove(index);
            let wreck = self.enemies.swap_remove(index);
            self.clear_wreck(&wreck);
        }
        // Reading the swarm in order also brings it into the cache, ahead of the scattered reads below.
        let now = self.now();
        self.attackers.clear();
        for (index, enemy) in self.enemies.iter().enumerate() {
            if enemy.warning(now).is_some() {
                self.attackers.push(index);
            }
        }
        let (ship, round) = (self.player.at.get(), self.steps / THINK_EVERY);
        for index in (self.steps % THINK_EVERY..self.enemies.len()).step_by(THINK_EVERY) {
            let enemy = &self.enemies[index];
            let is_far = enemy.course.from.distance_squared(ship) > FAR * FAR && !enemy.kind.is_boss();
            if !is_far || (round + index / THINK_EVERY).is_multiple_of(FAR_TURNS) {
                let seconds = dt * (THINK_EVERY * if is_far { FAR_TURNS } else { 1 }) as f32;
                self.steer(index, seconds);
                self.consider_attack(index, seconds);
            }
        }
    }

    /// Sets a course for the next `seconds`.
    fn steer(&mut self, index: usize, seconds: f32) {
        let (enemy, now, horizon) = (&self.enemies[index], self.now(), self.horizon());
        let (at, wish, traits) = (enemy.at(now), enemy.wish(now, &self.player), enemy.kind.traits());
        let (mut wanted, mut push) = (wish * traits.speed, Vec2::ZERO);
        if !enemy.kind.is_boss() {
            wanted *= (1.7 - self.crowd.bulk_at(at + wish * CELL) / FULL).clamp(-0.4, 1.0);
            self.crowd.visit(at, CELL / 2.0, 2, |other| push += enemy.jostle_from(now, &self.enemies[other]));
        }

        let enemy = &mut self.enemies[index];
        let (is_charging, is_warning) = (now < enemy.charges_until, enemy.warning(now).is_some());
        let facing = if is_charging || is_warning { enemy.aim } else { rough_angle(wish) };
        let (course, keenness) = (enemy.replot(now), (AGILITY * seconds).min(1.0));
        if is_warning {
            course.velocity *= 1.0 - keenness;
        } else if !is_charging {
            course.velocity += (wanted - course.velocity) * keenness + push * (0.6 / seconds.max(0.1));
        }
        course.spin = match traits.gait {
            Gait::Orbit | Gait::Tumble => 60.0 / traits.radius,
            _ => turn_between(course.heading, facing) * (0.8 / seconds.max(0.1)),
        };

        let gap = at - self.player.at.get();
        if gap.length_squared() > 1.44 * horizon * horizon {
            // One that is left behind comes back ahead.
            course.from = self.player.at.get() - gap.normalize() * horizon;
            enemy.born = now;
        }
        self.crowd.shift(index, enemy.at(now + seconds / 2.0));
        if self.is_won() && self.rng.chance(4.0 * seconds) {
            self.destroy(index);
        }
    }

    /// Calls `visit` with the index of each enemy that a circle touches.
    pub(super) fn each_touching(&self, center: Vec2, radius: f32, visit: &mut dyn FnMut(usize)) {
        let now = self.now();
        self.crowd.visit(center, radius + 0.75 * CELL, usize::MAX, |index| {
            if self.enemies[index].touches(now, center, radius) {
                visit(index);
            }
        });
    }

    pub(super) fn first_touching(&self, center: Vec2, radius: f32) -> Option<usize> {
        let mut first = None;
        self.each_touching(center, radius, &mut |index| first = first.or(Some(index)));
        first
    }

    /// The nearest enemy within `range`, of those that have not been hit since `unhurt_since`.
    pub(super) fn nearest(&self, from: Vec2, range: f32, unhurt_since: f32) -> Option<usize> {
        // In a crowd the first, small search finds one.
        [0.2, 0.5, 1.0].iter().find_map(|share| {
            let (mut nearest, mut least) = (None, f32::INFINITY);
            self.each_touching(from, share * range, &mut |index| {
                let enemy = &self.enemies[index];
                let distance = enemy.at(self.now()).distance(from) - enemy.radius;
                if distance < least && enemy.struck < unhurt_since {
                    (nearest, least) = (Some(index), distance);
                }
            });
            nearest
        })
    }
}
