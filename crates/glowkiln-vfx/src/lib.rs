//! The effect baker: a definition goes in, and a grid of frames and a manifest entry come out.
//!
//! It does no IO, and makes the same pixels natively and in wasm. [`Effect`] reads and bakes a definition, and
//! [`Template`] adds a kind of layer.

mod area;
pub mod builtin;
mod canvas;
mod claims;
mod definition;
mod effect;
mod grid;
mod keyframes;
mod lanes;
mod layout;
mod manifest;
mod mistake;
mod noise;
mod painter;
mod param;
mod post;
mod ramp;
mod read;
mod reference;
mod schema;
mod template;
mod templates;
mod tile;

pub use area::Area;
pub use canvas::{Canvas, Shade};
pub use claims::Claims;
pub use definition::{
    Anchor, Blend, Definition, Frames, Kind, Layer, LoopMode, Params, Point, PostStep, Recipe, Value, limits,
};
pub use effect::Effect;
pub use glowkiln_paint::{Rng, Vec2, vec2};
pub use grid::{Baked, Packing};
pub use keyframes::{Ease, Key};
pub use lanes::{Lanes, Points, heading};
pub use manifest::{DrawBlend, Entry, Manifest};
pub use mistake::{Mistake, suggest};
pub use noise::Noise;
pub use painter::Painter;
pub use param::{Param, ParamKind};
pub use post::post_steps;
pub use template::{About, Group, Inputs, Template, Timing};
pub use templates::Templates;
