//! The whole game, played without a browser.

use super::*;
use crate::bestiary::{ARCHETYPES, BOSSES, Kind, RARITIES};
use crate::screens::{Pause, Results, Run};
use crate::view::hud;
use crate::world::World;

type Phone = Headless<Survivors>;

const SECOND: u32 = 60;
const MIB: u64 = 1024 * 1024;

fn setup(seed: u64) -> glowkiln::HeadlessSetup<Survivors> {
    Phone::setup(config()).window(390.0, 844.0, 1.0).seed(seed)
}

/// A run that has taken its first step.
fn playing(setup: glowkiln::HeadlessSetup<Survivors>) -> Result<Phone> {
    let mut phone = setup.start()?;
    phone.tap(vec2(195.0, 300.0))?;
    phone.step()?;
    Ok(phone)
}

fn world(phone: &Phone) -> &World {
    &phone.level::<Run>().expect("a run").world
}

fn has_picture(phone: &mut Phone, kind: Kind) -> bool {
    phone.with(|game, tick| game.art.enemy(kind).has_picture(&tick.atlas))
}

fn every_kind() -> impl Iterator<Item = Kind> {
    let rarities = |archetype| (0..RARITIES.len()).map(move |rarity| Kind::Minion { archetype, rarity });
    (0..ARCHETYPES.len()).flat_map(rarities).chain((0..BOSSES.len()).map(Kind::Boss))
}

fn idle_until_results(phone: &mut Phone) -> Result<()> {
    let start = world(phone).time;
    while phone.level::<Results>().is_none() {
        phone.step()?;
        assert!(world(phone).time < start + 240.0, "an idle player should lose");
    }
    Ok(())
}

#[test]
fn a_boss_fight_looks_as_it_did_and_keeps_clear_of_the_notch() -> Result<()> {
    let notch = Insets { left: 47.0, right: 47.0, bottom: 21.0, top: 0.0 };
    let mut phone =
        playing(setup(3).window(844.0, 390.0, 1.0).insets(notch).query("bot", "").query("minute", "2"))?;
    phone.run(5 * SECOND)?;
    phone.assert_picture("tests/boss-fight.png");
    Ok(())
}

