//! The trait that a template implements, what it declares, and what it is given.

use glowkiln_paint::Rng;

use crate::{Blend, Canvas, Noise, Param};

/// A kind of layer. It paints tones, which the layer's palette turns into colours.
///
/// ```
/// use glowkiln_vfx::*;
///
/// struct Ripple;
///
/// impl Template for Ripple {
///     fn about(&self) -> About {
///         const PARAMS: &[Param] = &[Param::whole("rings", 4, 1, 12, "How many rings show at once.")];
///         About { name: "ripple", summary: "Spreading rings.", group: Group::Fill, timing: Timing::Cycle, params: PARAMS }
///     }
///
///     fn draw(&self, inputs: &Inputs, canvas: &mut Canvas) {
///         let (rings, time) = (inputs.get("rings"), inputs.time());
///         canvas.paint(Area::disc(1.0), |at| {
///             let wave = (at.length() * rings - time).cos_turns();
///             Shade::light(wave * (1.0 - at.length()).max(0.0))
///         });
///     }
/// }
///
/// let json = r#"{"id": "pond", "name": "Pond", "category": "water", "kind": "baked", "baked": {
///     "bake": {"frameCount": 8, "fps": 24, "tileSize": 32, "loopMode": "loop"},
///     "shader": "ripple", "params": {"rings": 3}, "palette": ["navy", "white"]}}"#;
/// let baked = Effect::from_json(json, &Templates::standard().with(Ripple))?.bake();
/// assert_eq!((baked.grid_w, baked.grid_h), (96, 96));
/// # Ok::<(), Mistake>(())
/// ```
pub trait Template: Send + Sync {
    /// Its name and parameters.
    fn about(&self) -> About;

    /// Paints one frame. The picture must depend on `inputs` alone, and at time 1 be what it was at time 0.
    fn draw(&self, inputs: &Inputs, canvas: &mut Canvas);
}

/// What a template or a post step declares about itself.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// Its name in definitions.
    pub name: &'static str,
    /// What it looks like, in a sentence.
    pub summary: &'static str,
    /// Where it is listed.
    pub group: Group,
    /// How it uses time.
    pub timing: Timing,
    /// Its own parameters.
    pub params: &'static [Param],
}

/// The headings that templates are listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Solid figures.
    Shape,
    /// Lines.
    Stroke,
    /// Textures.
    Fill,
    /// Cut-outs, which erase by default.
    Mask,
    /// Light, which adds by default.
    Glow,
    /// Many small things.
    Particles,
    /// Magic and machinery, which add by default.
    Energy,
    /// Hits and their aftermath.
    Impact,
    /// A post step.
    Post,
}

impl Group {
    /// Every group, in the order that they are listed.
    pub const ALL: [Self; 9] = [
        Self::Shape,
        Self::Stroke,
        Self::Fill,
        Self::Mask,
        Self::Glow,
        Self::Particles,
        Self::Energy,
        Self::Impact,
        Self::Post,
    ];

    /// Its heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Shape => "Shapes",
            Self::Stroke => "Strokes",
            Self::Fill => "Fills",
            Self::Mask => "Masks",
            Self::Glow => "Glows",
            Self::Particles => "Particles",
            Self::Energy => "Energy",
            Self::Impact => "Impacts",
            Self::Post => "Post steps",
        }
    }

    /// The blend of a layer that names none.
    pub fn default_blend(self) -> Blend {
        match self {
            Self::Mask => Blend::Erase,
            Self::Glow | Self::Energy => Blend::Additive,
            _ => Blend::Alpha,
        }
    }
}

/// How a template uses time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It moves only if its parameters are keyframed.
    Still,
    /// It goes round and round.
    Cycle,
    /// It appears out of nothing and dies away. In an effect that plays once, it does not come again.
    Burst,
}

/// A layer's parameters and time at one frame.
pub struct Inputs<'a> {
    pub(crate) params: &'a [Param],
    pub(crate) values: &'a [f32],
    pub(crate) time: f32,
}

impl Inputs<'_> {
    /// How far through its cycle the layer is, from 0 to 1.
    pub fn time(&self) -> f32 {
        self.time
    }

    /// A parameter's value: 0 or 1 for a toggle, and the option's index for a choice.
    ///
    /// # Panics
    /// If the template declares no such parameter.
    pub fn get(&self, name: &str) -> f32 {
        match self.params.iter().position(|param| param.name == name) {
            Some(index) => self.values[index],
            None => panic!("the template reads the parameter `{name}` but does not declare it"),
        }
    }

    /// Several parameters' values, as [`get`](Self::get) gives them.
    pub fn all<const N: usize>(&self, names: [&str; N]) -> [f32; N] {
        names.map(|name| self.get(name))
    }

    /// The noise that [`Param::SEED`] picks, which the template must declare.
    pub fn noise(&self) -> Noise {
        Noise::new(self.get("seed") as u32)
    }

    /// The random numbers for the layer's `index`th thing. The template must declare [`Param::SEED`].
    pub fn rng(&self, index: u32) -> Rng {
        Rng::new((self.get("seed") as u64) << 32 | u64::from(index))
    }
}
