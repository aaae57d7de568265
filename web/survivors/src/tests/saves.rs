//! What outlives the page.

use super::*;

const KEY: &str = "glowkiln/survivors/profile";

fn planted(run: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.set(KEY, &format!(r#"glowkiln-save/1 v1 {{"run":{run}}}"#));
    storage
}

/// Every place and amount that a player could tell had changed, with places measured from the ship.
fn state(world: &World) -> Vec<f32> {
    let (ship, now) = (world.player.at.get(), world.now());
    let mut numbers = vec![world.time, world.player.health, world.player.progress(), world.score as f32];
    let mut add = |at: Vec2, amounts: &[f32]| numbers.extend((at - ship).to_array().iter().chain(amounts));
    for enemy in &world.enemies {
        let nearness = enemy.warning(now).map_or(0.0, |(_, nearness)| nearness);
        add(
            enemy.at(now),
            &[enemy.kind.index() as f32, enemy.health, enemy.full_health, enemy.aim, nearness],
        );
    }
    world.loot.orbs.iter().for_each(|orb| add(orb.at.get(), &[orb.xp as f32]));
    world.loot.crates.iter().for_each(|&at| add(at, &[]));
    world.hazards.plasma.iter().for_each(|plasma| add(plasma.at.get(), &[plasma.life]));
    world.hazards.zones.iter().for_each(|zone| add(zone.to, &[zone.fuse]));
    world.weapons.sentries.iter().for_each(|sentry| add(sentry.at, &[sentry.life]));
    numbers.extend(world.player.ranks.map(f32::from).iter().chain(&world.weapons.dealt));
    numbers
}

fn assert_alike(saved: &World, resumed: &World) {
    let (saved_state, resumed_state) = (state(saved), state(resumed));
    assert_eq!(saved_state.len(), resumed_state.len());
    for (index, (saved, resumed)) in saved_state.iter().zip(resumed_state).enumerate() {
        assert!(
            (saved - resumed).abs() < 0.02 + 1e-6 * saved.abs(),
            "number {index}: {saved} became {resumed}"
        );
    }
    assert_eq!((saved.offer(), saved.bosses_beaten()), (resumed.offer(), resumed.bosses_beaten()));
}

#[test]
fn a_checkpoint_keeps_the_whole_field_at_any_moment() -> Result<()> {
    let mut phone = playing(setup(4).query("bot", "").query("minute", "6"))?;
    let mut has_seen = [false; 3];
    for _ in 0..120 {
        phone.run(SECOND / 3)?;
        let world = world(&phone);
        assert_alike(world, &World::resume(&world.checkpoint()));
        has_seen[0] |= world.bosses().any(|boss| boss.health < boss.full_health);
        has_seen[1] |= !world.hazards.plasma.is_empty();
        has_seen[2] |= !world.hazards.zones.is_empty();
    }
    assert_eq!(has_seen, [true; 3]);
    Ok(())
}

#[test]
fn a_run_that_is_left_at_a_level_up_comes_back_paused_with_the_same_field_and_offer() -> Result<()> {
    let storage = planted(r#"{"seconds":200,"bosses_beaten":15,"levels_gained":8,"ranks":[3,3,3]}"#);
    let mut phone = playing(setup(1).storage(&storage))?;
    click(&mut phone, "Fly on")?;
    while !shows(&phone, "Level up") {
        phone.step()?;
        assert!(world(&phone).player.is_alive());
    }
    phone.set_visible(false);

    let mut next_visit = playing(setup(2).storage(&storage))?;
    next_visit.run(SECOND)?;
    assert_alike(world(&phone), world(&next_visit));
    assert!(has_picture(&mut next_visit, world(&phone).enemies[0].kind));
    click(&mut next_visit, "Fly on")?;
    click(&mut next_visit, world(&phone).offer()[2].card().name)
}

#[test]
fn a_run_and_the_settings_outlive_a_page_that_is_ended_without_warning() -> Result<()> {
    let storage = MemoryStorage::default();
    let mut phone = setup(1).storage(&storage).start()?;
    for button in ["Settings", "Bloom", "Done", "Play"] {
        click(&mut phone, button)?;
    }
    (0..13 * SECOND).try_for_each(|_| idle(&mut phone))?;

    let next_visit = playing(setup(2).storage(&storage))?;
    assert!(!next_visit.game().profile.bloom && world(&next_visit).score > 0);
    assert!(world(&phone).time - world(&next_visit).time < 3.1);
    Ok(())
}

#[test]
fn a_save_of_wild_numbers_plays_and_draws() -> Result<()> {
    let mut rng = Rng::new(1);
    for _ in 0..6 {
        let mut table = |name| {
            let numbers =
                (0..61).map(|_| rng.pick(&[0, -1, 300, 5000, 6100, i32::MAX, i32::MIN]).unwrap().to_string());
            format!(r#""{name}":[{}]"#, numbers.collect::<Vec<_>>().join(","))
        };
        let tables =
            ["ranks", "weapons", "enemies", "orbs", "crates", "sentries", "plasma", "zones"].map(&mut table);
        let most = u32::MAX;
        let run = format!(
            r#"{{"seconds":{most},"score":{most},"xp":{most},"bosses_beaten":{most},{}}}"#,
            tables.join(",")
        );
        let mut phone = playing(setup(1).storage(&planted(&run)))?;
        phone.press(Key::P)?;
        phone.run(SECOND)?;
        phone.picture()?;
        assert!(world(&phone).time > 3600.0);
    }
    Ok(())
}

#[test]
fn saves_from_earlier_releases_still_open() -> Result<()> {
    let storage = MemoryStorage::default();
    let first = r#"glowkiln-save/1 v1 {"scores":[{"points":4200,"seconds":61,"won":false}],"run":{"seconds":70,"rng":5,
        "score":900,"kills":40,"bosses_beaten":1,"levels_gained":2,"xp":3,"damage":25,"ranks":[2,0,1]},
        "music":70,"effects":100,"bloom":true,"shake":true,"damage_numbers":true}"#;
    storage.set(KEY, first);
    let phone = playing(setup(1).storage(&storage))?;
    assert_eq!((phone.game().profile.scores[0].points, world(&phone).bosses_beaten()), (4200, 1));
    assert_eq!((world(&phone).player.level, world(&phone).player.health), (3, 0.75));

    let with_field =
        r#"{"seconds":95,"bosses_beaten":1,"enemies":[4600,9000,0,0,0,0,12000,70000,0,200,100,0]}"#;
    let phone = playing(setup(1).storage(&planted(with_field)))?;
    assert!(
        world(&phone).bosses().map(|boss| (boss.kind.traits().name, boss.health)).eq([("mantis", 120.0)])
    );
    Ok(())
}
