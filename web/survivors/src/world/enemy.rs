//! One enemy. It flies straight between thoughts and keeps times, not countdowns, so most steps leave it alone.

use glowkiln::prelude::*;

use super::Player;
use crate::bestiary::{Gait, Kind};

/// How far off those with the standoff gait stay.
const STANDOFF: f32 = 175.0;

/// Its times are on the world's clock. It fills one line of the processor's cache.
#[repr(align(64))]
pub struct Enemy {
    pub kind: Kind,
    pub radius: f32,
    /// When it arrived, and when it was last hit.
    pub born: f32,
    pub struck: f32,
    pub health: f32,
    pub full_health: f32,
    /// Where its next attack is aimed, in radians.
    pub aim: f32,
    /// When that attack lands.
    pub(super) attacks_at: f32,
    pub(super) attacks_made: u8,
    pub(super) charges_until: f32,
    pub(super) course: Course,
    /// Keeps it out of step with its neighbours.
    phase: u8,
}

/// Where it was and which way it pointed at the time `since`, and how fast those change.
pub(super) struct Course {
    pub since: f32,
    pub from: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub spin: f32,
}

impl Enemy {
    pub(super) fn new(kind: Kind, at: Vec2, now: f32, toughness: f32, rng: &mut Rng) -> Self {
        let (traits, heading, phase) = (kind.traits(), rng.angle(), rng.f32());
        Self {
            kind,
            radius: traits.radius,
            born: now,
            struck: -1.0,
            health: traits.health * toughness,
            full_health: traits.health * toughness,
            aim: heading,
            attacks_at: if traits.attacks.is_empty() { f32::INFINITY } else { now + 2.0 + 2.0 * phase },
            attacks_made: 0,
            charges_until: 0.0,
            course: Course { since: now, from: at, velocity: Vec2::ZERO, heading, spin: 0.0 },
            phase: (256.0 * phase) as u8,
        }
    }

    #[inline(always)]
    pub fn at(&self, now: f32) -> Vec2 {
        self.course.from + self.course.velocity * (now - self.course.since)
    }

    /// Where its nose points, in radians.
    #[inline(always)]
    pub fn heading(&self, now: f32) -> f32 {
        self.course.heading + self.course.spin * (now - self.course.since)
    }

    /// Its course from here on, to change.
    #[inline]
    pub(super) fn replot(&mut self, now: f32) -> &mut Course {
        self.course = Course { since: now, from: self.at(now), heading: self.heading(now), ..self.course };
        &mut self.course
    }

    #[inline(always)]
    pub(super) fn touches(&self, now: f32, point: Vec2, radius: f32) -> bool {
        // Sprites do not fill their circles.
        let reach = 0.75 * self.radius + radius;
        self.at(now).distance_squared(point) < reach * reach && self.health > 0.0
    }

    /// Which way it wants to go, at 1 for its usual speed.
    #[inline]
    pub(super) fn wish(&self, now: f32, player: &Player) -> Vec2 {
        let gap = player.at.get() - self.at(now);
        let distance = gap.length().max(1.0);
        let ahead = gap / distance;
        let cycle = 0.4 * now + f32::from(self.phase) / 256.0;
        let beat = 4.0 * (cycle - cycle.floor() - 0.5).abs() - 1.0;
        let wish = match self.kind.traits().gait {
            Gait::Chase | Gait::Tumble => ahead,
            Gait::Weave => ahead + ahead.perp() * beat,
            Gait::Intercept => (gap + player.velocity * (distance / 220.0).min(1.2)).normalize_or(ahead),
            Gait::Surge => ahead * (0.3 + 3.0 * beat.max(0.0)),
            Gait::Orbit => ahead * (distance / 300.0).clamp(0.3, 0.9) + ahead.perp() * 0.8,
            Gait::Standoff => ahead * ((distance - STANDOFF) / 50.0).clamp(-1.0, 1.0) + ahead.perp() * 0.5,
        };
        // A boss hurries to stay in sight, and leaves the ship room when it is there.
        if self.kind.is_boss() { wish + ahead * ((distance - 170.0) / 70.0).clamp(-0.6, 2.5) } else { wish }
    }

    /// How far `other` would push it to part them. The larger of two gives way less.
    #[inline(always)]
    pub(super) fn jostle_from(&self, now: f32, other: &Self) -> Vec2 {
        let (gap, room) = (self.at(now) - other.at(now), self.radius + other.radius);
        let squared = gap.length_squared();
        if squared >= room * room || squared == 0.0 {
            return Vec2::ZERO;
        }
        gap * ((room / squared.sqrt() - 1.0) * (other.radius / self.radius).min(1.5))
    }
}
