//! Effect definitions and manifests.

use glowkiln::prelude::*;
use glowkiln::vfx::{self, Param, ParamKind, Templates};
use serde_json::{Value, json};

use crate::stage::{digest, motley, show, stage};
use crate::{Dice, damage};

const DEFINITIONS: [&str; 3] = [
    include_str!("../../../../crates/glowkiln-vfx/tests/frozen/layered-v1.json"),
    include_str!("../../../../crates/glowkiln-vfx/tests/frozen/single-shader-v1.json"),
    include_str!("../../../../web/workbench/components/explosion.json"),
];
const MANIFEST: &str = include_str!("../../../../crates/glowkiln-vfx/tests/frozen/manifest-v1.json");

pub fn definition(dice: &mut Dice) -> Vec<u8> {
    let sample = dice.pick(&DEFINITIONS);
    damage::json(dice, sample)
}

/// A sound definition of any templates and post steps, with parameters at the ends of their ranges.
pub fn recipe(dice: &mut Dice) -> Vec<u8> {
    let (mut layers, mut chain) = (Vec::new(), Vec::new());
    dice.steps(4, |dice| {
        if dice.chance(0.3) {
            let step = dice.pick(&vfx::post_steps().collect::<Vec<_>>());
            chain.push(json!({ "step": step.name, "params": params(dice, step.params) }));
            return dice.say(&chain[chain.len() - 1]);
        }
        let template = dice.pick(&Templates::standard().iter().collect::<Vec<_>>());
        layers.push(json!({
            "template": template.name,
            "blend": dice.pick(vfx::Blend::WORDS),
            "phase": dice.pick(&[0.0, -1e-9, 0.3, 64.0]),
            "frequency": dice.pick(&[1, 0, -64]),
            "params": params(dice, &[template.params, Param::OF_EVERY_LAYER].concat()),
        }));
        dice.say(&layers[layers.len() - 1]);
    });
    let bake = json!({
        "frameCount": dice.pick(&[1, 2, 5]), "fps": 24, "tileSize": dice.pick(&[4, 5, 9, 16, 23]),
        "loopMode": dice.pick(vfx::LoopMode::WORDS),
    });
    dice.say(&bake);
    let palette = &["transparent", "red", "#fff8"][dice.below(3)..];
    let baked = json!({ "bake": bake, "palette": palette, "layers": layers, "postChain": chain });
    json!({ "id": "a", "name": "A", "category": "a", "kind": "baked", "baked": baked })
        .to_string()
        .into_bytes()
}

fn params(dice: &mut Dice, declared: &[Param]) -> Value {
    let given = declared.iter().filter_map(|param| {
        let value = match param.kind {
            _ if dice.chance(0.4) => return None,
            ParamKind::Number { min, max } => {
                let inside = dice.between(min, max);
                let [from, to] =
                    [(); 2].map(|()| dice.pick(&[min, max, 0.0, 1e-30, 0.002, inside]).clamp(min, max));
                let key = json!({ "t": dice.pick(&[0.0, 1.0]), "value": to });
                if dice.chance(0.2) { json!([{ "t": 0, "value": from }, key]) } else { from.into() }
            }
            ParamKind::Whole { min, max } => dice.pick(&[min, max, 0, 1]).clamp(min, max).into(),
            ParamKind::Toggle => dice.chance(0.5).into(),
            ParamKind::Choice(options) => dice.pick(options).into(),
        };
        Some((param.name, value))
    });
    given.collect()
}

pub fn bake(file: &[u8]) -> Result<u64> {
    let effect = vfx::Effect::from_json(file, &Templates::standard())?;
    let again = vfx::Effect::from_json(effect.definition().to_json(), &Templates::standard());
    assert_eq!(again.map(|again| again.frames()), Ok(effect.frames()), "what is saved can be opened");
    let manifest = vfx::Manifest::new(vec![effect.entry()]).to_json();
    vfx::Manifest::from_json(manifest.as_bytes()).expect("what is baked can be played");
    // A large grid only takes longer.
    let mut pixels = Vec::new();
    match effect.entry().grid_size().element_product() {
        0..8000 => pixels = effect.bake().png_bytes,
        _ if effect.frames().tile_size <= 256 => vfx::Painter::default().paint(&effect, 0.4, &mut pixels),
        _ => {}
    }
    Ok(digest((manifest, pixels)))
}

pub fn manifest(dice: &mut Dice) -> Vec<u8> {
    damage::json(dice, MANIFEST)
}

pub fn play(file: &[u8]) -> Result<u64> {
    let effects = BakedEffects::new("manifest.json", file)?;
    let entry = effects.entries().first().ok_or_else(|| Error::new("no effects"))?;
    let mut game = stage().file(&entry.atlas_path, motley(8, 8)?.to_png()).start()?;
    let flipbook = game.tick().load_effect(&effects, &entry.component_id)?;
    // Fitting the picture to a large grid only takes longer.
    if entry.grid_size().max_element() <= 512 {
        game.step()?;
    }
    let picture = show(&mut game, move |ctx| {
        for time in [-1.0, 0.0, 0.1, flipbook.duration(), 1e30, f32::NAN] {
            flipbook.at_time(time).turn(1.0).draw(ctx);
            flipbook.at_value(time).draw(ctx);
        }
    })?;
    Ok(digest(picture.as_bytes()))
}
