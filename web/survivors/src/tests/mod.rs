//! The whole game, played without a browser.

mod pictures;
mod play;
mod saves;

use super::*;
use crate::bestiary::{ARCHETYPES, Attack, BOSSES, Kind, RARITIES};
use crate::screens::{LevelUp, Pause, Results, Run, Title};
use crate::upgrades::{CARDS, WEAPONS};
use crate::view::{hud, slot};
use crate::world::{Event, World};

type Phone = Headless<Survivors>;

const SECOND: u32 = 60;
const MIB: u64 = 1024 * 1024;

fn setup(seed: u64) -> glowkiln::HeadlessSetup<Survivors> {
    Phone::setup(config()).window(390.0, 844.0, 1.0).seed(seed)
}

/// A run that has taken its first step.
fn playing(setup: glowkiln::HeadlessSetup<Survivors>) -> Result<Phone> {
    let mut phone = setup.start()?;
    phone.step()?;
    if phone.level::<Run>().is_none() {
        phone.tap(vec2(100.0, 200.0))?;
    }
    phone.step()?;
    Ok(phone)
}

fn world(phone: &Phone) -> &World {
    &phone.level::<Run>().expect("a run").world
}

fn has_picture(phone: &mut Phone, kind: Kind) -> bool {
    phone.with(|game, tick| game.art.enemies[slot(kind)].has_picture(&tick.atlas))
}

fn every_kind() -> impl Iterator<Item = Kind> {
    let rarities = |archetype| (0..RARITIES.len()).map(move |rarity| Kind::Minion { archetype, rarity });
    (0..ARCHETYPES.len()).flat_map(rarities).chain((0..BOSSES.len()).map(Kind::Boss))
}

/// Taps the button with this text on the topmost screen.
fn click(phone: &mut Phone, text: &str) -> Result<()> {
    phone.run(SECOND / 2)?;
    let ui = (phone.level::<Results>().map(|screen| &screen.ui))
        .or(phone.level::<Pause>().map(|screen| &screen.ui))
        .or(phone.level::<LevelUp>().map(|screen| &screen.ui))
        .or(phone.level::<Title>().map(|screen| &screen.ui));
    let button = ui.and_then(|ui| ui.find(text)).unwrap_or_else(|| panic!("no button says {text}"));
    phone.tap(button.center())?;
    phone.step()
}

/// Runs a step with no steering, and takes the first upgrade of any offer.
fn idle(phone: &mut Phone) -> Result<()> {
    match phone.level::<LevelUp>() {
        Some(menu) => click(phone, menu.offer[0].0.card().name),
        None => phone.step(),
    }
}

fn until_results(phone: &mut Phone) -> Result<bool> {
    loop {
        if let Some(results) = phone.level::<Results>() {
            return Ok(results.is_won);
        }
        idle(phone)?;
        assert!(world(phone).time < 900.0, "every run should end");
    }
}
