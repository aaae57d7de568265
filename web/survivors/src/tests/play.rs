//! The rules and the screens.

use super::*;

#[test]
fn a_seed_fixes_the_run_on_any_screen() -> Result<()> {
    let outcome = |setup: glowkiln::HeadlessSetup<Survivors>| -> Result<_> {
        let mut phone = playing(setup.query("bot", ""))?;
        phone.run(30 * SECOND)?;
        let world = world(&phone);
        Ok((
            world.score,
            world.player.at.get(),
            world.enemies.iter().map(|enemy| enemy.at(world.now())).collect::<Vec<_>>(),
        ))
    };
    let first = outcome(setup(7))?;
    assert!(first.0 > 0);
    assert_eq!(first, outcome(setup(7).window(844.0, 390.0, 2.0))?);
    assert_ne!(first, outcome(setup(8))?);
    Ok(())
}

#[test]
fn a_thumb_and_the_keys_both_fly_the_ship() -> Result<()> {
    let mut phone = playing(setup(1))?;
    phone.drag(vec2(100.0, 600.0), vec2(250.0, 600.0), 30)?;
    assert!(world(&phone).player.at.get().x > 40.0);
    phone.key_down(Key::Up);
    phone.run(30)?;
    assert!(world(&phone).player.at.get().y < -40.0);
    Ok(())
}

#[test]
fn the_button_and_leaving_the_page_both_pause() -> Result<()> {
    let mut phone = playing(setup(1))?;
    let button = hud::pause_button(&phone.tick().screen).center();
    phone.tap(button)?;
    let time = world(&phone).time;
    phone.run(SECOND)?;
    assert_eq!(world(&phone).time, time);
    click(&mut phone, "Fly on")?;
    assert!(world(&phone).time > time);

    for _ in 0..2 {
        phone.set_visible(false);
        phone.set_visible(true);
        phone.run(2)?;
    }
    click(&mut phone, "Fly on")?;
    phone.run(2)?;
    assert!(!shows(&phone, "Paused"));
    Ok(())
}

#[test]
fn an_idle_player_loses_sets_a_best_and_can_start_again() -> Result<()> {
    let mut phone = playing(setup(2))?;
    assert!(!until_results(&mut phone)?);
    let (score, profile) = (world(&phone).score, &phone.game().profile);
    assert!(score > 0 && profile.scores[0].points == score && profile.run.is_none());
    click(&mut phone, "Fly again")?;
    assert!(!shows(&phone, "Fly again") && world(&phone).score == 0);
    Ok(())
}

#[test]
fn the_bot_wins_in_about_ten_minutes() -> Result<()> {
    for seed in 1..=2 {
        let mut phone = playing(setup(seed).query("bot", ""))?;
        assert!(until_results(&mut phone)?, "seed {seed} lost at {} s", world(&phone).time);
        assert!((570.0..680.0).contains(&world(&phone).time));
        assert!(phone.game().profile.scores.is_empty(), "a bot sets no record");
    }
    Ok(())
}

#[test]
fn a_level_brings_a_choice_of_three_and_the_chosen_one_ranks_up() -> Result<()> {
    let mut phone = playing(setup(1))?;
    while !shows(&phone, "Level up") {
        let toward_orb = pilot::steer(world(&phone));
        phone.drag(Vec2::splat(200.0), 200.0 + 48.0 * toward_orb, 1)?;
        assert!(world(&phone).player.is_alive());
    }
    let offer = world(&phone).offer();
    assert!(offer.len() == 3 && offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
    let (name, rank) = (offer[2].card().name, world(&phone).player.rank(offer[2]));
    let card = find(&phone, name).expect("a card").center();
    phone.drag(card, card, SECOND)?;
    assert_eq!(world(&phone).player.rank(offer[2]), rank, "a thumb that lands at once meant to steer");
    click(&mut phone, name)?;
    assert_eq!(world(&phone).player.rank(offer[2]), rank + 1.0);
    Ok(())
}

#[test]
fn no_enemy_fires_unannounced() -> Result<()> {
    let mut phone = playing(setup(1).query("bot", "").query("minute", "6"))?;
    let mut volleys = 0;
    for _ in 0..30 * SECOND {
        let now = world(&phone).now();
        let is_about_to = |enemy: &world::Enemy| enemy.warning(now).is_some_and(|(_, near)| near > 0.9);
        let was_warned = world(&phone).enemies.iter().any(is_about_to);
        phone.step()?;
        let world = world(&phone);
        if world.now() > now && world.events.iter().any(|event| matches!(event, Event::EnemyFired)) {
            assert!(was_warned);
            volleys += 1;
        }
    }
    assert!(volleys > 5);
    Ok(())
}

#[test]
fn no_two_archetypes_or_bosses_behave_alike() {
    let kinds: Vec<_> = Kind::all().filter(|kind| kind.rarity().is_none_or(|rarity| rarity == 0)).collect();
    let ways = |kind: &Kind| (kind.traits().gait, kind.traits().attacks, kind.traits().quirk);
    for (index, kind) in kinds.iter().enumerate() {
        assert!(kinds[..index].iter().all(|other| ways(other) != ways(kind)), "{kind:?}");
    }
    assert!(CARDS.iter().all(|card| card.upgrade.card().name == card.name));
}

#[test]
fn a_run_has_music_and_effects() -> Result<()> {
    let mut phone = playing(setup(1))?;
    phone.run(6 * SECOND)?;
    let played = phone.take_sounds();
    assert!(played.iter().any(|sound| sound.group == Group::MUSIC));
    assert!(played.iter().filter(|sound| sound.group == Group::EFFECTS).count() > 10);
    Ok(())
}
