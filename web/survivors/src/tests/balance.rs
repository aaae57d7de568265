//! The difficulty, as model players with human failings find it.

use std::collections::VecDeque;

use super::*;

/// Flies as the bot would, but late, roughly and not all the time, and takes upgrades at random.
#[derive(Clone, Copy, Debug)]
struct Model {
    /// Steps from seeing to doing, and from one decision to the next.
    delay: usize,
    /// The most radians by which its thumb misses.
    wobble: f32,
    /// The share of decisions in which it just carries on.
    lapses: f32,
}

const IDLE: Model = Model { delay: 60, wobble: 0.0, lapses: 1.0 };
const NOVICE: Model = Model { delay: 15, wobble: 0.8, lapses: 0.3 };
const CASUAL: Model = Model { delay: 11, wobble: 0.5, lapses: 0.15 };
const KEEN: Model = Model { delay: 7, wobble: 0.25, lapses: 0.05 };

struct Outcome {
    world: World,
    hull_after_a_minute: f32,
    first_level_at: f32,
}

/// Plays a whole run. Its first level goes to its `favorite` weapon.
fn play(model: Model, seed: u64, favorite: Upgrade, tick: &Tick) -> Outcome {
    let (mut world, mut rng) = (World::new(Rng::new(seed), 0), Rng::new(!seed));
    let (mut plans, mut hull_after_a_minute, mut first_level_at) =
        (VecDeque::from([Vec2::ZERO]), 0.0, f32::INFINITY);
    while !world.is_over() {
        assert!(world.time < 1200.0, "every run should end");
        let plan = Vec2::from_angle(model.wobble * rng.range(-1.0..1.0)).rotate(pilot::steer(&world));
        plans.push_back(if rng.chance(model.lapses) { plans[0] } else { plan });
        let steering = plans.pop_front().unwrap_or_default();
        (0..model.delay).for_each(|_| world.step(tick, steering));
        if let Some(&upgrade) = rng.pick(&world.offer()) {
            first_level_at = first_level_at.min(world.time);
            world.player.take(if first_level_at == world.time { favorite } else { upgrade });
        }
        if world.time < 60.0 {
            hull_after_a_minute = world.player.health;
        }
    }
    Outcome { world, hull_after_a_minute, first_level_at }
}

/// Each weapon is the favourite in four of the runs.
fn runs(model: Model) -> Result<Vec<Outcome>> {
    let mut phone = setup(1).start()?;
    Ok((0..4 * WEAPONS)
        .map(|seed| play(model, seed as u64, CARDS[seed % WEAPONS].upgrade, phone.tick()))
        .collect())
}

fn median_seconds(runs: &[Outcome]) -> u32 {
    let mut seconds: Vec<_> = runs.iter().map(|run| run.world.time as u32).collect();
    seconds.sort();
    seconds[seconds.len() / 2]
}

fn wins(runs: &[Outcome]) -> usize {
    runs.iter().filter(|run| run.world.is_won()).count()
}

/// A weapon's share of the damage over its share of the ranks, in the runs that had it. 1 is par.
fn worth(runs: &[&Outcome], weapon: usize) -> f32 {
    let (mut damage, mut ranks) = (0.0, 0.0);
    for Outcome { world, .. } in runs.iter().filter(|run| run.world.player.ranks[weapon] > 0) {
        let all_ranks: u8 = world.player.ranks[..WEAPONS].iter().sum();
        damage += world.weapons.dealt[weapon] / world.weapons.dealt.iter().sum::<f32>();
        ranks += f32::from(world.player.ranks[weapon]) / f32::from(all_ranks);
    }
    damage / ranks
}

/// `cargo test -p survivors balance -- --nocapture` prints the figures.
#[test]
fn the_start_is_gentle_skill_tells_and_every_weapon_earns_its_place() -> Result<()> {
    let [idle, novice, casual, keen] = [runs(IDLE)?, runs(NOVICE)?, runs(CASUAL)?, runs(KEEN)?];
    for (name, runs) in [("idle", &idle), ("novice", &novice), ("casual", &casual), ("keen", &keen)] {
        println!("{name}: {} wins of {}, median {} s", wins(runs), runs.len(), median_seconds(runs));
    }
    let flown: Vec<_> = novice.iter().chain(&casual).chain(&keen).collect();
    for (weapon, card) in CARDS[..WEAPONS].iter().enumerate() {
        println!("{}: {:.2}", card.name, worth(&flown, weapon));
        assert!((0.6..1.5).contains(&worth(&flown, weapon)), "{}", card.name);
    }
    for run in flown {
        assert!(run.hull_after_a_minute > 0.5 && run.first_level_at < 20.0 && run.world.time > 120.0);
        assert!(!run.world.is_won() || run.world.time > 570.0);
    }
    assert!(wins(&idle) == 0 && (60..240).contains(&median_seconds(&idle)));
    assert!((240..520).contains(&median_seconds(&novice)));
    assert!(wins(&novice) < wins(&keen) && (8..26).contains(&wins(&keen)));
    Ok(())
}
