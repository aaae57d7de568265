//! A simple player, who flies when the page is opened with `?bot`.

use glowkiln::prelude::*;

use crate::world::World;

/// Shies away from whatever is close, and otherwise makes for the nearest loot.
pub fn steer(world: &World) -> Vec2 {
    let ship = world.player.at.get();
    let enemies = world.enemies.iter().map(|enemy| (enemy.at.get(), enemy.radius));
    let plasma = world.barrage.plasma.iter().map(|plasma| (plasma.at.get(), 0.0));
    let fear = enemies.chain(plasma).map(|(at, radius)| {
        let closeness = (1.0 - (ship.distance(at) - radius) / 70.0).max(0.0);
        (ship - at).normalize_or_zero() * closeness * closeness
    });
    let loot = world.loot.orbs.iter().map(|orb| orb.at.get()).chain(world.loot.crates.iter().copied());
    let greed = loot
        .min_by_key(|at| at.distance(ship) as u32)
        .map_or(Vec2::ZERO, |at| (at - ship).normalize_or_zero());
    (8.0 * fear.sum::<Vec2>() + 0.9 * greed).clamp_length_max(1.0)
}
