//! A checked definition, ready to paint frames.

use std::sync::Arc;

use glowkiln_paint::Color;

use crate::post::{self, Step};
use crate::ramp::Ramp;
use crate::{
    Blend, Definition, DrawBlend, Entry, Frames, Layer, Mistake, Params, Point, Template, Templates, read,
};

/// A definition that has been checked and joined to its templates. Baking it cannot fail.
#[derive(Clone)]
pub struct Effect {
    definition: Definition,
    pub(crate) inks: Vec<Color>,
    pub(crate) layers: Vec<ReadyLayer>,
    pub(crate) steps: Vec<(&'static Step, Params)>,
}

#[derive(Clone)]
pub(crate) struct ReadyLayer {
    pub layer: Layer,
    pub template: Arc<dyn Template>,
    pub ramp: Ramp,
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
