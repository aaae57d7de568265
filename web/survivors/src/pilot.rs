//! A simple player, who flies when the page is opened with `?bot`.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use crate::upgrades::Upgrade;
use crate::world::World;

/// The directions that it weighs, and the moments ahead, in seconds, at which it pictures each.
const DIRECTIONS: u8 = 12;
const FORESIGHT: [f32; 3] = [0.15, 0.4, 0.7];
/// It minds what would pass closer than this, and ignores what is now farther than `SIGHT`.
const COMFORT: f32 = 50.0;
const SIGHT: f32 = 280.0;

/// Takes the safest way that leads toward a crate or the nearest orb.
pub fn steer(world: &World) -> Vec2 {
    let (ship, now) = (world.player.at.get(), world.now());
    let crates = world.loot.crates.iter().map(|&at| (at, 0.2));
    let loot = world.loot.orbs.iter().map(|orb| (orb.at.get(), 1.0)).chain(crates);
    let prize = loot.min_by_key(|(at, cost)| (at.distance(ship) * cost) as u32);
    let greed = prize.map_or(Vec2::ZERO, |(at, _)| (at - ship).normalize_or_zero());
    // A little habit keeps it from dithering.
    let liking = 0.1 * greed + 0.05 * world.player.facing;
    let mut ways: [(Vec2, f32); DIRECTIONS as usize] = std::array::from_fn(|index| {
        let way = Vec2::from_angle(TAU * index as f32 / f32::from(DIRECTIONS));
        (way, -way.dot(liking))
    });

    for ahead in FORESIGHT {
        let mut fear = |radius: f32, nearest_to: &dyn Fn(Vec2) -> Vec2| {
            for (way, cost) in &mut ways {
                let at = ship + world.player.speed() * ahead * *way;
                let closeness = (1.0 - (at.distance(nearest_to(at)) - radius) / COMFORT).max(0.0);
                *cost += closeness * closeness * (1.0 - ahead);
            }
        };
        for enemy in world.enemies.iter().filter(|enemy| enemy.at(now).distance_squared(ship) < SIGHT * SIGHT)
        {
            fear(enemy.radius, &|_| enemy.at(now + ahead));
        }
        world
            .hazards
            .plasma
            .iter()
            .for_each(|plasma| fear(8.0, &|_| plasma.at.get() + plasma.velocity * ahead));
        world.hazards.zones.iter().for_each(|zone| fear(zone.radius, &|at| zone.nearest_to(at)));
    }
    ways.iter().fold(ways[0], |best, &way| if way.1 < best.1 { way } else { best }).0
}

/// Spreads its ranks evenly, and keeps its weapons a little ahead.
pub fn choose(world: &World, offer: &[Upgrade]) -> Option<Upgrade> {
    let cost =
        |upgrade: &Upgrade| world.player.ranks[*upgrade as usize] + if upgrade.is_weapon() { 0 } else { 2 };
    offer.iter().copied().min_by_key(cost)
}
