//! A checked definition, ready to paint frames.

use std::sync::Arc;

use glowkiln_paint::{Color, vec2};

use crate::canvas::Placement;
use crate::keyframes::value_at;
use crate::post::{Stage, Step};
use crate::ramp::Ramp;
use crate::{
    Blend, Canvas, Definition, DrawBlend, Entry, Frames, Inputs, Layer, LoopMode, Mistake, Param, ParamKind,
    Params, Point, Template, Templates, Timing, Value, post, read,
};

/// A layer scaled to less than this is not drawn.
const VANISHED: f32 = 1e-3;

/// A definition that has been checked and joined to its templates. Baking it cannot fail.
#[derive(Clone)]
pub struct Effect {
    definition: Definition,
    inks: Vec<Color>,
    layers: Vec<ReadyLayer>,
    steps: Vec<(&'static Step, Params)>,
}

#[derive(Clone)]
struct ReadyLayer {
    layer: Layer,
    template: Arc<dyn Template>,
    ramp: Ramp,
}

impl Effect {
    /// Reads a definition, whose layers may name any of `templates`.
    pub fn from_json(json: impl AsRef<[u8]>, templates: &Templates) -> Result<Self, Mistake> {
        let definition = read::definition(json.as_ref(), templates)?;
        let recipe = &definition.baked;
        let colors =
            |palette: &[String]| palette.iter().flat_map(|text| text.parse()).collect::<Vec<Color>>();
        let layers = recipe.layers.iter().filter(|layer| !layer.muted).filter_map(|layer| {
            let ramp = Ramp::new(&colors(layer.palette.as_ref().unwrap_or(&recipe.palette)));
            Some(ReadyLayer {
                layer: layer.clone(),
                template: templates.find(&layer.template)?.clone(),
                ramp,
            })
        });
        let steps = recipe.post_chain.iter().filter(|step| !step.muted);
        Ok(Self {
            inks: colors(&recipe.palette),
            layers: layers.collect(),
            steps: steps.filter_map(|step| Some((post::find(&step.step)?, step.params.clone()))).collect(),
            definition,
        })
    }

    /// What was read.
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// How many frames there are, how large, and how they play.
    pub fn frames(&self) -> Frames {
        self.definition.baked.bake
    }

    /// Its entry in a manifest.
    pub fn entry(&self) -> Entry {
        let Definition { id, name, category, kind, pivot, anchors, baked, .. } = self.definition.clone();
        let Frames { frame_count, fps, tile_size, loop_mode } = baked.bake;
        let middle = f64::from(tile_size) / 2.0;
        let covers = self.layers.iter().any(|ready| ready.layer.blend == Blend::Alpha)
            || self.steps.iter().any(|(step, _)| step.covers);
        Entry {
            component_id: id,
            name,
            category,
            kind,
            frame_count,
            fps,
            tile_size,
            grid_cols: baked.bake.grid().x,
            grid_rows: baked.bake.grid().y,
            loop_mode,
            blend: if covers { DrawBlend::Alpha } else { DrawBlend::Additive },
            pivot: pivot.unwrap_or(Point { x: middle, y: middle }),
            anchors,
            palette: baked.palette,
            shader_template: baked.layers[0].template.clone(),
            shader_params: baked.layers[0].params.clone(),
            atlas_path: self.definition.atlas_path(),
        }
    }
}

impl std::fmt::Debug for Effect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Effect({})", self.definition.id)
    }
}

/// Paints single frames, keeping its working memory between them.
pub struct Painter {
    pub(crate) canvas: Canvas,
    stage: Stage,
    values: Vec<f32>,
}

impl Default for Painter {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Painter {
    pub(crate) fn new(size: usize) -> Self {
        Self { canvas: Canvas::new(size), stage: Stage::new(size), values: Vec::new() }
    }

    /// Paints the effect at moment `t`, from 0 to 1, leaving one tile of straight RGBA8 in `rgba`.
    pub fn paint(&mut self, effect: &Effect, t: f32, rgba: &mut Vec<u8>) {
        let Frames { tile_size, loop_mode, .. } = effect.frames();
        let size = tile_size as usize;
        if self.stage.tile.size() == size {
            self.stage.tile.clear();
        } else {
            *self = Self::new(size);
        }
        for layer in &effect.layers {
            self.layer(layer, t, loop_mode);
        }
        let clock = Clock::new(t, loop_mode);
        for (step, given) in &effect.steps {
            (step.apply)(
                &clock.inputs(step.about.params, given, &mut self.values),
                &mut self.stage,
                &effect.inks,
            );
        }
        rgba.resize(size * size * 4, 0);
        self.stage.tile.pack(rgba);
    }

