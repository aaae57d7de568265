//! A simple player, who flies when the page is opened with `?bot`.

use glowkiln::prelude::*;

use crate::upgrades::{Upgrade, WEAPONS};
use crate::world::World;

/// Shies away from whatever is close, and otherwise makes for a crate or the nearest orb.
pub fn steer(world: &World) -> Vec2 {
    let ship = world.player.at.get();
    let mut fear = Vec2::ZERO;
    let mut shy_from = |at: Vec2, radius: f32| {
        let closeness = (1.0 - (ship.distance(at) - radius) / 60.0).max(0.0);
        fear += (ship - at).normalize_or(Vec2::X) * closeness * closeness;
    };
    world.enemies.iter().for_each(|enemy| shy_from(enemy.at.get(), enemy.radius));
    world.hazards.plasma.iter().for_each(|plasma| shy_from(plasma.at.get(), 0.0));
    world.hazards.zones.iter().for_each(|zone| shy_from(zone.nearest_to(ship), zone.radius));

    let crates = world.loot.crates.iter().map(|&at| (at, 0.2));
    let loot = world.loot.orbs.iter().map(|orb| (orb.at.get(), 1.0)).chain(crates);
    let prize = loot.min_by_key(|(at, cost)| (at.distance(ship) * cost) as u32);
    let greed = prize.map_or(Vec2::ZERO, |(at, _)| (at - ship).normalize_or_zero());
    (8.0 * fear + 0.9 * greed).clamp_length_max(1.0)
}

/// Spreads its ranks evenly, and keeps its weapons a little ahead.
pub fn choose(world: &World, offer: &[Upgrade]) -> Option<Upgrade> {
    let cost = |upgrade: &Upgrade| {
        world.player.ranks[*upgrade as usize] + if (*upgrade as usize) < WEAPONS { 0 } else { 2 }
    };
    offer.iter().copied().min_by_key(cost)
}
