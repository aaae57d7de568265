//! What outlives the page.

use super::*;

#[test]
fn a_run_and_the_settings_outlive_a_page_that_is_ended_without_warning() -> Result<()> {
    let storage = MemoryStorage::default();
    let mut phone = setup(1).storage(&storage).start()?;
    for button in ["Settings", "Bloom", "Done", "Play"] {
        click(&mut phone, button)?;
    }
    let mut saved = None;
    for _ in 0..13 * SECOND {
        idle(&mut phone)?;
        if saved.is_none() && phone.game().profile.run.as_ref().is_some_and(|run| run.seconds >= 9) {
            saved = Some((world(&phone).score, world(&phone).player.ranks));
        }
    }

    let next_visit = playing(setup(2).storage(&storage))?;
    assert!(!next_visit.game().profile.bloom && world(&next_visit).time > 9.0);
    assert_eq!(Some((world(&next_visit).score, world(&next_visit).player.ranks)), saved);
    Ok(())
}

#[test]
fn a_save_from_the_first_release_still_opens_with_its_boss() -> Result<()> {
    let storage = MemoryStorage::default();
    let save = r#"glowkiln-save/1 v1 {"scores":[{"points":4200,"seconds":61,"won":false}],"run":{"seconds":70,"rng":5,
        "score":900,"kills":40,"bosses_beaten":1,"levels_gained":2,"xp":3,"damage":25,"ranks":[2,0,1]},
        "music":70,"effects":100,"bloom":true,"shake":true,"damage_numbers":true}"#;
    storage.set("glowkiln/survivors/profile", save);
    let mut phone = playing(setup(1).storage(&storage))?;
    phone.run(5)?;
    assert_eq!(phone.game().profile.scores[0].points, 4200);
    assert_eq!((world(&phone).player.level, world(&phone).player.health), (3, 0.75));
    assert!(world(&phone).bosses().map(|boss| boss.kind).eq([Kind::Boss(1)]));
    Ok(())
}
