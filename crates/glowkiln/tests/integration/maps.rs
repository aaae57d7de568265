//! A map that arrives with all that it refers to.

use glowkiln::HeadlessSetup;
use glowkiln::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::scripted::{RED, color_at, png};

struct Cave(TileMap);

impl Game for Cave {
    fn preload(boot: &mut Boot) {
        boot.require_map("maps/cave.tmx");
    }

    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self(boot.map("maps/cave.tmx")?))
    }

    fn draw(&self, ctx: &mut Context) {
        self.0.draw(ctx);
    }
}

fn cave() -> HeadlessSetup<Cave> {
    let map = r#"<map width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../rock.tsx"/>
        <layer width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    let tileset = r#"<tileset tilewidth="16" tileheight="16"><image source="art/rock.png"/></tileset>"#;
    Headless::setup(Config::fit(16, 16)).file("maps/cave.tmx", map).file("rock.tsx", tileset)
}

#[test]
fn a_boot_waits_for_a_maps_tileset_and_its_picture_and_so_does_a_replay() -> Result<()> {
    let whole = || cave().file("art/rock.png", png(16, RED));
    let mut game = whole().start()?;
    game.step()?;
    assert_eq!(color_at(&mut game, 8, 8), RED);
    assert_eq!(color_at(&mut whole().replay(&game.tick().replay_file())?, 8, 8), RED);
    Ok(())
}

#[test]
fn a_missing_picture_is_named() {
    assert!(cave().start().err().is_some_and(|error| error.message().starts_with("art/rock.png: ")));
}
