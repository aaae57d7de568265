//! How an effect changes a pixel by degrees: smoothly, or in one of three ways that stay on the palette.

use glam::{Vec2, Vec4, vec3};
use glowkiln_draw::frame::sampling::{channels, from_channels};
use glowkiln_draw::{Effect, EffectInputs, Layer};
use glowkiln_paint::{Color, InkTable, Palette, Pixel, bayer};

use crate::InkRamp;

/// GLSL for `washed`, and for `anchor.glsl`'s functions.
pub(crate) const WASH_GLSL: &str = concat!(
    include_str!("../shaders/palette.glsl"),
    include_str!("../shaders/wash.glsl"),
    include_str!("../shaders/anchor.glsl"),
);

/// What fog, shade, water or a finish does to the pixels that it covers.
#[derive(Clone, Debug, PartialEq)]
pub enum Wash {
    /// Blends a colour over them. This is the only kind that leaves the palette.
    Smooth(Color),
    /// Replaces some with one ink, in an ordered dither.
    Dither(Color),
    /// Moves each up to this many steps along its ramp, down if negative, and dithers between steps.
    Steps(Palette, i32),
    /// Replaces each with the ink of this ramp that matches its brightness.
    Reink(InkRamp),
}

impl Wash {
    /// Whether the result depends on the pixel's own colour, so that it cannot be drawn as a layer.
    pub(crate) fn reads_scene(&self) -> bool {
        matches!(self, Self::Steps(..) | Self::Reink(_))
    }

    pub(crate) fn set_on<'a>(&self, effect: Effect<'a>) -> Effect<'a> {
        let (kind, ramp, steps) = match self {
            Self::Smooth(color) => (0, InkRamp::new(&[*color]), 0),
            Self::Dither(ink) => (1, InkRamp::new(&[*ink]), 1),
            Self::Reink(ramp) => (1, *ramp, ramp.colors().len() as i32),
            Self::Steps(_, steps) => (2, InkRamp::new(&[]), (*steps).clamp(-16, 16)),
        };
        let mut colors = [Vec4::ZERO; InkRamp::MAX_INKS];
        colors
            .iter_mut()
            .zip(ramp.colors())
            .for_each(|(to, ink)| *to = channels(ink.premultiplied()) / 255.0);
        let effect = effect.set("wash_kind", kind).set("wash_steps", steps).set("wash_colors", &colors[..]);
        match self {
            Self::Steps(palette, _) => effect.set("inks", palette.table()),
            _ => effect.set("inks", None::<Layer>),
        }
    }
}

/// The twin of `wash.glsl`.
pub(crate) struct Washer<'a> {
    kind: i32,
    steps: i32,
    colors: [Pixel; InkRamp::MAX_INKS],
    inks: InkTable<'a>,
}

impl<'a> Washer<'a> {
    pub fn new(inputs: &EffectInputs<'a>) -> Self {
        let mut colors = [Pixel::CLEAR; InkRamp::MAX_INKS];
        let given = inputs.vec4s("wash_colors");
        colors.iter_mut().zip(given).for_each(|(to, &color)| *to = from_channels(Vec4::from(color) * 255.0));
        let inks = InkTable::new(inputs.picture("inks"));
        Self { kind: inputs.int("wash_kind"), steps: inputs.int("wash_steps"), colors, inks }
    }

    /// `pixel` as the nearest ink, if the wash has a palette.
    #[inline]
    pub fn snapped(&self, pixel: Pixel) -> Pixel {
        if self.kind == 2 { self.stepped(pixel, 0) } else { pixel }
    }

    #[inline]
    fn stepped(&self, pixel: Pixel, count: i32) -> Pixel {
        let nearest = self.inks.nearest_ink(Color::rgb(pixel.r, pixel.g, pixel.b));
        let step =
            |ink, _| if self.steps < 0 { self.inks.darker_ink(ink) } else { self.inks.lighter_ink(ink) };
        self.inks.ink_color((0..count).fold(nearest, step))
    }

    #[inline(always)]
    pub fn washed(&self, pixel: Pixel, amount: f32, cell: Vec2) -> Pixel {
        if amount <= 0.0 {
            return pixel;
        }
        let (amount, threshold) = (amount.min(1.0), bayer(cell.x as i32, cell.y as i32));
        match self.kind {
            0 => self.colors[0].faded((amount * 255.0 + 0.5) as u8).over(pixel),
            1 if amount > threshold => {
                let brightness = channels(pixel).truncate().dot(vec3(0.3, 0.59, 0.11)) / 255.0;
                self.colors[((brightness * self.steps as f32) as i32).min(self.steps - 1) as usize]
                    .over(pixel)
            }
            1 => pixel,
            _ => match (amount * self.steps.abs() as f32 + 1.0 - threshold) as i32 {
                0 => pixel,
                count => self.stepped(pixel, count),
            },
        }
    }
}