    fn layer(&mut self, ReadyLayer { layer, template, ramp }: &ReadyLayer, t: f32, mode: LoopMode) {
        let about = template.about();
        let cycles = t * layer.frequency as f32 + layer.phase as f32;
        let clock = Clock::new(cycles, mode);
        let opacity = clock.value(&Param::OPACITY, Some(&layer.opacity));
        let is_over =
            about.timing == Timing::Burst && mode == LoopMode::Once && !(0.0..1.0).contains(&cycles);
        if opacity <= 0.0 || is_over {
            return;
        }
        let [x, y, scale, scale_x, scale_y, rotation, spin, heat, invert] = clock
            .inputs(Param::OF_EVERY_LAYER, &layer.params, &mut self.values)
            .all(["x", "y", "scale", "scaleX", "scaleY", "rotation", "spin", "heat", "invert"]);
        let scale = vec2(scale_x, scale_y) * scale;
        if scale.abs().min_element() >= VANISHED {
            self.canvas.place(Placement {
                center: vec2(x, y),
                scale,
                turns: rotation / 360.0,
                spin: spin * clock.cycle,
            });
            template.draw(&clock.inputs(about.params, &layer.params, &mut self.values), &mut self.canvas);
        }
        if invert > 0.0 {
            self.canvas.invert();
        }
        self.stage.tile.blend(&mut self.canvas, ramp, layer.blend, opacity, heat);
    }
}

/// A layer's own time.
struct Clock {
    /// What the template sees, which always goes round.
    cycle: f32,
    /// What keyframes see, which goes round only in a loop.
    keyed: f32,
    wraps: bool,
}

impl Clock {
    fn new(cycles: f32, mode: LoopMode) -> Self {
        let (cycle, wraps) = (cycles - cycles.floor(), mode == LoopMode::Loop);
        Self { cycle, keyed: if wraps { cycle } else { cycles }, wraps }
    }

    fn value(&self, param: &Param, given: Option<&Value>) -> f32 {
        match (given, param.kind) {
            (Some(Value::Number(number)), _) => *number as f32,
            (Some(Value::Toggle(on)), _) => f32::from(*on),
            (Some(Value::Keys(keys)), ParamKind::Number { min, max }) => {
                value_at(keys, self.keyed, self.wraps).clamp(min, max)
            }
            (Some(Value::Choice(word)), ParamKind::Choice(options)) => {
                options.iter().position(|option| option == word).unwrap_or(0) as f32
            }
            _ => param.default,
        }
    }

    fn inputs<'a>(&self, params: &'a [Param], given: &Params, values: &'a mut Vec<f32>) -> Inputs<'a> {
        values.clear();
        values.extend(params.iter().map(|param| self.value(param, given.get(param.name))));
        Inputs { params, values, time: self.cycle }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glowkiln_paint::Rng;

    /// An area that is too tight would cut a picture off at the edge of a block of pixels.
    #[test]
    fn no_template_paints_outside_its_area() {
        let templates = Templates::standard();
        let (mut bounded, mut free) = (Painter::new(48), Painter::new(48));
        free.canvas.ignores_areas = true;
        for about in templates.iter() {
            for round in 0..12 {
                let mut rng = Rng::new(round);
                let mut params =
                    serde_json::json!({ "rotation": rng.range(-180.0..180.0), "scaleX": 0.8, "scale": 0.7 });
                for param in about.params {
                    params[param.name] = match param.kind {
                        ParamKind::Number { min, max } => rng.range(min..max).into(),
                        ParamKind::Whole { min, max } => {
                            (rng.range(min as f32..max.min(24) as f32) as i32).into()
                        }
                        ParamKind::Toggle => (rng.f32() < 0.5).into(),
                        ParamKind::Choice(options) => options[round as usize % options.len()].into(),
                    };
                }
                let json = serde_json::json!({ "id": "a", "name": "", "category": "a", "kind": "baked", "baked": {
                    "bake": { "frameCount": 1, "fps": 1, "tileSize": 48, "loopMode": "loop" },
                    "palette": ["white"],
                    "layers": [{ "template": about.name, "blend": "alpha", "params": params }],
                }});
                let effect = Effect::from_json(json.to_string(), &templates).unwrap();
                let (t, mut cut, mut whole) = (rng.f32(), Vec::new(), Vec::new());
                bounded.paint(&effect, t, &mut cut);
                free.paint(&effect, t, &mut whole);
                let alphas = cut.iter().zip(&whole).skip(3).step_by(4);
                let worst = alphas.map(|(a, b)| a.abs_diff(*b)).max();
                assert!(worst <= Some(1), "{} at {t} is off by {worst:?} with {params}", about.name);
            }
        }
    }
}
