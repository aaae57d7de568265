//! Maps and sheets in a running game, and the camera that follows.

use glowkiln::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::scripted::*;

#[test]
fn the_camera_catches_up_but_never_shows_what_is_out_of_bounds() -> Result<()> {
    let mut game = setup().start()?;
    let mut camera = FollowCamera::new(Vec2::ZERO).within(Rect::new(0.0, 0.0, 100.0, 10.0));
    let mut chase = |camera: &mut FollowCamera, x: f32, steps| {
        let mut middle = Vec2::NAN;
        for _ in 0..steps {
            game.step().unwrap();
            game.with(|_, tick| {
                camera.follow(tick, vec2(x, 0.0));
                middle = camera.to_world(tick, vec2(8.0, 8.0));
            });
        }
        middle.round()
    };
    assert_eq!(chase(&mut camera, -50.0, 1), vec2(8.0, 5.0));
    assert_eq!(chase(&mut camera, 58.0, 7), vec2(39.0, 5.0));
    assert_eq!(chase(&mut camera, 500.0, 60), vec2(92.0, 5.0));
    camera.dead_zone = vec2(10.0, 0.0);
    camera.jump(vec2(50.0, 0.0));
    assert_eq!([54.0, 60.0].map(|x| chase(&mut camera, x, 60).x), [50.0, 55.0]);
    Ok(())
}

#[cfg(feature = "tiled")]
mod maps {
    use glowkiln::HeadlessSetup;
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::{Boot, Config, Context, Game, Headless, RED, Result, TileMap, color_at, png};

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
}
