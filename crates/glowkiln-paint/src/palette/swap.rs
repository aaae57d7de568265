//! What each ink shows at draw time: status colours, cycles, fades, haze and night.

use std::ops::RangeInclusive;

use super::Palette;
use crate::Color;

/// A colour for each ink of a palette. Making one allocates nothing, so a game may make it every frame.
///
/// Each method works on what the inks show so far, so they chain. Only [`blend_shift`](Cycle::blend_shift)
/// and [`mixed`](Self::mixed) make colours outside the palette, and they belong last.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Swap {
    palette: Palette,
    inks: [u8; Palette::MAX_INKS],
    colors: [Color; Palette::MAX_INKS],
}

impl Swap {
    pub(super) fn new(palette: Palette) -> Self {
        let mut colors = [Color::BLACK; Palette::MAX_INKS];
        colors[..palette.len()].copy_from_slice(palette.colors());
        Self { palette, inks: std::array::from_fn(|ink| ink as u8), colors }
    }

    /// The colour that each ink shows.
    pub fn colors(&self) -> &[Color] {
        &self.colors[..self.palette.len()]
    }

    /// The ink that `ink` shows.
    pub fn ink(&self, ink: u8) -> u8 {
        self.inks[usize::from(ink)]
    }

    /// An index map: where `ink` would show, `to(ink)` does.
    pub fn remapped(self, to: impl Fn(u8) -> u8) -> Self {
        self.changed(|_, ink| to(ink))
    }

    /// Shows each ink of `from` as the one in the same place of `to`, as for a poisoned figure or a team's colours.
    pub fn replaced(self, from: &[u8], to: &[u8]) -> Self {
        self.remapped(|ink| from.iter().zip(to).find(|pair| *pair.0 == ink).map_or(ink, |pair| *pair.1))
    }

    /// Shows every ink as one: a silhouette, or a hit flash.
    pub fn silhouette(self, ink: u8) -> Self {
        self.remapped(|_| ink)
    }

    /// Moves every ink along its ramp: toward light, or toward dark if `steps` is negative.
    pub fn stepped(self, steps: i32) -> Self {
        self.changed(|palette, ink| palette.step(ink, steps))
    }

    /// A stepped fade: at -1 every ink has reached the dark end of its ramp, and at 1 the light end.
    pub fn faded(self, amount: f32) -> Self {
        let (palette, way) = (&self.palette, if amount < 0.0 { -1 } else { 1 });
        let next = |&ink: &u8| Some(palette.step(ink, way)).filter(|&next| next != ink);
        let longest =
            palette.inks().map(|ink| std::iter::successors(Some(ink), next).take(256).count() - 1).max();
        self.stepped((amount.clamp(-1.0, 1.0) * longest.unwrap_or(0) as f32).round() as i32)
    }

    /// Depth haze: the inks nearest to each colour once it is mixed with the ink `haze`, by 0 to 1.
    pub fn hazed(self, haze: u8, amount: f32) -> Self {
        self.changed(|palette, ink| palette.nearest(palette.color(ink).mix(palette.color(haze), amount)))
    }

    /// Day and night: the inks nearest to each colour under `light`.
    pub fn lit(self, light: Color) -> Self {
        self.changed(|palette, ink| palette.nearest(palette.color(ink).tinted(light)))
    }

    /// Crossfades to other colours by 0 to 1, such as a night palette of the same length.
    pub fn mixed(mut self, other: &(impl AsRef<[Color]> + ?Sized), amount: f32) -> Self {
        self.colors
            .iter_mut()
            .zip(other.as_ref())
            .for_each(|(color, &other)| *color = color.mix(other, amount));
        self
    }

    /// Turns a range of inks as it stands at `time`, in seconds.
    pub fn cycled(mut self, cycle: Cycle, time: f64) -> Self {
        let range = usize::from(cycle.first)..(usize::from(cycle.last) + 1).min(self.palette.len());
        if range.len() < 2 {
            return self;
        }
        let (length, steps) = (range.len() as f64, time * f64::from(cycle.rate));
        let shift = match cycle.mode {
            CycleMode::Forward => steps,
            CycleMode::Reverse if cycle.blends => -steps,
            CycleMode::Reverse => -steps.floor(),
            CycleMode::PingPong => {
                let along = if cycle.blends { steps } else { steps.floor() }.rem_euclid(2.0 * (length - 1.0));
                along.min(2.0 * (length - 1.0) - along)
            }
        };
        let whole = shift.floor().rem_euclid(length) as usize;
        self.inks[range.clone()].rotate_right(whole);
        let colors = &mut self.colors[range];
        colors.rotate_right(whole);
        if cycle.blends {
            let mut behind = colors[colors.len() - 1];
            for color in colors {
                behind = std::mem::replace(color, color.mix(behind, (shift - shift.floor()) as f32));
            }
        }
        self
    }

    fn changed(mut self, to: impl Fn(&Palette, u8) -> u8) -> Self {
        for (ink, color) in self.inks.iter_mut().zip(&mut self.colors).take(self.palette.len()) {
            *ink = to(&self.palette, *ink).min((self.palette.len() - 1) as u8);
            *color = self.palette.color(*ink);
        }
        self
    }
}

impl AsRef<[Color]> for Swap {
    fn as_ref(&self) -> &[Color] {
        self.colors()
    }
}

/// Which way a [`Cycle`] turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CycleMode {
    /// Each colour moves to the next ink, and the last to the first.
    #[default]
    Forward,
    /// Each colour moves to the ink before.
    Reverse,
    /// Forward until the first colour reaches the last ink, then back.
    PingPong,
}

/// A range of inks whose colours take turns, which animates a still picture.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Cycle {
    first: u8,
    last: u8,
    rate: f32,
    mode: CycleMode,
    blends: bool,
}

impl Cycle {
    /// Turns `inks` forward by `rate` places a second.
    pub const fn new(inks: RangeInclusive<u8>, rate: f32) -> Self {
        Self { first: *inks.start(), last: *inks.end(), rate, mode: CycleMode::Forward, blends: false }
    }

    /// Sets which way it turns.
    pub const fn mode(self, mode: CycleMode) -> Self {
        Self { mode, ..self }
    }

    /// Fades each colour into the next between steps. That is smooth, and leaves the palette.
    pub const fn blend_shift(self) -> Self {
        Self { blends: true, ..self }
    }
}
