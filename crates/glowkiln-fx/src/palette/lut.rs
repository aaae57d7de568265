//! Colour lookup tables, which do for any picture what a palette swap does for an indexed one.

use glowkiln_draw::frame::sampling::{channels, from_channels};
use glowkiln_draw::{EffectInputs, Shader};
use glowkiln_paint::rows::{Window, by_fours, group};
use glowkiln_paint::{Color, PaintError, Picture, Pixel};
use wide::{f32x4, i32x4};

pub(super) static GRADE: Shader =
    Shader::new("color_lut.glsl", include_str!("../../shaders/color_lut.glsl")).with_twin(twin);

/// The most steps whose strip fits in the 2048 px that every device allows.
const MAX_STEPS: u32 = 45;

/// A new colour for every colour, interpolated from a cube of samples.
#[derive(Clone, Debug, PartialEq)]
pub struct ColorLut(Picture);

impl ColorLut {
    /// Samples `graded` at 16 steps of each channel.
    pub fn from_fn(graded: impl Fn(Color) -> Color) -> Result<Self, PaintError> {
        let step = |index: u32| (index * 17) as u8;
        let sample =
            |x: u32, y: u32| Color { a: 255, ..graded(Color::rgb(step(x % 16), step(y), step(x / 16))) };
        Picture::from_fn(256, 16, |x, y| sample(x, y).premultiplied()).map(Self)
    }

    /// The usual strip from an image editor, such as 256×16 or 1024×32: a square for each step of blue,
    /// with red running right and green down. Load it with `.exact()`.
    pub fn from_strip(strip: Picture) -> Result<Self, PaintError> {
        let steps = strip.height();
        let opaque = strip.pixels().iter().all(|pixel| pixel.a == 255);
        if !(2..=MAX_STEPS).contains(&steps) || strip.width() != steps * steps || !opaque {
            let rule = "opaque, from 2 to 45 px tall, and as wide as its height squared";
            return Err(PaintError::Setting { what: "a lookup table's strip", rule });
        }
        Ok(Self(strip))
    }

    /// The table as a strip.
    pub fn strip(&self) -> &Picture {
        &self.0
    }

    /// A copy of `picture` in its new colours, to bake a variant.
    pub fn applied(&self, picture: &Picture) -> Picture {
        let mut graded = picture.clone();
        by_fours(graded.pixels_mut(), |pixels, _| look_up(&self.0, pixels, 1.0));
        graded
    }
}

#[inline(always)]
fn look_up(strip: &Picture, pixels: [Pixel; 4], amount: f32) -> [Pixel; 4] {
    let (words, steps): (i32x4, _) = (bytemuck::cast(pixels), strip.height() as f32);
    let channel = |shift: i32| (words >> shift & i32x4::splat(255)).round_float();
    let place =
        |shift| (channel(shift) / channel(24).fast_max(f32x4::ONE)).fast_min(f32x4::ONE) * (steps - 1.0);
    let (x, y, blue) = (place(0) + 0.5, place(8) + 0.5, place(16));
    let window = Window::of(strip);
    let (below, above) =
        (window.sample(x + blue.floor() * steps, y, true), window.sample(x + blue.ceil() * steps, y, true));
    let between = (blue - blue.floor()).to_array();
    std::array::from_fn(|index| {
        let (color, graded) =
            (channels(pixels[index]), channels(below[index]).lerp(channels(above[index]), between[index]));
        from_channels(color.lerp(graded * (color.w / 255.0), amount))
    })
}

fn twin(inputs: &EffectInputs<'_>, graded: &mut Picture) {
    let (scene, strip, amount) = (inputs.picture("scene"), inputs.picture("strip"), inputs.float("amount"));
    by_fours(graded.pixels_mut(), |_, index| look_up(strip, group(scene.pixels(), index), amount));
}
