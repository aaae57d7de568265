//! Baked effects in a game.

use glowkiln::prelude::*;
use glowkiln::vfx::{Effect, Manifest, Templates, builtin};

use crate::scripted::color_at;

const BACKGROUND: Color = Color::hex(0x404040);
const MANIFEST: &str = "assets/fx/manifest.json?v=2/3";
const GRID: &str = "assets/fx/test/patch.png";

/// Four frames of 8 px, at ten a second, that go from half red to clear.
fn definition(mode: &str, blend: &str) -> String {
    format!(
        r##"{{ "id": "patch", "name": "Patch", "category": "test", "kind": "baked",
        "pivot": {{ "x": 0, "y": 8 }}, "anchors": [{{ "name": "tip", "x": 8, "y": 6 }}],
        "baked": {{ "bake": {{ "frameCount": 4, "fps": 10, "tileSize": 8, "loopMode": "{mode}" }}, "palette": ["#800000"],
        "layers": [{{ "template": "linearGradient", "blend": "{blend}",
            "opacity": [{{ "t": 0, "value": 1 }}, {{ "t": 1, "value": 0 }}] }}] }} }}"##
    )
}

/// Draws its effect's first frame at the middle of a grey screen, and then a grey pixel at the top left.
#[derive(Default)]
struct Stage(Option<Flipbook>);

impl Game for Stage {
    fn boot(_: &mut Boot) -> Result<Self> {
        Ok(Self::default())
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.set_fill_style(BACKGROUND);
        ctx.fill_rect(0.0, 0.0, 16.0, 16.0);
        self.0.iter().for_each(|effect| effect.at_time(0.0).at(vec2(8.0, 8.0)).draw(ctx));
        ctx.fill_rect(0.0, 0.0, 1.0, 1.0);
    }
}

fn bake(tick: &mut Tick, mode: &str, blend: &str) -> Flipbook {
    tick.bake_effect(&definition(mode, blend), &Templates::default().with(builtin::LINEAR_GRADIENT)).unwrap()
}

fn baked_at_boot(mode: &str, blend: &str) -> Headless<Stage> {
    let mut game = Headless::<Stage>::start(Config::fit(16, 16)).unwrap();
    game.with(|stage, tick| stage.0 = Some(bake(tick, mode, blend)));
    game
}

/// The place in the grid of a pose's frame.
fn frame(tick: &Tick, pose: Pose) -> Option<u32> {
    let corner = tick.atlas.region(pose.sprite()?).unwrap().pixels.min().as_uvec2() / 8;
    Some(corner.y * 2 + corner.x)
}

#[test]
fn a_loaded_grid_is_clear_until_it_arrives_and_then_matches_one_baked_at_boot() {
    for blend in ["alpha", "additive"] {
        let baked = Effect::from_json(definition("loop", blend), &Templates::standard()).unwrap().bake();
        let manifest = Manifest::new(vec![baked.manifest_entry]).to_json();
        let effects = BakedEffects::new(MANIFEST, manifest.as_bytes()).unwrap();
        let setup = Headless::<Stage>::setup(Config::fit(16, 16)).file(GRID, baked.png_bytes).hold(GRID);
        let mut game = setup.start().unwrap();
        game.with(|stage, tick| stage.0 = Some(tick.load_effect(&effects, "patch").unwrap()));
        game.step().unwrap();
        assert_eq!(color_at(&mut game, 12, 4), BACKGROUND);
        game.release(GRID).unwrap();
        game.step().unwrap();
        assert_eq!(game.picture().unwrap(), baked_at_boot("loop", blend).picture().unwrap());

        let error = game.tick().load_effect(&effects, "pacth").unwrap_err();
        assert!(error.message().ends_with("has no effect `pacth`: did you mean `patch`?"), "{error}");
    }
}

#[test]
fn light_is_added_and_alpha_covers_at_the_pivot() {
    for (blend, expected) in [("additive", 0xc04040), ("alpha", 0x800000)] {
        let mut game = baked_at_boot("loop", blend);
        assert_eq!(color_at(&mut game, 12, 4), Color::hex(expected));
        for (x, y) in [(4, 4), (12, 12), (0, 0)] {
            assert_eq!(color_at(&mut game, x, y), BACKGROUND);
        }
    }
}

#[test]
fn a_loop_goes_round_and_once_ends() {
    let times = [-0.05, 0.0, 0.1, 0.39, 0.4, 0.65, f32::NAN];
    baked_at_boot("loop", "alpha").with(|stage, tick| {
        let effect = stage.0.as_ref().unwrap();
        assert_eq!(times.map(|time| frame(tick, effect.at_time(time)))[..6], [3, 0, 1, 3, 0, 2].map(Some));
        assert!(!effect.is_over(9.0));
    });
    baked_at_boot("once", "alpha").with(|stage, tick| {
        let effect = stage.0.as_ref().unwrap();
        let frames = times.map(|time| frame(tick, effect.at_time(time)));
        assert_eq!(frames, [None, Some(0), Some(1), Some(3), None, None, None]);
        assert_eq!([-1.0, 0.39, effect.duration()].map(|time| effect.is_over(time)), [false, false, true]);
    });
}

#[test]
fn a_value_picks_the_frame_baked_nearest_to_it() {
    baked_at_boot("parameterized", "alpha").with(|stage, tick| {
        let frames =
            [-1.0, 0.1, 0.2, 0.5, 1.0].map(|value| frame(tick, stage.0.as_ref().unwrap().at_value(value)));
        assert_eq!(frames, [0, 0, 1, 2, 3].map(Some));
    });
}

#[test]
fn an_anchor_moves_turns_and_scales_with_its_effect() {
    let game = baked_at_boot("loop", "alpha");
    let pose = game.game().0.as_ref().unwrap().at_time(0.0).at(vec2(100.0, 50.0));
    assert_eq!(pose.anchor("tip"), Some(vec2(108.0, 48.0)));
    let turned = pose.scale(2.0).turn(std::f32::consts::FRAC_PI_2).anchor("tip").unwrap();
    assert!(turned.abs_diff_eq(vec2(104.0, 66.0), 1e-3), "{turned}");
    assert_eq!(pose.anchor("tail"), None);
}