#[test]
fn a_seed_fixes_the_run_on_any_screen() -> Result<()> {
    let outcome = |setup: glowkiln::HeadlessSetup<Survivors>| -> Result<_> {
        let mut phone = playing(setup.query("bot", ""))?;
        phone.run(30 * SECOND)?;
        let world = world(&phone);
        Ok((
            world.score,
            world.player.at.get(),
            world.enemies.iter().map(|enemy| enemy.at.get()).collect::<Vec<_>>(),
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
fn a_png_is_fetched_and_patched_in_on_first_encounter() -> Result<()> {
    assert_eq!(setup(1).start()?.fetched(), ["assets/ship.png"]);
    let mut phone = playing(setup(1))?;
    let met: Vec<Kind> = world(&phone).enemies.iter().map(|enemy| enemy.kind).collect();
    assert!(met.len() > 10);
    for kind in every_kind() {
        assert_eq!(has_picture(&mut phone, kind), met.contains(&kind), "{kind:?}");
    }
    assert_eq!(
        phone.fetched().len(),
        3,
        "the ship, and one file for all the rarities of each of two archetypes"
    );
    Ok(())
}

#[test]
fn a_patch_uploads_only_its_rectangle() -> Result<()> {
    let brute = Kind::Minion { archetype: 5, rarity: 3 };
    let mut phone = setup(1).hold("assets/enemies/brute.png").start()?;
    phone.with(|game, tick| game.art.meet(tick, brute));
    phone.step()?;
    let uploaded = |phone: &mut Phone| phone.picture().map(|_| phone.tick().stats().render.uploaded_bytes);
    uploaded(&mut phone)?;
    assert_eq!(uploaded(&mut phone)?, 0);
    phone.release("assets/enemies/brute.png")?;
    assert_eq!(uploaded(&mut phone)?, 128 * 128 * 4);
    Ok(())
}

#[test]
fn the_game_goes_on_when_a_png_is_broken() -> Result<()> {
    let mut phone = playing(setup(1).file("assets/enemies/drone.png", "<html>").query("bot", ""))?;
    phone.run(5 * SECOND)?;
    phone.picture()?;
    assert!(world(&phone).kills > 0 && !has_picture(&mut phone, Kind::Minion { archetype: 0, rarity: 0 }));
    Ok(())
}

#[test]
fn a_full_atlas_and_a_late_wave_stay_within_4_draws_and_24_mib() -> Result<()> {
    // A phone, and a large monitor, where shapes and glyphs are baked largest.
    for (width, height, ratio) in [(390.0, 844.0, 3.0), (2560.0, 1440.0, 1.0)] {
        let mut phone = setup(1).window(width, height, ratio).query("minute", "4").start()?;
        let check = |phone: &mut Phone| -> Result<()> {
            phone.picture()?;
            let stats = phone.tick().stats().render;
            assert!(
                stats.draws <= 4 && stats.texture_bytes as u64 <= 24 * MIB,
                "{stats:?} at {width}×{height}"
            );
            Ok(())
        };
        phone.with(|game, tick| every_kind().for_each(|kind| game.art.meet(tick, kind)));
        check(&mut phone)?;
        phone.press(Key::Enter)?;
        phone.run(8 * SECOND)?;
        assert!(every_kind().all(|kind| has_picture(&mut phone, kind)));
        assert!(world(&phone).enemies.len() > 150);
        check(&mut phone)?;
        idle_until_results(&mut phone)?;
        check(&mut phone)?;
    }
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
    phone.tap(vec2(100.0, 400.0))?;
    phone.step()?;
    assert!(world(&phone).time > time);

    for _ in 0..2 {
        phone.set_visible(false);
        phone.set_visible(true);
        phone.run(2)?;
        assert!(phone.level::<Pause>().is_some());
    }
    phone.tap(vec2(100.0, 400.0))?;
    assert!(phone.level::<Pause>().is_none());
    Ok(())
}

#[test]
fn an_idle_player_loses_sets_a_best_and_can_start_again() -> Result<()> {
    let mut phone = playing(setup(2))?;
    idle_until_results(&mut phone)?;
    let score = world(&phone).score;
    assert!(score > 0 && phone.game().profile.best_score == score);
    phone.tap(vec2(195.0, 500.0))?;
    assert!(phone.level::<Results>().is_some(), "a thumb that is still flying should not skip the results");
    phone.run(SECOND)?;
    phone.tap(vec2(195.0, 500.0))?;
    assert!(phone.level::<Results>().is_none() && world(&phone).score == 0);
    Ok(())
}

#[test]
fn the_best_score_and_muting_outlive_a_page_that_is_left_mid_run() -> Result<()> {
    let storage = MemoryStorage::default();
    let mut phone = playing(setup(1).storage(&storage))?;
    phone.run(6 * SECOND)?;
    phone.press(Key::P)?;
    phone.press(Key::M)?;
    phone.set_visible(false);
    let score = world(&phone).score;

    let mut next_visit = setup(1).storage(&storage).start()?;
    assert!(score > 0 && next_visit.game().profile.best_score == score);
    assert_eq!(next_visit.tick().mixer().volume(Group::ALL), 0.0);
    Ok(())
}

#[test]
fn a_save_from_the_first_release_still_opens() -> Result<()> {
    let storage = MemoryStorage::default();
    storage.set("glowkiln/survivors/profile", r#"glowkiln-save/1 v1 {"best_score":4200,"muted":false}"#);
    assert_eq!(setup(1).storage(&storage).start()?.game().profile.best_score, 4200);
    Ok(())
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
