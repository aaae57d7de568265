//! Declared parameters, which drive validation, the schema, the reference and the workbench's controls.

use crate::Value;

/// One setting of a template or a post step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    /// Its name in a definition's `params`.
    pub name: &'static str,
    /// The values that it takes.
    pub kind: ParamKind,
    /// Its value where a definition gives none: 0 or 1 for a toggle, and an index for a choice.
    pub default: f32,
    /// What it does, in a short sentence.
    pub summary: &'static str,
}

/// The values that a [`Param`] takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParamKind {
    /// Any number in a range. It may be keyframed.
    Number {
        /// The lowest value.
        min: f32,
        /// The highest value.
        max: f32,
    },
    /// A whole number in a range. Speeds are whole so that loops join up.
    Whole {
        /// The lowest value.
        min: i32,
        /// The highest value.
        max: i32,
    },
    /// `true` or `false`.
    Toggle,
    /// One of some names.
    Choice(&'static [&'static str]),
}

impl Param {
    /// A number from `min` to `max`, which may be keyframed.
    pub const fn number(name: &'static str, default: f32, min: f32, max: f32, summary: &'static str) -> Self {
        assert!(min <= default && default <= max, "a default must be in its range");
        Self { name, kind: ParamKind::Number { min, max }, default, summary }
    }

    /// A whole number from `min` to `max`.
    pub const fn whole(name: &'static str, default: i32, min: i32, max: i32, summary: &'static str) -> Self {
        assert!(min <= default && default <= max, "a default must be in its range");
        Self { name, kind: ParamKind::Whole { min, max }, default: default as f32, summary }
    }

    /// A switch that is off unless a definition turns it on.
    pub const fn toggle(name: &'static str, summary: &'static str) -> Self {
        Self { name, kind: ParamKind::Toggle, default: 0.0, summary }
    }

    /// One of `options`, the first by default.
    pub const fn choice(name: &'static str, options: &'static [&'static str], summary: &'static str) -> Self {
        assert!(!options.is_empty(), "a choice needs an option");
        Self { name, kind: ParamKind::Choice(options), default: 0.0, summary }
    }

    /// Its default, as a definition would give it.
    pub fn default_value(&self) -> Value {
        match self.kind {
            ParamKind::Number { .. } | ParamKind::Whole { .. } => {
                Value::Number(Self::as_written(self.default))
            }
            ParamKind::Toggle => Value::Toggle(self.default > 0.0),
            ParamKind::Choice(options) => Value::Choice(options[self.default as usize].to_owned()),
        }
    }

    /// The decimal that was declared: 0.1, and not the 0.10000000149 that widening gives.
    pub(crate) fn as_written(number: f32) -> f64 {
        number.to_string().parse().unwrap_or(number.into())
    }

    /// The parameter that [`Inputs::noise`](crate::Inputs::noise) and [`Inputs::rng`](crate::Inputs::rng) read.
    pub const SEED: Self = Self::whole("seed", 1, 0, 9999, "Picks another random pattern.");

    /// The parameters that every layer has, beside its template's own.
    pub const OF_EVERY_LAYER: &[Self] = &[
        Self::number("x", 0.0, -2.0, 2.0, "Moves the layer right; 1 is half the tile."),
        Self::number("y", 0.0, -2.0, 2.0, "Moves the layer down; 1 is half the tile."),
        Self::number("scale", 1.0, 0.0, 4.0, "Scales the layer."),
        Self::number("scaleX", 1.0, -4.0, 4.0, "Scales its width; a negative value mirrors it."),
        Self::number("scaleY", 1.0, -4.0, 4.0, "Scales its height; a negative value mirrors it."),
        Self::number("rotation", 0.0, -360.0, 360.0, "Turns it clockwise, in degrees."),
        Self::whole("spin", 0, -8, 8, "Whole turns that it makes in each cycle, before it is scaled."),
        Self::number(
            "heat",
            1.0,
            0.0,
            3.0,
            "Multiplies its tones: less gives the palette's earlier colours.",
        ),
        Self::toggle(
            "invert",
            "Paints all but the picture. With `erase`, that clips the layers below to it.",
        ),
    ];

    /// A layer's opacity, which is keyframed like a parameter.
    pub const OPACITY: Self = Self::number("opacity", 1.0, 0.0, 1.0, "How strongly the layer is blended.");
}
